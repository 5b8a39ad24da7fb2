//! The RP2350 on its Arm cores, on the Pico 2 and the Pico 2 W.

mod dsp;
mod searcher;
pub(super) mod second_core;

use core::ffi::CStr;

use hal::block::ImageDef;
use hal::clocks::ClocksManager;
use hal::pac::{self, Interrupt};
use hal::pll::{PLLConfig, common_configs::PLL_SYS_150MHZ};
use hal::timer::{Alarm0, CopyableTimer0};

pub(super) use hal::pac::{USB as UsbRegisters, USB_DPRAM as UsbMemory};
pub(super) use rp235x_hal as hal;
pub(crate) use searcher::SearchMemory;

pub(super) type Timer = hal::Timer<CopyableTimer0>;
pub(super) type Alarm = Alarm0<CopyableTimer0>;

pub(super) const NAME: &str = "Pico 2";
pub(super) const BOARD: &CStr = c"pico2";
pub(super) const USB_PRODUCT_ID: u16 = 0x0009;
pub(super) const ALARM_INTERRUPT: Interrupt = Interrupt::TIMER0_IRQ_0;

const RING_DIVIDER: u32 = 0x400e_8014;
const REFERENCE_DIVIDER: u32 = 0x4001_0034;
const SYSTEM_SOURCE: u32 = 0x4001_003c;
/// Registers and their values, to run from the ring oscillator at about 44 MHz. The processor
/// takes it directly, so that the reference clock can keep its usual speed.
pub(super) static HURRY: [[u32; 2]; 4] = [
    [SYSTEM_SOURCE, 2 << 5],
    [SYSTEM_SOURCE, 2 << 5 | 1],
    [REFERENCE_DIVIDER, 4 << 16],
    [RING_DIVIDER, 0xaa00 + 2],
];
/// The register and the value that give the ring its usual speed.
pub(super) const USUAL_RING: [u32; 2] = [RING_DIVIDER, 0xaa00 + 8];

pub(super) const SYSTEM_PLL: PLLConfig = PLL_SYS_150MHZ;

/// Tells the boot ROM that this is a program for the Arm cores.
#[unsafe(link_section = ".start_block")]
#[used]
static IMAGE: ImageDef = ImageDef::secure_exe();

/// Where the code lies that sets flash up for fast reads. The boot ROM leaves it in its own RAM.
pub(super) const FAST_READ_ROUTINE: usize = 0x400e_0000;

/// The voltage at reset suits [`SYSTEM_PLL`].
pub(super) fn set_voltage() {}

pub(super) fn start_timer(
    timer: pac::TIMER0,
    resets: &mut pac::RESETS,
    clocks: &ClocksManager,
) -> Timer {
    Timer::new_timer0(timer, resets, clocks)
}

pub(super) fn enter_bootloader() -> ! {
    const BOOTSEL: u32 = 2;
    const DELAY_MS: u32 = 10;
    // The HAL's own `reboot` waits half a second.
    hal::rom_data::reboot(BOOTSEL, DELAY_MS, 0, 0);
    loop {
        cortex_m::asm::wfi();
    }
}
