//! The line that punishes a blunder, for as long as only one move at each step will do.

use parlour_core::chess::engine::Searcher;
use parlour_core::chess::puzzle::Puzzle;
use parlour_core::chess::{Color, Move, Position, Role};

use crate::analyst::{Analyst, MATE, after};

/// Each move of a solution scores at least this, in centipawns.
pub(crate) const WINNING: i32 = 220;
/// Where a second move scores more, a deeper search often finds that it wins.
const NOT_WINNING: i32 = 80;
/// A solution that does not mate wins so many pawns' worth, or else leaves this score.
const BOOTY: i32 = 2;
const WON: i32 = 300;

/// How hard a solution is sought.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// For finding the solver's two best moves. The best defence gets a quarter.
    pub(crate) nodes: u64,
    /// The most moves that the solver makes.
    pub(crate) steps: usize,
}

/// The longest puzzle after `blunder` of two moves or more that ends in mate or in a clear win.
pub(crate) fn find(
    analyst: &mut Analyst<impl Searcher>,
    before: &Position,
    blunder: Move,
    effort: Effort,
) -> Option<Puzzle> {
    let (solver, mut position) = (!before.turn(), after(before, blunder));
    let (mut moves, mut length) = (vec![blunder], 0);
    for _ in 0..effort.steps {
        if let Some(mate) = position.legal_moves().find(|&mv| after(&position, mv).is_checkmate()) {
            moves.push(mate);
            length = moves.len();
            break;
        }
        let (opinion, rival) = analyst.best_two(&position, effort.nodes)?;
        // A mate that is not played out makes a poor puzzle.
        let is_mate = opinion.score > MATE / 2;
        if is_mate {
            length = 0;
        }
        if opinion.score < WINNING {
            return None;
        }
        if rival.is_some_and(|rival| rival > NOT_WINNING) {
            break;
        }
        let mv = opinion.best;
        let cashes_in = position.captured_by(mv).is_some() || mv.promotion().is_some();
        position = after(&position, mv);
        let reply = analyst.best(&position, effort.nodes / 4)?.best;
        position = after(&position, reply);
        let has_won = cashes_in && lead(&position, solver) - lead(before, solver) >= BOOTY;
        moves.push(mv);
        if (has_won || opinion.score >= WON) && rival.is_some() && !is_mate {
            length = moves.len();
        }
        moves.push(reply);
    }
    Puzzle::new(*before, moves.get(..length).filter(|moves| moves.len() >= 4)?).ok()
}

/// By how many pawns' worth of material `color` leads.
pub(crate) fn lead(position: &Position, color: Color) -> i32 {
    let count = |color, role| position.pieces(color, role).len() as i32;
    let worths = Role::ALL.into_iter().zip([1, 3, 3, 5, 9]);
    worths.map(|(role, worth)| worth * (count(color, role) - count(!color, role))).sum()
}
