//! The review at the board: running it, its findings in words, and going from one to the next.

use core::fmt::{self, Display};
use core::iter::successors;

use heapless::Vec;

use super::engine::Effort;
use super::listing::Listing;
use super::navigate::{named, played, say_with};
use super::text::{self, HARD_TO_FIND, Message, Reason, Told};
use super::{Analysis, tree, tree_mut};
use crate::apps::chess::board::notation;
use crate::apps::chess::commands::REVIEW;
use crate::apps::chess::options::read_side;
use crate::apps::chess::puzzles;
use crate::chess::Color;
use crate::chess::engine::Report;
use crate::chess::review::{self, Moment, Review, Story, Verdict, moments};
use crate::chess::tactics::PLIES;
use crate::chess::tree::{Node, Tree};
use crate::console::app::{Context, Localizer, Scene};

/// Scrolling lines hear of the progress in steps of so many percent.
const PROGRESS_STEP: u8 = 25;
/// The plies of a better line that are said.
const BETTER_PLIES: usize = 5;

impl Analysis {
    /// A side that is named is taken to be the player's.
    pub(super) fn request_review(&mut self, side: &str, cx: &mut Context) {
        match read_side(side).flatten() {
            None if !side.is_empty() => return cx.say(REVIEW.usage()),
            _ if tree_mut(cx).next(Node::ROOT).is_none() => {
                return cx.say(Message::NothingToReview);
            }
            side => self.own = side.or(self.own),
        }
        self.begin_review(&cx.scene());
        cx.drop_question();
        self.say_progress(cx);
    }

    pub(super) fn begin_review(&mut self, scene: &Scene) {
        self.review = Some(Review::new(tree(scene), Effort::of(scene).review));
    }

    pub(super) fn say_progress(&self, cx: &mut Context) {
        let is_told = !cx.scene().is_full_screen() && !cx.scene().is_script();
        if let Some(review) = self.review.as_ref().filter(|_| is_told) {
            cx.say(Message::Reviewing(review.percent()));
            cx.drop_question();
        }
    }

    pub(super) fn record_review(&mut self, report: &Report, cx: &mut Context) {
        let Some(review) = &mut self.review else { return };
        let (step, letters) =
            (review.percent() / PROGRESS_STEP, notation::shown_letters(&cx.scene()));
        review.record(tree_mut(cx).view(), report);
        while let Some(fault) = review.annotate(&mut tree_mut(cx)) {
            let reason =
                Localizer::plain(cx.scene().localizer.language).say(Reason(&fault, letters));
            review.comment(&mut tree_mut(cx), &fault, reason);
        }
        if review.is_over() {
            let is_whole = review.is_whole();
            self.end_review(is_whole, cx);
        } else if review.percent() / PROGRESS_STEP != step {
            self.say_progress(cx);
        }
    }

    /// On a desktop a review is made again in seconds, so it alone is no reason to save.
    fn end_review(&mut self, is_whole: bool, cx: &mut Context) {
        self.review = None;
        self.summarize_players(tree(&cx.scene()));
        if self.is_edited || cx.scene().is_on_board() {
            self.edited(cx);
        }
        cx.drop_question();
        cx.clear_notes();
        if cx.scene().is_full_screen() {
            say_story(cx);
        } else if self.is_reviewed() {
            self.report(cx);
        }
        // A small screen has one row left for either.
        if self.own.is_none() && mistakes(tree(&cx.scene())).next().is_some() {
            cx.say(Message::WhichSide);
        } else if cx.scene().is_full_screen() {
            cx.say(Message::SpaceFindsMistakes);
        }
        if !is_whole {
            cx.say(Message::ReviewCut);
        }
        if let Some(side) = self.own {
            keep_mistakes(side, cx);
        }
    }

    /// Takes `text` if it says which side of a reviewed game was the player's.
    pub(super) fn take_side(&mut self, text: &str, cx: &mut Context) -> bool {
        let Some(side) = read_side(text).flatten().filter(|_| self.is_reviewed()) else {
            return false;
        };
        self.own = Some(side);
        let kept = keep_mistakes(side, cx);
        cx.say(Message::MistakesKept(kept));
        true
    }

    pub(super) fn report(&mut self, cx: &mut Context) {
        if self.has_findings(cx) {
            self.begin_listing(Listing::Graph(0), cx);
            self.say_summaries(cx);
            say_story(cx);
        }
    }

    fn say_summaries(&self, cx: &mut Context) {
        for (side, summary) in Color::ALL.into_iter().zip(self.summaries) {
            summary.into_iter().for_each(|summary| cx.say(Message::Summary(side, summary)));
        }
    }

    /// Says why not, if it has none.
    pub(super) fn has_findings(&self, cx: &mut Context) -> bool {
        match &self.review {
            Some(review) => cx.say(Message::Reviewing(review.percent())),
            None if self.is_reviewed() => return true,
            None => cx.say(Message::ReviewFirst),
        }
        false
    }

    /// After the last comes the first.
    pub(super) fn next_fault(&self, tree: Tree<&[u8]>, side: Option<Color>) -> Option<Node> {
        let here = self.on_main_line(tree);
        let later = moments(tree).skip_while(|it| it.node != here).skip(1);
        let mut faults = later.chain(moments(tree)).filter(|it| it.verdict.is_some());
        faults.find(|it| side.is_none_or(|side| side == it.mover)).map(|it| it.node)
    }

    pub(super) fn go_to_next_fault(&mut self, cx: &mut Context) {
        self.go_to_fault(self.next_fault(tree(&cx.scene()), None), cx);
    }

    pub(super) fn go_to_previous_fault(&mut self, cx: &mut Context) {
        let tree = tree(&cx.scene());
        let here = self.on_main_line(tree);
        let earlier = moments(tree).take_while(|it| it.node != here);
        let fault = moments(tree).chain(earlier).filter(|it| it.verdict.is_some()).last();
        self.go_to_fault(fault.map(|it| it.node), cx);
    }

    fn go_to_fault(&mut self, fault: Option<Node>, cx: &mut Context) {
        match fault {
            _ if !self.has_findings(cx) => {}
            Some(node) => self.go(node, cx),
            None => cx.say(Message::NoMistakes),
        }
    }

    pub(super) fn say_fault(&self, cx: &mut Context) {
        if self.review.is_none() {
            say_with(cx, |scene, f| fault(scene, self.node).fmt(f));
        }
    }
}

fn say_story(cx: &mut Context) {
    if let Some(story) = Story::of(tree(&cx.scene())) {
        cx.say(Told(&story, notation::shown_letters(&cx.scene())));
    }
}

fn mistakes(tree: Tree<&[u8]>) -> impl Iterator<Item = Moment> {
    moments(tree).filter(|it| it.verdict > Some(Verdict::Inaccuracy))
}

/// Makes puzzles of the tactics that `side` missed, and counts them.
fn keep_mistakes(side: Color, cx: &mut Context) -> usize {
    let count = mistakes(tree(&cx.scene())).count();
    let mut keep = |index| {
        let tree = tree(&cx.scene());
        let node = mistakes(tree).nth(index).filter(|it| it.mover == side)?.node;
        // A puzzle begins with the opponent's move, so a game's first move makes none.
        let (before, provocation) = played(tree, tree.parent(node)?)?;
        let line = successors(review::better(tree, node), |&it| tree.next(it));
        let line: Vec<_, PLIES> = line.filter_map(|it| tree.mv(it)).take(PLIES).collect();
        puzzles::keep_mistake(&before, provocation, &line, cx).then_some(())
    };
    (0..count).filter_map(&mut keep).count()
}

pub(super) fn fault_in_full<'a>(scene: &'a Scene, node: Node) -> impl Display + 'a {
    fmt::from_fn(move |f| write!(f, "{} {}", named(scene, node), fault(scene, node)))
}

/// The verdict on a node's move, its reason and the better line. Of a sound move it says only
/// if it was hard to find.
fn fault<'a>(scene: &'a Scene, node: Node) -> impl Display + 'a {
    fmt::from_fn(move |f| {
        let (tree, say) = (tree(scene), scene.localizer);
        let Some((before, _)) = played(tree, node) else { return Ok(()) };
        let mover = before.turn();
        let judged = review::verdict(tree, node, mover).zip(review::chances(tree, node, mover));
        let Some((verdict, chances)) = judged else {
            let is_find = review::was_hard_to_find(tree, node);
            return if is_find { say.say(HARD_TO_FIND).fmt(f) } else { Ok(()) };
        };
        say.say(Message::Verdict(verdict, mover, chances)).fmt(f)?;
        let Some(better) = review::better(tree, node) else { return Ok(()) };
        let reason = tree.starting_comment(better).lines().next();
        reason.map_or(Ok(()), |reason| write!(f, " {}", text::clipped(&reason, scene)))?;
        let line = successors(Some(better), move |&it| tree.next(it)).take(BETTER_PLIES);
        let line = text::numbered(
            notation::shown_letters(scene),
            before,
            line.filter_map(move |it| tree.mv(it)),
        );
        write!(f, " {}", say.say(Message::Better(&line)))
    })
}
