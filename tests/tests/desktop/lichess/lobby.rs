//! Seeks and challenges.

use super::{BLITZ, GAME, Visit};
use crate::support::{Home, Lichess, Run, Terminal, eventually};

#[test]
fn a_clock_that_the_site_forbids_is_refused_before_it_is_asked() {
    let home = Home::new();
    for (arguments, reason) in [
        ("--seek 5+3", "rapid or slower"),
        ("--challenge boris --clock 1+0", "no bullet"),
        ("--seek 4d", "1, 2, 3, 5, 7, 10 or 14"),
        ("--challenge ../token", "a name on Lichess"),
        ("--seek 10+5 --challenge boris", "--seek"),
        ("--rated", "--seek"),
        ("--seek 5+3 --lang ru", "только для рапида"),
        ("--seek 5+3 --lang el", "μόνο για ράπιντ"),
    ] {
        let complaint = home.run(&format!("lichess {arguments}"), "").failure(2);
        assert!(complaint.contains(reason), "{complaint}");
    }
}

#[test]
fn a_seek_follows_the_event_stream_and_ends_with_its_connection() {
    let mut visit = Visit::in_lobby();
    visit.ask("seek 15+10 rated", "Looking for an opponent: 15+10, rated.");
    visit.site.wait_for("streams", "seek/anna");
    let log = visit.site.order("log");
    assert!(
        log.find("/api/stream/event")
            < log.find("time=15&increment=10&variant=standard&rated=true")
    );
    visit.ask("cancel", "no longer waiting");
    eventually("the seek to end", || (!visit.site.order("streams").contains("seek")).then_some(()));

    visit.ask("seek 3d", "Only the site can withdraw it");
    visit.site.order("as boris POST /api/board/seek days=3");
    visit.talk().expect("A game with Boris (1634) has begun");
}

#[test]
fn a_script_waits_for_its_game_and_for_each_turn() {
    let (mut site, home) = (Lichess::start(), Home::new());
    site.order("as boris POST /api/board/seek time=10&increment=5&rated=true&color=black");
    let mut command = site.command(&home, "lichess --seek 10+5 --rated");
    let run = std::thread::spawn(move || Run::of(&mut command, "e4\nQh5\nBc4\nQxf7\n").success());
    ["e7e5", "b8c6", "g8f6"].into_iter().for_each(|word| site.reply(word));
    assert!(run.join().unwrap().contains("Checkmate"));
    site.expect_state(r#""winner": "white""#);
}

#[test]
fn challenges_are_accepted_declined_and_withdrawn() {
    let mut visit = Visit::in_lobby();
    visit.site.order("as clio POST /api/challenge/anna variant=atomic&days=1");
    visit.talk().expect("from Clio: Parlour does not play Atomic");
    visit.site.wait_for("log", "game0001/decline reason=variant");
    visit.site.order("as clio POST /api/challenge/anna clock.limit=60&clock.increment=0");
    visit.site.wait_for("log", "game0002/decline reason=tooFast");

    visit.site.order(&format!("as clio POST /api/challenge/anna {BLITZ}"));
    visit.talk().expect("4. Accept from Clio (1820): 5+3, rated");
    visit.talk().say("decline");
    visit.site.wait_for("log", "game0003/decline reason=generic");

    visit.ask(
        "challenge boris 3+2 black",
        "5. Withdraw your challenge to Boris (1634): 3+2, casual",
    );
    visit.site.order("as boris POST /api/challenge/game0004/decline reason=later");
    visit.talk().expect("Boris declines your challenge. Reason: later.");
    visit.ask("challenge boris 3+2", "6. Withdraw");
    visit.talk().say("6");
    visit.site.wait_for("log", "game0005/cancel");

    visit.site.order(&format!("as clio POST /api/challenge/anna {BLITZ}"));
    visit.talk().expect("7. Accept");
    visit.ask("4", "no such number");
    visit.ask("7", "Anna (1512) against Clio (1820)");
}

#[test]
fn a_script_fails_when_its_challenge_is_refused() {
    let (site, home) = (Lichess::start(), Home::new());
    let run = Run::of(&mut site.command(&home, "lichess --challenge nobody"), "e4\n");
    assert!(run.status == Some(1) && run.errors.contains("No such user: nobody"), "{run:?}");
}

#[test]
fn the_keys_alone_lead_from_the_lobby_to_a_game_and_its_review() {
    let (mut site, home) = (Lichess::start(), Home::new());
    let mut terminal = Terminal::start(site.command(&home, "lichess"));
    terminal.expect("Rapid 1512");
    terminal.enter("");
    assert!(!terminal.expect("15+10").contains("5+3"), "a seek cannot be blitz");
    terminal.enter("cancel");
    terminal.expect("Challenge a friend");
    terminal.enter("\x1b[B");
    terminal.expect("What is your friend called");
    terminal.enter("boris");
    terminal.expect("5+3");
    terminal.enter("");
    site.wait_for(&format!("as boris POST /api/challenge/{GAME}/accept"), r#"{"ok""#);
    terminal.expect("Anna (1512) against Boris (1634): 3+2, casual.");
    assert!(terminal.transcript.contains(&7), "a bell rings");
    terminal.enter("e4");
    site.reply("c7c5");
    assert!(!terminal.expect("c5").contains("Sicilian"));
    site.boris("resign");
    terminal.expect("Sicilian");
    terminal.press(" ");
    terminal.expect("Analysis");
}
