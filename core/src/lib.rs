//! Battleship and chess for `no_std` targets, without allocation.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(test)]
extern crate std;

pub mod battleship;
pub mod chess;
pub mod console;

mod random;
mod table;
mod typing;
