//! Dragging pieces, and the move list under the mouse.

use crate::rig::{Rig, has, lacks};
use crate::screen::{click, click_on};

/// The middle of a square on the smallest screen, as a mouse report has it.
pub(crate) fn at(square: &str) -> String {
    let [file, rank] = square.as_bytes() else { panic!("{square}") };
    format!("{};{}", 6 + 5 * (file - b'a'), 2 + 2 * (b'8' - rank))
}

pub(crate) fn drag(rig: &mut Rig, from: &str, to: &str) {
    rig.keys(&format!("\x1b[<0;{0}M\x1b[<32;{1}M\x1b[<0;{1}m", at(from), at(to)));
}

pub(crate) fn rank(rig: &Rig, rank: usize) -> String {
    rig.screen().lines().nth(17 - 2 * rank).unwrap().chars().take(43).collect()
}

#[test]
fn a_dragged_piece_follows_the_mouse_and_moves_where_it_is_dropped() {
    let mut rig = Rig::terminal();
    rig.enter("new chess");
    rig.keys(&format!("\x1b[<0;{}M\x1b[<32;{}M", at("g1"), at("d5")));
    has(&rank(&rig, 5), "♘");
    assert_eq!(rank(&rig, 1).matches('♘').count(), 1);
    rig.keys(&format!("\x1b[<32;{0}M\x1b[<0;{0}m", at("f3")));
    has(&rig.screen(), "plays Nf3");
    lacks(&rank(&rig, 5), "♘");
}

#[test]
fn a_piece_that_is_dropped_where_it_cannot_go_or_off_the_board_goes_back() {
    let mut rig = Rig::terminal();
    rig.enter("new chess");
    let home = rank(&rig, 1);
    drag(&mut rig, "g1", "g5");
    rig.keys(&format!("\x1b[<0;{}M\x1b[<32;{}M\x1b[<0;70;9m", at("b1"), at("c3")));
    assert_eq!(rank(&rig, 1), home);
    rig.enter("fen");
    has(&rig.screen(), "RNBQKBNR w KQkq - 0 1");
}

#[test]
fn a_selected_piece_can_be_dragged_and_a_second_click_puts_it_down() {
    let mut rig = Rig::terminal();
    rig.enter("new chess");
    drag(&mut rig, "e2", "e2");
    has(&rig.screen(), "From e2 to");
    drag(&mut rig, "e2", "e2");
    lacks(&rig.screen(), "From e2 to");
    drag(&mut rig, "e2", "e2");
    drag(&mut rig, "e2", "e4");
    has(&rig.screen(), "plays e4");
}

#[test]
fn a_click_in_the_move_list_shows_that_position_and_the_wheel_steps() {
    let mut rig = Rig::terminal();
    rig.enter("new chess\ne4\ne5\nNf3\nNc6");
    click_on(&mut rig, "e5");
    lacks(&rank(&rig, 3), "♘");
    rig.keys(&format!("\x1b[<65;{}M", at("d4")));
    has(&rank(&rig, 3), "♘");
    lacks(&rank(&rig, 6), "♞");
    click(&mut rig, 70, 12);
    lacks(&rank(&rig, 6), "♞");
}

#[test]
fn the_wheel_scrolls_the_move_list_until_the_next_move() {
    let mut rig = Rig::terminal();
    rig.enter("new chess");
    for file in 'a'..='h' {
        rig.enter(&format!("{file}3\n{file}6\n{file}4\n{file}5"));
    }
    lacks(&rig.screen(), " 1.  a3");
    rig.keys(&"\x1b[<64;60;9M".repeat(20));
    has(&rig.screen(), " 1.  a3");
    lacks(&rig.screen(), "16.  h4");
    rig.enter("Nf3");
    has(&rig.screen(), "17.  Nf3");
}
