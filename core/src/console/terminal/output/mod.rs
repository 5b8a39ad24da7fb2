//! A port's way out: messages wait in a queue, and boards and prompts are drawn when they are
//! polled for. A port that is not read therefore costs no more than one that is.

mod echo;
mod modes;

use heapless::Vec;

pub use modes::RESTORE_TERMINAL;

use super::print::queue::Queue;
use super::screen::Screen;
use super::{Client, Link, Size};
use crate::console::HAS_FULL_SCREEN;
use echo::Echo;

/// What has become out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    /// The line being typed.
    Echo,
    /// The computer's progress.
    Status,
    /// Something that only the full screen shows, such as the running clock.
    Redraw,
    Prompt,
    Board,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pending {
    pub(crate) echo: bool,
    pub(crate) status: bool,
    pub(crate) redraw: bool,
    pub(crate) prompt: bool,
    pub(crate) board: bool,
}

impl Pending {
    const NONE: Self =
        Self { echo: false, status: false, redraw: false, prompt: false, board: false };
}

/// A text that may be longer than the queue, on its way out a line at a time.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Listing {
    /// The help for each command, from this one on.
    Commands(usize),
    App,
}

#[derive(Debug)]
pub(crate) struct Output {
    pub(crate) queue: Queue,
    pub(crate) echo: Echo,
    pub(crate) screen: Screen,
    pending: Pending,
    /// Questions and the bell, which must not go out in the middle of a picture.
    interjections: Vec<&'static str, 4>,
    pub(crate) listing: Option<Listing>,
    link: Link,
    /// The terminal's size while the game is drawn in place.
    size: Option<Size>,
    /// Where scrolling text is wrapped.
    pub(crate) width: usize,
    is_alternate: bool,
    /// Whether a fleet may be in the scrollback.
    is_stained: bool,
    /// Whether the port gets no boards or prompts: it has quit, or a program is at it.
    is_mute: bool,
    speaks_protocol: bool,
}

impl Output {
    /// For a port whose canvas has so many strips.
    pub(crate) const fn new(strips: usize) -> Self {
        Self {
            queue: Queue::new(),
            echo: Echo::new(),
            screen: Screen::new(strips),
            pending: Pending::NONE,
            interjections: Vec::new(),
            listing: None,
            link: Link::Pipe,
            size: None,
            width: 0,
            is_alternate: false,
            is_stained: false,
            is_mute: false,
            speaks_protocol: false,
        }
    }

    /// Starts over. The terminal that `is_back` may be the same one, still in our modes.
    pub(crate) fn reset(&mut self, is_back: bool) {
        self.queue.clear();
        self.echo = Echo::new();
        self.screen.notes.clear();
        self.interjections.clear();
        (self.pending, self.listing, self.is_mute) = (Pending::NONE, None, false);
        if !is_back {
            (self.size, self.is_alternate, self.is_stained) = (None, false, false);
        }
    }

    pub(crate) const fn invalidate(&mut self, due: Due) {
        let pending = &mut self.pending;
        match due {
            Due::Echo => pending.echo = true,
            Due::Status => pending.status = true,
            Due::Redraw => pending.redraw = true,
            Due::Prompt => pending.prompt = true,
            Due::Board => (pending.board, pending.prompt) = (true, true),
        }
    }

    /// Ends boards and prompts for good. What is queued still goes out.
    pub(crate) const fn fall_silent(&mut self) {
        self.is_mute = true;
    }

    /// Whether `text` is too long for the full screen's message area.
    pub(crate) fn needs_page(&self, text: &str) -> bool {
        self.size.is_some() && !self.screen.has_room_for(text)
    }

    /// Adds a message. On the full screen, one that `runs_on` continues the line before it.
    pub(crate) fn say(&mut self, text: &str, runs_on: bool) {
        self.add(text, runs_on, self.width);
    }

    /// Adds a message that must survive being copied.
    pub(crate) fn say_unbroken(&mut self, text: &str) {
        self.add(text, false, usize::MAX);
    }

    fn add(&mut self, text: &str, runs_on: bool, width: usize) {
        self.invalidate(Due::Prompt);
        if self.size.is_some() {
            self.screen.notes.add(text, runs_on);
        } else if self.queue.has_room_for(text) {
            self.echo.abandon(&mut self.queue);
            self.queue.push_paragraph(text, width);
        } else {
            // Nobody is reading. When somebody does, the board will say what the messages did.
            self.invalidate(Due::Board);
        }
    }

    pub(crate) fn clear_notes(&mut self) {
        self.screen.notes.clear();
    }

    /// Enter was pressed.
    pub(crate) fn end_line(&mut self, client: &Client) {
        if self.size.is_none() {
            self.echo.finish(&client.editor, &mut self.queue);
        }
    }

    pub(crate) fn begin_listing(&mut self, listing: Listing) {
        self.echo.abandon(&mut self.queue);
        self.listing = Some(listing);
    }

    /// Sends codes that draw nothing, as soon as that can be done.
    pub(crate) fn interject(&mut self, codes: &'static str) {
        if !self.interjections.contains(&codes) {
            let _ = self.interjections.push(codes);
        }
    }

    pub(crate) fn send_interjections(&mut self) {
        if self.size.is_none() || !self.screen.is_flushing() {
            self.interjections.drain(..).for_each(|codes| self.queue.push_codes(codes));
        }
    }

    /// The free bytes in the queue.
    pub(crate) fn room(&self) -> usize {
        self.queue.room()
    }

    /// Whether the answer to the last line is still to be taken.
    pub(crate) fn is_backed_up(&self) -> bool {
        let is_drawing = self.pending.prompt && !self.is_mute && !self.speaks_protocol;
        is_drawing || !self.queue.is_empty() || self.listing.is_some()
    }

    /// Whether the queue has run dry while there is more to show.
    pub(crate) fn wants_refill(&self) -> bool {
        let Pending { echo, status, redraw, prompt, .. } = self.pending;
        let is_drawing = self.size.is_some() && !self.screen.is_at_rest();
        let has_more = self.listing.is_some() || !self.interjections.is_empty();
        (echo || status || redraw || prompt || is_drawing || has_more)
            && self.queue.is_empty()
            && !self.is_mute
            && !self.speaks_protocol
    }

    #[inline(always)]
    pub(crate) const fn is_full_screen(&self) -> bool {
        HAS_FULL_SCREEN && self.size.is_some()
    }

    pub(crate) const fn take_pending(&mut self) -> Pending {
        core::mem::replace(&mut self.pending, Pending::NONE)
    }

    /// Keeps the board out of date until the next prompt.
    pub(crate) const fn postpone_board(&mut self) {
        self.pending.board = true;
    }
}
