//! Portable Game Notation, read a byte at a time and written a line at a time.
//!
//! | To | Use |
//! |---|---|
//! | go through a file of any size in constant memory | [`Reader`], with a [`Visitor`] for the parts |
//! | load one game whole | [`TreeLoader`] |
//! | load one game's main line | [`Loader`] |
//! | write a [`Tree`](super::tree::Tree) | its [`pgn`](super::tree::Tree::pgn), or [`TreeWriter`] |
//! | write a [`Game`](super::Game) | [`Writer`] |
//!
//! # What is read
//!
//! The main line of each game is checked against the rules. Moves may be in SAN, long algebraic or
//! figurines, with English, German, Russian or Greek letters, and may be null. Tags, move numbers,
//! the result and blank lines may be missing, text between games is ignored, and play may go on past
//! a draw. The file may be UTF-8 or UTF-16; a text that is neither is taken as Latin-1 or
//! Windows-1251, whichever it looks like.
//!
//! # Limits
//!
//! A game that passes [`MAX_TOKEN_BYTES`] or [`MAX_NESTING`] is refused. There is no limit on
//! comments, on other tags, or on the length of a line, a game or a file. A comment that holds a
//! blank line and then `[Event "` counts as unclosed, unless it ends within 400 bytes of that.

mod encoding;
mod error;
mod export;
mod game_loader;
mod lexer;
mod loader;
mod movetext;
mod notation;
mod parser;
mod picker;
mod reader;
mod tags;
mod tree_loader;
mod tree_writer;
mod visitor;
mod word;
mod writer;

pub use error::{Error, ErrorKind};
pub(crate) use game_loader::GameLoader;
pub use loader::Loader;
pub use reader::{Event, Reader, Summary};
pub use tree_loader::TreeLoader;
pub(crate) use tree_writer::Sequel;
pub use tree_writer::TreeWriter;
pub use visitor::{San, Text, Visitor};
pub use word::{nag_sign, read_nag};
pub use writer::{Tags, Writer};

/// The longest word, and the longest `White`, `Black`, `Result`, `FEN` or `Variant` tag, in bytes
/// of UTF-8. The standard allows 255 characters.
pub const MAX_TOKEN_BYTES: usize = 600;

/// How deep variations may nest.
pub const MAX_NESTING: u32 = 1000;

/// The `Variant` tag of a game under [`Rules::Simple`](super::Rules::Simple).
const SIMPLE_VARIANT: &str = "simple-chess";
