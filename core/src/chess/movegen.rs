//! The legal moves of a position, under either rules, handed out as sets.

use super::castling::Wing;
use super::{Bitboard, Color, Move, Position, Role, Rules, Square, attacks};

/// Which of the legal moves to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kinds {
    All,
    /// Captures and promotions.
    Noisy,
    /// All the others, castling among them.
    Quiet,
}

/// The moves of one piece, or of all the pawns that go one way.
///
/// As an iterator it gives them by target from a1 to h8, and promotions from queen to knight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveSet {
    pub(crate) targets: Bitboard,
    pub(crate) role: Role,
    /// A piece's square, or what to add to a pawn's target to get its square.
    origin: i8,
    /// How many promotions on the first target were given out.
    promoted: u8,
}

impl MoveSet {
    #[inline(always)]
    const fn piece(role: Role, from: Square, targets: Bitboard) -> Self {
        Self { targets, role, origin: from.index() as i8, promoted: 0 }
    }

    #[inline(always)]
    const fn pawns(step: i8, targets: Bitboard) -> Self {
        Self { targets, role: Role::Pawn, origin: -step, promoted: 0 }
    }

    /// The square of the piece that goes to `to`.
    #[inline(always)]
    pub(crate) fn source(&self, to: Square) -> Square {
        if self.role == Role::Pawn {
            to.offset(self.origin)
        } else {
            Square::from_index(self.origin as u8)
        }
    }

    /// The targets where a pawn promotes.
    #[inline(always)]
    fn promotions(&self) -> Bitboard {
        if self.role == Role::Pawn { self.targets & Bitboard::BACK_RANKS } else { Bitboard::EMPTY }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> u32 {
        let promotions = self.promotions();
        self.targets.len() + if promotions.is_empty() { 0 } else { 3 * promotions.len() }
    }
}

impl Iterator for MoveSet {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let mut rest = self.targets.0;
        let to = attacks::machine::pop_lowest(&mut rest)?;
        let mut promotion = None;
        if self.role == Role::Pawn && matches!(to.rank(), 0 | 7) {
            promotion = Some(Role::PROMOTIONS[usize::from(self.promoted % 4)]);
            self.promoted = (self.promoted + 1) % 4;
        }
        if self.promoted == 0 {
            self.targets.0 = rest;
        }
        Some(Move::new(self.source(to), to, promotion))
    }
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

    /// Where the piece on `from` can legally go. Empty unless it is the mover's.
    pub fn targets(&self, from: Square) -> Bitboard {
        self.legal_moves().filter(|mv| mv.from() == from).map(Move::to).collect()
    }

    /// Counts the move sequences of `depth` plies, the usual test of a move generator.
    ///
    /// The time grows some thirtyfold with each ply, and the stack by a frame.
    ///
    /// # Examples
    ///
    /// ```
    /// use parlour_core::chess::{Position, Rules};
    ///
    /// assert_eq!(Position::new(Rules::Fide).perft(3), 8902);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves(self.turn).into(),
            2 if self.turn == Color::White => self.count_replies(Color::White),
            2 => self.count_replies(Color::Black),
            _ => {
                let after = |mv| {
                    let mut next = *self;
                    next.play_unchecked(mv);
                    next.perft(depth - 1)
                };
                self.legal_moves().map(after).sum()
            }
        }
    }

    /// Perft's last two plies, where nearly all its time goes. `us` is the side to move.
    #[inline(always)]
    fn count_replies(&self, us: Color) -> u64 {
        let mut total = 0;
        for &set in &self.move_sets() {
            for mv in set {
                let mut next = *self;
                next.play_as(us, set.role, mv);
                total += next.count_moves(!us);
            }
        }
        total.into()
    }

    #[inline(always)]
    fn count_moves(&self, us: Color) -> u32 {
        let mut count = 0;
        self.generate_as(us, Kinds::All, &mut |set| count += set.len());
        count
    }

    pub(crate) fn has_moves(&self) -> bool {
        !self.move_sets().is_empty()
    }

    fn move_sets(&self) -> heapless::Vec<MoveSet, MAX_SETS> {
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
    fn generate_as(&self, us: Color, kinds: Kinds, visit: &mut impl FnMut(MoveSet)) {
        let Some(king) = self.king(us) else { return };
        let wanted = match kinds {
            Kinds::All => !self.by_color(us),
            Kinds::Noisy => self.by_color(!us),
            Kinds::Quiet => !self.occupied(),
        };
        if self.checks < 2 {
            let answers = self.answers_to_check(king);
            // A constant colour makes each of the pawns' shifts a constant.
            match us {
                Color::White => self.pawn_moves(Color::White, king, kinds, answers, visit),
                Color::Black => self.pawn_moves(Color::Black, king, kinds, answers, visit),
            }
            self.piece_moves(us, king, kinds, wanted & answers, visit);
        }
        let steps = attacks::king(king) & wanted;
        if !steps.is_empty() {
            visit(MoveSet::piece(Role::King, king, self.king_targets(us, king, kinds, steps)));
        }
    }

    /// Where a piece other than the king may land, given at most one check.
    #[inline(always)]
    pub(super) fn answers_to_check(&self, king: Square) -> Bitboard {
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
        answers: Bitboard,
        visit: &mut impl FnMut(MoveSet),
    ) {
        let pawns = self.pieces(us, Role::Pawn);
        let pinned = pawns & self.king_threats;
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
            visit(MoveSet::pawns(up, steps & answers));
            if kinds != Kinds::Noisy && self.rules == Rules::Fide {
                let leaps = (steps & Bitboard::rank(us.pick(2, 5))).forward(us) & empty;
                visit(MoveSet::pawns(2 * up, leaps & answers));
            }
        }
        if kinds == Kinds::Quiet {
            return;
        }

        let (rising, falling) = (attacks::diagonal(king), attacks::antidiagonal(king));
        let victims = self.by_color(!us) & answers;
        let mut west = free(us.pick(falling, rising)).forward(us).west() & victims;
        let mut east = free(us.pick(rising, falling)).forward(us).east() & victims;
        if let Some(square) = self.en_passant() {
            let takers = self.en_passant_takers(square).forward(us);
            west |= takers.west() & square.into();
            east |= takers.east() & square.into();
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
        let pinned = self.king_threats & self.by_color(us);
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

    #[cfg_attr(target_os = "none", inline(never))]
    fn pinned_slider_moves(&self, king: Square, from: Square, wanted: Bitboard) -> MoveSet {
        let role = self.role_at(from).unwrap_or(Role::Queen);
        let reach = attacks::piece(self.turn, role, from, self.occupied());
        MoveSet::piece(role, from, reach & attacks::line(king, from) & wanted)
    }

    /// Those of the king's `steps` that are safe, and its castlings.
    // On the Pico one copy serves every kind of generation, which saves RAM.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn king_targets(&self, us: Color, king: Square, kinds: Kinds, steps: Bitboard) -> Bitboard {
        if self.rules == Rules::Simple {
            return steps;
        }
        let mut paths = Bitboard::EMPTY;
        if kinds != Kinds::Noisy && self.castling.has_any(us) && !self.in_check() {
            for wing in Wing::ALL {
                if self.castling.has(us, wing) && !self.occupied().intersects(wing.gap(us)) {
                    paths |= wing.path(us);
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
        for from in enemies & self.by_role(Role::Knight) & attacks::approaches(Role::Knight, king) {
            squares &= !attacks::knight(from);
        }
        for from in enemies & self.diagonal_sliders() & attacks::approaches(Role::Bishop, king) {
            if attacks::bishop_rays(from).intersects(squares) {
                squares &= !attacks::bishop(from, occupied);
            }
        }
        for from in enemies & self.straight_sliders() & attacks::approaches(Role::Rook, king) {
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
            ] {
                assert_kinds_divide_the_moves(&Position::from_fen(fen, rules).unwrap(), 2);
            }
        }
    }
}
