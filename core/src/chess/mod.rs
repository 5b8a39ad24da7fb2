//! Chess, by the FIDE laws and by the simple rules.
//!
//! A [`Position`] knows its legal moves. A [`Game`] adds what depends on history: repetition,
//! taking moves back, and how the game ended.

mod attacks;
mod bitboard;
mod castling;
pub mod engine;
mod fen;
mod game;
mod legality;
mod movegen;
mod moves;
mod outcome;
pub mod pgn;
mod piece;
mod position;
mod san;
mod spelling;
mod square;
pub(crate) mod uci;
mod zobrist;

pub use bitboard::{Bitboard, Squares};
pub use fen::FenError;
pub use game::Game;
pub use legality::IllegalMove;
pub use moves::{Move, ParseMoveError};
pub use outcome::{Ending, Outcome};
pub use piece::{Color, Piece, Role};
pub use position::{Position, Rules};
pub use spelling::ReadMoveError;
pub use square::{ParseSquareError, Square};
