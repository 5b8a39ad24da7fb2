//! What can be said of a game: its opening, tactics and review, puzzles, and how people play.

mod exponential;
pub mod human;
pub mod opening;
pub mod puzzle;
pub mod review;
pub mod tactics;
