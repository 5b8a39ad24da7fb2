//! The Universal Chess Interface, which chess GUIs speak, without I/O.
//!
//! The owner feeds bytes to [`Uci::push`], runs each search that [`Uci::take_search`] hands out,
//! and passes its reports to [`Uci::progress`] and [`Uci::finish`].

mod command;
mod go;
mod info;
mod options;
#[cfg(test)]
mod tests;

use core::fmt::{self, Write};

use super::Move;
use super::engine::{Entry, GameLine, Level, PICO_TABLE_ENTRIES, Report, Search, Signal};
use super::study::human::{Human, Rating};
use command::{Command, Fault, Reader};
use go::Go;
use info::Info;
pub(crate) use options::Machine;
use options::{Name, UciOptions};

/// A search whose `bestmove` has not been sent.
#[derive(Clone, Copy, Debug, Default)]
struct Running {
    /// `bestmove` must wait for `stop` or `ponderhit`, and until then the clock is not ours.
    held: bool,
    /// Only `stop` will end it in any reasonable time.
    endless: bool,
    stop: bool,
    /// The search shows all its lines itself, after each iteration and at the end.
    lists_lines: bool,
    depth_shown: u8,
    /// The move and the reply to ponder on, if the search ended while held.
    answer: Option<(Move, Option<Move>)>,
}

/// Getting the memory that `Hash` and `Threads` ask for takes time, which no `go` should pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum WarmUp {
    Done,
    /// At the next `isready`.
    Due,
    /// `readyok` waits for it.
    Awaited,
}

/// One conversation with a GUI. Every `go` gets one `bestmove`.
///
/// A refused line gets an `info string`, and changes nothing unless it was meant to set a position.
/// Replies that `out` cannot take are dropped; no call writes as much as 1,500 bytes.
#[derive(Clone, Debug)]
pub(crate) struct Uci {
    reader: Reader,
    options: UciOptions,
    /// `None` if the GUI's last position could not be read.
    line: Option<GameLine>,
    /// Bytes are missing before the next one.
    has_gap: bool,
    seed: u64,
    /// The next search begins a game, and must not build on the last one.
    new_game: bool,
    warm_up: WarmUp,
    waiting: Option<Go>,
    running: Option<Running>,
    ended: bool,
}

impl Uci {
    pub(crate) fn new(machine: Machine) -> Self {
        Self {
            reader: Reader::default(),
            options: UciOptions::new(machine),
            line: Some(command::start(false)),
            has_gap: false,
            seed: 0,
            new_game: true,
            warm_up: WarmUp::Done,
            waiting: None,
            running: None,
            ended: false,
        }
    }

    /// Sets the seed that the levels' slips come from.
    pub(crate) fn seeded(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Reads one byte, and answers the line if it ends one.
    pub(crate) fn push(&mut self, byte: u8, out: &mut dyn Write) {
        if core::mem::take(&mut self.has_gap) {
            self.reader.lose_bytes();
            self.line = None;
        }
        if let Some(command) = self.reader.push(byte, self.options.is_on(Name::Chess960))
            && let Err(fault) = self.obey(command, out)
        {
            complain(out, &fault);
        }
    }

    /// Some bytes never came. They may have set a position, so none is known until the next.
    pub(crate) fn line_lost(&mut self) {
        self.has_gap = true;
    }

    /// False while a `go` waits for its turn, since what follows may be meant for that search,
    /// during a warm-up, and after `quit`, since what follows is not UCI.
    pub(crate) fn is_accepting(&self) -> bool {
        self.waiting.is_none() && self.warm_up != WarmUp::Awaited && !self.ended
    }

    /// Lets a search with a limit finish, stops one without, and then quits.
    pub(crate) fn end_of_input(&mut self, out: &mut dyn Write) {
        self.ended = true;
        self.release(false, out);
    }

    /// Whether the conversation is over, with nothing left to say.
    pub(crate) fn has_quit(&self) -> bool {
        self.ended && self.table_entries().is_none() && self.running.is_none()
    }

    /// The hash entries wanted, if [`take_search`](Self::take_search) has a search to give.
    pub(crate) fn table_entries(&self) -> Option<usize> {
        let is_wanted = self.waiting.is_some() || self.warm_up == WarmUp::Awaited;
        (is_wanted && self.running.is_none()).then(|| self.entries())
    }

    fn entries(&self) -> usize {
        if [Name::Pico, Name::Level, Name::LimitStrength].iter().any(|&it| self.options.is_on(it)) {
            PICO_TABLE_ENTRIES
        } else {
            usize::from(self.options.get(Name::Hash)).saturating_mul(1 << 20) / size_of::<Entry>()
        }
    }

    /// The search that a `go` asked for, or a warm-up. [`finish`](Self::finish) must follow it.
    pub(crate) fn take_search(&mut self) -> Option<Search> {
        let option = |name| self.options.get(name) as u8;
        if self.warm_up == WarmUp::Awaited {
            let search = Search::of_line(command::start(false)).table(self.entries()).depth(1);
            let search = search.threads(Some(option(Name::Threads))).afresh();
            return Some(Search { is_warm_up: true, ..search });
        }
        let go = self.waiting.take_if(|_| self.running.is_none())?;
        let is_human = self.options.is_on(Name::LimitStrength);
        self.warm_up = WarmUp::Done;
        let mut search = Search::of_line(self.line.clone()?)
            .table(self.entries())
            .threads(Some(option(Name::Threads)))
            .multi_pv(if is_human { 1 } else { option(Name::MultiPv) })
            .only(&go.only);
        if let Some(level) = Level::new(option(Name::Level)).filter(|_| !is_human) {
            search = search.level(level, self.seed);
        }
        if self.options.is_on(Name::Pico) {
            search = search.pico();
        }
        if core::mem::take(&mut self.new_game) {
            search = search.afresh();
        }
        search = go.limit(search, self.options.get(Name::MoveOverhead).into());
        self.running = Some(Running {
            held: (go.infinite || go.ponder) && !self.ended,
            endless: search.is_endless() && !is_human,
            // A person's many short searches are not iterations.
            depth_shown: if is_human { u8::MAX } else { 0 },
            ..Running::default()
        });
        Some(search)
    }

    /// The person who is to choose the move of that search, under `UCI_LimitStrength`.
    pub(crate) fn human(&self) -> Option<Human> {
        let line = self.line.as_ref().filter(|_| self.options.is_on(Name::LimitStrength))?;
        let known = line.recent.rsplit(|&mv| mv == Move::NULL).next()?;
        Some(Human::new(Rating::nearest(self.options.get(Name::Elo)), self.seed).after(known))
    }

    /// Shows each new iteration, and says whether the search should go on.
    pub(crate) fn progress(
        &mut self,
        report: &Report,
        elapsed_ms: u32,
        out: &mut dyn Write,
    ) -> Signal {
        let info = self.info(report, elapsed_ms);
        let Some(running) = &mut self.running else { return Signal::Stop };
        running.lists_lines |= report.listed.is_some();
        if report.listed.is_some() || report.depth() > running.depth_shown {
            running.depth_shown = report.depth();
            say(out, format_args!("{info}"));
        }
        // A stop that comes with the `go` still leaves time for a move that is better than a guess.
        let has_move = report.depth() > 0 || report.nodes() > Search::GLANCE_NODES;
        if has_move && (running.stop || (self.ended && running.endless)) {
            Signal::Stop
        } else {
            Signal::Continue { elapsed_ms: if running.held { 0 } else { elapsed_ms } }
        }
    }

    /// Sends the result of the search, or keeps the move for later if the GUI asked for that.
    pub(crate) fn finish(&mut self, report: &Report, elapsed_ms: u32, out: &mut dyn Write) {
        if report.is_short_of_memory {
            say(
                out,
                format_args!("info string not enough memory for Hash and Threads; using less"),
            );
        }
        if self.warm_up == WarmUp::Awaited {
            self.warm_up = WarmUp::Done;
            return say(out, format_args!("readyok"));
        }
        let info = self.info(report, elapsed_ms);
        let Some(running) = &mut self.running else { return };
        if !running.lists_lines {
            say(out, format_args!("{info}"));
        }
        let reply = report.pv().get(1).copied().filter(|_| self.options.is_on(Name::Ponder));
        running.answer = Some((report.best().unwrap_or(Move::NULL), reply));
        self.answer(out);
    }

    fn info<'a>(&self, report: &'a Report, elapsed_ms: u32) -> Info<'a> {
        Info { report, elapsed_ms, shows_wdl: self.options.is_on(Name::ShowWdl) }
    }

    /// Sends the `bestmove` that is due, and that of a waiting `go` which has nothing to search.
    fn answer(&mut self, out: &mut dyn Write) {
        if let Some(Running { held: false, answer: Some(answer), .. }) = self.running {
            self.running = None;
            match answer {
                (best, Some(reply)) => say(out, format_args!("bestmove {best} ponder {reply}")),
                (best, None) => say(out, format_args!("bestmove {best}")),
            }
        }
        if let Some(go) = self.waiting.take_if(|_| self.running.is_none() && self.line.is_none()) {
            complain(out, &Fault::NoPosition);
            let held = (go.infinite || go.ponder) && !self.ended;
            self.running =
                Some(Running { held, answer: Some((Move::NULL, None)), ..<_>::default() });
            self.answer(out);
        }
    }

    fn release(&mut self, stop: bool, out: &mut dyn Write) {
        if let Some(running) = &mut self.running {
            running.held = false;
            running.stop |= stop;
        }
        self.answer(out);
    }

    fn obey(&mut self, command: Command, out: &mut dyn Write) -> Result<(), Fault> {
        match command {
            Command::Nothing => {}
            Command::Refused(fault) => return Err(fault),
            Command::Uci => {
                say(out, format_args!("id name Parlour {}", env!("CARGO_PKG_VERSION")));
                say(out, format_args!("id author the Parlour project\n{}uciok", self.options));
            }
            Command::IsReady
                if self.warm_up == WarmUp::Due
                    && self.running.is_none()
                    && self.entries() != PICO_TABLE_ENTRIES =>
            {
                self.warm_up = WarmUp::Awaited;
            }
            Command::IsReady => say(out, format_args!("readyok")),
            Command::NewGame => {
                self.line = Some(command::start(self.options.is_on(Name::Chess960)));
                (self.new_game, self.warm_up) = (true, WarmUp::Due);
                self.seed = self.seed.wrapping_add(1);
            }
            Command::Stop => self.release(true, out),
            Command::PonderHit => self.release(false, out),
            Command::Quit => {
                self.ended = true;
                self.release(true, out);
            }
            Command::Position(line) => self.line = Some(line),
            Command::BadPosition(fault) => {
                self.line = None;
                return Err(fault);
            }
            Command::Go(go) => self.go(go, out),
            Command::Set(name, value) => {
                self.options.set(name, &value)?;
                if matches!(name, Name::Hash | Name::Threads | Name::Level | Name::Pico) {
                    (self.new_game, self.warm_up) = (true, WarmUp::Due);
                }
            }
        }
        Ok(())
    }

    fn go(&mut self, mut go: Go, out: &mut dyn Write) {
        go.only.retain(|&mv| self.line.as_ref().is_some_and(|it| it.position().is_legal(mv)));
        self.waiting = Some(go);
        // Queued behind a search that only `stop` ends, it would keep the `stop` from being read.
        self.release(self.running.is_some_and(|it| it.held || it.endless), out);
    }
}

fn complain(out: &mut dyn Write, fault: &Fault) {
    say(out, format_args!("info string {fault}"));
}

fn say(out: &mut dyn Write, line: fmt::Arguments<'_>) {
    // A GUI that has stopped reading cannot be told so.
    let _ = writeln!(out, "{line}");
}
