//! Writing a player's file: against a second copy, another program, a kill and a full disk.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Home, Run, Running, eventually};

const GAMES: usize = 20_000;

fn game(round: usize) -> String {
    format!("[Round \"{round}\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 *\n\n")
}

/// A folder with `db.pgn` in it, and that file's text.
fn database(games: usize) -> (Home, String) {
    let (home, text) = (Home::new(), (1..=games).map(game).collect::<String>());
    home.write("db.pgn", &text);
    (home, text)
}

fn read(home: &Home, name: &str) -> String {
    fs::read_to_string(home.path(name)).unwrap()
}

fn drafts(home: &Home) -> usize {
    home.files(".", "tmp").len()
}

/// A copy that has put a comment on a game, and has not saved it yet.
fn editor(home: &Home, number: usize, comment: &str) -> Running {
    let mut copy = home.start(&format!("analyse db.pgn --no-save --game {number}"));
    copy.talk.say(&format!("comment {comment}\nfen"));
    copy.talk.expect("KQkq");
    copy
}

/// A copy that is stopped in the middle of saving the last game. That game has moved, so the copy
/// has the whole file to read through.
fn stopped_while_saving(home: &Home) -> Running {
    let mut copy = editor(home, GAMES, "mine");
    home.write("db.pgn", game(0) + &read(home, "db.pgn"));
    copy.talk.say("save db.pgn");
    eventually("a draft", || (drafts(home) > 0).then_some(()));
    kill_process(Pid::from_child(&copy.process.0), Signal::STOP).unwrap();
    copy
}

#[test]
fn copies_that_save_into_one_file_at_once_all_keep_their_edits() {
    let (home, text) = database(GAMES);
    let edits = [(1, "first"), (3, "third"), (3, "third again"), (GAMES, "last")];
    let mut copies = edits.map(|(number, comment)| editor(&home, number, comment));
    copies.iter_mut().for_each(|copy| copy.talk.say("save db.pgn"));
    copies.iter_mut().for_each(|copy| _ = copy.talk.expect("Saved as"));

    let saved = read(&home, "db.pgn");
    assert!(edits.iter().all(|(_, comment)| saved.contains(&format!("{{{comment}}}"))));
    let untouched = &text[text.find(&game(4)).unwrap()..text.find(&game(GAMES)).unwrap()];
    assert!(saved.contains(&game(2)) && saved.contains(untouched));
    let rows = home.run("pgn db.pgn", "").success();
    assert_eq!(rows.matches("\t*\t10\t").count(), GAMES + 1, "game 3 is there in both forms");
    assert_eq!(drafts(&home), 0);
}

#[test]
fn a_file_that_another_program_replaces_during_a_save_keeps_that_programs_games() {
    let (home, _) = database(GAMES);
    let mut copy = stopped_while_saving(&home);
    home.write("theirs", game(7));
    fs::rename(home.path("theirs"), home.path("db.pgn")).unwrap();
    kill_process(Pid::from_child(&copy.process.0), Signal::CONT).unwrap();
    // If the first is refused, the second adds the game.
    copy.talk.say("save db.pgn");
    copy.talk.finish();
    let saved = read(&home, "db.pgn");
    assert!(saved.starts_with(&game(7)) && saved.matches("{mine}").count() == 1);
    assert_eq!(home.run("pgn db.pgn", "").success().lines().count(), 2);
}

#[test]
fn a_kill_while_saving_leaves_the_file_whole_and_the_next_save_clears_the_draft() {
    let (home, text) = database(GAMES);
    drop(stopped_while_saving(&home));
    assert!(read(&home, "db.pgn").contains(text.strip_suffix(&game(GAMES)).unwrap()));
    assert_eq!(home.run("pgn db.pgn", "").success().lines().count(), GAMES + 1);

    home.write(".parlour-notes", "the player's own");
    home.run("chess", "e4\nsave other.pgn\n").success();
    assert!(drafts(&home) == 0 && home.path(".parlour-notes").exists());
}

#[test]
fn a_full_disk_leaves_the_file_as_it_was() {
    let (home, text) = database(100);
    let mut no_room = Command::new("sh");
    no_room.args(["-c", "ulimit -f 2; exec \"$0\" analyse db.pgn --game 2 --no-save --lang en"]);
    no_room.arg(tests::binary::path()).current_dir(home.path(""));
    let run = Run::of(&mut no_room, "comment mine\nsave db.pgn\n");
    assert!(run.status == Some(1) && run.errors.contains("full"), "{run:?}");
    assert_eq!((read(&home, "db.pgn"), drafts(&home)), (text, 0));
}

#[test]
fn a_read_only_file_is_refused() {
    let (home, text) = database(3);
    fs::set_permissions(home.path("db.pgn"), Permissions::from_mode(0o444)).unwrap();
    let run = home.run("analyse db.pgn --game 2", "comment mine\nsave db.pgn\n");
    assert!(run.status == Some(1) && run.errors.contains("read-only"), "{run:?}");
    assert_eq!(read(&home, "db.pgn"), text);
}

#[test]
fn a_new_game_is_added_to_a_files_games_once() {
    for ending in ["\n\n", "\n", ""] {
        let (home, text) = database(32);
        home.write("db.pgn", text.trim_end().to_owned() + ending);
        let script = "goto 5\nplay 1\nsave db.pgn\nresign\nsave db.pgn\n";
        let output = home.run("analyse db.pgn --game 2", script).success();
        assert_eq!(output.matches("as a new game at the end of db.pgn").count(), 1, "{output}");
        assert!(read(&home, "db.pgn").starts_with(&(text + "[Event")));
        let rows = home.run("pgn db.pgn", "").success();
        assert!(rows.lines().count() == 33 && rows.matches("\t*\t").count() == 32, "{rows}");
    }
}

#[test]
fn a_symbolic_link_is_followed_and_a_split_hard_link_is_announced() {
    let (home, text) = database(3);
    std::os::unix::fs::symlink("db.pgn", home.path("soft.pgn")).unwrap();
    fs::hard_link(home.path("db.pgn"), home.path("hard.pgn")).unwrap();
    let script = "comment mine\nsave soft.pgn\nsave soft.pgn\n";
    let output = home.run("analyse db.pgn --game 2", script).success();
    assert_eq!(output.matches("(hard links) keep the old content").count(), 1, "{output}");
    assert!(home.path("soft.pgn").is_symlink() && read(&home, "db.pgn").contains("{mine}"));
    assert_eq!(read(&home, "hard.pgn"), text);
}
