//! PGN that arrives at a port, and where it ends. It is read straight into the next game.

use super::text::Message;
use crate::chess::pgn::TreeLoader;
use crate::console::app::{Context, Launch, LineError, Refusal, split_word};
use crate::console::{Port, text};
use crate::start::{Paste, Source, Start, Study, Unreadable};

const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;

/// What becomes of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Loaded,
    /// It came on the heels of a game that was loaded.
    PassedOver,
    /// Another port has the table.
    Refused,
    /// Bytes of it were lost.
    Lossy,
}

#[derive(Debug)]
pub(super) struct Pasting {
    pub(super) port: Port,
    pub(super) fate: Fate,
    text: Paste,
    opened: Result<(), Refusal>,
    layout: Layout,
}

/// The lines of the text so far.
#[derive(Clone, Copy, Debug)]
struct Layout {
    has_text: bool,
    has_moves: bool,
    /// Line ends since the last text.
    line_ends: u8,
    previous: u8,
}

impl Layout {
    fn push(&mut self, byte: u8) {
        match (core::mem::replace(&mut self.previous, byte), byte) {
            (b'\r', b'\n') | (_, b' ' | b'\t') => {}
            (_, b'\r' | b'\n') => self.line_ends = self.line_ends.saturating_add(1),
            _ => {
                self.has_moves |= self.line_ends > 0 && byte != b'[';
                (self.has_text, self.line_ends) = (true, 0);
            }
        }
    }
}

impl Pasting {
    pub(super) fn new(port: Port, fate: Fate) -> Self {
        let layout = Layout { has_text: false, has_moves: false, line_ends: 1, previous: b'\n' };
        let mut loader = TreeLoader::nth(1);
        loader.allow_dropping_notes();
        loader.reader.take_diagrams(true);
        let text = Paste { loader, answer: None, taken: 0, is_begun: false, is_diagram: false };
        Self { port, fate, text, opened: Err(Refusal::Unfinished), layout }
    }

    /// Takes bytes up to the end of a line. Returns how many, and whether the text is over.
    pub(super) fn receive(&mut self, bytes: &[u8], cx: &mut Context) -> (usize, bool) {
        let length = bytes.iter().position(|byte| b"\r\n".contains(byte));
        let line = &bytes[..length.map_or(bytes.len(), |length| length + 1)];
        if cx.scene().is_script() && self.is_after_paragraph() && !is_movetext(line, cx) {
            return (0, true);
        }
        let stop = line.iter().position(|&byte| matches!(byte, CTRL_C | CTRL_D));
        let text = &line[..stop.unwrap_or(line.len())];
        let taken = self.read(Some(text), cx);
        // The line of the result is the last, unless a comment has come with it.
        let is_last = stop.is_none()
            && length.is_some()
            && self.text.loader.reader.is_after_result()
            && !matches!(bytes[taken..], [b'{', ..] | [b'\n', b'{', ..]);
        text[..taken].iter().for_each(|&byte| self.layout.push(byte));
        match stop {
            _ if self.text.answer.is_some() || is_last => (taken, true),
            Some(stop) => {
                self.layout.has_text &= line[stop] != CTRL_C;
                (stop + 1, true)
            }
            // Two empty lines stand in place of a game.
            None => (taken, !self.layout.has_text && self.layout.line_ends > 2),
        }
    }

    /// Whether a silence here means that the text is over.
    pub(super) fn may_rest(&self, is_script: bool) -> bool {
        let is_at_line_end = self.layout.has_text && self.layout.line_ends > 0;
        if is_script { self.is_after_paragraph() } else { is_at_line_end }
    }

    /// Whether an empty line has followed moves, outside any brackets.
    fn is_after_paragraph(&self) -> bool {
        self.layout.has_moves
            && self.layout.line_ends > 1
            && !self.text.loader.reader.is_in_brackets()
    }

    /// Reads a piece as far as the answer, or else the text's end, and returns how many bytes that took.
    fn read(&mut self, mut piece: Option<&[u8]>, cx: &mut Context) -> usize {
        if self.fate == Fate::Loaded && !cx.is_taken() {
            self.opened = cx.open(Launch::new(Start::Chess(Source::Paste(&mut self.text, piece))));
            if self.opened != Err(Refusal::UNSUPPORTED) {
                return self.text.taken;
            }
        }
        self.fate = if self.fate == Fate::Loaded { Fate::Refused } else { self.fate };
        let length = piece.map_or(0, <[u8]>::len);
        self.text.answer = self.text.loader.reader.advance(piece.as_mut(), &mut ());
        length - piece.map_or(0, <[u8]>::len)
    }

    /// Returns whether the console has been offered a game, and otherwise says what is wrong.
    pub(super) fn finish(&mut self, cx: &mut Context) -> bool {
        if !self.layout.has_text {
            return false;
        } else if self.text.answer.is_none() {
            self.read(None, cx);
        }
        if self.text.is_diagram {
            self.opened = cx
                .open(Launch::new(Start::Analysis(Study::of(Source::Paste(&mut self.text, None)))));
        }
        match (self.fate, self.opened) {
            (Fate::PassedOver, _) => {}
            (Fate::Refused, _) => cx.next.refuse(),
            (Fate::Lossy, _) => cx.say(text::Message::LineRefused(LineError::Overrun)),
            (Fate::Loaded, Ok(())) => return true,
            (Fate::Loaded, Err(Refusal::Unreadable(fault, _)))
                if fault != Unreadable::NoGame(1) =>
            {
                cx.say(fault)
            }
            (Fate::Loaded, Err(_)) => cx.say(Message::NoGameInText),
        }
        false
    }
}

/// Whether a script's line after an empty one goes on with the game, and is no command or move.
fn is_movetext(line: &[u8], cx: &Context) -> bool {
    let text = line.utf8_chunks().next().map_or("", |chunk| chunk.valid()).trim();
    let has_signs =
        || ["{", "(", ".", "*", "$", "1-0", "0-1", "1/2"].iter().any(|it| text.contains(it));
    match text.bytes().next() {
        None | Some(b'{' | b'(' | b';' | b'%' | b'1'..=b'9') => true,
        Some(b'[') => text.starts_with("[%"),
        Some(_) => has_signs() && !cx.is_command(split_word(text).0),
    }
}
