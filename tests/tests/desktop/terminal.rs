//! The console in a pseudo-terminal.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;
use vt100::{Color, Screen};

use crate::support::{FLEET, FOOLS_MATE, Home, SMALL_FLEET, Terminal, cells};

const SHIP: char = '🛥';

fn chess(home: &Home) -> Terminal {
    let mut terminal = home.terminal("chess");
    terminal.expect("your move");
    assert!(terminal.is_raw() && terminal.screen().alternate_screen());
    terminal
}

/// Places a fleet ship by ship on a shared screen, and hides it. Returns what its owner saw.
fn place(terminal: &mut Terminal, player: u8, fleet: &str) -> String {
    terminal.expect(&format!("Player {player}, press Enter."));
    terminal.enter("");
    terminal.expect(&format!("Player {player}, place a ship"));
    fleet.split(' ').for_each(|ship| terminal.enter(ship));
    let shown = terminal.expect("to hide your fleet");
    terminal.enter("");
    shown
}

fn any_cell(screen: &Screen, test: impl Fn(&vt100::Cell) -> bool) -> bool {
    let mut cells = (0..100).flat_map(|row| (0..200).map(move |column| (row, column)));
    cells.any(|(row, column)| screen.cell(row, column).is_some_and(&test))
}

#[test]
fn two_people_play_each_battleship_to_its_end() {
    for (game, fleet) in [("battleship", FLEET), ("battleship8", SMALL_FLEET)] {
        let home = Home::new();
        let mut terminal = home.terminal(game);
        place(&mut terminal, 1, fleet);
        place(&mut terminal, 2, fleet);
        terminal.expect("your shot");
        cells(fleet).for_each(|cell| terminal.enter(cell));
        terminal.expect("wins!");
        terminal.expect("lay again");
    }
}

#[test]
fn one_person_hunts_a_map_to_its_end() {
    let home = Home::new();
    let mut terminal = home.terminal("battleship8 --map 3");
    terminal.expect("Your shot");
    ["A1", "G8", "H8"].into_iter().for_each(|cell| terminal.enter(cell));
    terminal.expect("The fleet is sunk, in 3 shots!");
}

#[test]
fn two_people_play_chess_from_the_menu_to_its_end() {
    let home = Home::new();
    let mut terminal = home.terminal("");
    terminal.expect("Get better");
    terminal.enter("new chess");
    FOOLS_MATE.into_iter().for_each(|san| terminal.enter(san));
    terminal.expect("Checkmate.");
    terminal.expect("Player 2 wins!");
}

#[test]
fn two_people_play_simple_chess_until_a_king_is_taken() {
    let home = Home::new();
    let mut terminal = home.terminal("simple-chess");
    terminal.expect("your move");
    for uci in ["e2 e3", "f7 f6", "d1 h5", "a7 a6", "h5 e8"] {
        terminal.enter(uci);
    }
    terminal.expect("The king is taken.");
    terminal.expect("Player 1 wins!");
}

#[test]
fn the_computer_answers_without_a_further_key() {
    let home = Home::new();
    let mut terminal = home.terminal("chess --vs 2 --side black");
    terminal.expect("Computer plays");
    terminal.expect("Your move (Black)");
}

#[test]
fn a_flag_falls_without_a_further_key() {
    let home = Home::new();
    let mut terminal = home.terminal("chess --clock 0.02+0");
    terminal.expect("your move");
    terminal.enter("e4");
    terminal.expect("Time is up.");
}

#[test]
fn after_a_hand_over_no_ship_is_on_the_screen_or_in_the_scrollback() {
    // A full screen, and scrolling lines.
    for arguments in ["battleship --style classic", "battleship --style text"] {
        let home = Home::new();
        let mut terminal = home.terminal(arguments);
        let shown = place(&mut terminal, 1, FLEET);
        assert!(shown.contains("8,5"), "{shown}");
        terminal.expect("Player 2, press Enter.");
        let mut seen = terminal.history();
        terminal.enter("");
        terminal.expect("Player 2, place a ship");
        terminal.press("\x03");
        assert!(terminal.wait().success());
        seen += &terminal.history();

        assert!(!seen.contains(SHIP) && !seen.contains("8,5") && !seen.contains("4,2"), "{seen}");
    }
}

#[test]
fn a_signal_during_placement_leaves_no_ship_behind() {
    for arguments in ["battleship --style classic", "battleship --style text"] {
        let home = Home::new();
        let mut terminal = home.terminal(arguments);
        terminal.expect("Player 1, press Enter.");
        terminal.enter("\r9,6-9,9");
        terminal.expect("length 3");
        terminal.signal(Signal::TERM);
        terminal.wait();
        let seen = terminal.history();
        assert!(!seen.contains(SHIP) && !seen.contains("9,6"), "{seen}");
    }
}

#[test]
fn quit_ctrl_c_and_ctrl_d_restore_the_terminal_and_keep_the_game() {
    for keys in ["quit\r", "\x03", "\x04"] {
        let home = Home::new();
        let mut terminal = chess(&home);
        terminal.enter("e4");
        terminal.press(keys);
        assert!(terminal.wait().success());
        terminal.assert_restored();
        assert!(terminal.screen().contents().contains("The game is saved"));
        assert_eq!(home.saves().len(), 1);
    }
}

#[test]
fn a_signal_restores_the_terminal_and_still_counts_as_the_cause_of_death() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::USR1] {
        let home = Home::new();
        let mut terminal = chess(&home);
        terminal.signal(signal);
        assert_eq!(terminal.wait().signal(), Some(signal.as_raw()));
        terminal.assert_restored();
    }
}

#[test]
fn a_signal_keeps_the_time_that_has_run() {
    for signal in [Signal::TERM, Signal::HUP] {
        let home = Home::new();
        let mut terminal = home.terminal("chess --clock 5+0");
        terminal.enter("e4");
        let has_run = |text: &str| text.contains("4:5") && !text.contains("4:59");
        terminal.wait_until("two seconds gone", |screen| has_run(&screen.contents()));
        terminal.signal(signal);
        terminal.wait();
        let screen = home.terminal("resume").expect("your move");
        assert!(has_run(&screen), "{screen}");
    }
}

#[test]
fn ctrl_z_and_its_signal_give_the_terminal_back_until_the_game_is_continued() {
    let home = Home::new();
    let mut terminal = chess(&home);
    let stops: [fn(&mut Terminal); 2] = [|it| it.press("\x1a"), |it| it.signal(Signal::TSTP)];
    for stop in stops {
        stop(&mut terminal);
        terminal.wait_until("the shell's screen", |screen| !screen.alternate_screen());
        terminal.wait_until_stopped();
        terminal.assert_restored();
        terminal.signal(Signal::CONT);
        terminal.expect("your move");
        assert!(terminal.is_raw() && terminal.screen().alternate_screen());
        assert_ne!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}

#[test]
fn language_style_and_names_are_remembered_but_not_over_a_flag_or_in_a_pipe() {
    let home = Home::new();
    let mut terminal = chess(&home);
    ["name Anna", "lang ru", "style text", "quit"].into_iter().for_each(|it| terminal.enter(it));
    terminal.wait();

    let mut terminal = home.terminal("chess");
    assert!(terminal.expect("ваш ход").contains("Anna") && !terminal.screen().alternate_screen());
    let mut terminal = home.terminal("chess --lang en --style ascii");
    assert!(terminal.expect("your move").contains("Anna") && terminal.screen().alternate_screen());
    terminal.enter("color off\rquit");
    terminal.wait();
    home.terminal("chess").expect("ваш ход");

    let piped = home.run("chess", "").success();
    assert!(piped.contains("Player 1") && piped.contains('♔'), "{piped}");
}

#[test]
fn a_refusal_at_the_start_never_touches_the_terminal() {
    let home = Home::new();
    let mut terminal = home.terminal("resume");
    assert_eq!(terminal.wait().code(), Some(1));
    assert_eq!(terminal.transcript, b"parlour: There is no unfinished game.\r\n");
}

#[test]
fn the_screen_follows_a_resize() {
    let home = Home::new();
    let mut terminal = chess(&home);
    terminal.resize(45, 140);
    terminal.wait_until("a prompt below the old screen", |screen| {
        screen.contents().lines().skip(24).any(|line| line.contains("your move"))
    });
}

#[test]
fn colours_follow_the_terminal_and_no_color() {
    for (term, no_color, highest) in
        [("xterm-256color", "", Some(255)), ("xterm", "", Some(15)), ("xterm-256color", "1", None)]
    {
        let home = Home::new();
        let mut command = home.command("chess");
        command.env("TERM", term).env("NO_COLOR", no_color);
        let mut terminal = Terminal::start(command);
        terminal.expect("your move");
        let uses = |test: fn(Color) -> bool| {
            any_cell(terminal.screen(), |cell| test(cell.fgcolor()) || test(cell.bgcolor()))
        };
        assert_eq!(uses(|color| color != Color::Default), highest.is_some(), "{term}");
        assert_eq!(uses(|color| matches!(color, Color::Idx(16..))), highest > Some(15), "{term}");
    }
}

#[test]
fn the_linux_console_gets_letters_until_figurines_are_chosen() {
    let home = Home::new();
    let mut command = home.command("chess");
    command.env("TERM", "linux");
    let mut terminal = Terminal::start(command);
    terminal.expect("your move");
    terminal.expect(" K ");
    assert!(terminal.transcript.is_ascii());
    terminal.enter("style unicode");
    terminal.expect("♚");
}

#[test]
fn a_dumb_terminal_gets_plain_lines() {
    let home = Home::new();
    let mut command = home.command("chess");
    command.env("TERM", "dumb");
    let mut terminal = Terminal::start(command);
    terminal.expect("your move");
    assert!(!terminal.is_raw());
    FOOLS_MATE.into_iter().chain(["quit"]).for_each(|line| terminal.enter(line));
    assert!(terminal.wait().success());
    assert!(terminal.history().contains("Checkmate.") && !terminal.transcript.contains(&0x1b));
}

#[test]
fn a_warning_about_saving_is_drawn_on_the_screen() {
    let home = Home::new();
    home.write("data", "");
    let mut terminal = chess(&home);
    terminal.enter("e4");
    assert!(!terminal.expect("cannot be saved").contains("parlour:"));
}
