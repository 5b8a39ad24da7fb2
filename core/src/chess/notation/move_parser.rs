//! Reading a move as people write it: two squares, SAN, or something near either, in any of the
//! [`Letters`].
//!
//! A text may have several parses. Its first letter may be a piece or a file (`b`, the German `D`),
//! a letter may name two pieces (the Greek `Β`), and `η` may be two files. Each is tried on the board.

use super::letters::{Meaning, Rival, capital};
use super::move_matcher::{Reading, either, meant, prefer};
use super::move_text::{Files, MoveText, Pattern, is_symbol};
use crate::chess::{Letters, Move, Position, ReadMoveError, Role};

/// Why a text gives no move in any of the [`Letters`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum NotationError {
    /// The text has the shape of a move, and names its piece in some other language.
    #[error("{0} names no piece in English, German, Russian or Greek")]
    ForeignLetter(char),
    /// The letters are known, and the text fits no legal move or more than one.
    #[error(transparent)]
    Move(#[from] ReadMoveError),
}

impl Position {
    /// Reads a typed move: `e2 e4`, `e2-e4`, `E2E4`, `Nf3`, `nf3`, `♘f3`, `Ng1-f3`, `0-0`, `e8=Q`.
    ///
    /// Two squares mean from and to. Otherwise exact SAN wins over a loose spelling, so `bxc3` is
    /// the pawn's capture if there is one, and else the bishop's. Other languages' letters are read
    /// as by [`read_move_in`](Self::read_move_in).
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
        let text = MoveText::new(text).ok_or(ReadMoveError::Unreadable)?;
        Parser { position: self, text: &text, letters: Letters::English, is_record: false }.read()
    }

    /// As [`read_move`](Self::read_move), for a player who uses `letters`.
    ///
    /// The letters of every set are read, and so are the Greek files `α` to `θ`. The player's own
    /// set settles what they disagree on. The Cyrillic `К` is the knight, unless only the king can
    /// go there. The Greek `Β` is the queen in [`Letters::Greek`] and the king in
    /// [`Letters::Classic`]; to anybody else it is the queen or the bishop, whichever has the move.
    ///
    /// # Errors
    ///
    /// The text must fit exactly one legal move. Two legal readings are
    /// [ambiguous](ReadMoveError::Ambiguous).
    ///
    /// # Examples
    ///
    /// ```
    /// use parlour_core::chess::{Letters, NotationError, Position, Rules};
    ///
    /// let position = Position::new(Rules::Fide);
    /// assert_eq!(position.read_move_in("Кf3", Letters::Russian), Ok("g1f3".parse()?));
    /// assert_eq!(position.read_move_in("Cf3", Letters::English), Err(NotationError::ForeignLetter('C')));
    /// # Ok::<(), parlour_core::chess::ParseMoveError>(())
    /// ```
    pub fn read_move_in(&self, text: &str, letters: Letters) -> Result<Move, NotationError> {
        let text = MoveText::new(text).ok_or(ReadMoveError::Unreadable)?;
        let parser = Parser { position: self, text: &text, letters, is_record: false };
        parser.read().map_err(|error| parser.explain(error))
    }

    /// Reads a move from a record. There a letter's case alone tells a piece from a file, so that a
    /// wrong move is reported instead of being taken for another.
    ///
    /// `letters` are the record's. They start as `None`, and its first telling letter sets them.
    pub(crate) fn read_recorded_move_in(
        &self,
        text: &str,
        letters: &mut Option<Letters>,
    ) -> Result<Move, NotationError> {
        let text = MoveText::new(text).ok_or(ReadMoveError::Unreadable)?;
        let known = letters.or_else(|| telling_letters(&text));
        let parser = Parser {
            position: self,
            text: &text,
            letters: known.unwrap_or_default(),
            is_record: true,
        };
        let mv = parser.read().map_err(|error| parser.explain(error))?;
        *letters = known;
        Ok(mv)
    }
}

/// The one set that a recorded move can be written in, if it shows that.
fn telling_letters(text: &MoveText) -> Option<Letters> {
    let names_piece =
        text.starts_with_capital() && text.minds_case() && text.after_piece(Files::Greek).is_some();
    let piece = text.first().filter(|_| names_piece).and_then(|it| Letters::English.meaning(it));
    let files = (text.has_greek_files() && text.minds_case()).then_some(Letters::Greek);
    piece.and_then(|meaning| meaning.letters).or(files)
}

struct Parser<'a> {
    position: &'a Position,
    text: &'a MoveText,
    letters: Letters,
    is_record: bool,
}

impl Parser<'_> {
    fn read(&self) -> Reading {
        if let Some(side) = self.text.castling() {
            let mv = self.position.castling_move(side)?;
            self.position.check(mv)?;
            Ok(mv)
        } else if !self.text.has_greek_files() {
            self.read_with(Files::Latin)
        } else if self.is_record && self.letters == Letters::Greek {
            self.read_with(Files::Greek)
        } else {
            either(self.read_with(Files::Greek), self.read_with(Files::Latin))
        }
    }

    fn read_with(&self, files: Files) -> Reading {
        let piece = self.text.first().and_then(|letter| self.meaning(letter));
        let with_piece = piece.and_then(|piece| Some((piece, self.text.after_piece(files)?)));
        match (with_piece, self.text.without_piece(files)) {
            (Some((piece, pattern)), Some(bare)) => self.choose(piece, pattern, bare),
            (Some((piece, pattern)), None) => self.piece_move(piece, pattern),
            (None, Some(bare)) => self.find(None, bare),
            (None, None) => Err(ReadMoveError::Unreadable),
        }
    }

    /// Decides whether the first letter is a piece, or the file that `bare` takes it for.
    fn choose(&self, piece: Meaning, pattern: Pattern, bare: Pattern) -> Reading {
        let (as_piece, as_file) = (|| self.piece_move(piece, pattern), || self.find(None, bare));
        let (minds_case, is_capital) = (self.text.minds_case(), self.text.starts_with_capital());
        let (is_exact, two_squares) = (minds_case && is_capital, bare.rank.is_some());
        // The Greek Β is also the look-alike of an English letter.
        let is_expected = piece.letters.is_none_or(|letters| self.letters.knows(letters))
            || piece.rival.is_some();
        if (piece.letters, piece.role) == (Some(Letters::Classic), Role::Queen) {
            // This one piece has a small letter, so that case tells nothing.
            if two_squares { prefer(as_file(), as_piece()) } else { either(as_piece(), as_file()) }
        } else if !is_exact && (two_squares || !is_expected) {
            as_file()
        } else if !is_expected {
            if two_squares { prefer(as_file(), as_piece()) } else { either(as_piece(), as_file()) }
        } else if self.is_record {
            if is_capital { as_piece() } else { as_file() }
        } else if is_exact && (bare.captures || !two_squares) {
            prefer(as_piece(), as_file())
        } else if two_squares || minds_case && bare.captures {
            prefer(as_file(), as_piece())
        } else {
            let (as_file, as_piece) = (as_file(), as_piece());
            if meant(as_file).is_some() { either(as_file, as_piece) } else { as_piece }
        }
    }

    fn piece_move(&self, piece: Meaning, pattern: Pattern) -> Reading {
        try_roles(piece, &|role| self.find(Some(role), pattern))
    }

    fn find(&self, role: Option<Role>, pattern: Pattern) -> Reading {
        let Some(letter) = pattern.promotion else {
            return self.position.find_move(role, pattern, None);
        };
        let promotion = self.meaning(letter).ok_or(ReadMoveError::Unreadable)?;
        try_roles(promotion, &|promoted| self.position.find_move(role, pattern, Some(promoted)))
    }

    fn meaning(&self, letter: char) -> Option<Meaning> {
        if self.is_record {
            self.letters.recorded_meaning(letter)
        } else {
            self.letters.meaning(letter)
        }
    }

    /// Blames a capital that stands where a piece would, and names none.
    fn explain(&self, error: ReadMoveError) -> NotationError {
        let text = self.text;
        let bare = text.without_piece(Files::Greek);
        // `Cxd4` may be the pawn's capture, unless the pawn has no such move at all.
        let is_bare = bare.is_some_and(|bare| {
            bare.rank.is_some()
                || !matches!(error, ReadMoveError::NoSuchPiece { .. } | ReadMoveError::Unreadable)
        });
        let piece = text.first().filter(|_| !is_bare && text.after_piece(Files::Greek).is_some());
        let is_foreign = |&letter: &char| {
            capital(letter) == letter
                && is_symbol(letter)
                && !letter.is_ascii_digit()
                && self.meaning(letter).is_none()
        };
        let mut letters = piece.into_iter().chain(bare.and_then(|bare| bare.promotion));
        match letters.find(is_foreign).filter(|_| text.minds_case()) {
            Some(letter) => NotationError::ForeignLetter(letter),
            None => error.into(),
        }
    }
}

/// Reads with each role that a letter may name.
fn try_roles(meaning: Meaning, read: &dyn Fn(Role) -> Reading) -> Reading {
    let first = read(meaning.role);
    match meaning.rival {
        None => first,
        Some(Rival::Equal(role)) => either(first, read(role)),
        Some(Rival::Fallback(role)) => prefer(first, read(role)),
    }
}
