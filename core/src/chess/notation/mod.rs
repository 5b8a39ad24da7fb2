//! Positions and moves as text: FEN, SAN, and moves as people type them.

pub(super) mod fen;
pub(super) mod letters;
pub(super) mod move_matcher;
pub(super) mod move_parser;
pub(super) mod move_text;
pub(super) mod san;
