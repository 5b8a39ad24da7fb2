//! The sea in pictures: how few are sent, and that none tells of a hidden ship.

use std::collections::BTreeSet;

use crate::pictures::{
    KITTY, REMOVE_ALL, SIXEL, answering, count, kitty_images, sixel_image, strings,
};
use crate::rig::{NORTH, Rig, SOUTH, has, lacks};
use crate::screen::{battle, hover};

fn drawn(answers: &str) -> Rig {
    let mut rig = answering(answers);
    rig.enter("style unicode");
    rig
}

#[test]
fn a_shot_sends_the_cells_that_change_and_an_aim_its_row_and_column() {
    let mut rig = answering(SIXEL);
    battle(&mut rig);
    assert_eq!(count(&rig.enter("look")), 200);
    let sent = ["0,9", "1,9", "board"].map(|line| count(&rig.enter(line)));
    assert_eq!(sent, [1, 2, 0]);
    assert_eq!(count(&hover(&mut rig, 50, 5)), 19);
}

#[test]
fn both_protocols_show_the_same_sea_and_every_kind_of_cell_differs() {
    let [sixel, kitty] = [SIXEL, KITTY].map(|answers| {
        let mut rig = answering(answers);
        battle(&mut rig);
        rig.enter("3,5\n0,9\n8,8\n9,9\n1,9\nhint");
        rig.enter("look")
    });
    let kitties = kitty_images(&kitty);
    for (sixel, kitty) in strings(&sixel, "\x1bP0;1q").map(sixel_image).zip(&kitties) {
        let channels = sixel.pixels.as_flattened().iter().zip(kitty.pixels.as_flattened());
        let error: usize = channels.map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
        assert!(error < 4 * 3 * sixel.pixels.len(), "{error}");
    }
    // Water, a wreck, its halo, a hit, the last hit and a miss.
    let kinds = BTreeSet::from([0, 153, 154, 190, 191, 188].map(|at| &kitties[at].pixels));
    assert_eq!(kinds.len(), 6);
}

/// A terminal keeps a picture until it is told to drop it, whatever covers it.
#[test]
fn a_fleets_pictures_are_dropped_at_the_hand_over_and_later_bytes_do_not_depend_on_it() {
    for answers in [SIXEL, KITTY] {
        let [one, other] = [NORTH, SOUTH].map(|fleet| {
            let mut rig = drawn(answers);
            rig.enter(&format!("new battleship\n\n{fleet}"));
            rig.enter("")
        });
        assert_eq!(one, other);
        let before = &one[..one.find(if answers == KITTY { "a=T" } else { "\x1bP" }).unwrap()];
        has(before, "\x1b[J");
        assert_eq!(before.contains(REMOVE_ALL), answers == KITTY);
    }
}

#[test]
fn the_enemys_pictures_do_not_depend_on_its_unhit_ships() {
    let [one, other] = [SOUTH.to_owned(), SOUTH.replace("9,5", "9,3")].map(|fleet| {
        let mut rig = answering(KITTY);
        rig.enter(&format!("new battleship\n{NORTH}\n\n{fleet}\n"));
        rig.enter("look\n0,1\n0,1\nhint\n0,9\n0,0") + &hover(&mut rig, 71, 8)
    });
    assert!(count(&one) > 200);
    assert_eq!(one, other);
}

#[test]
fn only_kitty_is_asked_for_the_boat_as_an_emoji() {
    let start = "new battleship\n\n0,0-3,0";
    has(&answering(KITTY).enter(start), "🛥\u{fe0f}");
    lacks(&answering(SIXEL).enter(start), "\u{fe0f}");
}
