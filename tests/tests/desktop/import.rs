//! `parlour import`: from files, and from stand-ins for the sites.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::Stdio;
use std::sync::{Arc, Mutex};
use std::{fs, thread};

use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::support::{Home, Lichess, Process, Run, eventually};

fn game(number: usize) -> String {
    format!("[White \"W{number}\"]\n[Black \"B\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n")
}

fn games(numbers: impl IntoIterator<Item = usize>) -> String {
    numbers.into_iter().map(game).collect()
}

fn summary(new: usize, known: usize, refused: usize) -> String {
    format!("New games: {new}. Already in the library: {known}. Passed over: {refused}.\n")
}

fn count(home: &Home) -> usize {
    home.run("games", "").success().lines().count()
}

#[test]
fn a_second_import_adds_only_what_is_new_however_the_file_is_saved() {
    let home = Home::new();
    home.write("a.pgn", games([1, 2, 2]));
    assert_eq!(home.run("import a.pgn", "").success(), summary(2, 1, 0));
    home.write("a.pgn", format!("\u{feff}{}", games(0..4).replace('\n', "\r\n")));
    assert_eq!(home.run("import ./a.pgn", "").success(), summary(2, 2, 0));
    home.write("b.zst", compress_to_vec(games(3..6).as_bytes(), CompressionLevel::Fastest));
    assert_eq!(home.run("import b.zst", "").success(), summary(2, 1, 0));
    assert_eq!(home.run("import -", games(5..7)).success(), summary(1, 1, 0));
    let listed = home.run("import", "").success();
    let rows: Vec<_> = listed.lines().map(|it| it.rsplit('/').next().unwrap()).collect();
    assert_eq!(rows, ["a.pgn\t4\t?", "b.zst\t2\t?", "\\-\t1\t?"]);
}

#[test]
fn a_bad_game_is_named_and_passed_over() {
    let home = Home::new();
    home.write("a.pgn", [game(1), game(2).replace("e5", "e4"), game(3)].concat());
    let run = home.run("import a.pgn", "");
    assert_eq!((run.status, run.output), (Some(1), summary(2, 0, 1)));
    assert_eq!(run.errors, home.run("pgn a.pgn", "").errors);
}

#[test]
fn what_cannot_be_imported_changes_nothing() {
    let home = Home::new();
    home.write("empty.pgn", "");
    home.write("a.pgn", game(1));
    for (arguments, reason) in [
        ("missing.pgn", "missing.pgn: "),
        ("empty.pgn", "the file has no games"),
        ("a.pgn --no-save", "--no-save"),
        ("a.pgn --remove", "no such import"),
        ("lichess:../a", "only Latin letters"),
        ("chess.com:", "only Latin letters"),
    ] {
        assert!(
            home.run(&format!("import {arguments}"), "").failure(1).contains(reason),
            "{arguments}"
        );
        assert!(!home.path("data").exists(), "{arguments}");
    }
    assert!(
        home.run("import a.pgn --as Zed", "")
            .errors
            .contains("nobody in the library is called \"Zed\"")
    );
}

#[test]
fn a_game_takes_more_notes_and_never_loses_any() {
    let home = Home::new();
    for (notes, said, kept) in [
        ("", "New games: 1", "e4  e5"),
        ("{best}", "gained notes: 1", "{best}"),
        ("", "library: 1. Passed over: 0.\n", "{best}"),
        ("{a worse one}", "other notes here", "{best}"),
        ("{best\nby test} (1. d4)", "gained notes: 1", "(1. d4)"),
    ] {
        home.write("a.pgn", game(1).replace("e4 ", &format!("e4 {notes} ")));
        assert!(home.run("import a.pgn", "").success().contains(said), "{notes}");
        assert!(home.run("export", "").success().contains(kept), "{notes}");
    }
    assert_eq!(count(&home), 1);
}

#[test]
fn a_removed_import_leaves_the_games_that_another_has_too() {
    let home = Home::new();
    home.write("a.pgn", games(0..5));
    home.write("b.pgn", games(3..6));
    home.run("import a.pgn", "").success();
    home.run("import b.pgn", "").success();
    fs::remove_file(home.path("a.pgn")).unwrap();
    let said = home.run("import --remove a.pgn", "").success();
    assert_eq!(said, "Games removed: 3. Kept, as another import has them too: 2.\n");
    assert_eq!(home.run("export", "").success(), games([5, 3, 4]));
    assert_eq!(home.run("explore", "").success(), "e4\t3\t3\t0\t0\n");
    assert_eq!(home.run("import --remove b.pgn", "").success(), "Games removed: 3.\n");
    assert_eq!(count(&home), 0);
}

#[test]
fn a_killed_import_keeps_what_it_had_and_others_work_beside_it() {
    let home = Home::new();
    let mut first = Process(home.command("import -").stdin(Stdio::piped()).spawn().unwrap());
    first
        .0
        .stdin
        .as_ref()
        .unwrap()
        .write_all([&games(0..50), "[White \"W50\"]\n1. e4"].concat().as_bytes())
        .unwrap();
    eventually("the games to be stored", || (count(&home) == 50).then_some(()));
    home.write("a.pgn", games(40..60));
    assert_eq!(home.run("import a.pgn", "").success(), summary(10, 10, 0));
    first.0.kill().unwrap();
    first.wait();
    assert_eq!(count(&home), 60);
    assert_eq!(home.run("import -", games(0..70)).success(), summary(10, 60, 0));
}

#[test]
fn copies_that_import_at_once_add_each_game_once() {
    let home = Home::new();
    thread::scope(|scope| {
        for copy in 0..4 {
            let home = &home;
            scope.spawn(move || home.run("import -", games(20 * copy..20 * copy + 100)).success());
        }
    });
    assert_eq!(count(&home), 160);
}

#[test]
fn an_import_that_stopped_goes_on_from_there() {
    let (home, long) = (Home::new(), format!("{{{}}} 1-0", "and so on ".repeat(3000)));
    let first = games(0..20).replace("e5 1-0", &format!("e5 {long}"));
    let second = [game(20), game(21).replace("e5", "e4")].concat();
    let frames =
        [&first, &second].map(|it| compress_to_vec(it.as_bytes(), CompressionLevel::Fastest));
    let (whole, mut spoilt) = (frames.concat(), frames.concat());
    spoilt[frames[0].len()] = 0;
    home.write("a.zst", spoilt);
    let date = home.path("a.zst").metadata().unwrap().modified().unwrap();
    let run = home.run("import a.zst", "");
    assert!(
        run.status == Some(1) && run.errors.contains("damaged") && run.output.contains("goes on"),
        "{run:?}"
    );
    let stored = count(&home);
    assert!((19..=20).contains(&stored));

    // To Parlour it is the same file, which can now be read.
    home.write("a.zst", whole);
    fs::File::options().write(true).open(home.path("a.zst")).unwrap().set_modified(date).unwrap();
    let run = home.run("import a.zst", "");
    assert_eq!(run.output, summary(21 - stored, 0, 1));
    assert_eq!(
        run.errors.replace("a.zst", "standard input"),
        home.run("pgn -", first + &second).errors
    );
}

fn on_lichess(id: usize, day: u32, result: &str) -> String {
    let end = if result == "*" { "Unterminated" } else { "Normal" };
    format!(
        "[Event \"?\"]\n[Site \"https://lichess.org/game000{id}\"]\n[White \"Anna\"]\n[Black \"Bo\"]\n[Result \"{result}\"]\n\
         [UTCDate \"2024.03.0{day}\"]\n[UTCTime \"00:00:01\"]\n[Termination \"{end}\"]\n\n1. d4 {result}\n\n"
    )
}

#[test]
fn lichess_is_asked_only_for_later_games_and_for_those_that_were_not_over() {
    let (home, mut site) = (Home::new(), Lichess::start());
    let mut import = |games: &[String]| {
        home.write("site.pgn", games.concat());
        site.order(&format!("archive {}", home.path("site.pgn").display()));
        Run::of(&mut site.command(&home, "import lichess:anna"), "").success()
    };
    assert_eq!(
        import(&[on_lichess(1, 1, "1-0"), on_lichess(2, 2, "*"), on_lichess(3, 3, "0-1")]),
        summary(2, 0, 0)
    );
    assert_eq!(import(&[on_lichess(2, 2, "1-0"), on_lichess(4, 4, "0-1")]), summary(2, 1, 0));
    assert_eq!(home.run("games lost white", "").success().lines().count(), 2);
    assert_eq!(home.run("import", "").success(), "lichess:anna\t4\tanna\n");

    site.order("fault /api/games 429");
    let complaint = Run::of(&mut site.command(&home, "import lichess:anna"), "").failure(1);
    assert!(complaint.contains("lichess:anna: too many requests"), "{complaint}");
}

/// A stand-in for chess.com. It has these months of Anna's, where `None` fails, and notes each path.
#[derive(Default)]
struct ChessCom {
    months: Vec<Option<String>>,
    paths: Vec<String>,
}

impl ChessCom {
    fn answer(&mut self, head: &[String]) -> (u16, String) {
        let path = head[0].split(' ').nth(1).unwrap();
        self.paths.push(path.rsplit('/').next().unwrap().into());
        let is_known = head.iter().any(|it| it.to_lowercase().starts_with("user-agent: parlour"));
        match path.strip_prefix("/pub/player/anna/games/") {
            _ if !is_known => (403, String::new()),
            Some("archives") => {
                let months = (1..=self.months.len())
                    .map(|it| format!("https://site.invalid/games/2024/{it:02}"));
                (200, format!("{{\"archives\":{:?}}}", months.collect::<Vec<_>>()))
            }
            Some(month) => match &self.months[month["2024/".len()..].parse::<usize>().unwrap() - 1]
            {
                Some(pgn) => {
                    (200, format!("{{\"games\":[{{\"rules\":\"bughouse\"}},{{\"pgn\":{pgn:?}}}]}}"))
                }
                None => (503, String::new()),
            },
            None => (404, String::new()),
        }
    }
}

#[test]
fn chess_com_is_read_month_by_month_from_where_it_stopped() {
    let (home, listener) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = format!("http://{}", listener.local_addr().unwrap());
    let months = vec![Some(game(1)), Some(game(2)), None];
    let site = Arc::new(Mutex::new(ChessCom { months, ..ChessCom::default() }));
    let served = site.clone();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let head: Vec<_> = BufReader::new(&stream)
                .lines()
                .map_while(Result::ok)
                .take_while(|it| !it.is_empty())
                .collect();
            let (status, body) = served.lock().unwrap().answer(&head);
            let length = body.len();
            write!(
                stream,
                "HTTP/1.1 {status} -\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}"
            )
            .unwrap();
        }
    });
    let import = |name| {
        Run::of(
            home.command(&format!("import chess.com:{name}")).env("PARLOUR_CHESSCOM_URL", &address),
            "",
        )
    };

    let run = import("Anna");
    assert!(
        run.status == Some(1)
            && run.output.starts_with(&summary(2, 0, 0))
            && run.errors.contains("503"),
        "{run:?}"
    );
    site.lock().unwrap().months[2] = Some(game(3));
    assert_eq!(import("anna").success(), summary(1, 1, 0));
    assert_eq!(site.lock().unwrap().paths, ["archives", "01", "02", "03", "archives", "02", "03"]);
    assert!(import("nobody").failure(1).contains("chess.com:nobody: not found"));
}
