//! The level `max`: all the machine has, and on a slow one the player's time too (pondering).

use super::Chess;
use crate::chess::Move;
use crate::chess::engine::{Report, Search, TimeLimit};
use crate::console::Difficulty;
use crate::console::app::{App, Context, Job, Table};

/// 128 MB, where the front end has that much.
const TABLE_ENTRIES: usize = 1 << 24;
/// About how long a move takes without a clock, on a desktop and on a microcontroller.
const DESKTOP_MS: u32 = 3_000;
const BOARD_MS: u32 = 12_000;
/// A player who has walked away is not pondered on for ever.
const PONDER_MS: u32 = 120_000;

/// What the computer expects of the player, and what it has made of that.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ponder {
    /// The low half of the key of the position after the `guess`.
    key: u32,
    /// The game's length before it.
    plies: usize,
    guess: Move,
    /// The reply, once it has had all the time that a move gets.
    reply: Option<Move>,
    is_over: bool,
}

impl Chess {
    pub(super) fn plays_at_max(&mut self, cx: &Context) -> bool {
        let is_max = self.table.seats.computer().is_some_and(|(_, level)| level == Difficulty::MAX);
        is_max && self.state(cx).request.is_none()
    }

    pub(super) fn is_pondering(&self, cx: &Context) -> bool {
        self.job(&cx.scene()) == Some(Job::Background) && self.ponders()
    }

    /// The search for the computer's move. One that was pondered long enough is played at once.
    pub(super) fn search_at_max(&self, cx: &mut Context) -> Search {
        let hit = self.ponder.filter(|it| it.key == self.record.game.position().key() as u32);
        let reply =
            hit.and_then(|it| it.reply).filter(|&mv| self.record.game.position().is_legal(mv));
        Search::new(&self.record.game)
            .table(TABLE_ENTRIES)
            .threads(None)
            .varied(cx.rng().next_u64())
            .timed(time_limit(&self.table, cx))
            .only(reply.as_slice())
    }

    /// Prepares to ponder on the `line` that the computer is about to begin.
    ///
    /// A desktop is strong enough without keeping its fans running.
    pub(super) fn expect(&mut self, line: &[Move], cx: &Context) {
        let mut position = *self.record.game.position();
        self.ponder =
            line.first_chunk().filter(|_| cx.scene().is_on_board()).map(|&[own, guess]| {
                [own, guess].into_iter().for_each(|mv| position.play_unchecked(mv));
                let (key, plies) = (position.key() as u32, self.record.game.moves().len() + 1);
                Ponder { key, plies, guess, reply: None, is_over: false }
            });
    }

    pub(super) fn ponders(&self) -> bool {
        let is_due = |it: Ponder| {
            let position = self.record.game.position();
            !it.is_over && it.plies == self.record.game.moves().len() && position.is_legal(it.guess)
        };
        self.ponder.is_some_and(is_due) && self.record.game.outcome().is_none()
    }

    pub(super) fn begin_pondering(&self) -> Option<Search> {
        let mut search = Search::new(&self.record.game).timed(TimeLimit::fixed(PONDER_MS));
        search.line.play(self.ponder?.guess).ok()?;
        Some(search)
    }

    pub(super) fn watch_pondering(&mut self, report: &Report, elapsed_ms: u32, cx: &Context) {
        if let Some(ponder) = &mut self.ponder
            && report.depth() > 0
            && time_limit(&self.table, cx).percent(elapsed_ms) == 100
        {
            ponder.reply = report.best();
        }
    }

    pub(super) fn finish_pondering(&mut self, report: &Report) {
        if let Some(ponder) = &mut self.ponder {
            (ponder.reply, ponder.is_over) = (report.best(), true);
        }
    }
}

fn time_limit(table: &Table, cx: &Context) -> TimeLimit {
    match table.clock.zip(table.seats.computer()) {
        Some((clock, (computer, _))) => {
            TimeLimit::share(clock.left_ms[computer as usize], clock.increment_ms(), None, 0)
        }
        None => TimeLimit::about(if cx.scene().is_on_board() { BOARD_MS } else { DESKTOP_MS }),
    }
}
