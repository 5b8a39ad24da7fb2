//! The pieces as the evaluation sees them: a plain list, in which a passed pawn is a seventh kind.

use crate::chess::{Bitboard, Color, Position, Role, Square};

/// The kind of a passed pawn. The others are numbered as their roles.
const PASSED: usize = Role::ALL.len();
pub(super) const KINDS: usize = PASSED + 1;
/// Every kind, of either colour, on every square.
pub(super) const MEN: usize = KINDS * 2 * 64;
/// A side has at most 16.
const MOST: usize = 32;

/// A piece on its square, as the number `128 * kind + 64 * colour + square`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Man(usize);

impl Man {
    /// `passed` is where the passed pawns of both sides are.
    #[inline(always)]
    pub(super) fn new(color: Color, role: Role, square: Square, passed: &Bitboard) -> Self {
        let kind =
            if role == Role::Pawn && passed.contains(square) { PASSED } else { role as usize };
        Self(128 * kind + 64 * color as usize + square.index())
    }

    #[inline(always)]
    pub(super) fn kind(self) -> usize {
        self.0 / 128
    }

    /// 0 for White and 1 for Black.
    #[inline(always)]
    pub(super) fn side(self) -> usize {
        self.0 / 64 % 2
    }

    /// The index of its square, counted from its own end of the board.
    #[inline(always)]
    pub(super) fn place(self) -> usize {
        (self.0 % 64) ^ (56 * self.side())
    }

    #[inline(always)]
    pub(super) fn listing(self) -> Listing {
        Listing { spot: (self.0 % 64 + (self.0 & 56)) as u8, plane: (self.0 / 64 * 16) as u8 }
    }
}

/// A man in the form that [`pairs`](super::pairs) reads fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(2))]
pub(super) struct Listing {
    /// `16 * rank + file`, so that the difference of two spots tells how they lie to each other.
    pub(super) spot: u8,
    /// A quarter of `128 * kind + 64 * colour`.
    plane: u8,
}

impl Listing {
    /// The man's number, less its square.
    #[inline(always)]
    pub(super) fn plane(self) -> usize {
        4 * usize::from(self.plane)
    }

    #[inline(always)]
    pub(super) fn man(self) -> Man {
        Man(self.plane() + usize::from(self.spot + self.spot % 8) / 2)
    }

    /// For comparing in one step.
    #[inline(always)]
    fn bits(self) -> u16 {
        u16::from_le_bytes([self.spot, self.plane])
    }
}

/// How one side sees the board: from its own end, with its own men as White's, and mirrored so
/// that its king is on the queen's side. It is the bits to flip in a man's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct View(u8);

impl View {
    pub(super) const PLAIN: Self = Self(0);

    pub(super) fn of(position: &Position, viewer: Color) -> Self {
        let king_side = position.king(viewer).is_some_and(|king| king.file() >= 4);
        Self(viewer.pick(0, 64 + 56) | (u8::from(king_side) * 7))
    }

    #[inline(always)]
    pub(super) fn number(self, man: Man) -> usize {
        man.0 ^ usize::from(self.0)
    }
}

/// The men on the board, in no order.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(4))]
pub(super) struct Roster {
    len: usize,
    men: [Listing; MOST],
}

impl Roster {
    pub(super) const EMPTY: Self = Self { len: 0, men: [Listing { spot: 0, plane: 0 }; MOST] };

    #[inline(always)]
    pub(super) fn men(&self) -> &[Listing] {
        &self.men[..self.len.min(MOST)]
    }

    /// A Cortex-M0+ copies 64 bytes in line, and calls a slower routine for more.
    #[inline(always)]
    pub(super) fn copy(&mut self, other: &Self) {
        self.len = other.len;
        self.men = other.men;
    }

    #[inline(always)]
    pub(super) fn push(&mut self, man: Man) {
        if let Some(slot) = self.men.get_mut(self.len) {
            *slot = man.listing();
            self.len += 1;
        }
    }

    /// The men that moved last are at the end, and are the likeliest to move again.
    #[inline(never)]
    pub(super) fn remove(&mut self, man: Man) {
        let Some(men @ &mut [.., last]) = self.men.get_mut(..self.len) else { return };
        self.len -= 1;
        let wanted = man.listing().bits();
        if let Some(slot) = men.iter_mut().rfind(|other| other.bits() == wanted) {
            *slot = last;
        }
    }
}

/// Every man of `position`.
pub(super) fn all(position: &Position, mut each: impl FnMut(Man)) {
    let passed = passed(position);
    for role in Role::ALL {
        for color in Color::ALL {
            for square in position.pieces(color, role) {
                each(Man::new(color, role, square, &passed));
            }
        }
    }
}

/// The pawns of both sides that no pawn can block or take on their way.
#[inline(never)]
pub(super) fn passed(position: &Position) -> Bitboard {
    let (white, black) =
        (position.pieces(Color::White, Role::Pawn), position.pieces(Color::Black, Role::Pawn));
    let widened = |pawns: Bitboard| (pawns | pawns.west() | pawns.east()).0;
    let (mut below, mut above) = (widened(black) >> 8, widened(white) << 8);
    for ranks in [1, 2, 4] {
        below |= below >> (8 * ranks);
        above |= above << (8 * ranks);
    }
    white & Bitboard(!below) | black & Bitboard(!above)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Rules;

    #[test]
    fn a_pawn_is_passed_when_no_enemy_pawn_is_ahead_on_its_file_or_the_next() {
        let position =
            Position::from_fen("4k3/p5p1/8/2pP4/8/1p6/1P5P/4K3 w - - 0 1", Rules::Fide).unwrap();
        assert_eq!(std::format!("{:?}", passed(&position)), "{d5}");
        let position = Position::from_fen("4k3/7p/8/8/8/8/P7/4K3 w - - 0 1", Rules::Fide).unwrap();
        assert_eq!(std::format!("{:?}", passed(&position)), "{a2, h7}");
    }
}
