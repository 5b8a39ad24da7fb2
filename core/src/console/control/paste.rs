//! A game pasted as PGN. Its bytes go past the line editor, so its lines may be of any length.

use super::Control;
use crate::chess::pgn;
use crate::console::client::Diversion;
use crate::console::input::{Line, LineError};
use crate::console::output::Due;
use crate::console::prompt::Prompt;
use crate::console::text::Message;
use crate::console::{MAX_SAVE_BYTES, Port, StorageError};
use crate::table::{Game, Table, Terms, is_untouched};

/// A paste has no gap this long, so one after a line end means that it is over.
const END_SILENCE_MS: u64 = 600;

const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;

#[derive(Debug)]
pub(in crate::console) struct Paste {
    pub(super) port: Port,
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
    pub(super) fn lose_bytes(&mut self) {
        self.is_lossy = true;
    }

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
}

impl Control<'_> {
    /// Starts reading PGN if the line has begun as a tag does, or at the menu as move 1 does.
    pub(super) fn notice_pgn(&mut self) -> bool {
        let client = self.room().client(self.port);
        let text = client.editor.text().trim_start();
        let is_tag = || {
            let name =
                text.strip_prefix('[').and_then(|rest| rest.strip_suffix('"')).map(str::trim);
            name.is_some_and(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_alphanumeric()))
        };
        let is_first_move = || {
            let rest = text.strip_prefix("1.").map(str::trim_start);
            rest.is_some_and(|it| it.len() == 1 && it.bytes().all(|it| it.is_ascii_alphabetic()))
                && self.room().prompt(self.port) == Prompt::Menu
        };
        if client.config.is_guest || client.editor.is_doomed() || !(is_tag() || is_first_move()) {
            return false;
        }
        let start: Line = text.try_into().unwrap_or_default();
        self.begin_paste(&start)
    }

    #[inline(never)] // Keeps the reader out of the callers' stack frames.
    pub(super) fn begin_paste(&mut self, start: &str) -> bool {
        if self.console.paste.is_some() {
            self.say(Message::TableTaken);
            return false;
        }
        let paste = self.console.paste.insert(Paste {
            port: self.port,
            loader: pgn::Loader::new(),
            verdict: None,
            is_lossy: false,
            has_text: false,
            has_moves: false,
            line_ends: 1,
            previous: b'\n',
        });
        for byte in start.bytes() {
            paste.push(byte);
        }
        let client = self.client();
        client.editor.clear();
        (client.diversion, client.dialog) = (Some(Diversion::Paste), None);
        self.output().invalidate(Due::Prompt);
        true
    }

    pub(super) fn receive_paste(&mut self, bytes: &[u8]) -> usize {
        let is_script = self.client().is_script();
        if is_script && self.output().is_backed_up() {
            return 0;
        }
        let Some(paste) = &mut self.console.paste else { return 0 };
        let end = bytes.iter().position(|&byte| {
            matches!(byte, CTRL_C | CTRL_D) || paste.push(byte) || paste.has_run_dry(is_script)
        });
        let Some(end) = end else { return bytes.len() };
        paste.has_text &= bytes[end] != CTRL_C;
        self.end_paste();
        self.client().is_after_paste = true;
        end + 1
    }

    /// Loads the first game of a PGN file as if it had been pasted.
    #[inline(never)] // Keeps the buffer out of the callers' stack frames.
    pub(super) fn paste_file(&mut self, path: &str) -> Result<(), StorageError> {
        let mut buffer = [0; MAX_SAVE_BYTES];
        let storage = self.platform.storage().ok_or(StorageError::Unsupported)?;
        let length = storage.import(path, &mut buffer)?;
        if self.begin_paste("")
            && let Some(paste) = &mut self.console.paste
        {
            let is_whole = buffer.iter().take(length).any(|&byte| paste.push(byte));
            paste.is_lossy = !is_whole && length >= buffer.len();
            self.end_paste();
        }
        Ok(())
    }

    pub(super) fn notice_end_of_paste(&mut self, silence_ms: u64) {
        let is_at_rest = |paste: &Paste| paste.has_text && paste.line_ends > 0;
        if silence_ms >= END_SILENCE_MS && self.console.paste.as_ref().is_some_and(is_at_rest) {
            self.end_paste();
        }
    }

    pub(super) fn end_paste(&mut self) {
        self.client().diversion = None;
        self.act(|it| it.propose(Self::take_pasted_game));
        self.console.paste = None;
    }

    fn take_pasted_game(&mut self, table: &mut Table) -> bool {
        let Some(paste) = self.console.paste.as_mut().filter(|paste| paste.has_text) else {
            return false;
        };
        let verdict = paste.verdict.take().or_else(|| paste.loader.finish());
        let loader = &paste.loader;
        match verdict {
            _ if paste.is_lossy => self.say(Message::LineRefused(LineError::Overrun)),
            Some(Err(error)) => self.say(Message::BadPgn(&error)),
            Some(Ok(())) if !is_untouched(loader.game()) => {
                table.game = Game::Chess(loader.game().clone());
                Terms::new().names(loader.white(), loader.black()).seat(table, self.port);
                return true;
            }
            _ => self.say(Message::NoGameInText),
        }
        false
    }
}
