//! The pieces on the board, and whose turn it is.

use super::{attacks, zobrist};
use crate::chess::{Bitboard, CastlingRights, Color, Move, Piece, Role, Square};

/// Which game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Rules {
    /// The FIDE laws, which cover [Chess960](Position::chess960) too.
    #[default]
    Fide,
    /// There is no check, and taking the king wins. No double step, castling or en passant.
    Simple,
}

/// The [`Rules`], with the two ways of castling told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::chess) enum Variant {
    Standard,
    Simple,
    Chess960,
}

impl From<Rules> for Variant {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Fide => Self::Standard,
            Rules::Simple => Self::Simple,
        }
    }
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
    pub(in crate::chess) turn: Color,
    pub(in crate::chess) variant: Variant,
    pub(in crate::chess) castling: CastlingRights,
    /// Where a pawn can legally take en passant.
    pub(in crate::chess) en_passant: Option<Square>,
    pub(super) kings: [Option<Square>; 2],
    /// How many pieces give check.
    pub(super) checks: u8,
    pub(in crate::chess) halfmove_clock: u16,
    pub(in crate::chess) fullmove_number: u16,
    roles: [Bitboard; 6],
    colors: [Bitboard; 2],
    pub(super) key: u64,
    /// The other side's pieces that give check, and the mover's that are pinned.
    pub(super) checkers_and_pins: Bitboard,
}

impl Position {
    /// A board with nothing on it and White to move.
    pub(in crate::chess) fn empty(variant: Variant) -> Self {
        Self {
            turn: Color::White,
            variant,
            castling: CastlingRights::NONE,
            en_passant: None,
            kings: [None; 2],
            checks: 0,
            halfmove_clock: 0,
            fullmove_number: 1,
            roles: [Bitboard::EMPTY; 6],
            colors: [Bitboard::EMPTY; 2],
            key: zobrist::castling(CastlingRights::NONE),
            checkers_and_pins: Bitboard::EMPTY,
        }
    }

    /// Which game is played.
    #[inline(always)]
    pub const fn rules(&self) -> Rules {
        match self.variant {
            Variant::Standard | Variant::Chess960 => Rules::Fide,
            Variant::Simple => Rules::Simple,
        }
    }

    /// Whether castling follows Chess960, where its [`Move`] takes the king to its rook's square.
    #[inline(always)]
    pub const fn is_chess960(&self) -> bool {
        matches!(self.variant, Variant::Chess960)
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

    /// The pieces that give check.
    #[inline(always)]
    pub fn checkers(&self) -> Bitboard {
        self.checkers_and_pins & self.by_color(!self.turn)
    }

    /// The castlings whose king and rook have not moved.
    #[inline(always)]
    pub const fn castling_rights(&self) -> CastlingRights {
        self.castling
    }

    /// The square that a pawn has just crossed, if it can legally be taken there.
    #[inline(always)]
    pub const fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The Zobrist hash: equal for positions that count as the same in a repetition.
    ///
    /// It is the same on every machine, and in every release, as the desktop's library stores it. It
    /// is not Polyglot's.
    #[inline(always)]
    pub const fn zobrist_hash(&self) -> u64 {
        self.key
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
        if self.by_color(!self.turn).contains(mv.to()) && mv != Move::NULL {
            self.role_at(mv.to())
        } else {
            self.is_en_passant(mv).then_some(Role::Pawn)
        }
    }

    /// The squares of all the pieces of one side.
    #[inline(always)]
    pub const fn by_color(&self, color: Color) -> Bitboard {
        self.colors[color as usize]
    }

    /// The squares of all the pieces of one kind.
    #[inline(always)]
    pub const fn by_role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    /// The pieces of `color` that attack `square`, pinned or not.
    pub fn attackers(&self, square: Square, color: Color) -> Bitboard {
        self.attackers_to(square, self.occupied()) & self.by_color(color)
    }

    /// The squares that hold a piece.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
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

    /// The [hash](Self::zobrist_hash), by the name that a search gives it.
    #[inline(always)]
    pub(crate) const fn key(&self) -> u64 {
        self.key
    }

    /// The mover's pieces that may not leave the line to their king.
    #[inline(always)]
    pub(crate) fn pinned(&self) -> Bitboard {
        self.checkers_and_pins & self.by_color(self.turn)
    }

    #[inline(always)]
    pub(crate) fn is_en_passant(&self, mv: Move) -> bool {
        self.en_passant() == Some(mv.to()) && self.by_role(Role::Pawn).contains(mv.from())
    }

    #[inline]
    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        if cfg!(target_pointer_width = "64") {
            return self.find_role(|set| set.contains(square));
        }
        // A 32-bit processor looks at one half of each set.
        let bit = 1_u32 << (square.index() % 32);
        if square.index() < 32 {
            self.find_role(|set| set.0 as u32 & bit != 0)
        } else {
            self.find_role(|set| (set.0 >> 32) as u32 & bit != 0)
        }
    }

    /// The role whose set `has` a square.
    #[inline(always)]
    fn find_role(&self, has: impl Fn(Bitboard) -> bool) -> Option<Role> {
        let [pawns, knights, bishops, rooks, queens, _] = &self.roles;
        if !has(self.occupied()) {
            None
        } else if has(*pawns) {
            Some(Role::Pawn)
        } else if has(*knights) {
            Some(Role::Knight)
        } else if has(*bishops) {
            Some(Role::Bishop)
        } else if has(*rooks) {
            Some(Role::Rook)
        } else if has(*queens) {
            Some(Role::Queen)
        } else {
            Some(Role::King)
        }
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

    /// Whether the side that is not to move attacks `square` when only `occupied` blocks sliders.
    pub(super) fn is_attacked(&self, square: Square, occupied: Bitboard) -> bool {
        self.attackers_to(square, occupied).intersects(self.by_color(!self.turn))
    }

    /// Puts a piece on an empty square while a position is set up.
    pub(in crate::chess) fn put(&mut self, color: Color, role: Role, square: Square) {
        self.toggle(color, role, square);
        if role == Role::King {
            self.kings[color as usize] = Some(square);
        }
    }

    /// Puts a piece on an empty square, or takes it off again.
    #[inline(always)]
    pub(super) fn toggle(&mut self, color: Color, role: Role, square: Square) {
        self.roles[role as usize] ^= square.into();
        self.colors[color as usize] ^= square.into();
        self.key ^= zobrist::piece(color, role, square);
    }

    #[inline(always)]
    pub(super) fn shift(&mut self, color: Color, role: Role, from: Square, to: Square) {
        let both = Bitboard::from(from) ^ to.into();
        self.roles[role as usize] ^= both;
        self.colors[color as usize] ^= both;
        self.key ^= zobrist::piece(color, role, from) ^ zobrist::piece(color, role, to);
    }

    #[inline(always)]
    pub(in crate::chess) fn set_castling(&mut self, rights: CastlingRights) {
        if rights.bits() != self.castling.bits() {
            self.key ^= zobrist::castling(self.castling) ^ zobrist::castling(rights);
            self.castling = rights;
        }
    }
}
