//! Ways to run the binary, and the games that the tests play.

mod home;
mod lichess;
mod talk;
mod terminal;

use std::process::{Child, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

pub(crate) use home::{Home, Run};
pub(crate) use lichess::Lichess;
pub(crate) use talk::{Running, Talk};
pub(crate) use terminal::Terminal;

/// How long anything may take before it counts as hung. It is no measure of speed.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) const FLEET: &str =
    "0,0;0,1;0,2;0,3 2,0;2,1;2,2 4,0;4,1;4,2 6,0;6,1 8,0;8,1 0,5;0,6 2,5 4,5 6,5 8,5";
pub(crate) const SMALL_FLEET: &str = "A1;A2;A3;A4 C1;C2;C3 E1;E2 G1 G3";

pub(crate) const FOOLS_MATE: [&str; 4] = ["f3", "e5", "g4", "Qh4"];
pub(crate) const MATED: &str = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
pub(crate) const AFTER_E4: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
pub(crate) const AFTER_D4: &str = "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1";
pub(crate) const AFTER_E4_E5: &str = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";

/// Every cell of a fleet: the shots that sink it without a miss.
pub(crate) fn cells(fleet: &str) -> impl Iterator<Item = &str> {
    fleet.split([' ', ';'])
}

/// The words as a script, one a line.
pub(crate) fn script<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    lines.into_iter().flat_map(|line| [line, "\n"]).collect()
}

/// Waits for something that gives no notice.
#[track_caller]
pub(crate) fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

/// A child process that a failed test does not leave behind.
pub(crate) struct Process(pub(crate) Child);

impl Process {
    #[track_caller]
    pub(crate) fn wait(&mut self) -> ExitStatus {
        eventually("the process to end", || self.0.try_wait().unwrap())
    }

    /// The most memory that the process has used so far, in kilobytes.
    #[cfg(target_os = "linux")]
    pub(crate) fn peak_memory(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        peak.unwrap().parse().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
