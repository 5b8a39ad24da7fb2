//! What to search, and the limits on doing so.

use core::num::NonZeroU32;

use heapless::Vec;

use super::{Level, MAX_PLY, PICO_PLY, PICO_TABLE_ENTRIES};
use crate::chess::{Game, IllegalMove, Move, Position};

/// 16 MB.
const DEFAULT_TABLE_ENTRIES: usize = 1 << 21;

/// A position, with as much of its past as could be repeated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(super) position: Position,
    /// The low halves of the keys since the last capture or pawn move, oldest first.
    pub(super) past: Vec<u32, { Self::PLIES }>,
    /// The [`mark`](Self::mark)s of the two positions before this one.
    parents: [Option<NonZeroU32>; 2],
}

impl Line {
    /// The seventy-five-move rule ends any game that has gone longer without progress.
    pub(super) const PLIES: usize = 150;

    pub(crate) fn new(position: Position) -> Self {
        Self { position, past: Vec::new(), parents: [None; 2] }
    }

    /// Tells this position from others, and from the same one under the other rules.
    pub(super) fn mark(&self) -> Option<NonZeroU32> {
        NonZeroU32::new(self.position.key() as u32 ^ self.position.rules() as u32)
    }

    pub(super) fn follows(&self, mark: Option<NonZeroU32>) -> bool {
        mark.is_some() && self.parents.contains(&mark)
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let (key, mark) = (self.position.key() as u32, self.mark());
        self.position.play(mv)?;
        self.parents = [self.parents[1], mark];
        if self.position.halfmove_clock() == 0 {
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

/// How long to think about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    /// No iteration begins after this, unless the best move is in doubt.
    pub(super) aim_ms: Option<u32>,
    pub(super) limit_ms: u32,
}

impl Clock {
    /// Kept in hand for showing the move, which on a serial line takes a while.
    const RESERVE_MS: u32 = 100;
    /// The time is shared out as if this many moves were left.
    const HORIZON: u32 = 24;

    pub(crate) fn fixed(limit_ms: u32) -> Self {
        Self { aim_ms: None, limit_ms }
    }

    pub(crate) fn share(remaining_ms: u32, increment_ms: u32, moves_to_go: Option<u32>) -> Self {
        let usable = remaining_ms.saturating_sub(Self::RESERVE_MS);
        let moves = moves_to_go.map_or(Self::HORIZON, |moves| moves.clamp(1, Self::HORIZON));
        let share = (usable / moves).saturating_add(increment_ms / 4 * 3);
        let limit_ms = share.saturating_mul(3).min(usable / 3 * 2);
        Self { aim_ms: Some(share / 3 * 2), limit_ms }
    }
}

/// A request for a move. It owns its copy of the game, which may change while the search runs.
///
/// The search ends at the first limit that it reaches. With none, it runs until it is stopped.
///
/// # Examples
/// ```
/// use parlour_core::chess::engine::{Level, Search};
/// use parlour_core::chess::{Game, Position, Rules};
///
/// let game = Game::new(Position::new(Rules::Fide));
/// let blitz = Search::new(&game).level(Level::MEDIUM, 42).clock(180_000, 2_000);
/// let analysis = Search::new(&game).depth(20);
/// assert!(blitz.table_entries() < analysis.table_entries());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Search {
    pub(super) line: Line,
    pub(super) level: Option<Level>,
    pub(super) seed: u64,
    pub(super) nodes: u64,
    pub(super) depth: u8,
    /// The longest line, captures included.
    pub(super) plies: usize,
    pub(super) clock: Option<Clock>,
    pub(super) table_entries: usize,
    /// Whether unpromising moves may be searched less deeply, or not at all.
    pub(super) selective: bool,
    /// Whether what earlier searches learned is forgotten first.
    pub(super) afresh: bool,
    /// Whether it is also forgotten unless this search follows on from the last.
    pub(super) within_game: bool,
    /// The moves to choose from; empty means all.
    pub(super) only: Vec<Move, { Self::ONLY }>,
}

impl Search {
    /// More than all the moves of a usual position.
    pub(crate) const ONLY: usize = 96;
    /// Enough for the first iteration in a usual position, and about 16 ms on a Pico. However
    /// short the time, this much is searched, or the move would be a guess.
    pub(crate) const GLANCE_NODES: u64 = 256;

    /// A search of `game`'s current position at full strength, with no limit.
    ///
    /// It builds on what earlier searches left in the engine and the table.
    pub fn new(game: &Game) -> Self {
        let (earlier, last_two) = game.moves().split_at(game.moves().len().saturating_sub(2));
        let mut line = Line::new(game.position_at(earlier.len()).unwrap_or(*game.position()));
        for &mv in last_two {
            let played = line.play(mv);
            debug_assert!(played.is_ok(), "a game's moves are legal");
        }
        line.past.clear();
        let past = game.repetition_keys();
        line.past
            .extend(past[past.len().saturating_sub(Line::PLIES)..].iter().map(|&key| key as u32));
        Self::of_line(line)
    }

    pub(crate) fn of_line(line: Line) -> Self {
        Self {
            line,
            level: None,
            seed: 0,
            nodes: u64::MAX,
            depth: u8::MAX,
            plies: MAX_PLY,
            clock: None,
            table_entries: DEFAULT_TABLE_ENTRIES,
            selective: true,
            afresh: false,
            within_game: false,
            only: Vec::new(),
        }
    }

    /// Plays at `level`. Unless it is cut short, the move depends on the game and `seed` alone,
    /// except that [`Level::HARD`] remembers its search of the move before, as [`pico`] does.
    ///
    /// [`pico`]: Self::pico
    pub fn level(mut self, level: Level, seed: u64) -> Self {
        self.level = Some(level);
        self.seed = seed;
        self.afresh |= level != Level::HARD;
        self.nodes(level.nodes()).pico()
    }

    /// Searches exactly as the firmware does, within its memory.
    ///
    /// It builds on the engine's last search only if that was of this game one or two plies ago.
    pub fn pico(self) -> Self {
        Self { plies: PICO_PLY, within_game: true, ..self }.table(PICO_TABLE_ENTRIES)
    }

    /// Tries at most this many moves, at all depths together.
    pub fn nodes(mut self, nodes: u64) -> Self {
        self.nodes = self.nodes.min(nodes);
        self
    }

    /// Ends with the iteration that looks this many plies ahead, and at least one.
    pub fn depth(mut self, plies: u8) -> Self {
        self.depth = self.depth.min(plies.max(1));
        self
    }

    /// Tries every line of this many moves, so that no mate so short is missed. It is far slower
    /// than the usual search of the same depth, and ends at the first mate.
    pub fn mate_in(self, moves: u8) -> Self {
        Self { selective: false, ..self }.afresh().depth(moves.saturating_mul(2).saturating_sub(1))
    }

    /// Spends a fair share of the time on the mover's clock, as told by [`Signal`](super::Signal).
    pub fn clock(self, remaining_ms: u32, increment_ms: u32) -> Self {
        self.timed(Clock::share(remaining_ms, increment_ms, None))
    }

    /// How many hash entries the search can use. It makes do with fewer.
    pub fn table_entries(&self) -> usize {
        self.table_entries
    }

    pub(crate) fn timed(mut self, clock: Clock) -> Self {
        self.clock = self.clock.filter(|old| old.limit_ms < clock.limit_ms).or(Some(clock));
        self
    }

    pub(crate) fn table(mut self, entries: usize) -> Self {
        self.table_entries = entries;
        self
    }

    pub(crate) fn afresh(mut self) -> Self {
        self.afresh = true;
        self
    }

    pub(crate) fn only(mut self, moves: &Vec<Move, { Self::ONLY }>) -> Self {
        self.only.clone_from(moves);
        self
    }

    pub(crate) fn is_endless(&self) -> bool {
        self.nodes == u64::MAX && self.clock.is_none() && self.depth == u8::MAX
    }
}
