//! The chess library against outside data and other programs.

mod export;
mod perft;
mod pgn;
mod unwinnable;
