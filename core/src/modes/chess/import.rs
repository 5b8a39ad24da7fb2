//! Games from elsewhere: a FEN, a PGN file, or a pasted PGN, whose bytes go past the line editor
//! so that its lines may be of any length.

use core::fmt::{self, Formatter};

use super::commands::FEN;
use super::text::Message;
use super::{Chess, MAX_SAVE_BYTES, is_untouched, kind_of};
use crate::chess::{Position, Rules, pgn};
use crate::mode::{Command, CommandSpec, Context, Localize, Localizer, Service, Words};
use crate::session::{Port, StorageError, Terms};
use crate::terminal::input::LineError;
use crate::text;

/// A paste has no gap this long, so one after a line end means that it is over.
const END_SILENCE_MS: u64 = 600;

const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;

#[derive(Debug)]
struct Paste {
    port: Port,
    loader: pgn::Loader,
    verdict: Option<Result<(), pgn::Error>>,
    is_lossy: bool,
    has_text: bool,
    has_moves: bool,
    /// Line ends since the last text.
    line_ends: u8,
    previous: u8,
}

impl Paste {
    /// Returns whether the game is complete.
    fn push(&mut self, byte: u8) -> bool {
        match (core::mem::replace(&mut self.previous, byte), byte) {
            (b'\r', b'\n') | (_, b' ' | b'\t') => {}
            (_, b'\r' | b'\n') => self.line_ends = self.line_ends.saturating_add(1),
            _ => {
                self.has_moves |= self.line_ends > 0 && byte != b'[';
                (self.has_text, self.line_ends) = (true, 0);
            }
        }
        self.verdict = self.loader.push(byte);
        self.verdict.is_some()
    }

    /// Whether empty lines have ended it: two in place of a game, or one after the moves of a
    /// script, which has no silences.
    const fn has_run_dry(&self, is_script: bool) -> bool {
        if self.has_text {
            is_script && self.has_moves && self.line_ends > 1
        } else {
            self.line_ends > 2
        }
    }

    /// Offers the game to the console, or says what is wrong with it.
    fn propose(&mut self, cx: &mut Context) {
        let verdict = self.verdict.take().or_else(|| self.loader.finish());
        let (loader, game) = (&self.loader, self.loader.game());
        match verdict {
            _ if self.is_lossy => cx.say(text::Message::LineRefused(LineError::Overrun)),
            Some(Err(error)) => cx.say(Message::BadPgn(&error)),
            Some(Ok(())) if !is_untouched(game) => {
                cx.propose(kind_of(game.start().rules()), |chess: &mut Chess, draft, _| {
                    let terms = Terms::NEW.names(loader.white(), loader.black());
                    draft.session.seat_players(terms, draft.port);
                    chess.take_up(game, draft);
                    true
                });
            }
            _ => cx.say(Message::NoGameInText),
        }
    }
}

/// The one game that is being pasted, if any is.
#[derive(Debug)]
pub struct Import(Option<Paste>);

impl Import {
    pub const IDLE: Self = Self(None);

    #[inline(never)] // Keeps the reader out of the callers' stack frames.
    fn start(&mut self, cx: &mut Context) -> Option<&mut Paste> {
        if self.0.is_some() {
            cx.say(text::Message::TableTaken);
            return None;
        }
        Some(self.0.insert(Paste {
            port: cx.port(),
            loader: pgn::Loader::new(),
            verdict: None,
            is_lossy: false,
            has_text: false,
            has_moves: false,
            line_ends: 1,
            previous: b'\n',
        }))
    }

    /// Diverts the port to the reader, which has missed `typed`.
    fn paste(&mut self, typed: &str, cx: &mut Context) -> bool {
        let Some(paste) = self.start(cx) else { return false };
        for byte in typed.bytes() {
            paste.push(byte);
        }
        cx.divert(false);
        true
    }

    fn finish(&mut self, cx: &mut Context) {
        cx.end_diversion();
        if let Some(paste) = self.0.as_mut().filter(|paste| paste.has_text) {
            paste.propose(cx);
        }
        self.0 = None;
    }
}

impl Service for Import {
    fn commands() -> &'static [Command<Self>] {
        const {
            &[
                Command {
                    spec: CommandSpec::new(
                        Words::new("load", "загрузить", "φόρτωση"),
                        Words::new(
                            "reads a game that you paste as PGN",
                            "прочитать вставленную партию PGN",
                            "διαβάζει παρτίδα PGN που επικολλάτε",
                        ),
                    )
                    .for_host(),
                    run: |it: &mut Self, _, cx| _ = it.paste("", cx),
                },
                Command { spec: FEN.unlisted(), run: |_, fen, cx| start_from(fen, None, cx) },
            ]
        }
    }

    /// Starts reading PGN if the line has begun as a tag does, or at the menu as move 1 does.
    fn notice_line(&mut self, line: &str, is_menu: bool, cx: &mut Context) -> bool {
        begins_pgn(line, is_menu) && self.paste(line, cx)
    }

    fn claims(&self, path: &str) -> bool {
        names_pgn(path)
    }

    /// Loads the first game of a PGN file as if it had been pasted.
    #[inline(never)] // Keeps the buffer out of the callers' stack frames.
    fn open(&mut self, path: &str, cx: &mut Context) -> Result<(), StorageError> {
        let mut buffer = [0; MAX_SAVE_BYTES];
        let length = cx.storage().ok_or(StorageError::Unsupported)?.import(path, &mut buffer)?;
        if let Some(paste) = self.start(cx) {
            let is_whole = buffer.iter().take(length).any(|&byte| paste.push(byte));
            paste.is_lossy = !is_whole && length >= buffer.len();
            self.finish(cx);
        }
        Ok(())
    }

    fn receive(&mut self, bytes: &[u8], cx: &mut Context) -> usize {
        let is_script = cx.client().is_script();
        let Some(paste) = self.0.as_mut().filter(|_| !is_script || !cx.output().is_backed_up())
        else {
            return 0;
        };
        let end = bytes.iter().position(|&byte| {
            matches!(byte, CTRL_C | CTRL_D) || paste.push(byte) || paste.has_run_dry(is_script)
        });
        let Some(end) = end else { return bytes.len() };
        paste.has_text &= bytes[end] != CTRL_C;
        self.finish(cx);
        end + 1
    }

    fn lose_bytes(&mut self) {
        if let Some(paste) = &mut self.0 {
            paste.is_lossy = true;
        }
    }

    fn notice_silence(&mut self, ms: u64, cx: &mut Context) {
        let is_at_rest = |paste: &Paste| paste.has_text && paste.line_ends > 0;
        if ms >= END_SILENCE_MS && self.0.as_ref().is_some_and(is_at_rest) {
            self.finish(cx);
        }
    }

    fn end_input(&mut self, cx: &mut Context) {
        self.finish(cx);
    }

    fn forget(&mut self, port: Port) {
        self.0.take_if(|paste| paste.port == port);
    }

    fn question(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        Message::Pasting.write(localizer, f)
    }
}

fn begins_pgn(line: &str, is_menu: bool) -> bool {
    let name = line.strip_prefix('[').and_then(|rest| rest.strip_suffix('"')).map(str::trim);
    let first_move = line.strip_prefix("1.").map(str::trim_start).filter(|_| is_menu);
    name.is_some_and(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_alphanumeric()))
        || first_move.is_some_and(|it| matches!(it.as_bytes(), [it] if it.is_ascii_alphabetic()))
}

pub(super) fn names_pgn(path: &str) -> bool {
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
