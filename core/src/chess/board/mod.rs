//! The board and the laws: squares, pieces, positions, and which moves are legal.

pub(super) mod attacks;
pub(super) mod bitboard;
pub(super) mod castling;
pub(super) mod castling_rights;
pub(super) mod diagram;
pub(super) mod illegal_move;
mod legality;
mod make_move;
pub(super) mod move_set;
pub(super) mod movegen;
pub(super) mod moves;
pub(super) mod outcome;
mod perft;
pub(super) mod piece;
pub(super) mod position;
mod premove;
pub(super) mod square;
mod start;
mod unwinnable;
pub(super) mod zobrist;
