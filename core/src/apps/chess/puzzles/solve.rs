//! One puzzle, from the opponent's first move to the solution.

use super::text::Message;
use super::{Exercise, Puzzles, Stage};
use crate::apps::chess::board::notation;
use crate::apps::chess::motifs::theme_name;
use crate::apps::chess::play::coach::{Hint, Idea, line};
use crate::chess::Move;
use crate::chess::engine::{Report, Score};
use crate::chess::puzzle::Puzzle;
use crate::chess::puzzle::progress::{Grade, Origin};
use crate::chess::tactics::{Motif, Theme, Themes};
use crate::console::app::Context;
use crate::console::text::joined;

/// For answering a wrong move: half a second on a Pico.
pub(super) const NODES: u64 = 12_000;
/// A move after which the opponent is this many centipawns behind still wins.
const STILL_WINNING: i32 = 300;
/// The plies of a refutation that are said.
const REFUTATION: usize = 3;

/// How long a move stays on the screen before the next.
const REPLY_MS: u64 = 200;
const SOLUTION_MS: u64 = 800;
const REFUTATION_MS: u64 = 1300;

#[derive(Debug)]
pub(super) struct Attempt {
    pub(super) puzzle: Puzzle,
    origin: Origin,
    is_repeat: bool,
    /// Once it is in the record.
    pub(super) grade: Option<Grade>,
    /// By how much it has moved the player's rating.
    pub(super) change: i16,
}

impl Attempt {
    pub(super) const fn new(puzzle: Puzzle, origin: Origin, is_repeat: bool) -> Self {
        Self { puzzle, origin, is_repeat, grade: None, change: 0 }
    }

    pub(super) fn title(&self) -> Message<'_> {
        let (id, rating) = (self.puzzle.id(), self.puzzle.rating());
        match self.origin {
            Origin::OwnGame => Message::FromYourGame,
            _ => Message::Puzzle { id, rating, is_repeat: self.is_repeat },
        }
    }
}

impl Puzzles {
    const fn attempt(&self) -> Option<&Attempt> {
        if let Some(Exercise::Puzzle(attempt)) = &self.exercise { Some(attempt) } else { None }
    }

    /// The moves that are still to come.
    fn rest(&self) -> &[Move] {
        let rest = self.attempt().and_then(|it| it.puzzle.moves().get(self.game.moves().len()..));
        rest.unwrap_or_default()
    }

    /// Records how the puzzle went, unless that is settled already.
    pub(super) fn grade(&mut self, grade: Grade, cx: &mut Context) {
        let Some(Exercise::Puzzle(attempt @ Attempt { grade: None, .. })) = &mut self.exercise
        else {
            return;
        };
        attempt.grade = Some(grade);
        if let Some(file) = cx.platform.puzzles().filter(|it| !it.has_seen(&attempt.puzzle)) {
            file.mark_seen(&attempt.puzzle);
        }
        attempt.change = self.record.with(cx, |progress, _| {
            let before = progress.rating().points;
            progress.record(&attempt.puzzle, attempt.origin, grade, attempt.is_repeat);
            progress.rating().points.wrapping_sub(before).cast_signed()
        });
    }

    pub(super) fn try_move(&mut self, mv: Move, cx: &mut Context) {
        let is_expected = self.rest().first() == Some(&mv);
        self.play(mv, cx);
        let mates = self.game.position().is_checkmate();
        if mates || is_expected && self.rest().is_empty() {
            self.grade(Grade::Solved, cx);
            self.conclude(Message::Solved, cx);
        } else if is_expected {
            cx.say(Message::Right);
            self.go(Stage::Reply, REPLY_MS, cx);
        } else {
            self.go(Stage::Refute, 0, cx);
        }
    }

    /// Plays the opponent's move, or the next of a solution that is being shown.
    pub(super) fn follow_solution(&mut self, cx: &mut Context) {
        if let Some(&mv) = self.rest().first() {
            self.play(mv, cx);
        }
        match self.stage {
            _ if self.rest().is_empty() => self.conclude(Message::ThatIsTheSolution, cx),
            Stage::Show => self.go(Stage::Show, SOLUTION_MS, cx),
            _ => self.go(Stage::Solve, 0, cx),
        }
    }

    /// Says what is wrong with the last move. On a full screen the answer to it is played too.
    pub(super) fn refute(&mut self, report: &Report, cx: &mut Context) {
        let (after, plies) = (*self.game.position(), self.game.moves().len().saturating_sub(1));
        let (Some(before), Some(&mv), Some(attempt)) =
            (self.game.position_at(plies), self.game.moves().last(), self.attempt())
        else {
            return self.go(Stage::Done, 0, cx);
        };
        let is_winning = match report.score() {
            Score::Mate(moves) => moves <= 0,
            Score::Centipawns(lead) => lead <= -STILL_WINNING,
        };
        // Nobody has shown that a mistake from a game has only one solution.
        let is_forgiven = is_winning && attempt.origin == Origin::OwnGame;
        let is_first_fault = attempt.grade.is_none() && !is_forgiven;
        if is_first_fault {
            self.grade(Grade::Failed, cx);
        }
        let (scene, pv) = (cx.scene(), report.pv());
        let san = &notation::san(&scene, &before, mv);
        let answer = &line(&scene, &after, &pv[..pv.len().min(REFUTATION)]);
        cx.say(match report.best() {
            None => Message::Stalemates(san),
            Some(_) if is_winning => Message::GoodButNotBest(san, answer),
            Some(_) => Message::Refuted(san, Motif::after(&before, mv, pv, report.score()), answer),
        });
        if is_first_fault {
            self.say_change(cx);
        }
        if cx.scene().is_full_screen()
            && report.best().is_some_and(|it| self.game.replay(it).is_ok())
        {
            cx.next.changed();
        }
        self.go(Stage::Retract(plies as u8), REFUTATION_MS, cx);
    }

    pub(super) fn retract(&mut self, plies: usize, cx: &mut Context) {
        while self.game.moves().len() > plies {
            self.game.undo();
        }
        cx.next.changed();
        cx.say(Message::TryAgain);
        self.go(Stage::Solve, 0, cx);
    }

    /// The idea, then the piece, then the move. A puzzle with a hint is not rated.
    pub(super) fn hint_at_solution(&mut self, cx: &mut Context) {
        let (position, rest) = (*self.game.position(), self.rest());
        let Some(&mv) = rest.first() else { return };
        let idea = Idea::of(&position, mv, Motif::of_solution(&position, rest));
        self.grade(Grade::Helped, cx);
        self.marks = self.hint.get_or_insert(Hint::new(mv, idea)).give(&position, cx);
    }

    pub(super) fn show_solution(&mut self, cx: &mut Context) {
        self.grade(Grade::Failed, cx);
        self.go(Stage::Show, 0, cx);
    }

    fn conclude(&mut self, verdict: Message, cx: &mut Context) {
        cx.say(verdict);
        self.say_change(cx);
        let themes = self.attempt().map_or(Themes::NONE, |it| it.puzzle.themes());
        // "Mate in two" says "mate" already.
        let is_counted = themes.iter().next().is_some_and(|first| first != Theme::Mate);
        let themes = if is_counted { themes.without(Theme::Mate) } else { themes };
        if themes != Themes::NONE {
            let language = cx.scene().localizer.language;
            let names = joined(themes.iter().map(|it| theme_name(it).get(language)), ", ");
            cx.say(Message::Themes(&names));
        }
        self.go(Stage::Done, 0, cx);
    }

    fn say_change(&self, cx: &mut Context) {
        match self.attempt() {
            Some(&Attempt { change, .. }) if change != 0 => {
                cx.say(Message::NewRating(self.record.rating.points, change));
            }
            Some(Attempt { grade: Some(Grade::Helped), .. }) => cx.say(Message::Unrated),
            _ => {}
        }
    }
}
