//! The chess board of every app: how it is drawn and described, and how moves are made on it.

mod characters;
pub(super) mod describe;
pub(super) mod entry;
pub(super) mod facing;
pub(super) mod glyphs;
mod lines;
mod move_list;
pub(super) mod notation;
mod pieces;
mod square;
mod widget;

pub(super) use facing::Facing;
pub(super) use move_list::MoveList;
pub(super) use widget::Board;
