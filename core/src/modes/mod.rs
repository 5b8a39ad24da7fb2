//! The games as the console plays them, each in its folder. This is the one place that lists them.

mod analysis;
mod banner;
mod battleship;
mod chess;
mod common;
mod library;
mod maintenance;
mod problem;
mod puzzle;
mod setup;

pub use analysis::Analysis;
pub use banner::BANNER;
pub use battleship::{Battleship, BattleshipCommands};
pub use chess::{Chess, Import, UciPort};
pub use library::{Games, GamesCommand};
pub use maintenance::{Maintenance, OnDevice};
pub use problem::{Problem, ResumeError, explain};
pub use puzzle::{PuzzleFile, PuzzleSource, Puzzles, Topic};
pub use setup::Setup;

crate::modes! {
    /// Every mode of Parlour.
    pub enum AllModes {
        Battleship,
        Chess,
        Analysis,
        Puzzles,
        Games,
    }
    banner: &BANNER,
    services: (Import, UciPort, BattleshipCommands, GamesCommand),
}
