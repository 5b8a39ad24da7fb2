//! The race on the emulated Pico. It needs no start-up code, and does not run on a board.

use core::fmt::{self, Write};

use crate::race::COURSES;

const UART0_DATA: *mut u32 = 0x4003_4000 as *mut u32;
const TIMER_MICROSECONDS: *const u32 = 0x4005_4028 as *const u32;
const CYCLES_PER_MICROSECOND: u64 = 125;

/// The emulator is some thousand times slower than the desktop.
const PLIES_LESS: u32 = 2;

struct Uart;

impl Write for Uart {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            // SAFETY: the address is a device register, and the emulator sends each byte at once.
            unsafe { UART0_DATA.write_volatile(byte.into()) };
        }
        Ok(())
    }
}

fn cycles() -> u64 {
    // SAFETY: the address is a device register that reading does not change.
    u64::from(unsafe { TIMER_MICROSECONDS.read_volatile() }) * CYCLES_PER_MICROSECOND
}

/// Prints a line for each position: its depth, its nodes, our cycles and those of cozy-chess.
#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    for course in &COURSES {
        let depth = course.depth - PLIES_LESS;
        let lap = course.lap(depth, cycles);
        _ = writeln!(Uart, "{depth} {} {} {}", lap.nodes, lap.ours, lap.cozy);
    }
    stop()
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    _ = writeln!(Uart, "{info}");
    stop()
}

fn stop() -> ! {
    loop {
        // SAFETY: a breakpoint touches no memory; it ends the emulation.
        unsafe { core::arch::asm!("bkpt") };
    }
}
