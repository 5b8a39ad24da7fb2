//! `parlour review` and `parlour analyse`.

use crate::support::{AFTER_E4, Home, Run};

const GAMES: &str = "[White \"Ann\"]\n[ECO \"X99\"]\n\n\
    1. e4! {mine [%clk 0:05:00]} e5 2. Bc4 Nc6 3. Qh5 Nf6 (3... a6) 4. Qxf7# 1-0\n\n\
    [White \"Bad\"]\n\n1. e5 *\n\n[White \"Cy\"]\n\n1. d4 *\n";

#[test]
fn a_review_keeps_what_a_game_had_and_passes_over_a_bad_one() {
    let run = Home::new().run("review - --nodes 2000", GAMES);
    let output = run.output.replace('\n', " ");
    for part in [
        "[ECO \"X99\"] [Opening \"Bishop's Opening\"]",
        "1. e4 $1 {mine [%clk 0:05:00] [%eval ",
        "Nf6 $4 {[%eval #1]} (3... a6) ({Nf6 allows mate in 1. It ignores the threat",
        "[%why h5f7]}",
        "{White was clearly ahead from move 3 on. The costliest move was 3... Nf6. [%eval ",
        "[White \"Cy\"]",
    ] {
        assert!(output.contains(part), "{part} is not in {output}");
    }
    assert!(!output.contains("Bad") && run.errors.contains("e5"));
    assert_eq!(run.status, Some(1));
}

#[test]
fn reviewing_a_review_changes_nothing() {
    let home = Home::new();
    let once = home.run("review - --game 1 --nodes 2000", GAMES).success();
    assert_eq!(home.run("review - --nodes 2000", &once).success(), once);
    assert_eq!(home.run("review - --game 4", GAMES).status, Some(1));
}

#[test]
fn a_review_is_the_same_wherever_the_game_stands_and_on_any_number_of_threads() {
    let game = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 \
        8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 *\n\n";
    let (home, file) = (Home::new(), game.repeat(4));
    let review = |options| home.run(&format!("review - --nodes 500 {options}"), &file).success();
    let alone = review("--game 4 --threads 1");
    for threads in ["--threads 1", "--threads 2", "--threads 7"] {
        assert_eq!(review(threads), alone.repeat(4), "{threads}");
    }
}

#[test]
fn to_allow_mate_is_less_of_a_fault_in_a_game_that_is_more_surely_lost() {
    for (fifth_rank, glyph) in [("4b3", "Kh1 $2 "), ("8", "Kh1 $4 ")] {
        let fen = format!("3r2k1/5ppp/8/{fifth_rank}/8/8/5PPP/6K1 w - - 0 1");
        let game = format!("[FEN \"{fen}\"]\n\n1. Kh1 Rd1# 0-1\n");
        let output = Home::new().run("review -", &game).success();
        assert!(output.contains(glyph), "{output}");
    }
}

#[test]
fn the_board_opens_on_a_game_or_a_position() {
    let home = Home::new();
    let file = home.path("games.pgn");
    std::fs::write(&file, GAMES).unwrap();
    let output = Run::of(home.command("analyse --game 1").arg(&file), "next\npgn\n").success();
    assert!(output.contains("1. e4!\nmine") && output.contains("(3... a6)"), "{output}");
    assert!(
        Run::of(home.command("analyze --fen").arg(AFTER_E4), "fen\n").success().contains(AFTER_E4)
    );
}
