//! The legal moves of a position, under either rules, handed out as sets.

use super::attacks;
pub(crate) use super::move_set::MoveSet;
use super::position::Variant;
use crate::chess::{Bitboard, CastlingSide, Color, Move, Position, Role, Square};

/// Which of the legal moves to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kinds {
    All,
    /// Captures and promotions.
    Noisy,
    /// All the others, castling among them.
    Quiet,
}

/// Pawns make four sets, and each of a side's other pieces, 16 at most, makes one.
const MAX_SETS: usize = 20;

impl Position {
    /// Every legal move, in an order that is the same on every machine.
    ///
    /// Under the simple rules a side whose king was taken has none.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.move_sets().into_iter().flatten()
    }

    /// Whether the side to move is in check, and has no move.
    pub fn is_checkmate(&self) -> bool {
        self.in_check() && !self.has_moves()
    }

    /// Whether the side to move is not in check, and has no move.
    pub fn is_stalemate(&self) -> bool {
        !self.in_check() && !self.has_moves()
    }

    /// Where the piece on `from` can legally go. Empty unless it is the mover's.
    pub fn targets(&self, from: Square) -> Bitboard {
        self.legal_moves().filter(|mv| mv.from() == from).map(Move::to).collect()
    }

    pub(crate) fn has_moves(&self) -> bool {
        !self.move_sets().is_empty()
    }

    pub(super) fn move_sets(&self) -> heapless::Vec<MoveSet, MAX_SETS> {
        let mut sets = heapless::Vec::new();
        self.generate(Kinds::All, |set| {
            if !set.targets.is_empty() {
                let pushed = sets.push(set);
                debug_assert!(pushed.is_ok(), "a side has at most 16 pieces");
            }
        });
        sets
    }

    /// Hands `visit` the legal moves of the given kinds: pawns first, the king last.
    ///
    /// A set may be empty. `visit` is called from ten places, so where code size matters
    /// it should pass the set on to a function that is not inlined.
    #[inline(always)]
    pub(crate) fn generate(&self, kinds: Kinds, mut visit: impl FnMut(MoveSet)) {
        self.generate_as(self.turn, kinds, &mut visit);
    }

    /// The body of [`generate`](Self::generate), which a constant `us` specialises.
    #[inline(always)]
    pub(super) fn generate_as(&self, us: Color, kinds: Kinds, visit: &mut impl FnMut(MoveSet)) {
        let Some(king) = self.king(us) else { return };
        let wanted = match kinds {
            Kinds::All => !self.by_color(us),
            Kinds::Noisy => self.by_color(!us),
            Kinds::Quiet => !self.occupied(),
        };
        if self.checks < 2 {
            let check_mask = self.check_mask(king);
            // A constant colour makes each of the pawns' shifts a constant.
            match us {
                Color::White => self.pawn_moves(Color::White, king, kinds, check_mask, visit),
                Color::Black => self.pawn_moves(Color::Black, king, kinds, check_mask, visit),
            }
            self.piece_moves(us, king, kinds, wanted & check_mask, visit);
        }
        let steps = attacks::king(king) & wanted;
        // In Chess960 a king that has no step may still change places with its rook.
        if !steps.is_empty() || self.is_chess960() {
            visit(MoveSet::piece(Role::King, king, self.king_targets(us, king, kinds, steps)));
        }
    }

    /// Where a piece other than the king may land, given at most one check.
    #[inline(always)]
    pub(super) fn check_mask(&self, king: Square) -> Bitboard {
        if !self.in_check() {
            return Bitboard::FULL;
        }
        let checker = self.checkers();
        let slider = (checker & !self.by_role(Role::Knight)).first();
        slider.map_or(checker, |slider| attacks::between(king, slider) | checker)
    }

    #[inline(always)]
    fn pawn_moves(
        &self,
        us: Color,
        king: Square,
        kinds: Kinds,
        check_mask: Bitboard,
        visit: &mut impl FnMut(MoveSet),
    ) {
        let pawns = self.pieces(us, Role::Pawn);
        let pinned = pawns & self.checkers_and_pins;
        // The pawns that may move parallel to `line`, which runs through the king.
        let free =
            |line: Bitboard| if pinned.is_empty() { pawns } else { pawns & (!pinned | line) };
        let up = us.pick(8, -8);

        let promoting = Bitboard::rank(us.pick(6, 1));
        if kinds != Kinds::Noisy || pawns.intersects(promoting) {
            let wanted = match kinds {
                Kinds::All => Bitboard::FULL,
                Kinds::Noisy => promoting,
                Kinds::Quiet => !promoting,
            };
            let empty = !self.occupied();
            let steps = (free(Bitboard::file(king.file())) & wanted).forward(us) & empty;
            visit(MoveSet::pawns(up, steps & check_mask));
            if kinds != Kinds::Noisy && self.variant != Variant::Simple {
                let double_pushes = (steps & Bitboard::rank(us.pick(2, 5))).forward(us) & empty;
                visit(MoveSet::pawns(2 * up, double_pushes & check_mask));
            }
        }
        if kinds == Kinds::Quiet {
            return;
        }

        let (rising, falling) = (attacks::diagonal(king), attacks::antidiagonal(king));
        let victims = self.by_color(!us) & check_mask;
        let mut west = free(us.pick(falling, rising)).forward(us).west() & victims;
        let mut east = free(us.pick(rising, falling)).forward(us).east() & victims;
        if let Some(square) = self.en_passant() {
            let capturers = self.en_passant_capturers(square).forward(us);
            west |= capturers.west() & square.into();
            east |= capturers.east() & square.into();
        }
        if !(west | east).is_empty() {
            visit(MoveSet::pawns(up - 1, west));
            visit(MoveSet::pawns(up + 1, east));
        }
    }

    #[inline(always)]
    fn piece_moves(
        &self,
        us: Color,
        king: Square,
        kinds: Kinds,
        wanted: Bitboard,
        visit: &mut impl FnMut(MoveSet),
    ) {
        let pinned = self.checkers_and_pins & self.by_color(us);
        let free = self.by_color(us) ^ pinned;
        let occupied = self.occupied();
        for from in free & self.by_role(Role::Knight) {
            visit(MoveSet::piece(Role::Knight, from, attacks::knight(from) & wanted));
        }
        // Most sliders have no victim on their lines at all, which is quicker to see than their reach.
        for from in free & self.by_role(Role::Bishop) {
            if kinds != Kinds::Noisy || attacks::bishop_rays(from).intersects(wanted) {
                visit(MoveSet::piece(Role::Bishop, from, attacks::bishop(from, occupied) & wanted));
            }
        }
        for from in free & self.by_role(Role::Rook) {
            if kinds != Kinds::Noisy || attacks::rook_rays(from).intersects(wanted) {
                visit(MoveSet::piece(Role::Rook, from, attacks::rook(from, occupied) & wanted));
            }
        }
        for from in free & self.by_role(Role::Queen) {
            visit(MoveSet::piece(Role::Queen, from, attacks::queen(from, occupied) & wanted));
        }
        for from in pinned & (self.diagonal_sliders() | self.straight_sliders()) {
            visit(self.pinned_slider_moves(king, from, wanted));
        }
    }

    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn pinned_slider_moves(&self, king: Square, from: Square, wanted: Bitboard) -> MoveSet {
        let role = self.role_at(from).unwrap_or(Role::Queen);
        let reach = attacks::piece(self.turn, role, from, self.occupied());
        MoveSet::piece(role, from, reach & attacks::line(king, from) & wanted)
    }

    /// Those of the king's `steps` that are safe, and its castlings.
    // On a microcontroller one copy serves every kind of generation, which saves RAM.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    fn king_targets(&self, us: Color, king: Square, kinds: Kinds, steps: Bitboard) -> Bitboard {
        if self.variant == Variant::Simple {
            return steps;
        }
        let mut paths = Bitboard::EMPTY;
        if kinds != Kinds::Noisy && self.castling.has_any(us) && !self.in_check() {
            if self.is_chess960() {
                return self.king_targets_960(king, steps);
            }
            for side in CastlingSide::ALL {
                if self.castling.has(us, side) && !self.occupied().intersects(side.standard_gap(us))
                {
                    paths |= side.standard_path(us);
                }
            }
        }
        let safe = self.unattacked(us, king, steps | paths);
        // The king castles to a safe square on its path from beside another.
        let crossed = safe & paths & steps;
        safe & (steps | paths & (crossed.west() | crossed.east()))
    }

    /// Those of `squares` that the other side would not attack once the king has left.
    #[inline(always)]
    fn unattacked(&self, us: Color, king: Square, mut squares: Bitboard) -> Bitboard {
        let enemies = self.by_color(!us);
        let occupied = self.occupied() ^ king.into();
        squares &= !attacks::pawns(!us, self.pieces(!us, Role::Pawn));
        if let Some(other) = self.king(!us) {
            squares &= !attacks::king(other);
        }
        for from in
            enemies & self.by_role(Role::Knight) & attacks::king_zone_attackers(Role::Knight, king)
        {
            squares &= !attacks::knight(from);
        }
        for from in
            enemies & self.diagonal_sliders() & attacks::king_zone_attackers(Role::Bishop, king)
        {
            if attacks::bishop_rays(from).intersects(squares) {
                squares &= !attacks::bishop(from, occupied);
            }
        }
        for from in
            enemies & self.straight_sliders() & attacks::king_zone_attackers(Role::Rook, king)
        {
            if attacks::rook_rays(from).intersects(squares) {
                squares &= !attacks::rook(from, occupied);
            }
        }
        squares
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::chess::Rules;

    fn assert_kinds_divide_the_moves(position: &Position, depth: u32) {
        let is_noisy = |&mv: &Move| position.captured_by(mv).or(mv.promotion()).is_some();
        let (noisy, quiet): (Vec<_>, Vec<_>) = position.legal_moves().partition(is_noisy);
        for (kinds, expected) in [(Kinds::Noisy, noisy), (Kinds::Quiet, quiet)] {
            let mut generated = Vec::new();
            position.generate(kinds, |set| generated.extend(set));
            assert_eq!(generated, expected, "{position:?}");
        }
        for mv in position.legal_moves().filter(|_| depth > 0) {
            let mut next = *position;
            next.play_unchecked(mv);
            assert_kinds_divide_the_moves(&next, depth - 1);
        }
    }

    #[test]
    fn captures_and_promotions_are_noisy_and_all_other_moves_quiet() {
        for rules in [Rules::Fide, Rules::Simple] {
            for fen in [
                "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
                "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
                "1r2krq1/pp3ppp/2n5/3b4/2B5/5N2/PP3PPP/QR2KR2 w FBfb - 0 1",
            ] {
                assert_kinds_divide_the_moves(&Position::from_fen(fen, rules).unwrap(), 2);
            }
        }
    }
}
