//! Reading Forsyth-Edwards Notation: a position as one line of text.

mod castling_field;
mod fields;
mod write;

use castling_field::CastlingField;
use fields::Fields;

use crate::chess::board::attacks;
use crate::chess::board::position::Variant;
use crate::chess::{Bitboard, Color, Position, Role, Rules, Square};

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
    /// The third field is unreadable, or names one right twice.
    #[error("the castling rights must be letters such as KQkq, or -")]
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

impl FenError {
    /// Whether the text shows pieces that can be drawn, though no game can reach them.
    pub(in crate::chess) const fn is_readable(self) -> bool {
        !matches!(
            self,
            Self::Board | Self::Turn | Self::Castling | Self::EnPassant | Self::Counters
        )
    }
}

impl Position {
    /// Reads a FEN. Extra spaces are fine, and the fields after the side to move may be missing.
    /// It may have underscores for spaces, stand in quotes, a PGN tag or a link, or be a line of EPD.
    ///
    /// A castling right with no king or rook behind it is dropped. The position is one of Chess960
    /// if the rights can mean nothing else: they name files, as in Shredder-FEN, or they are two or
    /// more letters of `KQkq` that all have their pieces, as in X-FEN, and no side stands as in
    /// standard chess unless the other mirrors it.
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
        Self::read_fen(fen, rules.into())
    }

    /// As [`from_fen`](Self::from_fen), for an X-FEN or Shredder-FEN that is known to be Chess960.
    ///
    /// # Errors
    ///
    /// The same.
    pub fn from_chess960_fen(fen: &str) -> Result<Self, FenError> {
        Self::read_fen(fen, Variant::Chess960)
    }

    /// The pieces and the turn of a FEN, however they stand. No move may be sought in it.
    pub(crate) fn sketch(fen: &str) -> Option<Self> {
        let (mut fields, mut position) = (Fields::new(fen), Self::empty(Variant::Standard));
        position.read_board(fields.next()?)?;
        if let Some("b" | "B") = fields.next() {
            position.turn = Color::Black;
        }
        Some(position)
    }

    fn read_fen(text: &str, variant: Variant) -> Result<Self, FenError> {
        let text = fields::unwrapped(text);
        let unlinked = fields::from_link(text);
        let mut fields = Fields::new(unlinked.as_deref().unwrap_or(text));
        let mut position = Self::empty(variant);
        position.read_board(fields.next().unwrap_or("")).ok_or(FenError::Board)?;
        match fields.next() {
            Some("w" | "W") => {}
            Some("b" | "B") => position.null_move(),
            _ => return Err(FenError::Turn),
        }
        let castling = CastlingField::read(fields.next_or_dash()).ok_or(FenError::Castling)?;
        let en_passant = match fields.next_or_dash() {
            "-" => None,
            square => Some(square.parse().map_err(|_| FenError::EnPassant)?),
        };
        let [halfmove_clock, fullmove_number] = fields.counters().ok_or(FenError::Counters)?;
        position.halfmove_clock = halfmove_clock;
        position.fullmove_number = fullmove_number.max(1);

        position.validate_material()?;
        if variant != Variant::Simple {
            position.update_checks(position.turn);
            position.validate_checks()?;
            castling.grant(&mut position);
            if let Some(square) = en_passant {
                if !position.may_have_crossed(square) {
                    return Err(FenError::EnPassant);
                }
                position.set_en_passant(square);
            }
        }
        Ok(position)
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
            let may_be_taken = self.variant == Variant::Simple && color == self.turn;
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
}

/// From FEN, under the FIDE laws.
impl core::str::FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        Self::from_fen(fen, Rules::Fide)
    }
}
