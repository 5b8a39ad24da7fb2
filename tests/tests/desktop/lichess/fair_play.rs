//! No help during a game.

use super::{BLITZ, GAME, Visit};
use crate::support::AFTER_E4;

const SHUT: &str = "Fair play: not while your game on Lichess is on.";
const NO_HELP: &str = "Fair play: no help in a game on Lichess.";

fn assert_no_help_at_the_board(visit: &mut Visit) {
    for command in ["hint", "threat", "coach on", "review", "analyse"] {
        visit.ask(command, NO_HELP);
    }
    assert!(!visit.ask("pgn", "1. e4").contains("Sicilian"));
}

fn assert_shut(visit: &mut Visit) {
    visit.home.write("game.pgn", "1. d4 d5 *");
    for command in [
        "new chess hard",
        "new analysis",
        "new puzzles",
        "learn",
        "new insights",
        "resume game.pgn",
        "games",
        "uci",
    ] {
        visit.ask(command, SHUT);
    }
}

#[test]
fn a_real_time_game_shuts_the_rest_of_parlour_until_it_is_over() {
    let mut visit = Visit::in_game();
    visit.play("e2e4 c7c5");
    assert_no_help_at_the_board(&mut visit);
    assert_shut(&mut visit);
    visit.ask("menu", "its clock does not stop");
    visit.ask("lobby", "Game with Boris");
    assert_shut(&mut visit);
    visit.talk().say("menu");
    assert_shut(&mut visit);
    visit.site.boris("resign");
    visit.talk().expect("now among your games");
    visit.talk().say("new chess");
    visit.talk().say("e4");
    visit.ask("fen", AFTER_E4);
}

#[test]
fn a_game_that_begins_elsewhere_takes_the_screen_or_stops_the_engine() {
    let mut visit = Visit::in_lobby();
    visit.ask("new analysis", "Analysis");
    visit.site.begin_game(BLITZ);
    visit.talk().expect("against Boris");
    visit.ask("abort", "called off");

    visit.ask("uci", "uciok");
    visit.ask("go infinite", "info");
    visit.site.order("as anna POST /api/challenge/clio clock.limit=60&clock.increment=0");
    visit.site.order("as clio POST /api/challenge/game0002/accept");
    visit.talk().expect("can be played only on the site");
    assert_shut(&mut visit);
    visit.talk().say("go depth 1");
    assert!(!visit.ask("uci", SHUT).contains("bestmove"));
}

#[test]
fn the_end_of_a_game_is_noticed_though_its_event_was_missed() {
    let mut visit = Visit::in_lobby();
    visit.site.begin_game("clock.limit=60&clock.increment=0");
    visit.talk().expect("can be played only on the site");
    visit.site.order("mute event");
    visit.site.order(&format!("end {GAME} resign white"));
    visit.ask("new puzzles", SHUT);
    visit.site.order("cut event");
    visit.talk().expect("Trying again");
    visit.talk().expect("Rapid 1512");
    visit.ask("new analysis", "Analysis");
}

#[test]
fn a_correspondence_game_gets_no_help_and_leaves_the_rest_free() {
    let mut visit = Visit::in_lobby();
    visit.site.begin_game("days=3");
    visit.talk().expect("4. Game with Boris (1634): your move");
    visit.ask("4", "3 days a move");
    visit.play("e2e4 c7c5");
    assert_no_help_at_the_board(&mut visit);
    visit.talk().say("Nf3");
    visit.ask("new analysis", "Analysis");
    visit.site.expect_moves("e2e4 c7c5 g1f3");
}
