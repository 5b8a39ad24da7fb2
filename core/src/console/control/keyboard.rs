//! Takes a port's bytes, and turns keys into edits and finished lines.

use super::Controller;
use crate::console::prompt::Prompt;
use crate::terminal::input::{Gesture, Key, Line};
use crate::terminal::output::Due;
use crate::terminal::{BURST_MS, Link, Presence, Probe, Size};
use crate::text::Message;
use crate::typing;

/// Longer than the usual gap inside an escape sequence, or between CR and LF.
const SILENCE_MS: u64 = 150;

impl Controller<'_> {
    pub(in crate::console) fn receive(&mut self, bytes: &[u8]) -> usize {
        if self.client().presence != Presence::Open {
            return 0;
        }
        self.client().last_input_ms = self.platform.now_ms();
        let diversion = self.client().diversion;
        match diversion {
            Some(diversion) => {
                let taken = self.with_service(diversion.service, |it, cx| it.receive(bytes, cx));
                let client = self.client();
                client.is_after_paste = !diversion.is_protocol && client.diversion.is_none();
                match taken.unwrap_or_default() {
                    // It has ended before these bytes.
                    0 if client.diversion.is_none() => self.receive(bytes),
                    taken => taken,
                }
            }
            None if self.overview().waits_for_computer(self.port) => {
                self.receive_while_waiting(bytes)
            }
            None if self.output().is_backed_up() => 0,
            None => {
                let last = bytes.iter().position(|&byte| self.receive_byte(byte));
                last.map_or(bytes.len(), |at| at + 1)
            }
        }
    }

    /// Returns whether the byte did more than edit the line.
    fn receive_byte(&mut self, byte: u8) -> bool {
        self.watch_line_ends(byte);
        let mut has_acted = false;
        for key in self.client().decoder.push(byte).into_iter().flatten() {
            has_acted |= self.press(key);
        }
        has_acted
    }

    /// A key hurries the computer. Text waits its turn, so typing ahead loses nothing.
    fn receive_while_waiting(&mut self, bytes: &[u8]) -> usize {
        if !self.client().config.link.is_raw() {
            return 0;
        }
        for (taken, &byte) in bytes.iter().enumerate() {
            if self.client().decoder.is_text(byte) {
                self.parts.state.timers.is_hurried = true;
                return taken;
            }
            self.watch_line_ends(byte);
            for key in self.client().decoder.push(byte).into_iter().flatten() {
                match key {
                    Key::Mouse { gesture: Gesture::Press, .. } => {
                        self.parts.state.timers.is_hurried = true
                    }
                    Key::Size { .. } | Key::Answer(_) | Key::Mouse { .. } | Key::Redraw => {
                        self.press(key);
                    }
                    Key::Interrupt if self.client().config.link != Link::Serial => {
                        self.ask_to_quit()
                    }
                    _ => self.parts.state.timers.is_hurried = true,
                }
            }
        }
        bytes.len()
    }

    /// Terminals end a line with CR alone. Monitors that send LF know no escape codes, and are
    /// never probed. A terminal that has answered is asked again, to follow its size.
    fn watch_line_ends(&mut self, byte: u8) {
        let client = self.client();
        match (byte, client.probe) {
            _ if client.config.link != Link::Serial => {}
            (b'\r', probe) if probe == Probe::Unasked || client.size.is_some() => {
                client.probe = Probe::Due;
            }
            (b'\n', Probe::Due) if client.size.is_none() => client.probe = Probe::Unasked,
            _ => {}
        }
    }

    /// Returns whether the key did more than edit the line.
    fn press(&mut self, key: Key) -> bool {
        let client = self.client();
        let (link, is_blank) = (client.config.link, client.editor.is_empty());
        if link == Link::Serial && client.size.is_none() && matches!(key, Key::Arrow(_)) {
            client.probe = Probe::Due;
        }
        let is_trailing = core::mem::take(&mut client.is_after_paste) && self.is_in_burst();
        match key {
            Key::Enter if is_trailing => self.client().is_after_paste = true,
            Key::Answer(answer) => self.parts.terminals.learn(self.port, answer),
            Key::Mouse { gesture, x, y } => self.use_mouse(gesture, x, y),
            _ if is_blank && self.point(key) => {}
            Key::Enter => self.submit(),
            Key::Char(_) | Key::Noise => return self.edit(key),
            Key::Tab if link.is_raw() => return self.complete(),
            Key::Tab => return self.edit(key),
            // Without an echo, nobody could see what an editing key did.
            _ if !link.is_raw() => return false,
            Key::Size { columns, rows } => {
                self.parts.terminals.resize(self.port, Size { columns, rows })
            }
            Key::Interrupt if link != Link::Serial => self.ask_to_quit(),
            Key::EndOfFile if is_blank && link != Link::Serial => self.ask_to_quit(),
            Key::Escape | Key::Interrupt if is_blank => self.act(Self::cancel),
            Key::Redraw => {
                self.output().resend_modes();
                self.parts.terminals.repaint(self.port);
            }
            _ => return self.edit(key),
        }
        true
    }

    pub(super) fn edit(&mut self, key: Key) -> bool {
        self.client().editor.edit(key);
        self.invalidate(Due::Echo);
        matches!(key, Key::Char(_)) && self.show_line_to_services()
    }

    /// Returns whether one of them has taken the port over.
    fn show_line_to_services(&mut self) -> bool {
        let client = self.client();
        if client.config.is_guest || client.editor.is_doomed() {
            return false;
        }
        let line: Line = client.editor.text().trim_start().try_into().unwrap_or_default();
        let is_menu =
            !client.is_seated && matches!(self.overview().prompt(self.port), Prompt::Menu);
        self.with_context(|_, services, cx| {
            let mut notice = |index| {
                Some(services.get_mut(index)?.notice_line(&line, is_menu, cx.for_service(index)))
            };
            (0..).map_while(&mut notice).any(|is_taken| is_taken)
        })
    }

    fn submit(&mut self) {
        self.parts.terminals.end_line(self.port);
        let line = self.client().editor.take();
        let was_reading = core::mem::take(&mut self.client().is_reading);
        self.client().focus = None;
        self.adapt();
        match line.as_deref() {
            Ok(text) if was_reading && typing::trim(text).is_empty() => {
                self.invalidate(Due::Prompt)
            }
            Ok(text) => self.act(|it| it.obey(text)),
            Err(&error) => self.act(|it| it.say(Message::LineRefused(error))),
        }
    }

    /// Does one thing that the player asked for, with the clock read first and the prompt after.
    pub(super) fn act(&mut self, action: impl FnOnce(&mut Self)) {
        self.output().clear_notes();
        let (is_pasted, client) = (self.is_in_burst(), self.client());
        client.acts = client.acts.wrapping_add(1);
        if !is_pasted {
            client.burst_start = client.acts;
        }
        self.parts.state.timers.is_hurried &= !self.client().is_seated;
        self.run_clock();
        let revision = self.parts.state.revision;
        action(self);
        if self.parts.state.revision == revision {
            self.output().screen.notes.mark_as_passing();
        }
        self.adapt();
        self.invalidate(Due::Prompt);
        self.client().last_act_ms = self.platform.now_ms();
    }

    fn is_in_burst(&self) -> bool {
        self.platform.now_ms() < self.parts.terminals.client(self.port).last_act_ms + BURST_MS
    }

    pub(super) fn notice_silence(&mut self) {
        let (now_ms, client) = (self.platform.now_ms(), self.client());
        let silence = now_ms.saturating_sub(client.last_input_ms);
        if silence < SILENCE_MS || client.presence != Presence::Open {
            return;
        }
        match client.diversion {
            Some(diversion) if diversion.is_protocol => {}
            Some(diversion) => {
                _ = self.with_service(diversion.service, |it, cx| it.notice_silence(silence, cx))
            }
            None if client.is_script() => {}
            None => {
                if client.probe == Probe::Due {
                    client.probe = Probe::Asked;
                    self.output().probe();
                }
                match self.client().decoder.time_out(silence) {
                    Some(_) if self.overview().waits_for_computer(self.port) => {
                        self.parts.state.timers.is_hurried = true;
                    }
                    Some(key) => drop(self.press(key)),
                    None => {}
                }
            }
        }
    }

    pub(in crate::console) fn end_input(&mut self) {
        if self.client().presence != Presence::Open {
            return;
        }
        let diversion = self.client().diversion;
        match diversion {
            Some(diversion) => _ = self.with_service(diversion.service, |it, cx| it.end_input(cx)),
            None if self.client().editor.is_empty() => {}
            None => drop(self.receive_byte(b'\n')),
        }
        self.save_clock();
        self.parts.terminals.end_privacy(self.port);
        self.client().presence = Presence::Leaving;
        self.adapt();
    }
}
