//! The engine's work at the board: which search comes first, and the best lines of the position.

use core::fmt::{self, Display};

use heapless::Vec;

use super::commands::ENGINE;
use super::text::{self, Message};
use super::{Analysis, tree};
use crate::apps::chess;
use crate::apps::chess::board::notation;
use crate::chess::engine::{Report, Search};
use crate::chess::review::{Evaluation, Review, search_at};
use crate::chess::{Color, Move, Position};
use crate::console::app::{Context, Job, Scene, Show, Verbatim, read_yes_or_no};
use crate::job::Work;

pub(super) const LINES: usize = 3;
/// As many plies as fit beside the board.
const PLIES: usize = 8;
/// Shallower lines would only flicker.
const FIRST_DEPTH: u8 = 4;

/// The nodes that each kind of search gets.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// For a review's first look at a position.
    pub(super) review: u64,
    /// For an answer that the player waits for.
    answer: u64,
    /// For the live lines, after which the processor rests.
    live: u64,
}

impl Effort {
    const DESKTOP: Self = Self { review: Review::NODES, answer: 500_000, live: 20_000_000 };
    const BOARD: Self = Self { review: 4_000, answer: 50_000, live: 1_000_000 };

    pub(super) fn of(scene: &Scene) -> Self {
        if scene.is_on_board() { Self::BOARD } else { Self::DESKTOP }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    /// To judge the move that the player offers in place of a mistake.
    Trial(Move),
    Answer,
    Review,
    Live,
}

/// The best lines that are known in the position on the board.
#[derive(Debug, Default)]
pub(super) struct Lines {
    best: [Option<(Evaluation, Vec<Move, PLIES>)>; LINES],
    pub(super) depth: u8,
    /// The last score that was found, which the bar keeps until there is a new one.
    pub(super) latest: Option<Evaluation>,
    is_final: bool,
    is_requested: bool,
    pub(super) is_off: bool,
}

impl Lines {
    pub(super) fn forget(&mut self) {
        *self = Self { latest: self.latest, is_off: self.is_off, ..Self::default() };
    }

    pub(super) fn first_move(&self, rank: usize) -> Option<Move> {
        self.best.get(rank)?.as_ref()?.1.first().copied()
    }

    /// A line's score and its moves from `position`.
    pub(super) fn line<'a>(
        &'a self,
        rank: usize,
        position: &Position,
        scene: &Scene,
    ) -> Option<(Evaluation, impl Display + use<'a>)> {
        let (evaluation, moves) = self.best[rank].as_ref()?;
        Some((
            *evaluation,
            text::numbered(notation::shown_letters(scene), *position, moves.iter().copied()),
        ))
    }

    /// A search that was begun again has to catch up first.
    fn note(&mut self, report: &Report, turn: Color) {
        if report.depth() >= self.depth
            && let Some(line) = self.best.get_mut(report.rank())
        {
            let moves = report.pv().iter().copied().take(PLIES).collect();
            *line = report.best().map(|_| (Evaluation::of(report.score(), turn), moves));
            self.depth = report.depth();
            if report.rank() == 0 {
                self.latest = Some(Evaluation::of(report.score(), turn));
            }
        }
    }
}

impl Analysis {
    /// A terminal goes on while the game is reviewed. A script waits.
    pub(super) fn task(&self, scene: &Scene) -> Option<(Task, Job)> {
        let is_live = !self.lines.is_off && !self.lines.is_final && scene.is_full_screen();
        match self.attempt.map(|attempt| attempt.trial) {
            _ if self.listing.is_some() || self.running_demo().is_some() => None,
            Some(Some(mv)) => Some((Task::Trial(mv), Job::Search)),
            _ if self.lines.is_requested => Some((Task::Answer, Job::Search)),
            _ if self.review.is_some() && scene.has_keys() => Some((Task::Review, Job::Background)),
            _ if self.review.is_some() => Some((Task::Review, Job::Search)),
            None if is_live && self.editor.is_none() && !self.is_diagram => {
                Some((Task::Live, Job::Background))
            }
            _ => None,
        }
    }

    pub(super) fn request_lines(&mut self, cx: &mut Context) {
        (self.lines.is_requested, self.dialog) = (true, None);
        cx.drop_question();
    }

    /// Scrolling lines have no place for live ones, so there it answers once.
    pub(super) fn switch_engine(&mut self, argument: &str, cx: &mut Context) {
        let is_on =
            if argument.is_empty() { Some(self.lines.is_off) } else { read_yes_or_no(argument) };
        let Some(is_on) = is_on else { return cx.say(ENGINE.usage()) };
        self.lines.is_off = !is_on;
        cx.say(Message::Engine(is_on));
        if is_on && !cx.scene().is_full_screen() && self.editor.is_none() {
            self.request_lines(cx);
        }
    }

    fn say_lines(&self, position: &Position, cx: &mut Context) {
        if let Some(outcome) = position.final_outcome() {
            return cx.say(chess::text::Message::Ended(outcome));
        }
        for rank in 0..LINES {
            let Some((evaluation, moves)) = self.lines.line(rank, position, &cx.scene()) else {
                break;
            };
            if rank == 0 && !cx.scene().is_full_screen() {
                cx.say(Message::Chances(evaluation.chance(Color::White), self.lines.depth));
            }
            cx.say(Verbatim(fmt::from_fn(|f| write!(f, "{evaluation:+}  {moves}"))));
        }
    }

    pub(super) fn work(&mut self, work: Work, cx: &mut Context) {
        match work {
            Work::Ask(request) => *request = self.search(cx).map(Into::into),
            Work::Progress(report, ..)
                if report.listed.is_some() && report.depth() >= FIRST_DEPTH =>
            {
                self.lines.note(report, self.shown(&cx.scene()).turn());
                cx.show(Show::Detail);
            }
            Work::Progress(..) => {}
            Work::Found(finding, _) => self.finish(&finding.report, cx),
        }
    }

    fn search(&self, cx: &Context) -> Option<Search> {
        let scene = cx.scene();
        let (tree, effort, (task, _)) = (tree(&scene), Effort::of(&scene), self.task(&scene)?);
        if task == Task::Review {
            return self.review.as_ref()?.search(tree);
        }
        let mut search = search_at(tree, self.node);
        search.nodes = if task == Task::Live { effort.live } else { effort.answer };
        match task {
            Task::Trial(mv) => search.line.play(mv).ok()?,
            _ => search.multi_pv = LINES as u8,
        }
        Some(search)
    }

    fn finish(&mut self, report: &Report, cx: &mut Context) {
        match self.task(&cx.scene()).map(|(task, _)| task) {
            Some(Task::Trial(mv)) => self.judge_trial(mv, report, cx),
            Some(Task::Review) => self.record_review(report, cx),
            Some(task) => {
                let position = self.shown(&cx.scene());
                self.lines.note(report, position.turn());
                self.lines.is_final |= task == Task::Live;
                if core::mem::take(&mut self.lines.is_requested) {
                    self.say_lines(&position, cx);
                }
            }
            None => {}
        }
        cx.show(Show::Detail);
    }
}
