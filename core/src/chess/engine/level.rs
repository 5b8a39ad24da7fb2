//! Playing strength: a node budget and deliberate slips, so that a level plays alike on any machine.

use core::fmt;

/// How well the computer plays, from 1 (a beginner) to 8 (all that a Pico can do in five seconds).
///
/// # Examples
/// ```
/// use parlour_core::chess::engine::Level;
///
/// assert_eq!(Level::new(8), Some(Level::HARD));
/// assert_eq!(Level::new(9), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Level(u8);

/// What makes a level as strong as it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Handicap {
    /// Positions searched for a move.
    pub(super) nodes: u32,
    /// Each move is overrated by a random number of centipawns below this.
    pub(super) eval_noise: u16,
    /// The percentage of moves made without a thought for the reply.
    pub(super) blunder_rate: u8,
}

impl Level {
    /// Level 1, which leaves pieces hanging as a beginner does.
    pub const EASY: Self = Self(1);
    /// Level 4, which sees short tactics and seldom drops a piece.
    pub const MEDIUM: Self = Self(4);
    /// Level 8, which makes no deliberate slip.
    pub const HARD: Self = Self(8);

    /// The level with this number, if it is from 1 to 8.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=8) { Some(Self(number)) } else { None }
    }

    /// The level's number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The most positions that this level searches for one move.
    pub const fn nodes(self) -> u64 {
        self.handicap().nodes as u64
    }

    pub(super) const fn handicap(self) -> Handicap {
        let (nodes, eval_noise, blunder_rate) = match self.0 {
            1 => (200, 300, 50),
            2 => (300, 220, 22),
            3 => (500, 150, 9),
            4 => (800, 100, 3),
            5 => (2_000, 70, 0),
            6 => (5_000, 35, 0),
            7 => (16_000, 12, 0),
            _ => (74_000, 0, 0),
        };
        Handicap { nodes, eval_noise, blunder_rate }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
