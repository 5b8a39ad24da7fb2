//! From bytes to keys, from keys to lines, and from lines to words.

mod editor;
pub(crate) mod keys;
mod words;

pub(crate) use editor::{Editor, Line, LineError, MAX_LINE_BYTES};
pub(crate) use keys::{Decoder, Direction, Gesture, Key};
pub use words::folded;
pub(crate) use words::{
    complete, contains_word, is_name, is_word, read_yes_or_no, split_word, suggest,
};
