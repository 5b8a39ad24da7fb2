//! A game's record: its moves, its tree of notes and variations, and PGN.

pub(super) mod game;
pub(super) mod joint;
pub mod pgn;
pub mod tree;
