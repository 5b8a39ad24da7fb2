//! The network fails, and the game goes on from the site's state.

use super::{BLITZ, GAME, Visit};
use crate::support::{Home, Lichess, Run, Terminal};

#[test]
fn a_move_is_neither_lost_nor_sent_twice() {
    let mut visit = Visit::in_game();
    visit.site.order("fault /move/ drop");
    visit.play("e2e4 e7e5");
    visit.site.order("fault /move/ 503 2");
    visit.play("g1f3 b8c6");
    visit.site.order("mute game");
    visit.site.order("fault /move/ unanswered");
    visit.play("f1b5 a7a6");
    visit.site.order("mute game");
    visit.play("b5a4 g8f6");
    visit.site.expect_moves("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6");
    let counts =
        ["e2e4", "g1f3", "f1b5", "b5a4"].map(|it| visit.site.count(&format!("/move/{it}")));
    assert_eq!(counts, [2, 3, 1, 1]);
}

#[test]
fn a_refused_move_leaves_the_board_and_a_failed_resignation_the_game() {
    let mut visit = Visit::in_game();
    visit.site.order("fault /move/ 400");
    visit.ask("e4", "Your move was not played. Lichess: refused (As ordered).");
    visit.ask("fen", "8/8/8/8/PPPPPPPP/RNBQKBNR w");
    visit.site.order("fault /resign 500");
    visit.ask("resign", "did not go through");
    visit.site.order("fault /draw 500");
    visit.ask("draw", "did not go through");
    visit.talk().say("draw");
    visit.site.expect_state("wdraw");
    visit.play("d2d4 d7d5");
}

#[test]
fn a_stream_that_breaks_or_makes_no_sense_is_reopened() {
    let mut visit = Visit::in_game();
    visit.site.order(r#"inject game {"type": "novelty", "moves": 7}"#);
    visit.site.order(r#"inject event {"type": "novelty"}"#);
    visit.play("e2e4 e7e5");
    assert_eq!(visit.site.count("/game/stream/"), 1);
    let illegal =
        r#"inject game {"type":"gameState","moves":"e2e5","wtime":1,"btime":1,"status":"started"}"#;
    for (order, reason) in [
        ("flood game", "too long"),
        (illegal, "cannot be read"),
        ("cut game", "connection was lost"),
    ] {
        visit.site.order(order);
        visit.talk().expect(reason);
        visit.talk().expect("Connected again");
    }
    visit.site.order("mute game");
    visit.site.order(&format!("as anna POST /api/board/game/{GAME}/move/d2d4"));
    visit.site.reply("e5d4");
    visit.site.order("cut game");
    visit.talk().expect("exd4");
    assert_eq!(visit.site.count("/move/"), 1);
}

#[test]
fn a_silent_stream_is_given_up_while_the_screen_goes_on() {
    let (mut site, home) = (Lichess::start(), Home::new());
    site.begin_game(&format!("{BLITZ}&color=black"));
    let mut terminal = Terminal::start(site.command(&home, "lichess"));
    terminal.expect("against Boris");
    site.order("mute game");
    site.reply("g1f3");
    terminal.enter("fen");
    terminal.expect("PPPPPPPP/RNBQKBNR w");
    terminal.expect("Nf3");
}

#[test]
fn after_a_429_nothing_is_asked() {
    let (mut site, home) = (Lichess::start(), Home::new());
    site.begin_game(BLITZ);
    let mut terminal = Terminal::start(site.command(&home, "lichess"));
    terminal.expect("against Boris");
    site.wait_for("log", "/playing");
    site.order("fault /move/ 429");
    terminal.enter("e4");
    terminal.expect("a minute's pause");
    let before = site.order("log");
    site.order("cut game");
    terminal.expect("Reconnecting");
    terminal.enter("quit");
    assert_eq!(terminal.wait().code(), Some(1));
    assert!(
        String::from_utf8_lossy(&terminal.transcript).contains("has not confirmed your last move")
    );
    assert_eq!(site.order("log"), before);
}

#[test]
fn a_token_that_is_revoked_in_a_game_says_how_to_go_on() {
    let (mut site, home) = (Lichess::start(), Home::new());
    site.begin_game(BLITZ);
    let mut terminal = Terminal::start(site.command(&home, "lichess"));
    terminal.expect("against Boris");
    site.order("as anna DELETE /api/token");
    terminal.enter("e4");
    terminal.expect("Lichess has signed you out");
    terminal.enter("lobby");
    terminal.expect("Sign in through the browser");
}

#[test]
fn the_lobby_keeps_trying_until_the_site_is_back() {
    let (mut site, home) = (Lichess::start(), Home::new());
    site.order("fault /api/account 502");
    site.order("fault /api/account garbage");
    site.order("fault /stream/event 503");
    Terminal::start(site.command(&home, "lichess")).expect("Rapid 1512");
    assert_eq!(site.count("/stream/event"), 2);
}

#[test]
fn a_second_copy_with_the_same_token_is_given_way_to() {
    let mut first = Visit::in_lobby();
    let second = Run::of(&mut first.site.command(&first.home, "lichess"), "");
    assert!(second.success().contains("Rapid 1512"));
    first.talk().expect("Trying again");
    first.talk().expect("Rapid 1512");
}

#[test]
fn an_unknown_status_ends_the_game_without_a_guess() {
    let mut visit = Visit::in_game();
    visit.play("e2e4 e7e5");
    visit.site.order(&format!("end {GAME} meteorite"));
    visit.talk().expect("Lichess has ended the game (meteorite)");
    visit.talk().expect("now among your games");
}
