//! The export format.

use parlour_core::chess::pgn::{Loader, Tags, Writer};
use parlour_core::chess::{Color, Game, Rules};

use crate::support::{START, fide, game, random_game};

fn export(game: &Game, tags: &Tags) -> String {
    let (mut writer, mut text) = (Writer::new(game), String::new());
    let mut more = true;
    while more {
        let mut line = String::new();
        more = writer.write_line(game, tags, &mut line).unwrap();
        assert_eq!(line.find('\n'), Some(line.len() - 1), "one line a call");
        assert!(line.len() <= if line.starts_with('[') { 255 } else { 80 }, "{line}");
        text += &line;
    }
    text
}

fn import(text: &str) -> Loader {
    let mut loader = Loader::new();
    assert_eq!(text.bytes().find_map(|byte| loader.push(byte)), Some(Ok(())), "{text}");
    loader
}

#[test]
fn a_game_has_the_seven_tags_in_order_and_numbered_moves() {
    let tags = Tags { white: "Ann", black: "", date: Some((2026, 3, 9)), time_control: None };
    let expected = r#"[Event "?"]
[Site "?"]
[Date "2026.03.09"]
[Round "?"]
[White "Ann"]
[Black "?"]
[Result "0-1"]

1. f3 e5 2. g4 Qh4# 0-1

"#;
    assert_eq!(export(&game(fide(START), "f3 e5 g4 Qh4"), &tags), expected);
}

#[test]
fn a_set_up_position_and_a_clock_add_their_tags() {
    let mut game = game(fide("k7/p7/8/8/8/8/7P/K7 b - - 3 40"), "a5 h4");
    game.flag(Color::Black);
    let text = export(&game, &Tags { time_control: Some((300, 3)), ..Tags::default() });
    let expected = r#"[Result "1-0"]
[FEN "k7/p7/8/8/8/8/7P/K7 b - - 3 40"]
[SetUp "1"]
[Termination "time forfeit"]
[TimeControl "300+3"]

40... a5 41. h4 1-0

"#;
    assert!(text.ends_with(expected), "{text}");
}

#[test]
fn a_name_cannot_break_out_of_its_tag() {
    let long = "ж\"".repeat(200);
    let tags = Tags { white: "a\"]\n[Black \"\\\x1b", black: &long, ..Tags::default() };
    let loader = import(&export(&Game::new(fide(START)), &tags));
    assert_eq!(loader.white(), "a\"] [Black \"\\�");
    assert_eq!(loader.black(), "ж\"".repeat(60));
}

#[test]
fn random_games_read_back_under_both_rules() {
    for rules in [Rules::Fide, Rules::Simple] {
        for seed in 0..150 {
            let game = random_game(rules, seed, 400);
            assert_eq!(import(&export(&game, &Tags::default())).game(), &game);
        }
    }
}
