//! Keys, judged by what they do to the game. `tests/platforms` runs these on Windows's build too,
//! whose screen Wine cannot draw.

use std::fs;
use std::process::Child;

use crate::support::{AFTER_E4, Home, eventually};

const CTRL_C: &str = "\x03";

/// Presses keys that make a move, leaves by Ctrl-C, and returns the game as it was saved.
fn saved_after(keys: &str) -> String {
    let home = Home::new();
    let mut terminal = home.terminal("chess");
    // Wine may garble or scroll away any word of it.
    terminal.wait_until("the first screen", |it| it.contents().split_whitespace().count() > 30);
    terminal.press(keys);
    eventually("the save", || home.saves().pop());
    terminal.press(CTRL_C);
    eventually("the end", || has_ended(&mut terminal.process.0).then_some(()));
    drop(terminal);
    home.run("resume", "fen\npgn\n").success()
}

/// About once in a hundred exits, Wine 8 leaves a thread stuck after the main one has gone. Such a
/// process cannot be waited for, but Linux lists it as a zombie.
fn has_ended(child: &mut Child) -> bool {
    let state = fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap_or_default();
    let status = child.try_wait().unwrap();
    assert!(status.is_none_or(|it| it.success()), "{status:?}");
    status.is_some() || state.contains(") Z ")
}

#[test]
fn arrows_and_enter_move_a_piece() {
    let (up, down) = ("\x1b[A", "\x1b[B");
    assert!(saved_after(&format!("{up}{up}{down}\r{up}{up}\r")).contains(AFTER_E4));
}

#[test]
fn letters_of_any_alphabet_can_be_typed_and_erased() {
    // Not DEL, which the pty itself obeys, by the byte, until Wine first reads from it.
    let game = saved_after("name Ёжик Ζωήж\x08\re4\r");
    assert!(game.contains("[White \"Ёжик Ζωή\"]"), "{game}");
}
