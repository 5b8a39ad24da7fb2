//! The castling rights of a FEN, an X-FEN or a Shredder-FEN, held against the board.

use crate::chess::board::castling_rights::{back_rank_square, king_home};
use crate::chess::board::position::Variant;
use crate::chess::{CastlingRights, CastlingSide, Color, Position, Role, Square};

/// One letter of the field.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Side(Color, CastlingSide),
    File(Color, u8),
}

/// A claim, with the pieces that back it.
#[derive(Clone, Copy)]
struct Right {
    color: Color,
    side: CastlingSide,
    king: Square,
    rook: Square,
}

impl Right {
    fn is_standard(self) -> bool {
        self.king == king_home(self.color) && self.rook == self.side.corner(self.color)
    }

    /// Whether both can come from one start, where Black's pieces mirror White's.
    fn agrees_with(self, other: Self) -> bool {
        self.king.file() == other.king.file()
            && (self.side != other.side || self.rook.file() == other.rook.file())
    }
}

impl Claim {
    fn read(letter: char) -> Option<Self> {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        match letter.to_ascii_lowercase() {
            'k' => Some(Self::Side(color, CastlingSide::King)),
            'q' => Some(Self::Side(color, CastlingSide::Queen)),
            file @ 'a'..='h' => Some(Self::File(color, file as u8 - b'a')),
            _ => None,
        }
    }

    fn right(self, position: &Position) -> Option<Right> {
        let (color, rook) = match self {
            Self::Side(color, side) => (color, position.outermost_rook(color, side)?),
            Self::File(color, file) => (color, back_rank_square(color, file)),
        };
        // No start has its king in a corner.
        let king = position.king(color).filter(|king| matches!(king.file(), 1..=6))?;
        (king.rank() == rook.rank() && position.pieces(color, Role::Rook).contains(rook))
            .then(|| Right { color, side: CastlingSide::towards(king, rook), king, rook })
    }
}

/// The third field of a FEN.
pub(super) struct CastlingField(heapless::Vec<Claim, 4>);

impl CastlingField {
    pub(super) fn read(field: &str) -> Option<Self> {
        let mut claims = heapless::Vec::new();
        for letter in field.chars().filter(|_| field != "-") {
            let claim = Claim::read(letter).filter(|claim| !claims.contains(claim))?;
            claims.push(claim).ok()?;
        }
        Some(Self(claims))
    }

    /// Gives `position` the rights that its pieces back, and makes it Chess960 if they need that.
    pub(super) fn grant(&self, position: &mut Position) {
        if self.needs_chess960(position) {
            position.variant = Variant::Chess960;
        }
        let mut rights = CastlingRights::NONE;
        for right in self.0.iter().filter_map(|claim| claim.right(position)) {
            if position.is_chess960() || right.is_standard() {
                rights.grant(right.color, right.side, right.rook);
            }
        }
        position.set_castling(rights);
    }

    /// People leave `KQkq` standing after the pieces have moved, so those letters alone mean
    /// Chess960 only if there are several, all with their pieces. The sides may have had different
    /// starts, but one that stands as in standard chess shows that the other has moved.
    fn needs_chess960(&self, position: &Position) -> bool {
        let rights = || self.0.iter().filter_map(|claim| claim.right(position));
        let is_standard = |color| {
            let mut own = rights().filter(|right| right.color == color).peekable();
            own.peek().is_some() && own.all(Right::is_standard)
        };
        let all_agree = || rights().all(|one| rights().all(|other| one.agrees_with(other)));
        let is_xfen = self.0.len() > 1
            && rights().count() == self.0.len()
            && (all_agree() || !Color::ALL.into_iter().any(is_standard));
        self.0.iter().any(|claim| {
            claim.right(position).is_some_and(|right| !right.is_standard())
                && (is_xfen || matches!(claim, Claim::File(..)))
        })
    }
}
