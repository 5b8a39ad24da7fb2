//! Chess, by the FIDE laws, as Chess960, and by the simple rules.
//!
//! A [`Position`] knows its legal moves. A [`Game`] adds what depends on history: repetition,
//! taking moves back, and how the game ended.

mod attacks;
mod bitboard;
mod castle;
mod castling;
mod diagram;
pub mod engine;
mod exponential;
mod fen;
mod game;
pub mod human;
mod illegal_move;
mod legality;
mod letters;
mod make_move;
mod move_matcher;
mod move_parser;
mod move_set;
mod move_text;
mod movegen;
mod moves;
pub mod opening;
mod outcome;
mod perft;
pub mod pgn;
mod piece;
mod position;
pub mod puzzle;
mod record;
pub mod review;
mod san;
mod square;
mod start;
pub mod tactics;
pub mod tree;
pub(crate) mod uci;
mod unwinnable;
mod zobrist;

pub use bitboard::{Bitboard, Squares};
pub use castle::Castle;
pub use castling::{CastlingRights, CastlingSide};
pub(crate) use diagram::Diagram;
pub use fen::FenError;
pub use game::Game;
pub use illegal_move::IllegalMove;
pub use letters::Letters;
pub use move_matcher::ReadMoveError;
pub use move_parser::NotationError;
pub use moves::{Move, ParseMoveError};
pub use outcome::{Ending, Outcome};
pub use piece::{Color, Piece, Role};
pub use position::{Position, Rules};
pub(crate) use record::Loss;
pub use record::Record;
pub use square::{ParseSquareError, Square};
