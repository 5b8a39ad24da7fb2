//! What to search, and the limits on doing so.

mod line;
mod time;

use heapless::Vec;

use super::search::margins::Margins;
use super::{Level, PICO_PLIES, PICO_TABLE_ENTRIES};
use crate::chess::{Game, Move, Position};
pub(crate) use line::GameLine;
pub(crate) use time::TimeLimit;

/// 16 MB.
const DEFAULT_TABLE_ENTRIES: usize = 1 << 21;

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
    pub(crate) line: GameLine,
    pub(crate) level: Option<Level>,
    /// With a seed, the opening varies even at full strength.
    pub(crate) seed: Option<u64>,
    pub(crate) nodes: u64,
    pub(crate) depth: u8,
    /// The longest line, captures included.
    pub(crate) plies: usize,
    pub(crate) clock: Option<TimeLimit>,
    pub(crate) table_entries: usize,
    /// Whether unpromising moves may be searched less deeply, or not at all.
    pub(crate) selective: bool,
    /// Whether what earlier searches learned is forgotten first.
    pub(crate) afresh: bool,
    /// Whether it is also forgotten unless this search follows on from the last.
    pub(crate) within_game: bool,
    /// How many of the best moves get a line and a score.
    pub(crate) multi_pv: u8,
    /// How many threads search, where there are any. `None` is one for each core.
    pub(crate) threads: Option<u8>,
    /// Whether it only makes the searcher get its memory, ahead of the searches that are timed.
    pub(crate) is_warm_up: bool,
    /// The moves to choose from; empty means all.
    pub(crate) only: Vec<Move, { Self::ONLY }>,
    pub(crate) margins: Margins,
}

impl Search {
    /// More than all the moves of a usual position.
    pub(crate) const ONLY: usize = 96;
    /// The most lines of [`multi_pv`](Self::multi_pv) that a desktop keeps.
    pub(crate) const MAX_LINES: u8 = 255;
    /// Enough for the first iteration in a usual position, and about 16 ms on a Pico. However
    /// short the time, this much is searched, or the move would be a guess.
    pub(crate) const GLANCE_NODES: u64 = 256;

    /// A search of `game`'s current position at full strength, with no limit.
    ///
    /// It builds on what earlier searches left in the engine and the table.
    pub fn new(game: &Game) -> Self {
        Self::of_line(GameLine::of_game(game))
    }

    pub(crate) fn of_line(line: GameLine) -> Self {
        Self {
            line,
            level: None,
            seed: None,
            nodes: u64::MAX,
            depth: u8::MAX,
            plies: usize::MAX,
            clock: None,
            table_entries: DEFAULT_TABLE_ENTRIES,
            selective: true,
            afresh: false,
            within_game: false,
            multi_pv: 1,
            threads: Some(1),
            is_warm_up: false,
            only: Vec::new(),
            margins: Margins::USUAL,
        }
    }

    /// Plays at `level`. Unless it is cut short, the move depends on the game and `seed` alone,
    /// except that [`Level::HARD`] remembers its search of the move before, as [`pico`] does.
    ///
    /// [`pico`]: Self::pico
    pub fn level(mut self, level: Level, seed: u64) -> Self {
        self.level = Some(level);
        self.seed = Some(seed);
        self.afresh |= level != Level::HARD;
        self.nodes(level.nodes()).pico()
    }

    /// Searches exactly as the firmware does, within its memory.
    ///
    /// It builds on the engine's last search only if that was of this game one or two plies ago.
    pub fn pico(self) -> Self {
        Self { plies: PICO_PLIES - 1, within_game: true, ..self }.table(PICO_TABLE_ENTRIES)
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
        self.timed(TimeLimit::share(remaining_ms, increment_ms, None, 0))
    }

    /// Finds a line and a score for each of the best so many moves, as far as the engine has room.
    ///
    /// The watcher is shown them all, best first, after each iteration and at the end.
    /// [`best_lines`](super::best_lines) collects them.
    pub fn multi_pv(self, lines: u8) -> Self {
        Self { multi_pv: lines.max(1), ..self }
    }

    /// Searches on so many threads, if the [`Searcher`](super::Searcher) has threads. `None` is one
    /// for each core. With more than one, the same search need not give the same move again.
    pub fn threads(self, threads: Option<u8>) -> Self {
        Self { threads, ..self }
    }

    /// Prunes by other margins than the product's. Not a stable interface.
    #[cfg(feature = "tuning")]
    pub fn margins(self, margins: Margins) -> Self {
        Self { margins, ..self }
    }

    /// The position to be searched.
    pub fn position(&self) -> &Position {
        &self.line.position
    }

    /// How many hash entries the search can use. It makes do with fewer.
    pub fn table_entries(&self) -> usize {
        self.table_entries
    }

    pub(crate) fn timed(mut self, clock: TimeLimit) -> Self {
        self.clock = self.clock.filter(|old| old.hard_ms < clock.hard_ms).or(Some(clock));
        self
    }

    pub(crate) fn table(mut self, entries: usize) -> Self {
        self.table_entries = entries;
        self
    }

    pub(crate) fn varied(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    pub(crate) fn afresh(mut self) -> Self {
        self.afresh = true;
        self
    }

    /// Chooses among these moves, or the first [`ONLY`](Self::ONLY) of them.
    pub(crate) fn only(mut self, moves: &[Move]) -> Self {
        self.only = moves.iter().copied().take(Self::ONLY).collect();
        self
    }

    pub(crate) fn allows(&self, mv: Move) -> bool {
        self.only.is_empty() || self.only.contains(&mv)
    }

    pub(crate) fn is_endless(&self) -> bool {
        self.nodes == u64::MAX && self.clock.is_none() && self.depth == u8::MAX
    }
}
