//! Another chess engine: a program that speaks UCI.

mod fault;
mod process;

use std::path::Path;
use std::time::{Duration, Instant};

use parlour_core::chess::engine::outside::{Inquiry, Reply};
use parlour_core::chess::engine::{Report, Search, Signal};

use super::cores;
use fault::Cause;
pub(crate) use fault::Fault;
use process::Process;

/// An engine may have a large network to load before it is ready.
const START_PATIENCE: Duration = Duration::from_secs(30);
/// A search without a clock that says nothing for so long is told to stop.
const SILENCE: Duration = Duration::from_secs(20);
const STOP_PATIENCE: Duration = Duration::from_secs(5);
/// How often the search's watcher is called, since it serves the keyboard.
const TICK: Duration = Duration::from_millis(5);

const CHESS960: &str = "UCI_Chess960";

pub(crate) struct UciEngine {
    /// What it calls itself, or else its program.
    name: String,
    process: Process,
    /// The options that it has, with the values that it has been given.
    options: Vec<(String, Option<String>)>,
}

impl UciEngine {
    pub(crate) fn start(program: &Path) -> Result<Self, Fault> {
        let name = program.display().to_string();
        let mut engine = match Process::start(program) {
            Ok(process) => Self { name, process, options: Vec::new() },
            Err(error) => return Err(Fault { name, cause: Cause::NotStarted(error) }),
        };
        match engine.greet() {
            Ok(()) => Ok(engine),
            Err(_) => Err(engine.blame(Cause::NoUci)),
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    fn greet(&mut self) -> Result<(), Cause> {
        let (deadline, mut name) = (Instant::now() + START_PATIENCE, None);
        self.process.send("uci");
        loop {
            let line = self.process.line_by(deadline)?.ok_or(Cause::Hung)?;
            if let Some(own) = line.strip_prefix("id name ") {
                name = Some(own.trim().to_owned());
            } else if let Some((option, _)) =
                line.strip_prefix("option name ").and_then(|it| it.split_once(" type "))
            {
                self.options.push((option.to_owned(), None));
            } else if line == "uciok" {
                break;
            }
        }
        self.process.send("isready");
        while self.process.line_by(deadline)?.ok_or(Cause::Hung)? != "readyok" {}
        self.name = name.unwrap_or_else(|| self.name.clone());
        Ok(())
    }

    /// As [`Searcher::search`](parlour_core::chess::engine::Searcher::search), or `None` for a
    /// search that this engine cannot do.
    pub(super) fn search(
        &mut self,
        search: &Search,
        watch: &mut dyn FnMut(&Report) -> Signal,
    ) -> Option<Result<Report, Fault>> {
        let (inquiry, is_chess960) = (Inquiry::new(search)?, search.position().is_chess960());
        if !self.set(CHESS960, is_chess960) && is_chess960 {
            return Some(Err(self.blame(Cause::NoChess960)));
        }
        self.set("Threads", search.thread_count().unwrap_or_else(cores));
        self.set("MultiPV", inquiry.lines());
        if search.is_afresh() {
            self.process.send("ucinewgame");
        }
        self.process.send(&inquiry);
        Some(self.follow(inquiry, watch).map_err(|cause| self.blame(cause)))
    }

    /// False if the engine has no such option.
    fn set(&mut self, name: &str, value: impl ToString) -> bool {
        let value = value.to_string();
        let found = self.options.iter_mut().find(|it| it.0.eq_ignore_ascii_case(name));
        let Some((_, last)) = found else { return false };
        if last.as_ref() != Some(&value) {
            self.process.send(format_args!("setoption name {name} value {value}"));
            *last = Some(value);
        }
        true
    }

    fn follow(
        &mut self,
        mut inquiry: Inquiry,
        watch: &mut dyn FnMut(&Report) -> Signal,
    ) -> Result<Report, Cause> {
        let (began, mut stopped) = (Instant::now(), None::<Instant>);
        let mut heard = began;
        loop {
            let line = self.process.line_by(Instant::now() + TICK)?;
            let elapsed_ms = u32::try_from(began.elapsed().as_millis()).unwrap_or(u32::MAX);
            let report = match line.as_deref().map(|line| inquiry.read(line)) {
                Some(Reply::Done(report)) => return Ok(report),
                Some(Reply::Illegal(word)) => return Err(Cause::Illegal(word.to_owned())),
                Some(Reply::Line(report)) => {
                    heard = Instant::now();
                    report
                }
                Some(Reply::Other) | None => inquiry.progress(elapsed_ms),
            };
            let is_stuck = heard.elapsed() > SILENCE && !inquiry.has_clock();
            let must_stop =
                watch(&report) == Signal::Stop || inquiry.is_overdue(elapsed_ms) || is_stuck;
            match stopped {
                Some(at) if at.elapsed() > STOP_PATIENCE => return Err(Cause::Hung),
                None if must_stop => {
                    self.process.send("stop");
                    stopped = Some(Instant::now());
                }
                _ => {}
            }
        }
    }

    fn blame(&self, cause: Cause) -> Fault {
        Fault { name: self.name.clone(), cause }
    }
}
