//! Chess, by the FIDE laws, as Chess960, and by the simple rules.
//!
//! A [`Position`] knows its legal moves. A [`Game`] adds what depends on history: repetition,
//! taking moves back, and how the game ended.

mod board;
pub mod engine;
mod notation;
mod record;
mod study;
pub(crate) mod uci;

pub use board::bitboard::{Bitboard, Squares};
pub use board::castling::Castle;
pub use board::castling_rights::{CastlingRights, CastlingSide};
pub(crate) use board::diagram::Diagram;
pub use board::illegal_move::IllegalMove;
pub use board::moves::{Move, ParseMoveError};
pub use board::outcome::{Ending, Outcome};
pub use board::piece::{Color, Piece, Role};
pub use board::position::{Position, Rules};
pub use board::square::{ParseSquareError, Square};
pub use notation::fen::FenError;
pub use notation::letters::Letters;
pub use notation::move_matcher::ReadMoveError;
pub use notation::move_parser::NotationError;
pub use record::game::Game;
pub(crate) use record::joint::Loss;
pub use record::joint::Record;
pub use record::tree::{Arrow, ArrowColor};
pub use record::{pgn, tree};
pub(crate) use study::{elo, lapse};
pub use study::{human, lesson, opening, puzzle, review, tactics};
