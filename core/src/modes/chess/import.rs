//! Games from elsewhere: a FEN, a PGN file, or a pasted PGN, whose bytes go past the line editor
//! so that its lines may be of any length.

use core::fmt::{self, Formatter};

use super::commands::FEN;
use super::load::unread;
use super::paste::{Fate, Paste};
use super::text::{Message, RecordMessage};
use super::{Chess, kind_of};
use crate::chess::tree::Tree;
use crate::chess::{Position, Rules};
use crate::mode::{
    Command, CommandSpec, Context, FileFault, GameKind, Localize, Localizer, Service, TextFault,
    Words,
};
use crate::session::{Port, Terms};
use crate::text;

/// A paste has no gap this long, so one after a line end means that it is over.
const END_SILENCE_MS: u64 = 600;

const LOAD: CommandSpec = CommandSpec::new(
    Words::new("load", "загрузить", "φόρτωση"),
    Words::new(
        "reads PGN that you paste",
        "прочитать вставленный PGN",
        "διαβάζει PGN που επικολλάτε",
    ),
)
.for_host();

/// Reads the one game that is being pasted, if any is.
#[derive(Debug)]
pub struct Import {
    paste: Option<Paste>,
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
    #[inline(never)] // Keeps the reader out of the callers' stack frames.
    fn paste(&mut self, typed: &str, cx: &mut Context) -> bool {
        if self.paste.is_some() {
            cx.say(text::Message::TableTaken);
            return false;
        }
        self.last = self.last.filter(|last| {
            let is_prompt = cx.client().is_script() || cx.now_ms() < last.at_ms + END_SILENCE_MS;
            (last.port, last.acts) == (cx.port(), cx.client().acts) && is_prompt
        });
        let fate = match self.last {
            Some(_) => Fate::PassedOver,
            None if cx.is_table_taken() => Fate::Refused,
            None => Fate::Loaded,
        };
        let paste = self.paste.insert(Paste::new(cx.port(), fate));
        paste.claim_draft(cx);
        paste.receive(typed.as_bytes(), cx);
        cx.divert(false);
        true
    }

    fn finish(&mut self, cx: &mut Context) {
        cx.end_diversion();
        let is_offered = self.paste.as_mut().is_some_and(|paste| paste.finish(cx));
        self.paste = None;
        if self.last.is_some_and(|last| !last.has_told || !cx.client().is_script()) {
            cx.say(RecordMessage::PassedOver);
        }
        let (port, at_ms, acts) = (cx.port(), cx.now_ms(), cx.client().acts);
        let has_told = self.last.is_some();
        self.last = (is_offered || has_told).then_some(Finished { port, at_ms, acts, has_told });
    }
}

impl Service for Import {
    fn commands() -> &'static [Command<Self>] {
        const {
            &[
                Command { spec: LOAD, run: |it, _, cx| _ = it.paste("", cx) },
                Command { spec: FEN.unlisted(), run: |_, fen, cx| start_from(fen, None, cx) },
            ]
        }
    }

    /// Starts reading PGN if the line has begun as a tag or a game does.
    fn notice_line(&mut self, line: &str, is_menu: bool, cx: &mut Context) -> bool {
        begins_pgn(line, is_menu) && self.paste(line, cx)
    }

    fn claims(&self, path: &str) -> bool {
        names_pgn(path)
    }

    fn open(&mut self, path: &str, cx: &mut Context) -> Result<(), FileFault> {
        let mut loaded = Ok(());
        cx.propose(GameKind::Chess, |chess: &mut Chess, draft, _| {
            loaded = chess.load_file(path, None, Terms::NEW, draft);
            // Under another name, a note that begins with one move is not taken for a game.
            let has_tags = || Tree::reopen(&*draft.workspace).tags().next().is_some();
            if !names_pgn(path) && chess.game.moves().len() < 2 && !has_tags() {
                loaded = Err(unread(TextFault::NoGame(1)));
            }
            loaded.is_ok()
        });
        loaded
    }

    fn receive(&mut self, bytes: &[u8], cx: &mut Context) -> usize {
        let is_held = cx.client().is_script() && cx.output().is_backed_up();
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

    fn lose_bytes(&mut self) {
        if let Some(paste) = self.paste.as_mut().filter(|paste| paste.fate == Fate::Loaded) {
            paste.fate = Fate::Lossy;
        }
    }

    fn notice_silence(&mut self, ms: u64, cx: &mut Context) {
        let may_rest = |paste: &Paste| paste.may_rest(cx.client().is_script());
        if ms >= END_SILENCE_MS && self.paste.as_ref().is_some_and(may_rest) {
            self.finish(cx);
        }
    }

    fn end_input(&mut self, cx: &mut Context) {
        self.finish(cx);
    }

    fn forget(&mut self, port: Port) {
        self.paste.take_if(|paste| paste.port == port);
        self.last.take_if(|last| last.port == port);
    }

    fn question(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        Message::Pasting.write(localizer, f)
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

pub(in crate::modes) fn names_pgn(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("pgn"))
}

/// Starts from a FEN. Players who were at a game of chess, under these `rules`, keep their seats.
pub(super) fn start_from(fen: &str, rules: Option<Rules>, cx: &mut Context) {
    if fen.is_empty() {
        let is_seated = cx.client().is_seated;
        return cx.say(if is_seated {
            text::Message::NotInThisGame
        } else {
            text::Message::NoGame
        });
    } else if cx.client().config.is_guest {
        return cx.say(text::Message::NotForGuests);
    }
    match Position::from_fen(fen, rules.unwrap_or(Rules::Fide)) {
        Ok(position) => cx.propose(kind_of(position.rules()), |chess: &mut Chess, draft, last| {
            chess.game.restart(position);
            if rules.is_some() {
                draft.session.follow(last.session);
            }
            true
        }),
        Err(error) => cx.say(Message::BadFen(error)),
    }
}
