//! What makes a puzzle hard for people, as small whole numbers.

use parlour_core::chess::engine::{Engine, Entry, Search, Signal};
use parlour_core::chess::puzzle::Puzzle;
use parlour_core::chess::tactics::Theme;
use parlour_core::chess::{Color, Game, Move, Position, Role};

use crate::analyst::after;
use crate::solution::lead;

/// A move that the engine sees only this deep is hard for people too.
const DEPTH: u8 = 4;
const PER_MOVE: usize = 13;

pub(crate) fn of(puzzle: &Puzzle) -> Vec<i32> {
    let (mut position, mut steps) = (puzzle.position(), Vec::new());
    let (solver, mut leads) = (position.turn(), vec![lead(&position, position.turn())]);
    for pair in puzzle.moves().windows(2) {
        if position.turn() == solver {
            steps.push(of_move(&position, pair[0], pair[1]));
        }
        position = after(&position, pair[1]);
        leads.push(lead(&position, solver));
    }
    let sum = |index: usize| steps.iter().map(|step| step[index]).sum::<i32>();
    let men = puzzle.start().fen().to_string();
    let men = men.chars().take_while(|&it| it != ' ').filter(char::is_ascii_alphabetic).count();
    let least = leads.iter().min().unwrap_or(&0);
    let whole =
        [steps.len() as i32, men as i32, leads[0], least - leads[0], leads[leads.len() - 1]];
    (whole.into_iter())
        .chain(Theme::ALL.iter().map(|&theme| puzzle.themes().contains(theme).into()))
        .chain(steps[0])
        .chain(steps[steps.len() - 1])
        .chain((0..PER_MOVE).map(sum))
        .collect()
}

fn of_move(position: &Position, last: Move, mv: Move) -> [i32; PER_MOVE] {
    let checks = |mv| after(position, mv).in_check();
    let role = |role: Option<Role>| role.map_or(0, |it| it as i32 + 1);
    let count = |fits: &dyn Fn(Move) -> bool| position.legal_moves().filter(|&it| fits(it)).count();
    let next = after(position, mv);
    let climb = i32::from(mv.to().rank()) - i32::from(mv.from().rank());
    [
        checks(mv).into(),
        (!checks(mv) && position.captured_by(mv).is_none()).into(),
        role(position.captured_by(mv)),
        role(position.piece_at(mv.from()).map(|it| it.role)),
        (mv.to() == last.to()).into(),
        if position.turn() == Color::White { climb } else { -climb },
        next.legal_moves().any(|reply| reply.to() == mv.to()).into(),
        next.legal_moves().count() as i32,
        position.in_check().into(),
        count(&|_| true) as i32,
        count(&checks) as i32,
        count(&|it| position.captured_by(it).is_some()) as i32,
        misses(position, mv),
    ]
}

/// At how many depths the engine prefers another move.
fn misses(position: &Position, mv: Move) -> i32 {
    let mut missed = [false; DEPTH as usize + 1];
    let search = Search::new(&Game::new(*position)).depth(DEPTH);
    Engine::new().search(&search, &mut [Entry::EMPTY; 1024], &mut |report| {
        missed[usize::from(report.depth())] = report.best() != Some(mv);
        Signal::Continue { elapsed_ms: 0 }
    });
    missed[1..].iter().map(|&it| i32::from(it)).sum()
}
