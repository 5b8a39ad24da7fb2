//! The level `max`, on a clock where each call of the search's watcher takes 100 ms.

use parlour_core::console::Port;

use crate::rig::{Memory, Rig, has};

/// After a3, Black's rook takes the queen on d1 with check, and White can only take back.
const RECAPTURE: &str = "3r2k1/ppp2ppp/8/8/8/8/PPP1PPPP/3QK3 w - - 0 20";

/// Types a line, and leaves the computer no chance to think.
fn type_line(rig: &mut Rig, line: &str) {
    for byte in line.bytes().chain([b'\n']) {
        assert_eq!(rig.console.handle_input(Port::First, &[byte], &mut rig.machine), 1);
        rig.drain();
    }
}

/// Lets the computer search once, and returns how long that took.
fn think(rig: &mut Rig) -> u64 {
    assert!(rig.console.has_job());
    let started_ms = rig.machine.now_ms;
    let Rig { console, engine, table, machine, .. } = rig;
    console.think(&mut engine.with_table(table), machine, |_, machine| machine.now_ms += 100);
    rig.drain();
    rig.machine.now_ms - started_ms
}

#[test]
fn a_desktop_takes_seconds_for_a_move_and_then_rests() {
    let mut rig = Rig::pipe();
    rig.enter("new chess max");
    type_line(&mut rig, "e4");
    assert!((1500..=6200).contains(&think(&mut rig)));
    assert!(!rig.console.has_job());
    assert!(rig.fen().contains(" w "));
}

#[test]
fn a_short_clock_hurries_it() {
    let mut rig = Rig::pipe();
    rig.enter("new chess max 0.1+0");
    type_line(&mut rig, "e4");
    assert!(think(&mut rig) <= 1000);
    assert!(rig.fen().contains(" w "));
}

#[test]
fn a_board_thinks_on_the_player_s_time_and_answers_the_expected_move_at_once() {
    let mut rig = Rig::pico(Memory::default());
    rig.enter(&format!("new chess max\nfen {RECAPTURE}"));
    type_line(&mut rig, "a3");
    assert!(think(&mut rig) > 5000);
    assert!(think(&mut rig) >= 120_000);
    assert!(!rig.console.has_job());
    type_line(&mut rig, "Kxd1");
    assert!(think(&mut rig) < 1000);
    let start = rig.sent[0].len();
    type_line(&mut rig, "fen");
    has(&rig.since(Port::First, start), "/3K4 w ");
}

#[test]
fn a_key_is_answered_while_a_board_ponders() {
    let mut rig = Rig::pico(Memory::default());
    rig.enter("new chess max");
    type_line(&mut rig, "e4");
    think(&mut rig);
    let (mut keys, mut calls) = (&b"a3\n"[..], 0);
    let Rig { console, engine, table, machine, .. } = &mut rig;
    console.think(&mut engine.with_table(table), machine, |console, machine| {
        calls += 1;
        keys = &keys[console.handle_input(Port::First, keys, machine)..];
        while console.poll_output(Port::First, &mut [0; 64]) > 0 {}
    });
    assert!(keys.is_empty() && calls < 10, "{calls}");
    assert!(think(&mut rig) > 5000);
}
