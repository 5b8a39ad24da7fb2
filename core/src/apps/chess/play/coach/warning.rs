//! Holding a move back until two short searches have shown that it is no blunder.

use super::text::Message;
use super::{NODES, line};
use crate::apps::chess::board::{Marks, notation};
use crate::apps::chess::play::Chess;
use crate::apps::chess::play::computer::Request;
use crate::apps::chess::text;
use crate::chess::engine::{GameLine, Report, Score, Search};
use crate::chess::review::{Verdict, WinChance};
use crate::chess::tactics::Motif;
use crate::chess::{Arrow, ArrowColor, Move};
use crate::console::app::{Context, Expects, Input, Prompt, Reset};
use crate::console::widgets::Form;

/// To drop a piece and this many centipawns is a blunder, even where the result is not in doubt.
const PIECE: i32 = 250;
/// A mate, for that comparison.
const MATE: i32 = 20_000;

/// The plies of the answer that are said, unless it takes more to show what it wins.
const ANSWER: usize = 3;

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
}

/// The question whether a blunder is to be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Warning(Move);

impl Warning {
    pub(crate) fn ask(form: &mut Form) -> Prompt {
        form.ask(Message::AskTakeBack);
        form.answer(Message::TakeItBack);
        form.answer(Message::PlayIt);
        Prompt::dialog(Expects::Answer)
    }
}

impl Chess {
    /// Plays a person's legal move, unless the coach is to look at it first.
    pub(crate) fn submit_move(&mut self, mv: Move, cx: &mut Context) {
        let is_meant = self.state(cx).warning.take() == Some(Warning(mv));
        // Against another port it would be help that the opponent has not agreed to.
        if self.has_coach(cx) && !is_meant && !self.table.seats.has_rival(cx.port()) {
            self.state(cx).marks = Marks::arrow(mv, ArrowColor::Yellow);
            self.request(Request::Doubt(Doubt { mv, best: None }), cx);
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
        Some(Search::of_line(line).pico().nodes(NODES))
    }

    pub(crate) fn weigh(&mut self, doubt: Doubt, report: &Report, cx: &mut Context) {
        let (before, mv, pv) = (*self.record.game.position(), doubt.mv, report.pv());
        let fault = match doubt.best {
            None if report.best() == Some(mv) => None,
            None => {
                let best = Some((report.score(), Motif::of(&before, pv, report.score())));
                return self.request(Request::Doubt(Doubt { mv, best }), cx);
            }
            Some(best) => fault(best, report, Motif::after(&before, mv, pv, report.score())),
        };
        let Some(fault) = fault else { return self.make_move(mv, cx) };
        let (scene, mut after) = (cx.scene(), before);
        after.play_unchecked(mv);
        let plies = match fault {
            Fault::Allows(Motif::Wins { plies, .. }) => ANSWER.max(plies.into()),
            _ => ANSWER,
        };
        let answer = line(&scene, &after, &pv[..pv.len().min(plies)]);
        cx.say(Message::Warning(&notation::san(&scene, &before, mv), fault, &answer));
        let (state, reply) = (self.state(cx), report.best());
        state.warning = Some(Warning(mv));
        if let (Fault::Allows(_), Some(reply)) = (fault, reply) {
            state.marks = state.marks.with(Arrow::of(reply, ArrowColor::Red));
        }
    }
}

/// `answer` is the opponent's search after the move, and `allowed` what its line does.
fn fault(
    (best, missed): (Score, Option<Motif>),
    answer: &Report,
    allowed: Option<Motif>,
) -> Option<Fault> {
    let (played, centipawns) = match answer.score() {
        Score::Centipawns(lead) => (Score::Centipawns(-lead), -lead),
        Score::Mate(moves @ 1..) => (Score::Mate(-moves), -MATE),
        Score::Mate(_) => return None,
    };
    let drop = match best {
        Score::Centipawns(lead) => lead,
        Score::Mate(moves) => {
            if moves > 0 {
                MATE
            } else {
                -MATE
            }
        }
    } - centipawns;
    let is_grave = allowed.is_some_and(Motif::is_serious);
    let is_blunder =
        Verdict::of(WinChance::of(best), WinChance::of(played)) == Some(Verdict::Blunder);
    (is_blunder || is_grave && drop >= PIECE).then_some(match (allowed, missed) {
        _ if answer.best().is_none() => Fault::Stalemates,
        (Some(allowed), _) if is_grave || missed.is_none() => Fault::Allows(allowed),
        (_, Some(missed)) => Fault::Misses(missed),
        _ => Fault::Spoils,
    })
}
