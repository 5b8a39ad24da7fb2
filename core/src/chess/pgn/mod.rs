//! Portable Game Notation, read a byte at a time and written a line at a time.
//!
//! [`Reader`] goes through a file of any size in constant memory, [`Loader`] makes a
//! [`Game`](super::Game) of one of its games, and [`Writer`] gives the standard export format.
//!
//! # What is read
//!
//! The main line of each game is checked against the rules. Comments, variations and annotations
//! are passed over. Moves may be in SAN, long algebraic or figurines. Tags, move numbers, the result
//! and blank lines may be missing, text between games is ignored, and play may go on past a draw.
//! The file may be UTF-8 or UTF-16; a name that is neither is taken as Latin-1 or Windows-1251,
//! whichever it looks like.
//!
//! # Limits
//!
//! A game that passes [`MAX_TOKEN_BYTES`] or [`MAX_NESTING`] is refused. There is no limit on
//! comments, on tags that are not used, or on the length of a line, a game or a file.

mod encoding;
mod error;
mod lexer;
mod loader;
mod parser;
mod reader;
mod tags;
mod word;
mod writer;

pub use error::{Error, ErrorKind};
pub use loader::Loader;
pub use reader::{Event, Reader, Summary};
pub use writer::{Tags, Writer};

/// The longest word, and the longest `White`, `Black`, `Result`, `FEN` or `Variant` tag, in bytes
/// of UTF-8. The standard allows 255 characters.
pub const MAX_TOKEN_BYTES: usize = 600;

/// How deep variations may nest.
pub const MAX_NESTING: u32 = 1000;

/// The `Variant` tag of a game under [`Rules::Simple`](super::Rules::Simple).
const SIMPLE_VARIANT: &str = "simple-chess";
