//! Holding a move back until short searches have shown that it is no blunder.

use core::iter::once;

use super::text::Message;
use super::{GLANCE, NODES, line};
use crate::apps::chess::board::{Marks, notation};
use crate::apps::chess::demo::Demo;
use crate::apps::chess::play::Chess;
use crate::apps::chess::play::computer::Request;
use crate::apps::chess::text;
use crate::chess::engine::{GameLine, Report, Score, Search};
use crate::chess::review::WinChance;
use crate::chess::tactics::{Motif, Witness};
use crate::chess::{Arrow, ArrowColor, Move};
use crate::console::app::{Context, Expects, Input, Prompt, Reset};
use crate::console::widgets::Form;

/// The points of win chance that a move must seem to cost to be held back. Searches so short often
/// see only half of what a blunder costs.
const BLUNDER: u8 = 9;
/// Where the first look finds this cost, a longer one decides.
const SUSPECT: u8 = 5;
/// To drop a piece and this many centipawns is a blunder too, even in a game that stays won.
const PIECE: i32 = 250;
/// With chances below this, in percent, a game is lost, and to warn of each piece would be nagging.
const LOST: u8 = 25;
/// A mate, for that comparison.
const MATE: i32 = 20_000;

/// The most plies of the answer that are said. `show` has the rest.
const SAID_PLIES: usize = 5;

/// What is wrong with a blunder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Allows(Motif),
    Misses(Motif),
    Stalemates,
    Spoils,
}

/// A move that is being looked into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    mv: Move,
    /// After the first search: the score of the best move, and what that does.
    best: Option<(Score, Option<Motif>)>,
    /// During the second, longer look: what the first saw the move miss, and allow.
    seen: Option<[Witness; 2]>,
}

/// The question whether a blunder is to be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Warning(Move);

impl Warning {
    pub(crate) fn ask(form: &mut Form) -> Prompt {
        form.ask(Message::AskTakeBack);
        form.answer(Message::TakeItBack);
        form.answer(Message::PlayIt);
        Prompt { buttons: &["show"], ..Prompt::dialog(Expects::Answer) }
    }
}

impl Chess {
    /// Plays a person's legal move, unless the coach is to look at it first.
    pub(crate) fn submit_move(&mut self, mv: Move, cx: &mut Context) {
        let is_meant = self.state(cx).warning.take() == Some(Warning(mv));
        // Against another port it would be help that the opponent has not agreed to.
        if self.has_coach(cx) && !is_meant && !self.table.seats.has_rival(cx.port()) {
            self.state(cx).marks = Marks::arrow(mv, ArrowColor::Yellow);
            self.request(Request::Doubt(Doubt { mv, best: None, seen: None }), cx);
        } else {
            self.make_move(mv, cx);
        }
    }

    /// Takes a yes or a no to the warning. Anything else is left to be read as a move.
    pub(crate) fn answer_warning(&mut self, input: Input, cx: &mut Context) -> bool {
        let state = self.state(cx);
        match (state.warning.filter(|_| state.dialog.is_none()), input.yes_or_no()) {
            (Some(_), Some(true)) => self.withdraw_move(cx),
            (Some(Warning(mv)), Some(false)) => self.submit_move(mv, cx),
            _ => return false,
        }
        true
    }

    pub(crate) fn withdraw_move(&mut self, cx: &mut Context) {
        self.state(cx).reset(Reset::Position);
        cx.say(text::Message::TakenBack);
    }

    /// First of the position, then of the one after the move.
    pub(crate) fn doubt_search(&self, doubt: Doubt) -> Option<Search> {
        let mut line = GameLine::of_game(&self.record.game);
        if doubt.best.is_some() {
            line.play(doubt.mv).ok()?;
        }
        Some(Search::of_line(line).pico().nodes(if doubt.seen.is_some() { NODES } else { GLANCE }))
    }

    pub(crate) fn weigh(&mut self, doubt: Doubt, report: &Report, cx: &mut Context) {
        let (before, mv, pv) = (*self.record.game.position(), doubt.mv, report.pv());
        let Some((best, missed)) = doubt.best else {
            if report.best() == Some(mv) {
                return self.make_move(mv, cx);
            }
            let missed = Motif::of(&before, pv, report.score());
            self.request(
                Request::Doubt(Doubt { best: Some((report.score(), missed)), ..doubt }),
                cx,
            );
            self.state(cx).demo = Demo::new(&before, Motif::proof(missed, pv).iter().copied());
            return;
        };
        let Some(cost) = Cost::between(best, report.score()) else { return self.make_move(mv, cx) };
        let allowed = Motif::after(&before, mv, pv, report.score());
        let [missed, allowed] = match doubt.seen {
            Some(seen) => {
                [(missed, seen[0]), (allowed, seen[1])].map(|(it, by)| it?.confirmed_by(by))
            }
            None if cost.points < SUSPECT && !cost.is_piece => return self.make_move(mv, cx),
            None => {
                let seen = Some([missed, allowed].map(Motif::witness));
                return self.request(Request::Doubt(Doubt { mv, best: None, seen }), cx);
            }
        };
        let is_grave = allowed.is_some_and(Motif::is_serious);
        let fault = match (allowed, missed) {
            _ if cost.points < BLUNDER && !(is_grave && cost.is_piece) => {
                return self.make_move(mv, cx);
            }
            _ if pv.is_empty() => Fault::Stalemates,
            (Some(allowed), _) if is_grave || missed.is_none() => Fault::Allows(allowed),
            (_, Some(missed)) => Fault::Misses(missed),
            _ => Fault::Spoils,
        };
        self.warn(mv, fault, pv, cx);
    }

    /// `answer` is the opponent's best line after the move.
    fn warn(&mut self, mv: Move, fault: Fault, answer: &[Move], cx: &mut Context) {
        let (scene, before) = (cx.scene(), *self.record.game.position());
        let mut after = before;
        after.play_unchecked(mv);
        let allowed = if let Fault::Allows(motif) = fault { Some(motif) } else { None };
        let proof = Motif::proof(allowed, answer);
        let said = line(&scene, &after, &proof[..proof.len().min(SAID_PLIES)]);
        cx.say(Message::Warning(&notation::san(&scene, &before, mv), fault, &said));
        let state = self.state(cx);
        state.warning = Some(Warning(mv));
        // For a move that was missed, the first search has left its line there.
        if !matches!(fault, Fault::Misses(_)) {
            state.demo = Demo::new(&before, once(mv).chain(proof.iter().copied()));
        }
        if let Some(&reply) = allowed.and(answer.first()) {
            state.marks = state.marks.with(Arrow::of(reply, ArrowColor::Red));
        }
    }
}

/// How much worse a move is than the best.
struct Cost {
    /// Of win chance.
    points: u8,
    /// Whether it is a piece's worth, in a game that was not lost.
    is_piece: bool,
}

impl Cost {
    /// `answer` is the opponent's score after the move. A move that forces mate costs nothing.
    fn between(best: Score, answer: Score) -> Option<Self> {
        let centipawns = |score| match score {
            Score::Centipawns(lead) => lead,
            Score::Mate(moves) => moves.signum() * MATE,
        };
        let [before, after] = [WinChance::of(best), !WinChance::of(answer)].map(WinChance::percent);
        let is_piece = before >= LOST && centipawns(best) + centipawns(answer) >= PIECE;
        let points = before.saturating_sub(after);
        (!matches!(answer, Score::Mate(..=0))).then_some(Self { points, is_piece })
    }
}
