//! A puzzle in about 35 bytes, for the built-in set and the player's record.
//!
//! `docs/puzzles.md` gives the layout. Records are in people's flash: change none of it.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Puzzle, completed};
use crate::chess::board::position::Variant;
use crate::chess::tactics::Themes;
use crate::chess::{Bitboard, CastlingSide, Color, Move, Position, Role, Square};

/// The bytes of the fixed fields, of 32 pieces, of the longest line and of the longest name.
pub(super) const MAX_BYTES: usize = 24 + 16 + 2 * Puzzle::MAX_PLIES + Puzzle::MAX_ID_BYTES;

/// A piece is four bits: its role, or this for a rook that may castle, and 8 if it is Black's.
const CASTLING_ROOK: u8 = 6;
/// A pawn that can be taken en passant.
const PASSING_PAWN: u8 = 7;
const BLACK: u8 = 8;

/// A puzzle whose rating and themes can be read without setting up its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Packed<'a> {
    rating: u16,
    themes: u16,
    occupied: [u8; 8],
    pieces: &'a [u8],
    /// Four times the move number, 2 in Chess960, and 1 if Black is to move.
    turn: u32,
    moves: &'a [u8],
    id: &'a str,
}

impl Packed<'_> {
    /// The bytes of `puzzle`. A set is such bytes, one puzzle after another.
    pub fn pack(puzzle: &Puzzle) -> Vec<u8, MAX_BYTES> {
        let start = &puzzle.start;
        let mut pieces = [0; 16];
        for (index, square) in start.occupied().into_iter().enumerate() {
            pieces[index / 2] |= code(start, square) << (index % 2 * 4);
        }
        let moves = puzzle.moves.iter().flat_map(|mv| mv.to_bits().to_le_bytes());
        let moves: Vec<u8, { 2 * Puzzle::MAX_PLIES }> = moves.collect();
        let packed = Packed {
            rating: puzzle.rating.unwrap_or(0),
            themes: puzzle.themes.0,
            occupied: start.occupied().0.to_le_bytes(),
            pieces: &pieces[..start.occupied().len().div_ceil(2) as usize],
            turn: start.fullmove_number() << 2
                | u32::from(start.is_chess960()) << 1
                | u32::from(start.turn() == Color::Black),
            moves: &moves,
            id: &puzzle.id,
        };
        let mut bytes = Vec::from_array([0; MAX_BYTES]);
        let length = postcard::to_slice(&packed, &mut bytes).map_or(0, |written| written.len());
        bytes.truncate(length);
        bytes
    }

    pub(super) fn rating(&self) -> Option<u16> {
        Some(self.rating).filter(|&it| it > 0)
    }

    pub(super) const fn themes(&self) -> Themes {
        Themes(self.themes)
    }

    /// `None` unless the position is possible and the moves are legal.
    pub(super) fn unpack(&self) -> Option<Puzzle> {
        let moves =
            self.moves.as_chunks().0.iter().map(|&it| Move::from_bits(u16::from_le_bytes(it)));
        let puzzle = Puzzle::unclassified(self.start()?, moves).ok()?;
        Some(puzzle.with_id(self.id).with_rating(self.rating).with_themes(self.themes()))
    }

    fn start(&self) -> Option<Position> {
        let variant = if self.turn & 2 == 0 { Variant::Standard } else { Variant::Chess960 };
        let occupied = Bitboard(u64::from_le_bytes(self.occupied));
        let codes = self.pieces.iter().flat_map(|byte| [byte & 15, byte >> 4]);
        let pieces = occupied.into_iter().zip(codes).map(|(square, code)| {
            (square, if code & BLACK == 0 { Color::White } else { Color::Black }, code & !BLACK)
        });
        let mut position = Position::empty(variant);
        for (square, color, code) in pieces.clone() {
            let special = if code == CASTLING_ROOK { Role::Rook } else { Role::Pawn };
            position.put(
                color,
                Role::ALL.get(usize::from(code)).copied().unwrap_or(special),
                square,
            );
        }
        if self.turn & 1 == 1 {
            position.null_move();
        }
        for (square, color, code) in pieces {
            if code == CASTLING_ROOK {
                let side = CastlingSide::towards(position.king(color)?, square);
                position.castling.grant(color, side, square);
            } else if code == PASSING_PAWN {
                position.en_passant = Square::new(square.file(), color.pick(2, 5));
            }
        }
        position.halfmove_clock = 0;
        position.fullmove_number = u16::try_from(self.turn >> 2).ok()?;
        completed(&position)
    }
}

fn code(position: &Position, square: Square) -> u8 {
    let Some(piece) = position.piece_at(square) else { return 0 };
    let castles = |side| position.castling_rights().rook(piece.color, side) == Some(square);
    let passed = Square::new(square.file(), piece.color.pick(2, 5));
    let code = match piece.role {
        Role::Rook if CastlingSide::ALL.into_iter().any(castles) => CASTLING_ROOK,
        Role::Pawn
            if square.rank() == piece.color.pick(3, 4) && position.en_passant() == passed =>
        {
            PASSING_PAWN
        }
        role => role as u8,
    };
    code | piece.color.pick(0, BLACK)
}
