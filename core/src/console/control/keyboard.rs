//! Takes a port's bytes, and turns keys into edits and finished lines.

use super::Control;
use crate::console::client::{BURST_MS, Diversion, Presence, Probe, Size};
use crate::console::input::{Command, Key};
use crate::console::output::Due;
use crate::console::text::Message;
use crate::console::{Console, Link, Port};
use crate::typing;

/// Longer than any gap inside an escape sequence or between CR and LF.
const SILENCE_MS: u64 = 150;

impl Control<'_> {
    pub(in crate::console) fn receive(&mut self, bytes: &[u8]) -> usize {
        if bytes.is_empty() || self.client().presence != Presence::Open {
            return 0;
        }
        self.client().last_input_ms = self.platform.now_ms();
        let diversion = self.client().diversion;
        match diversion {
            Some(Diversion::Uci) => self.receive_uci(bytes),
            Some(Diversion::Paste) => self.receive_paste(bytes),
            None if self.room().waits_for_computer(self.port) => self.receive_while_waiting(bytes),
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
                self.console.pace.is_hurried = true;
                return taken;
            }
            self.watch_line_ends(byte);
            for key in self.client().decoder.push(byte).into_iter().flatten() {
                match key {
                    Key::Size { .. } | Key::Redraw => drop(self.press(key)),
                    Key::Interrupt if self.client().config.link != Link::Serial => self.quit(),
                    _ => self.console.pace.is_hurried = true,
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
            _ if is_blank && self.point(key) => {}
            Key::Enter => self.submit(),
            Key::Char(_) | Key::Noise => return self.edit(key),
            Key::Tab if link.is_raw() => return self.complete(),
            Key::Tab => return self.edit(key),
            // Without an echo, nobody could see what an editing key did.
            _ if !link.is_raw() => return false,
            Key::Size { columns, rows } => self.console.resize(self.port, columns, rows),
            Key::Interrupt if link != Link::Serial => self.quit(),
            Key::EndOfFile if is_blank && link != Link::Serial => self.quit(),
            Key::Escape | Key::Interrupt if is_blank => self.act(|it| it.run(Command::Cancel, "")),
            Key::Redraw => self.repaint(),
            _ => return self.edit(key),
        }
        true
    }

    pub(super) fn edit(&mut self, key: Key) -> bool {
        self.client().editor.edit(key);
        self.output().invalidate(Due::Echo);
        matches!(key, Key::Char(_)) && self.notice_pgn()
    }

    fn submit(&mut self) {
        let Console { room, outputs, .. } = &mut *self.console;
        outputs[self.port as usize].end_line(room.client(self.port));
        let line = self.client().editor.take();
        let was_reading = core::mem::take(&mut self.client().is_reading);
        self.client().look.focus = None;
        self.console.adapt(self.port);
        match line.as_deref().map(typing::trim) {
            Ok("") if was_reading => self.output().invalidate(Due::Prompt),
            Ok(text) => self.act(|it| it.obey(text)),
            Err(&error) => self.act(|it| it.say(Message::LineRefused(error))),
        }
    }

    /// Does one thing that the player asked for, with the clock read first and the prompt after.
    pub(super) fn act(&mut self, action: impl FnOnce(&mut Self)) {
        self.output().clear_notes();
        let is_pasted = self.is_in_burst();
        let look = &mut self.client().look;
        look.refusal = look.refusal.filter(|_| is_pasted).map(|(error, _)| (error, true));
        self.console.pace.is_hurried &= !self.client().is_seated;
        self.run_clock();
        action(self);
        self.console.adapt(self.port);
        self.output().invalidate(Due::Prompt);
        self.client().last_act_ms = self.platform.now_ms();
    }

    fn is_in_burst(&self) -> bool {
        self.platform.now_ms() < self.room().client(self.port).last_act_ms + BURST_MS
    }

    pub(in crate::console) fn notice_silence(&mut self, now_ms: u64) {
        let client = self.client();
        let silence = now_ms.saturating_sub(client.last_input_ms);
        if silence < SILENCE_MS || client.presence != Presence::Open || client.is_script() {
            return;
        }
        match client.diversion {
            Some(Diversion::Paste) => self.notice_end_of_paste(silence),
            Some(Diversion::Uci) => {}
            None => {
                if client.probe == Probe::Due {
                    client.probe = Probe::Asked;
                    self.output().probe();
                }
                match self.client().decoder.time_out() {
                    Some(_) if self.room().waits_for_computer(self.port) => {
                        self.console.pace.is_hurried = true;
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
            Some(Diversion::Uci) => self.end_uci_input(),
            Some(Diversion::Paste) => self.end_paste(),
            None if self.client().editor.is_empty() => {}
            None => drop(self.receive_byte(b'\n')),
        }
        self.save_clock();
        self.end_privacy();
        self.client().presence = Presence::Leaving;
        self.console.adapt(self.port);
    }
}

impl Console {
    pub(in crate::console) fn lose_bytes(&mut self, port: Port) {
        let client = self.room.client_mut(port);
        match (client.diversion, &mut self.uci, &mut self.paste) {
            (Some(Diversion::Uci), Some(it), _) => it.uci.line_lost(),
            (Some(Diversion::Paste), _, Some(paste)) => paste.lose_bytes(),
            _ => client.editor.lose_bytes(),
        }
    }

    pub(in crate::console) fn resize(&mut self, port: Port, columns: u16, rows: u16) {
        let client = self.room.client_mut(port);
        if client.config.link.is_raw() {
            client.size = Some(Size { columns, rows });
            self.adapt(port);
        }
    }
}
