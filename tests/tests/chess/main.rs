//! The chess library against outside data and other programs.

mod export;
mod lessons;
mod openings;
mod perft;
mod pgn;
mod pico2;
mod unwinnable;
