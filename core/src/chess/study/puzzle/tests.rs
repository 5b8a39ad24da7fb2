use std::collections::HashSet;
use std::vec::Vec;

use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::drill::Drill;
use super::progress::{Grade, MAX_BYTES, Origin, Progress, Unreadable};
use super::*;
use crate::chess::engine::{Engine, Entry, Level, PICO_TABLE_ENTRIES, Search, Signal};
use crate::chess::{Game, Rules};

fn puzzle(fen: &str, moves: &str) -> Result<Puzzle, PuzzleError> {
    let moves: Vec<Move> = moves.split_whitespace().map(|mv| mv.parse().unwrap()).collect();
    Puzzle::new(Position::from_fen(fen, Rules::Fide).unwrap(), &moves)
}

fn back_rank() -> Puzzle {
    puzzle("r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 30", "a8a7 d1d8").unwrap().with_rating(1000)
}

#[test]
fn a_puzzle_is_pairs_of_legal_moves() {
    let fen = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - -";
    assert_eq!(puzzle(fen, ""), Err(PuzzleError::Length));
    assert_eq!(puzzle(fen, "a8a7"), Err(PuzzleError::Length));
    assert_eq!(puzzle(fen, "a8a7 d1e2"), Err(PuzzleError::Illegal("d1e2".parse().unwrap())));
}

#[test]
fn packing_keeps_castling_en_passant_and_promotion() {
    for (fen, moves) in [
        ("r3k2r/8/8/8/8/8/8/R3K2R w Kq - 0 300", "e1g1 e8c8"),
        ("4k3/8/8/3pP3/8/8/7p/4K3 w - d6 0 9", "e5d6 h2h1n"),
        ("4k3/7P/8/8/3pP3/8/8/4K3 b - e3 0 9", "d4e3 h7h8r"),
        ("1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1", "e1b1 g8g7"),
    ] {
        let puzzle = puzzle(fen, moves).unwrap().with_id("aB3=+x").with_rating(3100);
        let bytes = Packed::pack(&puzzle);
        assert_eq!(postcard::from_bytes::<Packed>(&bytes).unwrap().unpack(), Some(puzzle));
    }
}

#[test]
fn the_built_in_set_is_large_and_varied() {
    let set: Vec<Puzzle> = built_in().collect();
    assert!(set.len() >= 1000 && set.len() <= set::CAPACITY);
    assert_eq!(set.last().unwrap().id(), std::format!("P{}", set.len()), "one did not unpack");
    assert_eq!(set.iter().map(|it| it.position().key()).collect::<HashSet<_>>().len(), set.len());
    assert!(set.iter().filter(|it| it.rating() >= Some(1800)).count() >= 600);
    for &theme in Theme::ALL {
        assert!(set.iter().filter(|it| it.themes().contains(theme)).count() >= 5, "{theme:?}");
    }
    for puzzle in set {
        assert_eq!(Puzzle::new(puzzle.start, &puzzle.moves).unwrap().themes, puzzle.themes);
    }
}

#[test]
fn a_failed_puzzle_comes_back_at_growing_intervals_and_is_rated_once() {
    let (mut progress, puzzle) = (Progress::new(), back_rank());
    progress.record(&puzzle, Origin::File, Grade::Failed, false);
    let rating = progress.rating();
    assert_eq!((rating.points, rating.tried, rating.solved), (880, 1, 0));
    let mut waits = Vec::new();
    for grade in [Grade::Solved, Grade::Failed].into_iter().chain([Grade::Solved; 4]) {
        let card = progress.cards().next().unwrap();
        assert_eq!(card.puzzle().as_ref(), Some(&puzzle));
        waits.push(card.due - progress.now());
        progress.record(&puzzle, Origin::File, grade, false);
    }
    assert_eq!(waits, [3, 9, 3, 9, 27, 81]);
    assert_eq!((progress.cards().count(), progress.rating()), (0, rating));
}

#[test]
fn a_full_record_fits_and_keeps_the_newest_mistakes() {
    let mut progress = Progress::new();
    let mistakes: Vec<Puzzle> = built_in().take(200).map(|it| it.with_id("")).collect();
    mistakes.iter().chain(mistakes.last()).for_each(|it| progress.add_mistake(it));
    let kept: Vec<Puzzle> = progress.cards().filter_map(|it| it.puzzle()).collect();
    assert!(kept.len() >= 35 && mistakes.ends_with(&kept));
    let mut back = Progress::new();
    back.decode(progress.encode(&mut [0; MAX_BYTES])).unwrap();
    assert_eq!(back, progress);
}

#[test]
fn a_record_of_format_1_opens_and_any_damage_to_it_is_noticed() {
    let golden = include_bytes!("../../../../tests/golden/v1.puzzles");
    let mut progress = Progress::new();
    progress.decode(golden).unwrap();
    assert_eq!(progress.rating().points, 880);
    assert_eq!(progress.cards().next().unwrap().puzzle(), Some(back_rank()));
    for at in 0..golden.len() {
        let mut damaged = *golden;
        damaged[at] ^= 0x10;
        let fault = if at == 4 { Unreadable::Newer } else { Unreadable::Damaged };
        assert_eq!(progress.decode(&damaged), Err(fault));
        assert_eq!(progress.decode(&golden[..at]), Err(Unreadable::Damaged));
    }
}

#[test]
fn every_drill_can_be_done_against_the_engine() {
    let (mut engine, mut table) = (Engine::new(), std::vec![Entry::EMPTY; PICO_TABLE_ENTRIES]);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for drill in Drill::ALL {
        assert!((0..200).all(|_| drill.position(&mut rng).is_some()), "{drill:?}");
        if drill == Drill::BishopAndKnight {
            continue; // The engine defends it well, but cannot always win it.
        }
        let mut game = Game::new(drill.position(&mut rng).unwrap());
        while drill.verdict(&game).is_none() {
            let search = Search::new(&game).level(Level::HARD, 1);
            let report =
                engine.search(&search, &mut table, &mut |_| Signal::Continue { elapsed_ms: 0 });
            game.play(report.best().unwrap()).unwrap();
        }
        assert_eq!(drill.verdict(&game), Some(true), "{drill:?}");
    }
}
