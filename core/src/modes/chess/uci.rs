//! A port that speaks UCI to a chess GUI instead of showing the console.

use core::fmt::Write;

use crate::chess::engine::{Report, Search, Signal};
use crate::chess::human::Human;
use crate::chess::uci::Uci;
use crate::mode::{Command, CommandSpec, Context, Searching, Service, Words};
use crate::session::Port;
use crate::terminal::{Link, Presence};

/// Room in the output for the longest answer, and for `bestmove` after it.
const ROOM_TO_ANSWER: usize = 2400;

const CTRL_C: u8 = 3;

/// The one port that speaks UCI, if any does.
#[derive(Debug)]
pub struct UciPort(Option<Connection>);

#[derive(Debug)]
struct Connection {
    port: Port,
    uci: Uci,
    /// Whether `quit` closes the port, rather than returning to the menu.
    is_dedicated: bool,
}

impl UciPort {
    pub const IDLE: Self = Self(None);

    fn switch(&mut self, _: &str, cx: &mut Context) {
        if cx.is_table_taken() || self.0.is_some() {
            return cx.refuse();
        }
        cx.leave();
        self.connect(false, cx);
    }

    fn connect(&mut self, is_dedicated: bool, cx: &mut Context) {
        let uci = Uci::new(cx.client().config.link != Link::Serial).seeded(cx.rng().next_u64());
        self.0 = Some(Connection { port: cx.port(), uci, is_dedicated });
        cx.divert(true);
    }

    fn feed(&mut self, bytes: &[u8], echo: bool, cx: &mut Context) -> usize {
        let (Some(Connection { uci, .. }), output) = (&mut self.0, cx.output()) else { return 0 };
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

    fn notice_quit(&mut self, cx: &mut Context) {
        match self.0.take_if(|it| it.uci.has_quit()) {
            Some(ended) if ended.is_dedicated || cx.client().presence == Presence::Leaving => {
                cx.quit()
            }
            Some(_) => cx.end_diversion(),
            None => {}
        }
    }
}

impl Service for UciPort {
    fn commands() -> &'static [Command<Self>] {
        const {
            &[Command {
                spec: CommandSpec::new(
                    Words::same("uci"),
                    Words::new(
                        "speaks UCI to a chess program, until \"quit\"",
                        "протокол UCI, до команды «quit»",
                        "πρωτόκολλο UCI, έως το «quit»",
                    ),
                )
                .for_host(),
                run: Self::switch,
            }]
        }
    }

    fn dedicate(&mut self, cx: &mut Context) {
        self.connect(true, cx);
    }

    /// The word that opened the door is also the protocol's first command.
    fn begin(&mut self, cx: &mut Context) {
        if self.0.as_ref().is_some_and(|it| !it.is_dedicated) {
            self.feed(b"uci\n", false, cx);
        }
    }

    fn receive(&mut self, bytes: &[u8], cx: &mut Context) -> usize {
        // A person at a desktop terminal needs an echo; a GUI on a serial port must not get one.
        let is_typed = matches!(cx.client().config.link, Link::Terminal { .. });
        if is_typed && bytes.first() == Some(&CTRL_C) {
            self.0 = None;
            cx.quit();
            return 1;
        }
        let taken = self.feed(bytes, is_typed, cx);
        self.notice_quit(cx);
        taken
    }

    fn lose_bytes(&mut self) {
        if let Some(it) = &mut self.0 {
            it.uci.line_lost();
        }
    }

    fn end_input(&mut self, cx: &mut Context) {
        self.feed(b"\n", false, cx);
        if let Some(it) = &mut self.0 {
            it.uci.end_of_input(cx.output());
        }
    }

    fn forget(&mut self, port: Port) {
        self.0.take_if(|it| it.port == port);
    }

    fn is_working(&self) -> bool {
        self.0.as_ref().is_some_and(|it| !it.uci.has_quit())
    }

    fn wants_to_search(&self) -> Option<usize> {
        self.0.as_ref()?.uci.table_entries()
    }

    fn searching(&mut self) -> Option<&mut dyn Searching> {
        Some(self)
    }
}

impl Searching for UciPort {
    fn begin(&mut self, _: &mut Context) -> Option<Search> {
        self.0.as_mut()?.uci.take_search()
    }

    fn human(&mut self, _: &mut Context) -> Option<Human> {
        self.0.as_ref()?.uci.human()
    }

    fn watch(&mut self, report: &Report, elapsed_ms: u32, cx: &mut Context) -> Signal {
        let (Some(Connection { uci, .. }), output) = (&mut self.0, cx.output()) else {
            return Signal::Stop;
        };
        if output.room() >= ROOM_TO_ANSWER {
            uci.progress(report, elapsed_ms, output)
        } else {
            // A GUI that does not read misses `info` lines, but never its `bestmove`.
            uci.progress(report, elapsed_ms, &mut heapless::String::<0>::new())
        }
    }

    fn finish(&mut self, report: &Report, elapsed_ms: u32, cx: &mut Context) {
        if let Some(it) = &mut self.0 {
            it.uci.finish(report, elapsed_ms, cx.output());
        }
        self.notice_quit(cx);
    }
}
