//! Everything that has the screen, each in its folder. This is the one place that lists them.

mod banner;
mod battleship;
mod chess;
mod common;
mod error;
mod library;
mod maintenance;

pub use banner::BANNER;
pub use battleship::{Battleship, BattleshipCommands};
pub use chess::{Analysis, Chess, Import, Puzzles, UciPort};
pub use error::{Error, explain};
pub use library::{Games, GamesCommand};
pub use maintenance::Maintenance;

/// Declares a list of every app of Parlour, after these services of a front end's own.
macro_rules! all_apps {
    ($(#[$meta:meta])* $list:ident $($service:ty)?) => {
        crate::apps! {
            $(#[$meta])*
            pub enum $list {
                Battleship(Battleship): Game,
                Chess(Chess): Game,
                Analysis(Analysis): Document,
                Puzzles(Puzzles): App,
                Games(Games): App,
            }
            banner: &BANNER,
            services: ($($service,)? Import, UciPort, BattleshipCommands, GamesCommand),
        }
    };
}

all_apps! {
    /// Every app of Parlour.
    AllApps
}

all_apps! {
    /// Every app of Parlour, and the commands of a board.
    DeviceApps Maintenance
}
