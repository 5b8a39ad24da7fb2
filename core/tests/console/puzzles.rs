//! Training on the built-in puzzles and the drills.

use parlour_core::chess::puzzle::{self, Puzzle};
use parlour_core::chess::tactics::Theme;
use parlour_core::chess::{Move, Position};
use parlour_core::console::{Link, PortConfig, Style};

use crate::rig::{Memory, Rig, has, lacks};

/// The last puzzle that `text` names.
fn dealt(text: &str) -> Puzzle {
    let (_, rest) = text.rsplit_once(" P").unwrap_or_else(|| panic!("no puzzle in:\n{text}"));
    let number: usize = rest[..4].parse().unwrap_or_else(|_| panic!("no number in:\n{text}"));
    puzzle::built_in().nth(number - 1).unwrap()
}

fn title(text: &str) -> &str {
    text.lines().rfind(|it| it.contains(" P0") || it.contains("rated ")).unwrap_or(text)
}

fn start(rig: &mut Rig, line: &str) -> Puzzle {
    dealt(title(&rig.enter(line)))
}

fn solve(rig: &mut Rig, puzzle: &Puzzle) -> String {
    puzzle.solution().iter().step_by(2).map(|mv| rig.enter(&mv.to_string())).collect()
}

fn is_mate(position: &Position, mv: Move) -> bool {
    let mut after = *position;
    after.play(mv).is_ok() && after.in_check() && after.legal_moves().next().is_none()
}

fn wrong_move(puzzle: &Puzzle) -> String {
    let position = puzzle.position();
    let is_wrong = |&mv: &Move| mv != puzzle.solution()[0] && !is_mate(&position, mv);
    position.legal_moves().find(is_wrong).unwrap().to_string()
}

#[test]
fn the_reply_comes_at_once_and_a_solution_raises_the_rating() {
    let mut rig = Rig::pipe();
    let puzzle = start(&mut rig, "new puzzles mateIn2");
    assert!(puzzle.themes().contains(Theme::MateInTwo));
    assert_eq!(rig.fen().split(' ').next(), puzzle.position().fen().to_string().split(' ').next());
    let answer = solve(&mut rig, &puzzle);
    for part in ["Right!", "Solved!", "(+", "mate in two"] {
        has(&answer, part);
    }
    assert_ne!(start(&mut rig, ""), puzzle);
    assert!(rig.machine.memory.games.is_empty());
}

#[test]
fn a_wrong_move_is_refuted_and_the_puzzle_comes_back_after_a_power_cut() {
    let mut rig = Rig::pico(Memory::default());
    let puzzle = start(&mut rig, "new puzzles fork");
    let before = rig.fen();
    let answer = rig.enter(&wrong_move(&puzzle));
    for part in ["Wrong: ", "(-", "Try again."] {
        has(&answer, part);
    }
    assert_eq!(rig.fen(), before);

    let mut rig = Rig::pico(rig.machine.memory);
    let dealt = ["new puzzles", "next", "next", "next"].map(|line| start(&mut rig, line));
    assert_eq!(dealt.iter().position(|it| *it == puzzle), Some(3));
    lacks(&solve(&mut rig, &puzzle), "Your rating");
    has(&rig.enter("rating"), "Solved: 0 of 1. To repeat: 1.");
}

#[test]
fn the_rating_picks_the_next_puzzle() {
    let mut rig = Rig::pipe();
    let mut puzzle = start(&mut rig, "new puzzles");
    assert!(puzzle.rating().unwrap().abs_diff(1000) <= 75);
    for _ in 0..8 {
        solve(&mut rig, &puzzle);
        puzzle = start(&mut rig, "next");
    }
    assert!(puzzle.rating() > Some(1400));
    assert!(start(&mut rig, "rating 900").rating().unwrap().abs_diff(900) <= 75);
}

#[test]
fn hints_come_in_steps_and_leave_the_rating_alone() {
    let mut rig = Rig::pipe();
    let puzzle = start(&mut rig, "new puzzles mateIn2");
    let mv = puzzle.solution()[0];
    has(&rig.enter("hint"), "mates in 2");
    has(&rig.enter("hint"), &format!("the piece on {}", mv.from()));
    has(&rig.enter("hint"), &format!("({}-{})", mv.from(), mv.to()));
    has(&solve(&mut rig, &puzzle), "not rated");
    has(&rig.enter("next\nsolution"), "That is the solution.");
    has(&rig.enter("rating"), "Solved: 0 of 1. To repeat: 2.");
}

#[test]
fn every_language_and_style_can_solve() {
    for (language, solved) in [("en", "Solved!"), ("ru", "Решено!"), ("el", "Λύθηκε!")]
    {
        for &style in Style::ALL {
            let mut rig = Rig::on(PortConfig::new(Link::Pipe).style(style));
            let opening = rig.enter(&format!("lang {language}\nnew puzzles 1200"));
            let line = opening.lines().find(|it| it.contains(" P") && it.ends_with("0."));
            has(&solve(&mut rig, &dealt(line.unwrap_or(&opening))), solved);
        }
    }
}

#[test]
fn a_damaged_record_is_set_aside_and_a_newer_one_is_left_alone() {
    for (record, notice, is_kept) in
        [(b"PRLZ\x01x", "damaged", false), (b"PRLZ\x09x", "newer", true)]
    {
        let mut rig = Rig::pipe();
        rig.machine.memory.records.insert(0, record.to_vec());
        has(&rig.enter("new puzzles\nsolution"), notice);
        assert_eq!(rig.machine.memory.records[&0] == record, is_kept);
        assert_eq!(rig.machine.memory.records.get(&5).is_some_and(|it| it == record), !is_kept);
    }
}

#[test]
fn training_leaves_a_saved_game_alone() {
    let mut rig = Rig::pico(Memory::default());
    rig.enter("new chess\ne4");
    let saved = rig.machine.memory.games.clone();
    has(&rig.enter("new puzzles\nsolution\nsave x"), "no use for that");
    assert_eq!(rig.machine.memory.games, saved);
    assert!(rig.machine.memory.files.is_empty());
}

#[test]
fn a_drill_is_played_out_with_hints() {
    let mut rig = Rig::pipe();
    has(&rig.enter("new puzzles queen"), "Mate with the queen.");
    let mut answer = String::new();
    while !answer.contains("Checkmate") {
        let hint = rig.enter("hint\nhint\nhint");
        answer = rig.enter(hint.split_once("Try ").unwrap().1.split(' ').next().unwrap());
    }
    has(&answer, "Well done!");
    has(&rig.enter("undo"), "Taken back.");
}

#[test]
fn every_name_in_a_list_of_topics_can_be_typed_alone() {
    for language in ["en", "ru", "el"] {
        for command in ["drill", "theme"] {
            let start = || {
                let mut rig = Rig::pipe();
                rig.enter(&format!("lang {language}\nnew puzzles"));
                rig
            };
            let list = start().enter(command).replace('\n', " ");
            let names = list.split_once(": ").unwrap().1.split_once('.').unwrap().0;
            for name in names.split(", ") {
                let mut rig = start();
                rig.enter(command);
                assert_eq!(rig.enter(name), start().enter(&format!("{command} {name}")), "{name}");
            }
        }
    }
    has(&Rig::pipe().enter("new puzzles\ndrill\nrook"), "Mate with the rook.");
}
