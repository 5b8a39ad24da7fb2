//! The terminal's modes: scrolling lines or the full screen, and wiping what must not be seen.

use super::echo::Echo;
use super::{Due, Output};
use crate::console::terminal::screen::CLEAR;
use crate::console::terminal::{Client, Link};

/// Undoes every terminal mode that the console sets. Send it when a front end must stop at once.
pub const RESTORE_TERMINAL: &str =
    "\x1b[0m\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l";

const ENTER_ALTERNATE: &str = "\x1b[?1049h";
const LEAVE_ALTERNATE: &str = "\x1b[?1049l";
/// No wrapping at the right edge, and mouse clicks and drags in SGR form.
const ENTER_SCREEN: &str = "\x1b[?7l\x1b[?1000h\x1b[?1002h\x1b[?1006h";
const LEAVE_SCREEN: &str = "\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[?7h\x1b[?25h";
const CLEAR_SCROLLBACK: &str = "\x1b[3J";
/// Goes to the far corner, asks where the cursor is, and comes back.
const PROBE: &str = "\x1b7\x1b[999;999H\x1b[6n\x1b8";

/// More lines than a window has, to push a fleet out of one that cannot be cleared.
const BLANK_LINES: usize = 60;

impl Output {
    /// Switches between scrolling lines and the full screen, as the client's state calls for.
    pub(crate) fn adapt(&mut self, client: &Client) {
        self.link = client.config.link;
        self.queue.uses_crlf = self.link.is_raw();
        self.width = match (self.link, client.size) {
            (Link::Pipe, _) => usize::MAX,
            (_, size) => size.map_or(80, |it| usize::from(it.columns).max(20)) - 1,
        };
        self.speaks_protocol = client.speaks_protocol();
        let size = client.screen();
        let is_secret = client.private.is_some();
        self.is_stained |= is_secret && size.is_none();
        // The alternate screen has no scrollback for a fleet to end up in. A serial terminal that
        // has not told its size may have one too.
        let is_alternate = size.is_some() || (is_secret && self.link.is_raw());
        if (size, is_alternate) == (self.size, self.is_alternate) {
            return;
        }
        self.echo.abandon(&mut self.queue);
        self.screen.remove_pictures(&mut self.queue);
        let codes = [
            (self.size.is_some() && size.is_none(), LEAVE_SCREEN),
            (self.is_alternate, CLEAR),
            (self.is_alternate && !is_alternate, LEAVE_ALTERNATE),
            (is_alternate && !self.is_alternate, ENTER_ALTERNATE),
            (is_alternate && !self.is_alternate, CLEAR),
            (size.is_some() && self.size.is_none(), ENTER_SCREEN),
        ];
        for (_, code) in codes.into_iter().filter(|(is_needed, _)| *is_needed) {
            self.queue.push_codes(code);
        }
        if let Some(size) = size {
            self.screen.start(size, client.palette());
        }
        (self.size, self.is_alternate) = (size, is_alternate);
        self.invalidate(if client.is_reading { Due::Prompt } else { Due::Board });
        self.pending.board &= !client.is_reading;
    }

    /// Sets the terminal's modes again, which a shell or a new terminal program may have undone.
    pub(crate) fn resend_modes(&mut self) {
        if self.is_alternate {
            self.queue.push_codes(ENTER_ALTERNATE);
        }
        if self.size.is_some() {
            self.queue.push_codes(ENTER_SCREEN);
        }
    }

    /// Draws everything again, whatever the terminal is thought to show.
    pub(crate) fn repaint(&mut self, client: &Client) {
        if let Some(size) = self.size {
            self.screen.clear(&mut self.queue);
            self.screen.start(size, client.palette());
        }
        self.invalidate(Due::Board);
    }

    /// Removes a fleet from wherever it was printed. The full screen draws over its characters.
    pub(crate) fn wipe(&mut self, client: &Client) {
        self.screen.notes.clear();
        if core::mem::take(&mut self.is_stained) {
            if client.size.is_none() {
                self.echo.abandon(&mut self.queue);
                (0..BLANK_LINES).for_each(|_| self.queue.push_line(""));
            }
            if self.link.is_raw() {
                let codes = [LEAVE_ALTERNATE, CLEAR, CLEAR_SCROLLBACK, ENTER_ALTERNATE];
                let codes = if self.is_alternate { &codes } else { &codes[1..3] };
                self.screen.remove_pictures(&mut self.queue);
                codes.iter().for_each(|code| self.queue.push_codes(code));
                self.echo = Echo::new();
                self.repaint(client);
            }
        }
        // A terminal keeps a picture that is only covered.
        if self.screen.has_pictures() {
            self.repaint(client);
        }
        self.invalidate(Due::Board);
    }

    pub(crate) fn probe(&mut self) {
        self.queue.push_codes(PROBE);
    }
}
