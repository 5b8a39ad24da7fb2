//! A child process that is spoken to in lines, and can never block its parent.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

use super::Cause;

/// A longer line is read as several. The longest line of play takes a tenth of this.
const LINE_BYTES: u64 = 16 << 10;
/// An engine that floods waits for its reader.
const WAITING_LINES: usize = 64;

pub(super) struct Process {
    child: Child,
    commands: Sender<String>,
    lines: Receiver<String>,
}

impl Process {
    pub(super) fn start(program: &Path) -> io::Result<Self> {
        let ((mut input, output), mut command) = (io::pipe()?, Command::new(program));
        let (orders, mut stdin) = io::pipe()?;
        let child = command.stdin(orders).stdout(output).stderr(Stdio::null()).spawn()?;
        let ((commands, queue), (sender, lines)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(WAITING_LINES));
        let process = Self { child, commands, lines };
        thread::Builder::new()
            .spawn(move || queue.iter().try_for_each(|it| stdin.write_all(it.as_bytes())))?;
        thread::Builder::new().spawn(move || {
            let (mut reader, mut line) = (BufReader::new(&mut input), Vec::new());
            while let Ok(1..) = reader.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        })?;
        Ok(process)
    }

    /// If the process has gone, the next line that is waited for says so.
    pub(super) fn send(&self, command: impl Display) {
        _ = self.commands.send(format!("{command}\n"));
    }

    /// The next line, or `None` once the `deadline` has passed.
    pub(super) fn line_by(&self, deadline: Instant) -> Result<Option<String>, Cause> {
        let Some(wait) = deadline.checked_duration_since(Instant::now()) else { return Ok(None) };
        match self.lines.recv_timeout(wait) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Cause::Crashed),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
