//! Games from elsewhere: a FEN, a PGN file, or a pasted PGN, whose bytes go past the line editor
//! so that its lines may be of any length.

use super::commands::FEN;
use super::paste::{Fate, Pasting};
use super::text::{Message, RecordMessage};
use crate::chess::{Position, Rules};
use crate::console::app::{
    Command, CommandSpec, Context, Launch, Service, Terms, Traffic, Wire, Words,
};
use crate::console::{Port, text};
use crate::start::{Source, Start};

/// A paste has no gap this long, so one after a line end means that it is over.
const END_SILENCE_MS: u64 = 600;

const LOAD: CommandSpec = CommandSpec::new(
    Words::new("load", "загрузить", "φόρτωση"),
    Words::new(
        "reads PGN that you paste",
        "прочитать вставленный PGN",
        "διαβάζει PGN που επικολλάτε",
    ),
);

/// Reads the one game that is being pasted, if any is.
#[derive(Debug)]
pub struct Import {
    paste: Option<Pasting>,
    last: Option<Finished>,
}

/// The end of a paste that gave a game. Another that follows at once is more of the same text.
#[derive(Clone, Copy, Debug)]
struct Finished {
    port: Port,
    at_ms: u64,
    /// How many things the player had done by then.
    acts: u32,
    has_told: bool,
}

impl Import {
    pub const IDLE: Self = Self { paste: None, last: None };

    /// Diverts the port to the reader, which has missed `typed`.
    fn paste(&mut self, typed: &str, cx: &mut Context) {
        if self.paste.is_some() {
            return cx.say(text::Message::TableTaken);
        }
        self.last = self.last.filter(|last| {
            let is_prompt =
                cx.scene().is_script() || cx.platform.now_ms() < last.at_ms + END_SILENCE_MS;
            (last.port, last.acts) == (cx.port(), cx.scene().burst().end) && is_prompt
        });
        let fate = match self.last {
            Some(_) => Fate::PassedOver,
            None if cx.is_taken() => Fate::Refused,
            None => Fate::Loaded,
        };
        self.begin(cx, fate).receive(typed.as_bytes(), cx);
        cx.next.divert(Some(&Message::Pasting));
    }

    #[inline(never)] // Keeps the reader off the stack while it opens a game.
    fn begin(&mut self, cx: &Context, fate: Fate) -> &mut Pasting {
        self.paste.insert(Pasting::new(cx.port(), fate))
    }

    fn receive(&mut self, bytes: &[u8], cx: &mut Context) -> usize {
        let is_held = cx.scene().is_script() && Wire(cx).is_backed_up();
        let Some(paste) = self.paste.as_mut().filter(|_| !is_held) else { return 0 };
        let mut taken = 0;
        while taken < bytes.len() {
            let (count, is_over) = paste.receive(&bytes[taken..], cx);
            taken += count;
            if is_over {
                self.finish(cx);
                break;
            }
        }
        taken
    }

    fn finish(&mut self, cx: &mut Context) {
        Wire(cx).end_diversion();
        let is_offered = self.paste.as_mut().is_some_and(|paste| paste.finish(cx));
        self.paste = None;
        if self.last.is_some_and(|last| !last.has_told || !cx.scene().is_script()) {
            cx.say(RecordMessage::PassedOver);
        }
        let (port, at_ms, acts) = (cx.port(), cx.platform.now_ms(), cx.scene().burst().end);
        let has_told = self.last.is_some();
        self.last = (is_offered || has_told).then_some(Finished { port, at_ms, acts, has_told });
    }
}

impl Service for Import {
    fn commands() -> &'static [Command<Self>] {
        const {
            &[
                Command { spec: LOAD, run: |it, _, cx| it.paste("", cx) },
                Command {
                    spec: FEN.unlisted(),
                    run: |_, fen, cx| start_from(fen, Rules::Fide, Terms::NEW, cx),
                },
            ]
        }
    }

    fn handle(&mut self, traffic: Traffic, cx: &mut Context) -> usize {
        let may_rest = |paste: &Pasting| paste.may_rest(cx.scene().is_script());
        match traffic {
            Traffic::Typed(line, is_menu) if begins_pgn(line, is_menu) => self.paste(line, cx),
            Traffic::Bytes(bytes) => return self.receive(bytes, cx),
            Traffic::Silence(END_SILENCE_MS..) if self.paste.as_ref().is_some_and(may_rest) => {
                self.finish(cx)
            }
            Traffic::End => self.finish(cx),
            _ => {}
        }
        0
    }

    fn lose_bytes(&mut self) {
        if let Some(paste) = self.paste.as_mut().filter(|paste| paste.fate == Fate::Loaded) {
            paste.fate = Fate::Lossy;
        }
    }

    fn forget(&mut self, port: Port) {
        self.paste.take_if(|paste| paste.port == port);
        self.last.take_if(|last| last.port == port);
    }
}

fn begins_pgn(line: &str, is_menu: bool) -> bool {
    let name = line.strip_prefix('[').and_then(|rest| rest.strip_suffix('"')).map(str::trim);
    let moves = line.strip_prefix("1.").map(str::trim_start).unwrap_or_default();
    // At a board, a first move alone is that board's.
    let is_game =
        if is_menu { moves.len() == 1 } else { moves.ends_with(" 2.") || moves.ends_with('{') };
    name.is_some_and(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_alphanumeric()))
        || is_game && moves.starts_with(|c: char| c.is_ascii_alphabetic())
}

pub(super) fn start_from(fen: &str, rules: Rules, terms: Terms, cx: &mut Context) {
    let scene = cx.scene();
    match Position::from_fen(fen, rules) {
        _ if fen.is_empty() && scene.is_seated() => cx.say(text::Message::NotInThisGame),
        _ if fen.is_empty() => cx.say(text::Message::NoGame),
        Ok(position) => {
            _ = cx.open(Launch { start: Start::Chess(Source::Position(position)), terms })
        }
        Err(error) => cx.say(Message::BadFen(error)),
    }
}
