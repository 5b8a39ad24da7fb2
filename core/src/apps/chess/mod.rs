//! The apps of chess, by the FIDE laws and by the simple rules. Player 1 is White.
//!
//! They share one [`board`], one way to [`load`] a game, and their words.

pub(super) mod analysis;
pub mod board;
pub(super) mod commands;
pub(super) mod demo;
mod import;
mod load;
pub(super) mod motifs;
mod options;
mod paste;
pub(super) mod play;
mod puzzles;
pub(super) mod text;
mod topics;
mod uci;

pub use analysis::Analysis;
pub use import::Import;
pub use play::Chess;
pub use puzzles::{Puzzles, keep_mistake, unsolved_mistakes};
pub use uci::UciPort;

use crate::chess::{Color, Game, Position, Rules};
use crate::console::app::{GameKind, Player};

pub(super) const fn is_chess(kind: GameKind) -> bool {
    matches!(kind, GameKind::Chess | GameKind::SimpleChess)
}

const fn kind_of(rules: Rules) -> GameKind {
    match rules {
        Rules::Fide => GameKind::Chess,
        Rules::Simple => GameKind::SimpleChess,
    }
}

const fn rules_of(kind: GameKind) -> Rules {
    if matches!(kind, GameKind::SimpleChess) { Rules::Simple } else { Rules::Fide }
}

pub(super) const fn color_of(player: Player) -> Color {
    match player {
        Player::One => Color::White,
        Player::Two => Color::Black,
    }
}

const fn player_of(color: Color) -> Player {
    match color {
        Color::White => Player::One,
        Color::Black => Player::Two,
    }
}

/// Whether a game stands at its usual start, with no move made.
fn is_untouched(game: &Game) -> bool {
    game.moves().is_empty() && is_usual_start(game)
}

fn is_usual_start(game: &Game) -> bool {
    *game.start() == Position::new(game.start().rules())
}
