//! Battleship in 256 KB of flash and 64 KB of RAM. `cargo run --release` starts it in QEMU.

#![no_std]
#![no_main]

mod board;

use embedded_io::{Read, ReadReady, Write};
use panic_halt as _;
use parlour_core::apps::Battleship;
use parlour_core::console::app::Words;
use parlour_core::console::{self, Link, Platform, Port, PortConfig, SMALL_CANVAS};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

const TITLE: Words = Words::new("Battleship", "Морской бой", "Ναυμαχία");
const PORT: Port = Port::First;

parlour_core::apps! {
    /// The linker drops the apps that are not listed.
    enum Apps { Battleship(Battleship): Game }
    banner: &Banner { tagline: TITLE, emblem: "", subtitle: TITLE, about: TITLE, advice: None },
    services: (),
}

/// No memory for saves, one port, and a screen of 80×24.
type Console = console::Console<Apps, [u8; 0], 1, SMALL_CANVAS>;

struct Machine(Xoshiro128PlusPlus);

impl Platform for Machine {
    fn now_ms(&self) -> u64 {
        board::now_ms()
    }

    fn rng(&mut self) -> &mut dyn RngCore {
        &mut self.0
    }
}

/// The whole front end: time, then output, then input, then the computer's turn.
fn serve<S: Read + ReadReady + Write>(console: &mut Console, mut uart: S) -> Result<(), S::Error> {
    let mut machine = Machine(SeedableRng::seed_from_u64(0));
    let (mut output, mut input) = ([0; 64], None);
    console.open(PORT, PortConfig::new(Link::Serial), &mut machine);
    loop {
        console.handle_time(&mut machine);
        while let length @ 1.. = console.poll_output(PORT, &mut output) {
            uart.write_all(&output[..length])?;
        }
        if input.is_none() && uart.read_ready()? {
            let mut byte = [0];
            input = (uart.read(&mut byte)? == 1).then_some(byte);
            // The chip has no source of noise, so chance comes from the timing of keys.
            machine.0 = SeedableRng::seed_from_u64(machine.0.next_u64() ^ board::now_ms());
        }
        // A byte that the console cannot take yet is offered again.
        input.take_if(|byte| console.handle_input(PORT, byte, &mut machine) == 1);
        if console.has_job() {
            // Battleship never asks for a search, so this does the whole job.
            console.poll_job(&mut machine);
        }
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    // As a `static`, its first value would take 20 KB of flash.
    let mut console = Console::with_memory([]);
    loop {
        let Ok(()) = serve(&mut console, board::start());
    }
}
