//! Reading a move as people spell it: two squares, SAN, or something near either.
//!
//! The text is first parsed into a [`Pattern`] without a look at the board, and then matched
//! against the position. Only a leading `b` has two parses: the bishop and the file.

use super::castling::Wing;
use super::square::{file_of, rank_of};
use super::{Bitboard, IllegalMove, Move, Position, Role, Square};
use crate::typing;

/// Why a text gives no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ReadMoveError {
    /// The text is no spelling of a move.
    #[error("that is not a move")]
    Unreadable,
    /// The text names a move that the rules forbid.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// No piece that fits the text moves like that.
    #[error("no such piece can go to {to}")]
    NoSuchPiece {
        /// The piece that was named.
        role: Role,
        /// Where it was to go.
        to: Square,
    },
    /// The text fits these two moves, and perhaps more.
    #[error("that could be {0} or {1}")]
    Ambiguous(Move, Move),
    /// The move is legal once it says what the pawn becomes.
    #[error("the pawn must be promoted")]
    PromotionNeeded {
        /// Where the pawn stands.
        from: Square,
        /// Where it promotes.
        to: Square,
    },
}

type Reading = Result<Move, ReadMoveError>;

/// The letters and digits of a move, without its separators and annotations.
struct Spelling {
    /// The longest is a piece, two squares and a promotion.
    signs: heapless::Vec<char, 6>,
    takes: bool,
}

/// What a spelling says about a move that is not castling.
#[derive(Clone, Copy)]
struct Pattern {
    role: Option<Role>,
    file: Option<u8>,
    rank: Option<u8>,
    takes: bool,
    to: Square,
    promotion: Option<Role>,
}

/// The role that an English letter or a figurine names.
///
/// Look-alikes do not count here: a Cyrillic К is a Russian player's knight, not a king.
const fn role_of(sign: char) -> Option<Role> {
    match sign {
        '♙' | '♟' => Some(Role::Pawn),
        '♘' | '♞' => Some(Role::Knight),
        '♗' | '♝' => Some(Role::Bishop),
        '♖' | '♜' => Some(Role::Rook),
        '♕' | '♛' => Some(Role::Queen),
        '♔' | '♚' => Some(Role::King),
        letter => Role::from_letter(letter),
    }
}

/// Whether a character can be part of a move, rather than an annotation such as `+`, `!?` or `±`.
pub(super) fn is_sign(c: char) -> bool {
    // The range is Greek and Cyrillic. `char::is_alphanumeric` would cost the Pico its tables.
    c.is_ascii_alphanumeric() || matches!(c, '\u{370}'..='\u{4ff}' | '♔'..='♟')
}

impl Spelling {
    fn new(text: &str) -> Option<Self> {
        let mut spelling = Self { signs: heapless::Vec::new(), takes: false };
        for c in without_suffixes(text).chars() {
            match typing::latin(c) {
                'x' | 'X' | '×' | ':' => spelling.takes = true,
                '-' | '\u{2010}'..='\u{2015}' | '−' | '>' | '→' | ',' | '=' | '/' | '(' => {}
                // Keyboards add a variation selector to a figurine.
                '\u{fe0e}' | '\u{fe0f}' => {}
                _ if c.is_whitespace() => {}
                // A leading look-alike of `b` may be the file, so it must mean all that `b` does.
                b @ ('b' | 'B') if spelling.signs.is_empty() => spelling.signs.push(b).ok()?,
                _ => spelling.signs.push(c).ok()?,
            }
        }
        Some(spelling)
    }

    fn castling(&self) -> Option<Wing> {
        let all_round = self.signs.iter().all(|&c| matches!(typing::latin(c), 'O' | 'o' | '0'));
        match self.signs.len() {
            2 if all_round => Some(Wing::King),
            3 if all_round => Some(Wing::Queen),
            _ => None,
        }
    }

    /// The parse in which the first sign names a piece.
    fn with_role(&self) -> Option<Pattern> {
        let (&first, rest) = self.signs.split_first()?;
        self.pattern(Some(role_of(first)?), rest)
    }

    /// The parse in which no piece is named: two squares, or a pawn's move.
    fn without_role(&self) -> Option<Pattern> {
        self.pattern(None, &self.signs).filter(|pattern| match (pattern.file, pattern.rank) {
            (Some(file), None) => file != pattern.to.file(),
            (file, rank) => file.is_some() == rank.is_some(),
        })
    }

    fn pattern(&self, role: Option<Role>, signs: &[char]) -> Option<Pattern> {
        let (promotion, signs) = match *signs {
            [ref rest @ .., last] if !last.is_ascii_digit() => (Some(role_of(last)?), rest),
            _ => (None, signs),
        };
        let [ref origin @ .., to_file, to_rank] = *signs else { return None };
        let to = Square::new(file_of(to_file)?, rank_of(to_rank)?)?;
        let (file, rank) = match *origin {
            [] => (None, None),
            [digit] if digit.is_ascii_digit() => (None, Some(rank_of(digit)?)),
            [letter] => (Some(file_of(letter)?), None),
            [letter, digit] => (Some(file_of(letter)?), Some(rank_of(digit)?)),
            _ => return None,
        };
        Some(Pattern { role, file, rank, takes: self.takes, to, promotion })
    }

    /// Whether the target's file is a small letter, so that the case of a leading `b` means something.
    fn minds_case(&self) -> bool {
        self.signs
            .windows(2)
            .rfind(|pair| pair[1].is_ascii_digit())
            .is_some_and(|pair| typing::latin(pair[0]).is_ascii_lowercase())
    }

    fn starts_with_capital(&self) -> bool {
        self.signs.first().is_some_and(char::is_ascii_uppercase)
    }
}

/// Strips check marks, annotations and `e.p.` from the end of a move.
pub(super) fn without_suffixes(text: &str) -> &str {
    let text = typing::trim(text).trim_end_matches(|c| !is_sign(c));
    let before_en_passant = text
        .strip_suffix(['p', 'P'])
        .and_then(|rest| rest.trim_end_matches(['.', ' ']).strip_suffix(['e', 'E']));
    before_en_passant.map_or(text, |rest| rest.trim_end_matches(|c| !is_sign(c)))
}

/// The move that a reading stands for, even if its promotion has still to be asked.
fn meant(reading: Reading) -> Option<Move> {
    match reading {
        Ok(mv) | Err(ReadMoveError::Ambiguous(mv, _)) => Some(mv),
        Err(ReadMoveError::PromotionNeeded { from, to }) => Some(Move::new(from, to, None)),
        Err(_) => None,
    }
}

/// The first reading, unless only the second makes sense.
fn prefer(first: Reading, second: Reading) -> Reading {
    if meant(first).is_none() && meant(second).is_some() { second } else { first }
}

impl Position {
    /// Reads a typed move: `e2 e4`, `e2-e4`, `E2E4`, `Nf3`, `nf3`, `♘f3`, `Ng1-f3`, `0-0`, `e8=Q`.
    ///
    /// Two squares mean from and to. Otherwise exact SAN wins over a loose spelling, so `bxc3` is
    /// the pawn's capture if there is one, and else the bishop's.
    ///
    /// # Errors
    ///
    /// The text must fit exactly one legal move.
    ///
    /// # Examples
    ///
    /// ```
    /// use parlour_core::chess::{IllegalMove, Position, ReadMoveError, Rules};
    ///
    /// let position = Position::new(Rules::Fide);
    /// assert_eq!(position.read_move("nf3"), position.read_move("G1 F3"));
    /// assert_eq!(position.read_move("Bc4"), Err(ReadMoveError::Illegal(IllegalMove::Blocked)));
    /// ```
    pub fn read_move(&self, text: &str) -> Result<Move, ReadMoveError> {
        self.read(text, |spelling, bishop, file| {
            let (as_bishop, as_file) = (self.find(bishop), self.find(file));
            let exact_bishop = spelling.minds_case() && spelling.starts_with_capital();
            let two_squares = file.rank.is_some();
            if two_squares && !exact_bishop {
                as_file
            } else if exact_bishop && (spelling.takes || !two_squares) {
                prefer(as_bishop, as_file)
            } else if two_squares || spelling.minds_case() && spelling.takes {
                prefer(as_file, as_bishop)
            } else if let (Some(one), Some(other)) = (meant(as_file), meant(as_bishop)) {
                Err(ReadMoveError::Ambiguous(one, other))
            } else {
                prefer(as_bishop, as_file)
            }
        })
    }

    /// Reads a move from a record. There the case of a leading `b` alone tells bishop from file,
    /// so that a wrong move is reported instead of being taken for another.
    pub(super) fn read_recorded_move(&self, text: &str) -> Reading {
        self.read(text, |spelling, bishop, file| {
            let shouted_squares = file.rank.is_some() && !spelling.minds_case();
            self.find(if spelling.starts_with_capital() && !shouted_squares {
                bishop
            } else {
                file
            })
        })
    }

    /// Reads `text`, leaving it to `choose` between the bishop's parse and the b-file's.
    fn read(&self, text: &str, choose: impl Fn(&Spelling, Pattern, Pattern) -> Reading) -> Reading {
        let spelling = Spelling::new(text).ok_or(ReadMoveError::Unreadable)?;
        if let Some(wing) = spelling.castling() {
            self.check_castling(wing)?;
            return Ok(wing.king_move(self.turn));
        }
        match (spelling.with_role(), spelling.without_role()) {
            (Some(bishop), Some(file)) => choose(&spelling, bishop, file),
            (Some(pattern), None) | (None, Some(pattern)) => self.find(pattern),
            (None, None) => Err(ReadMoveError::Unreadable),
        }
    }

    /// The one legal move that fits, or the reason of the piece that came nearest to making it.
    fn find(&self, pattern: Pattern) -> Reading {
        let Pattern { to, promotion, .. } = pattern;
        let attempt = |from| {
            let mv = Move::new(from, to, promotion);
            match self.check(mv) {
                Ok(_) => Ok(mv),
                Err(IllegalMove::PromotionNeeded) => {
                    Err(ReadMoveError::PromotionNeeded { from, to })
                }
                Err(reason) => Err(reason.into()),
            }
        };
        if let (None, Some(file), Some(rank)) = (pattern.role, pattern.file, pattern.rank) {
            return attempt(Square::at(file, rank));
        }

        let role = pattern.role.unwrap_or(Role::Pawn);
        let mut best = Err(ReadMoveError::NoSuchPiece { role, to });
        for from in self.candidates(role, pattern) {
            let reading = attempt(from);
            match (meant(best), meant(reading)) {
                (Some(one), Some(other)) => return Err(ReadMoveError::Ambiguous(one, other)),
                (Some(_), None) => {}
                (None, Some(_)) => best = reading,
                (None, None) if nearness(reading) > nearness(best) => best = reading,
                (None, None) => {}
            }
        }
        best
    }

    /// The mover's pieces that a pattern may speak of.
    fn candidates(&self, role: Role, pattern: Pattern) -> Bitboard {
        let files = match (role, pattern.file) {
            (_, Some(file)) => Bitboard::file(file),
            (Role::Pawn, None) if pattern.takes => !Bitboard::file(pattern.to.file()),
            (Role::Pawn, None) => Bitboard::file(pattern.to.file()),
            // `Kg1` is a king's step, never castling.
            (Role::King, None) => {
                let file = Bitboard::file(pattern.to.file());
                file | file.west() | file.east()
            }
            (_, None) => Bitboard::FULL,
        };
        self.pieces(self.turn, role) & files & pattern.rank.map_or(Bitboard::FULL, Bitboard::rank)
    }
}

/// How near a refused reading came to being legal.
const fn nearness(reading: Reading) -> u8 {
    match reading {
        Err(ReadMoveError::Illegal(IllegalMove::WrongPattern(_))) => 0,
        Err(ReadMoveError::NoSuchPiece { .. }) => 1,
        Err(ReadMoveError::Illegal(IllegalMove::Blocked)) => 2,
        _ => 3,
    }
}
