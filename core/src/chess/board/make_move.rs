//! How a move changes a position: the pieces, the rights, the hash, the checks and the pins.

use super::position::Variant;
use super::{attacks, zobrist};
use crate::chess::{Bitboard, CastlingSide, Color, Move, Position, Role, Square};

impl Position {
    /// Plays a legal or a null move. Any other leaves nonsense, but does not panic.
    #[inline]
    pub(crate) fn play_unchecked(&mut self, mv: Move) {
        if mv == Move::NULL {
            self.end_turn(self.turn);
            self.update_checks(self.turn);
        } else if let Some(role) = self.role_at(mv.from()) {
            self.play_role(role, mv);
        }
    }

    /// As [`play_unchecked`](Self::play_unchecked), for a caller who knows which piece moves.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(crate) fn play_role(&mut self, role: Role, mv: Move) {
        self.play_as(self.turn, role, mv);
    }

    /// The body of [`play_role`](Self::play_role), which a constant `us` specialises.
    #[inline(always)]
    pub(super) fn play_as(&mut self, us: Color, role: Role, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        let en_passant = self.en_passant();
        self.end_turn(us);

        if let Some(victim) = self.role_at(to) {
            if role == Role::King && self.by_color(us).contains(to) {
                self.castle_960(us, mv);
                return self.update_checks(!us);
            }
            self.toggle(!us, victim, to);
            self.halfmove_clock = 0;
            if victim == Role::King {
                self.kings[!us as usize] = None;
            }
        }
        self.shift(us, role, from, to);
        if !self.castling.is_empty() {
            if self.is_chess960() {
                self.revoke_castling_960(us, role, mv);
            } else {
                self.set_castling(self.castling.after_standard_move(from, to));
            }
        }

        if role == Role::Pawn {
            self.halfmove_clock = 0;
            let behind = to.offset(us.pick(-8, 8));
            if let Some(promotion) = mv.promotion() {
                self.toggle(us, Role::Pawn, to);
                self.toggle(us, promotion, to);
            } else if en_passant == Some(to) {
                self.toggle(!us, Role::Pawn, behind);
            } else if from.index() ^ to.index() == 16
                && attacks::pawn(us, behind).intersects(self.pieces(!us, Role::Pawn))
            {
                self.set_en_passant(behind);
            }
        } else if role == Role::King {
            self.kings[us as usize] = Some(to);
            if let Some(side) = CastlingSide::of_standard_move(from, to) {
                self.shift(us, Role::Rook, side.corner(us), side.rook_target(us));
            }
        }
        self.update_checks(!us);
    }

    /// The search's null move. Not for a side in check.
    ///
    /// The halfmove clock restarts, so that no repetition is looked for across it.
    #[inline]
    pub(crate) fn null_move(&mut self) {
        self.end_turn(self.turn);
        self.halfmove_clock = 0;
        self.update_checks(self.turn);
    }

    #[inline(always)]
    fn end_turn(&mut self, us: Color) {
        if let Some(square) = self.en_passant() {
            self.key ^= zobrist::en_passant(square);
            self.en_passant = None;
        }
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        self.fullmove_number = self.fullmove_number.saturating_add(us as u16);
        self.turn = !us;
        self.key ^= zobrist::BLACK_TO_MOVE;
    }

    /// Records that a pawn just crossed `square`, but only if it can legally be taken there:
    /// otherwise the position is the same as one without the double step.
    #[inline(never)]
    pub(in crate::chess) fn set_en_passant(&mut self, square: Square) {
        if !self.en_passant_capturers(square).is_empty() {
            self.en_passant = Some(square);
            self.key ^= zobrist::en_passant(square);
        }
    }

    /// The mover's pawns that can take on `square` en passant and leave their king safe.
    ///
    /// Two pawns leave a rank at once, which no pin describes, so the result is tried out.
    #[inline(never)]
    pub(super) fn en_passant_capturers(&self, square: Square) -> Bitboard {
        let us = self.turn;
        let Some(king) = self.king(us) else { return Bitboard::EMPTY };
        let victim = Bitboard::from(square).forward(!us);
        let enemies = self.by_color(!us) & !victim;
        let is_safe = |&from: &Square| {
            let occupied = self.occupied() ^ victim ^ from.into() ^ square.into();
            !self.attackers_to(king, occupied).intersects(enemies)
        };
        let neighbours = attacks::pawn(!us, square) & self.pieces(us, Role::Pawn);
        neighbours.into_iter().filter(is_safe).collect()
    }

    /// Finds what checks and what shields the king of `us`, the side to move.
    // With few registers small functions do better; with many, one large one.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub(in crate::chess) fn update_checks(&mut self, us: Color) {
        let Some(king) = self.king(us).filter(|_| self.variant != Variant::Simple) else { return };
        let leapers = attacks::knight(king) & self.by_role(Role::Knight)
            | attacks::pawn(us, king) & self.by_role(Role::Pawn);
        self.checkers_and_pins = leapers & self.by_color(!us);
        self.checks = u8::from(!self.checkers_and_pins.is_empty());
        let aligned = attacks::bishop_rays(king) & self.diagonal_sliders()
            | attacks::rook_rays(king) & self.straight_sliders();
        for slider in aligned & self.by_color(!us) {
            let blockers = attacks::between(king, slider) & self.occupied();
            if blockers.is_empty() {
                self.checkers_and_pins |= slider.into();
                self.checks += 1;
            } else if !blockers.has_many() {
                self.checkers_and_pins |= blockers & self.by_color(us);
            }
        }
    }
}
