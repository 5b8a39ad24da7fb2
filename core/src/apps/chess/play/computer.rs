//! The engine's part in a game: its moves, hints, and its answer to a draw offer.

use super::Chess;
use super::coach::Doubt;
use crate::apps::chess::demo::Demo;
use crate::apps::chess::is_usual_start;
use crate::chess::Move;
use crate::chess::engine::{Level, Report, Search};
use crate::chess::human::{Gesture, Human, Rating, level_rating};
use crate::chess::tactics::Witness;
use crate::console::app::{Action, App as _, Context, Game as _, GameKind};
use crate::console::table::{Strength, Tier};
use crate::console::{Deal, Difficulty, text};
use crate::job::{Finding, Work};

/// Strong enough to trust, and quick on the Pico.
const HINT_LEVEL: u8 = 6;

/// The weakest levels play their first moves as people of their rating do, and not at random.
const BEGINNERS_OPENING: u32 = 8;
const BEGINNERS_RATING: u16 = 1100;
/// A draw that was declined is offered again after so many moves.
const MOVES_BETWEEN_OFFERS: u32 = 15;

/// What an opponent that plays like a person has in mind beside its move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Manners {
    /// It goes with the move that is being made.
    gesture: Option<Gesture>,
    /// The first move with which it may offer a draw.
    next_offer: u32,
}

/// A port's question for the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Hint,
    /// With what a first search has seen, once it is over.
    Threat(Option<Witness>),
    Doubt(Doubt),
    Draw,
}

impl Chess {
    pub(super) fn request_hint(&mut self, cx: &mut Context) {
        if self.table.seats.holds(cx.port(), self.turn()) {
            self.return_to_present(cx);
            self.note_help(cx);
            if !self.continue_hint(cx) {
                self.request(Request::Hint, cx);
            }
        } else {
            cx.say(text::Message::HintOnYourTurn);
        }
    }

    pub(super) fn request(&mut self, request: Request, cx: &mut Context) {
        let state = self.state(cx);
        (state.dialog, state.warning, state.request) = (None, None, Some(request));
        state.demo = Demo::default();
        cx.drop_question();
    }

    pub(super) fn play_held_move(&mut self, cx: &mut Context) {
        cx.hold_job(0);
        if let Some(mv) = self.state(cx).held_move.take() {
            self.play_own_move(mv, cx);
        }
    }

    fn play_own_move(&mut self, mv: Move, cx: &mut Context) {
        let (own, position) = (self.turn(), *self.record.game.position());
        self.state(cx).earlier = None;
        let gesture = self.manners.gesture.take();
        if gesture == Some(Gesture::Resign) {
            return self.act(Action::Resign(own), cx);
        }
        self.make_move(mv, cx);
        let is_due = position.fullmove_number() >= self.manners.next_offer && !self.is_over();
        if gesture == Some(Gesture::OfferDraw) && is_due {
            self.manners.next_offer = position.fullmove_number() + MOVES_BETWEEN_OFFERS;
            cx.next.offer_from(own, Deal::Draw);
        }
    }

    /// The rating of the person whose move the computer is to make now.
    fn imitated(&self, cx: &Context) -> Option<Rating> {
        let (_, level) = self
            .table
            .seats
            .computer()
            .filter(|_| self.ports[cx.port() as usize].request.is_none())?;
        let game = &self.record.game;
        let is_opening =
            is_usual_start(game) && game.position().fullmove_number() <= BEGINNERS_OPENING;
        match level.0 {
            Strength::Rating(rating) => Some(rating),
            _ => rating_of(level, self.entry().kind)
                .filter(|&it| is_opening && it <= BEGINNERS_RATING),
        }
        .map(Rating::nearest)
    }

    #[inline(never)] // Keeps a search out of the stack frame of every other event.
    pub(super) fn work(&mut self, work: Work, cx: &mut Context) {
        match work {
            Work::Ask(request) => {
                *request = self.search(cx).map(Into::into);
                request.iter_mut().for_each(|it| it.human = self.human(cx));
            }
            Work::Progress(report, elapsed_ms, _) if self.is_pondering(cx) => {
                self.watch_pondering(report, elapsed_ms, cx)
            }
            Work::Progress(..) => {}
            Work::Found(Finding { report, think_ms }, elapsed_ms) => {
                // A script has its moves ready, and could answer no question.
                let is_script = cx.scene().is_script();
                let human = self.human(cx).filter(|_| !is_script);
                self.manners.gesture =
                    human.and_then(|it| it.gesture(self.record.game.position(), report));
                match think_ms.saturating_sub(elapsed_ms) {
                    ms @ 1.. if !is_script => {
                        self.state(cx).held_move = report.best();
                        cx.hold_job(ms.into());
                    }
                    _ => self.finish(report, cx),
                }
            }
        }
    }

    fn search(&mut self, cx: &mut Context) -> Option<Search> {
        if self.is_pondering(cx) {
            return self.begin_pondering();
        } else if self.imitated(cx).is_some() {
            return Some(Search::new(&self.record.game));
        } else if self.plays_at_max(cx) {
            return Some(self.search_at_max(cx));
        }
        let level = match self.state(cx).request {
            Some(Request::Hint) => Level::new(HINT_LEVEL),
            Some(Request::Threat(seen)) => return Some(self.threat_search(seen)),
            Some(Request::Doubt(doubt)) => return self.doubt_search(doubt),
            Some(Request::Draw) | None => {
                self.table.seats.computer().and_then(|(_, it)| level_of(it))
            }
        };
        let search = Search::new(&self.record.game)
            .level(level.unwrap_or(Level::MEDIUM), cx.rng().next_u64());
        Some(match self.table.clock {
            Some(clock) => search.clock(clock.left_ms[self.turn() as usize], clock.increment_ms()),
            None => search,
        })
    }

    fn human(&mut self, cx: &mut Context) -> Option<Human> {
        let human =
            Human::new(self.imitated(cx)?, cx.rng().next_u64()).after(self.record.game.moves());
        Some(match self.table.clock {
            Some(clock) => human.clock(clock.left_ms[self.turn() as usize], clock.increment_ms()),
            None => human,
        })
    }

    fn finish(&mut self, report: &Report, cx: &mut Context) {
        if self.is_pondering(cx) {
            return self.finish_pondering(report);
        } else if self.plays_at_max(cx) {
            self.expect(report.pv(), cx);
        }
        let (position, request) = (*self.record.game.position(), self.state(cx).request.take());
        match request {
            None => report.best().into_iter().for_each(|it| self.play_own_move(it, cx)),
            Some(Request::Hint) => self.found_hint(report, cx),
            Some(Request::Threat(seen)) => self.say_threat(seen, report, cx),
            Some(Request::Doubt(doubt)) => self.weigh(doubt, report, cx),
            Some(Request::Draw) if report.accepts_draw(&self.record.game, !position.turn()) => {
                self.record.game.agree_draw();
                cx.next.changed();
            }
            Some(Request::Draw) => cx.announce(text::Message::Declined(!self.turn())),
        }
    }
}

/// About what a level would be rated. Nobody is rated at the simple rules.
pub(super) fn rating_of(difficulty: Difficulty, kind: GameKind) -> Option<u16> {
    let is_known = kind == GameKind::Chess && difficulty != Difficulty::MAX;
    level_of(difficulty).filter(|_| is_known).map(level_rating)
}

fn level_of(difficulty: Difficulty) -> Option<Level> {
    match difficulty.0 {
        Strength::Named(Tier::Easy) => Some(Level::EASY),
        Strength::Named(Tier::Medium) => Some(Level::MEDIUM),
        Strength::Named(Tier::Hard) => Some(Level::HARD),
        Strength::Level(number) => Level::new(number),
        Strength::Max => Some(Level::HARD),
        Strength::Rating(_) => None,
    }
}
