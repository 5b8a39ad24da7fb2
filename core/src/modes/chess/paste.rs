//! PGN that arrives at a port, and where it ends. It is read straight into the console's draft.

use super::load::fault_of;
use super::text::Message;
use super::{Chess, is_untouched};
use crate::chess::pgn::{Answer, TreeLoader};
use crate::chess::tree::{Node, Tree};
use crate::mode::{Context, GameKind};
use crate::modes::analysis::Analysis;
use crate::session::{Port, Terms};
use crate::terminal::input::{LineError, split_word};
use crate::text;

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
pub(super) struct Paste {
    pub(super) port: Port,
    pub(super) fate: Fate,
    loader: TreeLoader,
    answer: Option<Answer>,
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

impl Paste {
    pub(super) fn new(port: Port, fate: Fate) -> Self {
        let layout = Layout { has_text: false, has_moves: false, line_ends: 1, previous: b'\n' };
        let mut loader = TreeLoader::nth(1);
        loader.allow_dropping_notes();
        loader.reader.take_diagrams(true);
        Self { port, fate, loader, answer: None, layout }
    }

    /// Takes the draft, and marks it so that it is noticed if another port takes it in turn.
    pub(super) fn claim_draft(&self, cx: &mut Context) {
        if self.fate == Fate::Loaded {
            cx.propose(GameKind::Chess, |chess: &mut Chess, _, _| {
                chess.is_arriving = true;
                false
            });
        }
    }

    /// Takes bytes up to the end of a line. Returns how many, and whether the text is over.
    pub(super) fn receive(&mut self, bytes: &[u8], cx: &mut Context) -> (usize, bool) {
        let length = bytes.iter().position(|byte| b"\r\n".contains(byte));
        let line = &bytes[..length.map_or(bytes.len(), |length| length + 1)];
        if cx.client().is_script() && self.is_after_paragraph() && !is_movetext(line, cx) {
            return (0, true);
        }
        let stop = line.iter().position(|&byte| matches!(byte, CTRL_C | CTRL_D));
        let text = &line[..stop.unwrap_or(line.len())];
        let mut rest = text;
        self.read(Some(&mut rest), cx);
        let taken = text.len() - rest.len();
        // The line of the result is the last, unless a comment has come with it.
        let is_last = stop.is_none()
            && length.is_some()
            && self.loader.reader.is_after_result()
            && !matches!(bytes[taken..], [b'{', ..] | [b'\n', b'{', ..]);
        text[..taken].iter().for_each(|&byte| self.layout.push(byte));
        match stop {
            _ if self.answer.is_some() || is_last => (taken, true),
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
        self.layout.has_moves && self.layout.line_ends > 1 && !self.loader.reader.is_in_brackets()
    }

    /// Reads a slice as far as the answer, or else the text's end.
    fn read(&mut self, mut text: Option<&mut &[u8]>, cx: &mut Context) {
        let Self { loader, answer, fate, .. } = self;
        let mut is_read = false;
        if *fate == Fate::Loaded {
            cx.amend(|chess: &mut Chess, draft| {
                is_read = chess.is_arriving;
                if is_read {
                    *answer = chess.read_pgn(loader, text.take(), draft.workspace);
                }
                false
            });
            *fate = if is_read { Fate::Loaded } else { Fate::Refused };
        }
        if !is_read {
            *answer = loader.reader.advance(text, &mut ());
        }
    }

    /// Offers the game to the console and returns true, or says what is wrong with it.
    pub(super) fn finish(&mut self, cx: &mut Context) -> bool {
        if !self.layout.has_text {
            return false;
        } else if self.answer.is_none() {
            self.read(None, cx);
        }
        let mut is_offered = false;
        match (self.fate, self.answer) {
            (Fate::PassedOver, _) => {}
            (Fate::Refused, _) => cx.refuse(),
            (Fate::Lossy, _) => cx.say(text::Message::LineRefused(LineError::Overrun)),
            (Fate::Loaded, None) => cx.say(Message::NoGameInText),
            (Fate::Loaded, Some(Err(error))) => cx.say(fault_of(error, cx.workspace)),
            (Fate::Loaded, Some(Ok(summary))) => {
                let mut is_diagram = false;
                cx.amend(|chess: &mut Chess, draft| {
                    chess.is_arriving = false;
                    chess.settle_in(&self.loader, &summary, false, Terms::NEW, draft);
                    is_diagram = Tree::reopen(&*draft.workspace).diagram().is_some();
                    is_offered = !is_untouched(&chess.game) && !is_diagram;
                    is_offered
                });
                if is_diagram {
                    cx.propose(GameKind::Analysis, |board: &mut Analysis, draft, _| {
                        board.sit_at(Node::ROOT, draft);
                        is_offered = true;
                        true
                    });
                }
                if !is_offered {
                    cx.say(Message::NoGameInText);
                }
            }
        }
        is_offered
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
