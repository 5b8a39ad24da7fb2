//! The Universal Chess Interface, which chess GUIs speak, without I/O.
//!
//! The owner feeds bytes to [`Uci::push`], runs each search that [`Uci::take_search`] hands out,
//! and passes its reports to [`Uci::progress`] and [`Uci::finish`].

mod command;
#[cfg(test)]
mod tests;

use core::fmt::{self, Write};

use super::engine::{
    Entry, Level, Line, PICO_TABLE_ENTRIES, Report, Score, Search, Signal, TimeLimit,
};
use super::{Color, Move};
use command::{Command, Fault, Go, Limit, Reader, Setting};

const DEFAULT_HASH_MB: usize = 16;
const MAX_HASH_MB: usize = 1024;

/// A search whose `bestmove` has not been sent.
#[derive(Clone, Copy, Debug)]
struct Running {
    /// `bestmove` must wait for `stop` or `ponderhit`.
    held: bool,
    /// Only `stop` will end it in any reasonable time.
    endless: bool,
    stop: bool,
    depth_shown: u8,
    /// The move, if the search ended while held.
    answer: Option<Option<Move>>,
}

/// One conversation with a GUI. A refused line gets an `info string` and changes nothing.
///
/// Replies that `out` cannot take are dropped; no call writes as much as 1,500 bytes.
#[derive(Clone, Debug)]
pub(crate) struct Uci {
    reader: Reader,
    line: Line,
    desktop: bool,
    hash_mb: usize,
    level: Option<Level>,
    pico: bool,
    seed: u64,
    /// The next search begins a game, and must not build on the last one.
    new_game: bool,
    waiting: Option<Go>,
    running: Option<Running>,
    ended: bool,
}

impl Uci {
    pub(crate) fn new(desktop: bool) -> Self {
        Self {
            reader: Reader::default(),
            line: command::start(),
            desktop,
            hash_mb: DEFAULT_HASH_MB,
            level: None,
            pico: !desktop,
            seed: 0,
            new_game: true,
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
        if let Some(command) = self.reader.push(byte)
            && let Err(fault) = command.and_then(|command| self.obey(command, out))
        {
            say(out, format_args!("info string {fault}"));
        }
    }

    /// Refuses the current line, because some of its bytes never came.
    pub(crate) fn line_lost(&mut self) {
        self.reader.refuse(Fault::Lost);
    }

    /// False while a `go` waits for its turn, since what follows may be meant for that search,
    /// and after `quit`, since what follows is not UCI.
    pub(crate) fn is_accepting(&self) -> bool {
        self.waiting.is_none() && !self.ended
    }

    /// Lets a search with a limit finish, stops one without, and then quits.
    ///
    /// A `bestmove` that is being held is dropped: nobody is left to ask for it.
    pub(crate) fn end_of_input(&mut self) {
        self.ended = true;
        self.running.take_if(|running| running.answer.is_some());
    }

    /// Whether the conversation is over, with nothing left to say.
    pub(crate) fn has_quit(&self) -> bool {
        self.ended && self.waiting.is_none() && self.running.is_none()
    }

    /// The hash entries wanted, if [`take_search`](Self::take_search) has a search to give.
    pub(crate) fn table_entries(&self) -> Option<usize> {
        (self.waiting.is_some() && self.running.is_none()).then(|| self.entries())
    }

    fn entries(&self) -> usize {
        if self.pico || self.level.is_some() {
            PICO_TABLE_ENTRIES
        } else {
            (self.hash_mb << 20) / size_of::<Entry>()
        }
    }

    /// The search that a `go` asked for. [`finish`](Self::finish) must follow it.
    pub(crate) fn take_search(&mut self) -> Option<Search> {
        let go = self.waiting.take_if(|_| self.running.is_none())?;
        let mut search = Search::of_line(self.line.clone()).table(self.entries()).only(&go.only);
        if let Some(level) = self.level {
            search = search.level(level, self.seed);
        }
        if self.pico {
            search = search.pico();
        }
        if core::mem::take(&mut self.new_game) {
            search = search.afresh();
        }
        if !go.infinite {
            search = limit(search, &go, self.line.position().turn());
        }
        let endless = search.is_endless();
        let held = go.infinite || go.ponder;
        self.running = Some(Running { held, endless, stop: false, depth_shown: 0, answer: None });
        Some(search)
    }

    /// Shows each new iteration, and says whether the search should go on.
    pub(crate) fn progress(
        &mut self,
        report: &Report,
        elapsed_ms: u32,
        out: &mut dyn Write,
    ) -> Signal {
        let Some(running) = &mut self.running else { return Signal::Stop };
        if report.depth() > running.depth_shown {
            running.depth_shown = report.depth();
            say(out, format_args!("{}", Info { report, elapsed_ms }));
        }
        // A stop that comes with the `go` still leaves time for a move that is better than a guess.
        let has_move = report.depth() > 0 || report.nodes() > Search::GLANCE_NODES;
        if has_move && (running.stop || (self.ended && running.endless)) {
            Signal::Stop
        } else {
            Signal::Continue { elapsed_ms }
        }
    }

    /// Sends the result of the search, or keeps the move for later if the GUI asked for that.
    pub(crate) fn finish(&mut self, report: &Report, elapsed_ms: u32, out: &mut dyn Write) {
        if let Some(running) = &mut self.running {
            say(out, format_args!("{}", Info { report, elapsed_ms }));
            running.answer = Some(report.best());
            running.held &= !self.ended;
            self.answer(out);
        }
    }

    fn answer(&mut self, out: &mut dyn Write) {
        if let Some(Running { held: false, answer: Some(best), .. }) = self.running {
            self.running = None;
            match best {
                Some(mv) => say(out, format_args!("bestmove {mv}")),
                None => say(out, format_args!("bestmove 0000")),
            }
        }
    }

    fn release(&mut self, stop: bool, out: &mut dyn Write) {
        if let Some(running) = &mut self.running {
            running.held = false;
            running.stop |= stop;
            self.answer(out);
        }
    }

    fn obey(&mut self, command: Command, out: &mut dyn Write) -> Result<(), Fault> {
        match command {
            Command::Nothing => {}
            Command::Uci => self.introduce(out),
            Command::IsReady => say(out, format_args!("readyok")),
            Command::NewGame => {
                self.line = command::start();
                self.new_game = true;
                self.seed = self.seed.wrapping_add(1);
            }
            Command::Stop => self.release(true, out),
            Command::PonderHit => self.release(false, out),
            Command::Quit => {
                self.ended = true;
                self.release(true, out);
            }
            Command::Position(line) => self.line = line,
            Command::Go(go) => {
                // Queued behind such a search, it would keep the `stop` from being read.
                if self.running.is_some_and(|run| !run.stop && (run.held || run.endless)) {
                    return Err(Fault::Searching);
                }
                for &mv in &go.only {
                    self.line.position().check(mv).map_err(|reason| Fault::Illegal(mv, reason))?;
                }
                self.waiting = Some(go);
            }
            Command::Set(setting) => self.set(setting)?,
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) -> Result<(), Fault> {
        let within = |name, value: i64, min, max| {
            (min..=max).contains(&value).then_some(value).ok_or(Fault::OutOfRange(name, min, max))
        };
        match setting {
            Setting::Hash(mb) => {
                self.hash_mb = within("Hash", mb, 1, self.max_hash_mb() as i64)? as usize
            }
            Setting::Level(number) => self.level = Level::new(within("Level", number, 0, 8)? as u8),
            Setting::Pico(on) if self.desktop || on => self.pico = on,
            Setting::Pico(_) => return Err(Fault::NoPicoOption),
        }
        self.new_game = true;
        Ok(())
    }

    /// The Pico's table is fixed, and smaller than the smallest that UCI can name.
    fn max_hash_mb(&self) -> usize {
        if self.desktop { MAX_HASH_MB } else { 1 }
    }

    fn introduce(&self, out: &mut dyn Write) {
        let max = self.max_hash_mb();
        let default = DEFAULT_HASH_MB.min(max);
        say(out, format_args!("id name Parlour {}", env!("CARGO_PKG_VERSION")));
        say(out, format_args!("id author the Parlour project"));
        say(out, format_args!("option name Hash type spin default {default} min 1 max {max}"));
        say(out, format_args!("option name Level type spin default 0 min 0 max 8"));
        if self.desktop {
            say(out, format_args!("option name Pico type check default false"));
        }
        say(out, format_args!("uciok"));
    }
}

fn limit(mut search: Search, go: &Go, mover: Color) -> Search {
    let number = |limit| go.get(limit).map(|value| u32::try_from(value).unwrap_or(u32::MAX));
    let small = |number: u32| u8::try_from(number).unwrap_or(u8::MAX);
    if let Some(remaining) = number(mover.pick(Limit::WhiteTime, Limit::BlackTime)) {
        let increment = number(mover.pick(Limit::WhiteIncrement, Limit::BlackIncrement));
        let moves = number(Limit::MovesToGo).filter(|&moves| moves > 0);
        search = search.timed(TimeLimit::share(remaining, increment.unwrap_or(0), moves));
    }
    if let Some(ms) = number(Limit::MoveTime) {
        search = search.timed(TimeLimit::fixed(ms));
    }
    if let Some(depth) = number(Limit::Depth) {
        search = search.depth(small(depth));
    }
    if let Some(moves) = number(Limit::Mate) {
        search = search.mate_in(small(moves));
    }
    search.nodes(go.get(Limit::Nodes).unwrap_or(u64::MAX))
}

fn say(out: &mut dyn Write, line: fmt::Arguments<'_>) {
    // A GUI that has stopped reading cannot be told so.
    let _ = writeln!(out, "{line}");
}

struct Info<'a> {
    report: &'a Report,
    elapsed_ms: u32,
}

impl fmt::Display for Info<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { report, elapsed_ms } = *self;
        let (unit, score) = match report.score() {
            Score::Centipawns(score) => ("cp", score),
            Score::Mate(moves) => ("mate", moves),
        };
        write!(f, "info depth {} score {unit} {score} nodes {}", report.depth(), report.nodes())?;
        if let Some(speed) = report.nodes().saturating_mul(1000).checked_div(elapsed_ms.into()) {
            write!(f, " nps {speed}")?;
        }
        write!(f, " time {elapsed_ms}")?;
        if report.best().is_some() {
            f.write_str(" pv")?;
        }
        report.pv().iter().try_for_each(|mv| write!(f, " {mv}"))
    }
}
