//! Choosing the next exercise, and setting it up.

use super::solve::Attempt;
use super::text::Message;
use super::{Exercise, Puzzles, Stage};
use crate::apps::chess::player_of;
use crate::chess::puzzle::progress::{Card, Grade, Origin, Progress};
use crate::chess::puzzle::{Topic, Wish, set};
use crate::chess::{Color, Position};
use crate::console::app::{Context, Show, Verbatim};
use crate::start::Training;

/// Long enough to take in the board before the opponent's first move.
const FIRST_MOVE_MS: u64 = 500;

impl Puzzles {
    /// Leaves the present exercise, whether it is done or not. With none left, any puzzle will do.
    pub(super) fn next(&mut self, cx: &mut Context) {
        if self.exercise.is_none() {
            self.options = Training::default();
        }
        self.switch(self.options, cx);
    }

    pub(super) fn switch(&mut self, options: Training, cx: &mut Context) {
        self.grade(Grade::Skipped, cx);
        self.options = options;
        self.go(Stage::Deal, 0, cx);
    }

    pub(super) fn deal(&mut self, cx: &mut Context) {
        let (options, began) = (self.options, self.record.began);
        if let Topic::Drill(drill) = options.topic {
            return self.deal_drill(drill, cx);
        }
        let attempt = self.record.with(cx, |progress, cx| {
            choose(progress, options, began.unwrap_or(progress.now()), cx)
        });
        match &attempt {
            Some(attempt) => {
                cx.say(attempt.title());
                self.set_up(attempt.puzzle.start(), !attempt.puzzle.start().turn(), cx);
                self.go(Stage::Reply, FIRST_MOVE_MS, cx);
            }
            None => {
                let wants_mistakes = options.topic == Topic::Mistakes;
                cx.say(if wants_mistakes { Message::NoMistakes } else { Message::NoMorePuzzles });
                cx.show(Show::Board);
                self.go(Stage::Done, 0, cx);
            }
        }
        self.exercise = attempt.map(Exercise::Puzzle);
        report_faults(cx);
    }

    /// Shows a new board, in every style, and seats the computer opposite the solver.
    pub(super) fn set_up(&mut self, start: &Position, solver: Color, cx: &mut Context) {
        self.game.restart(*start);
        (self.solver, self.hint) = (solver, None);
        cx.cover.cast_computer(cx.port(), player_of(!solver));
        cx.next.changed();
        cx.show(Show::Board);
    }
}

/// A puzzle that is due again, or else a new one. `began` is when this training did.
fn choose(progress: &Progress, options: Training, began: u32, cx: &mut Context) -> Option<Attempt> {
    let rating = options.rating.unwrap_or(progress.rating().points);
    let (wish, has_file) =
        (Wish { rating, theme: options.topic.theme() }, cx.platform.puzzles().is_some());
    let is_due = |card: &Card| card.due <= progress.now();
    let again = |card: Card| {
        let puzzle = card.puzzle().filter(|it| wish.misfit(None, it.themes()).is_some())?;
        Some(Attempt::new(puzzle, card.origin, true))
    };
    if options.topic == Topic::Mistakes {
        let own = progress.cards().filter(|it| it.origin == Origin::OwnGame);
        return again(own.filter(|it| is_due(it) || it.is_unsolved()).min_by_key(|it| it.due)?);
    }
    // Whoever names a file or a rating is not made to repeat what earlier training left.
    let belongs = |card: &Card| match card.origin {
        _ if !has_file && options.rating.is_none() => true,
        Origin::OwnGame => false,
        origin => (origin == Origin::File) == has_file && card.set_at() > began,
    };
    let cards = || progress.cards().filter(belongs);
    let fresh = |cx: &mut Context| {
        if let Some(file) = cx.platform.puzzles() {
            let puzzle = file.take(wish)?;
            let is_repeat = file.has_seen(&puzzle);
            return Some(Attempt::new(puzzle, Origin::File, is_repeat));
        }
        let unseen = set::choose(wish, |number| !progress.has_seen(number), cx.rng());
        let number = unseen.or_else(|| set::choose(wish, |_| true, cx.rng()))?;
        Some(Attempt::new(set::get(number)?, Origin::BuiltIn(number), unseen.is_none()))
    };
    (cards().filter(is_due).find_map(again))
        .or_else(|| fresh(cx))
        .or_else(|| cards().filter(Card::is_unsolved).find_map(again))
}

#[inline(never)]
fn report_faults(cx: &mut Context) {
    let mut text = heapless::String::<512>::new();
    while let Some(file) = cx.platform.puzzles() {
        text.clear();
        file.write_fault(&mut text);
        if text.is_empty() {
            break;
        }
        cx.warn(Verbatim(&text));
    }
}
