//! An opponent that plays as people of a given [`Rating`] do.
//!
//! A small network, fitted to people's games, says which moves catch the eye. A shallow search then
//! puts the player off those that lose, the more so the higher the rating, and one is drawn by lot.
//!
//! ```
//! use parlour_core::chess::engine::{Engine, Entry, PICO_TABLE_ENTRIES, Search, Signal};
//! use parlour_core::chess::human::{Human, Rating};
//! use parlour_core::chess::{Game, Position, Rules};
//!
//! let mut game = Game::new(Position::new(Rules::Fide));
//! let human = Human::new(Rating::new(1500).ok_or("out of range")?, 7).after(game.moves());
//! let (mut engine, mut table) = (Engine::new(), vec![Entry::EMPTY; PICO_TABLE_ENTRIES]);
//! let go_on = &mut |_: &_| Signal::Continue { elapsed_ms: 0 };
//! let choice = human.search(&mut engine.with_table(&mut table), &Search::new(&game), go_on);
//! game.play(choice.report.best().ok_or("no move")?)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(not(feature = "tuning"), allow(unreachable_pub, reason = "`tuning` exports them"))]

mod book;
mod choice;
mod features;
mod manners;
mod policy;
mod rating;
mod temperament;
mod threats;
mod time;

pub use choice::{Choice, Human};
pub use manners::Gesture;
pub use rating::{Rating, level_rating};

/// What the tools that fit and measure the model need. Not a stable interface.
#[cfg(feature = "tuning")]
pub mod tuning {
    pub use super::book::{BANDS, band, move_key};
    pub use super::features::{FEATURES, Glance, MOVE_GROUPS, POSITION_GROUPS};
    pub use super::policy::{HIDDEN, WEIGHT_ONE};
    pub use super::temperament::Temperament;
}
