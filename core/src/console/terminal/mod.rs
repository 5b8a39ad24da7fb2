//! Terminals: bytes to keys and lines, and lines and screens to bytes. Nothing here knows a game.

pub(crate) mod abilities;
mod client;
mod config;
pub(crate) mod input;
pub(crate) mod output;
pub(crate) mod picture;
pub(crate) mod print;
pub(crate) mod screen;

use heapless::Vec;

pub(crate) use abilities::Backdrop;
pub(crate) use client::{Client, Diversion, Drag, Focus, MIN_SIZE, Presence, Probe, Size};
pub use config::{Colors, Language, Link, PortConfig, Style};
pub(crate) use config::{Detail, PREFERENCES, Pinned};

use super::Port;
use super::table::Seats;
use super::text::Localize;
use crate::player::Player;
use abilities::{Answer, PIXEL_QUESTIONS};
use output::{Due, Listing, Output};

/// Both directions of every port. A port that the board does not have is never opened, and has
/// no output.
#[derive(Debug)]
pub(crate) struct Terminals<'a> {
    pub(crate) clients: &'a mut [Client; 3],
    pub(crate) outputs: &'a mut [Output],
}

impl Terminals<'_> {
    pub(crate) const fn reborrow(&mut self) -> Terminals<'_> {
        Terminals { clients: self.clients, outputs: self.outputs }
    }

    pub(crate) const fn client(&self, port: Port) -> &Client {
        &self.clients[port as usize]
    }

    pub(crate) const fn client_mut(&mut self, port: Port) -> &mut Client {
        &mut self.clients[port as usize]
    }

    pub(crate) const fn output(&mut self, port: Port) -> &mut Output {
        &mut self.outputs[port as usize]
    }

    pub(crate) const fn both(&mut self, port: Port) -> (&Client, &mut Output) {
        (&self.clients[port as usize], &mut self.outputs[port as usize])
    }

    pub(crate) fn seated(&self) -> Vec<Port, 3> {
        Port::ALL.into_iter().filter(|&port| self.client(port).is_seated).collect()
    }

    /// Brings the port's output into the mode that its state calls for.
    pub(crate) fn adapt(&mut self, port: Port) {
        let (client, output) = self.both(port);
        output.adapt(client);
        self.client_mut(port).screen_rows = self.output(port).screen.height as u8;
    }

    pub(crate) fn repaint(&mut self, port: Port) {
        let (client, output) = self.both(port);
        output.repaint(client);
    }

    pub(crate) fn wipe(&mut self, port: Port) {
        let (client, output) = self.both(port);
        output.wipe(client);
    }

    /// Enter was pressed.
    pub(crate) fn end_line(&mut self, port: Port) {
        let (client, output) = self.both(port);
        output.end_line(client);
    }

    pub(crate) fn resize(&mut self, port: Port, size: Size) {
        let client = self.client_mut(port);
        if client.config.link.is_raw() {
            client.size = Some(size);
            // The font may have changed too.
            if client.abilities.is_modern {
                self.output(port).interject(PIXEL_QUESTIONS);
            }
            self.adapt(port);
        }
    }

    /// Notes what a terminal has said of itself, asks further, and draws again if that matters.
    pub(crate) fn learn(&mut self, port: Port, answer: Answer) {
        let client = &mut self.clients[port as usize];
        // A serial line is too slow for pictures, and is not asked.
        let (Link::Terminal { .. }, Some(size)) = (client.config.link, client.size) else { return };
        let output = &mut self.outputs[port as usize];
        let before = client.abilities;
        client.abilities.learn(answer, size);
        let after = client.abilities;
        if after.is_modern && !before.is_modern {
            output.interject(picture::kitty::QUESTION);
            output.interject(PIXEL_QUESTIONS);
        }
        let has_new_look =
            (after.backdrop, after.graphics()) != (before.backdrop, before.graphics());
        if has_new_look && output.is_full_screen() {
            output.repaint(client);
        }
    }

    /// Adds a message. One that is too long for the full screen makes that step aside.
    #[inline(never)] // Keeps the text out of the callers' stack frames.
    pub(crate) fn say_in_language(&mut self, port: Port, players: &Seats, message: &dyn Localize) {
        let (text, runs_on) =
            (&self.client(port).localizer(port, players).render(message), message.runs_on());
        if self.output(port).needs_page(text) {
            self.open_page(port);
        }
        self.output(port).say(text, runs_on);
    }

    /// Lets the full screen step aside, so that long text can be scrolled and copied.
    pub(crate) fn open_page(&mut self, port: Port) {
        let client = self.client_mut(port);
        client.is_reading |= client.screen().is_some();
        self.adapt(port);
    }

    pub(crate) fn begin_listing(&mut self, port: Port, listing: Listing) {
        self.open_page(port);
        self.output(port).begin_listing(listing);
    }

    /// Shows the board after a change. A screen reader has heard the change, and needs no more.
    pub(crate) fn show_change(&mut self, port: Port) {
        self.output(port).screen.notes.expire();
        let is_spoken = self.client(port).config.style == Some(Style::Text);
        self.output(port).invalidate(if is_spoken { Due::Prompt } else { Due::Board });
    }

    /// Gives a shared screen to `player` alone. A script has nobody to hide anything from.
    pub(crate) fn begin_privacy(&mut self, port: Port, player: Player) {
        let client = self.client_mut(port);
        if !client.is_script() && client.private.is_none() {
            client.private = Some(player);
            self.adapt(port);
            self.output(port).invalidate(Due::Board);
        }
    }

    /// Leaves no trace of a secret: not on the screen, in the history, or in the cursor's place.
    pub(crate) fn end_privacy(&mut self, port: Port) {
        let client = self.client_mut(port);
        if client.private.take().is_some() {
            client.editor.forget();
            client.focus = None;
            self.adapt(port);
            self.wipe(port);
        }
    }
}
