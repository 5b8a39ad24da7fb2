//! The full screen, read through a terminal emulator.

use parlour_core::chess::{Position, Rules};
use parlour_core::console::{Colors, Language, Port, PortConfig, Style};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use crate::rig::{Memory, NORTH, Rig, SOUTH, TERMINAL, cells, fresh_terminal, has, lacks};

pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const LEFT: &str = "\x1b[D";

const SCOTCH: &str = "e4\ne5\nNf3\nNc6\nd4\nexd4\nNxd4\nBb4";

pub(crate) fn click(rig: &mut Rig, x: usize, y: usize) {
    rig.keys(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
}

/// Moves the pointer with no button down.
pub(crate) fn hover(rig: &mut Rig, x: usize, y: usize) -> String {
    rig.keys(&format!("\x1b[<35;{};{}M", x + 1, y + 1))
}

pub(crate) fn click_on(rig: &mut Rig, label: &str) {
    let screen = rig.screen();
    let found = screen
        .lines()
        .enumerate()
        .find_map(|(y, line)| Some((line[..line.find(label)?].chars().count(), y)));
    let (x, y) = found.unwrap_or_else(|| panic!("no {label} in\n{screen}"));
    click(rig, x, y);
}

/// Places two fleets on a shared screen, and gives player 1 the turn.
pub(crate) fn battle(rig: &mut Rig) {
    rig.enter(&format!("new battleship\n{NORTH}\n\n{SOUTH}\n"));
    if rig.screen().lines().nth(21).unwrap().contains('2') {
        rig.enter("9,9");
    }
}

#[test]
fn the_screens_are_as_pinned_in_every_language() {
    for &language in Language::ALL {
        let mut rig = Rig::on(PortConfig::new(TERMINAL).language(language));
        let mut screens = vec![rig.screen()];
        rig.enter(&format!("new chess 5+3\n{SCOTCH}\nb1"));
        screens.push(rig.screen());
        rig.enter("new battleship\n\n0,0-3,0");
        rig.keys(&[DOWN, DOWN, DOWN, RIGHT, " "].concat());
        screens.push(rig.screen());
        battle(&mut rig);
        rig.enter("3,5\n0,9\n5,2\n1,2");
        screens.push(rig.screen());
        rig.enter("look");
        screens.push(rig.screen());
        rig.enter("9,8");
        cells(SOUTH).for_each(|cell| drop(rig.enter(cell)));
        screens.push(rig.screen());
        rig.enter("new battleship8 easy\nA1-D1 A3-C3");
        screens.push(rig.screen());
        insta::assert_snapshot!(language.name(), screens.join(&format!("\n{}\n", "=".repeat(80))));
    }
}

#[test]
fn the_large_and_the_colourless_screens_are_as_pinned() {
    let mut rig = Rig::on(PortConfig::new(TERMINAL).colors(Colors::None).style(Style::Ascii));
    rig.enter(&format!("new chess\n{SCOTCH}"));
    let small = rig.screen();
    rig.resize(100, 34);
    let large = rig.screen();
    rig.resize(80, 24);
    assert_eq!(rig.screen(), small);
    battle(&mut rig);
    rig.enter("3,5\n0,9");
    rig.resize(100, 34);
    insta::assert_snapshot!([small, large, rig.screen()].join("\n====\n"));
}

#[test]
fn without_colours_no_colour_code_is_sent() {
    let mut rig = Rig::on(PortConfig::new(TERMINAL).colors(Colors::None));
    rig.enter(&format!("new chess\n{SCOTCH}\nb1\nnew battleship8 solo\nA1\nhint"));
    let sent = rig.since(Port::First, 0);
    let mut styles = sent.split("\x1b[").filter_map(|it| Some(it.split_once('m')?.0));
    assert!(styles.all(|it| !it.starts_with(|c: char| c.is_ascii_digit())
        || it.contains(['H', 'C', 'G', 'J', 'K'])
        || it.split(';').all(|code| ["0", "1", "2", "7"].contains(&code))));
}

#[test]
fn a_terminal_that_is_too_small_scrolls_instead() {
    let mut rig = Rig::terminal();
    rig.enter("new chess");
    rig.resize(60, 20);
    assert!(!rig.terminals[0].screen().alternate_screen());
    rig.enter("e4");
    has(&rig.screen(), "4              ♙");
    rig.enter("color off");
    has(&rig.screen(), "4  · · · · ♙ · · ·\n");
}

#[test]
fn without_colours_white_has_the_solid_figurines_on_a_dark_terminal() {
    for (answer, rank) in [("ffff/ffff/dddd", "1  ♖ ♘ ♗ ♕ ♔"), ("1c1c/1c1c/3030", "1  ♜ ♞ ♝ ♛ ♚")]
    {
        let mut rig = Rig::on(PortConfig::new(TERMINAL).colors(Colors::None));
        rig.keys(&format!("\x1b]11;rgb:{answer}\x07"));
        has(&rig.enter("screen off\nnew chess"), rank);
    }
}

#[test]
fn the_panel_has_the_opponent_the_opening_the_captures_and_the_balance() {
    let mut rig = Rig::terminal();
    rig.enter("new chess 3");
    has(&rig.screen(), "Computer level 3");
    rig.enter("new chess\ne4\nd5\nexd5\nNf6\nc4\nc6\ndxc6\na6\ncxb7");
    has(&rig.screen(), "B01 Scandinavian Defense");
    has(&rig.screen(), "♟\u{fe0e} x3 +3");
}

#[test]
fn a_low_clock_is_red_shows_tenths_and_rings_once() {
    let mut rig = Rig::terminal();
    let is_red = |rig: &Rig| {
        rig.terminals[0].screen().cell(16, 75).unwrap().bgcolor() == vt100::Color::Idx(1)
    };
    let bells = |rig: &Rig| rig.since(Port::First, 0).matches('\x07').count();
    rig.enter("new chess 0.5+5\nd4\nd5");
    rig.wait(14_000);
    assert_eq!((is_red(&rig), bells(&rig)), (false, 0));
    rig.wait(2_500);
    has(&rig.screen(), "0:18.5");
    assert_eq!((is_red(&rig), bells(&rig)), (true, 1));
    rig.enter("e4\ne5");
    rig.wait(6_000);
    assert_eq!((is_red(&rig), bells(&rig)), (true, 1));
}

#[test]
fn a_refusal_leaves_the_screen_when_the_other_player_moves() {
    let mut rig = Rig::terminal();
    rig.open(Port::Second, PortConfig::new(TERMINAL));
    rig.enter("new chess");
    rig.enter_at(Port::Second, "join\ne4");
    has(&rig.screen_at(Port::Second), "not your turn");
    rig.enter("e4");
    lacks(&rig.screen_at(Port::Second), "not your turn");
    has(&rig.screen_at(Port::Second), "plays e4");
}

#[test]
fn quitting_leaves_the_terminal_as_it_was() {
    for keys in ["quit\r", "\x03", "\x04"] {
        let mut rig = Rig::terminal();
        let fresh = fresh_terminal();
        rig.enter("new chess\ne4");
        rig.keys(keys);
        let screen = rig.terminals[0].screen();
        assert!(!rig.console.is_open(Port::First) && !screen.alternate_screen());
        assert_eq!(screen.input_mode_formatted(), fresh.screen().input_mode_formatted());
        assert_eq!(rig.screen().trim(), "The game is saved: \"resume\" continues it.");
    }
}

#[test]
fn the_black_pawn_never_goes_out_as_an_emoji() {
    let mut rig = Rig::terminal();
    rig.enter(&format!("new chess\n{SCOTCH}\nscreen off"));
    let sent = rig.since(Port::First, 0);
    assert!(sent.matches('♟').count() > 8);
    assert_eq!(sent.matches('♟').count(), sent.matches("♟\u{fe0e}").count());
}

#[test]
fn the_board_faces_the_player() {
    let mut rig = Rig::terminal();
    rig.enter("new chess 1 black");
    has(&rig.screen(), "h    g    f    e    d    c    b    a");
    assert!(rig.screen().lines().nth(1).unwrap().starts_with(" 1"));
    rig.enter("flip");
    has(&rig.screen(), "a    b    c    d    e    f    g    h");
}

#[test]
fn a_game_is_chosen_and_played_with_arrows_and_enter() {
    let mut rig = Rig::terminal();
    rig.keys(&[DOWN, DOWN, RIGHT, LEFT, LEFT, "\r\r", UP, "\r", UP, UP, "\r"].concat());
    has(&rig.screen(), "plays e4");
    rig.keys(&[&DOWN.repeat(4), RIGHT, "\r"].concat());
    has(&rig.screen(), "Taken back.");
}

#[test]
fn a_game_is_chosen_and_played_with_the_mouse() {
    let mut rig = Rig::terminal();
    for label in ["Chess", "Friend here", "[  Play"] {
        click_on(&mut rig, label);
    }
    click(&mut rig, 25, 9);
    has(&rig.screen(), "no piece");
    click(&mut rig, 35, 15);
    click(&mut rig, 30, 11);
    has(&rig.screen(), "plays Nf3");
    click_on(&mut rig, "[resign]");
    click_on(&mut rig, "[yes]");
    has(&rig.screen(), "Player 1 wins!");
    rig.keys(LEFT);
    has(&rig.screen(), "starting position");
}

#[test]
fn long_text_steps_out_of_the_full_screen_until_enter() {
    let mut rig = Rig::terminal();
    rig.enter("new chess\ne4");
    rig.keys("\x0c");
    let board = rig.screen();
    rig.enter("pgn");
    has(&rig.screen(), "1. e4 *");
    rig.enter("");
    assert_eq!(
        rig.screen().lines().take(18).collect::<Vec<_>>(),
        board.lines().take(18).collect::<Vec<_>>()
    );
}

/// The screen that a series of changes led to must be the one that a fresh drawing gives.
fn assert_matches_a_repaint(rig: &mut Rig) {
    let cells = |rig: &Rig| {
        let screen = rig.terminals[0].screen();
        let (rows, columns) = screen.size();
        let all = (0..rows.get())
            .flat_map(|y| (0..columns.get()).map(move |x| screen.cell(y, x).unwrap()));
        all.map(|it| (it.contents().trim().to_owned(), it.bgcolor())).collect::<Vec<_>>()
    };
    let (before, text) = (cells(rig), rig.screen());
    rig.keys("\x0c");
    assert!(cells(rig) == before, "{text}\n{}", rig.screen());
}

#[test]
fn a_chess_move_keeps_its_budget_of_bytes_and_leaves_the_right_screen() {
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(5);
    let setups = [
        (Language::Russian, 80, 24),
        (Language::Greek, 80, 24),
        (Language::Greek, 120, 40),
        (Language::English, 120, 40),
    ];
    for (language, columns, rows) in setups {
        for colors in [Colors::None, Colors::Basic, Colors::Extended] {
            let mut rig = Rig::on(PortConfig::new(TERMINAL).language(language).colors(colors));
            rig.resize(columns, rows);
            rig.enter("\x1b]11;rgb:0000/0000/0000\x07new chess 15+10");
            let (mut position, mut most) = (Position::new(Rules::Fide), [0; 2]);
            for ply in 0..150 {
                let moves: Vec<_> = position.legal_moves().collect();
                if !rig.console.is_playing() {
                    break;
                }
                let mv = moves[rng.next_u32() as usize % moves.len()];
                position.play(mv).unwrap();
                let is_selected = ply % 3 == 0;
                if is_selected {
                    rig.enter(&mv.from().to_string());
                }
                let codes = rig.enter(&mv.to_string());
                let sent = codes.len();
                let record = &mut most[usize::from(is_selected)];
                *record = sent.max(*record);
                // The targets of a selected piece have to get their own colours back as well.
                let budget = if rows == 24 { 1000 } else { 2500 } * if is_selected { 2 } else { 1 };
                assert!(sent <= budget, "{sent} bytes for {mv}, {colors:?}:\n{codes:?}");
                if ply % 10 == 0 {
                    assert_matches_a_repaint(&mut rig);
                }
            }
            let [typed, selected] = most;
            println!("{columns}x{rows}, {language:?}, {colors:?}: {typed}; if selected {selected}");
        }
    }
}

#[test]
fn a_shot_takes_at_most_1000_bytes_and_leaves_the_right_screen() {
    for (style, columns, rows) in [
        (Style::Classic, 80, 24),
        (Style::Unicode, 80, 24),
        (Style::Classic, 120, 40),
        (Style::Unicode, 120, 40),
    ] {
        let mut rig = Rig::on(
            PortConfig::new(TERMINAL)
                .language(Language::Russian)
                .style(style)
                .colors(Colors::Extended),
        );
        battle(&mut rig);
        rig.resize(columns, rows);
        for cell in ["0,0", "0,9"].into_iter().chain(cells(SOUTH).take(19)) {
            let sent = rig.enter(cell).len();
            assert!(sent <= 1000, "{sent} bytes for {cell}:\n{}", rig.screen());
            assert_matches_a_repaint(&mut rig);
        }
    }
}

#[test]
fn the_empty_lines_after_a_pasted_game_are_not_presses_of_enter() {
    let mut rig = Rig::terminal();
    rig.keys("[Event \"a\"]\r\n\r\n1. e4 e5 2. Ke3 Nc6 1-0\r\n\r\n");
    has(&rig.screen(), "at \"Ke3\"");
    rig.wait(1000);
    rig.keys("\r");
    has(&rig.screen(), "Your fleet");
}

#[test]
fn the_first_fault_of_a_pasted_fleet_stays_on_the_screen() {
    let mut rig = Rig::terminal();
    rig.enter("new battleship\n\n0,0-0,3\n1,0-1,2\n4,0-4,2\n9,9");
    has(&rig.screen(), "Line 4 was refused. Round a ship");
    rig.wait(1000);
    rig.enter("6,0-6,2");
    lacks(&rig.screen(), "refused");
}

#[test]
fn looking_at_a_fleet_does_not_reopen_it() {
    let mut rig = Rig::terminal();
    rig.enter(&format!("new battleship\n{NORTH}\n\n{SOUTH}\n\nfleet\n\nundo"));
    has(&rig.screen(), "nothing can be taken back");
}

#[test]
fn a_battle_on_a_shared_screen_resumes_at_a_hand_over() {
    let mut rig = Rig::terminal();
    battle(&mut rig);
    rig.enter("style classic\nmenu\nresume");
    has(&rig.screen(), "Hand the keys to Player 1");
    rig.enter("");
    has(&rig.screen(), "Player 1, your shot");
    lacks(&rig.screen(), "🛥");
}

#[test]
fn the_result_stays_on_the_screen_after_escape() {
    for game in ["chess hard", "battleship hard"] {
        let mut rig = Rig::terminal();
        rig.keys(&format!("new {game}\rresign\ryes\r\x1b"));
        rig.wait(1000);
        has(&rig.screen(), "You lose.");
        has(&rig.screen(), "resign");
    }
}

#[test]
fn style_default_gives_each_game_its_usual_style_again() {
    let mut rig = Rig::pico(Memory::default());
    rig.enter("style ascii\nstyle default");
    has(&rig.enter("new chess"), "♔");
    has(&Rig::pico(rig.machine.memory.clone()).enter("new chess"), "♔");
}

#[test]
fn on_a_pipe_quit_ends_the_program_after_uci_at_the_menu() {
    let mut rig = Rig::pipe();
    has(&rig.enter("uci"), "uciok");
    assert_eq!(rig.enter("quit"), "");
    assert!(!rig.console.is_open(Port::First));
}
