//! Arguments, exit statuses and the environment.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use crate::support::{Home, Run};

#[test]
fn wrong_usage_ends_with_status_2_and_names_the_culprit() {
    let home = Home::new();
    for (arguments, culprit) in [
        ("checkers", "checkers"),
        ("chess --fast", "--fast"),
        ("chess --vs", "--vs"),
        ("chess --vs 9", "'9'"),
        ("battleship --vs 3", "easy, medium, hard"),
        ("sink - --vs 3", "'3'"),
        ("chess --vs easy --listen 0", "--listen"),
        ("chess --fen x --pgn y", "--pgn"),
        ("chess --game 2", "--pgn"),
        ("chess --pgn x --game 0", "'0'"),
        ("chess --clock soon", "5+3"),
        ("chess --side left", "'left'"),
        ("battleship --clock 5+3", "--clock"),
        ("battleship8 --shots A1", "--map"),
        ("battleship8 --map 1 --solo", "--solo"),
        ("battleship8 --map 0x1_0000_0000_0000_0000", "64-bit"),
        ("perft", "DEPTH"),
        ("perft -1", "'-1'"),
        ("perft 1 2", "'2'"),
        ("pgn", "FILE"),
        ("join nowhere", "HOST:PORT"),
        ("--lang fr", "'fr'"),
        ("--style fancy", "'fancy'"),
        ("--seed x", "'x'"),
        ("--no-save=yes", "'yes'"),
        ("completions", "SHELL"),
    ] {
        let complaint = home.run(arguments, "").failure(2);
        assert!(complaint.contains(culprit), "{arguments}: {complaint}");
    }
}

#[test]
fn bad_data_ends_with_status_1_and_starts_no_game() {
    let home = Home::new();
    home.write("one.pgn", "1. e4 e5 *");
    home.write("notes.txt", "e4");
    home.write("bad.pgn", "1. e4 e4 *");
    for (arguments, culprit) in [
        ("chess --fen 8/8", "--fen"),
        ("perft 1 --fen 8/8", "--fen"),
        ("battleship8 --map 1 --shots A1,I9", "I9"),
        ("chess --pgn one.pgn --game 2", "no game 2"),
        ("chess --pgn bad.pgn", "bad.pgn"),
        ("chess --pgn absent.pgn", "absent.pgn: no such file"),
        ("pgn absent.pgn", "absent.pgn: no such file"),
        ("pgn .", "folder"),
        ("pgn -", "standard input"),
        ("sink -", "standard input"),
        ("resume absent", "absent: no such file"),
        ("resume notes.txt", "notes.txt: this is not a saved game"),
        ("resume", "game"),
    ] {
        let complaint = home.run(arguments, "").failure(1);
        assert!(complaint.contains(culprit), "{arguments}: {complaint}");
    }
    assert!(!home.path("data").exists());
}

#[test]
fn a_mistyped_word_gets_a_suggestion() {
    let home = Home::new();
    assert!(home.run("ches", "").failure(2).contains("Did you mean 'chess'?"));
    assert!(home.run("chess --clok 5", "").failure(2).contains("Did you mean '--clock'?"));
}

#[test]
fn common_options_work_before_and_after_the_command() {
    let home = Home::new();
    let options = "--lang ru --style ascii --seed 7 --no-save";
    let before = home.run(&format!("{options} battleship"), "auto\n").success();
    assert_eq!(home.run(&format!("battleship {options}"), "auto\n").success(), before);
    assert!(before.contains("Игрок 1") && !before.contains('⬜'), "{before}");
    assert!(!home.path("data").exists());
}

#[test]
fn the_language_follows_the_locale_unless_it_is_chosen() {
    let home = Home::new();
    for (variables, arguments, word) in [
        ([("LANG", "ru_RU.UTF-8"), ("LC_ALL", "")], "pgn absent", "нет такого файла"),
        ([("LANG", "ru_RU.UTF-8"), ("LC_ALL", "el_GR")], "pgn absent", "δεν υπάρχει"),
        ([("LANG", "ru_RU.UTF-8"), ("LC_ALL", "C")], "pgn absent", "no such file"),
        ([("LANG", "fr_FR.UTF-8"), ("LC_ALL", "")], "pgn absent", "no such file"),
        ([("LANG", "ru_RU.UTF-8"), ("LC_ALL", "")], "pgn absent --lang=EL", "δεν υπάρχει"),
        ([("LANG", "C"), ("LC_ALL", "")], "ches --lang ru", "нет команды"),
    ] {
        let run = Run::of(home.command(arguments).envs(variables), "");
        assert!(run.errors.contains(word), "{variables:?} {arguments}: {}", run.errors);
    }
}

#[test]
fn help_lists_every_command_in_the_users_language() {
    let home = Home::new();
    let commands = "battleship battleship8 chess simple-chess resume join pgn sink perft uci";
    for (language, heading) in [("en", "Usage"), ("ru", "Использование"), ("el", "Χρήση")]
    {
        let help = home.run(&format!("--help --lang {language}"), "").success();
        for command in commands.split(' ') {
            assert!(help.contains(&format!("\n  {command} ")), "{help}");
            let own = home.run(&format!("help {command} --lang {language}"), "").success();
            assert!(own.contains(&format!("{heading}: parlour {command}")), "{own}");
        }
    }
    let version = home.run("--version", "").success();
    assert_eq!(version, format!("parlour {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn every_command_has_a_man_page() {
    let home = Home::new();
    home.run("man .", "").success();
    let page = |name| std::fs::read_to_string(home.path(name)).unwrap();
    assert!(page("parlour.1").contains("parlour\\-simple\\-chess(1)"));
    assert!(page("parlour-chess.1").contains("\\-\\-clock"));
    assert!(home.run("man absent", "").failure(1).contains("absent: no such"));
}

#[test]
fn bash_completes_commands_and_their_values() {
    let home = Home::new();
    home.write("completions", home.run("completions bash", "").success());
    let complete = |words: &str| {
        let script = format!(
            "source completions; COMP_WORDS=(parlour {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             _parlour parlour \"${{COMP_WORDS[COMP_CWORD]}}\" \"${{COMP_WORDS[COMP_CWORD - 1]}}\"
             echo \"${{COMPREPLY[@]}}\""
        );
        Run::of(std::process::Command::new("bash").current_dir(home.path("")), script).output
    };
    assert_eq!(complete("sim"), "simple-chess\n");
    assert_eq!(complete("chess --vs me"), "medium\n");
    for shell in ["zsh", "fish", "elvish", "powershell"] {
        assert!(home.run(&format!("completions {shell}"), "").success().contains("battleship8"));
    }
}

#[test]
fn no_argument_comes_back_as_a_control_code() {
    let home = Home::new();
    let hostile = OsStr::from_bytes(b"x\x1b]0;title\x07\xc2\x9b2J\r");
    let not_text = OsStr::from_bytes(b"\xff\x1b[2J");
    for arguments in
        ["", "pgn", "resume", "chess --vs", "chess --fen", "join", "battleship8 --map 1 --shots"]
    {
        for argument in [hostile, not_text] {
            let run = Run::of(home.command(arguments).arg(argument), "");
            assert!(matches!(run.status, Some(1 | 2)), "{run:?}");
            assert!(!run.errors.contains(|c: char| c.is_control() && c != '\n'), "{run:?}");
        }
    }
}
