//! The positions to learn from: quiet ones along playouts that begin in people's games.
//!
//! At each step a few random moves are tried and their exchanges played out, much as at the leaves
//! of a search. The teacher scores the results, and the playout goes on from a good one.

use parlour_core::chess::engine::Network;
use parlour_core::chess::{Color, Move, Position, Role, Rules};
use rand_core::RngCore;
use tests::contest::{Failure, read_data};

use crate::random::below;
use crate::teacher::Teacher;

/// Turns the teacher's scores into hundredths of a pawn, in 256ths.
const CENTIPAWN: i32 = 80;
/// The most children of a family. One of them at most has lost material.
const CHILDREN: usize = 6;
const MAX_STEPS: u32 = 60;
/// A playout ends after so many steps without a capture or a pawn move.
const MAX_IDLE_STEPS: u32 = 12;
/// Past this lead in centipawns, a playout ends with one chance in [`DECIDED_STEPS`] at each step.
const DECIDED: i32 = 330;
const DECIDED_STEPS: usize = 2;
/// The most that chance adds to a move's score. The leader gets more, which keeps games close.
const NOISE: usize = 15;
const LEADER_NOISE: usize = 80;
const LEAD: i32 = 110;
/// Captures and pawn moves are favoured, so that playouts reach endings.
const PROGRESS_BONUS: i32 = 12;

/// Where playouts begin: the positions of the games, and the one before each puzzle, many times.
pub(crate) fn starts() -> Result<Vec<Position>, Failure> {
    let mut starts = Vec::new();
    for row in read_data("lichess/games.tsv")?.lines().skip(1) {
        let mut position = Position::new(Rules::Fide);
        for (ply, mv) in (1..).zip(row.rsplit('\t').next().unwrap_or_default().split_whitespace()) {
            position.play(mv.parse()?)?;
            starts.extend((ply >= 4).then_some(position));
        }
    }
    for row in read_data("lichess/puzzles.csv")?.lines().skip(1) {
        let fen = row.split(',').nth(1).ok_or("a puzzle has no FEN")?;
        starts.extend([Position::from_fen(fen, Rules::Fide)?; 32]);
    }
    Ok(starts)
}

/// Plays on from `start`, and shows `each` every position with its children and their scores.
pub(crate) fn play_out(
    start: Position,
    teacher: &mut Teacher,
    rng: &mut impl RngCore,
    mut each: impl FnMut(&Position, &[(Position, i32)]),
) {
    let Some(mut parent) = calm(start, rng) else { return };
    let (mut moves, mut children, mut idle_steps) = (Vec::new(), Vec::new(), 0);
    for _ in 0..MAX_STEPS {
        moves.clear();
        moves.extend(parent.legal_moves());
        children.clear();
        for child in choose_children(&parent, &mut moves, rng) {
            children.push((child, teacher.evaluate(&child) * CENTIPAWN / 256));
        }
        each(&parent, &children);

        let worth = |&(child, score): &(Position, i32)| {
            if child.turn() == parent.turn() { score } else { -score }
        };
        let Some(best) = children.iter().map(worth).max() else { return };
        let noise = if best > LEAD { LEADER_NOISE } else { NOISE };
        let appeal = |it: &&(Position, i32)| {
            let bonus = PROGRESS_BONUS * i32::from(it.0.halfmove_clock() == 0);
            worth(it) + bonus + below(rng, noise) as i32
        };
        parent = children.iter().max_by_key(appeal).map_or(parent, |it| it.0);
        idle_steps = if parent.halfmove_clock() == 0 { 0 } else { idle_steps + 1 };
        if idle_steps == MAX_IDLE_STEPS || (best.abs() > DECIDED && below(rng, DECIDED_STEPS) == 0)
        {
            return;
        }
    }
}

fn choose_children(
    parent: &Position,
    moves: &mut Vec<Move>,
    rng: &mut impl RngCore,
) -> impl Iterator<Item = Position> {
    let (mover, mut has_loser) = (parent.turn(), below(rng, 3) == 0);
    let before = material(parent, mover);
    let children = std::iter::from_fn(move || {
        let mv = (!moves.is_empty()).then(|| moves.swap_remove(below(rng, moves.len())))?;
        let mut child = *parent;
        Some(child.play(mv).ok().and_then(|()| calm(child, rng)))
    });
    let is_wanted = move |child: &Position| {
        material(child, mover) >= before || !std::mem::replace(&mut has_loser, true)
    };
    children.flatten().filter(is_wanted).take(CHILDREN)
}

/// Plays winning captures and answers checks, until there are none. `None` is mate.
fn calm(mut position: Position, rng: &mut impl RngCore) -> Option<Position> {
    loop {
        let mv = match Network::winning_capture(&position) {
            Some(capture) => capture,
            None if position.in_check() => position
                .legal_moves()
                .max_by_key(|&mv| (position.captured_by(mv).is_some(), rng.next_u32()))?,
            None => return Some(position),
        };
        position.play(mv).ok()?;
    }
}

/// By how many pawns `color` is ahead.
fn material(position: &Position, color: Color) -> i32 {
    let count = |color, role| position.pieces(color, role).len() as i32;
    let roles = Role::ALL.into_iter().zip([1, 3, 3, 5, 9]);
    roles.map(|(role, pawns)| pawns * (count(color, role) - count(!color, role))).sum()
}
