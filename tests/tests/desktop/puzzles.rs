//! `parlour puzzles`: files in Lichess's format, and progress that outlives the program.

use crate::support::Home;

const HEADER: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";
/// Either rook mates.
const MATE: &str =
    "mate1,r5k1/5ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 30,a8a7 d1d8,1000,80,90,9,mateIn1 oneMove,,";
const FORK: &str =
    "fork1,r3k3/7p/8/3N4/8/8/4P3/4K3 b - - 0 40,h7h6 d5c7 e8d7 c7a8,1900,80,90,9,fork short,,";
/// The header and both rows, as `zstd -19` packs them.
const PACKED: &[u8] = include_bytes!("puzzles.csv.zst");

fn train(file: impl AsRef<[u8]>, arguments: &str, input: &str) -> crate::support::Run {
    let home = Home::new();
    home.write("p.csv", file);
    home.run(&format!("puzzles p.csv --seed 1 {arguments}"), input)
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let (plain, input) = (format!("{HEADER}\n{MATE}\n{FORK}\n"), "Rc8\n\nNc7\nNxa8\n\n");
    let expected = train(&plain, "", input).success();
    assert_eq!(expected.matches("Solved!").count(), 2, "{expected}");
    assert!(expected.contains("no more such puzzles"));
    let excel = format!("\u{feff}sep=;\r\n{}", plain.replace(',', ";").replace('\n', "\r\n"));
    let wide = format!("\u{feff}{}", plain.replace(',', "\t"));
    for file in [
        format!("{MATE}\n{FORK}").into_bytes(),
        excel.into_bytes(),
        wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        PACKED.to_vec(),
        [b"\x50\x2a\x4d\x18\x04\0\0\0size", PACKED].concat(),
    ] {
        assert_eq!(train(&file, "", input).success(), expected, "{}", file.escape_ascii());
    }
}

#[test]
fn a_theme_or_a_rating_picks_the_row() {
    for arguments in ["--theme fork", "--theme SHORT", "--rating 2000"] {
        let output = train(format!("{MATE}\n{FORK}"), arguments, "").success();
        assert!(output.contains("Puzzle fork1, rated 1900."), "{output}");
    }
    assert!(train(MATE, "--theme zugzwang", "").failure(1).contains("'zugzwang'"));
    assert!(Home::new().run("puzzles --theme zugzwang", "").failure(2).contains("backRankMate"));
}

#[test]
fn a_bad_row_is_named_and_passed_over() {
    let run =
        train(format!("{HEADER}\n{}\n{MATE}\n", FORK.replace("c7a8", "c7\x1b[8")), "", "Rd8\n");
    assert_eq!(run.status, Some(0));
    assert!(run.errors.starts_with("parlour: p.csv: line 2: 'c7"), "{}", run.errors);
    assert!(run.output.contains("Solved!") && !run.errors.contains('\x1b'));
    assert!(train(HEADER, "", "").failure(1).contains("has no puzzles"));
    assert!(train(&PACKED[..PACKED.len() / 2], "", "").failure(1).contains("cut short"));
}

#[test]
fn the_export_is_a_file_to_train_on() {
    let forks = Home::new().run("puzzles --export --theme fork", "").success();
    assert_eq!(forks.lines().next(), Some(HEADER));
    assert!(forks.lines().skip(1).all(|row| row.split(',').count() == 10 && row.contains("fork")));
    assert!(train(forks, "", "solution\n").success().contains("That is the solution."));
}

#[test]
fn progress_survives_a_kill() {
    let home = Home::new();
    home.write("p.csv", MATE);
    let mut terminal = home.terminal("puzzles p.csv");
    terminal.expect("Find the best move");
    terminal.enter("Rd8");
    terminal.expect("Solved!");
    drop(terminal);
    home.terminal("puzzles").expect("Your rating: 1120");
}

#[test]
fn a_files_puzzle_is_rated_only_in_the_first_run() {
    let home = Home::new();
    home.write("p.csv", MATE);
    for title in ["rated 1000.", "rated 1000, once more."] {
        let mut terminal = home.terminal("puzzles p.csv");
        terminal.expect(title);
        terminal.expect("Find the best move");
        terminal.enter("Rd8");
        terminal.expect("Solved!");
    }
    home.terminal("puzzles").expect("Your rating: 1120");
    let seen = std::fs::read_to_string(home.path("data/records/puzzles-seen")).unwrap();
    assert_eq!(seen, "\n6k1/r4ppp/8/8/8/8/5PPP/2RR2K1 w");
    let piped = home.run("puzzles p.csv", "rating\n").success();
    assert!(piped.contains("rated 1000.") && !piped.contains("1120"), "{piped}");
}

#[test]
fn a_pipe_leaves_the_records_alone() {
    let home = Home::new();
    let [first, second] = [(); 2].map(|()| home.run("puzzles --seed 1", "solution\n").success());
    assert_eq!(first, second);
    home.terminal("puzzles").expect("Your rating: 1000");
}
