//! The computer's turn: what there is to think about, and doing it while the ports stay alive.

use super::client::Request;
use super::control::Control;
use super::output::Due;
use super::{Console, Difficulty, Platform, Port};
use crate::chess::engine::{Engine, Entry, Level, PICO_TABLE_ENTRIES, Search, Signal};

/// Strong enough to trust, and quick on the Pico.
const HINT_LEVEL: u8 = 6;

/// Time-outs need no finer step, and a search that pumps often stays out of their code.
const TICK_MS: u64 = 20;

const PROGRESS_EVERY_MS: u64 = 400;

/// When the computer may go on, and whether the player has asked it to be quick.
#[derive(Debug)]
pub(super) struct Pace {
    now_ms: u64,
    /// The last moment that the chess clock has accounted for.
    pub(super) clock_ms: u64,
    /// The computer's shots are spaced out on a full screen, so that the eye can follow.
    pub(super) resume_at_ms: u64,
    pub(super) is_hurried: bool,
}

impl Pace {
    pub(super) const fn new() -> Self {
        Self { now_ms: 0, clock_ms: 0, resume_at_ms: 0, is_hurried: false }
    }

    /// Whether enough time has passed to look at the clock and the time-outs again.
    pub(super) const fn tick(&mut self, now_ms: u64) -> bool {
        let is_due = now_ms >= self.now_ms + TICK_MS;
        if is_due {
            self.now_ms = now_ms;
        }
        is_due
    }
}

impl Console {
    /// If the computer has work, the number of hash table entries that it would like for it.
    ///
    /// Take the output first, so that players see their own move, then call [`think`](Self::think).
    pub fn wants_to_think(&self) -> Option<usize> {
        match self.waiting_port() {
            Some(port) if self.room.is_at_chess(port) => Some(PICO_TABLE_ENTRIES),
            Some(_) => {
                (self.pace.is_hurried || self.pace.now_ms >= self.pace.resume_at_ms).then_some(0)
            }
            None => self.uci.as_ref()?.uci.table_entries(),
        }
    }

    /// Lets the computer make one move, shot or placement, or answer one question.
    ///
    /// A chess search calls `pump` every few milliseconds. It should move input, output and time
    /// as the main loop does, without blocking. Battleship takes under a second and never calls it.
    pub fn think<P: Platform>(
        &mut self,
        engine: &mut Engine,
        table: &mut [Entry],
        platform: &mut P,
        mut pump: impl FnMut(&mut Self, &mut P),
    ) {
        let started = platform.now_ms();
        let elapsed = |platform: &P| u32::try_from(platform.now_ms() - started).unwrap_or(u32::MAX);
        let Some(port) = self.waiting_port() else {
            let Some(search) = self.uci.as_mut().and_then(|it| it.uci.take_search()) else {
                return;
            };
            let report = engine.search(&search, table, &mut |report| {
                pump(self, platform);
                let signal = self.report_to_uci(report, elapsed(platform));
                // A game at the table has the first call on the one engine.
                if self.waiting_port().is_some() { Signal::Stop } else { signal }
            });
            self.finish_uci(&report, elapsed(platform));
            let Some(port) = self.uci.as_ref().map(|it| it.port) else { return };
            return Control::new(self, port, platform).notice_end_of_uci();
        };
        let Some(search) = self.plan_search(port, platform) else {
            return Control::new(self, port, platform).let_computer_sail();
        };
        let (revision, mut shown_ms) = (self.room.revision, 0);
        let report = engine.search(&search, table, &mut |report| {
            pump(self, platform);
            let elapsed_ms = elapsed(platform);
            if u64::from(elapsed_ms) >= shown_ms + PROGRESS_EVERY_MS {
                shown_ms = u64::from(elapsed_ms);
                self.room.progress = Some(report.percent());
                self.outputs[port as usize].invalidate(Due::Status);
            }
            let is_wanted = self.room.revision == revision && self.room.client(port).is_seated;
            if is_wanted && !self.pace.is_hurried {
                Signal::Continue { elapsed_ms }
            } else {
                Signal::Stop
            }
        });
        self.room.progress = None;
        self.pace.is_hurried = false;
        if self.room.revision == revision && self.room.client(port).is_seated {
            Control::new(self, port, platform).use_search(&report);
        }
    }

    /// Whether the computer owes this port something.
    pub(super) fn works_for(&self, port: Port) -> bool {
        let is_searching = |it: &super::UciPort| it.port == port && !it.uci.has_quit();
        self.room.waits_for_computer(port) || self.uci.as_ref().is_some_and(is_searching)
    }

    fn waiting_port(&self) -> Option<Port> {
        Port::ALL.into_iter().find(|&port| self.room.waits_for_computer(port))
    }

    /// The search that `port` waits for, if the game is chess.
    fn plan_search(&self, port: Port, platform: &mut dyn Platform) -> Option<Search> {
        let table = self.room.table_at(port)?;
        let search = Search::new(table.chess()?);
        let own = table.seats.iter().find_map(|seat| seat.difficulty()).map(Difficulty::level);
        let level = match self.room.client(port).request {
            Some(Request::Hint) => Level::new(HINT_LEVEL),
            Some(Request::Draw) | None => own,
        };
        let search = search.level(level.unwrap_or(Level::MEDIUM), platform.rng().next_u64());
        Some(match table.clock {
            Some(clock) => search.clock(clock.left_ms[table.turn() as usize], clock.increment_ms()),
            None => search,
        })
    }
}
