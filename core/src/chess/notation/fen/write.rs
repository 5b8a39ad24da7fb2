//! Writing a position as FEN, X-FEN or Shredder-FEN.

use core::fmt::{self, Write};

use crate::chess::{CastlingRights, Color, Piece, Position, Role};

impl Position {
    /// The position as FEN. It names an en passant square only when the capture is legal.
    ///
    /// In Chess960 it is X-FEN: `KQkq` as ever, but a file for a rook that is not the outermost.
    pub fn fen(&self) -> impl fmt::Display + use<> {
        let position = *self;
        fmt::from_fn(move |f| position.write_fen(false, f))
    }

    /// The position as Shredder-FEN, in which each castling right is its rook's file: `HAha`.
    pub fn shredder_fen(&self) -> impl fmt::Display + use<> {
        let position = *self;
        fmt::from_fn(move |f| position.write_fen(true, f))
    }

    /// A formatter is slow by the character, so the line is put together first.
    fn write_fen(&self, names_files: bool, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = [0; 64];
        for role in Role::ALL {
            for square in self.by_role(role) {
                let color = if self.by_color(Color::White).contains(square) {
                    Color::White
                } else {
                    Color::Black
                };
                letters[square.index()] = Piece { color, role }.letter() as u8;
            }
        }
        let (mut board, mut len) = ([0; 72], 0);
        for rank in letters.as_chunks::<8>().0.iter().rev() {
            let mut gap = 0;
            for &letter in rank {
                gap = if letter == 0 { gap + 1 } else { 0 };
                // A gap that goes on counts up its one digit.
                len += usize::from(gap < 2);
                board[len - 1] = if letter == 0 { b'0' + gap } else { letter };
            }
            board[len] = b'/';
            len += 1;
        }
        f.write_str(str::from_utf8(&board[..len - 1]).unwrap_or_default())?;
        f.write_str(self.turn.pick(" w ", " b "))?;
        for (color, side) in CastlingRights::ALL_CASTLINGS {
            let Some(rook) = self.castling.rook(color, side) else { continue };
            let is_plain = !names_files && self.outermost_rook(color, side) == Some(rook);
            let letter = if is_plain { side.letter() } else { rook.file_letter() };
            f.write_char(color.pick(letter.to_ascii_uppercase(), letter))?;
        }
        f.write_str(if self.castling.is_empty() { "- " } else { " " })?;
        match self.en_passant() {
            Some(square) => write!(f, "{square}")?,
            None => f.write_char('-')?,
        }
        write!(f, " {} {}", self.halfmove_clock, self.fullmove_number)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({:?}, {})", self.rules(), self.fen())
    }
}

/// As FEN.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.fen(), f)
    }
}
