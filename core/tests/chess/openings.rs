//! The names of openings.

use parlour_core::chess::opening::Opening;
use parlour_core::chess::{Game, Position, Rules};

fn name_after(moves: &str, rules: Rules) -> Option<String> {
    let mut game = Game::new(Position::new(rules));
    for san in moves.split_whitespace() {
        game.play(game.position().read_move(san).unwrap()).unwrap();
    }
    Opening::reached(game.start(), game.moves().iter().copied()).map(|it| it.to_string())
}

#[test]
fn a_transposition_has_the_name_of_the_position() {
    for moves in ["d4 Nf6 c4 e6 Nc3 Bb4", "c4 e6 Nc3 Bb4 d4 Nf6"] {
        assert_eq!(name_after(moves, Rules::Fide).unwrap(), "E20 Nimzo-Indian Defense");
    }
}

#[test]
fn a_game_that_has_left_the_list_keeps_its_last_name() {
    let name = name_after("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Ke2 Kd7", Rules::Fide);
    assert_eq!(name.unwrap(), "B90 Sicilian Defense: Najdorf Variation");
}

#[test]
fn the_start_and_simple_chess_have_no_name() {
    assert_eq!(name_after("", Rules::Fide), None);
    assert_eq!(name_after("e3", Rules::Simple), None);
}
