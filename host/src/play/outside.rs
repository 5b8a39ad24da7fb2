//! The seam by which a link to the outside gets its turn in the event loop.

use std::time::Instant;

use super::Console;
use super::desktop::Desktop;
use crate::failure::Failure;

/// A link to another machine. Its threads wake the loop by a [`Waker`](crate::waker::Waker).
pub(crate) trait Outside {
    /// Hands the console what has come, and sends what the player has done, without blocking.
    /// True if anything moved. A failure ends the program.
    fn turn(&mut self, console: &mut Console, desktop: &mut Desktop) -> Result<bool, Failure>;

    /// What its turn has changed has been shown, and no input has been taken since.
    fn after_output(&mut self, _console: &mut Console, _desktop: &mut Desktop) {}

    /// When it needs a turn, even if nothing has come.
    fn wake_at(&self) -> Option<Instant> {
        None
    }

    /// Whether a script's next line must wait for an answer from outside. `next` begins with that
    /// line, and is empty at the end of the input.
    fn holds_input(&self, _next: &[u8]) -> bool {
        false
    }

    /// The program is ending. This may block for a moment, to say goodbye.
    fn finish(&mut self, _console: &mut Console, _desktop: &mut Desktop) -> Result<(), Failure> {
        Ok(())
    }
}
