//! What an engine's line achieves, in a form that can be said in one sentence.
//!
//! The review, the coach, hints and puzzles all explain a move by this and nothing else.

use super::Theme;
use super::cause::cause;
use super::material::lead;
use super::playout::{Lull, PLIES, Playout};
use super::step::steps;
use super::trade::{Trade, has_promoted};
use crate::chess::engine::Score;
use crate::chess::{Move, Position};

/// A line that takes more plies than this is no longer a tactic that a player could be shown.
const LONG_PLIES: usize = 8;
/// The plies within which a piece must fall for it to be named, and a pawn. Beyond them the
/// defender often has another way, which `claims` among the benchmarks shows.
const PIECE_PLIES: usize = 6;
const PAWN_PLIES: usize = 2;
/// In pawns' worth: the exchange, or a piece for a pawn.
const SERIOUS: i32 = 2;

/// What a line does for the side that moves first in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motif {
    /// It forces mate in this many moves.
    Mate(u8),
    /// It promotes a pawn, and keeps the new piece.
    Promotes,
    /// It wins material, but which is unsure, or more than a sentence can list.
    Material,
    /// It wins material.
    Wins {
        trade: Trade,
        /// How, if that has a name.
        theme: Option<Theme>,
        /// How much of the line it takes.
        plies: u8,
    },
}

impl Motif {
    /// What `line` does in `position`, if it mates or wins material. `score` is the mover's.
    pub(crate) fn of(position: &Position, line: &[Move], score: Score) -> Option<Self> {
        Self::since(position, position, line, score)
    }

    /// As [`of`](Self::of), for the answer to `provocation`. What that took is counted too.
    pub(crate) fn after(
        before: &Position,
        provocation: Move,
        line: &[Move],
        score: Score,
    ) -> Option<Self> {
        let mut position = *before;
        position.play(provocation).ok()?;
        Self::since(before, &position, line, score)
    }

    /// What the rest of a puzzle's solution does.
    pub(crate) fn of_solution(position: &Position, line: &[Move]) -> Option<Self> {
        match steps(position, line).position(|step| step.mates()) {
            Some(number) => Some(Self::Mate(number as u8 + 1)),
            None => {
                let playout = Playout::new(position, position, line);
                let wins = line.len() < PLIES && playout.floor(playout.moves.len())? > 0;
                wins.then(|| Self::wins(position, &playout, playout.moves.len()))
            }
        }
    }

    /// The start of the answer to `provocation` that mates, or wins more than a pawn.
    pub(crate) fn solution<'a>(
        before: &Position,
        provocation: Move,
        line: &'a [Move],
    ) -> Option<&'a [Move]> {
        let mut position = *before;
        position.play(provocation).ok()?;
        let mate = steps(&position, line).take(LONG_PLIES / 2).position(|step| step.mates());
        let last = mate.or_else(|| {
            let lull = Playout::new(before, &position, line).lasting(SERIOUS)?;
            (1..=LONG_PLIES).contains(&lull.plies).then(|| (lull.plies - 1) / 2)
        })?;
        line.get(..=2 * last)
    }

    /// Whether it is more than the win of a pawn.
    pub(crate) fn is_serious(self) -> bool {
        self.exceeds(SERIOUS - 1)
    }

    /// Whether it may be worth more than so many pawns.
    pub(crate) fn exceeds(self, pawns: i32) -> bool {
        !matches!(self, Self::Wins { trade, .. } if trade.net() <= pawns)
    }

    /// What the side to move in `position` soon gains by `line`, counted in pawns from `base`.
    pub(crate) fn balance(base: &Position, position: &Position, line: &[Move]) -> i32 {
        let playout = Playout::new(base, position, &line[..line.len().min(PIECE_PLIES)]);
        playout.gain(playout.moves.len())
    }

    /// Material is counted from `base`.
    #[inline(never)] // Keeps the playout out of the callers' stack frames.
    fn since(base: &Position, position: &Position, line: &[Move], score: Score) -> Option<Self> {
        let centipawns = match score {
            Score::Mate(moves @ 1..) => return Some(Self::Mate(moves.try_into().ok()?)),
            Score::Mate(_) => return None,
            Score::Centipawns(lead) => lead,
        };
        let playout = Playout::new(base, position, line);
        let within = |least, plies| {
            let lull = playout.lasting(least).filter(|it| it.plies <= plies)?;
            Some((lull, playout.floor(lull.ply).filter(|&floor| floor > 0)?))
        };
        // A gain that comes slowly is believed only if the score bears it out.
        let scored = centipawns.div_euclid(100) - lead(base, position.turn());
        let is_slow_gain =
            playout.floor(PIECE_PLIES + 1).is_some_and(|it| it.min(scored) >= SERIOUS);
        let pawn_plies = if scored >= 1 { 2 * PAWN_PLIES } else { PAWN_PLIES };
        // If the prize falls within two moves, it may take longer to see what it costs.
        let at_length = || {
            let lull = playout.settled().filter(|it| it.gain >= SERIOUS && it.plies <= LONG_PLIES);
            let is_early = |it: &Lull| it.plies > 3 && it.gain <= playout.gain(3);
            lull.filter(is_early).map_or(Self::Material, |it| Self::wins(base, &playout, it.plies))
        };
        match (within(SERIOUS, PIECE_PLIES), within(1, pawn_plies)) {
            (Some((lull, floor)), _) if floor < lull.gain - 1 => Some(at_length()),
            (Some((lull, _)), _) => Some(Self::wins(base, &playout, lull.plies)),
            _ if is_slow_gain => Some(at_length()),
            (None, pawn) => pawn.map(|(lull, _)| Self::wins(base, &playout, lull.plies)),
        }
    }

    /// What the first `plies` of a playout win.
    fn wins(base: &Position, playout: &Playout, plies: usize) -> Self {
        let (start, end) = (playout.position(0), playout.position(plies));
        let trade = Trade::between(base, &end, start.turn());
        if has_promoted(base, &end, start.turn()) {
            Self::Promotes
        } else if has_promoted(base, &end, !start.turn()) || !trade.is_simple() {
            Self::Material
        } else {
            let theme = cause(&start, &playout.moves[..plies], trade);
            Self::Wins { trade, theme, plies: plies as u8 }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::string::{String, ToString};
    use std::vec::Vec;

    use super::*;
    use crate::chess::Rules;
    use crate::chess::tactics::Pieces;

    /// What is won, what is given for it, and the tactic. The first move is the `provocation`.
    fn outcome(fen: &str, moves: &str) -> String {
        let position = Position::from_fen(fen, Rules::Fide).unwrap();
        let moves: Vec<Move> = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
        let letters = |pieces: Pieces| -> String {
            pieces
                .iter()
                .map(|(role, count)| role.letter().to_string().repeat(count.into()))
                .collect()
        };
        match Motif::after(&position, moves[0], &moves[1..], Score::Centipawns(900)) {
            Some(Motif::Wins { trade, theme, .. }) => {
                let theme = theme.map_or("", Theme::key);
                std::format!("{}-{} {theme}", letters(trade.won), letters(trade.given))
            }
            other => std::format!("{other:?}"),
        }
    }

    #[test]
    fn a_line_is_followed_until_it_is_quiet_and_both_sides_are_counted() {
        let rooks = "3rk3/8/8/8/8/8/8/3RK3 b";
        assert_eq!(outcome(rooks, "e8e7 d1d8"), "None");
        assert_eq!(outcome(rooks, "d8d1 e1d1"), "None");
        assert_eq!(outcome("3rk3/8/8/8/8/8/3N4/4K3 b", "d8d2 e1d2"), "R-N ");
        assert_eq!(outcome("r3k3/1b6/8/1N6/8/8/8/4K3 b", "b7c6 b5c7 e8d7 c7a8"), "R-N fork");
        assert_eq!(outcome("4k3/P7/8/8/8/8/8/4K3 b", "e8e7 a7a8q"), "Some(Promotes)");
        assert_eq!(outcome("7r/P3k3/8/8/8/8/8/R3K3 b", "e7e6 a7a8q h8a8 a1a8"), "R-P ");
    }

    #[test]
    fn a_tactic_is_named_only_if_it_is_what_wins_the_piece() {
        for (fen, moves, expected) in [
            ("3qk3/8/8/8/8/8/8/3RK3 b", "d8d4 d1d4", "Q- hangingPiece"),
            ("8/8/8/r3k3/8/8/8/4K2R b", "e5d5 h1h5 d5d4 h5a5", "R- skewer"),
            ("4k3/8/8/3q4/8/8/8/R2RK3 b", "e8d8 e1e2 d5d1 a1d1", "Q-R "),
            ("4k3/8/8/4n3/8/8/3P4/4R1K1 b", "e8e7 d2d4 e7d6 d4e5", "N- pin"),
            ("4k3/8/8/3q4/8/3B4/8/3RK3 b", "e8f7 d3g6 f7g6 d1d5", "Q-B discoveredAttack"),
            // The knight forks king and rook, but it is the bishop that falls, and to the pawn.
            ("r3k3/8/8/3N3b/6P1/8/8/4K3 b", "a8a6 d5c7 e8d7 g4h5 a6a1", "B- "),
        ] {
            assert_eq!(outcome(fen, moves), expected, "{moves}");
        }
    }
}
