//! The computer's chess, under either set of [`Rules`](super::Rules).
//!
//! A [`Search`] says what to think about and for how long, an [`Engine`] and a slice of [`Entry`]
//! are the memory to think in, and a [`Report`] is the answer.
//!
//! ```
//! use parlour_core::chess::engine::{Engine, Entry, Level, Score, Search, Signal};
//! use parlour_core::chess::{Game, Position, Rules};
//!
//! let game = Game::new(Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", Rules::Fide)?);
//! let search = Search::new(&game).level(Level::HARD, 7);
//! let mut table = vec![Entry::EMPTY; search.table_entries()];
//! let report =
//!     Engine::new().search(&search, &mut table, &mut |_| Signal::Continue { elapsed_ms: 0 });
//! assert_eq!(report.best(), Some("a1a8".parse()?));
//! assert_eq!(report.score(), Score::Mate(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "desktop")]
pub mod desktop;
mod eval;
mod level;
mod limits;
mod memory;
mod ordering;
#[cfg(feature = "desktop")]
pub mod outside;
#[cfg(feature = "threads")]
pub mod pico2;
mod report;
mod score;
mod search;
mod searcher;
#[cfg(feature = "threads")]
pub mod smp;
mod tt;

#[cfg(feature = "tuning")]
pub use eval::network::Network;
pub use level::Level;
pub use limits::Search;
pub(crate) use limits::{GameLine, TimeLimit};
pub use memory::Engine;
pub use report::{Report, Signal};
pub use score::Score;
#[cfg(feature = "tuning")]
pub use search::margins::Margins;
pub use searcher::{Searcher, best_lines};
pub use tt::{Entry, PICO_TABLE_ENTRIES};

use super::{Game, Move};

/// The best move that a search of `nodes` positions finds, or `None` if there is no move.
///
/// It thinks on the stack, in the memory that a Pico has for it: about 100 KB. An [`Engine`] takes
/// a larger table, and reports the score and the line too.
pub fn best_move(game: &Game, nodes: u64) -> Option<Move> {
    let (search, table) = (Search::new(game).nodes(nodes), &mut [Entry::EMPTY; PICO_TABLE_ENTRIES]);
    Engine::new().search(&search, table, &mut |_| Signal::Continue { elapsed_ms: 0 }).best()
}

/// The positions on the longest line that a Pico searches: the root, and 32 plies with the
/// captures. It bounds the stack.
pub const PICO_PLIES: usize = 33;

/// A processor of 32 bits is taken to be slow and to have a short pipeline, so that it gains by a
/// branch that skips work, where a desktop gains by having no branch. No search depends on this.
const IS_SMALL_PROCESSOR: bool = usize::BITS <= 32;
