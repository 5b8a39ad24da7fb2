//! The LM3S6965 as QEMU has it, where UART0 needs no setting up. A HAL gives the same two things.

use core::convert::Infallible;
use core::sync::atomic::{AtomicU32, Ordering};

use embedded_io::{ErrorType, Read, ReadReady, Write};

const DATA: *mut u32 = 0x4000_c000 as _;
const FLAGS: *const u32 = 0x4000_c018 as _;
const NOTHING_RECEIVED: u32 = 1 << 4;
const NO_ROOM_TO_SEND: u32 = 1 << 5;

static MILLISECONDS: AtomicU32 = AtomicU32::new(0);

#[cortex_m_rt::exception]
fn SysTick() {
    MILLISECONDS.fetch_add(1, Ordering::Relaxed);
}

pub fn now_ms() -> u64 {
    MILLISECONDS.load(Ordering::Relaxed).into()
}

pub struct Uart;

pub fn start() -> Uart {
    // SAFETY: nothing else uses the timer.
    let mut timer = unsafe { cortex_m::Peripherals::steal() }.SYST;
    timer.set_clock_source(cortex_m::peripheral::syst::SystClkSource::Core);
    timer.set_reload(12_500 - 1); // A millisecond.
    timer.enable_interrupt();
    timer.enable_counter();
    Uart
}

fn has(flag: u32) -> bool {
    // SAFETY: this is UART0's flag register.
    unsafe { FLAGS.read_volatile() & flag != 0 }
}

impl ErrorType for Uart {
    type Error = Infallible;
}

impl ReadReady for Uart {
    fn read_ready(&mut self) -> Result<bool, Infallible> {
        Ok(!has(NOTHING_RECEIVED))
    }
}

impl Read for Uart {
    fn read(&mut self, bytes: &mut [u8]) -> Result<usize, Infallible> {
        let Some(byte) = bytes.first_mut() else { return Ok(0) };
        while has(NOTHING_RECEIVED) {}
        // SAFETY: this is UART0's data register.
        *byte = unsafe { DATA.read_volatile() } as u8;
        Ok(1)
    }
}

impl Write for Uart {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        for &byte in bytes {
            while has(NO_ROOM_TO_SEND) {}
            // SAFETY: this is UART0's data register.
            unsafe { DATA.write_volatile(byte.into()) };
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
