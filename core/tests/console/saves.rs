//! Saving, resuming, and the golden files of each format version.

use std::path::PathBuf;

use parlour_core::battleship::Rules;
use parlour_core::console::{Invitation, Launch, Link, Port, PortConfig, StorageError};
use parlour_core::start::Waters;

use crate::rig::{Memory, NORTH, Rig, SOUTH, chess, has, lacks, sea};

/// The same storage under a console that has just started.
pub(crate) fn restart(rig: &Rig) -> Rig {
    let mut rig = Rig::with(99, rig.machine.memory.clone());
    rig.open(Port::First, PortConfig::new(Link::Pipe));
    rig
}

pub(crate) fn latest(rig: &Rig) -> Vec<u8> {
    rig.machine.memory.games.last().unwrap().1.clone()
}

#[test]
fn a_move_is_saved_before_it_is_shown() {
    let mut rig = Rig::pipe();
    rig.enter("new chess");
    rig.console.handle_input(Port::First, b"e4\n", &mut rig.machine);
    has(&restart(&rig).enter("resume\nfen"), "4P3");
}

#[test]
fn a_resumed_game_has_its_names_level_clock_undo_and_repetitions() {
    let mut rig = Rig::pipe();
    rig.enter("new chess 5+3\nname Anna\nNf3\nNf6\nNg1\nNg8\nNf3\nNf6");
    rig.wait(20_000);
    rig.enter("quit");
    let mut rig = restart(&rig);
    has(&rig.enter("resume"), "Anna 4:49, Player 2 5:09");
    has(&rig.enter("undo\nNf6\nNg1\nNg8\ndraw"), "Threefold");
    rig.enter("new chess 3 black\ne6");
    has(&restart(&rig).enter("resume"), "Player 1 is the computer: level 3.");
}

#[test]
fn a_half_placed_fleet_is_resumed() {
    let mut rig = Rig::pipe();
    rig.enter(&format!("new battleship\n{NORTH}\n0,9-3,9"));
    let answer = restart(&rig).enter("resume");
    has(&answer, "9 🛥 🛥 🛥 🛥 🟦");
    has(&answer, "Player 2, place a ship of length 3");
}

#[test]
fn a_new_game_leaves_the_old_one_and_the_menu_lists_both() {
    let mut rig = Rig::terminal();
    rig.enter("new chess\ne4\ne5\nnew battleship8 solo\nA1\nnew chess\nmenu");
    has(&rig.screen(), "Battleship 8x8   1 shot");
    has(&rig.screen(), "Chess            move 2");
    let lines = rig.enter("screen off\nlang en");
    has(&lines, "10 Continue: Battleship 8x8, 1 shot\r\n");
    has(&lines, "11 Continue: Chess, move 2\r\n");
    lacks(&lines, "12 ");
    rig.enter("screen on\n11");
    has(&rig.screen(), "e5");
}

#[test]
fn a_finished_game_of_chess_is_kept_as_pgn_and_no_longer_resumed() {
    let mut rig = Rig::pipe();
    rig.enter("new chess\nf3\ne5\ng4\nQh4");
    let [pgn] = &rig.machine.memory.archive[..] else { panic!() };
    has(pgn, "2. g4 Qh4# 0-1");
    has(&restart(&rig).enter("resume"), "no unfinished game");
}

#[test]
fn a_full_disk_gives_one_warning_and_play_goes_on() {
    let mut rig = Rig::pipe();
    rig.machine.memory.fault = Some(StorageError::Full);
    let answer = rig.enter("new chess\ne4\ne5\nNf3");
    assert_eq!(answer.matches("the storage is full").count(), 1);
    rig.machine.memory.fault = None;
    rig.enter("Nc6");
    has(&restart(&rig).enter("resume\nfen"), "2n5/4p3/4P3/5N2");
}

#[test]
fn a_game_that_could_not_be_saved_is_replaced_only_after_asking() {
    let mut rig = Rig::terminal();
    rig.machine.memory.fault = Some(StorageError::Denied);
    rig.enter("new chess\ne4\nnew battleship");
    has(&rig.screen(), "would be lost");
    rig.enter("no");
    has(&rig.screen(), "Player 2 (Black), your move");
}

#[test]
fn resume_asks_before_it_drops_a_game_that_could_not_be_saved() {
    let mut rig = Rig::terminal();
    rig.enter("new chess\ne4\nnew simple-chess");
    rig.machine.memory.fault = Some(StorageError::Full);
    rig.enter("d3");
    has(&rig.screen(), "cannot be saved in slot-2");
    rig.enter("resume chess");
    has(&rig.screen(), "would be lost");
    rig.enter("yes");
    has(&rig.screen(), "1.  e4");
}

#[test]
fn resume_passes_over_a_game_that_has_not_begun() {
    has(&Rig::pipe().enter("new chess\ne4\nnew battleship\nresume\nfen"), "4P3");
}

#[test]
fn flash_holds_one_game_of_each_kind_replaced_only_after_asking() {
    let mut rig = Rig::pico(Memory::default());
    lacks(&rig.enter("new chess\ne4\nnew simple-chess\nd3"), "would be lost");
    has(&rig.enter("new chess"), "would be lost");
    has(&rig.enter("no\nresume chess\nfen"), "4P3");
    rig.enter("new chess\nyes");
    has(&Rig::pico(rig.machine.memory).enter("resume chess\nfen"), "8/8/8/8/PPPPPPPP");
}

#[test]
fn save_asks_before_it_replaces_a_file() {
    let mut rig = Rig::terminal();
    rig.enter("new chess\ne4\nsave 'my game.PGN'\ne5\nsave my game.PGN\nno");
    let file =
        |rig: &Rig| String::from_utf8(rig.machine.memory.files["my game.PGN"].clone()).unwrap();
    has(&file(&rig), "1. e4 *");
    rig.enter("save my game.PGN\nyes");
    has(&file(&rig), "1. e4 e5 *");
}

#[test]
fn every_truncated_or_flipped_save_is_named_and_never_half_loaded() {
    let mut rig = Rig::pipe();
    rig.enter("new chess\ne4\ne5");
    let good = latest(&rig);
    rig.enter("Nf3");
    let before = rig.fen();
    let truncated = (0..good.len()).map(|length| good[..length].to_vec());
    let flipped = (0..good.len() * 8).map(|bit| {
        let mut bytes = good.clone();
        bytes[bit / 8] ^= 1 << (bit % 8);
        bytes
    });
    for bytes in truncated.chain(flipped) {
        rig.machine.memory.files.insert("bad".into(), bytes);
        assert!(rig.enter("resume bad").starts_with("bad: "));
    }
    assert_eq!(rig.fen(), before);
}

#[test]
fn newer_and_damaged_saves_are_named_and_left_and_an_older_game_still_resumes() {
    let mut rig = Rig::pipe();
    rig.enter("new chess\ne4\nnew chess\nd4\nnew chess\nc4");
    rig.machine.memory.games[1].1[4] = u8::MAX;
    rig.machine.memory.games[2].1.pop();
    let mut after = restart(&rig);
    has(
        &after.enter("resume"),
        "slot-3: the saved game is damaged, and is left as it is.\nslot-2: a newer version",
    );
    has(&after.fen(), "4P3");
    assert_eq!(after.machine.memory.games, rig.machine.memory.games);
}

pub(crate) fn golden(name: &str) -> Vec<u8> {
    let path = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(name);
    std::fs::read(path).unwrap()
}

/// For each golden file of format 1: how its game is played, and what it must show.
fn golden_games() -> [(&'static str, Rig, Vec<&'static str>); 5] {
    let play = |setup: Launch, lines: &str| {
        let mut rig = Rig::pipe();
        rig.launch(setup);
        rig.console.set_invitation(Invitation::new("K7-42", "127.0.0.1:7000"), &mut rig.machine);
        rig.enter(lines);
        rig
    };
    let timed = chess(parlour_core::chess::Rules::Fide)
        .clock("5+3".parse().unwrap())
        .names("Anna", "Борис");
    let guest = sea(Waters::Duel(parlour_core::battleship::Rules::Small)).invite();
    let computer = chess(parlour_core::chess::Rules::Simple).against("7".parse().unwrap());
    [
        (
            "v1-chess.parlour",
            play(timed, "e4\nd5\nexd5\nc5\ndxc6\nNf6\ncxb7\ne6\nbxa8=N\nBe7\nNf3\nO-O"),
            vec![
                "Anna 5:18, Борис 5:18",
                "Nnbq1rk1/p3bppp/4pn2/8/8/5N2/PPPP1PPP/RNBQKB1R w KQ - 3 7",
            ],
        ),
        (
            "v1-simple-chess.parlour",
            play(computer, "fen k7/8/8/8/8/8/4P3/K7 w - - 3 9"),
            vec![
                "Simple chess",
                "Player 2 is the computer: level 7",
                "k7/8/8/8/8/8/4P3/K7 w - - 3 9",
            ],
        ),
        (
            "v1-battleship.parlour",
            play(
                sea(Waters::Duel(Rules::Classic)),
                &format!("{NORTH}\n{SOUTH}\n9,0\n9,0\n3,4\n3,5\n0,9"),
            ),
            vec!["9 🟥⬜", "Player 1, your shot"],
        ),
        (
            "v1-battleship8.parlour",
            play(guest, "H1-H4"),
            vec![
                "4 . . . . . . ~ ☐",
                "Join code: K7-42",
                "parlour join 127.0.0.1:7000",
                "length 3",
            ],
        ),
        (
            "v1-hunt.parlour",
            play(sea(Waters::Hunt(Some(0xf007_0030_0240_0000))), "A1\nB2"),
            vec!["1 ☒ . . . . . . .\n2 . × . . . . . ."],
        ),
    ]
}

#[test]
fn the_golden_files_of_format_1_open_whole() {
    for (name, mut original, expected) in golden_games() {
        let mut rig = Rig::pipe();
        rig.machine.memory.files.insert(name.into(), golden(name));
        let answer = rig.enter(&format!("resume {name}\nfen"));
        expected.iter().for_each(|part| has(&answer, part));
        // Format 1 has no clock time for each move.
        let shown = if name == "v1-chess.parlour" { "board\nmoves" } else { "board\nfleet\npgn" };
        assert_eq!(rig.enter(shown), original.enter(shown), "{name}");
    }
}

#[test]
fn games_are_written_as_the_golden_files_but_always_in_format_2() {
    let body = |bytes: &[u8]| bytes[5..bytes.len() - 4].to_vec();
    // A network game is no longer written as one of two ports.
    for (name, rig, _) in
        golden_games().into_iter().filter(|it| it.1.console.remote_seat().is_none())
    {
        let name = name.replace("v1-chess", "v2-chess").replace("v1-hunt", "v2-given-hunt");
        assert_eq!(latest(&rig)[..5], *b"PRLR\x02", "{name}");
        assert_eq!(body(&latest(&rig)), body(&golden(&name)), "{name}");
    }
}

#[test]
fn every_move_of_a_timed_game_opens_from_either_format() {
    for (name, moves) in [
        (
            "v1-chess.parlour",
            "1. e4 d5 2. exd5 c5 3. dxc6 Nf6 4. cxb7 e6 5. bxa8=N Be7 6. Nf3 O-O *",
        ),
        ("v2-chess.parlour", "6. Nf3 {[%clk 0:05:18]} 6... O-O {[%clk 0:05:18]} *"),
    ] {
        let mut rig = Rig::pipe();
        rig.machine.memory.files.insert(name.into(), golden(name));
        has(&rig.enter(&format!("resume {name}\npgn")).replace('\n', " "), moves);
    }
}

#[test]
fn each_ports_language_and_style_open_from_settings_of_format_1() {
    let mut rig = Rig::pico(Memory::default());
    rig.enter("lang ru\nstyle ascii\ncolor 256");
    rig.enter_at(Port::Third, "lang el\ncolor 16");
    let in_format_2 = [&[2], &golden("v1.settings")[1..], &[0; 21]].concat();
    assert_eq!(rig.machine.memory.settings, Some(in_format_2));
    let mut rig = Rig::pico(Memory { settings: Some(golden("v1.settings")), ..Memory::default() });
    has(&rig.since(Port::Second, 0), "Choose a game");
    has(&rig.since(Port::Third, 0), "Διαλέξτε");
    has(&rig.enter("new chess"), "1  R N B Q K B N R\r\n   a b c d e f g h\r\nИгрок 1");
}

#[test]
fn an_apps_options_are_kept_in_settings_of_format_2() {
    let mut rig = Rig::pico(Memory::default());
    rig.enter("lang ru\ncalls short");
    assert_eq!(rig.machine.memory.settings, Some(golden("v2.settings")));
    let mut rig = Rig::pico(Memory { settings: Some(golden("v2.settings")), ..Memory::default() });
    has(&rig.enter("calls"), "Утопил");
}
