//! What one square shows.

use super::arrows::Stroke;
use crate::chess::Piece;
use crate::console::widgets::Paint;

/// Why a square stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    None,
    /// The last move left it, or came to it.
    Trail,
    Check,
    /// A hint points it out.
    Hint,
    /// The selected piece can go there.
    Target,
    Selected,
    /// It offers a piece for a pawn to become.
    Choice,
}

impl Mark {
    pub(super) const ALL: [Self; 7] = [
        Self::None,
        Self::Trail,
        Self::Check,
        Self::Hint,
        Self::Target,
        Self::Selected,
        Self::Choice,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Face {
    pub(super) piece: Option<Piece>,
    pub(super) mark: Mark,
    /// Its part of an arrow, in characters.
    pub(super) stroke: Option<Stroke>,
    pub(super) is_light: bool,
    pub(super) has_cursor: bool,
}

impl Face {
    /// The square's colour in characters.
    pub(super) const fn ground(self) -> Paint {
        match (self.mark, self.is_light, self.stroke) {
            _ if self.has_cursor => Paint::Cursor,
            (Mark::None | Mark::Trail | Mark::Hint, _, Some(stroke))
                if let Some(paint) = stroke.paint() =>
            {
                paint
            }
            (Mark::None, true, _) => Paint::LightSquare,
            (Mark::None, false, _) => Paint::DarkSquare,
            (Mark::Trail, ..) => Paint::Trail,
            (Mark::Check, ..) => Paint::Check,
            (Mark::Hint, ..) => Paint::BlueMark,
            (Mark::Target, true, _) => Paint::LightTarget,
            (Mark::Target, false, _) => Paint::DarkTarget,
            (Mark::Selected | Mark::Choice, ..) => Paint::Picked,
        }
    }

    /// What stands on either side of the piece where there is no colour.
    pub(super) const fn signs(self) -> Option<[char; 2]> {
        Some(match self.mark {
            _ if self.has_cursor => ['>', '<'],
            Mark::None => return None,
            Mark::Trail => ['[', ']'],
            Mark::Check => ['!', '!'],
            Mark::Target if self.piece.is_none() => return None,
            Mark::Hint | Mark::Target => ['(', ')'],
            Mark::Selected | Mark::Choice => ['{', '}'],
        })
    }

    pub(super) fn has_dot(self) -> bool {
        self.mark == Mark::Target && self.piece.is_none()
    }
}
