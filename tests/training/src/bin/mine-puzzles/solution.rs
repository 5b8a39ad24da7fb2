//! The line that punishes a blunder, for as long as only one move at each step will do.

use std::fmt;

use parlour_core::chess::{Color, Move, Position, Role};

use crate::analyst::{Analyst, MATE, score};

/// Each move of a solution scores at least this, in centipawns.
pub(crate) const WINNING: i32 = 220;
/// No other move scores above this, and each is [`GAP`] behind.
const NOT_WINNING: i32 = 130;
const GAP: i32 = 250;
/// A solution that does not mate wins at least so many pawns' worth.
const BOOTY: i32 = 2;

/// How hard a solution is sought.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// For finding the solver's two best moves.
    solver: u64,
    /// For finding the best defence.
    defender: u64,
    steps: usize,
}

impl Effort {
    /// Enough to turn down most blunders cheaply.
    pub(crate) const DRAFT: Self = Self { solver: 3_000, defender: 800, steps: 5 };

    /// Enough to rely on, and no further than `draft` goes.
    pub(crate) fn proof(draft: &Solution) -> Self {
        Self { solver: 40_000, defender: 4_000, steps: draft.moves.len() / 2 }
    }
}

#[derive(Clone)]
pub(crate) struct Solution {
    before: Position,
    /// The blunder, then the solver's moves and the replies. The last is the solver's.
    moves: Vec<Move>,
    lowest: i32,
    highest_other: i32,
}

impl Solution {
    /// The longest solution after `blunder` that ends in mate or in a gain of material.
    pub(crate) fn find(
        analyst: &mut Analyst,
        before: &Position,
        blunder: Move,
        effort: Effort,
    ) -> Option<Self> {
        let solver = !before.turn();
        let mut line =
            Self { before: *before, moves: vec![blunder], lowest: MATE, highest_other: -MATE };
        let mut position = after(before, blunder)?;
        let mut found = None;
        for _ in 0..effort.steps {
            if let Some(mate) = position.legal_moves().find(|&mv| mates(&position, mv)) {
                line.moves.push(mate);
                return Some(line);
            }
            let [best, other] = analyst.best_two(&position, effort.solver);
            let (best, other_score) = (best?, other.as_ref().map_or(-MATE, score));
            // A mate that is not played out makes a poor puzzle.
            let is_mate = score(&best) > MATE / 2;
            if is_mate {
                found = None;
            }
            if score(&best) < WINNING {
                return None;
            }
            if other_score > NOT_WINNING.min(score(&best) - GAP) {
                break;
            }
            let mv = best.best()?;
            line.moves.push(mv);
            line.lowest = line.lowest.min(score(&best));
            line.highest_other = line.highest_other.max(other_score);
            let cashes_in = position.captured_by(mv).is_some() || mv.promotion().is_some();
            position = after(&position, mv)?;
            let reply = analyst.best(&position, effort.defender).best()?;
            position = after(&position, reply)?;
            let booty = lead(&position, solver) - lead(before, solver);
            if cashes_in && booty >= BOOTY && other.is_some() && !is_mate {
                found = Some(line.clone());
            }
            line.moves.push(reply);
        }
        found
    }

    /// Whether it is one move that does not mate.
    pub(crate) fn is_gift(&self) -> bool {
        self.moves.len() == 2 && self.lowest < MATE
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: Vec<String> = self.moves.iter().map(Move::to_string).collect();
        let (fen, moves) = (self.before.fen(), moves.join(" "));
        write!(f, "{fen},{moves},{},{}", self.lowest, self.highest_other)
    }
}

pub(crate) fn after(position: &Position, mv: Move) -> Option<Position> {
    let mut next = *position;
    next.play(mv).ok().map(|()| next)
}

fn mates(position: &Position, mv: Move) -> bool {
    after(position, mv).is_some_and(|next| next.in_check() && next.legal_moves().next().is_none())
}

/// By how many pawns' worth of material `color` leads.
pub(crate) fn lead(position: &Position, color: Color) -> i32 {
    let count = |color, role| position.pieces(color, role).len() as i32;
    let worths = Role::ALL.into_iter().zip([1, 3, 3, 5, 9]);
    worths.map(|(role, worth)| worth * (count(color, role) - count(!color, role))).sum()
}
