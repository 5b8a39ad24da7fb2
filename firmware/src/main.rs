//! Parlour on a microcontroller: the console on two UARTs and USB serial, with its saves in flash.
//!
//! The main loop and the storage are written once, over the `Board` trait. `cargo firmware` builds
//! them for the Pico and `cargo firmware-pico2` for the Pico 2. For a desktop only the modules
//! that touch no hardware are built, so that `cargo test` can reach them.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod board;
#[cfg(target_os = "none")]
mod boards;
#[cfg(target_os = "none")]
mod entropy;
#[cfg(target_os = "none")]
mod front_end;
#[cfg(target_os = "none")]
mod led;
#[cfg(target_os = "none")]
mod selftest;
#[cfg(any(target_os = "none", test))]
#[cfg_attr(test, expect(dead_code, reason = "the drivers are not built"))]
mod serial;
#[cfg(target_os = "none")]
mod storage;
#[cfg(all(test, not(target_os = "none")))]
mod storage {
    mod bundle;
}

#[cfg(target_os = "none")]
use {
    core::mem::MaybeUninit,
    front_end::{Console, FrontEnd},
};

#[cfg(target_os = "none")]
#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` makes each of these a `&'static mut`, so nothing large passes through the stack.
    static mut CONSOLE: MaybeUninit<Console> = MaybeUninit::uninit();
    static mut SEARCH: boards::SearchMemory = boards::SearchMemory::new();
    static mut UNSAVED: storage::Unsaved = storage::Unsaved::new();

    FrontEnd::new(boards::start(), UNSAVED).run(open(CONSOLE), SEARCH)
}

/// Builds the console where it stays. As a static's first value, it would fill 75 KB of flash.
#[cfg(target_os = "none")]
#[inline(never)]
fn open(place: &'static mut MaybeUninit<Console>) -> &'static mut Console {
    place.write(Console::with_memory([0; _]))
}

#[cfg(not(target_os = "none"))]
fn main() -> std::process::ExitCode {
    eprintln!("This program is for the Raspberry Pi Pico. Build it with `cargo firmware`.");
    std::process::ExitCode::FAILURE
}
