//! The end of the flash chip, written through the boot ROM.
//!
//! The program runs from the same chip, which cannot be read while it is written. So each write
//! runs from RAM with interrupts off: under 1 ms for a page, and about 45 ms to erase a sector.

use core::ops::Range;
use core::{mem, ptr};

use embedded_storage_async::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use rp2040_hal::rom_data;

/// Where the processor sees the chip.
const MAPPED_AT: u32 = 0x1000_0000;
const PAGE_BYTES: usize = 256;
pub(super) const SECTOR_BYTES: u32 = 4096;
pub(super) const ERASED: u8 = 0xff;

/// The offsets that may be written: from well past any image to the end of a Pico's 2 MB.
pub(super) const WRITABLE: Range<u32> = 1 << 20..2 << 20;

/// The second-stage loader, which sets the chip up for fast reads.
#[unsafe(link_section = ".boot2")]
#[used]
static LOADER: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

/// Holds no state: every operation is complete when it returns.
pub(super) struct Flash;

impl Flash {
    /// The byte at `offset`, or that of an erased chip outside [`WRITABLE`].
    pub(super) fn byte(offset: u32) -> u8 {
        if !WRITABLE.contains(&offset) {
            return ERASED;
        }
        // SAFETY: the address is mapped, and no Rust object lies there.
        unsafe { ptr::with_exposed_provenance::<u8>((MAPPED_AT + offset) as usize).read_volatile() }
    }

    pub(super) fn erase_sector(offset: u32) -> Result<(), NorFlashErrorKind> {
        if !offset.is_multiple_of(SECTOR_BYTES) {
            return Err(NorFlashErrorKind::NotAligned);
        }
        change(offset, None)
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 1;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        for (byte, at) in bytes.iter_mut().zip(offset..) {
            *byte = Self::byte(at);
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        WRITABLE.end as usize
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = SECTOR_BYTES as usize;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        (from..to).step_by(Self::ERASE_SIZE).try_for_each(Self::erase_sector)
    }

    async fn write(&mut self, mut offset: u32, mut bytes: &[u8]) -> Result<(), Self::Error> {
        // A sector is filled from its first byte. After a cut erase that byte can look erased
        // while others are not.
        let mut sector = offset..offset + SECTOR_BYTES;
        if offset.is_multiple_of(SECTOR_BYTES) && sector.any(|at| Self::byte(at) != ERASED) {
            Self::erase_sector(offset)?;
        }
        while !bytes.is_empty() {
            let start = offset as usize % PAGE_BYTES;
            let (now, later) = bytes.split_at(bytes.len().min(PAGE_BYTES - start));
            // Programming only clears bits, so the rest of the page stays as it is.
            let mut page = [ERASED; PAGE_BYTES];
            page[start..][..now.len()].copy_from_slice(now);
            change(offset - start as u32, Some(&page))?;
            offset += now.len() as u32;
            bytes = later;
        }
        Ok(())
    }
}

/// What `change_from_ram` calls, looked up while flash can still be read.
struct Routines {
    connect: unsafe extern "C" fn(),
    stop_mapping: unsafe extern "C" fn(),
    erase: unsafe extern "C" fn(u32, usize, u32, u8),
    program: unsafe extern "C" fn(u32, *const u8, usize),
    flush_cache: unsafe extern "C" fn(),
    map_slowly: unsafe extern "C" fn(),
    map_quickly: unsafe extern "C" fn(),
}

/// Programs the page at `offset`, or without a page erases the sector there.
fn change(offset: u32, page: Option<&[u8; PAGE_BYTES]>) -> Result<(), NorFlashErrorKind> {
    /// The loader reads its constants by word.
    #[repr(align(4))]
    struct Code([u8; 256]);

    if !WRITABLE.contains(&offset) {
        return Err(NorFlashErrorKind::OutOfBounds);
    }
    let loader = Code(LOADER);
    // A pointer that the compiler knows to be constant could lead back into flash.
    let thumb_entry = core::hint::black_box(&loader).0.as_ptr().map_addr(|address| address | 1);
    let routines = Routines {
        connect: rom_data::connect_internal_flash::ptr(),
        stop_mapping: rom_data::flash_exit_xip::ptr(),
        erase: rom_data::flash_range_erase::ptr(),
        program: rom_data::flash_range_program::ptr(),
        flush_cache: rom_data::flash_flush_cache::ptr(),
        map_slowly: rom_data::flash_enter_cmd_xip::ptr(),
        // SAFETY: the loader runs at any address, and returns to a caller other than the ROM.
        map_quickly: unsafe { mem::transmute::<*const u8, unsafe extern "C" fn()>(thumb_entry) },
    };
    let page = page.map_or(ptr::null(), |page| page.as_ptr());
    // SAFETY: interrupts are off, the second core and DMA are never started, `page` and `loader`
    // are on the stack, and the image lies outside `WRITABLE`.
    critical_section::with(|_| unsafe { change_from_ram(&routines, offset, page) });
    Ok(())
}

/// # Safety
///
/// Nothing may read flash until this returns. So it calls only through `routines`: even a
/// trivial method could be a call into flash in a build without optimisation.
#[unsafe(link_section = ".data.change_from_ram")]
#[inline(never)]
unsafe fn change_from_ram(routines: &Routines, offset: u32, page: *const u8) {
    const BLOCK_BYTES: u32 = 1 << 16;
    const ERASE_BLOCK: u8 = 0xd8;
    const NO_PAGE: *const u8 = ptr::null();
    // SAFETY: this is the order that the datasheet gives, and the caller vouches for the rest.
    unsafe {
        (routines.connect)();
        (routines.stop_mapping)();
        if page == NO_PAGE {
            (routines.erase)(offset, SECTOR_BYTES as usize, BLOCK_BYTES, ERASE_BLOCK);
        } else {
            (routines.program)(offset, page, PAGE_BYTES);
        }
        (routines.flush_cache)();
        (routines.map_slowly)();
        (routines.map_quickly)();
    }
}
