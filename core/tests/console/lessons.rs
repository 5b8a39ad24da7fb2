//! Lessons, and the player's record of them. `tests/tests/chess/lessons.rs` has their oracle.

use std::collections::HashSet;

use parlour_core::apps::lessons::{Lesson, Task};
use parlour_core::battleship::lesson::Goal as SeaGoal;
use parlour_core::battleship::{Cell, Chart};
use parlour_core::chess::lesson::{Attempt, Verdict};
use parlour_core::console::{Language, Link, PortConfig, Record, Style};

use crate::rig::{Memory, Rig, TERMINAL, has, lacks};

const STUDENT: u8 = Record::Student as u8;

/// What a player types to solve a task.
fn answers(task: &Task) -> Vec<String> {
    let task = match task {
        Task::Chess(task) => task,
        Task::Battleship(task) => {
            let right = task.goal.cells(&task.target().unwrap().chart());
            return vec![right.into_iter().next().unwrap().to_string()];
        }
    };
    let (mut attempt, mut moves) = (Attempt::new(task).unwrap(), Vec::new());
    loop {
        let mv = attempt.hint().unwrap_or_else(|| panic!("{task:?}"));
        moves.push(mv.to_string());
        match attempt.judge(mv) {
            Verdict::Solved if attempt.moves_left() == 1 => return moves,
            Verdict::Right(reply) => attempt.advance(mv, reply),
            verdict => panic!("{task:?}: {mv}, {verdict:?}"),
        }
    }
}

pub(crate) fn solve(rig: &mut Rig, key: &str) -> String {
    let lesson: &Lesson = key.parse().unwrap();
    let tasks: Vec<_> = lesson.tasks().map(|(_, task)| answers(task).join("\n")).collect();
    rig.enter(&format!("learn {key}\n{}", tasks.join("\n\n")))
}

#[test]
fn the_course_fits_a_players_record() {
    let (mut numbers, mut keys) = (HashSet::new(), HashSet::new());
    for lesson in Lesson::all() {
        assert!(lesson.number < 64 && numbers.insert(lesson.number) && keys.insert(lesson.key));
        assert!((5..=8).contains(&lesson.tasks().count()), "{}", lesson.key);
        assert_eq!(lesson.key.parse(), Ok(lesson));
    }
    assert!(numbers.len() > 20);
}

#[test]
fn the_whole_course_is_solved_by_a_screen_reader() {
    let mut rig = Rig::on(PortConfig::new(Link::Pipe).style(Style::Text));
    rig.enter("learn");
    for lesson in Lesson::all() {
        for (text, task) in lesson.tasks() {
            let asked = rig.enter("").replace('\n', " ").replace("  ", " ");
            has(&asked, text.get(Language::English));
            has(&rig.enter(&answers(task).join("\n")), "Well done!");
        }
    }
    assert_eq!(rig.enter("").matches("(5/5)").count() + 1, Lesson::all().count());
}

#[test]
fn every_text_and_question_is_whole_on_the_smallest_screen_in_every_language() {
    for &language in Language::ALL {
        let mut rig = Rig::on(PortConfig::new(TERMINAL).language(language).style(Style::Ascii));
        for lesson in Lesson::all() {
            rig.enter(&format!("learn {}", lesson.key));
            for (text, _) in lesson.tasks() {
                let screen = rig.screen();
                text.get(language).split(' ').for_each(|word| has(&screen, word));
                has(&screen, lesson.title.get(language));
                assert!(screen.lines().nth(21).unwrap().ends_with(':'), "{screen}");
                rig.enter("next");
            }
        }
    }
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_taken_back() {
    let mut rig = Rig::terminal();
    rig.enter("learn mate\nnext\nQxh7");
    has(&rig.screen(), "Kxh7");
    has(&rig.screen(), "It was check, but Black had a way out.");
    rig.enter("square h7");
    has(&rig.screen(), "king");
    rig.enter("\nsquare h7");
    has(&rig.screen(), "pawn");
    // A move needs no Enter before it.
    rig.enter("Kf1\nQg7");
    has(&rig.screen(), "Checkmate.");
}

#[test]
fn each_kind_of_fault_is_named() {
    for (lines, why) in [
        ("king\nKd1", "The moves have run out."),
        ("king\ne2", "First the piece, then where it goes: e1 e2."),
        ("king\nnext\nnext\nnext\nd3 e4", "The piece on d5 attacks e4."),
        ("escape\nKf1", "The piece on a1 attacks f1."),
        ("escape\ng2g3", "The piece on a1 attacks g1."),
        ("castling\nnext\nnext\nnext\nnext\ne1\nc1", "The piece on d8 attacks d1."),
        ("king\nя1", "not a move"),
        ("rook\nnext\nnext\nnext\nnext\nRxd5", "cxd5"),
        ("stalemate\nnext\nnext\nQc7", "Stalemate: Black has no move"),
        ("values\nNxe6", "That costs you more than you get."),
        ("values\nnext\ndxc5", "the best capture gains 8."),
        ("threats\na3", "You are checkmated."),
        ("opening\nnext\nnext\nNh3", "From the edge"),
        ("fork\nNc7", "Your move loses a knight"),
        ("pawn-ending\nKg2", "Now Black can hold the draw."),
        ("battleship\nnext\n0,0", "one of the marked cells"),
    ] {
        let answer = Rig::pipe().enter(&format!("learn {lines}"));
        has(&answer, why);
        lacks(&answer, "Well done");
    }
}

#[test]
fn a_hint_names_the_piece_and_then_the_move_even_after_a_detour() {
    let mut rig = Rig::pipe();
    has(&rig.enter("learn fork\nhint"), "Move the piece on d5.");
    has(&rig.enter("hint"), "Play d5 e7 (Ne7+).");
    let answer = rig.enter("learn rook\nnext\nRb3\nhint\nhint");
    has(&answer, "From the start again.");
    has(&answer, "Play b2 b6");
}

#[test]
fn a_shot_is_right_exactly_where_such_a_ship_could_lie() {
    let board = || (0..10).flat_map(|x| (0..10).map(move |y| Cell::new(x, y).unwrap()));
    let lines = |length: u8| {
        let line = move |(first, (dx, dy)): (Cell, (u8, u8))| {
            (0..length)
                .map(|n| Cell::new(first.x() + n * dx, first.y() + n * dy))
                .collect::<Option<Vec<_>>>()
        };
        board().flat_map(|it| [(it, (1, 0)), (it, (0, 1))]).filter_map(line)
    };
    let is_right = |goal, chart: &Chart, cell| {
        let wounds: Vec<_> =
            board().filter(|&it| chart.hits().contains(it) && !chart.sunk().contains(it)).collect();
        let (length, wounds) = match goal {
            SeaGoal::Unknown => (1, Vec::new()),
            SeaGoal::Room(length) => (length, Vec::new()),
            SeaGoal::Finish => (wounds.len() as u8 + 1, wounds),
        };
        let fits =
            |line: &[Cell]| line.iter().all(|it| chart.check(*it).is_ok() || wounds.contains(it));
        let mut ships =
            lines(length).filter(|it| fits(it) && wounds.iter().all(|wound| it.contains(wound)));
        chart.check(cell).is_ok() && ships.any(|it| it.contains(&cell))
    };
    for (_, task) in "battleship".parse::<&Lesson>().unwrap().tasks() {
        let Task::Battleship(task) = task else { panic!("{task:?}") };
        let chart = task.target().unwrap().chart();
        for cell in board() {
            let right = task.goal.cells(&chart);
            assert_eq!(right.contains(cell), is_right(task.goal, &chart, cell), "{task:?}: {cell}");
        }
    }
}

#[test]
fn progress_outlasts_a_power_cut_and_a_skipped_task_stays_open() {
    let mut rig = Rig::pico(Memory::default());
    has(&solve(&mut rig, "king"), "The lesson is done.");
    rig.enter("\nRb7\nnext\nnext\nRxc6\nRxf6\nRxf3");

    let mut rig = Rig::pico(rig.machine.memory);
    let list = rig.enter("learn");
    for part in ["The board and the king (5/5)", "The rook (2/5)", "Enter opens 2"] {
        has(&list, part);
    }
    has(&rig.enter(""), "Task 2 of 5");
}

#[test]
fn a_lesson_leads_on_to_its_puzzles() {
    let mut rig = Rig::pipe();
    has(&solve(&mut rig, "fork"), "\"practise\" opens puzzles: fork.");
    has(&rig.enter("practise"), "Find the best move");
}

#[test]
fn an_unknown_lesson_is_refused() {
    let mut rig = Rig::pipe();
    rig.enter("learn");
    for name in ["0", "29", "-1", "99999999999999999999999", "xyzzy"] {
        has(&rig.enter(name), "Type a lesson's number, from 1 to");
    }
}

fn with_record(bytes: &[u8]) -> Rig {
    Rig::pico(Memory { records: [(STUDENT, bytes.to_vec())].into(), ..Memory::default() })
}

const GOLDEN: &[u8] = include_bytes!("../golden/v1.student");

#[test]
fn the_first_format_of_the_record_opens_whole() {
    let mut rig = with_record(GOLDEN);
    let list = rig.enter("learn");
    for part in ["The fork (5/5)", "The rook (1/5)", "Enter opens 17"] {
        has(&list, part);
    }
    has(&rig.enter("new chess 600\ne4\nresign\nyes"), "Your rating is 4");
}

#[test]
fn a_damaged_record_is_set_aside_and_a_newer_one_is_left_alone() {
    let mut damaged = GOLDEN.to_vec();
    damaged[9] ^= 1;
    let mut rig = with_record(&damaged);
    has(&rig.enter("learn"), "was damaged");
    lacks(&rig.enter("1\nKe2"), "was damaged");
    assert!(rig.machine.memory.records.values().any(|it| *it == damaged));

    let mut newer = GOLDEN.to_vec();
    newer[4] += 1;
    let mut rig = with_record(&newer);
    has(&rig.enter("learn 1\nKe2"), "from a newer Parlour");
    has(&rig.enter("learn"), "(1/5)");
    assert_eq!(rig.machine.memory.records[&STUDENT], newer);
}
