//! Playing on Lichess, by its Board API.
//!
//! [`Link`] is the one part that touches the console. It shows a [`Hall`] in the lobby, and keeps
//! the board equal to the site's record of a game.

mod account;
mod asking;
mod call;
mod client;
mod hall;
mod journal;
mod link;
mod login;
mod negotiation;
mod online;
mod round;
mod scoresheet;
pub(crate) mod terms;
mod text;
mod wire;

pub(crate) use call::Act;
pub(crate) use hall::{FIXED_ROWS, Hall, Matter, Standing};
pub(crate) use link::Link;
pub(crate) use login::{login, logout};
pub(crate) use text::Message;
pub(crate) use wire::Id;
