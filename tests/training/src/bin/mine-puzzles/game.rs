//! One game, in which each blunder is tried as a puzzle, and taken back if it makes none.
//!
//! Taking it back keeps the game level. The players see shallow tactics, so their blunders are deep.

use ::tests::searchers::{Desktop, Pico};
use parlour_core::chess::engine::{Level, Search};
use parlour_core::chess::puzzle::Puzzle;
use parlour_core::chess::{Game, Move, Position, Rules};
use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::analyst::{Analyst, after};
use crate::ending;
use crate::model::Model;
use crate::solution::{self, Effort, WINNING};

/// Of the players, and how many plies they look ahead.
const LEVEL: u8 = 5;
const DEPTH: u8 = 2;
/// No puzzle is sought in so many first plies.
const OPENING_PLIES: usize = 20;
const MAX_PLIES: usize = 120;
/// A game is dropped after so many plies without a capture or a pawn move.
const STALE_PLIES: u32 = 16;
/// One game in so many is cut down to an ending.
const ENDINGS: u64 = 4;
/// The nodes spent on noticing a blunder, and on a position that is not sharp.
const SCREEN_NODES: u64 = 3_000;
const GLANCE_NODES: u64 = 300;
/// A sharp position has so many captures, with each check counted as two.
const SHARP: usize = 7;
/// A win that shows at this depth is no hard puzzle.
const SHALLOW: u8 = 2;
/// Enough to turn down most blunders cheaply, and enough to rely on.
const DRAFT: Effort = Effort { nodes: 8_000, steps: 6 };
const PROOF_NODES: u64 = 200_000;
/// The least rating that is kept. A draft may fall short by the slack.
pub(crate) const HARD: u16 = 1800;
const SLACK: u16 = 60;

/// The first hard puzzle in the game with this seed.
pub(crate) fn mine(seed: u64, model: &Model) -> Option<Puzzle> {
    let (mut player, mut scout) = (Analyst::<Pico>::default(), Analyst::<Pico>::default());
    let level = Level::new(LEVEL)?;
    let mut choose =
        |game: &Game| player.search(&Search::new(game).level(level, seed).depth(DEPTH));

    let is_ending = seed.is_multiple_of(ENDINGS);
    let mut game = Game::new(Position::new(Rules::Fide));
    for _ in 0..if is_ending { ending::PLIES } else { OPENING_PLIES } {
        game.play(choose(&game)?.best).ok()?;
    }
    if is_ending {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        game = Game::new(ending::of(game.position(), rng)?);
    }
    let (mut keys, mut sound) = (Vec::new(), scout.best(game.position(), SCREEN_NODES)?);
    while game.moves().len() < MAX_PLIES
        && game.position().halfmove_clock() < STALE_PLIES
        && sound.score.abs() < 2 * WINNING
    {
        let (before, mv) = (*game.position(), choose(&game)?.best);
        let position = after(&before, mv);
        let is_worth_it = sound.score > -WINNING && (is_ending || is_sharp(&position));
        let reply = scout.best(&position, if is_worth_it { SCREEN_NODES } else { GLANCE_NODES })?;
        if is_worth_it && reply.score >= WINNING && !keys.contains(&reply.best) {
            keys.push(reply.best);
            if let Some(puzzle) = prove(&mut scout, &before, mv, model) {
                return Some(puzzle);
            }
        }
        let is_blunder = reply.score.abs() >= WINNING;
        game.play(if is_blunder { sound.best } else { mv }).ok()?;
        sound = if is_blunder { scout.best(game.position(), 2 * GLANCE_NODES)? } else { reply };
    }
    None
}

fn is_sharp(position: &Position) -> bool {
    let weight = |mv| {
        2 * usize::from(after(position, mv).in_check())
            + usize::from(position.captured_by(mv).is_some())
    };
    position.legal_moves().map(weight).sum::<usize>() >= SHARP
}

/// The puzzle that `blunder` makes, if it is hard and the desktop's engine agrees with the `scout`.
fn prove(
    scout: &mut Analyst<Pico>,
    before: &Position,
    blunder: Move,
    model: &Model,
) -> Option<Puzzle> {
    let shallow = Search::new(&Game::new(after(before, blunder))).pico().depth(SHALLOW);
    Analyst::<Pico>::default().search(&shallow).filter(|it| it.score < WINNING * 2 / 3)?;
    let draft = solution::find(scout, before, blunder, DRAFT)?;
    if model.rating(&draft) + SLACK < HARD {
        return None;
    }
    let proof = Effort { nodes: PROOF_NODES, ..DRAFT };
    let puzzle = solution::find(&mut Analyst::<Desktop>::default(), before, blunder, proof)?;
    Some(puzzle).filter(|it| model.rating(it) >= HARD)
}
