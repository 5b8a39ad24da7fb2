//! Standard Algebraic Notation: writing a move, and reading one quickly.

use core::fmt::{self, Write};
use core::hint::select_unpredictable;

use crate::chess::board::attacks;
use crate::chess::{Bitboard, CastlingSide, Letters, Move, Position, Role, Rules, Square};

/// The pieces by their letters' places in the alphabet.
const ROLES: [Role; 32] = {
    let mut roles = [Role::Pawn; 32];
    (roles[14], roles[2], roles[18]) = (Role::Knight, Role::Bishop, Role::Rook);
    (roles[17], roles[11]) = (Role::Queen, Role::King);
    roles
};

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

    /// Reads the usual move of a record, such as `Nbxd7+` and a space, and gives its length too.
    /// `None` leaves anything else to the tolerant parser: a promotion, a glyph, a fault.
    ///
    /// It looks for the mover from the target, and hardly branches, as moves cannot be predicted.
    #[inline]
    pub(in crate::chess) fn read_plain_san(&self, text: &[u8; 8]) -> Option<(usize, Role, Move)> {
        const ONES: u64 = u64::MAX / 0xff;
        let (us, bits) = (self.turn, u64::from_le_bytes(*text));
        let spaces = bits.wrapping_sub(ONES * 0x21) & !bits & (ONES * 0x80);
        let len = (spaces.trailing_zeros() / 8) as usize;
        let from_end = |end: usize, back| text[end.wrapping_sub(back) % 8];
        // `#` and `+` differ in one bit.
        let end = len.wrapping_sub(usize::from(from_end(len, 1) | 8 == b'+'));
        if !(2..7).contains(&end) {
            return None;
        } else if text[0] == b'O' {
            let side = match &text[..end] {
                b"O-O" => CastlingSide::King,
                b"O-O-O" => CastlingSide::Queen,
                _ => return None,
            };
            let mv = self.castling_move(side).ok()?;
            return Some((len, self.check(mv).ok()?, mv));
        }
        let to =
            Square::new(from_end(end, 2).wrapping_sub(b'a'), from_end(end, 1).wrapping_sub(b'1'))?;
        let role = ROLES[usize::from(text[0] % 32)];
        let role = select_unpredictable(text[0] < b'a', role, Role::Pawn);
        let (is_pawn, captures) = (role == Role::Pawn, (end > 2) & (from_end(end, 3) == b'x'));
        // A pawn that takes names its file, and a piece may name its file or its rank.
        let hints = (end - 2).wrapping_sub(usize::from(!is_pawn) + usize::from(captures));
        let hint = text[usize::from(!is_pawn)];
        let (file, rank) = (hint.wrapping_sub(b'a'), hint.wrapping_sub(b'1'));
        let is_plain = (text[0] >= b'A')
            & (hints <= 1)
            & ((file < 8) | (rank < 8) | (hints == 0))
            & (!is_pawn | (file < 8) & (hints == usize::from(captures)) & (to.rank() % 7 != 0));
        let named =
            select_unpredictable(file < 8, Bitboard::file(file % 8), Bitboard::rank(rank % 8));
        let named = select_unpredictable(is_pawn | (hints == 1), named, Bitboard::FULL);

        let occupied = self.occupied();
        let behind = (Bitboard::from(to) & !occupied).forward(!us);
        let steppers = behind | (behind & Bitboard::rank(us.pick(2, 5))).forward(!us);
        let takers =
            select_unpredictable(occupied.contains(to), attacks::pawn(!us, to), Bitboard::EMPTY);
        let pawns = select_unpredictable(captures, takers, steppers);
        let (diagonal, straight) = (attacks::bishop_rays(to), attacks::rook_rays(to));
        let reach = [
            pawns,
            attacks::knight(to),
            diagonal,
            straight,
            diagonal | straight,
            attacks::king(to),
        ];
        let blockers = select_unpredictable(role == Role::Knight, Bitboard::EMPTY, occupied);
        let movers: Bitboard = (reach[role as usize] & self.pieces(us, role) & named)
            .into_iter()
            .filter(|&from| !attacks::between(to, from).intersects(blockers))
            .collect();
        if !is_plain | movers.has_many() | self.by_color(us).contains(to) {
            return None;
        }
        let mv = Move::new(movers.into_iter().next()?, to, None);
        let is_safe = (role != Role::King)
            & !self.in_check()
            & !self.pinned().intersects(movers)
            & (self.rules() == Rules::Fide);
        (is_safe || self.is_legal(mv)).then_some((len, role, mv))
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
