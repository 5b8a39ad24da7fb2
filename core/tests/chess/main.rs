//! The rules of chess and its notations, through the public interface.

mod chess960;
mod endings;
mod fen;
mod letters;
mod notation;
mod openings;
mod peer;
mod perft;
mod pgn_habits;
mod pgn_reading;
mod pgn_trees;
mod position;
mod refusals;
mod simple;
mod support;
mod tree;
mod unwinnable;
mod win_chances;
