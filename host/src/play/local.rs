//! The console's first port: standard input and output.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlour_core::console::{Console, Link, Platform, Port};

use super::inlet::Inlet;
use crate::bell::Bell;
use crate::terminal::{self, RawMode};

pub(super) const PORT: Port = Port::First;

/// The local player's terminal or pipes.
#[derive(Debug)]
pub(super) struct Local {
    input: Inlet,
    has_passed_end: bool,
    output: Vec<u8>,
    is_resized: Arc<AtomicBool>,
    raw_mode: Option<RawMode>,
}

impl Local {
    pub(super) fn attach(link: Link, bell: Bell) -> io::Result<Self> {
        // The size was read before resizes were watched, so it is read once more.
        let is_terminal = matches!(link, Link::Terminal { .. });
        let is_resized = Arc::new(AtomicBool::new(is_terminal));
        let on_resize = {
            let (is_resized, bell) = (Arc::clone(&is_resized), bell.clone());
            move || {
                is_resized.store(true, Ordering::SeqCst);
                bell.ring();
            }
        };
        let raw_mode = is_terminal.then(|| RawMode::enter(on_resize)).transpose()?;
        let input = Inlet::new(io::stdin(), bell);
        Ok(Self { input, has_passed_end: false, output: vec![0; 16 * 1024], is_resized, raw_mode })
    }

    /// Hands the console what has happened at this end. True if it took any input.
    pub(super) fn feed(&mut self, console: &mut Console, platform: &mut dyn Platform) -> bool {
        if self.is_resized.swap(false, Ordering::SeqCst) {
            let (columns, rows) = terminal::size();
            console.handle_resize(PORT, columns, rows);
        }
        let took = self.input.offer(|bytes| console.handle_input(PORT, bytes, platform));
        if self.input.has_ended() && !self.has_passed_end {
            self.has_passed_end = true;
            console.handle_end_of_input(PORT, platform);
            return true;
        }
        took
    }

    /// Writes all that the console has to say. True if there was anything.
    ///
    /// This may block: a reader that is slow sets the pace, as in any pipeline.
    pub(super) fn drain(&mut self, console: &mut Console) -> io::Result<bool> {
        let mut wrote = false;
        while let count @ 1.. = console.poll_output(PORT, &mut self.output) {
            io::stdout().write_all(&self.output[..count])?;
            wrote = true;
        }
        if wrote {
            io::stdout().flush()?;
        }
        Ok(wrote)
    }

    /// Leaves a terminal whose screen the console has put back itself.
    pub(super) fn detach(self) {
        if let Some(raw_mode) = self.raw_mode {
            raw_mode.leave_with("");
        }
    }
}
