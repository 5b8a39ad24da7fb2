//! Whether a side can still mate by any series of legal moves, as the laws ask of a dead position
//! (5.2.2), a resignation (5.1.2) and a fallen flag (6.9).
//!
//! The whole question is a search with no useful bound. So this looks for a proof that there is no
//! mate, with a fixed effort that is the same on every machine, and without one a mate counts as
//! possible. There are three proofs: too little [`material`], a [`blockade`], and forced lines that
//! all lead to one of those or to stalemate. The idea of flooding a blockade is Miguel Ambrona's.

mod blockade;
mod material;

use blockade::Blockade;
use heapless::Vec;

use crate::chess::{Color, Move, Position, Rules};

/// A position with more moves than this is not forced.
const MAX_FORCED_MOVES: usize = 4;

/// How many forced positions one proof may open. It bounds the time and the stack.
const MAX_FORCED_POSITIONS: usize = 10;

/// How many blockades one proof may work out. Each costs as much as some ten positions.
const MAX_BLOCKADES: u8 = 3;

/// All the legal moves of a position that has few.
pub(super) type ForcedMoves = Vec<Move, MAX_FORCED_MOVES>;

/// The sides that may yet turn out to have a mate, White first.
type Suspects = [bool; 2];

impl Position {
    /// Whether it is proven that neither side can ever mate. Never under the simple rules.
    ///
    /// It sees too little material, locked pawns, pieces that can never matter, and short forced
    /// lines. It misses some composed positions, and never calls a live one dead.
    ///
    /// # Examples
    ///
    /// ```
    /// use parlour_core::chess::{Position, Rules};
    ///
    /// let locked = "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w";
    /// assert!(Position::from_fen(locked, Rules::Fide)?.is_dead());
    /// # Ok::<(), parlour_core::chess::FenError>(())
    /// ```
    pub fn is_dead(&self) -> bool {
        self.is_dead_with(self.forced_moves())
    }

    /// Whether `color` might still win against the worst defence. As with [`is_dead`](Self::is_dead),
    /// only a proof makes it `false`.
    pub fn can_win(&self, color: Color) -> bool {
        !self.is_unwinnable(Color::ALL.map(|it| it == color), self.forced_moves())
    }

    /// As [`is_dead`](Self::is_dead), for a caller who has the [forced moves](Self::forced_moves).
    pub(super) fn is_dead_with(&self, moves: Option<ForcedMoves>) -> bool {
        self.is_unwinnable([true; 2], moves)
    }

    /// The legal moves, if they are few.
    #[inline(never)]
    pub(super) fn forced_moves(&self) -> Option<ForcedMoves> {
        let mut moves = Vec::new();
        for mv in self.move_sets().iter().copied().flatten() {
            moves.push(mv).ok()?;
        }
        Some(moves)
    }

    fn is_unwinnable(&self, suspects: Suspects, moves: Option<ForcedMoves>) -> bool {
        let mut proof = Proof { opened: Vec::new(), blockades: 0 };
        self.rules() == Rules::Fide && proof.holds(self, moves, suspects, true)
    }
}

/// A depth-first walk of forced lines, which gives up at the first that it cannot close.
struct Proof {
    /// The hashes of the positions whose moves are being tried, or have been.
    opened: Vec<u64, MAX_FORCED_POSITIONS>,
    blockades: u8,
}

impl Proof {
    /// Whether none of the `suspects` can mate. `is_new` is whether the last move may have made a
    /// blockade.
    fn holds(
        &mut self,
        position: &Position,
        moves: Option<ForcedMoves>,
        mut suspects: Suspects,
        is_new: bool,
    ) -> bool {
        if moves.as_ref().is_some_and(|moves| moves.is_empty()) {
            return !(position.in_check() && suspects[!position.turn() as usize]);
        }
        retain(&mut suspects, |color| material::is_sufficient(position, color));
        if is_new && suspects != [false; 2] {
            self.try_blockade(position, &mut suspects);
        }
        if suspects == [false; 2] || self.opened.contains(&position.key()) {
            return true;
        }
        let Some(moves) = moves else { return false };
        self.opened.push(position.key()).is_ok()
            && moves.iter().all(|&mv| {
                let mut next = *position;
                next.play_unchecked(mv);
                let is_new = next.halfmove_clock() == 0 || position.in_check();
                self.holds(&next, next.forced_moves(), suspects, is_new)
            })
    }

    // Not inlined, so that the blockade is not in every frame of the walk.
    #[inline(never)]
    fn try_blockade(&mut self, position: &Position, suspects: &mut Suspects) {
        if self.blockades < MAX_BLOCKADES && blockade::is_plausible(position) {
            self.blockades += 1;
            if let Some(blockade) = Blockade::of(position) {
                retain(suspects, |color| blockade.allows_mate_by(color));
            }
        }
    }
}

#[inline(always)]
fn retain(suspects: &mut Suspects, may_mate: impl Fn(Color) -> bool) {
    for color in Color::ALL {
        suspects[color as usize] = suspects[color as usize] && may_mate(color);
    }
}
