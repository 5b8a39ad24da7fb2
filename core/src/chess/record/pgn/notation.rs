//! The piece letters of one game, which its first telling letter settles.

use super::ErrorKind;
use crate::chess::{Letters, Move, NotationError, Position, ReadMoveError, Role};

/// The Greek queen, which looks like the English bishop.
const BETA: char = 'Β';

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Notation {
    letters: Option<Letters>,
    /// Whether a [`BETA`] was taken for the queen where the bishop had the move too.
    has_relied_on_greek: bool,
}

pub(super) fn is_null_move(text: &str) -> bool {
    matches!(text, "--" | "Z0" | "0000" | "@@@@")
}

impl Notation {
    /// The legal move at the start of `text` and its length, if that is plain English SAN and a
    /// space. [`read`](Self::read) would give the same move.
    #[inline]
    pub(super) fn read_plain(
        &mut self,
        text: &[u8; 8],
        position: &Position,
    ) -> Option<(usize, Role, Move)> {
        let is_english =
            self.letters.is_none_or(|it| it == Letters::English) && !self.has_relied_on_greek;
        let (len, role, mv) = position.read_plain_san(text).filter(|_| is_english)?;
        if self.letters.is_none() && !matches!(role, Role::Pawn | Role::King) {
            self.letters = Some(Letters::English);
        }
        Some((len, role, mv))
    }

    pub(super) fn read(&mut self, text: &str, position: &Position) -> Result<Move, ErrorKind> {
        if is_null_move(text) {
            let checked = position.check_recorded(Move::NULL);
            return checked.map(|()| Move::NULL).map_err(|_| ErrorKind::NullMove);
        } else if self.has_relied_on_greek && text.starts_with(['N', 'R', 'Q']) {
            return Err(ErrorKind::Move(ReadMoveError::Unreadable));
        }
        let is_unsettled = self.letters.is_none();
        let mut reading = position.read_recorded_move_in(text, &mut self.letters);
        if text.starts_with(BETA) {
            let as_english = position.read_recorded_move_in(text, &mut Some(Letters::English));
            self.has_relied_on_greek |= reading.is_ok() && as_english.is_err();
            if is_unsettled && reading.is_err() {
                reading = as_english;
            }
        }
        reading.map_err(|error| match error {
            NotationError::ForeignLetter(letter) => ErrorKind::ForeignLetter(letter),
            NotationError::Move(why) => ErrorKind::Move(why),
        })
    }
}
