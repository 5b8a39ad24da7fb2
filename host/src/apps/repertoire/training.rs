//! Training: which line comes next, and what an answer does to its move.

use std::collections::HashMap;

use parlour_core::apps::chessboard::{Marks, notation};
use parlour_core::chess::puzzle::INTERVALS;
use parlour_core::chess::{ArrowColor, Move, Position};
use parlour_core::console::app::{Context, Show};

use super::book::{Branch, Day};
use super::text::{self, Message};
use super::{Repertoire, Stage, count, today};
use crate::library::key;

/// How long the player's move stands alone on the full screen.
const PAUSE_MS: u64 = 400;

/// What is remembered of one sitting.
#[derive(Debug, Default)]
pub(super) struct Session {
    pub(super) today: Day,
    pub(super) found: u32,
    pub(super) missed: u32,
    /// For each position that was asked about, how many answers had been given by then.
    asked: HashMap<u64, u32>,
    /// Whether the move that is being asked for has been shown.
    is_shown: bool,
    /// Whether nothing was due, and the player goes through every move once all the same.
    is_extra: bool,
}

impl Session {
    /// A move that was missed waits, as a puzzle does, until a few others have been asked.
    fn wants(&self, branch: &Branch) -> bool {
        match self.asked.get(&key(&branch.position)) {
            Some(at) => self.is_due(branch) && self.found + self.missed >= at + INTERVALS[0],
            None => self.is_due(branch) || self.is_extra,
        }
    }

    const fn is_due(&self, branch: &Branch) -> bool {
        branch.schedule.due <= self.today
    }
}

impl Repertoire {
    /// Begins at the nearest move that is due. A repertoire that has none yet is to be built.
    pub(super) fn train(&mut self, cx: &mut Context) {
        let (side, walk, session) = (self.side(), self.book.walk(), &mut self.session);
        (session.today, session.is_shown) = (today(cx), false);
        let nearest = |is_wanted: fn(&Session, &Branch) -> bool| {
            walk.find(|it| it.position.turn() == side && is_wanted(session, it))
        };
        if let Some(line) = nearest(Session::wants).or_else(|| nearest(Session::is_due)) {
            self.line = line;
            self.go(Stage::Ask, cx);
            self.say_line(cx);
        } else if self.book.questions(side).next().is_some() {
            self.rest(cx);
        } else {
            self.visit(Default::default(), cx);
            cx.say(Message::Empty(side));
        }
    }

    /// Enter, after a line.
    pub(super) fn go_on(&mut self, cx: &mut Context) {
        if !self.has_more() {
            self.session.is_extra = true;
            self.session.asked.clear();
        }
        self.train(cx);
    }

    fn has_more(&self) -> bool {
        self.book.questions(self.side()).any(|it| self.session.is_due(it) || self.session.wants(it))
    }

    fn rest(&mut self, cx: &mut Context) {
        self.go(Stage::Rest, cx);
        let (side, today) = (self.side(), self.session.today);
        match self.book.questions(side).map(|it| it.schedule.due).min() {
            Some(due) if !self.has_more() => cx.say(Message::AllDone(due - today)),
            _ => cx.say(Message::LineDone(count(&self.book, side, today)[0])),
        }
    }

    /// Any move that the repertoire has will do.
    pub(super) fn try_move(&mut self, mv: Move, cx: &mut Context) {
        let position = self.line.end();
        if self.book.choice(&position, mv).is_none() {
            cx.say(Message::NotThat(&notation::san(&cx.scene(), &position, mv)));
            return self.show_move(cx);
        }
        if !std::mem::take(&mut self.session.is_shown) {
            self.grade(&position, true, cx);
        }
        self.line.moves.push(mv);
        self.go(Stage::Answer, cx);
        cx.say(Message::Right(&notation::san(&cx.scene(), &position, mv)));
        self.say_comment(cx);
        cx.hold_job(cx.scene().pause(PAUSE_MS));
    }

    /// Shows the move that is being asked for, which then counts as missed.
    pub(super) fn show_move(&mut self, cx: &mut Context) {
        let position = self.line.end();
        let asked = self.book.choices(&position).first().filter(|_| self.stage == Stage::Ask);
        let Some(mv) = asked.map(|it| it.mv) else { return cx.say(text::NOTHING_ASKED) };
        if !std::mem::replace(&mut self.session.is_shown, true) {
            self.grade(&position, false, cx);
        }
        (self.dialog, self.marks) = (None, Marks::arrow(mv, ArrowColor::Green));
        cx.say(Message::ItIs(&notation::san(&cx.scene(), &position, mv)));
        cx.show(Show::Detail);
    }

    /// If it cannot be kept, it still holds for this sitting.
    fn grade(&mut self, position: &Position, is_found: bool, cx: &mut Context) {
        let today = self.session.today;
        if self.change(cx, |book| book.grade(position, is_found, today)).is_none() {
            self.book.grade(position, is_found, today);
        }
        let session = &mut self.session;
        *if is_found { &mut session.found } else { &mut session.missed } += 1;
        session.asked.insert(key(position), session.found + session.missed);
    }

    /// Plays the reply that leads to the nearest move that is wanted, or else ends the line.
    pub(super) fn answer(&mut self, cx: &mut Context) {
        let (position, side) = (self.line.end(), self.side());
        let way = self
            .book
            .walk_from([&position])
            .find(|it| it.position.turn() == side && self.session.wants(it));
        let Some(&mv) = way.as_ref().and_then(|it| it.moves.first()) else { return self.rest(cx) };
        self.line.moves.push(mv);
        self.go(Stage::Ask, cx);
        cx.say(Message::Played(!side, &notation::san(&cx.scene(), &position, mv)));
    }
}
