//! The flash chip, written through the boot ROM.
//!
//! The program runs from the same chip, which cannot be read while it is written. So each write
//! runs from RAM with interrupts off: under 1 ms for a page, and about 45 ms to erase a sector.

use core::{array, mem, ptr};

use hal::rom_data;

use super::identity;
use crate::board::{ERASED, Flash, PAGE_BYTES, SECTOR_BYTES};
use crate::boards::chip::{FAST_READ_ROUTINE, hal};

/// Where the processor sees the chip.
pub(super) const MAPPED_AT: u32 = 0x1000_0000;

/// The part of the chip that holds the saves, round a Pico's tables.
pub(crate) struct SecondMegabyte;

impl SecondMegabyte {
    const START: u32 = 1 << 20;

    /// Whether this byte's sector is no part of the image.
    fn is_writable(offset: u32) -> bool {
        let sector = (MAPPED_AT + Self::START + offset - offset % SECTOR_BYTES) as usize;
        offset < Self::BYTES && !identity::tables().contains(&sector)
    }
}

impl Flash for SecondMegabyte {
    const BYTES: u32 = 1 << 20;

    fn byte(offset: u32) -> u8 {
        if offset >= Self::BYTES {
            return ERASED;
        }
        let address = (MAPPED_AT + Self::START + offset) as usize;
        // SAFETY: the address is mapped, and nothing writes to it meanwhile.
        unsafe { ptr::with_exposed_provenance::<u8>(address).read_volatile() }
    }

    fn erase_sector(offset: u32) {
        const BLOCK_BYTES: usize = 1 << 16;
        const ERASE_BLOCK: usize = 0xd8;
        defmt::assert!(Self::is_writable(offset) && offset.is_multiple_of(SECTOR_BYTES));
        let start = (Self::START + offset) as usize;
        let arguments = [start, SECTOR_BYTES as usize, BLOCK_BYTES, ERASE_BLOCK];
        // SAFETY: the routine is in ROM, and the sector is no part of the image.
        unsafe { call_unmapped(rom_data::flash_range_erase::ptr() as *const (), arguments) }
    }

    fn program_page(offset: u32, page: &[u8; PAGE_BYTES]) {
        defmt::assert!(Self::is_writable(offset) && offset.is_multiple_of(PAGE_BYTES as u32));
        // The caller's page could be a constant, in flash.
        let page = core::hint::black_box(*page);
        let start = (Self::START + offset) as usize;
        let arguments = [start, page.as_ptr().expose_provenance(), PAGE_BYTES, 0];
        // SAFETY: the routine is in ROM, the data is on the stack, and the page is no part of
        // the image.
        unsafe { call_unmapped(rom_data::flash_range_program::ptr() as *const (), arguments) }
    }
}

/// What `call_from_ram` calls, looked up while flash can still be read.
struct Routines {
    connect: unsafe extern "C" fn(),
    stop_mapping: unsafe extern "C" fn(),
    job: unsafe extern "C" fn(usize, usize, usize, usize),
    flush_cache: unsafe extern "C" fn(),
    map_slowly: unsafe extern "C" fn(),
    map_quickly: unsafe extern "C" fn(),
}

/// Calls `job` while the chip takes commands instead of being mapped.
///
/// # Safety
///
/// `job` must be a C function that takes up to four words, is safe with these, and neither lies in
/// flash nor reads it.
pub(super) unsafe fn call_unmapped(job: *const (), arguments: [usize; 4]) {
    let routine = ptr::with_exposed_provenance::<u32>(FAST_READ_ROUTINE);
    // SAFETY: 256 bytes can be read there.
    let copy: [u32; 64] = array::from_fn(|index| unsafe { routine.add(index).read_volatile() });
    let thumb_entry = core::hint::black_box(&copy).as_ptr().map_addr(|address| address | 1);
    let routines = Routines {
        connect: rom_data::connect_internal_flash::ptr(),
        stop_mapping: rom_data::flash_exit_xip::ptr(),
        // SAFETY: the first four words of arguments go in registers, which a callee may ignore.
        job: unsafe { mem::transmute::<*const (), unsafe extern "C" fn(_, _, _, _)>(job) },
        flush_cache: rom_data::flash_flush_cache::ptr(),
        map_slowly: rom_data::flash_enter_cmd_xip::ptr(),
        // SAFETY: the routine runs at any address, and returns to a caller other than the ROM.
        map_quickly: unsafe { mem::transmute::<*const u32, unsafe extern "C" fn()>(thumb_entry) },
    };
    let arguments = core::hint::black_box(arguments);
    #[cfg(feature = "rp2350")]
    crate::boards::chip::second_core::hold();
    // SAFETY: interrupts are off, the second core is parked or was never started, there is no DMA,
    // and all that is passed is on the stack.
    critical_section::with(|_| unsafe { call_from_ram(&routines, &arguments) });
}

/// # Safety
///
/// Nothing may read flash until this returns. So it calls only through `routines`: even a
/// trivial method could be a call into flash in a build without optimisation.
#[unsafe(link_section = ".data.call_from_ram")]
#[inline(never)]
unsafe fn call_from_ram(routines: &Routines, &[first, second, third, fourth]: &[usize; 4]) {
    // SAFETY: this is the order that the datasheets give, and the caller vouches for the rest.
    unsafe {
        (routines.connect)();
        (routines.stop_mapping)();
        (routines.job)(first, second, third, fourth);
        (routines.flush_cache)();
        (routines.map_slowly)();
        (routines.map_quickly)();
    }
}
