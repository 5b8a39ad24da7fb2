//! Insights, and the reviews behind them.

use crate::support::Home;

fn imported() -> Home {
    let home = Home::new();
    home.write("a.pgn", include_str!("golden/library.pgn"));
    home.run("import a.pgn --as Me", "").success();
    home
}

#[track_caller]
fn assert_has(output: &str, texts: &[&str]) {
    texts.iter().for_each(|text| assert!(output.contains(text), "{text}: {output}"));
}

#[test]
fn results_are_counted_and_each_opens_its_games() {
    let output = imported().run("insights", "12\n").success();
    assert_has(
        &output,
        &[
            "Your games: 4. Reviewed: 0.",
            "11. White: won 1, drawn 1, lost 0, score 75%.",
            "21. Blitz: won 0, drawn 0, lost 2, score 0%.",
            "White, Sicilian Defense: won 1, drawn 0, lost 0, score 100%.",
            "Rating, blitz: from 1500 to 1480; lowest 1480, highest 1500.",
            "Games 1 to 2 of 2.",
        ],
    );
}

#[test]
fn they_can_be_of_another_player_and_speak_every_language() {
    let home = imported();
    assert_has(&home.run("insights ann", "").success(), &["Games of ann: 2.", "White: won 2,"]);
    assert_has(&home.run("insights Zed", "").success(), &["no games of \"Zed\""]);
    assert_has(
        &home.run("insights --lang ru", "").success(),
        &["12. Чёрные: побед 0, ничьих 0, поражений 2"],
    );
    assert_has(
        &home.run("--lang el", "συμπεράσματα\n").success(),
        &["12. Μαύρα: νίκες 0, ισοπαλίες 0, ήττες 2"],
    );
    assert_has(&Home::new().run("insights", "").success(), &["parlour import lichess:NAME"]);
}

#[test]
fn reviews_are_kept_and_show_the_mistake_that_comes_again() {
    let home = imported();
    assert_has(&home.run("insights", "review 3\n").success(), &["Reviewed: 3."]);
    let output = home.run("insights", "71\n2\nfen\n").success();
    assert_has(
        &output,
        &[
            "Reviewed: 3.",
            "Last tenth: 100.0 (1 of 1).",
            "61. Mate: 2.",
            "71. 3... Nf6? Better ",
            "in 2 games.",
            "Games 1 to 2 of 2.",
            "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4",
        ],
    );
    assert!(
        !home.run("export", "").success().contains("%eval"),
        "a review is no note of the player's"
    );
}

#[test]
fn a_terminal_reviews_by_itself_and_a_missed_tactic_becomes_a_puzzle() {
    let home = Home::new();
    let game =
        "[White \"Me\"][FEN \"6k1/p4ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 30\"] 30... a5 31. h3 0-1";
    home.run("import - --as Me", game).success();
    let mut terminal = home.terminal("insights");
    terminal.expect("Reviewed: 1.");
    terminal.expect("New puzzles from your mistakes: 1.");
    terminal.press("practise\r");
    terminal.expect("a5");
}

#[test]
fn a_finished_game_is_reviewed_too_and_opens_at_its_mistake() {
    let home = Home::new();
    home.run("chess", "fen 6k1/5ppp/8/8/8/8/r4PPP/3R2K1 w - - 0 1\nname 1 Me\nh3\nresign\n")
        .success();
    let output = home.run("insights me", "review\n61\n1\nfen\n").success();
    assert_has(&output, &["61. Mate: 1.", "1. h3??", "8/7P/r4PP1/3R2K1 b"]);
}
