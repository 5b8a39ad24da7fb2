//! What an app points out on the board for as long as a position stands.

use crate::chess::{Arrow, ArrowColor, Bitboard, Move};

/// More than a hint or a threat needs, for those that a player draws where no record keeps them.
const ARROWS: usize = 4;

/// Some squares, and a few arrows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub squares: Bitboard,
    /// The newest first.
    arrows: [Option<Arrow>; ARROWS],
}

impl Marks {
    pub const NONE: Self = Self { squares: Bitboard::EMPTY, arrows: [None; ARROWS] };

    pub fn arrow(mv: Move, color: ArrowColor) -> Self {
        Self::NONE.with(Arrow::of(mv, color))
    }

    /// With one arrow more. The oldest makes room.
    #[must_use]
    pub fn with(mut self, arrow: Arrow) -> Self {
        self.arrows.copy_within(..ARROWS - 1, 1);
        self.arrows[0] = Some(arrow);
        self
    }

    /// Draws an arrow in place of any other between its squares, or rubs it out if it is there.
    pub fn toggle(&mut self, arrow: Arrow) {
        let drawn = self.arrows().all(|it| it != arrow).then_some(arrow);
        let kept = self.arrows().filter(|it| !it.covers(arrow));
        *self = kept.chain(drawn).fold(self.squares.into(), Self::with);
    }

    /// The oldest first.
    pub fn arrows(self) -> impl Iterator<Item = Arrow> {
        self.arrows.into_iter().rev().flatten()
    }
}

impl From<Bitboard> for Marks {
    fn from(squares: Bitboard) -> Self {
        Self { squares, ..Self::NONE }
    }
}
