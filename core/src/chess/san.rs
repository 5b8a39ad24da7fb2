//! Writing a move in Standard Algebraic Notation.

use core::fmt::{self, Write};

use super::{Bitboard, CastlingSide, Letters, Move, Position, Role};

impl Position {
    /// A legal move in Standard Algebraic Notation. The null move is `--`, and an illegal one is
    /// written as in UCI.
    ///
    /// # Examples
    ///
    /// ```
    /// use parlour_core::chess::{Position, Rules};
    ///
    /// let position = Position::new(Rules::Fide);
    /// assert_eq!(position.san("g1f3".parse()?).to_string(), "Nf3");
    /// # Ok::<(), parlour_core::chess::ParseMoveError>(())
    /// ```
    pub fn san(&self, mv: Move) -> impl fmt::Display + use<> {
        self.san_in(mv, Letters::English)
    }

    /// As [`san`](Self::san), with another language's letters for the pieces.
    ///
    /// # Examples
    ///
    /// ```
    /// use parlour_core::chess::{Letters, Position, Rules};
    ///
    /// let position = Position::new(Rules::Fide);
    /// assert_eq!(position.san_in("g1f3".parse()?, Letters::German).to_string(), "Sf3");
    /// # Ok::<(), parlour_core::chess::ParseMoveError>(())
    /// ```
    pub fn san_in(&self, mv: Move, letters: Letters) -> impl fmt::Display + use<> {
        let position = *self;
        fmt::from_fn(move |f| {
            // The longest is nine bytes, as in `♕a1xb2#`. A whole string can be padded.
            let mut text = heapless::String::<12>::new();
            position.write_san(mv, letters, &mut text)?;
            f.pad(&text)
        })
    }

    fn write_san(&self, mv: Move, letters: Letters, out: &mut dyn Write) -> fmt::Result {
        if mv == Move::NULL {
            return out.write_str("--");
        }
        let Ok(role) = self.check(mv) else { return write!(out, "{mv}") };
        match self.castling(mv).map(|castle| castle.side) {
            Some(CastlingSide::King) => out.write_str("O-O")?,
            Some(CastlingSide::Queen) => out.write_str("O-O-O")?,
            None => self.write_plain_move(role, mv, letters, out)?,
        }
        let mut after = *self;
        after.play_role(role, mv);
        if after.in_check() {
            out.write_char(if after.has_moves() { '+' } else { '#' })?;
        }
        Ok(())
    }

    fn write_plain_move(
        &self,
        role: Role,
        mv: Move,
        letters: Letters,
        out: &mut dyn Write,
    ) -> fmt::Result {
        let captures = self.captured_by(mv).is_some();
        if role != Role::Pawn {
            out.write_str(letters.name(role))?;
            self.write_disambiguation(role, mv, out)?;
        } else if captures {
            out.write_char(mv.from().file_letter())?;
        }
        if captures {
            out.write_char('x')?;
        }
        write!(out, "{}", mv.to())?;
        mv.promotion().map_or(Ok(()), |role| write!(out, "={}", letters.name(role)))
    }

    /// Writes the file, or else the rank, or else both, if a like piece can legally go there too.
    fn write_disambiguation(&self, role: Role, mv: Move, out: &mut dyn Write) -> fmt::Result {
        let from = mv.from();
        let rivals: Bitboard = (self.pieces(self.turn, role) ^ from.into())
            .into_iter()
            .filter(|&rival| self.is_legal(Move::new(rival, mv.to(), None)))
            .collect();
        if rivals.is_empty() {
            Ok(())
        } else if !rivals.intersects(Bitboard::file(from.file())) {
            out.write_char(from.file_letter())
        } else if !rivals.intersects(Bitboard::rank(from.rank())) {
            out.write_char(from.rank_digit())
        } else {
            write!(out, "{from}")
        }
    }
}
