//! No game is lost: not to a kill, a second copy, a full disk or a damaged file.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::support::{
    AFTER_D4, AFTER_E4, AFTER_E4_E5, FLEET, FOOLS_MATE, Home, MATED, Run, Running, script,
};

/// The version follows the four bytes of the signature.
const VERSION_OFFSET: usize = 4;

/// A running game of chess in which one move has been shown.
fn game_after(home: &Home, first_move: &str, position: &str) -> Running {
    let mut game = home.start("chess");
    game.talk.say(&format!("{first_move}\nfen"));
    game.talk.expect(position);
    game
}

#[test]
fn a_killed_game_resumes_with_its_history() {
    let home = Home::new();
    let mut game = home.start("chess");
    game.talk.say("e4\ne5\nfen");
    game.talk.expect(AFTER_E4_E5);
    drop(game);

    let output = home.run("resume", "fen\nundo\nfen\n").success();
    assert!(output.contains(AFTER_E4_E5) && output.contains(AFTER_E4), "{output}");
    assert_eq!(home.saves().len(), 1);
}

#[test]
fn a_kill_at_any_moment_leaves_a_whole_save() {
    let home = Home::new();
    home.run("chess", "e4\n").success();
    for round in 0..10 {
        let mut game = home.start("resume");
        game.talk.send("fen\n".to_owned() + &"e5\nundo\n".repeat(200));
        game.talk.expect("KQkq");
        std::thread::sleep(std::time::Duration::from_micros(700 * round));
    }
    let output = home.run("resume", "fen\n").success();
    assert!(output.contains(AFTER_E4) || output.contains(AFTER_E4_E5), "{output}");
}

#[test]
fn a_half_placed_fleet_is_kept() {
    let home = Home::new();
    let (first, rest) = FLEET.split_once(' ').unwrap();
    home.run("battleship", script([first])).success();
    let output = home.run("resume --lang ru", script([rest, FLEET, "0,0"])).success();
    assert!(output.contains("Попадание!"), "{output}");
}

#[test]
fn a_new_game_keeps_the_old_one_and_the_latest_resumes_first() {
    let home = Home::new();
    home.run("chess --seed 1", "e4\n").success();
    home.run("chess --seed 1", "d4\n").success();
    assert!(home.run("resume", "fen\nresign\n").success().contains(AFTER_D4));
    assert!(home.run("", "resume\nfen\n").success().contains(AFTER_E4));
}

#[test]
fn the_last_game_played_resumes_though_an_older_has_a_date_to_come() {
    let home = Home::new();
    home.run("chess", "e4\n").success();
    let next_year = std::time::SystemTime::now() + std::time::Duration::from_secs(365 * 86_400);
    fs::File::open(home.saves().remove(0)).unwrap().set_modified(next_year).unwrap();
    home.run("chess", "d4\n").success();
    assert!(home.run("resume", "fen\n").success().contains(AFTER_D4));
}

#[test]
fn two_running_copies_never_share_a_game() {
    let home = Home::new();
    let first = game_after(&home, "e4", AFTER_E4);
    let second = game_after(&home, "d4", AFTER_D4);
    assert_eq!(home.saves().len(), 2);
    home.run("resume", "").failure(1);

    drop(first);
    assert!(home.run("resume", "fen\n").success().contains(AFTER_E4));
    drop(second);
}

#[test]
fn a_finished_game_is_kept_as_pgn_and_is_no_longer_unfinished() {
    let home = Home::new();
    home.run("chess", script(FOOLS_MATE)).success();
    assert_eq!(fs::read_dir(home.path("data/saves")).unwrap().count(), 0);
    let [kept] = home.files("data/games", "pgn").try_into().unwrap();
    let row = Run::of(home.command("pgn").arg(kept), "").success();
    assert!(row.ends_with(&format!("\t0-1\t4\t{MATED}\n")), "{row}");
}

#[test]
fn a_saved_file_moves_a_game_to_another_machine() {
    let (here, there) = (Home::new(), Home::new());
    here.run("chess --no-save", "e4\nsave my game\nsave game.pgn\n").success();
    assert!(!here.path("data").exists());
    for name in ["my game", "game.pgn"] {
        let original = fs::read(here.path(name)).unwrap();
        let resumed = Run::of(there.command("resume").arg(here.path(name)), "e5\nfen\n");
        assert!(resumed.success().contains(AFTER_E4_E5));
        assert_eq!(fs::read(here.path(name)).unwrap(), original);
    }
    let piped = there.run("resume -", fs::read(here.path("my game")).unwrap()).success();
    assert!(piped.contains("Black"), "{piped}");
}

#[test]
fn no_save_reads_a_saved_game_without_changing_it() {
    let home = Home::new();
    home.run("chess", "e4\n").success();
    home.run("resume --no-save", "e5\nresign\n").success();
    assert!(home.run("resume", "fen\n").success().contains(AFTER_E4));
    assert!(!home.path("data/games").exists());
}

#[test]
fn saves_are_private() {
    let home = Home::new();
    home.run("battleship", "auto\nsave copy\n").success();
    for path in
        [home.path("data"), home.path("data/saves"), home.saves().remove(0), home.path("copy")]
    {
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
}

#[test]
fn the_usual_data_folder_is_under_the_users_home() {
    let home = Home::new();
    let mut command = home.command("chess");
    command.env("PARLOUR_HOME", "").env_remove("XDG_DATA_HOME").env("HOME", home.path(""));
    Run::of(&mut command, "e4\nsave ~/copy\n").success();
    assert_eq!(home.files(".local/share/parlour/saves", "parlour").len(), 1);
    assert!(home.path("copy").exists());
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_play_goes_on() {
    let home = Home::new();
    // Unlike a mode, a file in the folder's place stops root too.
    home.write("data", "");
    let run = home.run("chess", script(FOOLS_MATE.into_iter().chain(["fen"])));
    assert_eq!((run.status, run.errors.lines().count()), (Some(0), 1), "{}", run.errors);
    assert!(run.errors.contains("cannot be saved") && run.output.contains(MATED), "{run:?}");
}

#[test]
fn a_full_disk_gives_one_warning_and_keeps_the_last_save() {
    let home = Home::new();
    home.run("chess", "e4\n").success();
    let mut no_room = Command::new("sh");
    no_room.args(["-c", "ulimit -f 0; exec \"$0\" resume --lang en"]).arg(tests::binary::path());
    let run = Run::of(no_room.env("PARLOUR_HOME", home.path("data")), "e5\nfen\nNf3\n");
    assert_eq!((run.status, run.errors.lines().count()), (Some(0), 1), "{}", run.errors);
    assert!(run.output.contains(AFTER_E4_E5), "{}", run.output);

    assert!(home.run("resume", "fen\n").success().contains(AFTER_E4));
    assert_eq!(fs::read_dir(home.path("data/saves")).unwrap().count(), 2, "a save and its lock");
}

#[test]
fn a_damaged_truncated_or_newer_save_is_named_and_left_untouched() {
    let home = Home::new();
    home.run("chess", "e4\ne5\n").success();
    let [path] = home.saves().try_into().unwrap();
    let name = path.file_name().unwrap().to_str().unwrap();
    let whole = fs::read(&path).unwrap();
    let changed = |at: usize| {
        let mut bytes = whole.clone();
        bytes[at] = bytes[at].wrapping_add(100);
        bytes
    };

    for (bytes, word) in [
        (changed(whole.len() - 6), "damaged"),
        (whole[..whole.len() - 1].to_vec(), "damaged"),
        (changed(VERSION_OFFSET), "newer"),
        (Vec::new(), ""),
    ] {
        fs::write(&path, &bytes).unwrap();
        let latest = home.run("resume", "Nf3\n").failure(1);
        let named = Run::of(home.command("resume").arg(&path), "Nf3\n").failure(1);
        for complaint in [latest, named] {
            assert!(complaint.contains(name) && complaint.contains(word), "{complaint}");
        }
        home.run("chess", script(FOOLS_MATE)).success();
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}
