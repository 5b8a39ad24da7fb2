//! Portable Game Notation, read and written without allocation.
//!
//! | To | Use |
//! |---|---|
//! | go through the games of a text, with their tags and main lines | [`games`] |
//! | go through a file of any size in constant memory | [`Reader`], with a [`Visitor`] for the parts |
//! | load a game whole, with its comments and variations | [`TreeLoader`] |
//! | write a [`Tree`](super::tree::Tree) | its [`pgn`](super::tree::Tree::pgn), or [`TreeWriter`] |
//!
//! # What is read
//!
//! The main line of each game is checked against the rules. Moves may be in SAN, long algebraic or
//! figurines, with English, German, Russian or Greek letters, and may be null. Tags, move numbers,
//! the result and blank lines may be missing, text between games is ignored, and play may go on past
//! a draw. Comments after the result are the game's, up to a blank line. The text is UTF-8; other
//! bytes in a tag or a comment become `�`.
//!
//! # Limits
//!
//! A game that passes [`MAX_TOKEN_BYTES`] or [`MAX_NESTING`] is refused. There is no limit on
//! comments, on other tags, or on the length of a line, a game or a file. A comment that holds a
//! blank line and then `[Event "` counts as unclosed, unless it ends soon after: 400 bytes
//! are always soon enough.

mod error;
mod games;
mod lexer;
mod movetext;
mod notation;
mod parser;
mod reader;
mod tags;
mod text;
mod tree_loader;
mod tree_writer;
mod visitor;
mod word;

pub use error::{Error, ErrorKind};
pub use games::{TaggedGame, games};
pub use reader::{Reader, Summary};
pub use text::Text;
pub use tree_loader::TreeLoader;
pub(crate) use tree_writer::Overlay;
pub use tree_writer::TreeWriter;
pub use visitor::{San, Visitor};
pub use word::{nag_sign, read_nag};

/// How a game ends for a reader: whole, or refused.
pub(crate) type Answer = Result<Summary, Error>;

/// The longest word, and the longest `White`, `Black`, `Result`, `FEN` or `Variant` tag, in bytes
/// of UTF-8. The standard allows 255 characters.
pub const MAX_TOKEN_BYTES: usize = 600;

/// How deep variations may nest.
pub const MAX_NESTING: u32 = 1000;

/// The `Variant` tag of a game under [`Rules::Simple`](crate::chess::Rules::Simple).
const SIMPLE_VARIANT: &str = "simple-chess";
