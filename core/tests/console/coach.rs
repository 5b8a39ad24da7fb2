//! The coach: warnings, threats and hints.

use parlour_core::console::{Link, Port, PortConfig};

use crate::rig::{Memory, Rig, has, lacks};

const MATE_IN_TWO: &str = "r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w - - 0 1";

fn coached(lines: &str) -> Rig {
    let mut rig = Rig::pipe();
    rig.enter(&format!("{lines}\ncoach on"));
    rig
}

#[test]
fn it_is_off_until_asked_for_and_offered_only_at_the_easy_levels() {
    has(&Rig::pipe().enter("new chess\ne4\ne5\nQh5\nNc6\nQxe5"), "plays Qxe5+");
    let welcome = |link, line| Rig::on(PortConfig::new(link)).enter(line);
    has(&welcome(Link::Lines, "new chess easy"), "Type \"coach\"");
    for (link, line) in [
        (Link::Lines, "new chess hard"),
        (Link::Lines, "new simple-chess easy"),
        (Link::Pipe, "new chess easy"),
    ] {
        lacks(&welcome(link, line), "coach");
    }
}

#[test]
fn a_blunder_waits_for_an_answer() {
    let mut rig = coached("new chess\ne4\ne5\nQh5\nNc6");
    let before = rig.fen();
    for answer in ["yes", "1", "undo", "cancel"] {
        has(&rig.enter("Qxe5"), "Careful: Qxe5+ loses the queen");
        lacks(&rig.enter(answer), "Take it back?");
        assert_eq!(rig.fen(), before, "{answer}");
    }
    for insistence in ["no", "2", "Qxe5"] {
        has(&rig.enter(&format!("Qxe5\n{insistence}")), "plays Qxe5+");
        rig.enter("undo");
    }
    has(&rig.enter("Qxe5\nBc4"), "plays Bc4");
    has(&rig.enter("Nf6"), "Careful: Nf6 allows mate in 1 (Qxf7#).");
}

#[test]
fn stalemate_and_a_missed_win_are_blunders_and_a_sound_sacrifice_is_none() {
    has(&coached("fen 7k/8/8/8/8/8/8/K5Q1 w").enter("Qg6"), "Qg6 is stalemate");
    let mut rig = coached("fen r3k3/1b5p/4N3/8/8/1B6/P3PP1P/4K3 w");
    has(&rig.enter("e3"), "misses a move that wins a rook for a knight with a fork");
    has(&coached(&format!("fen {MATE_IN_TWO}")).enter("Qd8"), "plays Qd8+");
}

#[test]
fn what_is_lost_is_counted_after_the_trades() {
    let mut rig = coached("fen rn2kb1r/ppp1pp2/5p1p/5b2/3qN3/3B4/PPP2PPP/R2QK1NR w KQkq");
    has(&rig.enter("Be2"), "Be2 loses a knight (");
    let mut rig = coached("fen 3rk2r/pp4bp/3q4/4ppp1/2PB4/4P3/2Q2PPP/R2R2K1 b k");
    // It also loses a pawn, and no more, which is the lesser fault.
    has(&rig.enter("f4"), "f4 misses a move that wins a bishop");
    let mut rig = coached("fen 3rk2r/pp4bp/3q4/4p1p1/2PB1p2/4P3/2Q2PPP/R2R2K1 b k");
    has(&rig.enter("threat"), "which wins a pawn");
    let mut rig = coached("fen 3rkr2/pp4bp/3q4/4p1Q1/2PB1p2/4P3/5PPP/R2R2K1 b");
    // White's own bishop, on d4, then falls for a pawn.
    has(&rig.enter("threat"), "The threat is Qxg7, which wins a pawn.\nFirst it takes a bishop.");
}

#[test]
fn a_trade_is_worded_in_each_language() {
    for (language, words) in [
        ("en", "Qxe5+ loses the queen for a pawn"),
        ("ru", "Qxe5+ теряет ферзя за пешку"),
        ("el", "xe5+ χάνει τη βασίλισσα για στρατιώτη"),
    ] {
        let mut rig = coached("new chess\ne4\ne5\nQh5\nNc6");
        has(&rig.enter(&format!("lang {language}\nQxe5")), words);
    }
}

#[test]
fn a_threat_is_named_and_changes_nothing() {
    let mut rig = Rig::pipe();
    has(&rig.enter("new chess\nthreat"), "no direct threat");
    rig.enter("e4\ne5\nQh5\nNc6\nBc4");
    let before = rig.fen();
    has(&rig.enter("threat"), "The threat is Qxf7#, which mates in 1.");
    assert_eq!(rig.fen(), before);
    has(&rig.enter("g6\nBxf7\nthreat"), "Your king is in check.");
}

#[test]
fn a_hint_is_the_idea_then_the_piece_then_the_move() {
    let mut rig = coached(&format!("fen {MATE_IN_TWO}"));
    let idea = rig.enter("hint");
    has(&idea, "There is a move that mates in 2.");
    lacks(&idea, "d5");
    has(&rig.enter("hint"), "Move the piece on d5.");
    has(&rig.enter("hint"), "Try Qd8+ (d5-d8).");
    has(&rig.enter("coach off\ncancel\nhint"), "Try Qd8+ (d5-d8).\nIt mates in 2.");
}

#[test]
fn a_pico_remembers_the_choice_and_it_gives_no_help_against_another_port() {
    let mut rig = Rig::pico(Memory::default());
    rig.enter("new chess\ncoach");
    let mut rig = Rig::pico(Memory { games: Vec::new(), ..rig.machine.memory });
    has(&rig.enter("new chess\ne4\ne5\nBa6"), "Careful");
    let mut rig = Rig::pico(Memory { games: Vec::new(), ..rig.machine.memory });
    rig.enter("new chess\ne4");
    rig.enter_at(Port::Second, "join\ne5");
    has(&rig.enter("Ba6"), "You play Ba6");
}

#[test]
fn it_has_a_button_against_the_computer() {
    let mut rig = Rig::terminal();
    rig.enter("new chess 1 white");
    crate::screen::click_on(&mut rig, "[coach]");
    has(&rig.screen(), "The coach is on");
}

#[test]
fn a_piece_is_worth_a_warning_in_a_won_game_but_not_in_a_lost_one() {
    has(
        &coached("fen 4k3/1p6/8/8/8/8/PPPP4/1NB1KB2 w").enter("Ba6"),
        "Careful: Ba6 loses a bishop",
    );
    has(&coached("fen rnbqk3/pppp4/8/8/8/8/7P/4KB2 w").enter("Ba6"), "plays Ba6");
}
