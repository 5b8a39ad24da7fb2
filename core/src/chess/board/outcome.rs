//! How a game ends.

use crate::chess::{Color, Position};

/// The end of a game: who won, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// The rule or the act that ended the game.
    pub ending: Ending,
}

impl Outcome {
    pub(in crate::chess) const fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }

    /// The result as PGN writes it: `1-0`, `0-1` or `1/2-1/2`.
    pub const fn score(self) -> &'static str {
        match self.winner {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        }
    }
}

/// The rule or the act that ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Ending {
    /// The side to move is in check and has no move.
    Checkmate,
    /// A king was taken, under the simple rules.
    KingTaken,
    /// A side gave up. It is a draw if the other could not have mated.
    Resignation,
    /// A side's time ran out. It is a draw if the other could not have mated.
    Timeout,
    /// The side to move has no move and is not in check.
    Stalemate,
    /// Neither side can mate by any series of legal moves.
    DeadPosition,
    /// A draw was claimed when a position stood for the third time.
    Threefold,
    /// A position stood for the fifth time.
    Fivefold,
    /// A draw was claimed after fifty moves each without a capture or a pawn move.
    FiftyMoves,
    /// Seventy-five moves each passed without a capture or a pawn move.
    SeventyFiveMoves,
    /// The players agreed to a draw.
    Agreement,
    /// A record gives the result and no reason, as PGN does.
    Declared,
}

impl Position {
    /// The end of the game, if this position is one however it was reached.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.forced_moves() {
            Some(moves) if moves.is_empty() => self.final_outcome(),
            moves => self.is_dead_with(moves).then_some(Outcome::draw(Ending::DeadPosition)),
        }
    }

    /// The end of the game, if the side to move has no move.
    pub(crate) fn final_outcome(&self) -> Option<Outcome> {
        let loss = |ending| Outcome { winner: Some(!self.turn), ending };
        if self.has_moves() {
            None
        } else if self.king(self.turn).is_none() {
            Some(loss(Ending::KingTaken))
        } else if self.in_check() {
            Some(loss(Ending::Checkmate))
        } else {
            Some(Outcome::draw(Ending::Stalemate))
        }
    }
}

/// The result that `text` spells, if it spells one. `Some(None)` is `*`.
pub(in crate::chess) fn read_score(text: &str) -> Option<Option<Outcome>> {
    if !text.starts_with(['0', '1', '½', '*']) {
        return None;
    }
    let (white, black) = text.split_once(is_dash).unwrap_or((text, ""));
    let winner = match (white.trim_ascii(), black.trim_ascii()) {
        ("*", "") => return Some(None),
        ("1", "0") => Some(Color::White),
        ("0", "1") => Some(Color::Black),
        ("1/2", "1/2" | "") | ("½", "½" | "") | ("0.5", "0.5") => None,
        _ => return None,
    };
    Some(Some(Outcome { winner, ending: Ending::Declared }))
}

pub(in crate::chess) const fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | ':')
}

/// As [`Outcome::score`].
impl core::fmt::Display for Outcome {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(self.score())
    }
}
