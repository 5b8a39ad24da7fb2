//! The part of the self-test that knows the chip: its clocks, and reads of flash at full speed.

use core::ptr;

use hal::pac;

use super::oscillators::CRYSTAL_MHZ;
use super::{flash, identity};
use crate::board::Report;
use crate::boards::chip::{SYSTEM_PLL, hal};

const SYSTEM_KHZ: u32 =
    SYSTEM_PLL.vco_freq.to_kHz() / (SYSTEM_PLL.post_div1 * SYSTEM_PLL.post_div2) as u32;

/// Each clock's name, its number at the frequency counter, and its frequency in kHz.
const CLOCKS: [(&str, u32, u32); 3] =
    [("system clock", 9, SYSTEM_KHZ), ("UART clock", 10, 48_000), ("USB clock", 11, 48_000)];

pub(super) fn clocks(report: &mut dyn Report) {
    for (name, source, wanted) in CLOCKS {
        let khz = count_khz(source);
        // USB allows a part in 400.
        let is_sound = khz.abs_diff(wanted) <= wanted / 400;
        report.check(name, is_sound, format_args!("{khz} kHz, for {wanted}"));
    }
}

/// Counts a clock against the crystal for a millisecond.
fn count_khz(source: u32) -> u32 {
    const MILLISECOND: u32 = 10;
    // SAFETY: nothing else uses the counter, and these values are within its registers' ranges.
    let clocks = unsafe {
        let clocks = pac::CLOCKS::steal();
        clocks.fc0_ref_khz().write(|it| it.bits(CRYSTAL_MHZ * 1000));
        clocks.fc0_interval().write(|it| it.bits(MILLISECOND));
        clocks.fc0_src().write(|it| it.bits(source));
        clocks
    };
    while clocks.fc0_status().read().done().bit_is_clear() {}
    clocks.fc0_result().read().khz().bits()
}

/// Adds the image's words up twice. It is far larger than the cache, so both sums are the chip's.
pub(super) fn image(report: &mut dyn Report) {
    let addresses = flash::MAPPED_AT as usize..identity::tables().end;
    // SAFETY: the image is mapped, and nothing writes to it.
    let word = |at| unsafe { ptr::with_exposed_provenance::<u32>(at).read_volatile() };
    let sum = || addresses.clone().step_by(size_of::<u32>()).map(word).fold(0, u32::wrapping_add);
    let (first, second, bytes) = (sum(), sum(), addresses.len());
    let finding = format_args!("{bytes} bytes, sums {first:08x} and {second:08x}");
    report.check("flash read", first == second, finding);
}
