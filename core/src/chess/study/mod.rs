//! What can be said of a game: its opening, tactics and review, puzzles, and how people play.

pub(crate) mod elo;
mod exponential;
pub mod human;
pub(crate) mod lapse;
pub mod lesson;
pub mod opening;
pub mod puzzle;
pub mod review;
pub mod tactics;
