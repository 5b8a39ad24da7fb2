//! A front end that sleeps until the console asks for the time, and runs searches itself.

use parlour_core::chess::engine::Signal;
use parlour_core::console::Port;

use crate::rig::{Rig, has};

/// Wakes the console only when it has asked, and returns how often that was.
fn sleep(rig: &mut Rig) -> usize {
    let mut wakes = 0;
    while let Some(at_ms) = rig.console.poll_at() {
        assert!(at_ms > rig.machine.now_ms, "it asks for a moment that has passed");
        (rig.machine.now_ms, wakes) = (at_ms, wakes + 1);
        rig.console.handle_time(&mut rig.machine);
        rig.settle();
    }
    wakes
}

#[test]
fn a_game_without_a_clock_needs_no_time() {
    let mut rig = Rig::terminal();
    rig.keys("new chess\re4\r");
    assert_eq!(rig.console.poll_at(), None);
}

#[test]
fn a_clock_asks_for_each_of_its_readings_and_its_flag_falls_on_time() {
    let mut rig = Rig::terminal();
    rig.keys("new chess 0.5+0\re4\r");
    let began_ms = rig.machine.now_ms;
    // Ten seconds, the change to tenths, and two hundred of those.
    assert_eq!(sleep(&mut rig), 211);
    assert_eq!(rig.machine.now_ms - began_ms, 30_000);
    has(&rig.screen(), "Player 1 wins!");
}

#[test]
fn a_lone_escape_and_a_puzzles_first_move_come_by_themselves() {
    let mut rig = Rig::terminal();
    rig.keys("style\r\x1b");
    sleep(&mut rig);
    has(&rig.screen(), "Get better");
    rig.keys("new puzzles\r");
    assert_eq!(sleep(&mut rig), 1);
    has(&rig.screen(), "best move");
}

#[test]
fn a_search_is_a_value_whose_result_is_dropped_once_the_game_has_moved_on() {
    for (is_replaced, plies) in [(false, " w KQkq"), (true, "8/8/8/8/PPPPPPPP/RNBQKBNR w")] {
        let mut rig = Rig::pipe();
        rig.enter("new chess 1");
        rig.console.handle_input(Port::First, b"e4\n", &mut rig.machine);
        let (ticket, request) = rig.console.poll_job(&mut rig.machine).unwrap();
        if is_replaced {
            rig.launch(crate::rig::chess(parlour_core::chess::Rules::Fide));
        }
        let (engine, table) = (&mut rig.engine, &mut rig.table);
        let go_on = &mut |_: &_| Signal::Continue { elapsed_ms: 0 };
        let search = || request.run(&mut engine.with_table(table), go_on);
        let finding = std::thread::scope(|scope| scope.spawn(search).join().unwrap());
        rig.console.handle_finding(ticket, &finding, &mut rig.machine);
        assert!(!rig.console.has_job());
        rig.drain();
        has(&rig.fen(), plies);
    }
}
