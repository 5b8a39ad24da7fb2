//! Writing a move in Standard Algebraic Notation.

use core::fmt::{self, Write};

use super::castling::Wing;
use super::{Bitboard, Move, Position, Role};

impl Position {
    /// A legal move in Standard Algebraic Notation. An illegal one is written as in UCI.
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
        let position = *self;
        fmt::from_fn(move |f| {
            // The longest is seven bytes, as in `Qa1xb2#`. A whole string can be padded.
            let mut text = heapless::String::<8>::new();
            position.write_san(mv, &mut text)?;
            f.pad(&text)
        })
    }

    fn write_san(&self, mv: Move, out: &mut dyn Write) -> fmt::Result {
        let Ok(role) = self.check(mv) else { return write!(out, "{mv}") };
        match Wing::of(mv.from(), mv.to()).filter(|_| role == Role::King) {
            Some(Wing::King) => out.write_str("O-O")?,
            Some(Wing::Queen) => out.write_str("O-O-O")?,
            None => self.write_plain_move(role, mv, out)?,
        }
        let mut after = *self;
        after.play_role(role, mv);
        if after.in_check() {
            out.write_char(if after.has_moves() { '+' } else { '#' })?;
        }
        Ok(())
    }

    fn write_plain_move(&self, role: Role, mv: Move, out: &mut dyn Write) -> fmt::Result {
        let takes = self.captured_by(mv).is_some();
        if role != Role::Pawn {
            out.write_char(role.letter())?;
            self.write_disambiguation(role, mv, out)?;
        } else if takes {
            out.write_char(mv.from().file_letter())?;
        }
        if takes {
            out.write_char('x')?;
        }
        write!(out, "{}", mv.to())?;
        mv.promotion().map_or(Ok(()), |role| write!(out, "={}", role.letter()))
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
