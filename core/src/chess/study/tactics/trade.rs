//! What each side has taken between two positions.

use super::material::worth;
use crate::chess::{Color, Position, Role};

/// How many there are of each piece but the king.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pieces([u8; 5]);

impl Pieces {
    /// Those of `color` that `before` has and `after` lacks.
    fn gone(before: &Position, after: &Position, color: Color) -> Self {
        let count = |position: &Position, role| position.pieces(color, role).len() as u8;
        Self(core::array::from_fn(|at| {
            count(before, Role::ALL[at]).saturating_sub(count(after, Role::ALL[at]))
        }))
    }

    /// Each role that there is and its count, the greatest first.
    pub(crate) fn iter(self) -> impl Iterator<Item = (Role, u8)> + Clone {
        Role::ALL.into_iter().zip(self.0).rev().filter(|&(_, count)| count > 0)
    }

    fn worth(self) -> i32 {
        self.iter().map(|(role, count)| worth(role) * i32::from(count)).sum()
    }
}

/// The pieces that one side won and gave. Like for like is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trade {
    pub(crate) won: Pieces,
    pub(crate) given: Pieces,
}

impl Trade {
    /// That of `side`. A promoted piece which is still there is not counted.
    pub(super) fn between(before: &Position, after: &Position, side: Color) -> Self {
        use Role::{Bishop, Knight};
        let [mut won, mut given] = [!side, side].map(|color| Pieces::gone(before, after, color));
        let alike = Role::ALL[..5].iter().map(|&role| (role, role));
        for (ours, theirs) in alike.chain([(Knight, Bishop), (Bishop, Knight)]) {
            let traded = given.0[ours as usize].min(won.0[theirs as usize]);
            given.0[ours as usize] -= traded;
            won.0[theirs as usize] -= traded;
        }
        // Pawns are often won back, so no more of them are claimed than it takes to show a gain.
        let mut trade = Self { won, given };
        let needed = if won.iter().any(|(role, _)| role != Role::Pawn) { 2 } else { 1 };
        let spare = (trade.net() - needed).max(0) as u8;
        trade.won.0[Role::Pawn as usize] = won.0[Role::Pawn as usize].saturating_sub(spare);
        trade
    }

    /// In pawns' worth.
    pub(crate) fn net(self) -> i32 {
        self.won.worth() - self.given.worth()
    }

    /// Whether a sentence can list it.
    pub(super) fn is_simple(self) -> bool {
        let count = |pieces: Pieces| pieces.0.iter().sum::<u8>();
        count(self.won) <= 2 && count(self.given) <= 2
    }
}

/// Whether `side` has a piece in `after` that only a promotion can have brought.
pub(super) fn has_promoted(before: &Position, after: &Position, side: Color) -> bool {
    Pieces::gone(after, before, side) != Pieces::default()
}
