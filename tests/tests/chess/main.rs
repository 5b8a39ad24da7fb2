//! The chess library against outside data and other programs.

mod export;
mod openings;
mod perft;
mod pgn;
mod unwinnable;
