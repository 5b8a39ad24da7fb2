//! A game, from its first move to the player's list.

use super::{BLITZ, GAME, Visit};
use crate::support::{Home, Lichess, Run, Running, Terminal};

#[test]
fn a_game_is_kept_with_its_ratings_and_clocks() {
    let mut visit = Visit::in_game();
    visit.play("f2f3 e7e5");
    assert!(visit.home.saves().is_empty(), "the site keeps it while it is on");
    visit.talk().say("g4");
    visit.site.reply("d8h4");
    visit.talk().expect("Checkmate");
    let [pgn] = &visit.kept()[..] else { panic!("not one game") };
    let site = format!(r#"[Site "{}/{GAME}"]"#, visit.site.address);
    for part in [r#"[White "Anna"]"#, r#"[BlackElo "1634"]"#, r#"[TimeControl "300+3"]"#, &site] {
        assert!(pgn.contains(part), "{part} in {pgn}");
    }
    assert!(pgn.matches("[%clk").count() == 4 && pgn.trim().ends_with("0-1"), "{pgn}");

    Run::of(&mut visit.site.command(&visit.home, "import lichess:anna"), "").success();
    let listed = visit.home.run("games Boris", "").success();
    assert_eq!(listed.lines().count(), 1, "an import knows it again: {listed}");
}

#[test]
fn a_premove_is_sent_as_soon_as_the_reply_has_come() {
    let (mut site, home) = (Lichess::start(), Home::new());
    site.begin_game(BLITZ);
    let mut terminal = Terminal::start(site.command(&home, "lichess"));
    assert!(terminal.expect("30 s for your first move").contains("1634"));
    terminal.enter("e4");
    terminal.enter("exd5");
    terminal.expect("Premove e4-d5");
    site.reply("d7d5");
    site.expect_moves("e2e4 d7d5 e4d5");
    terminal.enter("quit");
    assert!(terminal.wait().success());
    terminal.expect("Your game goes on");
    terminal.assert_restored();
}

#[test]
fn draws_takebacks_and_chat_go_both_ways() {
    let mut visit = Visit::in_game();
    visit.play("e2e4 e7e5");
    visit.talk().say("undo");
    visit.site.expect_state("wtakeback");
    visit.site.boris("takeback/yes");
    visit.talk().expect("back");
    visit.play("d2d4 d7d5");
    visit.site.boris("takeback/yes");
    visit.talk().expect("take");
    visit.talk().say("yes");
    visit.site.expect_moves("d2d4");
    visit.site.reply("g8f6");
    visit.talk().expect("Nf6");

    visit.talk().say("say a&b=c: Удачи");
    visit.site.wait_for("log", "chat room=player&text=a%26b%3Dc%3A+%D0%A3");
    visit.site.boris("chat room=spectator&text=Play+c4");
    visit.site.boris("chat room=player&text=%1B[2JThanks");
    let said = visit.talk().expect("Boris:  [2JThanks");
    assert!(said.matches("Удачи").count() == 1 && !said.contains("Play c4"), "{said}");

    visit.talk().say("draw");
    visit.site.expect_state("wdraw");
    visit.site.boris("draw/no");
    visit.talk().expect("declines");
    visit.site.boris("draw/yes");
    visit.talk().expect("draw");
    visit.talk().say("no");
    visit.site.wait_for("log", "draw/no");
    visit.play("c2c4 e7e6");
    visit.site.boris("draw/yes");
    visit.talk().expect("draw");
    visit.ask("yes", "agree");
    assert!(visit.kept()[0].contains("1/2-1/2"));
}

#[test]
fn the_site_decides_the_result_where_the_laws_would_end_the_game() {
    let (mut site, home) = (Lichess::start(), Home::new());
    site.order("fen 4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - - 0 1");
    let dead = home.run("chess", "fen 4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - - 0 1\n").success();
    assert!(dead.to_lowercase().contains("draw"), "{dead}");
    let mut visit = Visit::at(site, Home::new());
    visit.site.begin_game(BLITZ);
    visit.talk().expect("against Boris");
    visit.play("e1e2 e8e7");
    visit.site.order(&format!("end {GAME} outoftime black"));
    visit.talk().expect("Time is up");
    assert!(visit.kept()[0].contains(r#"[Result "0-1"]"#));
}

#[test]
fn castling_is_understood_in_standard_chess_and_in_chess960() {
    let standard = ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", "standard", "e8c8", "e1h1 e8a8");
    let shuffled = ("rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1", "chess960", "b8a8", "b1h1 b8a8");
    for (fen, variant, reply, moves) in [standard, shuffled] {
        let mut visit = Visit::in_lobby();
        visit.site.order(&format!("fen {fen}"));
        visit.site.begin_game(&format!("{BLITZ}&variant={variant}"));
        visit.talk().expect("against Boris");
        visit.talk().say("O-O");
        visit.site.reply(reply);
        visit.site.expect_moves(moves);
        assert!(!visit.talk().expect("O-O-O").contains("back"));
        visit.ask("fen", "2kr3r/8/8/8/8/8/8/R4RK1 w");
    }
}

#[test]
fn an_aborted_game_is_not_kept() {
    let mut visit = Visit::in_game();
    visit.talk().say("e4");
    visit.ask("abort", "called off");
    visit.ask("new chess", "Chess");
    assert!(visit.kept().is_empty());
}

#[test]
fn the_win_is_claimed_from_an_opponent_who_has_left_and_a_rematch_is_a_challenge() {
    let mut visit = Visit::in_game();
    visit.play("e2e4 e7e5");
    visit.ask("abort", "cannot be called off");
    visit.ask("claim", "nothing to claim");
    visit.site.order(&format!("gone {GAME} boris 1"));
    visit.talk().expect("\"claim\" wins");
    visit.ask("claim", "A player has left the game");
    assert!(visit.kept()[0].contains(r#"[Termination "abandoned"]"#));

    visit.talk().say("rematch");
    visit.site.wait_for("log", "rated=true&color=black");
    visit.site.order("as boris POST /api/challenge/game0002/accept");
    visit.talk().expect("Anna (1512) against Boris");
}

#[test]
fn after_a_kill_the_game_goes_on_with_all_its_clock_times() {
    let mut visit = Visit::in_game();
    visit.play("e2e4 e7e5 g1f3 b8c6");
    visit.talk().say("Bb5");
    visit.ask("fen", "RNBQK2R b");
    let Visit { parlour, mut site, home } = visit;
    drop(parlour);
    site.reply("a7a6");
    let mut visit =
        Visit { parlour: Running::start(&mut site.command(&home, "lichess")), site, home };
    visit.talk().say("Ba4");
    visit.ask("resign", "Your rating: -8");
    visit.talk().finish();
    assert_eq!(visit.kept()[0].matches("[%clk").count(), 7);
}

#[test]
fn a_game_that_ends_while_parlour_is_closed_is_kept_once() {
    let mut visit = Visit::in_game();
    visit.play("e2e4 e7e5");
    let Visit { parlour, mut site, home } = visit;
    drop(parlour);
    site.boris("resign");
    for _ in 0..2 {
        Run::of(&mut site.command(&home, "lichess"), "").success();
    }
    let listed = home.run("games Boris", "").success();
    assert_eq!(listed.matches("\t1-0\t").count(), 1, "{listed}");
}
