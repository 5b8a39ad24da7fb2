//! Checks, threats and escapes among the quiet moves.
//!
//! A level's search starts with no history, and skips the late quiet moves of shallow nodes, so
//! these decide which moves are looked at in the first place.

use super::see::is_attacked;
use crate::chess::board::attacks;
use crate::chess::board::movegen::MoveSet;
use crate::chess::{Bitboard, Position, Role, Square};

/// A check comes before any other quiet move, whatever their history.
const CHECK: i32 = 6_000;
pub(crate) const LEAST_CHECK: i32 = 4_000;
const ESCAPE: i32 = 1_000;
const THREAT: i32 = 500;

/// The squares that matter to each of the mover's roles.
pub(crate) struct Threats {
    /// Whether moves other than checks are of interest.
    lists_all: bool,
    /// The mover's pieces that are attacked and not defended.
    hanging: Bitboard,
    /// Where a lesser piece could take it.
    danger: [Bitboard; 6],
    /// Where it would attack the other king.
    checks: [Bitboard; 6],
    /// Where it would attack a greater piece.
    threats: [Bitboard; 6],
}

impl Threats {
    /// Picks out the checks, and leaves out every other move.
    #[inline(never)]
    pub(crate) fn checks(position: &Position) -> Self {
        let (them, none) = (!position.turn(), Bitboard::EMPTY);
        let checks = position.king(them).map_or([none; 6], |king| {
            let diagonal = attacks::bishop(king, position.occupied());
            let straight = attacks::rook(king, position.occupied());
            let (pawn, knight) = (attacks::pawn(them, king), attacks::knight(king));
            [pawn, knight, diagonal, straight, diagonal | straight, none]
        });
        Self { lists_all: false, hanging: none, danger: [none; 6], checks, threats: [none; 6] }
    }

    /// Adds what orders the other moves.
    #[inline(never)]
    pub(crate) fn add_threats(&mut self, position: &Position) {
        let (us, them) = (position.turn(), !position.turn());
        let (enemies, pawns) = (position.by_color(them), position.by_role(Role::Pawn));
        let theirs = |role| position.pieces(them, role);
        let (queens, majors) = (theirs(Role::Queen), enemies & position.straight_sliders());
        let (queens_slanted, queens_straight) =
            (diagonal(position, queens), straight(position, queens));

        let by_pawns = attacks::pawns(them, enemies & pawns);
        let by_minors = by_pawns
            | knight_attacks(theirs(Role::Knight))
            | diagonal(position, theirs(Role::Bishop));
        let by_any = by_minors
            | straight(position, theirs(Role::Rook))
            | queens_slanted
            | queens_straight
            | position.king(them).map_or(Bitboard::EMPTY, attacks::king);
        let is_hanging = |&square: &Square| !is_attacked(position, square, us);

        self.lists_all = true;
        self.hanging =
            (by_any & position.by_color(us) & !pawns).into_iter().filter(is_hanging).collect();
        self.danger[1..5].copy_from_slice(&[by_pawns, by_pawns, by_minors, by_any]);
        self.threats[..4].copy_from_slice(&[
            attacks::pawns(them, enemies & !pawns),
            knight_attacks(majors),
            queens_slanted | diagonal(position, theirs(Role::Rook)),
            queens_straight,
        ]);
    }

    /// Hands `each` the targets of `set` in groups, each with its priority.
    #[inline(always)]
    pub(crate) fn sort(&self, set: &MoveSet, mut each: impl FnMut(Bitboard, i32)) {
        let role = set.role as usize;
        let (danger, checks, threats) = (self.danger[role], self.checks[role], self.threats[role]);
        // A piece's moves all have one source, whatever the target.
        let escapes = set.role != Role::Pawn
            && (danger | self.hanging).contains(set.source(Square::at(0, 0)));
        let escape = if escapes { ESCAPE } else { 0 };
        let mut rest = set.targets;
        if rest.intersects(danger | checks | threats) {
            for (squares, priority) in
                [(danger, -ESCAPE), (checks, CHECK), (threats, escape + THREAT)]
            {
                if rest.intersects(squares) {
                    each(rest & squares, priority);
                    rest &= !squares;
                }
            }
        }
        if self.lists_all && !rest.is_empty() {
            each(rest, escape);
        }
    }
}

/// What knights would attack from `squares`.
#[inline(never)]
fn knight_attacks(squares: Bitboard) -> Bitboard {
    squares.into_iter().fold(Bitboard::EMPTY, |all, from| all | attacks::knight(from))
}

#[inline(never)]
fn diagonal(position: &Position, squares: Bitboard) -> Bitboard {
    let reach = |from| attacks::bishop(from, position.occupied());
    squares.into_iter().fold(Bitboard::EMPTY, |all, from| all | reach(from))
}

#[inline(never)]
fn straight(position: &Position, squares: Bitboard) -> Bitboard {
    let reach = |from| attacks::rook(from, position.occupied());
    squares.into_iter().fold(Bitboard::EMPTY, |all, from| all | reach(from))
}
