//! What a player sees at a glance: which squares each side covers, and which pieces are in danger.

use crate::chess::board::attacks;
use crate::chess::{Bitboard, Color, Position, Role};

/// The squares that one side attacks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cover {
    /// By pawns; by those and minor pieces; by those and rooks.
    cheap: [Bitboard; 3],
    pub(super) once: Bitboard,
    pub(super) twice: Bitboard,
}

impl Cover {
    #[inline(never)]
    pub(super) fn of(position: &Position, color: Color) -> Self {
        let ahead = position.pieces(color, Role::Pawn).forward(color);
        let (mut once, mut twice) = (ahead.west() | ahead.east(), ahead.west() & ahead.east());
        let mut cheap = [once; 3];
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King] {
            for square in position.pieces(color, role) {
                let reach = attacks::piece(color, role, square, position.occupied());
                twice |= once & reach;
                once |= reach;
            }
            match role {
                Role::Bishop => cheap[1] = once,
                Role::Rook => cheap[2] = once,
                _ => {}
            }
        }
        Self { cheap, once, twice }
    }

    /// The squares attacked by something worth less than `role`.
    pub(super) fn by_less_than(&self, role: Role) -> Bitboard {
        match role {
            Role::Pawn | Role::King => Bitboard::EMPTY,
            Role::Knight | Role::Bishop => self.cheap[0],
            Role::Rook => self.cheap[1],
            Role::Queen => self.cheap[2],
        }
    }

    /// The squares on which this side would win a piece of `role` that has `defence` behind it.
    fn wins(&self, role: Role, defence: &Self) -> Bitboard {
        let outnumbered = match role {
            Role::Pawn => self.twice & !defence.twice & self.cheap[0],
            Role::Knight | Role::Bishop => self.twice & !defence.twice & self.cheap[1],
            _ => self.twice & !defence.twice & self.cheap[2],
        };
        self.by_less_than(role) | self.once & !defence.once | outnumbered
    }
}

/// Both sides' cover, and the pieces of both that stand to be lost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Threats {
    pub(super) ours: Cover,
    pub(super) theirs: Cover,
    pub(super) en_prise: Bitboard,
}

impl Threats {
    #[inline(never)]
    pub(super) fn of(position: &Position, us: Color) -> Self {
        let (ours, theirs) = (Cover::of(position, us), Cover::of(position, !us));
        let mut en_prise = Bitboard::EMPTY;
        for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            en_prise |= position.pieces(us, role) & theirs.wins(role, &ours);
            en_prise |= position.pieces(!us, role) & ours.wins(role, &theirs);
        }
        Self { ours, theirs, en_prise }
    }
}

/// The greatest piece on `squares`, kings apart: 0 for none, then pawn, minor piece, rook, queen.
#[inline(never)]
pub(super) fn greatest(position: &Position, squares: Bitboard) -> usize {
    [(Role::Queen, 4), (Role::Rook, 3), (Role::Bishop, 2), (Role::Knight, 2), (Role::Pawn, 1)]
        .into_iter()
        .find(|&(role, _)| position.by_role(role).intersects(squares))
        .map_or(0, |(_, class)| class)
}
