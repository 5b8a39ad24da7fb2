//! Races Parlour's move generator against cozy-chess 0.3.4 over the six standard perft positions.
//!
//! `cargo run --release -p perft [default] [native] [pico]` builds this same program at default
//! flags, for the native processor (cozy-chess with PEXT) and for the Pico, and runs each build.
//! Both sides use one thread, count the last ply in bulk, and have no hash table.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(not(target_os = "none"))]
mod desktop;
#[cfg(target_os = "none")]
mod pico;
mod race;

#[cfg(not(target_os = "none"))]
fn main() -> std::process::ExitCode {
    desktop::main()
}
