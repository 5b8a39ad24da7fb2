//! Whether one given move is legal, and if not, why.

use super::attacks;
use super::position::Variant;
use crate::chess::{Bitboard, IllegalMove, Move, Position, Role, Square};

impl Position {
    /// Plays a move.
    ///
    /// # Errors
    ///
    /// An illegal move is refused with its reason, and the position stays as it was.
    /// [`IllegalMove::PromotionNeeded`] means that the move lacks nothing else.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let role = self.check(mv)?;
        self.play_role(role, mv);
        Ok(())
    }

    /// Plays a move from a record, which may also be the [null move](Move::NULL).
    ///
    /// # Errors
    ///
    /// As [`play`](Self::play). A side in check has no null move: [`IllegalMove::KingInCheck`].
    pub fn replay(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check_recorded(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// Whether [`replay`](Self::replay) would take the move.
    pub(crate) fn check_recorded(&self, mv: Move) -> Result<(), IllegalMove> {
        if mv != Move::NULL {
            self.check(mv).map(drop)
        } else if self.king(self.turn).is_none() {
            Err(IllegalMove::GameOver)
        } else if self.in_check() {
            Err(IllegalMove::KingInCheck)
        } else {
            Ok(())
        }
    }

    /// Whether any 16 bits are a legal move, without generating the others.
    #[inline]
    pub(crate) fn is_legal(&self, mv: Move) -> bool {
        self.check(mv).is_ok()
    }

    /// The role that makes a legal move, or the first reason against it.
    pub(crate) fn check(&self, mv: Move) -> Result<Role, IllegalMove> {
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        let king = self.king(us).ok_or(IllegalMove::GameOver)?;
        let role = self.role_at(from).ok_or(IllegalMove::EmptySquare)?;
        if !self.by_color(us).contains(from) {
            return Err(IllegalMove::OpponentsPiece);
        }

        if role == Role::King
            && let Some(castle) = self.castling(mv)
        {
            self.check_castling(castle)?;
        } else {
            self.check_path(role, from, to)?;
            if self.variant != Variant::Simple && !self.keeps_king_safe(king, mv) {
                return Err(IllegalMove::KingInCheck);
            }
        }

        match (role == Role::Pawn && matches!(to.rank(), 0 | 7), mv.promotion()) {
            (true, None) => Err(IllegalMove::PromotionNeeded),
            (true, Some(Role::Pawn | Role::King)) | (false, Some(_)) => {
                Err(IllegalMove::BadPromotion)
            }
            _ => Ok(role),
        }
    }

    /// Whether the mover's piece could go there if there were no such thing as check.
    fn check_path(&self, role: Role, from: Square, to: Square) -> Result<(), IllegalMove> {
        let us = self.turn;
        if role == Role::Pawn && from.file() == to.file() {
            return self.check_pawn_step(from, to);
        }
        if !attacks::piece(us, role, from, Bitboard::EMPTY).contains(to) {
            return Err(IllegalMove::WrongPattern(role));
        }
        if role != Role::Knight && attacks::between(from, to).intersects(self.occupied()) {
            return Err(IllegalMove::Blocked);
        }
        if self.by_color(us).contains(to) {
            return Err(IllegalMove::OwnPiece);
        }
        if role == Role::Pawn && !self.occupied().contains(to) && self.en_passant() != Some(to) {
            // A position forgets an en passant square if taking there would expose the king.
            let exposes_king = self.variant != Variant::Simple
                && self.may_have_crossed(to)
                && !self.en_passant_capturers(to).contains(from);
            return Err(if exposes_king {
                IllegalMove::KingInCheck
            } else {
                IllegalMove::NothingToTake
            });
        }
        Ok(())
    }

    /// Whether the board allows that the last move was a pawn's double step across `square`.
    pub(in crate::chess) fn may_have_crossed(&self, square: Square) -> bool {
        let (us, crossed) = (self.turn, Bitboard::from(square));
        square.rank() == us.pick(5, 2)
            && self.pieces(!us, Role::Pawn).intersects(crossed.forward(!us))
            && !self.occupied().intersects(crossed | crossed.forward(us))
    }

    fn check_pawn_step(&self, from: Square, to: Square) -> Result<(), IllegalMove> {
        let us = self.turn;
        let ranks = (to.rank() as i8 - from.rank() as i8) * us.pick(1, -1);
        let is_double = ranks == 2 && from.rank() == us.pick(1, 6);
        if is_double && self.variant == Variant::Simple {
            return Err(IllegalMove::NoDoubleStep);
        }
        if ranks != 1 && !is_double {
            return Err(IllegalMove::WrongPattern(Role::Pawn));
        }
        if self.occupied().intersects(Bitboard::from(from).forward(us) | to.into()) {
            return Err(IllegalMove::Blocked);
        }
        Ok(())
    }

    fn keeps_king_safe(&self, king: Square, mv: Move) -> bool {
        let (from, to) = (mv.from(), mv.to());
        if from == king {
            !self.is_attacked(to, self.occupied() ^ king.into())
        } else if self.is_en_passant(mv) {
            self.en_passant_capturers(to).contains(from)
        } else {
            self.checks < 2
                && self.check_mask(king).contains(to)
                && (!self.pinned().contains(from) || attacks::line(king, from).contains(to))
        }
    }
}
