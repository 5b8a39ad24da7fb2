//! Endgame drills: the basic mates, and king and pawn against king. The player has White.

use rand_core::RngCore;
use serde::{Deserialize, Serialize};

use super::completed;
use crate::chess::board::position::Variant;
use crate::chess::{Color, Game, Position, Role, Square};
use crate::random;

/// White's king, the pawn and Black's king, as files and ranks from 0, round the e-file.
type Ending = [(u8, u8); 3];

/// White's king reaches a key square by force.
const WON: [Ending; 3] =
    [[(4, 0), (4, 1), (4, 7)], [(4, 2), (4, 1), (4, 6)], [(4, 3), (4, 2), (4, 6)]];
/// The pawn is Black's, and White's king keeps Black's from the key squares.
const HELD: [Ending; 3] =
    [[(4, 1), (4, 4), (4, 5)], [(4, 1), (4, 4), (3, 4)], [(4, 1), (4, 5), (4, 4)]];

/// An ending to practise against the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drill {
    /// Mate with two rooks.
    TwoRooks,
    /// Mate with the queen.
    Queen,
    /// Mate with one rook.
    Rook,
    /// Mate with two bishops.
    TwoBishops,
    /// Mate with a bishop and a knight.
    BishopAndKnight,
    /// Promote the pawn.
    Pawn,
    /// Draw against the pawn.
    Opposition,
}

impl Drill {
    pub(crate) const ALL: [Self; 7] = [
        Self::TwoRooks,
        Self::Queen,
        Self::Rook,
        Self::TwoBishops,
        Self::BishopAndKnight,
        Self::Pawn,
        Self::Opposition,
    ];

    /// The most moves that this mate takes with perfect play.
    pub(crate) const fn par(self) -> Option<u8> {
        match self {
            Self::TwoRooks => Some(7),
            Self::Queen => Some(10),
            Self::Rook => Some(16),
            Self::TwoBishops => Some(19),
            Self::BishopAndKnight => Some(33),
            Self::Pawn | Self::Opposition => None,
        }
    }

    /// A new position to play it from.
    pub(crate) fn position(self, rng: &mut dyn RngCore) -> Option<Position> {
        let sketch = match self {
            Self::TwoRooks => lone_king(&[Role::Rook, Role::Rook], rng),
            Self::Queen => lone_king(&[Role::Queen], rng),
            Self::Rook => lone_king(&[Role::Rook], rng),
            Self::TwoBishops => lone_king(&[Role::Bishop, Role::Bishop], rng),
            Self::BishopAndKnight => lone_king(&[Role::Bishop, Role::Knight], rng),
            Self::Pawn => king_and_pawn(&WON, Color::White, rng),
            Self::Opposition => king_and_pawn(&HELD, Color::Black, rng),
        };
        completed(&sketch)
    }

    /// Whether White has done it, once that is settled.
    pub(crate) fn verdict(self, game: &Game) -> Option<bool> {
        let (position, is_defence) = (game.position(), self == Self::Opposition);
        let promoted = position.by_role(Role::Queen) | position.by_role(Role::Rook);
        let is_safe = || position.legal_moves().all(|mv| !promoted.contains(mv.to()));
        match game.outcome() {
            Some(outcome) => Some(outcome.winner.map_or(is_defence, |it| it == Color::White)),
            None if game.claimable_draw().is_some() => Some(is_defence),
            None if self.par().is_none() && !promoted.is_empty() && is_safe() => Some(!is_defence),
            None => None,
        }
    }
}

/// Black's king stands in the centre, and White's men on the first rank, where none gives check.
fn lone_king(roles: &[Role], rng: &mut dyn RngCore) -> Position {
    let mut below = |bound| random::below(rng, bound) as u8;
    let mut position = Position::empty(Variant::Standard);
    position.put(Color::Black, Role::King, Square::at(3 + below(2), 4));
    position.put(Color::White, Role::King, Square::at(3 + below(2), 0));
    // Neighbours stand on both colours, as two bishops must.
    let files = [[1, 2], [2, 1], [5, 6], [6, 5]][usize::from(below(4))];
    for (&role, file) in roles.iter().zip(files) {
        position.put(Color::White, role, Square::at(file, 0));
    }
    position
}

/// One of `endings`, with the pawn on a file from c to f.
fn king_and_pawn(endings: &[Ending], owner: Color, rng: &mut dyn RngCore) -> Position {
    let ending = endings[random::below(rng, endings.len() as u32) as usize];
    let shift = random::below(rng, 4) as u8;
    let men = [(Color::White, Role::King), (owner, Role::Pawn), (Color::Black, Role::King)];
    let mut position = Position::empty(Variant::Standard);
    for ((color, role), (file, rank)) in men.into_iter().zip(ending) {
        position.put(color, role, Square::at(file + shift - 2, rank));
    }
    position
}
