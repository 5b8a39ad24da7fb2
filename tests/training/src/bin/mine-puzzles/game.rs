//! One game, in which each blunder is tried as a puzzle and then taken back.
//!
//! Taking it back keeps the game level, so that it yields several puzzles and reaches an ending.

use parlour_core::chess::engine::{Level, Search};
use parlour_core::chess::{Game, Move, Position, Rules};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::analyst::{Analyst, MATE, score};
use crate::solution::{Effort, Solution, WINNING};

/// The levels that play. They look only one ply and the captures ahead, so that they seldom leave a
/// piece loose and often walk into a tactic.
const LEVELS: [u8; 2] = [3, 4];
/// No puzzle is sought in so many first plies.
const OPENING_PLIES: usize = 10;
const MAX_PLIES: usize = 140;
/// A game is dropped after so many plies without a capture or a pawn move.
const STALE_PLIES: u32 = 16;
/// The nodes spent on noticing a blunder.
const SCREEN_NODES: u64 = 400;
/// Of the puzzles that only take a loose piece, one in so many is kept: they would swamp the rest.
const GIFTS: u32 = 40;

/// The puzzles in the game with this seed.
pub(crate) fn mine(seed: u64) -> Option<Vec<Solution>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut player, mut analyst) = (Analyst::new(), Analyst::new());
    let level = Level::new(LEVELS[rng.next_u32() as usize % LEVELS.len()])?;

    let mut game = Game::new(Position::new(Rules::Fide));
    let (mut found, mut keys): (_, Vec<Move>) = (Vec::new(), Vec::new());
    let mut opinion = analyst.best(game.position(), SCREEN_NODES);
    while game.moves().len() < MAX_PLIES && game.position().halfmove_clock() < STALE_PLIES {
        let (before, sound_move, sound_score) =
            (*game.position(), opinion.best()?, score(&opinion));
        let mv = player.search(&Search::new(&game).level(level, seed).depth(1)).best()?;
        game.play(mv).ok()?;
        if game.outcome().is_some() {
            break;
        }
        opinion = analyst.best(game.position(), SCREEN_NODES);
        if score(&opinion) < WINNING {
            continue;
        }
        let key = opinion.best()?;
        if game.moves().len() > OPENING_PLIES
            && !keys.contains(&key)
            && (sound_score > -WINNING || score(&opinion) > MATE / 2)
            && let Some(draft) = Solution::find(&mut analyst, &before, mv, Effort::DRAFT)
            && (!draft.is_gift() || rng.next_u32().is_multiple_of(GIFTS))
        {
            keys.push(key);
            found.extend(Solution::find(&mut analyst, &before, mv, Effort::proof(&draft)));
        }
        game.undo();
        game.play(sound_move).ok()?;
        if sound_score <= -2 * WINNING || game.outcome().is_some() {
            break;
        }
        opinion = analyst.best(game.position(), SCREEN_NODES);
    }
    Some(found)
}
