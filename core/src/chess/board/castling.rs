//! Castling as a move of two pieces, from wherever they start.
//!
//! This is the law for standard chess and Chess960 alike. The move generator and `make_move` have a
//! faster way of their own for standard chess, and come here for Chess960.

use super::attacks;
use super::castling_rights::{king_home, on_back_rank};
use super::position::Variant;
use crate::chess::{
    Bitboard, CastlingRights, CastlingSide, Color, IllegalMove, Move, Position, Role, Square,
};

/// What the two pieces do in a castling. In Chess960 either of them may stay where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Castle {
    /// `O-O` or `O-O-O`.
    pub side: CastlingSide,
    /// Where the king starts and ends.
    pub king: Move,
    /// Where the rook starts and ends.
    pub rook: Move,
}

impl Castle {
    fn new(color: Color, king: Square, rook: Square) -> Self {
        let side = CastlingSide::towards(king, rook);
        Self {
            side,
            king: Move::new(king, side.king_target(color), None),
            rook: Move::new(rook, side.rook_target(color), None),
        }
    }

    fn of_standard_move(color: Color, mv: Move) -> Option<Self> {
        let side = CastlingSide::of_standard_move(mv.from(), mv.to())?;
        (mv.from() == king_home(color)).then(|| Self::new(color, mv.from(), side.corner(color)))
    }
}

impl Position {
    /// The castling that a move stands for, legal or not.
    ///
    /// # Examples
    ///
    /// ```
    /// use parlour_core::chess::{Position, Rules};
    ///
    /// let position = Position::from_fen("4k3/8/8/8/8/8/8/4K2R w K", Rules::Fide)?;
    /// assert_eq!(position.castling("e1g1".parse()?).map(|it| it.rook), "h1f1".parse().ok());
    /// assert_eq!(position.castling("e1f1".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn castling(&self, mv: Move) -> Option<Castle> {
        if self.king(self.turn) != Some(mv.from()) {
            None
        } else if self.is_chess960() {
            self.king_to_rook(mv)
        } else {
            Castle::of_standard_move(self.turn, mv)
        }
    }

    /// The move in the form that [`play`](Self::play) takes, if it is castling in the other form.
    ///
    /// In standard chess `e1h1` becomes `e1g1`. In Chess960 a king's move of two files or more to
    /// where it would castle becomes the move to its rook. Any other move is left as it is.
    #[must_use]
    pub fn normalize(&self, mv: Move) -> Move {
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        if self.king(us) != Some(from) || mv.promotion().is_some() {
            return mv;
        }
        let side = CastlingSide::towards(from, to);
        let is_castling = if self.is_chess960() {
            to == side.king_target(us) && from.file().abs_diff(to.file()) >= 2
        } else {
            from == king_home(us) && to == side.corner(us) && self.king_to_rook(mv).is_some()
        };
        self.castling_move(side).ok().filter(|_| is_castling).unwrap_or(mv)
    }

    /// The castling that `mv` was, asked of the position that it led to.
    pub(crate) fn castled_by(&self, mv: Move) -> Option<Castle> {
        let (mover, from, to) = (!self.turn, mv.from(), mv.to());
        if !self.is_chess960() {
            return Castle::of_standard_move(mover, mv);
        }
        let is_step = self.king(mover) == Some(to)
            && attacks::king(from).contains(to)
            && !self.occupied().contains(from);
        (!is_step).then(|| Castle::new(mover, from, to))
    }

    /// The mover's castling to `side` as a move, legal or not.
    pub(in crate::chess) fn castling_move(&self, side: CastlingSide) -> Result<Move, IllegalMove> {
        let us = self.turn;
        let king = self.king(us).ok_or(IllegalMove::GameOver)?;
        match self.castling.rook(us, side) {
            Some(rook) if self.is_chess960() => Ok(Move::new(king, rook, None)),
            _ if !self.is_chess960() && king == king_home(us) => {
                Ok(Move::new(king, side.king_target(us), None))
            }
            _ if self.variant == Variant::Simple => Err(IllegalMove::NoCastling),
            _ => Err(IllegalMove::CastlingRightLost),
        }
    }

    fn king_to_rook(&self, mv: Move) -> Option<Castle> {
        let back_rank = on_back_rank(self.turn, 0xff);
        let rooks = self.pieces(self.turn, Role::Rook) & back_rank;
        (back_rank.contains(mv.from()) && rooks.contains(mv.to()))
            .then(|| Castle::new(self.turn, mv.from(), mv.to()))
    }

    pub(super) fn check_castling(&self, castle: Castle) -> Result<(), IllegalMove> {
        let Castle { side, king, rook } = castle;
        let others = self.occupied() & !(Bitboard::from(king.from()) | rook.from().into());
        let crossed = |mv: Move| attacks::between(mv.from(), mv.to());
        let needed = crossed(king) | crossed(rook) | king.to().into() | rook.to().into();
        if self.variant == Variant::Simple {
            Err(IllegalMove::NoCastling)
        } else if self.castling.rook(self.turn, side) != Some(rook.from()) {
            Err(IllegalMove::CastlingRightLost)
        } else if others.intersects(needed) {
            Err(IllegalMove::CastlingBlocked)
        } else if self.in_check() {
            Err(IllegalMove::CastlingOutOfCheck)
        } else if crossed(king).into_iter().any(|square| self.is_attacked(square, others)) {
            Err(IllegalMove::CastlingThroughCheck)
        } else if self.is_attacked(king.to(), others) {
            Err(IllegalMove::CastlingIntoCheck)
        } else {
            Ok(())
        }
    }

    /// The rook that X-FEN means by `K` or `Q`: on the back rank, the furthest from the king.
    pub(in crate::chess) fn outermost_rook(
        &self,
        color: Color,
        side: CastlingSide,
    ) -> Option<Square> {
        let back_rank = on_back_rank(color, 0xff);
        let king = self.king(color).filter(|&king| back_rank.contains(king))?;
        let rooks = (self.pieces(color, Role::Rook) & back_rank).into_iter();
        rooks
            .filter(|&rook| CastlingSide::towards(king, rook) == side)
            .max_by_key(|rook| rook.file().abs_diff(king.file()))
    }

    /// Those of the king's `steps` that are safe, and the rooks that it can castle with.
    #[cold]
    #[inline(never)]
    pub(super) fn king_targets_960(&self, king: Square, steps: Bitboard) -> Bitboard {
        let (us, occupied) = (self.turn, self.occupied() ^ king.into());
        let rooks = CastlingSide::ALL.into_iter().filter_map(|side| self.castling.rook(us, side));
        rooks
            .filter(|&rook| self.check_castling(Castle::new(us, king, rook)).is_ok())
            .chain(steps.into_iter().filter(|&to| !self.is_attacked(to, occupied)))
            .collect()
    }

    /// Moves the pieces for a king's move to its own rook.
    #[cold]
    #[inline(never)]
    pub(super) fn castle_960(&mut self, us: Color, mv: Move) {
        let Castle { king, rook, .. } = Castle::new(us, mv.from(), mv.to());
        self.shift(us, Role::King, king.from(), king.to());
        self.shift(us, Role::Rook, rook.from(), rook.to());
        self.kings[us as usize] = Some(king.to());
        self.revoke_castling_960(us, Role::King, mv);
    }

    /// Drops the rights of a king or a rook that has moved, and of a rook that was taken.
    #[cold]
    #[inline(never)]
    pub(super) fn revoke_castling_960(&mut self, us: Color, role: Role, mv: Move) {
        let mut rights = self.castling;
        for (color, side) in CastlingRights::ALL_CASTLINGS {
            let rook = rights.rook(color, side);
            if color == us && role == Role::King || rook == Some(mv.from()) || rook == Some(mv.to())
            {
                rights.revoke(color, side);
            }
        }
        self.set_castling(rights);
    }
}
