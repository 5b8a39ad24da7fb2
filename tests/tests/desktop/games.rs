//! The list of games, at the console and as TSV.

use crate::support::{AFTER_E4, Home};

const FILE: &str = "[White \"Ann\"]\n[Black \"Борис\"]\n[Date \"1999.03.04\"]\n\n1. e4 c5 {sharp} 0-1\n\n\
    [White \"Bad\"]\n\n1. e5 *\n\n[White \"Cy\"]\n[ECO \"X1\"]\n[Opening \"Own\"]\n\n1. d4 *\n";

/// One finished game of chess, and one that is not.
fn played() -> Home {
    let home = Home::new();
    home.run("chess", "name 1 Ann\nf3\ne5\ng4\nQh4\n").success();
    home.run("chess", "name 2 Bob\ne4\n").success();
    home
}

/// The rows without their dates and files.
fn rows(home: &Home, words: &str) -> Vec<String> {
    let row = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        assert!(fields.len() == 8 && home.path(fields[7]).exists(), "{line}");
        [&fields[..1], &fields[2..7]].concat().join("|")
    };
    home.run(format!("games {words}").trim(), "").success().lines().map(row).collect()
}

#[test]
fn saved_and_finished_games_are_rows_that_words_pick() {
    let home = played();
    let both = [
        "1|chess|?|Bob|*|B00 King's Pawn Game",
        "2|chess|Ann|?|0-1|A00 Barnes Opening: Fool's Mate",
    ];
    assert_eq!(rows(&home, ""), both);
    assert_eq!(rows(&home, "ANN 0-1"), both[1..]);
    assert!(rows(&home, "ann bob").is_empty() && rows(&Home::new(), "").is_empty());
}

#[test]
fn an_unfinished_game_goes_on_and_a_finished_one_opens_for_analysis() {
    let home = played();
    assert!(home.run("", "games\n1\nfen\n").success().contains(AFTER_E4));
    let output = home.run("", "games fool\n2\nend\n").success();
    assert!(output.contains("Games 1 to 1 of 1.") && output.contains("2... Qh4#"), "{output}");
}

#[test]
fn a_deleted_game_is_gone_and_the_other_stays() {
    for (number, left) in [(1, "Ann"), (2, "Bob")] {
        let home = played();
        home.run("", format!("games\ndelete 3\ndelete {number}\n")).success();
        assert!(matches!(&rows(&home, "")[..], [row] if row.contains(left)));
    }
}

#[test]
fn a_file_is_listed_by_its_own_numbers_and_never_loses_a_game() {
    let home = Home::new();
    home.write("club.pgn", FILE);
    assert_eq!(
        rows(&home, "club.pgn"),
        [
            "1|chess|Ann|Борис|0-1|B20 Sicilian Defense",
            "2|chess|Bad|?|?|?",
            "3|chess|Cy|?|*|X1 Own"
        ]
    );
    let script = "games club.pgn\ndelete 1\nборис\n3\nnext\ncomment solid\nsave club.pgn\n";
    let output = home.run("", script).success();
    assert!(output.contains("nothing is deleted") && output.contains("1 to 1 of 1"), "{output}");
    let saved = std::fs::read_to_string(home.path("club.pgn")).unwrap();
    let others = FILE.split("[White \"Cy\"]").next().unwrap();
    assert!(saved.starts_with(others) && saved.contains("1. d4 {solid} *"), "{saved}");
}

#[test]
fn a_long_list_comes_a_page_at_a_time_in_every_language() {
    let home = Home::new();
    home.write("many.pgn", "[White \"A\"]\n\n1. e4 *\n\n".repeat(20));
    for (language, page) in [("en", "16 to 20 of 20"), ("ru", "16–20 из 20"), ("el", "16 έως 20")]
    {
        let output = home.run("", format!("lang {language}\ngames many.pgn\nnext\n")).success();
        assert!(output.contains(page) && output.contains("20. ?, A - ?, *, B00"), "{output}");
    }
}

#[test]
fn the_arrows_pick_a_game_of_a_file_that_is_analysed() {
    let home = Home::new();
    home.write("club.pgn", FILE);
    let mut terminal = home.terminal("analyse club.pgn");
    terminal.expect("Games 1 to 3 of 3.");
    terminal.press("\x1b[B\r");
    terminal.expect("White to move.");
    terminal.press("\x1b[F");
    terminal.expect("sharp");
}

#[cfg(unix)]
#[test]
fn a_long_file_is_shown_while_it_is_read_and_a_game_further_on_is_waited_for() {
    let home = Home::new();
    home.write("long.pgn", "1. e4 e5 2. Nf3 *\n\n".repeat(99_999) + "1. c4 {the last} *\n");
    let mut terminal = home.terminal("");
    terminal.expect("Your games");
    terminal.press("games long.pgn\r100000\r");
    terminal.expect("White to move.");
    terminal.press("\x1b[F");
    terminal.expect("the last");
    terminal.enter("games long.pgn");
    terminal.expect("Games 1 to 15 of 100000.");
}

#[cfg(unix)]
#[test]
fn a_list_fills_its_window_and_follows_its_size() {
    let home = Home::new();
    home.write("club.pgn", "[White \"Ann\"] 1. e4 *\n\n".repeat(100));
    let mut terminal = home.terminal("analyse club.pgn");
    terminal.expect("Games 1 to 15 of 100.");
    terminal.resize(60, 190);
    terminal.expect("Games 1 to 51 of 100.");
    terminal.press("\x1b[C");
    terminal.expect("Games 52 to 100 of 100.");
}

#[test]
fn a_game_keeps_its_one_row_however_often_it_is_annotated() {
    let home = Home::new();
    home.run("chess", "f3\ne5\ng4\nQh4\nanalyse\ncomment one\nclose\n").success();
    home.run("", "games\n1\ncomment two\nclose\ngames\n1\nnext\ncomment three\n").success();
    home.run("resume", "close\n").success();
    let [file] = home.files("data/games", "pgn").try_into().unwrap();
    let kept = std::fs::read_to_string(file).unwrap();
    assert!(["{one}", "{two}", "{three}"].iter().all(|it| kept.contains(it)), "{kept}");
    assert_eq!(rows(&home, "").len(), 1);

    home.run("", "games\n1\nend\ndelete\nclose\n").success();
    assert_eq!(rows(&home, "").len(), 2, "the moves that were played are not lost");
}

#[test]
fn a_row_of_a_file_that_has_changed_opens_that_game_or_says_that_it_is_gone() {
    let home = Home::new();
    for (row, changed, has_cy) in [
        (3, format!("1. c4 *\n\n{FILE}"), true),
        (3, FILE.replace("1. d4", "1. c4"), false),
        (2, format!("1. c4 *\n\n{FILE}"), false),
    ] {
        home.write("club.pgn", FILE);
        let mut copy = home.start("");
        copy.talk.say("games club.pgn");
        copy.talk.expect("Games 1 to 3");
        home.write("club.pgn", changed);
        copy.talk.say(&format!("{row}\npgn"));
        let output = copy.talk.finish();
        assert_eq!(output.contains("[White \"Cy\"]"), has_cy, "{output}");
        assert_eq!(copy.process.wait().success(), has_cy);
        assert!(!output.contains("c4"), "{output}");
    }
}

#[test]
fn a_game_of_battleship_has_players_and_no_colours() {
    let home = Home::new();
    home.run("battleship", "name 2 Bob\nauto\n").success();
    home.run("battleship8 --solo", "A1\n").success();
    let mut terminal = home.terminal("");
    terminal.press("games\r");
    terminal.expect("Player 1 - Bob");
    let lines = home.run("", "games\n").success();
    assert!(lines.contains(", Player 1, *, ") && !lines.contains('?'), "{lines}");
}

#[test]
fn no_field_is_a_formula_or_opens_a_quotation() {
    let home = Home::new();
    for name in ["=1+1", "+1", "-1", "@SUM(A1)", "\"Tal"] {
        home.write("x.pgn", format!("[White \"{}\"] 1. e4 *", name.replace('"', "\\\"")));
        for command in ["pgn x.pgn", "games x.pgn"] {
            let row = home.run(command, "").success();
            assert!(row.contains(&format!("\t\\{name}\t")), "{row}");
        }
    }
}

#[test]
fn a_file_without_games_says_so() {
    let home = Home::new();
    home.write("x.pgn", "");
    assert_eq!(home.run("games x.pgn", "").errors, "parlour: x.pgn: the file has no games\n");
}
