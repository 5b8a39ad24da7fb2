//! What a glance at the board says about quiet moves.
//!
//! A level's search starts with no history, and skips the late quiet moves of shallow nodes, so
//! these hints decide which moves are looked at in the first place.

use super::candidate::attackers;
use crate::chess::movegen::MoveSet;
use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};

/// A check comes before any other quiet move, whatever their merits.
const CHECK: i32 = 24_000;
pub(super) const LEAST_CHECK: i32 = 16_000;
const FLIGHT: i32 = 4_000;
const THREAT: i32 = 2_000;

/// The squares that matter to each of the mover's roles.
pub(super) struct Hints {
    /// The mover's pieces that are attacked and not defended.
    loose: Bitboard,
    /// Where a lesser piece could take it.
    danger: [Bitboard; 6],
    /// Where it would attack the other king.
    checks: [Bitboard; 6],
    /// Where it would attack a greater piece.
    threats: [Bitboard; 6],
}

impl Hints {
    #[inline(never)]
    pub(super) fn of(position: &Position) -> Self {
        let (us, them, none) = (position.turn(), !position.turn(), Bitboard::EMPTY);
        let (enemies, pawns) = (position.by_color(them), position.by_role(Role::Pawn));
        let seen = |role, from| seen_from(position, them, role, from);
        let reach = |role| seen(role, position.pieces(them, role));

        let by_pawns = attacks::pawns(them, enemies & pawns);
        let by_minors = by_pawns | reach(Role::Knight) | reach(Role::Bishop);
        let by_any = by_minors | reach(Role::Rook) | reach(Role::Queen) | reach(Role::King);
        let is_loose =
            |&square: &Square| attackers(position, square, us, position.occupied()).is_empty();

        let king = position.pieces(them, Role::King);
        let (slanted, straight) = (seen(Role::Bishop, king), seen(Role::Rook, king));
        let majors = enemies & position.straight_sliders();
        Self {
            loose: (by_any & position.by_color(us) & !pawns).into_iter().filter(is_loose).collect(),
            danger: [none, by_pawns, by_pawns, by_minors, by_any, none],
            checks: [
                seen(Role::Pawn, king),
                seen(Role::Knight, king),
                slanted,
                straight,
                slanted | straight,
                none,
            ],
            threats: [
                attacks::pawns(them, enemies & !pawns),
                seen(Role::Knight, majors),
                seen(Role::Bishop, majors),
                seen(Role::Rook, position.pieces(them, Role::Queen)),
                none,
                none,
            ],
        }
    }

    /// Hands `each` the targets of `set` in groups, each with its priority.
    #[inline(always)]
    pub(super) fn sort(&self, set: &MoveSet, mut each: impl FnMut(Bitboard, i32)) {
        let role = set.role as usize;
        let (danger, checks, threats) = (self.danger[role], self.checks[role], self.threats[role]);
        // A piece's moves all have one source, whatever the target.
        let flees =
            set.role != Role::Pawn && (danger | self.loose).contains(set.source(Square::at(0, 0)));
        let flight = if flees { FLIGHT } else { 0 };
        let mut rest = set.targets;
        if rest.intersects(danger | checks | threats) {
            for (squares, priority) in
                [(danger, -FLIGHT), (checks, CHECK), (threats, flight + THREAT)]
            {
                if rest.intersects(squares) {
                    each(rest & squares, priority);
                    rest &= !squares;
                }
            }
        }
        each(rest, flight);
    }
}

/// What pieces of this `color` and `role` would attack from `squares`.
#[inline(never)]
fn seen_from(position: &Position, color: Color, role: Role, squares: Bitboard) -> Bitboard {
    let reach = |from| attacks::piece(color, role, from, position.occupied());
    squares.into_iter().fold(Bitboard::EMPTY, |all, from| all | reach(from))
}
