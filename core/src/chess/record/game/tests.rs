//! The log's checkpoint, which only the short log of unit tests reaches in a legal game.

use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;
use crate::chess::Role;
use crate::random::below;

/// A random move that puts off captures and pawn moves for as long as the laws allow.
fn dawdle(game: &Game, rng: &mut Xoshiro256PlusPlus) -> Option<Move> {
    let position = game.position();
    let resets_clock = |&mv: &Move| {
        position.captured_by(mv).is_some() || position.role_at(mv.from()) == Some(Role::Pawn)
    };
    let is_late = position.halfmove_clock() > 120;
    let wanted: std::vec::Vec<_> =
        position.legal_moves().filter(|mv| resets_clock(mv) == is_late).collect();
    let choice = wanted.get(below(rng, wanted.len() as u32) as usize);
    choice.copied().or_else(|| position.legal_moves().next())
}

#[test]
fn a_full_log_moves_its_start_and_still_tells_the_whole_state() {
    let mut checkpoints = 0;
    for seed in 0..8 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = Game::new(Position::new(Rules::Fide));
        let mut expected = *game.position();
        while let Some(mv) = dawdle(&game, &mut rng).filter(|_| game.outcome().is_none()) {
            let was_full = game.moves().len() == Game::MAX_PLIES;
            game.play(mv).unwrap();
            expected.play(mv).unwrap();
            assert_eq!(*game.position(), expected);
            if was_full {
                checkpoints += 1;
                assert_eq!(game.start().halfmove_clock(), 0);
                assert!(game.moves().len() > Game::MAX_PLIES / 2);
                let mut replayed = Game::new(*game.start());
                game.moves().iter().try_for_each(|&mv| replayed.play(mv)).unwrap();
                assert_eq!(replayed, game);
            }
        }
    }
    assert!(checkpoints >= 8, "{checkpoints}");
}
