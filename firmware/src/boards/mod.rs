//! The boards. A cargo feature names the chip.
//!
//! The RP2040 and the RP2350 have nearly the same peripherals, so `pico` holds the drivers of both,
//! and a file for each chip holds what differs.

#[cfg(all(feature = "rp2040", feature = "rp2350"))]
compile_error!("an image is for one chip: add --no-default-features");

mod one_core;
mod pico;
#[cfg(feature = "rp2040")]
mod rp2040;
#[cfg(feature = "rp2350")]
mod rp2350;

pub(crate) use chip::SearchMemory;
pub(crate) use pico::start;
#[cfg(feature = "rp2040")]
use rp2040 as chip;
#[cfg(feature = "rp2350")]
use rp2350 as chip;
