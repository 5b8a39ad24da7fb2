//! Every move in every lesson, against python-chess and Stockfish.

use std::collections::{BTreeSet, HashSet};
use std::io::{Seek, Write};
use std::process::Command;

use parlour_core::apps::lessons::{Lesson, Task};
use parlour_core::chess::lesson::{Attempt, Fault, Goal, Verdict};
use parlour_core::chess::{Move, Position};

/// The attempt, and every one that right moves lead to while the goal is still in reach.
fn walk(attempt: &Attempt, seen: &mut HashSet<(u64, u8, u64)>, all: &mut Vec<Attempt>) {
    let (position, left, unvisited) =
        (attempt.position(), attempt.moves_left(), attempt.unvisited());
    let squares = unvisited.into_iter().map(|it| 1 << it.index()).sum();
    if unvisited.len() > left.into() || !seen.insert((position.zobrist_hash(), left, squares)) {
        return;
    }
    all.push(attempt.clone());
    for mv in position.legal_moves() {
        if let Verdict::Right(reply) = attempt.judge(mv) {
            let mut next = attempt.clone();
            next.advance(mv, reply);
            walk(&next, seen, all);
        }
    }
}

fn attempts() -> Vec<Attempt> {
    let mut all = Vec::new();
    for (_, task) in Lesson::all().flat_map(Lesson::tasks) {
        if let Task::Chess(task) = task {
            let attempt = Attempt::new(task).unwrap_or_else(|| panic!("{task:?}"));
            walk(&attempt, &mut HashSet::new(), &mut all);
        }
    }
    all
}

#[test]
fn a_move_is_accepted_exactly_if_it_meets_the_goal() {
    let (attempts, mut rows) = (attempts(), tempfile::tempfile().unwrap());
    for attempt in &attempts {
        let goal = format!("{:?}", attempt.goal());
        let goal = goal.split('(').next().unwrap();
        let squares: String = attempt.unvisited().into_iter().map(|it| format!(" {it}")).collect();
        let (fen, left) = (attempt.position().fen(), attempt.moves_left());
        writeln!(rows, "{fen}\t{goal}\t{left}\t{squares}").unwrap();
    }
    rows.rewind().unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/chess/judge_lessons.py");
    let mut python = Command::new("python3");
    let output =
        python.arg(script).arg(::tests::contest::stockfish()).stdin(rows).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let answers = String::from_utf8(output.stdout).unwrap();
    assert_eq!(answers.lines().count(), attempts.len());

    let mut faults = Vec::new();
    for (attempt, answer) in attempts.iter().zip(answers.lines()) {
        let set =
            |moves: &str| moves.split_whitespace().map(str::to_owned).collect::<BTreeSet<_>>();
        let (must, may) = answer.split_once('\t').map(|(must, may)| (set(must), set(may))).unwrap();
        let is_accepted = |&mv: &Move| !matches!(attempt.judge(mv), Verdict::Wrong(..));
        let accepted: BTreeSet<_> =
            attempt.position().legal_moves().filter(is_accepted).map(|it| it.to_string()).collect();
        let (refused, let_through) = (&must - &accepted, &accepted - &may);
        if !refused.is_empty() || !let_through.is_empty() {
            let fen = attempt.position().fen();
            faults.push(format!("{fen}: refuses {refused:?}, accepts {let_through:?}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_reply_to_a_wrong_move_shows_what_is_said_of_it() {
    let after = |mut position: Position, mv| position.play(mv).map(|()| position).unwrap();
    for attempt in attempts().iter().filter(|it| !matches!(it.goal(), Goal::Tour(_))) {
        for mv in attempt.position().legal_moves() {
            let Verdict::Wrong(fault, reply) = attempt.judge(mv) else { continue };
            let next = after(*attempt.position(), mv);
            let end = reply.map(|it| after(next, it));
            let has_mate = |it: Position| it.legal_moves().any(|mv| after(it, mv).is_checkmate());
            let is_shown = match fault {
                Fault::NoCheck => !next.in_check(),
                Fault::Escapes => next.in_check() && reply.is_some(),
                Fault::NoMate => end.is_some_and(|it| !has_mate(it)),
                Fault::Stalemates => next.is_stalemate(),
                Fault::Mates => next.is_checkmate(),
                Fault::Loses => reply.is_some_and(|it| next.captured_by(it).is_some()),
                Fault::Mated => end.is_some_and(|it| it.is_checkmate()),
                Fault::Unlisted => next.legal_moves().next().is_some(),
                Fault::OffGoal | Fault::OutOfMoves | Fault::GainsLess(_) | Fault::Edge => continue,
            };
            assert!(is_shown, "{}: {mv}, {fault:?}", attempt.position().fen());
        }
    }
}
