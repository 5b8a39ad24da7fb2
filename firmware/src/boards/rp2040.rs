//! The RP2040, on the Pico and the Pico W.

use core::ffi::CStr;

use hal::clocks::ClocksManager;
use hal::fugit::HertzU32;
use hal::pac::vreg_and_chip_reset::vreg::VSEL_A;
use hal::pac::{self, Interrupt};
use hal::pll::{PLLConfig, common_configs::PLL_SYS_125MHZ};

pub(super) use hal::pac::{USBCTRL_DPRAM as UsbMemory, USBCTRL_REGS as UsbRegisters};
pub(super) use hal::timer::{Alarm0 as Alarm, Timer};
pub(super) use rp2040_hal as hal;

pub(crate) use super::one_core::OneCore as SearchMemory;

pub(super) const NAME: &str = "Pico";
pub(super) const BOARD: &CStr = c"pico";
pub(super) const USB_PRODUCT_ID: u16 = 0x000a;
pub(super) const ALARM_INTERRUPT: Interrupt = Interrupt::TIMER_IRQ_0;

const RING_DIVIDER: u32 = 0x4006_0010;
/// Registers and their values, to run from the ring oscillator at about 52 MHz, and 96 at most.
pub(super) static HURRY: [[u32; 2]; 1] = [[RING_DIVIDER, 0xaa0 + 2]];
/// The register and the value that give the ring its usual speed.
pub(super) const USUAL_RING: [u32; 2] = [RING_DIVIDER, 0xaa0 + 16];

/// The chip is rated for 200 MHz with its regulator at 1.15 V. Flash then runs at 100 MHz.
pub(super) const SYSTEM_PLL: PLLConfig = if cfg!(feature = "125mhz") {
    PLL_SYS_125MHZ
} else {
    PLLConfig { vco_freq: HertzU32::MHz(1200), refdiv: 1, post_div1: 6, post_div2: 1 }
};

/// The second-stage loader, which sets flash up for fast reads.
#[unsafe(link_section = ".boot2")]
#[used]
static LOADER: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

/// Where the code lies that sets flash up for fast reads.
pub(super) const FAST_READ_ROUTINE: usize = 0x1000_0000;

/// A millisecond at the ring's fastest. The boot ROM's drive runs slower, at 48 MHz.
const SETTLING_CYCLES: u32 = 96_000;

/// Sets the core's voltage for [`SYSTEM_PLL`], and lets it settle as the Pico SDK does. The wait
/// for the crystal does not cover that: after a new image is copied, the crystal is running.
pub(super) fn set_voltage() {
    if !cfg!(feature = "125mhz") {
        // SAFETY: nothing else uses the regulator.
        let mut regulator = unsafe { pac::VREG_AND_CHIP_RESET::steal() };
        hal::vreg::set_voltage(&mut regulator, VSEL_A::VOLTAGE1_15);
        cortex_m::asm::delay(SETTLING_CYCLES);
    }
}

pub(super) fn start_timer(
    timer: pac::TIMER,
    resets: &mut pac::RESETS,
    clocks: &ClocksManager,
) -> Timer {
    Timer::new(timer, resets, clocks)
}

pub(super) fn enter_bootloader() -> ! {
    // No pin shows activity: GP25 may be a radio's.
    hal::rom_data::reset_to_usb_boot(0, 0)
}
