//! Forsyth-Edwards Notation: a position as one line of text.

use core::fmt::{self, Write};

use super::castling::{self, Rights, Wing};
use super::{Bitboard, Color, Position, Role, Rules, Square, attacks};
use crate::typing;

/// Why a FEN was refused: first what cannot be read, then what cannot arise in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum FenError {
    /// The first field is not eight ranks of eight squares.
    #[error("the board must be eight ranks of eight squares, split by /")]
    Board,
    /// The second field is missing or wrong.
    #[error("the side to move must be w or b")]
    Turn,
    /// The third field is unreadable, or names a king or a rook that is not at home.
    #[error("the castling rights do not fit the kings and rooks")]
    Castling,
    /// The fourth field is unreadable, or no pawn can just have crossed that square.
    #[error("no pawn can just have crossed the en passant square")]
    EnPassant,
    /// A move counter is not a number up to 65,535, or something follows the two.
    #[error("the line must end with at most two move counters")]
    Counters,
    /// A side has no king, or several.
    #[error("each side must have one king")]
    Kings,
    /// A pawn stands on rank 1 or 8.
    #[error("a pawn stands on the first or last rank")]
    PawnOnBackRank,
    /// A side has more than 8 pawns or 16 pieces.
    #[error("a side has more than 8 pawns or 16 pieces")]
    TooManyPieces,
    /// The side that has just moved is in check.
    #[error("the side that is not to move is in check")]
    OpponentInCheck,
    /// No move can have given these checks at once.
    #[error("no move can have given that check")]
    ImpossibleCheck,
}

/// The letters of the castling field, in the order they are written.
const CASTLINGS: [(char, Color, Wing); 4] = [
    ('K', Color::White, Wing::King),
    ('Q', Color::White, Wing::Queen),
    ('k', Color::Black, Wing::King),
    ('q', Color::Black, Wing::Queen),
];

impl Position {
    /// Reads a FEN. Extra spaces are fine, and the fields after the side to move may be missing.
    ///
    /// Under the simple rules castling rights and an en passant square are dropped, and the side to
    /// move may have lost its king.
    ///
    /// # Errors
    ///
    /// A FEN that is unreadable, or shows an impossible position, is refused with its first fault.
    ///
    /// # Examples
    ///
    /// ```
    /// use parlour_core::chess::{FenError, Position, Rules};
    ///
    /// let position = Position::from_fen("4k3/8/8/8/8/8/8/4K2R w K -", Rules::Fide)?;
    /// assert_eq!(position.fen().to_string(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    /// assert_eq!(Position::from_fen("8/8/8/8/8/8/8/4K3 w", Rules::Fide), Err(FenError::Kings));
    /// # Ok::<(), FenError>(())
    /// ```
    pub fn from_fen(fen: &str, rules: Rules) -> Result<Self, FenError> {
        let mut fields = typing::trim(fen).split_whitespace();
        let mut position = Self::empty(rules);
        position.read_board(fields.next().unwrap_or("")).ok_or(FenError::Board)?;
        match fields.next() {
            Some("w" | "W") => {}
            Some("b" | "B") => position.pass(),
            _ => return Err(FenError::Turn),
        }
        let rights = read_castling(fields.next().unwrap_or("-"))?;
        let en_passant = match fields.next() {
            None | Some("-") => None,
            Some(square) => Some(square.parse().map_err(|_| FenError::EnPassant)?),
        };
        position.halfmove_clock = read_counter(fields.next())?;
        position.fullmove_number = read_counter(fields.next())?.max(1);
        if fields.next().is_some() {
            return Err(FenError::Counters);
        }

        position.validate_material()?;
        if rules == Rules::Fide {
            position.find_checks(position.turn);
            position.validate_checks()?;
            position.validate_castling(rights)?;
            position.set_castling(rights);
            if let Some(square) = en_passant {
                if !position.may_have_crossed(square) {
                    return Err(FenError::EnPassant);
                }
                position.offer_en_passant(square);
            }
        }
        Ok(position)
    }

    /// The position as FEN. It names an en passant square only when the capture is legal.
    pub fn fen(&self) -> impl fmt::Display + use<> {
        let position = *self;
        fmt::from_fn(move |f| position.write_fen(f))
    }

    fn read_board(&mut self, board: &str) -> Option<()> {
        let mut rows = board.split('/');
        for rank in (0..8).rev() {
            let mut file = 0;
            for letter in rows.next()?.chars() {
                let square = Square::new(file, rank)?;
                if let '1'..='8' = letter {
                    file += letter as u8 - b'0';
                } else {
                    let color =
                        if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
                    self.put(color, Role::from_letter(letter)?, square);
                    file += 1;
                }
            }
            if file != 8 {
                return None;
            }
        }
        rows.next().is_none().then_some(())
    }

    fn validate_material(&self) -> Result<(), FenError> {
        for color in Color::ALL {
            let kings = self.pieces(color, Role::King);
            let may_be_taken = self.rules == Rules::Simple && color == self.turn;
            if kings.has_many() || kings.is_empty() && !may_be_taken {
                return Err(FenError::Kings);
            }
            if self.pieces(color, Role::Pawn).len() > 8 || self.by_color(color).len() > 16 {
                return Err(FenError::TooManyPieces);
            }
        }
        if self.by_role(Role::Pawn).intersects(Bitboard::BACK_RANKS) {
            return Err(FenError::PawnOnBackRank);
        }
        Ok(())
    }

    fn validate_checks(&self) -> Result<(), FenError> {
        let (ours, theirs) =
            self.king(self.turn).zip(self.king(!self.turn)).ok_or(FenError::Kings)?;
        if self.attackers_to(theirs, self.occupied()).intersects(self.by_color(self.turn)) {
            return Err(FenError::OpponentInCheck);
        }
        // One check of a double check is uncovered: it is a slider's, along a line of its own.
        let leapers = self.by_role(Role::Pawn) | self.by_role(Role::Knight);
        let on_one_line = |slider| (attacks::line(ours, slider) & self.checkers()).has_many();
        if self.checkers().len() > 2
            || (self.checkers() & leapers).has_many()
            || (self.checkers() & !leapers).into_iter().any(on_one_line)
        {
            return Err(FenError::ImpossibleCheck);
        }
        Ok(())
    }

    fn validate_castling(&self, rights: Rights) -> Result<(), FenError> {
        for (_, color, wing) in CASTLINGS {
            let at_home = self.king(color) == Some(castling::king_home(color))
                && self.pieces(color, Role::Rook).contains(wing.rook_move(color).from());
            if rights.has(color, wing) && !at_home {
                return Err(FenError::Castling);
            }
        }
        Ok(())
    }

    fn write_fen(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..8).rev() {
            self.write_rank(rank, f)?;
            f.write_char(if rank > 0 { '/' } else { ' ' })?;
        }
        f.write_str(self.turn.pick("w ", "b "))?;
        for (letter, color, wing) in CASTLINGS {
            if self.castling.has(color, wing) {
                f.write_char(letter)?;
            }
        }
        f.write_str(if self.castling == Rights::NONE { "- " } else { " " })?;
        match self.en_passant() {
            Some(square) => write!(f, "{square}")?,
            None => f.write_char('-')?,
        }
        write!(f, " {} {}", self.halfmove_clock, self.fullmove_number)
    }

    fn write_rank(&self, rank: u8, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = 0;
        for file in 0..8 {
            let piece = self.piece_at(Square::at(file, rank));
            gap += u8::from(piece.is_none());
            if gap > 0 && (piece.is_some() || file == 7) {
                f.write_char(char::from(b'0' + gap))?;
                gap = 0;
            }
            if let Some(piece) = piece {
                f.write_char(piece.letter())?;
            }
        }
        Ok(())
    }
}

fn read_castling(field: &str) -> Result<Rights, FenError> {
    if field == "-" {
        return Ok(Rights::NONE);
    }
    field.chars().try_fold(Rights::NONE, |rights, typed| {
        match CASTLINGS.into_iter().find(|&(letter, ..)| letter == typed) {
            Some((_, color, wing)) if !rights.has(color, wing) => Ok(rights.with(color, wing)),
            _ => Err(FenError::Castling),
        }
    })
}

fn read_counter(field: Option<&str>) -> Result<u16, FenError> {
    field.map_or(Ok(0), |digits| digits.parse().map_err(|_| FenError::Counters))
}
