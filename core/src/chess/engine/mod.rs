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

mod candidate;
mod captures;
mod correction;
mod endgame;
mod hints;
mod history;
mod level;
mod men;
mod network;
mod neurons;
mod node;
mod order;
mod outlook;
mod pairs;
mod quiescence;
mod report;
mod request;
mod root;
mod score;
mod stack;
mod sums;
mod table;
mod tree;

use core::fmt;
use core::num::NonZeroU32;

pub use level::Level;
#[cfg(feature = "tuning")]
pub use network::Network;
pub use report::{Report, Signal};
pub use request::Search;
pub(crate) use request::{Clock, Line};
pub use score::Score;
pub use table::{Entry, PICO_TABLE_ENTRIES};

use super::Move;
use correction::Corrections;
use history::History;
use report::LINE_PLIES;
use stack::MoveStack;
use tree::{Frame, Tree};

/// The longest line that a Pico searches, captures included. It bounds the stack.
const PICO_PLY: usize = 32;
const MAX_PLY: usize = if cfg!(target_os = "none") { PICO_PLY } else { 100 };

/// A search's working memory, apart from the hash table.
///
/// A new one is all zero bits, so a `static` takes no room in flash.
#[repr(C)]
pub struct Engine {
    frames: [Frame; MAX_PLY + 1],
    /// For each of the first plies, the best line found from there on, ended by `Move::NONE`.
    lines: [[Move; LINE_PLIES]; LINE_PLIES],
    /// The keys of the game's last positions, then of the line being searched.
    keys: [u32; Line::PLIES + MAX_PLY + 1],
    moves: MoveStack,
    history: History,
    corrections: Corrections,
    /// Tells this search's hash entries from older ones.
    searches: u8,
    /// The root of the last search, if that was made as the firmware makes them.
    last_root: Option<NonZeroU32>,
}

impl Engine {
    /// An engine that has searched nothing.
    pub const fn new() -> Self {
        Self {
            frames: [Frame::ZERO; MAX_PLY + 1],
            lines: [[Move::NONE; LINE_PLIES]; LINE_PLIES],
            keys: [0; Line::PLIES + MAX_PLY + 1],
            moves: MoveStack::new(),
            history: History::new(),
            corrections: Corrections::new(),
            searches: 0,
            last_root: None,
        }
    }

    /// Thinks until a limit of `search` is reached or `watch` says to stop.
    ///
    /// `watch` is called after each iteration, and at least every 10 ms on a Pico. `table` may have
    /// any length, even none; [`Search::table_entries`] says how much is of use.
    pub fn search(
        &mut self,
        search: &Search,
        table: &mut [Entry],
        watch: &mut dyn FnMut(&Report) -> Signal,
    ) -> Report {
        Tree::new(self, &network::NETWORK, search, table, watch).deepen()
    }

    /// As [`search`](Self::search), with other weights than the built-in ones.
    #[cfg(feature = "tuning")]
    pub fn search_with(
        &mut self,
        network: &Network,
        search: &Search,
        table: &mut [Entry],
        watch: &mut dyn FnMut(&Report) -> Signal,
    ) -> Report {
        Tree::new(self, network, search, table, watch).deepen()
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
