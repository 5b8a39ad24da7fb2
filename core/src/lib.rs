//! Battleship and chess for `no_std` targets: the rules, computer players, and a text console.
//!
//! Nothing here allocates, does I/O, reads a clock or uses `unsafe`. Every random choice comes
//! from the caller's [`rand_core`] generator, and every refusal is a small enum that says why.
//!
//! | Module | Holds |
//! |---|---|
//! | [`battleship`] | Fleets, duels and computer shooters, on 10×10 and 8×8 boards |
//! | [`chess`] | Positions and games under two sets of rules, FEN, SAN, PGN, and an engine |
//! | [`console`] | The whole program as a state machine: bytes in, bytes out |
//! | [`mod@apps`] | What the console shows: the games, analysis, puzzles and the list of games |
//!
//! The `defmt` feature derives `defmt::Format` for the vocabulary and error types.
//!
//! # Battleship
//!
//! ```
//! use parlour_core::battleship::{Duel, Fleet, Player, Rules, Shot, read_cell};
//!
//! let ships = "0,0-3,0 5,0-7,0 0,2-2,2 4,2-5,2 7,2-8,2 0,4-1,4 3,4 5,4 7,4 9,4";
//! let mut duel = Duel::new(Rules::Classic, Player::One);
//! for player in [Player::One, Player::Two] {
//!     duel.set_fleet(player, Fleet::read(Rules::Classic, ships)?)?;
//! }
//! assert_eq!(duel.shoot(read_cell(Rules::Classic, "3,4")?)?, Shot::Sunk);
//! assert_eq!(duel.shoot(read_cell(Rules::Classic, "К10")?)?, Shot::Miss);
//! assert_eq!(duel.turn(), Player::Two);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Battleship 8×8, on two `u64` words
//!
//! ```
//! use parlour_core::battleship::Battleship8x8;
//!
//! let mut battle = Battleship8x8::new(0xf007_0030_0240_0000);
//! assert!(battle.shoot("A1")?);
//! assert!(!battle.shoot("B2")?);
//! assert!(battle.state().to_string().starts_with("☒☐☐☐....\n.×...☐☐☐\n"));
//! # Ok::<(), parlour_core::battleship::CellError>(())
//! ```
//!
//! # Chess
//!
//! ```
//! use parlour_core::chess::{Ending, Game, IllegalMove, Position, Rules};
//!
//! let mut game = Game::new(Position::new(Rules::Fide));
//! assert_eq!(game.play("a1a3".parse()?), Err(IllegalMove::Blocked));
//! for typed in ["f3", "e7 e5", "g2g4", "Qh4#"] {
//!     game.play(game.position().read_move(typed)?)?;
//! }
//! assert_eq!(game.outcome().map(|outcome| outcome.ending), Some(Ending::Checkmate));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The engine
//!
//! ```
//! use parlour_core::chess::{Game, Square, engine};
//!
//! let mut game = Game::default();
//! game.play(game.position().read_move("e4")?)?;
//! game.play(engine::best_move(&game, 10_000).ok_or("no move")?)?;
//! println!("{} {:?}", game.position(), game.position().piece_at(Square::E4));
//!
//! let game = Game::new("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse()?);
//! assert_eq!(engine::best_move(&game, 10_000), Some("a1a8".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Simple chess, where there is no check
//!
//! ```
//! use parlour_core::chess::{Ending, Game, Position, Rules};
//!
//! let mut game = Game::new(Position::new(Rules::Simple));
//! for typed in ["e2e3", "f7f6", "d1h5", "a7a6", "h5e8"] {
//!     game.play(typed.parse()?)?;
//! }
//! assert_eq!(game.outcome().map(|outcome| outcome.ending), Some(Ending::KingTaken));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(test)]
extern crate std;

pub mod battleship;
pub mod chess;
pub mod console;

#[allow(missing_docs, reason = "each app's module says what it is")]
pub mod apps;
pub mod job;
pub mod start;

mod checksum;
mod player;
mod random;
mod registry;
mod typing;

pub use rand_core;

/// A board has no network, and leaves out the code that only a remote seat needs.
const HAS_NETWORK: bool = cfg!(any(feature = "desktop", not(target_os = "none")));
