//! The pieces on the board, whose turn it is, and how a move changes them.

use core::fmt;

use super::attacks::machine;
use super::castling::{Rights, Wing};
use super::{Bitboard, Color, Move, Piece, Role, Square, attacks, zobrist};

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Rules {
    /// The FIDE laws.
    Fide,
    /// There is no check, and taking the king wins. No double step, castling or en passant.
    Simple,
}

/// Everything that decides which moves are legal, and the two move counters of FEN.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::{IllegalMove, Position, Rules};
///
/// let mut position = Position::new(Rules::Fide);
/// assert_eq!(position.legal_moves().count(), 20);
/// assert_eq!(position.play("f1c4".parse()?), Err(IllegalMove::Blocked));
/// position.play("e2e4".parse()?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// The Cortex-M0+ loads a byte in one instruction only from a struct's first 32, so those come first.
#[repr(C)]
pub struct Position {
    pub(super) turn: Color,
    pub(super) rules: Rules,
    pub(super) castling: Rights,
    /// Where a pawn can legally take en passant.
    en_passant: Option<Square>,
    kings: [Option<Square>; 2],
    /// How many pieces give check.
    pub(super) checks: u8,
    pub(super) halfmove_clock: u16,
    pub(super) fullmove_number: u16,
    roles: [Bitboard; 6],
    colors: [Bitboard; 2],
    key: u64,
    /// The other side's pieces that give check, and the mover's that are pinned.
    pub(super) king_threats: Bitboard,
}

impl Position {
    /// The starting position.
    pub fn new(rules: Rules) -> Self {
        use Role::{Bishop, King, Knight, Queen, Rook};
        let mut position = Self::empty(rules);
        for (file, role) in (0..).zip([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]) {
            for color in Color::ALL {
                position.put(color, role, Square::at(file, color.pick(0, 7)));
                position.put(color, Role::Pawn, Square::at(file, color.pick(1, 6)));
            }
        }
        if rules == Rules::Fide {
            position.set_castling(Rights::ALL);
        }
        position
    }

    /// A board with nothing on it and White to move.
    pub(super) fn empty(rules: Rules) -> Self {
        Self {
            turn: Color::White,
            rules,
            castling: Rights::NONE,
            en_passant: None,
            kings: [None; 2],
            checks: 0,
            halfmove_clock: 0,
            fullmove_number: 1,
            roles: [Bitboard::EMPTY; 6],
            colors: [Bitboard::EMPTY; 2],
            key: zobrist::castling(Rights::NONE),
            king_threats: Bitboard::EMPTY,
        }
    }

    /// Which game is played.
    #[inline(always)]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move.
    #[inline(always)]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The number of the move being played. It starts at 1 and grows after Black's move.
    #[inline(always)]
    pub const fn fullmove_number(&self) -> u32 {
        self.fullmove_number as u32
    }

    /// The plies since the last capture or pawn move.
    #[inline(always)]
    pub const fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock as u32
    }

    /// Whether the side to move is in check. It never is under the simple rules.
    #[inline(always)]
    pub const fn in_check(&self) -> bool {
        self.checks != 0
    }

    /// Where one side's pieces of one role stand.
    #[inline(always)]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    /// Where a king stands, unless it was taken under the simple rules.
    #[inline(always)]
    pub const fn king(&self, color: Color) -> Option<Square> {
        self.kings[color as usize]
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let white = self.by_color(Color::White).contains(square);
        let color = if white { Color::White } else { Color::Black };
        self.role_at(square).map(|role| Piece { color, role })
    }

    /// What a legal move would take, en passant too.
    #[inline]
    pub fn captured_by(&self, mv: Move) -> Option<Role> {
        if self.is_en_passant(mv) { Some(Role::Pawn) } else { self.role_at(mv.to()) }
    }

    #[inline(always)]
    pub(crate) const fn by_color(&self, color: Color) -> Bitboard {
        self.colors[color as usize]
    }

    #[inline(always)]
    pub(crate) const fn by_role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.colors[0] | self.colors[1]
    }

    /// The bishops and queens of both sides.
    #[inline(always)]
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.by_role(Role::Bishop) | self.by_role(Role::Queen)
    }

    /// The rooks and queens of both sides.
    #[inline(always)]
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.by_role(Role::Rook) | self.by_role(Role::Queen)
    }

    /// The Zobrist key: equal for positions that count as the same in a repetition.
    #[inline(always)]
    pub(crate) const fn key(&self) -> u64 {
        self.key
    }

    /// The pieces that give check.
    #[inline(always)]
    pub(crate) fn checkers(&self) -> Bitboard {
        self.king_threats & self.by_color(!self.turn)
    }

    /// The mover's pieces that may not leave the line to their king.
    #[inline(always)]
    pub(crate) fn pinned(&self) -> Bitboard {
        self.king_threats & self.by_color(self.turn)
    }

    /// The square that a pawn can legally take on en passant.
    #[inline(always)]
    pub(crate) const fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    #[inline(always)]
    pub(crate) fn is_en_passant(&self, mv: Move) -> bool {
        self.en_passant() == Some(mv.to()) && self.by_role(Role::Pawn).contains(mv.from())
    }

    #[inline]
    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        machine::role_at(&self.colors, &self.roles, square)
    }

    /// The pieces of both sides that attack `square` when only `occupied` blocks sliders.
    ///
    /// Pieces outside `occupied` are included; mask them off if they have left the board.
    #[inline]
    pub(crate) fn attackers_to(&self, square: Square, occupied: Bitboard) -> Bitboard {
        let pawns = attacks::pawn(Color::White, square) & self.by_color(Color::Black)
            | attacks::pawn(Color::Black, square) & self.by_color(Color::White);
        pawns & self.by_role(Role::Pawn)
            | attacks::knight(square) & self.by_role(Role::Knight)
            | attacks::king(square) & self.by_role(Role::King)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.straight_sliders()
    }

    /// Plays a move that is known to be legal. Any other leaves nonsense, but does not panic.
    #[inline]
    pub(crate) fn play_unchecked(&mut self, mv: Move) {
        if let Some(role) = self.role_at(mv.from()) {
            self.play_role(role, mv);
        }
    }

    /// As [`play_unchecked`](Self::play_unchecked), for a caller who knows which piece moves.
    #[cfg_attr(target_os = "none", inline(never))]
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
            self.toggle(!us, victim, to);
            self.halfmove_clock = 0;
            if victim == Role::King {
                self.kings[!us as usize] = None;
            }
        }
        self.shift(us, role, from, to);
        self.set_castling(self.castling.after(from, to));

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
                self.offer_en_passant(behind);
            }
        } else if role == Role::King {
            self.kings[us as usize] = Some(to);
            if let Some(wing) = Wing::of(from, to) {
                let rook = wing.rook_move(us);
                self.shift(us, Role::Rook, rook.from(), rook.to());
            }
        }
        self.find_checks(!us);
    }

    /// Hands the turn over without moving: the search's null move. Not for a side in check.
    ///
    /// The halfmove clock restarts, so that no repetition is looked for across the pass.
    #[inline]
    pub(crate) fn pass(&mut self) {
        self.end_turn(self.turn);
        self.halfmove_clock = 0;
        self.find_checks(self.turn);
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

    /// Puts a piece on an empty square while a position is set up.
    pub(super) fn put(&mut self, color: Color, role: Role, square: Square) {
        self.toggle(color, role, square);
        if role == Role::King {
            self.kings[color as usize] = Some(square);
        }
    }

    /// Puts a piece on an empty square, or takes it off again.
    #[inline(always)]
    fn toggle(&mut self, color: Color, role: Role, square: Square) {
        self.roles[role as usize] ^= square.into();
        self.colors[color as usize] ^= square.into();
        self.key ^= zobrist::piece(color, role, square);
    }

    #[inline(always)]
    fn shift(&mut self, color: Color, role: Role, from: Square, to: Square) {
        let both = Bitboard::from(from) ^ to.into();
        self.roles[role as usize] ^= both;
        self.colors[color as usize] ^= both;
        self.key ^= zobrist::piece(color, role, from) ^ zobrist::piece(color, role, to);
    }

    #[inline(always)]
    pub(super) fn set_castling(&mut self, rights: Rights) {
        if rights != self.castling {
            self.key ^= zobrist::castling(self.castling) ^ zobrist::castling(rights);
            self.castling = rights;
        }
    }

    /// Records that a pawn just crossed `square`, but only if it can legally be taken there:
    /// otherwise the position is the same as one without the double step.
    #[inline(never)]
    pub(super) fn offer_en_passant(&mut self, square: Square) {
        if !self.en_passant_takers(square).is_empty() {
            self.en_passant = Some(square);
            self.key ^= zobrist::en_passant(square);
        }
    }

    /// The mover's pawns that can take on `square` en passant and leave their king safe.
    ///
    /// Two pawns leave a rank at once, which no pin describes, so the result is tried out.
    #[inline(never)]
    pub(super) fn en_passant_takers(&self, square: Square) -> Bitboard {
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
    // With eight registers the Cortex-M0+ does better on small functions; the desktop on one large.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn find_checks(&mut self, us: Color) {
        let (Rules::Fide, Some(king)) = (self.rules, self.king(us)) else { return };
        let leapers = attacks::knight(king) & self.by_role(Role::Knight)
            | attacks::pawn(us, king) & self.by_role(Role::Pawn);
        self.king_threats = leapers & self.by_color(!us);
        self.checks = u8::from(!self.king_threats.is_empty());
        let aligned = attacks::bishop_rays(king) & self.diagonal_sliders()
            | attacks::rook_rays(king) & self.straight_sliders();
        for slider in aligned & self.by_color(!us) {
            let blockers = attacks::between(king, slider) & self.occupied();
            if blockers.is_empty() {
                self.king_threats |= slider.into();
                self.checks += 1;
            } else if !blockers.has_many() {
                self.king_threats |= blockers & self.by_color(us);
            }
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({:?}, {})", self.rules, self.fen())
    }
}
