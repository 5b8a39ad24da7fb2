//! Chess on the full screen, and the widgets that every mode with a chess board draws with.

mod board;
mod characters;
mod move_list;
mod panel;
mod pieces;
mod square;

pub(crate) use board::Board;
pub(crate) use move_list::MoveList;

pub(crate) use super::view::Facing;
use super::view::View;
use crate::mode::Surface;

pub(super) fn draw(surface: &mut Surface, view: &View) {
    let beside = view.board().draw(surface);
    panel::draw(surface, beside, view);
}
