//! Whether one given move is legal, and if not, why.

use super::castling::{self, Wing};
use super::{Bitboard, Move, Position, Role, Rules, Square, attacks};

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Nothing stands on the first square.
    #[error("there is no piece on that square")]
    EmptySquare,
    /// The piece is the other side's.
    #[error("that piece is the opponent's")]
    OpponentsPiece,
    /// A piece of this role never moves like that.
    #[error("that is not how the piece moves")]
    WrongPattern(Role),
    /// A piece stands in the way, or in front of the pawn.
    #[error("the path is blocked")]
    Blocked,
    /// The mover's own piece stands on the target.
    #[error("one's own piece stands on that square")]
    OwnPiece,
    /// A pawn would go diagonally without taking.
    #[error("a pawn moves diagonally only to take")]
    NothingToTake,
    /// The mover's king would be in check afterwards.
    #[error("the king would be in check")]
    KingInCheck,
    /// A pawn reaches the last rank, and the move does not say what it becomes.
    #[error("the pawn must be promoted")]
    PromotionNeeded,
    /// The move names a promotion where there is none, or one to a king or a pawn.
    #[error("only a pawn on the last rank is promoted, to a queen, rook, bishop or knight")]
    BadPromotion,
    /// The simple rules have no double step.
    #[error("under these rules a pawn moves only one square")]
    NoDoubleStep,
    /// The simple rules have no castling.
    #[error("there is no castling under these rules")]
    NoCastling,
    /// The king or that rook has moved, or the rook was taken.
    #[error("castling is barred: the king or the rook has moved")]
    CastlingRightLost,
    /// A piece stands between the king and the rook.
    #[error("castling is barred: a piece stands between the king and the rook")]
    CastlingBlocked,
    /// The king is in check.
    #[error("castling is barred: the king is in check")]
    CastlingOutOfCheck,
    /// The king would cross an attacked square.
    #[error("castling is barred: the king would cross an attacked square")]
    CastlingThroughCheck,
    /// The king would land on an attacked square.
    #[error("castling is barred: the king would land in check")]
    CastlingIntoCheck,
}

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

        match Wing::of(from, to) {
            Some(wing) if role == Role::King && from == castling::king_home(us) => {
                self.check_castling(wing)?;
            }
            _ => {
                self.check_path(role, from, to)?;
                if self.rules == Rules::Fide && !self.keeps_king_safe(king, mv) {
                    return Err(IllegalMove::KingInCheck);
                }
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
            let exposes_king = self.rules == Rules::Fide
                && self.may_have_crossed(to)
                && !self.en_passant_takers(to).contains(from);
            return Err(if exposes_king {
                IllegalMove::KingInCheck
            } else {
                IllegalMove::NothingToTake
            });
        }
        Ok(())
    }

    /// Whether the board allows that the last move was a pawn's double step across `square`.
    pub(super) fn may_have_crossed(&self, square: Square) -> bool {
        let (us, crossed) = (self.turn, Bitboard::from(square));
        square.rank() == us.pick(5, 2)
            && self.pieces(!us, Role::Pawn).intersects(crossed.forward(!us))
            && !self.occupied().intersects(crossed | crossed.forward(us))
    }

    fn check_pawn_step(&self, from: Square, to: Square) -> Result<(), IllegalMove> {
        let us = self.turn;
        let ranks = (to.rank() as i8 - from.rank() as i8) * us.pick(1, -1);
        let is_double = ranks == 2 && from.rank() == us.pick(1, 6);
        if is_double && self.rules == Rules::Simple {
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

    pub(super) fn check_castling(&self, wing: Wing) -> Result<(), IllegalMove> {
        let us = self.turn;
        if self.rules == Rules::Simple {
            Err(IllegalMove::NoCastling)
        } else if !self.castling.has(us, wing) {
            Err(IllegalMove::CastlingRightLost)
        } else if self.occupied().intersects(wing.gap(us)) {
            Err(IllegalMove::CastlingBlocked)
        } else if self.in_check() {
            Err(IllegalMove::CastlingOutOfCheck)
        } else if self.is_attacked(wing.rook_move(us).to(), self.occupied()) {
            Err(IllegalMove::CastlingThroughCheck)
        } else if self.is_attacked(wing.king_move(us).to(), self.occupied()) {
            Err(IllegalMove::CastlingIntoCheck)
        } else {
            Ok(())
        }
    }

    fn keeps_king_safe(&self, king: Square, mv: Move) -> bool {
        let (from, to) = (mv.from(), mv.to());
        if from == king {
            !self.is_attacked(to, self.occupied() ^ king.into())
        } else if self.is_en_passant(mv) {
            self.en_passant_takers(to).contains(from)
        } else {
            self.checks < 2
                && self.answers_to_check(king).contains(to)
                && (!self.pinned().contains(from) || attacks::line(king, from).contains(to))
        }
    }

    fn is_attacked(&self, square: Square, occupied: Bitboard) -> bool {
        self.attackers_to(square, occupied).intersects(self.by_color(!self.turn))
    }
}
