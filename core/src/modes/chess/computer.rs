//! The engine's part in a game: its moves, hints, and its answer to a draw offer.

use super::Chess;
use super::text::Message;
use crate::chess::Bitboard;
use crate::chess::engine::{Level, Report, Search};
use crate::mode::{Context, Mode, Searching};
use crate::session::{Difficulty, Strength, Tier};
use crate::text;

/// Strong enough to trust, and quick on the Pico.
const HINT_LEVEL: u8 = 6;

/// A port's question for the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Hint,
    Draw,
}

impl Chess {
    pub(super) fn request_hint(&mut self, cx: &mut Context) {
        if cx.session.holds(cx.port(), self.turn()) {
            self.return_to_present(cx);
            self.request(Request::Hint, cx);
        } else {
            cx.say(text::Message::HintOnYourTurn);
        }
    }

    pub(super) fn request(&mut self, request: Request, cx: &mut Context) {
        let state = self.state(cx);
        (state.dialog, state.request) = (None, Some(request));
        cx.drop_question();
    }
}

impl Searching for Chess {
    fn begin(&mut self, cx: &mut Context) -> Option<Search> {
        let level = match self.state(cx).request {
            Some(Request::Hint) => Level::new(HINT_LEVEL),
            Some(Request::Draw) | None => cx.session.computer().and_then(|(_, it)| level_of(it)),
        };
        let search =
            Search::new(&self.game).level(level.unwrap_or(Level::MEDIUM), cx.rng().next_u64());
        Some(match cx.session.clock {
            Some(clock) => search.clock(clock.left_ms[self.turn() as usize], clock.increment_ms()),
            None => search,
        })
    }

    fn finish(&mut self, report: &Report, _: u32, cx: &mut Context) {
        let (position, request) = (*self.game.position(), self.state(cx).request.take());
        let Some(best) = report.best() else { return };
        match request {
            None => {
                self.state(cx).earlier = None;
                self.make_move(best, cx);
            }
            Some(Request::Hint) => {
                self.state(cx).marks = Bitboard::from(best.from()) | Bitboard::from(best.to());
                cx.say(Message::BestMove(best, &position.san(best)));
            }
            Some(Request::Draw) if report.accepts_draw(&self.game, !position.turn()) => {
                self.agree_draw(cx);
            }
            Some(Request::Draw) => cx.announce(text::Message::Declined(!self.turn())),
        }
    }
}

fn level_of(difficulty: Difficulty) -> Option<Level> {
    match difficulty.0 {
        Strength::Named(Tier::Easy) => Some(Level::EASY),
        Strength::Named(Tier::Medium) => Some(Level::MEDIUM),
        Strength::Named(Tier::Hard) => Some(Level::HARD),
        Strength::Level(number) => Level::new(number),
    }
}
