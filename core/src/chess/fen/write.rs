//! Writing a position as FEN, X-FEN or Shredder-FEN.

use core::fmt::{self, Write};

use crate::chess::{CastlingRights, Position, Square};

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

    fn write_fen(&self, names_files: bool, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..8).rev() {
            self.write_rank(rank, f)?;
            f.write_char(if rank > 0 { '/' } else { ' ' })?;
        }
        f.write_str(self.turn.pick("w ", "b "))?;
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

    fn write_rank(&self, rank: u8, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = 0;
        for file in 0..8 {
            let piece = self.piece_at(Square::at(file, rank));
            gap += u8::from(piece.is_none());
            if gap > 0 && (piece.is_some() || file == 7) {
                f.write_char(char::from(b'0' + gap))?;
                gap = 0;
            }
            if let Some(piece) = piece {
                f.write_char(piece.letter())?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({:?}, {})", self.rules(), self.fen())
    }
}
