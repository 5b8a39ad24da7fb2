//! What an engine's line achieves, in a form that can be said in one sentence.

use super::material::{lead, worth};
use super::step::steps;
use super::{Theme, Themes};
use crate::chess::engine::Score;
use crate::chess::{Move, Position, Role};

/// A gain that takes more moves than this is no longer a tactic that a player could be shown.
const HORIZON: usize = 4;

/// What a line does for the side that moves first in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motif {
    /// It forces mate in this many moves.
    Mate(u8),
    /// It wins material.
    Wins {
        /// How, if that has a name.
        theme: Option<Theme>,
        /// The greatest piece that it takes or promotes to.
        role: Role,
    },
}

impl Motif {
    /// What `line` does in `position`, if it mates or wins material. `score` is the mover's.
    pub(crate) fn of(position: &Position, line: &[Move], score: Score) -> Option<Self> {
        Self::mate(score).or_else(|| {
            let line = Self::gain(position, line, lead(position, position.turn()), 1)?;
            Self::wins(position, line, Themes::of(position, line))
        })
    }

    /// As [`of`](Self::of), for the answer to `provocation`. Taking back is no gain.
    pub(crate) fn after(
        before: &Position,
        provocation: Move,
        line: &[Move],
        score: Score,
    ) -> Option<Self> {
        Self::mate(score).or_else(|| {
            let mut position = *before;
            position.play(provocation).ok()?;
            let line = Self::gain(&position, line, lead(before, position.turn()), 1)?;
            Self::wins(&position, line, Themes::after(before, provocation, line))
        })
    }

    /// What the rest of a puzzle's solution does. Unlike an engine's line, it ends where it has won.
    pub(crate) fn of_solution(position: &Position, line: &[Move]) -> Option<Self> {
        match steps(position, line).enumerate().last()? {
            (number, last) if last.mates() => Some(Self::Mate(number as u8 + 1)),
            _ => Self::wins(position, line, Themes::of(position, line)),
        }
    }

    /// The start of the answer to `provocation` that mates, or wins `least` pawns' worth.
    pub(crate) fn solution<'a>(
        before: &Position,
        provocation: Move,
        line: &'a [Move],
        least: i32,
    ) -> Option<&'a [Move]> {
        let mut position = *before;
        position.play(provocation).ok()?;
        match steps(&position, line).take(HORIZON).position(|step| step.mates()) {
            Some(number) => line.get(..=2 * number),
            None => Self::gain(&position, line, lead(before, position.turn()), least),
        }
    }

    /// The shortest start of `line` after which its mover's lead has grown from `base` by `least`
    /// pawns' worth for good. A later and greater gain is preferred to that of a pawn.
    fn gain<'a>(
        position: &Position,
        line: &'a [Move],
        base: i32,
        least: i32,
    ) -> Option<&'a [Move]> {
        let mover = position.turn();
        let lasting = |least: i32| {
            let mut since = None;
            for (number, step) in steps(position, line).enumerate().take(HORIZON) {
                // Where the line ends on a capture, the piece that took may yet be taken.
                if step.reply.is_none() && super::material::is_en_prise(&step.after, step.mv.to()) {
                    break;
                }
                let gained = lead(&step.settled(), mover) - base >= least;
                since = gained.then(|| since.unwrap_or(number));
            }
            line.get(..=2 * since?)
        };
        lasting(least.max(2)).or_else(|| lasting(least))
    }

    fn mate(score: Score) -> Option<Self> {
        match score {
            Score::Mate(moves @ 1..) => Some(Self::Mate(moves.try_into().unwrap_or(u8::MAX))),
            _ => None,
        }
    }

    fn wins(position: &Position, line: &[Move], themes: Themes) -> Option<Self> {
        let prizes = steps(position, line).flat_map(|step| [step.victim(), step.mv.promotion()]);
        let role = prizes.flatten().max_by_key(|&role| worth(role))?;
        let theme = themes.without(Theme::Endgame).without(Theme::Sacrifice).iter().next();
        Some(Self::Wins { theme, role })
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::chess::Rules;

    const EVEN: Score = Score::Centipawns(0);

    fn read(fen: &str, line: &str) -> (Position, Vec<Move>) {
        let line = line.split(' ').map(|mv| mv.parse().unwrap()).collect();
        (Position::from_fen(fen, Rules::Fide).unwrap(), line)
    }

    #[test]
    fn a_line_is_named_by_what_it_wins_and_not_by_its_tail() {
        let (position, line) = read("r3k3/8/8/3N4/8/8/4P3/4K3 w - -", "d5c7 e8d7 c7a8 d7c6 e2e4");
        let fork = Motif::Wins { theme: Some(Theme::Fork), role: Role::Rook };
        assert_eq!(Motif::of(&position, &line, EVEN), Some(fork));
        assert_eq!(Motif::of(&position, &line[..2], EVEN), None);
        assert_eq!(Motif::of(&position, &line, Score::Mate(9)), Some(Motif::Mate(9)));
    }

    #[test]
    fn an_exchange_wins_nothing_for_either_side() {
        let (position, line) = read("3rk3/8/8/8/8/8/8/3RK3 w - -", "d1d8 e8d8 e1e2");
        assert_eq!(Motif::of(&position, &line, EVEN), None);
        assert_eq!(Motif::of(&position, &line[..1], EVEN), None);
        assert_eq!(Motif::after(&position, line[0], &line[1..], EVEN), None);
    }

    #[test]
    fn a_piece_put_where_it_can_be_taken_is_hanging() {
        let (position, line) = read("3rk3/8/8/8/8/8/8/Q3K3 w - -", "a1d4 d8d4 e1e2");
        let hanging = Motif::Wins { theme: Some(Theme::HangingPiece), role: Role::Queen };
        assert_eq!(Motif::after(&position, line[0], &line[1..], EVEN), Some(hanging));
    }
}
