//! The parts of a game, as the reader hands them to its caller.

use core::fmt::{self, Display};

use super::notation::Notation;
use super::{ErrorKind, Summary, Text};
use crate::chess::{Move, Position};

/// Gets the parts of each game from [`Reader::read`](super::Reader::read), in the file's order.
///
/// Every method does nothing unless it is implemented. After a game is refused, nothing more of it
/// comes.
///
/// # Errors
///
/// A method that returns an error refuses the game with that reason, at the present line and token.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::pgn::{ErrorKind, Reader, Text, Visitor};
///
/// struct Comments(Vec<String>);
///
/// impl Visitor for Comments {
///     fn comment(&mut self, text: Text) -> Result<(), ErrorKind> {
///         self.0.push(text.to_string());
///         Ok(())
///     }
/// }
///
/// let mut text = "1. e4 { best by test } e5 (1... c5 {sharper}) *".as_bytes();
/// let mut comments = Comments(Vec::new());
/// Reader::new().read(&mut text, &mut comments);
/// assert_eq!(comments.0, ["best by test", "sharper"]);
/// ```
#[expect(unused_variables, reason = "the names are for whoever implements it")]
pub trait Visitor {
    /// A game begins, with its number from 1. Game 1 begins twice if the file's title looked like
    /// moves, as `1. e4 openings` does.
    fn begin_game(&mut self, number: u32) {}

    /// A tag.
    fn tag(&mut self, name: &str, value: Text) -> Result<(), ErrorKind> {
        Ok(())
    }

    /// The tags are over, and this is the position that they give.
    fn begin_moves(&mut self, start: &Position) -> Result<(), ErrorKind> {
        Ok(())
    }

    /// A move of the main line, which is legal in `before` or is [`Move::NULL`].
    fn main_move(&mut self, mv: Move, before: &Position) -> Result<(), ErrorKind> {
        Ok(())
    }

    /// An opening bracket: what follows stands in place of the last move.
    fn begin_variation(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }

    /// A word of a variation. The reader, in its constant memory, does not know the position there.
    fn variation_move(&mut self, san: San) -> Result<(), ErrorKind> {
        Ok(())
    }

    /// A number in a variation, with its dots.
    fn variation_number(&mut self, text: &str) -> Result<(), ErrorKind> {
        Ok(())
    }

    /// The closing bracket of a variation.
    fn end_variation(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }

    /// A Numeric Annotation Glyph, whether it was written `$2`, `?` or `±`.
    fn nag(&mut self, nag: u8) -> Result<(), ErrorKind> {
        Ok(())
    }

    /// A comment that is not empty, without the spaces round it. It may stand between two games.
    fn comment(&mut self, text: Text) -> Result<(), ErrorKind> {
        Ok(())
    }

    /// More of the last tag's value or comment. A text comes in pieces of up to
    /// [`MAX_TOKEN_BYTES`](super::MAX_TOKEN_BYTES).
    fn more_text(&mut self, text: Text) -> Result<(), ErrorKind> {
        Ok(())
    }

    /// The game has ended, and all of its main line was legal.
    fn end_game(&mut self, summary: &Summary) -> Result<(), ErrorKind> {
        Ok(())
    }
}

/// Takes no notice of anything.
impl Visitor for () {}

/// What should be a move, as the file spells it.
#[derive(Clone, Copy, Debug)]
pub struct San<'a> {
    pub(super) text: &'a str,
    pub(super) notation: Notation,
}

impl San<'_> {
    /// The move that it means in `position`, by the piece letters that the game has used.
    ///
    /// # Errors
    ///
    /// It must fit exactly one legal move, or be a null move by a side that is not in check.
    pub fn read(mut self, position: &Position) -> Result<Move, ErrorKind> {
        self.notation.read(self.text, position)
    }
}

impl Display for San<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::comment(self.text.as_bytes()).fmt(f)
    }
}
