//! A game's tags, comments and variations, through loading, playing on, saving and `pgn`.

use parlour_core::console::{Launch, Link, Port, PortConfig};
use parlour_core::start::{Source, Start};

use crate::rig::{Memory, Rig, has, lacks};

pub(crate) const TAGS: &str = r#"[Event "Club"]
[Site "Αθήνα"]
[Date "1999.03.??"]
[Round "4"]
[White "Ann"]
[Black "Борис"]
[Result "*"]
[Annotator "N. \"N\""]
[ECO "C20"]
"#;
pub(crate) const MOVES: &str =
    "{Start.} 1. e4 $1 {[%clk 0:05:00] Best.} (1. d4 d5 (1... -- 2. c4)) 1... e5";

fn annotated() -> Rig {
    let mut rig = Rig::pipe();
    rig.enter(&format!("{TAGS}\n{MOVES} *"));
    rig
}

/// The game's PGN, with its words on one line.
pub(crate) fn pgn(rig: &mut Rig) -> String {
    words(&rig.enter("pgn"))
}

pub(crate) fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn nothing_is_lost_by_playing_on_resuming_or_archiving() {
    let mut rig = annotated();
    has(&pgn(&mut rig), &words(&format!("{TAGS} {MOVES} *")));
    rig.enter("Qh5\nNc6");
    let mut rig = Rig::with(2, rig.machine.memory);
    rig.open(Port::First, PortConfig::new(Link::Pipe));
    rig.enter("resume\nBc4\nNf6\nQxf7");
    let tags = TAGS.replace('*', "1-0");
    let whole =
        format!("{tags} [Termination \"normal\"] {MOVES} 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0");
    assert_eq!(words(&rig.machine.memory.archive[0]), words(&whole));
}

#[test]
fn moves_with_notes_stay_as_variations_when_taken_back() {
    let mut rig = Rig::pipe();
    rig.enter("1. e4 e5 2. Nf3 {Good.} Nc6 *\nundo\nundo");
    has(&pgn(&mut rig), "1. e4 e5 (1... e5 2. Nf3 {Good.}) *");
    let mut rig = Rig::with(2, rig.machine.memory);
    rig.open(Port::First, PortConfig::new(Link::Pipe));
    rig.enter("resume\nf4\nexf4");
    has(&pgn(&mut rig), "1. e4 e5 2. f4 (2. Nf3 {Good.}) 2... exf4 *");
}

#[test]
fn stepping_shows_glyphs_comments_and_variations() {
    let mut rig = annotated();
    rig.enter("Nf3");
    lacks(&rig.enter("back"), "Best");
    has(&rig.enter("back"), "(e2-e4).\n! Best. (Variations: d4)\n");
    has(&rig.enter("back"), "position.\nStart.\n");
}

#[test]
fn a_long_comment_leaves_the_board_on_the_screen() {
    let mut rig = Rig::terminal();
    rig.enter(&format!("1. e4 {{{}}} e5 *\nback", "слово ".repeat(400)));
    has(&rig.screen(), "слово ...");
    has(&rig.screen(), "[undo]");
}

#[test]
fn our_own_games_carry_names_level_clock_times_termination_and_opening() {
    let mut rig = Rig::pipe();
    rig.enter("new chess 5+3\nname Ann\ne4");
    rig.wait(10_000);
    rig.enter("c5");
    rig.wait(303_000);
    let tags = r#"[White "Ann"] [Black "?"] [Result "0-1"] [ECO "B20"] [Opening "Sicilian Defense"]
        [Termination "time forfeit"] [TimeControl "300+3"]
        1. e4 {[%clk 0:05:03]} 1... c5 {[%clk 0:04:53]} 0-1"#;
    has(&pgn(&mut rig), &words(tags));
    rig.enter("new chess 3");
    has(&pgn(&mut rig), r#"[Black "Parlour"] [Result "*"] [BlackType "program"] [BlackLevel "3"]"#);
}

/// More plies than the console's tree holds.
fn shuffle() -> String {
    "Nf3 Nf6 Ng1 Ng8 ".repeat(800)
}

#[test]
fn notes_that_do_not_fit_refuse_a_file_and_are_left_out_of_a_paste_aloud() {
    let mut rig = annotated();
    let before = pgn(&mut rig);
    let text = format!("[White \"Bo\"]\n\n1. d4 (1. c4 {{{}}}) d5 *", "word ".repeat(9000));
    let late = format!("[White \"Bo\"] {} {{Late.}} *", shuffle());
    rig.machine.memory.files.insert("late.pgn".into(), late.into_bytes());
    has(&rig.enter("resume late.pgn"), "need more than the 28071 bytes");
    assert_eq!(pgn(&mut rig), before);
    has(&rig.enter(&text), "there are. Only its moves, players and result are loaded.");
    let after = pgn(&mut rig);
    has(&after, "[White \"Bo\"]");
    has(&after, "1. d4 d5 *");
}

#[test]
fn a_main_line_longer_than_the_tree_is_loaded_and_saved_whole() {
    let mut rig = Rig::pipe();
    rig.enter(&format!("[Event \"Long\"] 1. a3 {{Odd.}} a6 {} e4 *", shuffle()));
    let before = pgn(&mut rig);
    has(&before, "1. a3 {Odd.}");
    has(&before, "1601. Ng1 Ng8 1602. e4 *");
    let mut rig = Rig::with(2, rig.machine.memory);
    rig.open(Port::First, PortConfig::new(Link::Pipe));
    rig.enter("resume");
    assert_eq!(pgn(&mut rig), before);
}

#[test]
fn a_full_record_is_announced_once_and_play_goes_on() {
    let mut rig = Rig::pipe();
    let text = format!("1. e4 {{{}}} *", "x".repeat(27_960));
    rig.machine.memory.files.insert("a.pgn".into(), text.into());
    let setup = Launch::new(Start::Chess(Source::File { path: "a.pgn", number: None }))
        .clock("5+0".parse().unwrap());
    rig.launch(setup);
    assert_eq!(rig.enter("e5\nNf3\nNc6\nBb5\na6\nBa4").matches("record is full").count(), 1);
    has(&pgn(&mut rig), "3. Bb5 a6 4. Ba4 *");
}

#[test]
fn empty_lines_end_a_scripts_game_only_before_a_command_or_a_move() {
    let mut rig = Rig::pipe();
    rig.enter("[Event \"x\"]\n\n1.d4 d5\n\n{Solid.\n\nVery.}\n\n2.c4\n\ne6 3. Nc3\n\nNf6");
    has(&pgn(&mut rig), "d5 {Solid. Very.} 2. c4 e6 3. Nc3 Nf6 *");
    lacks(&rig.enter("[Event \"y\"]\n\n1. e4\n"), "your move");
    rig.wait(1000);
    assert!(rig.console.is_playing() && rig.since(Port::First, 0).ends_with("your move:\n"));
}

#[test]
fn of_several_pasted_games_the_first_is_taken_with_a_notice() {
    let text = "[White \"A\"]\n\n1. e4 *\n\n[White \"B\"]\n\n1. d4 *\n\n[White \"C\"]\n\n1. c4 *";
    let mut rig = Rig::pipe();
    assert_eq!(rig.enter(text).matches("Only the first").count(), 1);
    has(&rig.fen(), "4P3");
    let mut rig = Rig::pico(Memory::default());
    rig.enter("new chess\ng3");
    let answer = rig.enter(text);
    has(answer.split_once("Only the first").unwrap().1, "would be lost");
    has(&rig.enter("yes\nfen"), "4P3");
}

#[test]
fn a_paste_gives_way_to_a_game_that_another_port_starts_meanwhile() {
    let mut rig = Rig::pico(Memory::default());
    rig.enter("[White \"A\"]\n\n1. e4 {one} (1. d4");
    rig.enter_at(Port::Second, "new chess\nc4");
    has(&rig.enter("d5) e5 *"), "Another port");
    has(&rig.enter_at(Port::Second, "pgn"), "1. c4 *");
}

#[test]
fn what_is_odd_about_a_text_is_said() {
    let mut rig = Rig::pipe();
    let answer = rig.enter("[Result \"1-0\"]\n1. f3 (1. f5) e5 2. g4 Qh4# 1-0");
    has(&answer, "also gives the result 1-0, but the game counts as 0-1");
    has(&answer, "kept as comments: 1");
    has(&rig.enter("load\n[White \"A\"]\n1. e4 e5 2. Cf3 *"), "C is no piece in English");
}
