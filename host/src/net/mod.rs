//! The second player over TCP: the host's gate, and `parlour join`.

mod address;
mod code;
mod filter;
mod gate;
mod handshake;
mod join;
mod lobby;
mod post;

pub(crate) use address::{Address, fallbacks};
pub(crate) use code::new_code;
pub(crate) use gate::{Arrival, Gate};
pub(crate) use join::join;
pub(crate) use post::Post;
