//! Everything that has the screen, each in its folder. This is the one place that lists them.

mod banner;
mod battleship;
mod chess;
mod common;
mod error;
pub mod lessons;
mod library;
mod look;
mod maintenance;

pub use banner::BANNER;
pub use battleship::{Battleship, BattleshipCommands, History, HistoryCommand};
pub use chess::{
    Analysis, Chess, Import, Puzzles, UciPort, board as chessboard, keep_mistake, unsolved_mistakes,
};
pub use error::{Error, explain};
pub use lessons::{Lessons, LessonsCommand};
pub use library::{Games, GamesCommand};
pub use maintenance::Maintenance;

/// Declares an [`AppList`](crate::console::app::AppList) of every app of Parlour, and of these
/// apps and services of a front end's own.
#[macro_export]
macro_rules! all_apps {
    (
        $(#[$meta:meta])*
        $vis:vis enum $list:ident { $($start:ident($app:ty): $role:ident),* $(,)? }
        services: ($($service:ty),*) $(,)?
    ) => {
        $crate::apps! {
            $(#[$meta])*
            $vis enum $list {
                Battleship($crate::apps::Battleship): Game,
                Chess($crate::apps::Chess): Game,
                Lessons($crate::apps::Lessons): App,
                Puzzles($crate::apps::Puzzles): App,
                $($start($app): $role,)*
                Analysis($crate::apps::Analysis): Document,
                Games($crate::apps::Games): App,
                History($crate::apps::History): App,
            }
            banner: &$crate::apps::BANNER,
            services: (
                $($service,)*
                $crate::apps::Import,
                $crate::apps::UciPort,
                $crate::apps::BattleshipCommands,
                $crate::apps::GamesCommand,
                $crate::apps::HistoryCommand,
                $crate::apps::LessonsCommand
            ),
        }
    };
}

all_apps! {
    /// Every app of Parlour.
    pub enum AllApps {}
    services: (),
}

all_apps! {
    /// Every app of Parlour, and the commands of a board.
    pub enum DeviceApps {}
    services: (Maintenance),
}
