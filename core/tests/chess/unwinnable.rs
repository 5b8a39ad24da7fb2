//! Positions in which one side or both can never mate.

use parlour_core::chess::Color::{Black, White};
use parlour_core::chess::{Ending, Game, IllegalMove, Outcome, Position, Rules};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::support::{fide, game, mv, simple};

const LOCKED: &str = "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w";

const fn draw(ending: Ending) -> Option<Outcome> {
    Some(Outcome { winner: None, ending })
}

#[test]
fn locked_pawns_are_dead_with_bishops_that_can_never_matter() {
    assert!(fide("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w").is_dead());
    assert_eq!(Game::new(fide(LOCKED)).outcome(), draw(Ending::DeadPosition));
    assert!(!simple(LOCKED).is_dead());
}

#[test]
fn one_way_through_keeps_a_position_alive() {
    for (fen, way) in [
        ("4k3/8/8/1p1p1p2/1P1P1P2/8/8/4K3 w", "the kings walk round"),
        ("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4KB2 w", "the bishop takes a pawn"),
        ("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/1N2K3 w", "the knight jumps over"),
        ("4k3/8/8/1p1p1p1p/1P1P1P1P/8/P7/4K3 w", "the a-pawn is taken"),
        ("4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - g3", "en passant"),
    ] {
        assert!(!fide(fen).is_dead(), "{way}");
    }
}

#[test]
fn a_pawn_that_can_be_taken_only_by_stalemating_is_no_way_through() {
    assert!(fide("7k/8/1p6/1P6/1Pp5/KpP5/1P6/8 w").is_dead());
    assert!(!fide("7k/1p6/1P6/1P6/1Pp5/KpP5/1P6/8 w").is_dead());
}

#[test]
fn a_forced_line_into_a_dead_position_is_dead_already() {
    assert!(fide("7k/6Q1/8/8/8/8/8/K7 b").is_dead());
    assert!(fide("k7/P7/2K5/8/8/8/8/8 b").is_dead());
    assert!(!fide("7k/7Q/8/8/8/8/P7/K7 b").is_dead());
}

#[test]
fn resigning_or_running_out_of_time_is_a_draw_against_a_side_that_cannot_mate() {
    let mut game = Game::new(fide("7k/8/8/8/8/8/8/KQ6 w"));
    game.resign(White);
    assert_eq!(game.outcome(), draw(Ending::Resignation));

    let mut game = Game::new(fide("7k/p5Q1/8/8/8/8/8/K7 b"));
    game.flag(Black);
    assert_eq!(game.outcome(), draw(Ending::Timeout), "Kxg7 is forced");

    let mut game = Game::new(fide("7k/8/8/8/8/8/8/KQ6 w"));
    game.resign(Black);
    assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(White));
}

#[test]
fn the_move_that_locks_the_pawns_ends_the_game_but_a_record_may_go_on() {
    let mut game = game(fide("4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w"), "h4");
    assert_eq!(game.outcome(), draw(Ending::DeadPosition));
    assert_eq!(game.play(mv("e8e7")), Err(IllegalMove::GameOver));
    assert_eq!(game.replay(mv("e8e7")), Ok(()));
    let resigned = Outcome { winner: Some(Black), ending: Ending::Resignation };
    game.declare(resigned);
    assert_eq!(game.outcome(), Some(resigned));
    game.undo();
    game.undo();
    assert_eq!(game.outcome(), None);
}

/// A chain of locked pawns, most often with no way through, and a few pieces anywhere.
fn nearly_locked(rng: &mut Xoshiro256PlusPlus) -> Option<Position> {
    let mut below = |limit: usize| rng.next_u32() as usize % limit;
    let mut board = [b'1'; 64];
    let row = 1 + below(5);
    for file in (below(2)..8).step_by(2) {
        (board[8 * row + file], board[8 * row + 8 + file]) = (b'p', b'P');
    }
    for _ in 0..below(5) {
        board[below(64)] = b"BbBbBbPpPpNnRr"[below(14)];
    }
    (board[below(64)], board[below(64)]) = (b'K', b'k');
    let ranks: Vec<_> = board.chunks(8).map(String::from_utf8_lossy).collect();
    Position::from_fen(&format!("{} w", ranks.join("/")), Rules::Fide).ok()
}

#[test]
fn random_play_never_finds_a_mate_that_was_ruled_out() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut proofs, mut mates) = (0, 0);
    for _ in 0..1000 {
        let Some(mut position) = nearly_locked(&mut rng) else { continue };
        let mut is_ruled_out = [false; 2];
        for _ in 0..120 {
            for color in [White, Black] {
                is_ruled_out[color as usize] =
                    is_ruled_out[color as usize] || !position.can_win(color);
            }
            let moves: Vec<_> = position.legal_moves().collect();
            let Some(&mv) = moves.get(rng.next_u32() as usize % moves.len().max(1)) else { break };
            for &mv in &moves {
                let mut next = position;
                next.play(mv).unwrap();
                if next.in_check() && next.legal_moves().next().is_none() {
                    assert!(!is_ruled_out[position.turn() as usize], "{mv} in {position:?}");
                    mates += 1;
                }
            }
            position.play(mv).unwrap();
        }
        proofs += u32::from(is_ruled_out == [true; 2]);
    }
    assert!(proofs > 30 && mates > 30, "{proofs} proofs, {mates} mates");
}
