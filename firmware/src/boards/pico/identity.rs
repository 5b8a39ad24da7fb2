//! What tells this board from others, and this program to `picotool info`.

use core::fmt::Write;
use core::ops::Range;

use hal::binary_info::{self, EntryAddr};
use heapless::String;

use crate::boards::chip::{self, hal};

unsafe extern "C" {
    // From the linker.
    static __tables: u32;
    static __flash_binary_end: u32;
}

#[unsafe(link_section = ".bi_entries")]
#[used]
static PICOTOOL_ENTRIES: [EntryAddr; 7] = [
    binary_info::rp_program_name!(c"Parlour"),
    binary_info::rp_cargo_version!(),
    binary_info::rp_program_description!(c"Battleship and chess on a serial terminal"),
    binary_info::rp_pico_board!(chip::BOARD),
    binary_info::str!(TAG, FEATURE, c"USB serial, UART0 on GP0 and GP1, UART1 on GP4 and GP5"),
    binary_info::rp_program_build_attribute!(),
    binary_info::rp_binary_end!(__flash_binary_end),
];
const TAG: u16 = binary_info::consts::TAG_RASPBERRY_PI;
const FEATURE: u32 = binary_info::consts::ID_RP_PROGRAM_FEATURE;

/// The addresses of the image's second and last part.
pub(super) fn tables() -> Range<usize> {
    (&raw const __tables).addr()..(&raw const __flash_binary_end).addr()
}

/// The board's own number in hexadecimal, as programs of the Pico SDK give it. Call it once.
pub(super) fn serial_number() -> &'static str {
    let text = defmt::unwrap!(cortex_m::singleton!(: String<16> = String::new()));
    defmt::unwrap!(write!(text, "{:016X}", unique_id()).ok());
    text
}

#[cfg(feature = "rp2350")]
fn unique_id() -> u64 {
    let info = hal::rom_data::sys_info_api::chip_info().ok().flatten();
    info.map_or(0, |info| u64::from(info.wafer_id) << 32 | u64::from(info.device_id))
}

/// An RP2040 has no number, but its flash chip has.
#[cfg(feature = "rp2040")]
fn unique_id() -> u64 {
    const READ_UNIQUE_ID: u8 = 0x4b;
    // The command, four bytes that mean nothing, and the answer.
    let mut frame = [READ_UNIQUE_ID; 1 + 4 + 8];
    let bytes = frame.as_mut_ptr_range();
    let arguments = [bytes.start.expose_provenance(), bytes.end.expose_provenance(), 0, 0];
    // SAFETY: `exchange` lies in RAM, and is given the ends of a frame on the stack.
    unsafe { super::flash::call_unmapped(exchange as *const (), arguments) };
    let [_, _, _, _, _, id @ ..] = frame;
    u64::from_be_bytes(id)
}

/// Sends the bytes from `start` up to `end` to the flash chip, and replaces each with its answer.
/// It is in assembly so that no part of it can be a call into flash.
#[cfg(feature = "rp2040")]
#[unsafe(naked)]
#[unsafe(link_section = ".data.exchange")]
unsafe extern "C" fn exchange(start: *mut u8, end: *mut u8) {
    core::arch::naked_asm!(
        "ldr r2, ={chip_select}",
        "ldr r3, ={low}",
        "str r3, [r2]",
        "ldr r2, ={ssi}",
        "2: ldrb r3, [r0]",
        "str r3, [r2, #{data}]",
        "3: ldr r3, [r2, #{received}]",
        "cmp r3, #0",
        "beq 3b",
        "ldr r3, [r2, #{data}]",
        "strb r3, [r0]",
        "adds r0, #1",
        "cmp r0, r1",
        "bne 2b",
        "ldr r2, ={chip_select}",
        "ldr r3, ={high}",
        "str r3, [r2]",
        "bx lr",
        ".ltorg",
        chip_select = const 0x4001_800c,
        low = const 2 << 8,
        high = const 3 << 8,
        ssi = const 0x1800_0000,
        received = const 0x24,
        data = const 0x60,
    )
}
