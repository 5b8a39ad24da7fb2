//! The root of a search.

use core::num::NonZeroU32;

use heapless::Vec;

use crate::chess::{Game, IllegalMove, Move, Position};

/// A position, with as much of its past as could be repeated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameLine {
    pub(crate) position: Position,
    /// The low halves of the keys since the last capture or pawn move, oldest first.
    pub(crate) past: Vec<u32, { Self::PLIES }>,
    /// The [`mark`](Self::mark)s of the two positions before this one.
    parents: [Option<NonZeroU32>; 2],
    /// The last two moves, the later one last, or null moves if they are not known.
    pub(crate) recent: [Move; 2],
    /// A position from which the moves of `past` were played, and those moves: what another engine
    /// needs to see a repetition.
    #[cfg(feature = "desktop")]
    pub(crate) trail: (Position, Vec<Move, { Self::PLIES }>),
}

impl GameLine {
    /// The seventy-five-move rule ends any game that has gone longer without progress.
    pub(crate) const PLIES: usize = 150;

    pub(crate) fn new(position: Position) -> Self {
        Self {
            position,
            past: Vec::new(),
            parents: [None; 2],
            recent: [Move::NULL; 2],
            #[cfg(feature = "desktop")]
            trail: (position, Vec::new()),
        }
    }

    pub(crate) fn of_game(game: &Game) -> Self {
        let reversible = (game.position().halfmove_clock() as usize).min(Self::PLIES);
        let replayed = if cfg!(feature = "desktop") { reversible.max(2) } else { 2 };
        let (earlier, last) = game.moves().split_at(game.moves().len().saturating_sub(replayed));
        let mut line = Self::new(game.position_at(earlier.len()).unwrap_or(*game.position()));
        for &mv in last {
            let played = line.play(mv);
            debug_assert!(played.is_ok(), "a game's moves are legal");
        }
        line.past.clear();
        let past = game.repetition_keys();
        line.past
            .extend(past[past.len().saturating_sub(Self::PLIES)..].iter().map(|&key| key as u32));
        line
    }

    /// Tells this position from others, and from the same one under the other rules.
    pub(crate) fn mark(&self) -> Option<NonZeroU32> {
        NonZeroU32::new(self.position.key() as u32 ^ self.position.rules() as u32)
    }

    pub(crate) fn follows(&self, mark: Option<NonZeroU32>) -> bool {
        mark.is_some() && self.parents.contains(&mark)
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let (key, mark) = (self.position.key() as u32, self.mark());
        self.position.replay(mv)?;
        self.recent = [self.recent[1], mv];
        self.parents = [self.parents[1], mark];
        let is_irreversible = self.position.halfmove_clock() == 0 || mv == Move::NULL;
        #[cfg(feature = "desktop")]
        if is_irreversible || self.trail.1.push(mv).is_err() {
            self.trail = (self.position, Vec::new());
        }
        if is_irreversible {
            self.past.clear();
        } else {
            if self.past.is_full() {
                self.past.remove(0);
            }
            self.past.extend([key]);
        }
        Ok(())
    }
}
