//! Parlour on a Raspberry Pi Pico: the console on UART0, UART1 and USB serial.
//!
//! `cargo firmware` builds the image. For any other target only the modules that touch no
//! hardware are built, so that `cargo test` can reach them.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(any(target_os = "none", test))]
mod inbox;
#[cfg(target_os = "none")]
mod pico;
#[cfg(any(target_os = "none", test))]
mod presence;

#[cfg(not(target_os = "none"))]
fn main() -> std::process::ExitCode {
    eprintln!("This program is for the Raspberry Pi Pico. Build it with `cargo firmware`.");
    std::process::ExitCode::FAILURE
}
