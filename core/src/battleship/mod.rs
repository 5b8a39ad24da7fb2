//! Battleship on 10×10 and 8×8 boards.
//!
//! Each player lays out a [`Fleet`], and the two meet in a [`Duel`]. All that a shooter has
//! learnt is on a [`Chart`], which holds no live ship. The computer players, [`aim`] and [`heat`],
//! are given nothing else, so they cannot cheat.
//!
//! # Examples
//!
//! ```
//! use parlour_core::battleship::{Duel, Player, Rules, Skill, aim, arrange};
//! use rand_core::SeedableRng;
//!
//! let mut rng = rand_xoshiro::Xoshiro128PlusPlus::seed_from_u64(7);
//! let mut duel = Duel::new(Rules::Classic, Player::One);
//! for player in [Player::One, Player::Two] {
//!     duel.set_fleet(player, arrange(Rules::Classic, Skill::Hard, &mut rng))?;
//! }
//! while duel.winner().is_none() {
//!     let chart = duel.chart(duel.turn());
//!     duel.shoot(aim(&chart, Skill::Hard, &mut rng).ok_or("no cell is left")?)?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ai;
mod cell;
mod chart;
mod duel;
mod eight;
mod fleet;
mod notation;
mod rules;
mod ship;

#[cfg(feature = "tuning")]
pub use ai::tuning;
pub use ai::{Heat, Skill, aim, arrange, heat};
pub use cell::{Cell, Cells, CellsIter};
pub use chart::{Chart, Shot, ShotError, Target};
pub use duel::{Duel, SetFleetError};
pub use eight::{Battleship8x8, Hunt};
pub use fleet::{Fleet, NoRoom, PlacementError};
pub use notation::{CellError, read_cell, read_ship, split_ships};
pub use rules::Rules;
pub use ship::Ship;

pub use crate::player::Player;
