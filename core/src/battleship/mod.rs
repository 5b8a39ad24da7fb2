//! Battleship: the Russian game on 10×10 and 8×8, the American one, Salvo, and house rules.
//!
//! Each player lays out a [`Fleet`], and the two meet in a [`Duel`]. All that a shooter has
//! learnt is on a [`Chart`], which holds no live ship. A [`Computer`] player is given nothing
//! else of the game, so it cannot cheat.
//!
//! [`Rules`] are data: four presets, and house rules made from them.
//!
//! # Examples
//!
//! ```
//! use parlour_core::battleship::{Computer, Duel, Player, Rules, Skill, aim};
//! use rand_core::SeedableRng;
//!
//! let mut rng = rand_xoshiro::Xoshiro128PlusPlus::seed_from_u64(7);
//! let mut duel = Duel::new(Rules::Classic, Player::One);
//! for player in [Player::One, Player::Two] {
//!     duel.set_fleet(player, Computer::new(Skill::Hard).arrange(Rules::Classic, &mut rng))?;
//! }
//! while duel.winner().is_none() {
//!     let chart = duel.chart(duel.turn());
//!     duel.shoot(aim(&chart, Skill::Hard, &mut rng).ok_or("no cell is left")?)?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ai;
mod answer;
mod cell;
mod chart;
mod duel;
mod eight;
mod fix;
mod fleet;
mod fleet_notation;
pub mod lesson;
mod log;
mod notation;
mod packing;
mod rule_names;
mod rules;
mod sampling;
pub(crate) mod sealed;
mod ship;
mod target;

#[cfg(feature = "tuning")]
pub use ai::tuning;
pub use ai::{Computer, Habits, Heat, Skill, aim};
pub(crate) use answer::Answer;
pub use cell::{Cell, Cells, CellsIter};
pub use chart::{Chart, Shot, ShotError};
pub use duel::{Duel, SalvoError, SetFleetError};
pub use eight::{Battleship8x8, Hunt};
pub use fleet::{Fleet, NoRoom, PlacementError};
pub use fleet_notation::split_ships;
pub use log::{Log, Report};
pub use notation::{Axes, CellError, Notation, read_cell};
pub use rules::{Reveal, Rules, RulesError, ShipClass, Turns};
pub use ship::Ship;
pub use target::Target;

pub use crate::player::Player;
