//! The chess board of every app: how it is drawn and described, and how moves are made on it.

mod characters;
pub mod describe;
pub mod entry;
pub(super) mod facing;
pub(super) mod glyphs;
mod lines;
mod move_list;
pub mod notation;
mod pieces;
mod square;
mod widget;

pub use facing::Facing;
pub use move_list::MoveList;
pub use widget::Board;
