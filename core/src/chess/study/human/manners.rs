//! Ending a game without playing it out: resigning, and offering a draw.

use crate::chess::engine::Score;
use crate::chess::tactics::{best_capture, exchange, lead};
use crate::chess::{Position, Role, Rules};

/// A game is hopeless with a rook's worth less, if the search sees no way back either.
const HOPELESS_PAWNS: i32 = 5;
const HOPELESS_CENTIPAWNS: i32 = 500;
const LEVEL_CENTIPAWNS: i32 = 40;
/// An ending of so many men is dead after so many plies with no capture and no pawn's move.
const ENDING_MEN: u32 = 14;
const IDLE_PLIES: u32 = 20;

/// What a [`Human`](super::Human) does about a game that is as good as over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// In place of its move.
    Resign,
    /// With its move.
    OfferDraw,
}

/// For the side to move, whose `score` it is.
pub(super) fn is_hopeless(position: &Position, score: Score) -> bool {
    let is_lost = match score {
        Score::Centipawns(lead) => lead <= -HOPELESS_CENTIPAWNS,
        Score::Mate(moves) => moves < 0,
    };
    is_lost && balance(position) <= -HOPELESS_PAWNS
}

/// Whether neither side can hope to win: there is one piece each and no pawn, or nothing happens.
pub(super) fn is_dead(position: &Position, score: Score) -> bool {
    let men = position.occupied().len();
    let is_bare = men <= 4 && position.by_role(Role::Pawn).is_empty();
    let is_idle = men <= ENDING_MEN && position.halfmove_clock() >= IDLE_PLIES;
    position.rules() == Rules::Fide
        && matches!(score, Score::Centipawns(lead) if lead.abs() <= LEVEL_CENTIPAWNS)
        && (is_bare && balance(position) == 0 || is_idle && balance(position).abs() <= 1)
}

/// The mover's lead in pawns' worth, after any capture that is due.
fn balance(position: &Position) -> i32 {
    lead(position, position.turn()) + best_capture(position).map_or(0, |it| exchange(position, it))
}
