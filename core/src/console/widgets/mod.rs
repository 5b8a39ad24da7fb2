//! What screens are made of. An app draws on a [`Surface`] or prints on a [`Page`], and never
//! meets the terminal.

mod board;
mod button;
mod card;
mod form;
mod list;
mod page;
mod sheet;
mod surface;

pub use button::{Button, Face};
pub use card::Card;
pub use form::Form;
pub(super) use form::Part;
pub(super) use list::List;
pub use page::Page;
pub use sheet::Sheet;
pub use surface::Surface;

pub(crate) use super::terminal::Detail;
pub(crate) use super::terminal::picture;
pub(crate) use super::terminal::print::glyphs::{BLACK_PAWN, BOAT, spelled};
pub use super::terminal::print::wrap::{width, wrap};
pub use super::terminal::screen::Paint;
pub(crate) use super::terminal::screen::Theme;
pub use super::terminal::screen::{Area, Canvas, Ink, MARGIN};
pub(crate) use super::terminal::screen::{Grid, Patch, Scroll, Tiles};
