//! The starting position, and the 960 of Chess960.

use super::castling_rights::back_rank_square;
use super::position::Variant;
use crate::chess::{CastlingRights, Color, Position, Role, Rules, Square};

/// The number of the standard start among those of Chess960.
const STANDARD_START: u16 = 518;

impl Position {
    /// How many starts Chess960 has.
    pub const CHESS960_STARTS: u16 = 960;

    /// The starting position.
    pub fn new(rules: Rules) -> Self {
        Self::start(rules.into(), STANDARD_START)
    }

    /// A start of Chess960 by Scharnagl's number, from 0 to 959. The standard array is 518.
    ///
    /// # Examples
    ///
    /// ```
    /// use parlour_core::chess::Position;
    ///
    /// let position = Position::chess960(0).unwrap();
    /// assert!(position.shredder_fen().to_string().ends_with("/BBQNNRKR w HFhf - 0 1"));
    /// assert_eq!(position.chess960_number(), Some(0));
    /// ```
    pub fn chess960(number: u16) -> Option<Self> {
        (number < Self::CHESS960_STARTS).then(|| Self::start(Variant::Chess960, number))
    }

    /// The number of this position, if it is a start of Chess960.
    pub fn chess960_number(&self) -> Option<u16> {
        // The bishops settle the number's remainder by 16.
        let bishops = self.pieces(Color::White, Role::Bishop).into_iter();
        let weight = |file: u8| u16::from(file / 2) * if file % 2 == 1 { 1 } else { 4 };
        let first = bishops.map(|square| weight(square.file())).sum();
        (first..Self::CHESS960_STARTS).step_by(16).find(|&n| Self::chess960(n) == Some(*self))
    }

    fn start(variant: Variant, number: u16) -> Self {
        let mut position = Self::empty(variant);
        for (file, role) in (0..).zip(back_rank(number)) {
            for color in Color::ALL {
                position.put(color, role, back_rank_square(color, file));
                position.put(color, Role::Pawn, Square::at(file, color.pick(1, 6)));
            }
        }
        if variant != Variant::Simple {
            let mut rights = CastlingRights::NONE;
            for (color, side) in CastlingRights::ALL_CASTLINGS {
                if let Some(rook) = position.outermost_rook(color, side) {
                    rights.grant(color, side, rook);
                }
            }
            position.set_castling(rights);
        }
        position
    }
}

/// The pieces from file a to h. The number's digits, in bases 4, 4, 6 and 10, place the two
/// bishops, the queen and the pair of knights. The king stands between the rooks on what is left.
fn back_rank(number: u16) -> [Role; 8] {
    const FREE: Role = Role::Pawn;
    let number = usize::from(number);
    let mut rank = [FREE; 8];
    rank[number % 4 * 2 + 1] = Role::Bishop;
    rank[number / 4 % 4 * 2] = Role::Bishop;
    let mut place = |role, skipped| {
        if let Some(square) = rank.iter_mut().filter(|role| **role == FREE).nth(skipped) {
            *square = role;
        }
    };
    place(Role::Queen, number / 16 % 6);
    let pairs = (0..5).flat_map(|left| (left + 1..5).map(move |right| (left, right)));
    for (left, right) in pairs.skip(number / 96).take(1) {
        place(Role::Knight, right);
        place(Role::Knight, left);
    }
    for role in [Role::Rook, Role::King, Role::Rook] {
        place(role, 0);
    }
    rank
}

/// The start of FIDE chess.
impl Default for Position {
    fn default() -> Self {
        Self::new(Rules::Fide)
    }
}
