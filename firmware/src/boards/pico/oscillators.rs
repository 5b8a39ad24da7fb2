//! From the ring oscillator at reset to the crystal and full speed.

use core::arch::global_asm;
use core::ptr;

use hal::clocks::{ClockSource, ClocksManager};
use hal::fugit::HertzU32;
use hal::pll::common_configs::PLL_USB_48MHZ;
use hal::pll::setup_pll_blocking;
use hal::xosc::setup_xosc_blocking_custom_delay;
use hal::{Clock, Watchdog, pac};

use crate::boards::chip::{self, hal};

pub(super) const CRYSTAL_MHZ: u32 = 12;

/// A Pico's crystal needs about 1 ms. The rest is for slower ones.
const CRYSTAL_START_MS: u32 = 12;

// cortex-m-rt calls this before it fills RAM, which at the ring oscillator's 6 MHz would take a
// fifth of a second. No Rust may run so early.
global_asm!(
    ".section .text.__pre_init",
    ".global __pre_init",
    ".thumb_func",
    "__pre_init:",
    "ldr r0, ={writes}",
    "movs r1, #{count}",
    "2: ldm r0!, {{r2, r3}}",
    "str r3, [r2]",
    "subs r1, #1",
    "bne 2b",
    "bx lr",
    ".ltorg",
    writes = sym chip::HURRY,
    count = const chip::HURRY.len(),
);

pub(super) fn start(
    crystal: pac::XOSC,
    clocks: pac::CLOCKS,
    system_pll: pac::PLL_SYS,
    usb_pll: pac::PLL_USB,
    resets: &mut pac::RESETS,
    watchdog: &mut Watchdog,
) -> ClocksManager {
    chip::set_voltage();
    let hz = HertzU32::MHz(CRYSTAL_MHZ);
    let crystal = setup_xosc_blocking_custom_delay(crystal, hz, CRYSTAL_START_MS);
    let crystal = defmt::unwrap!(crystal.ok());
    watchdog.enable_tick_generation(CRYSTAL_MHZ as _);

    let mut clocks = ClocksManager::new(clocks);
    let system = setup_pll_blocking(system_pll, hz, chip::SYSTEM_PLL, &mut clocks, resets);
    let usb = setup_pll_blocking(usb_pll, hz, PLL_USB_48MHZ, &mut clocks, resets);
    let (system, usb) = defmt::unwrap!(system.ok().zip(usb.ok()));
    defmt::unwrap!(clocks.init_default(&crystal, &system, &usb).ok());
    // The UARTs keep to 48 MHz, however fast the processor is.
    defmt::unwrap!(clocks.peripheral_clock.configure_clock(&usb, usb.get_freq()).ok());

    // A reset may leave the ring as it is, and the boot ROM expects its usual speed.
    let [divider, usual] = chip::USUAL_RING;
    // SAFETY: no clock comes from the ring any more, and its divider may change while it runs.
    unsafe { ptr::with_exposed_provenance_mut::<u32>(divider as usize).write_volatile(usual) };
    clocks
}
