//! Playing a friend: an encrypted link between two copies of Parlour, by a relay or directly.
//!
//! [`protocol`] has all that reads a friend's bytes, and does no input or output. A [`line::Line`]
//! makes connections on other threads, and [`Friend`] joins them to the console.

mod address;
mod code;
mod connection;
mod direct;
mod friend;
mod gate;
mod line;
mod link;
mod lobby;
mod mailbox;
mod post;
mod protocol;
mod relay;
pub(crate) mod text;

pub(crate) use address::Address;
pub(crate) use code::{Code, Target};
pub(crate) use friend::{Friend, Route};
pub(crate) use mailbox::RelayUrl;
pub(crate) use post::Post;
pub(crate) use protocol::Fault;
