//! A board's [`Flash`] in the form that sequential-storage takes.

use core::marker::PhantomData;

use embedded_storage_async::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};

use crate::board::{ERASED, Flash, PAGE_BYTES, SECTOR_BYTES};

pub(super) struct Nor<F>(PhantomData<F>);

impl<F> Nor<F> {
    pub(super) const fn new() -> Self {
        Self(PhantomData)
    }
}

impl<F> ErrorType for Nor<F> {
    type Error = NorFlashErrorKind;
}

impl<F: Flash> ReadNorFlash for Nor<F> {
    const READ_SIZE: usize = 1;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        for (byte, at) in bytes.iter_mut().zip(offset..) {
            *byte = F::byte(at);
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        F::BYTES as usize
    }
}

impl<F: Flash> NorFlash for Nor<F> {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = SECTOR_BYTES as usize;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        (from..to).step_by(Self::ERASE_SIZE).for_each(F::erase_sector);
        Ok(())
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        program::<F>(offset, bytes);
        Ok(())
    }
}

/// Writes bytes that begin a sector, or that follow its last ones.
pub(super) fn program<F: Flash>(mut offset: u32, mut bytes: &[u8]) {
    // A sector is filled from its first byte. After a cut erase that byte can look erased
    // while others are not.
    let mut sector = offset..offset + SECTOR_BYTES;
    if offset.is_multiple_of(SECTOR_BYTES) && sector.any(|at| F::byte(at) != ERASED) {
        F::erase_sector(offset);
    }
    while !bytes.is_empty() {
        let start = offset as usize % PAGE_BYTES;
        let (now, later) = bytes.split_at(bytes.len().min(PAGE_BYTES - start));
        // Programming only clears bits, so the rest of the page stays as it is.
        let mut page = [ERASED; PAGE_BYTES];
        page[start..][..now.len()].copy_from_slice(now);
        F::program_page(offset - start as u32, &page);
        offset += now.len() as u32;
        bytes = later;
    }
}
