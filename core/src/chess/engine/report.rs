//! What a search tells its caller, and what the caller answers.

use core::fmt;

use super::Search;
use super::score::Score;
use crate::chess::{Color, Game, Move};

/// The most plies of a principal variation that are kept.
pub(super) const MAX_PV: usize = 64;

/// A player this many centipawns behind is glad of a draw.
const LOSING: i32 = -150;
/// A player no further ahead than this has nothing to play for, once the game has had its chance.
const LEVEL: i32 = 30;
/// A level game is played on until this move.
const FIGHTING_MOVES: u32 = 30;

/// The caller's answer to a [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Signal {
    /// Go on, as far as the limits allow.
    Continue {
        /// The time since the search began. It matters only to a search with a clock.
        elapsed_ms: u32,
    },
    /// Return the best move so far.
    Stop,
}

/// A line of play from the root, and its score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Variation {
    moves: [Move; MAX_PV],
    len: u8,
    score: i16,
}

impl Variation {
    pub(super) const EMPTY: Self = Self { moves: [Move::NONE; _], len: 0, score: 0 };

    pub(super) fn new(moves: &[Move], score: i32) -> Self {
        let mut variation = Self { len: moves.len() as u8, score: score as i16, ..Self::EMPTY };
        variation.moves[..moves.len()].copy_from_slice(moves);
        variation
    }

    pub(super) fn moves(&self) -> &[Move] {
        &self.moves[..self.len.into()]
    }

    /// Tells whether there was room.
    pub(super) fn push(&mut self, mv: Move) -> bool {
        let Some(slot) = self.moves.get_mut(usize::from(self.len)) else { return false };
        (*slot, self.len) = (mv, self.len + 1);
        true
    }

    /// `Move::NONE` if there is none.
    pub(super) fn first(&self) -> Move {
        self.moves[0]
    }

    pub(super) fn score(&self) -> i32 {
        self.score.into()
    }
}

impl fmt::Debug for Variation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.score, self.moves())
    }
}

/// The state of a search, while it runs and when it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(super) variation: Variation,
    /// The place of the line, while several are being listed.
    pub(crate) listed: Option<u8>,
    /// Whether the system gave fewer threads, or a smaller table, than the search asked for.
    pub(crate) is_short_of_memory: bool,
    pub(super) depth: u8,
    pub(super) nodes: u64,
    pub(super) budget: u64,
    /// The percentage that is spent of the time that a move usually gets.
    pub(super) time_spent: u8,
    pub(super) turn: Color,
}

impl Report {
    /// What is known before `search` begins.
    pub(super) fn new(search: &Search) -> Self {
        Self {
            variation: Variation::EMPTY,
            listed: None,
            is_short_of_memory: false,
            depth: 0,
            nodes: 0,
            budget: search.nodes,
            time_spent: 0,
            turn: search.position().turn(),
        }
    }

    /// The move to play. It is `None` only when there is no legal move.
    pub fn best(&self) -> Option<Move> {
        self.pv().first().copied()
    }

    /// The principal variation: the line of play that the search expects, from [`best`](Self::best) on.
    pub fn pv(&self) -> &[Move] {
        self.variation.moves()
    }

    /// Which of the [`multi_pv`](super::Search::multi_pv) lines this is about. The best is 0.
    pub fn rank(&self) -> usize {
        self.listed.map_or(0, usize::from)
    }

    /// What the position is worth to the side to move.
    pub fn score(&self) -> Score {
        Score::from_search(self.variation.score())
    }

    /// The depth, in plies, of the last finished iteration.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    /// The number of moves tried so far, at every depth.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How much of the node budget or the time is spent, from 0 to 100. It stays 0 without either.
    pub fn percent(&self) -> u8 {
        let nodes_spent = self.nodes.saturating_mul(100).checked_div(self.budget);
        nodes_spent.map_or(100, |percent| percent.min(100) as u8).max(self.time_spent)
    }

    /// Whether `computer` takes a draw in `game`, whose current position this report is about.
    ///
    /// It does when it is losing, and when a long game or an ending is level.
    pub fn accepts_draw(&self, game: &Game, computer: Color) -> bool {
        let position = game.position();
        let score = if self.turn == computer { 1 } else { -1 } * self.variation.score();
        let played_out = position.fullmove_number() >= FIGHTING_MOVES
            || position.occupied().len() <= 12
            || game.claimable_draw().is_some();
        self.depth > 0 && score <= if played_out { LEVEL } else { LOSING }
    }
}
