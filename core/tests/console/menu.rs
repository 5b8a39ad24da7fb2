//! The menu and its forms, the settings page, and the card at a game's end.

use parlour_core::console::{Colors, Language, Link, Port, PortConfig, Record, Style};

use crate::rig::{Memory, Rig, TERMINAL, has, lacks};
use crate::screen::{DOWN, LEFT, RIGHT, UP, click_on};

const ESCAPE_PAUSE_MS: u64 = 300;

pub(crate) fn escape(rig: &mut Rig) {
    rig.keys("\x1b");
    rig.wait(ESCAPE_PAUSE_MS);
}

fn click_all(rig: &mut Rig, labels: &[&str]) {
    labels.iter().for_each(|label| click_on(rig, label));
}

fn restarted(memory: &Memory) -> Rig {
    let mut rig = Rig::with(2, memory.clone());
    rig.open(Port::First, PortConfig::new(TERMINAL));
    rig
}

/// Chooses a value in every row of the form of chess, two of them by typing, and starts the game.
fn fill_in_chess(rig: &mut Rig) {
    click_all(rig, &["Chess", "Like a person", "1400"]);
    rig.enter("1350");
    click_all(rig, &["Black", "5+3"]);
    rig.enter("7+2");
    rig.keys(&[DOWN, RIGHT, "\r\r"].concat());
}

#[test]
fn a_form_starts_the_game_that_it_shows_and_is_remembered() {
    let mut rig = Rig::terminal();
    rig.nodes = Some(50);
    fill_in_chess(&mut rig);
    for part in ["1350", "7:00", "You Black"] {
        has(&rig.screen(), part);
    }
    lacks(&rig.screen(), "♖    ♘    ♗    ♔    ♕    ♗    ♘    ♖");
    let golden = include_bytes!("../golden/v1.menu");
    assert_eq!(rig.machine.memory.records[&(Record::Menu as u8)], golden);
}

#[test]
fn the_first_version_of_the_forms_opens_whole() {
    let records = [(Record::Menu as u8, include_bytes!("../golden/v1.menu").to_vec())].into();
    let mut rig = restarted(&Memory { records, ..Memory::default() });
    click_on(&mut rig, "Chess");
    for part in ["[Like a person]", "[1350]", "[Black]", "[7+2]", "[Chess960]"] {
        has(&rig.screen(), part);
    }
    click_on(&mut rig, "Simple chess");
    has(&rig.screen(), "[No clock]");
}

#[test]
fn the_forms_of_a_newer_version_are_left_alone() {
    let records = [(Record::Menu as u8, vec![2, 9, 9])].into();
    let mut rig = restarted(&Memory { records, ..Memory::default() });
    click_all(&mut rig, &["Hard", "[  Play"]);
    has(&rig.screen(), "hard");
    assert_eq!(rig.machine.memory.records[&(Record::Menu as u8)], [2, 9, 9]);
}

#[test]
fn the_arrows_only_point_and_a_form_that_is_left_is_kept() {
    let mut rig = Rig::terminal();
    rig.keys(&[RIGHT, DOWN, RIGHT].concat());
    has(&rig.screen(), "[Medium]");
    rig.keys(" ");
    rig.keys(&[LEFT, LEFT, LEFT, DOWN].concat());
    has(&rig.screen(), "> Battleship 8x8");
    has(&rig.screen(), "[Medium]");
    has(&restarted(&rig.machine.memory).screen(), "[Hard]");
}

#[test]
fn a_value_that_cannot_be_read_changes_nothing() {
    let mut rig = Rig::terminal();
    click_all(&mut rig, &["Chess", "5+3"]);
    rig.enter("5+x");
    has(&rig.screen(), "no value for this row");
    has(&rig.screen(), "[5+3]");
}

#[test]
fn house_rules_that_do_not_fit_are_refused_on_the_form() {
    let mut rig = Rig::terminal();
    click_all(&mut rig, &["Custom", "5x5", "[  Play"]);
    has(&rig.screen(), "[Custom]");
    has(&rig.screen(), "fit");
    click_on(&mut rig, "5,4,3,3,2");
    rig.enter("3,2,2");
    has(&rig.screen(), "[3,2,2]");
    rig.keys("\r");
    assert!(rig.console.is_playing());
}

#[test]
fn without_a_network_no_friend_is_offered_online() {
    let screen = Rig::terminal().screen();
    has(&screen, "Friend here");
    lacks(&screen, "online");
}

#[test]
fn an_unfinished_game_comes_first_and_enter_continues_it() {
    let mut rig = Rig::terminal();
    rig.enter("new chess\ne4\ne5");
    let mut rig = restarted(&rig.machine.memory);
    has(&rig.screen(), "Continue");
    has(&rig.screen(), "move 2");
    // The three nearest ranks, which the pawn has left.
    assert_eq!(rig.screen().matches('♙').count(), 7, "{}", rig.screen());
    rig.keys("\r");
    has(&rig.screen(), "Player 1 (White), your move");
}

#[test]
fn a_script_has_the_numbers_and_the_questions_of_the_release() {
    let mut rig = Rig::pipe();
    let menu = "  1  Battleship\n  2  Battleship 8x8\n  3  Chess\n  4  Simple chess\n  \
        5  Analysis board\n  6  Chess puzzles\n  7  Your games\n";
    has(&rig.since(Port::First, 0).replace('\r', ""), menu);
    let answer = rig.enter("3\n5\n2\n1\n3\nresign");
    for part in ["Player 2 is the computer: level 2", "5:00", "Player 1 (White)", "Computer wins!"]
    {
        has(&answer, part);
    }
}

#[test]
fn every_entry_shows_its_whole_form_on_the_smallest_screen_in_every_language() {
    for (&language, labels) in Language::ALL.iter().zip([
        ["Play", "Open", "Settings"],
        ["Играть", "Открыть", "Настройки"],
        ["Παιχνίδι", "Άνοιγμα", "Ρυθμίσεις"],
    ]) {
        let mut rig = Rig::on(PortConfig::new(TERMINAL).language(language));
        while !rig.screen().contains(&format!("> {}", labels[2])) {
            let screen = rig.screen();
            assert!(
                labels[..2].iter().any(|it| screen.contains(&format!("[  {it}  ]"))),
                "{screen}"
            );
            lacks(&screen, "▾");
            rig.keys(DOWN);
        }
    }
}

#[test]
fn the_ascii_menu_is_ascii() {
    let mut rig = Rig::on(PortConfig::new(TERMINAL).style(Style::Ascii).colors(Colors::None));
    for _ in 0..7 {
        assert!(rig.screen().is_ascii(), "{}", rig.screen());
        rig.keys(DOWN);
    }
}

#[test]
fn a_language_is_chosen_in_the_header() {
    let mut rig = Rig::terminal();
    click_on(&mut rig, "Ελληνικά");
    has(&rig.screen(), "> Ναυμαχία");
}

#[test]
fn the_settings_cover_a_game_and_change_it() {
    let mut rig = Rig::terminal();
    rig.enter("new chess\nNf3\nsettings");
    click_on(&mut rig, "German");
    has(&rig.screen(), "[German]");
    escape(&mut rig);
    has(&rig.screen(), "Sf3");
    rig.enter("letters figurines\nmenu");
    rig.keys(UP);
    has(&rig.screen(), "[Figurines]");
}

#[test]
fn a_name_is_given_in_the_settings_before_any_game() {
    let mut rig = Rig::terminal();
    rig.keys(UP);
    click_on(&mut rig, "Change");
    rig.enter("Anna");
    has(&rig.screen(), "The name for new games: Anna");
    rig.enter("name 2 Boris\nnew chess");
    has(&rig.screen(), "Anna White");
    has(&rig.screen(), "Boris Black");
    has(&Rig::pipe().enter("name Anna"), "No game");
}

#[test]
fn the_settings_are_numbered_lists_for_a_screen_reader() {
    let mut rig = Rig::on(PortConfig::new(Link::Lines).style(Style::Text));
    has(&rig.enter("settings"), "2  Style: text");
    has(&rig.enter("1"), "2  Русский");
    has(&rig.enter("2"), "1  Язык: Русский");
    has(&rig.enter("отмена"), "Морской бой");
}

#[test]
fn the_end_of_a_game_is_a_card_that_speaks_to_a_lone_player() {
    let mut rig = Rig::terminal();
    rig.enter("new chess easy\nfen 7k/8/6K1/8/8/8/8/R7 w - - 0 1");
    has(&rig.screen(), "Your move (White):");
    rig.enter("Ra8");
    for part in ["You win!", "Checkmate.", "You  1 : 0  Computer", "[play again] [menu] [review]"] {
        assert_eq!(rig.screen().matches(part).count(), 1, "{part}\n{}", rig.screen());
    }
    rig.enter("new chess easy\nresign\nyes");
    has(&rig.screen(), "You lose.");
    lacks(&rig.screen(), "wins");
    rig.nodes = Some(50);
    click_on(&mut rig, "[play again]");
    has(&rig.screen(), "You Black");
}

#[test]
fn a_hunt_has_no_player_one_and_no_score() {
    let mut rig = Rig::terminal();
    rig.enter("new battleship8 solo");
    has(&rig.screen(), "Your shot");
    rig.enter("resign\nyes");
    has(&rig.screen(), "Game over");
    lacks(&rig.screen(), " : ");
}
