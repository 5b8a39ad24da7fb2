//! The rules of chess and its notations, through the public interface.

mod endings;
mod fen;
mod notation;
mod peer;
mod perft;
mod pgn_reading;
mod pgn_writing;
mod refusals;
mod simple;
mod support;
