//! A port that speaks UCI to a chess GUI instead of showing the console.

use core::fmt::Write;

use crate::chess::uci::{Machine, Uci};
use crate::console::Port;
use crate::console::app::{Command, CommandSpec, Context, Job, Service, Traffic, Wire, Words};
use crate::job::{Request, Work};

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
        if cx.is_taken() || self.0.is_some() {
            return cx.next.refuse();
        }
        cx.next.leave();
        self.connect(false, cx);
    }

    fn connect(&mut self, is_dedicated: bool, cx: &mut Context) {
        let machine = if cx.scene().is_on_board() { Machine::BOARD } else { Machine::Desktop };
        let uci = Uci::new(machine).seeded(cx.rng().next_u64());
        self.0 = Some(Connection { port: cx.port(), uci, is_dedicated });
        cx.next.divert(None);
    }
}

impl Connection {
    fn feed(&mut self, bytes: &[u8], echo: bool, cx: &mut Context) -> usize {
        let (uci, wire) = (&mut self.uci, &mut Wire(cx));
        for (taken, &byte) in bytes.iter().enumerate() {
            if !uci.is_accepting() || uci.has_quit() || wire.room() < ROOM_TO_ANSWER {
                return taken;
            }
            let _ = match byte {
                b'\r' | b'\n' if echo => wire.write_char('\n'),
                b' '..0x7f if echo => wire.write_char(char::from(byte)),
                _ => Ok(()),
            };
            uci.push(byte, wire);
        }
        bytes.len()
    }

    fn work(&mut self, work: Work, cx: &mut Context) {
        let (uci, wire) = (&mut self.uci, &mut Wire(cx));
        match work {
            Work::Ask(request) => {
                *request = uci.take_search().map(|search| Request { search, human: uci.human() })
            }
            Work::Progress(report, ms, signal) if wire.room() >= ROOM_TO_ANSWER => {
                *signal = uci.progress(report, ms, wire)
            }
            // A GUI that does not read misses `info` lines, but never its `bestmove`.
            Work::Progress(report, ms, signal) => {
                *signal = uci.progress(report, ms, &mut heapless::String::<0>::new())
            }
            Work::Found(finding, ms) => uci.finish(&finding.report, ms, wire),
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
                ),
                run: Self::switch,
            }]
        }
    }

    fn handle(&mut self, traffic: Traffic, cx: &mut Context) -> usize {
        // A person at a desktop terminal needs an echo; a GUI on a serial port must not get one.
        let (is_typed, mut taken) = (cx.scene().has_keys() && !cx.scene().is_on_board(), 0);
        match (traffic, &mut self.0) {
            (Traffic::Dedicated, _) => self.connect(true, cx),
            // The word that opened the door is also the protocol's first command.
            (Traffic::Diverted, Some(it)) if !it.is_dedicated => _ = it.feed(b"uci\n", false, cx),
            (Traffic::Bytes([CTRL_C, ..]), _) if is_typed => {
                (self.0, taken) = (None, 1);
                cx.next.quit();
            }
            (Traffic::Bytes(bytes), Some(it)) => taken = it.feed(bytes, is_typed, cx),
            (Traffic::End, Some(it)) => {
                it.feed(b"\n", false, cx);
                it.uci.end_of_input(&mut Wire(cx));
                return 0;
            }
            (Traffic::Work(work @ Work::Found(..)), Some(it)) => it.work(work, cx),
            (Traffic::Work(work), Some(it)) => {
                it.work(work, cx);
                return 0;
            }
            _ => return 0,
        }
        if let Some(ended) = self.0.take_if(|it| it.uci.has_quit()) {
            // Only a person has a use for the menu.
            let is_left =
                ended.is_dedicated || cx.scene().is_script() || Wire(cx).has_input_ended();
            if is_left { cx.next.quit() } else { Wire(cx).end_diversion() }
        }
        taken
    }

    fn job(&self) -> Option<Job> {
        let uci = &self.0.as_ref()?.uci;
        uci.table_entries().map(|_| Job::Search).or((!uci.has_quit()).then_some(Job::Background))
    }

    fn lose_bytes(&mut self) {
        if let Some(it) = &mut self.0 {
            it.uci.line_lost();
        }
    }

    fn forget(&mut self, port: Port) {
        self.0.take_if(|it| it.port == port);
    }
}
