//! What an engine's line achieves, in a form that can be said in one sentence.
//!
//! The review, the coach, hints and puzzles all explain a move by this and nothing else.

use super::Theme;
use super::cause::{Means, cause};
use super::material::lead;
use super::playout::{Lull, PLIES, Playout};
use super::step::steps;
use super::trade::{Trade, has_promoted};
use crate::chess::engine::Score;
use crate::chess::{Move, Position};

/// A line that takes more plies than this is no longer a tactic that a player could be shown.
const LONG_PLIES: usize = 8;
/// So much of a line gives an idea of it.
const SHORT_PLIES: usize = 3;
/// The plies within which a piece must fall for it to be named, and a pawn. Beyond them the
/// defender often has another way, which `claims` among the benchmarks shows.
const PIECE_PLIES: usize = 6;
const PAWN_PLIES: usize = 2;
/// In pawns' worth: the exchange, or a piece for a pawn.
const SERIOUS: i32 = 2;
/// By so many pawns the score may fall short of what is claimed.
const COMPENSATION: i32 = 2;
/// A side with such a score, in centipawns, has other cares than to collect what it could.
const LOSING: i32 = -150;

/// What a line does for the side that moves first in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motif {
    /// It forces mate in this many moves.
    Mate(u8),
    /// It promotes a pawn, and keeps the new piece.
    Promotes,
    /// It wins material, but which is unsure, or more than a sentence can list.
    Material {
        /// What the line gains, in pawns.
        worth: i8,
        means: Option<Means>,
    },
    /// It wins material.
    Wins {
        trade: Trade,
        /// How, if that has a name.
        means: Option<Means>,
        /// How much of the line it takes.
        plies: u8,
    },
}

/// What one search has seen a line gain, in pawns, for a longer one to be held against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Witness(i8);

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

    /// The start of the `line` that a motif was found in, which is enough to show it.
    pub(crate) fn proof(motif: Option<Self>, line: &[Move]) -> &[Move] {
        let plies = match motif {
            None => SHORT_PLIES,
            Some(Self::Wins { plies, .. }) => plies.into(),
            Some(Self::Mate(moves)) => 2 * usize::from(moves) - 1,
            Some(Self::Promotes | Self::Material { .. }) => LONG_PLIES,
        };
        &line[..line.len().min(plies.max(1))]
    }

    /// The kind of puzzle that practises it.
    pub(crate) const fn theme(self) -> Option<Theme> {
        match self {
            Self::Mate(_) => Some(Theme::Mate),
            Self::Promotes => Some(Theme::Promotion),
            Self::Wins { means: Some(Means::Tactic(theme)), .. }
            | Self::Material { means: Some(Means::Tactic(theme)), .. } => Some(theme),
            Self::Wins { .. } | Self::Material { .. } => None,
        }
    }

    /// Whether it is more than the win of a pawn.
    pub(crate) fn is_serious(self) -> bool {
        self.exceeds(SERIOUS - 1)
    }

    /// Whether it may be worth more than so many pawns.
    pub(crate) fn exceeds(self, pawns: i32) -> bool {
        match self {
            Self::Wins { trade, .. } => trade.net() > pawns,
            Self::Material { worth, .. } => i32::from(worth) > pawns,
            Self::Mate(_) | Self::Promotes => true,
        }
    }

    /// The gain that a search vouches for, if this is what its line does.
    pub(crate) fn witness(motif: Option<Self>) -> Witness {
        Witness(match motif {
            None => 0,
            Some(Self::Material { .. }) => 1,
            Some(Self::Wins { trade, .. }) => trade.net() as i8,
            Some(Self::Mate(_) | Self::Promotes) => i8::MAX,
        })
    }

    /// As much of it as a shorter search of the same position has seen too. A mate is proved.
    pub(crate) fn confirmed_by(self, Witness(gain): Witness) -> Option<Self> {
        match self {
            Self::Mate(_) => Some(self),
            _ => self.as_far_as(|pawns| i32::from(gain) >= pawns),
        }
    }

    /// It names pieces only if their worth, less a pawn, `is_sure`. If no gain is, it is nothing.
    fn as_far_as(self, is_sure: impl Fn(i32) -> bool) -> Option<Self> {
        is_sure(1).then(|| match self {
            Self::Wins { trade, means, .. } if trade.net() > 2 && !is_sure(trade.net() - 1) => {
                let means = means.filter(|&it| it != Means::Tactic(Theme::HangingPiece));
                Self::Material { worth: trade.net() as i8, means }
            }
            _ => self,
        })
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
        line.first()?;
        let playout = Playout::new(base, position, line);
        let scored = centipawns.div_euclid(100) - lead(base, position.turn());
        let [first, second, third] = [1, 2, 3].map(|it| playout.gain(it.min(playout.moves.len())));
        let motif = Self::gained(base, &playout, scored)?;
        // Against a quiet move the defender can often choose what to give up.
        let is_forcing = match motif {
            Self::Wins { plies, .. } => {
                first.max(second) > 0 || plies <= 4 && playout.position(1).in_check()
            }
            Self::Material { .. } if first.min(second).max(third) < 1 => return None,
            _ => true,
        };
        // Where a game is one-sided the score runs ahead of the material, and says little of a piece.
        let hangs = motif.theme() == Some(Theme::HangingPiece);
        motif.as_far_as(|pawns| {
            (is_forcing || pawns == 1)
                && (hangs || scored + COMPENSATION >= pawns)
                && (centipawns > LOSING || first.min(second) >= pawns)
        })
    }

    /// What a playout wins, if it is taken at its word. The score has the gain at `scored` pawns.
    fn gained(base: &Position, playout: &Playout, scored: i32) -> Option<Self> {
        let within = |least, plies| {
            let lull = playout.lasting(least).filter(|it| it.plies <= plies)?;
            Some((lull, playout.floor(lull.ply).filter(|&floor| floor > 0)?))
        };
        let material = |worth: i32| Self::Material { worth: worth as i8, means: None };
        // A gain that comes slowly is believed only if the score bears it out.
        let slow_gain = playout.floor(PIECE_PLIES + 1).filter(|&it| it.min(scored) >= SERIOUS);
        let pawn_plies = if scored >= 1 { 2 * PAWN_PLIES } else { PAWN_PLIES };
        // If the prize falls within two moves, it may take longer to see what it costs.
        let at_length = |worth| {
            let lull = playout.settled().filter(|it| it.gain >= SERIOUS && it.plies <= LONG_PLIES);
            let is_early = |it: &Lull| it.plies > 3 && it.gain <= playout.gain(3);
            lull.filter(is_early).map_or(material(worth), |it| Self::wins(base, playout, it.plies))
        };
        Some(match (within(SERIOUS, PIECE_PLIES), slow_gain, within(1, pawn_plies)) {
            (Some((lull, floor)), ..) if floor < lull.gain - 1 => at_length(lull.gain),
            (Some((lull, _)), ..) | (None, None, Some((lull, _))) => {
                Self::wins(base, playout, lull.plies)
            }
            // A second pawn that may follow is not worth leaving the first unnamed.
            (None, Some(gain), pawn) => match (at_length(gain), pawn) {
                (Self::Material { worth: ..=2, .. }, Some((lull, _))) => {
                    Self::wins(base, playout, lull.plies)
                }
                (motif, _) => motif,
            },
            // The end of a line is a guess, and does not undo what is taken at once and kept a while.
            (None, None, None) => {
                let is_kept = |it: &Lull| it.plies <= PAWN_PLIES && playout.is_calm_by(PIECE_PLIES);
                match playout.lasting(1).filter(|it| scored >= 0 && is_kept(it))? {
                    Lull { gain: 1, plies, .. } => Self::wins(base, playout, plies),
                    lull => material(lull.gain),
                }
            }
        })
    }

    /// What the first `plies` of a playout win.
    fn wins(base: &Position, playout: &Playout, plies: usize) -> Self {
        let (start, end) = (playout.position(0), playout.position(plies));
        let trade = Trade::between(base, &end, start.turn());
        if has_promoted(base, &end, start.turn()) {
            Self::Promotes
        } else if has_promoted(base, &end, !start.turn()) || !trade.is_simple() {
            Self::Material { worth: playout.gain(plies) as i8, means: None }
        } else {
            let means = cause(&start, &playout.moves[..plies], trade);
            Self::Wins { trade, means, plies: plies as u8 }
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
        let name = |means| match means {
            Some(Means::Tactic(theme)) => Theme::key(theme),
            Some(Means::Trap) => "trap",
            None => "",
        };
        match Motif::after(&position, moves[0], &moves[1..], Score::Centipawns(900)) {
            Some(Motif::Wins { trade, means, .. }) => {
                std::format!("{}-{} {}", letters(trade.won), letters(trade.given), name(means))
            }
            Some(Motif::Material { means, .. }) => std::format!("material {}", name(means)),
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
    fn no_more_is_said_than_the_score_and_a_shorter_search_bear_out() {
        let position = Position::from_fen("4k3/8/8/2p5/3q4/8/8/3RK3 w", Rules::Fide).unwrap();
        let at = |score| Motif::of(&position, &["d1d4".parse().unwrap()], Score::Centipawns(score));
        let (queen, material) = (at(500).unwrap(), Motif::Material { worth: 4, means: None });
        assert!(matches!(queen, Motif::Wins { .. }));
        assert_eq!([at(-500), at(-700)], [Some(material), None]);
        for seen in [Some(queen), Some(material), None] {
            assert_eq!(queen.confirmed_by(Motif::witness(seen)), seen);
        }
        assert_eq!(Motif::of(&position, &[], Score::Centipawns(500)), None);
    }

    #[test]
    fn a_tactic_is_named_only_if_it_is_what_wins_the_piece() {
        for (fen, moves, expected) in [
            ("3qk3/8/8/8/8/8/8/3RK3 b", "d8d4 d1d4", "Q- hangingPiece"),
            ("8/8/8/r3k3/8/8/8/4K2R b", "e5d5 h1h5 d5d4 h5a5", "R- skewer"),
            ("4k3/8/8/3q4/8/8/8/R2RK3 b", "e8d8 e1e2 d5d1 a1d1", "material "),
            ("4k3/8/8/4n3/8/8/3P4/4R1K1 b", "e8e7 d2d4 e7d6 d4e5", "material pin"),
            ("4k3/8/8/3q4/8/3B4/8/3RK3 b", "e8f7 d3g6 f7g6 d1d5", "Q-B discoveredAttack"),
            ("4k3/8/8/8/8/1n6/8/1K4B1 b", "b3a1 b1b2 e8e7 b2a1", "material trap"),
            // The knight forks king and rook, but it is the bishop that falls, and to the pawn.
            ("r3k3/8/8/3N3b/6P1/8/8/4K3 b", "a8a6 d5c7 e8d7 g4h5 a6a1", "B- "),
        ] {
            assert_eq!(outcome(fen, moves), expected, "{moves}");
        }
    }
}
