//! Choosing the next exercise, and setting it up.

use core::fmt::{self, Debug, Formatter};

use super::solve::Attempt;
use super::text::Message;
use super::topic::Subject;
use super::{Exercise, Options, Puzzles, Stage};
use crate::chess::puzzle::progress::{Card, Grade, Origin, Progress};
use crate::chess::puzzle::{Puzzle, Wish, set};
use crate::chess::{Color, Position};
use crate::mode::{Context, Player, Verbatim};
use crate::modes::chess::color_of;
use crate::session::{Difficulty, Occupant, Tier};
use crate::terminal::output::Due;

/// Long enough to take in the board before the opponent's first move.
const FIRST_MOVE_MS: u64 = 500;

/// Puzzles from outside, in place of the built-in set.
pub trait PuzzleSource {
    /// One that fits as well as any, and has not been taken before.
    fn take(&mut self, wish: Wish) -> Option<Puzzle>;

    /// Whether the player has ended this puzzle before, in any run.
    fn has_seen(&self, puzzle: &Puzzle) -> bool;

    /// Notes that the player has ended it.
    fn mark_seen(&mut self, puzzle: &Puzzle);

    /// Writes one message about what could not be read, if there is any left to say.
    fn write_fault(&mut self, out: &mut dyn fmt::Write);
}

/// The form in which a platform [lends](crate::session::Platform::lent) a [`PuzzleSource`].
pub struct PuzzleFile(pub &'static mut dyn PuzzleSource);

impl Debug for PuzzleFile {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("PuzzleFile").finish_non_exhaustive()
    }
}

impl Puzzles {
    /// Leaves the present exercise, whether it is done or not. With none left, any puzzle will do.
    pub(super) fn next(&mut self, cx: &mut Context) {
        if self.exercise.is_none() {
            self.options = Options::default();
        }
        self.switch(self.options, cx);
    }

    pub(super) fn switch(&mut self, options: Options, cx: &mut Context) {
        self.grade(Grade::Skipped, cx);
        self.options = options;
        self.go(Stage::Deal, 0, cx);
    }

    pub(super) fn deal(&mut self, cx: &mut Context) {
        let (options, began) = (self.options, self.record.began);
        if let Subject::Drill(drill) = options.topic.0 {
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
                let wants_mistakes = options.topic.0 == Subject::Mistakes;
                cx.say(if wants_mistakes { Message::NoMistakes } else { Message::NoMorePuzzles });
                cx.invalidate(Due::Board);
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
        for player in Player::BOTH {
            cx.session.seats[player as usize].occupant = if color_of(player) == solver {
                Occupant::Person(cx.port())
            } else {
                Occupant::Computer(Difficulty::named(Tier::Hard))
            };
        }
        cx.changed();
        cx.invalidate(Due::Board);
    }
}

/// A puzzle that is due again, or else a new one. `began` is when this training did.
fn choose(progress: &Progress, options: Options, began: u32, cx: &mut Context) -> Option<Attempt> {
    let rating = options.rating.unwrap_or(progress.rating().points);
    let (wish, has_file) = (Wish { rating, theme: options.topic.theme() }, file(cx).is_some());
    let is_due = |card: &Card| card.due <= progress.now();
    let again = |card: Card| {
        let puzzle = card.puzzle().filter(|it| wish.misfit(None, it.themes()).is_some())?;
        Some(Attempt::new(puzzle, card.origin, true))
    };
    if options.topic.0 == Subject::Mistakes {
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
        if let Some(file) = file(cx) {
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

pub(super) fn file<'a>(cx: &'a mut Context) -> Option<&'a mut dyn PuzzleSource> {
    Some(cx.lent()?.downcast_mut::<PuzzleFile>()?.0)
}

#[inline(never)]
fn report_faults(cx: &mut Context) {
    let mut text = heapless::String::<512>::new();
    while let Some(file) = file(cx) {
        text.clear();
        file.write_fault(&mut text);
        if text.is_empty() {
            break;
        }
        cx.warn(Verbatim(&text));
    }
}
