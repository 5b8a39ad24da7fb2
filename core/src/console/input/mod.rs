//! From bytes to keys, from keys to lines, and from lines to words.

mod command;
mod editor;
mod keys;
mod words;

pub(super) use command::{Command, Scope};
pub(super) use editor::{Editor, Line, LineError, MAX_LINE_BYTES};
pub(super) use keys::{Decoder, Direction, Key};
pub(super) use words::{Word, complete, is_word, split_word, suggest};
