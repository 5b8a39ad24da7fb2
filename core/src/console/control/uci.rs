//! A port that speaks UCI to a chess GUI instead of showing the console.

use core::fmt::Write;

use super::Control;
use crate::chess::engine::{Report, Signal};
use crate::chess::uci::Uci;
use crate::console::client::{Diversion, Presence};
use crate::console::output::Due;
use crate::console::{Console, Link, Port};

/// Room in the output for the longest answer, and for `bestmove` after it.
const ROOM_TO_ANSWER: usize = 2400;

const CTRL_C: u8 = 3;

#[derive(Debug)]
pub(in crate::console) struct UciPort {
    pub(in crate::console) port: Port,
    pub(in crate::console) uci: Uci,
    /// Whether `quit` closes the port, rather than returning to the menu.
    is_dedicated: bool,
}

impl Control<'_> {
    pub(super) fn switch_to_uci(&mut self) {
        if self.is_table_taken() || self.console.uci.is_some() {
            return self.say_table_taken();
        }
        self.leave();
        self.console.enter_uci(self.port, self.platform.rng().next_u64(), false);
        // The word that opened the door is also the protocol's first command.
        self.feed_uci(b"uci\n", false);
    }

    pub(super) fn receive_uci(&mut self, bytes: &[u8]) -> usize {
        // A person at a desktop terminal needs an echo; a GUI on a serial port must not get one.
        let is_typed = matches!(self.client().config.link, Link::Terminal { .. });
        if is_typed && bytes.first() == Some(&CTRL_C) {
            self.console.uci = None;
            self.quit();
            return 1;
        }
        let taken = self.feed_uci(bytes, is_typed);
        self.notice_end_of_uci();
        taken
    }

    fn feed_uci(&mut self, bytes: &[u8], echo: bool) -> usize {
        let Console { uci: Some(UciPort { uci, .. }), outputs, .. } = &mut *self.console else {
            return 0;
        };
        let output = &mut outputs[self.port as usize];
        for (taken, &byte) in bytes.iter().enumerate() {
            if !uci.is_accepting() || uci.has_quit() || output.room() < ROOM_TO_ANSWER {
                return taken;
            }
            let _ = match byte {
                b'\r' | b'\n' if echo => output.write_char('\n'),
                b' '..0x7f if echo => output.write_char(char::from(byte)),
                _ => Ok(()),
            };
            uci.push(byte, output);
        }
        bytes.len()
    }

    pub(in crate::console) fn notice_end_of_uci(&mut self) {
        let Some(ended) = self.console.uci.take_if(|it| it.uci.has_quit()) else { return };
        if ended.is_dedicated || self.client().presence == Presence::Leaving {
            return self.quit();
        }
        self.client().diversion = None;
        self.console.adapt(self.port);
        self.output().invalidate(Due::Board);
    }

    pub(super) fn end_uci_input(&mut self) {
        self.feed_uci(b"\n", false);
        if let Some(it) = &mut self.console.uci {
            it.uci.end_of_input();
        }
    }
}

impl Console {
    pub(in crate::console) fn enter_uci(&mut self, port: Port, seed: u64, is_dedicated: bool) {
        let client = self.room.client_mut(port);
        client.diversion = Some(Diversion::Uci);
        self.uci = Some(UciPort {
            port,
            uci: Uci::new(client.config.link != Link::Serial).seeded(seed),
            is_dedicated,
        });
        self.adapt(port);
    }

    pub(in crate::console) fn report_to_uci(&mut self, report: &Report, elapsed_ms: u32) -> Signal {
        let Some(UciPort { port, uci, .. }) = &mut self.uci else { return Signal::Stop };
        let output = &mut self.outputs[*port as usize];
        if output.room() >= ROOM_TO_ANSWER {
            uci.progress(report, elapsed_ms, output)
        } else {
            // A GUI that does not read misses `info` lines, but never its `bestmove`.
            uci.progress(report, elapsed_ms, &mut heapless::String::<0>::new())
        }
    }

    pub(in crate::console) fn finish_uci(&mut self, report: &Report, elapsed_ms: u32) {
        if let Some(UciPort { port, uci, .. }) = &mut self.uci {
            uci.finish(report, elapsed_ms, &mut self.outputs[*port as usize]);
        }
    }
}
