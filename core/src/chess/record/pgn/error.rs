//! What is wrong with a game, and where.

use super::Text;
use crate::chess::tree::{MAX_VARIATIONS, TreeError};
use crate::chess::{FenError, ReadMoveError};
use crate::typing::inert;

/// Enough of a token to recognise it by.
const QUOTED_BYTES: usize = 32;

/// Why a game was refused, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("game {game}, line {line}, at \"{}\": {kind}", self.token())]
pub struct Error {
    game: u32,
    line: u32,
    token: [u8; QUOTED_BYTES],
    token_len: u8,
    kind: ErrorKind,
}

/// Why a game was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ErrorKind {
    /// A word of the main line is not a legal move.
    #[error(transparent)]
    Move(ReadMoveError),
    /// A side passes, by `--` or `Z0`, while it is in check or when the game is over.
    #[error("a null move cannot be played here")]
    NullMove,
    /// The `Variant` tag names a game that is not played here.
    #[error("this variant is not supported")]
    Variant,
    /// The `FEN` tag was refused.
    #[error(transparent)]
    Fen(FenError),
    /// Moves with no tags above them begin later than move 1.
    #[error("the start of the game is missing")]
    NoStart,
    /// A tag, a comment or a variation is never closed.
    #[error("this bracket is never closed")]
    Unclosed,
    /// A token is longer than [`MAX_TOKEN_BYTES`](super::MAX_TOKEN_BYTES).
    #[error("the token is longer than {} bytes", super::MAX_TOKEN_BYTES)]
    TooLong,
    /// Variations nest deeper than [`MAX_NESTING`](super::MAX_NESTING).
    #[error("variations nest deeper than {}", super::MAX_NESTING)]
    TooDeep,
    /// A move has more than [`MAX_VARIATIONS`] variations.
    #[error("a move has more than {MAX_VARIATIONS} variations")]
    TooManyVariations,
    /// The game does not fit the buffer of its [`Tree`](crate::chess::tree::Tree).
    #[error("the game does not fit in its memory")]
    Full,
    /// A move begins with a piece letter of a language that is not read.
    #[error("{0} is no piece in English, German, Russian or Greek")]
    ForeignLetter(char),
}

impl ErrorKind {
    /// Whether the word may be prose, rather than a wrong move.
    pub(super) const fn is_no_move(self) -> bool {
        matches!(self, Self::Move(ReadMoveError::Unreadable) | Self::ForeignLetter(_))
    }
}

impl From<TreeError> for ErrorKind {
    fn from(error: TreeError) -> Self {
        match error {
            TreeError::TagName => Self::TooLong,
            TreeError::TooManyVariations => Self::TooManyVariations,
            _ => Self::Full,
        }
    }
}

impl Error {
    pub(super) fn new(game: u32, line: u32, token: &[u8], kind: ErrorKind) -> Self {
        let mut error = Self { game, line, token: [0; QUOTED_BYTES], token_len: 0, kind };
        for c in Text::comment(token).chars().map(inert) {
            let room = &mut error.token[usize::from(error.token_len)..];
            if c.len_utf8() > room.len() {
                break;
            }
            error.token_len += c.encode_utf8(room).len() as u8;
        }
        error
    }

    /// The game's number in the file, from 1.
    pub const fn game(&self) -> u32 {
        self.game
    }

    /// The token's line in the file, from 1.
    pub const fn line(&self) -> u32 {
        self.line
    }

    /// The first 32 bytes of the token, with no control codes.
    pub fn token(&self) -> &str {
        str::from_utf8(&self.token[..usize::from(self.token_len)]).unwrap_or_default()
    }

    /// What is wrong.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }
}
