//! One side's repertoire: its positions, the moves that are kept in each, and when each is due.
//!
//! It is kept by position, so that two orders of moves share all that follows them.

use std::collections::{BTreeMap, HashSet};

use parlour_core::chess::puzzle::INTERVALS;
use parlour_core::chess::{Color, Move, Position, Rules};
use serde::{Deserialize, Serialize};

use crate::library::key;

/// Days since the first of year 1.
pub(super) type Day = i32;

/// How well the move of a position is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Schedule {
    /// How often it has been found since it was last missed.
    pub(super) streak: u8,
    pub(super) due: Day,
}

impl Schedule {
    /// To find a move before its day shows little, and does not put it off.
    fn after(self, is_found: bool, today: Day) -> Self {
        let wait = INTERVALS[usize::from(self.streak).min(INTERVALS.len() - 1)];
        match is_found {
            false => Self { streak: 0, due: today },
            true if self.due > today => self,
            true => Self { streak: self.streak.saturating_add(1), due: today + wait as Day },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub(super) mv: Move,
    /// As PGN has it, with any arrows.
    pub(super) comment: String,
}

/// A position that has at least one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Branch {
    pub(super) position: Position,
    /// The main one first.
    pub(super) choices: Vec<Choice>,
    pub(super) schedule: Schedule,
}

/// Legal moves from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) start: Position,
    pub(super) moves: Vec<Move>,
}

impl Default for Line {
    fn default() -> Self {
        Self { start: Position::new(Rules::Fide), moves: Vec::new() }
    }
}

impl Line {
    pub(super) fn end(&self) -> Position {
        self.moves.iter().fold(self.start, |position, &mv| after(&position, mv))
    }

    /// Its last move, and the position that it was made in.
    pub(super) fn last(&self) -> Option<(Position, Move)> {
        let (&mv, earlier) = self.moves.split_last()?;
        Some((earlier.iter().fold(self.start, |position, &mv| after(&position, mv)), mv))
    }
}

pub(super) fn after(position: &Position, mv: Move) -> Position {
    let mut position = *position;
    let played = position.play(mv);
    debug_assert!(played.is_ok(), "a book's moves are legal");
    position
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Book {
    /// Where a study's chapters begin, if not at the usual start.
    pub(super) starts: Vec<Position>,
    pub(super) branches: BTreeMap<u64, Branch>,
}

impl Book {
    pub(super) fn choices(&self, position: &Position) -> &[Choice] {
        self.branches.get(&key(position)).map_or(&[], |it| &it.choices)
    }

    pub(super) fn choice(&self, position: &Position, mv: Move) -> Option<&Choice> {
        self.choices(position).iter().find(|it| it.mv == mv)
    }

    /// The positions in which `side` is asked for its move.
    pub(super) fn questions(&self, side: Color) -> impl Iterator<Item = &Branch> {
        self.branches.values().filter(move |it| it.position.turn() == side)
    }

    /// Keeps a legal move, and tells whether it is new. A comment that is there stays.
    pub(super) fn add(&mut self, position: &Position, mv: Move, comment: &str) -> bool {
        let blank =
            || Branch { position: *position, choices: Vec::new(), schedule: Schedule::default() };
        let choices = &mut self.branches.entry(key(position)).or_insert_with(blank).choices;
        let known = choices.iter_mut().find(|it| it.mv == mv);
        let is_new = known.is_none();
        match known {
            Some(known) if known.comment.is_empty() => known.comment = comment.into(),
            Some(_) => {}
            None => choices.push(Choice { mv, comment: comment.into() }),
        }
        is_new
    }

    /// Keeps a whole line, and where it starts.
    pub(super) fn add_line(&mut self, line: &Line) {
        self.add_start(&line.start);
        line.moves.iter().fold(line.start, |position, &mv| {
            self.add(&position, mv, "");
            after(&position, mv)
        });
    }

    /// Call it before the moves from there are added. A position that has some is reached already.
    pub(super) fn add_start(&mut self, start: &Position) {
        if key(start) != key(&Line::default().start) && self.choices(start).is_empty() {
            self.starts.push(*start);
        }
    }

    /// Takes in another's moves, and counts those that are new.
    pub(super) fn merge(&mut self, other: &Self) -> usize {
        other.starts.iter().for_each(|start| self.add_start(start));
        let mut added = 0;
        for (&key, branch) in &other.branches {
            self.branches.entry(key).or_insert_with(|| Branch { choices: Vec::new(), ..*branch });
            let is_new = |it: &&Choice| self.add(&branch.position, it.mv, &it.comment);
            added += branch.choices.iter().filter(is_new).count();
        }
        added
    }

    /// Takes out a move with all that only it leads to, and returns that.
    pub(super) fn remove(&mut self, position: &Position, mv: Move) -> Self {
        let mut before = self.clone();
        if let Some(branch) = self.branches.get_mut(&key(position)) {
            branch.choices.retain(|it| it.mv != mv);
        }
        let reached: HashSet<_> = self.walk().branches().map(|it| key(&it.position)).collect();
        self.branches.retain(|key, it| reached.contains(key) && !it.choices.is_empty());
        self.starts.retain(|it| self.branches.contains_key(&key(it)));
        before.branches.retain(|key, it| self.branches.get(key) != Some(it));
        before
    }

    pub(super) fn grade(&mut self, position: &Position, is_found: bool, today: Day) {
        if let Some(branch) = self.branches.get_mut(&key(position)) {
            branch.schedule = branch.schedule.after(is_found, today);
        }
    }

    /// All of it, from the usual start and then from the others.
    pub(super) fn walk(&self) -> Walk<'_> {
        self.walk_from([Line::default().start].iter().chain(&self.starts))
    }

    pub(super) fn walk_from<'a>(&self, starts: impl IntoIterator<Item = &'a Position>) -> Walk<'_> {
        let (mut steps, mut seen) = (Vec::new(), HashSet::new());
        let mut unseen = |position: &Position| {
            self.branches.get(&key(position)).filter(|_| seen.insert(key(position)))
        };
        for start in starts {
            let mut next = steps.len();
            steps.extend(unseen(start).map(|branch| (branch, Origin::Start(*start))));
            while let Some(&(branch, _)) = steps.get(next) {
                for &Choice { mv, .. } in &branch.choices {
                    let reached = unseen(&after(&branch.position, mv));
                    steps.extend(reached.map(|it| (it, Origin::Move(next, mv))));
                }
                next += 1;
            }
        }
        Walk(steps)
    }
}

#[derive(Clone, Copy, Debug)]
enum Origin {
    Start(Position),
    /// From the branch with this index.
    Move(usize, Move),
}

/// Each branch that can be reached, the nearest first, and the shortest way there.
#[derive(Debug)]
pub(super) struct Walk<'a>(Vec<(&'a Branch, Origin)>);

impl<'a> Walk<'a> {
    pub(super) fn branches(&self) -> impl Iterator<Item = &'a Branch> {
        self.0.iter().map(|it| it.0)
    }

    pub(super) fn line(&self, mut index: usize) -> Line {
        let mut moves = Vec::new();
        loop {
            match self.0[index].1 {
                Origin::Start(start) => {
                    moves.reverse();
                    return Line { start, moves };
                }
                Origin::Move(earlier, mv) => {
                    moves.push(mv);
                    index = earlier;
                }
            }
        }
    }

    /// The way to the nearest branch that `is_wanted`.
    pub(super) fn find(&self, is_wanted: impl Fn(&Branch) -> bool) -> Option<Line> {
        self.branches().position(is_wanted).map(|index| self.line(index))
    }
}

#[cfg(test)]
mod tests {
    use super::Schedule;

    #[test]
    fn a_move_comes_back_at_growing_intervals_until_it_is_missed() {
        let (mut schedule, mut today) = (Schedule::default(), 100);
        let waits = [(); 5].map(|()| {
            schedule = schedule.after(true, today);
            assert_eq!(schedule.after(true, today + 1), schedule);
            schedule.due - std::mem::replace(&mut today, schedule.due)
        });
        assert_eq!(waits, [3, 9, 27, 81, 81]);
        assert_eq!(schedule.after(false, 200).after(true, 200).due, 203);
    }
}
