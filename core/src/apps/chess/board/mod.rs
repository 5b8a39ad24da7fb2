//! The chess board of every app: how it is drawn and described, and how moves are made on it.

pub mod arrows;
mod characters;
pub(super) mod classic;
pub mod describe;
pub mod entry;
pub(super) mod facing;
pub(super) mod glyphs;
mod lines;
mod marks;
mod move_list;
pub mod notation;
mod picture;
mod pieces;
pub(super) mod players;
pub mod preview;
mod square;
pub(super) mod theme;
mod widget;

pub use facing::Facing;
pub use marks::Marks;
pub use move_list::MoveList;
pub use widget::Board;
