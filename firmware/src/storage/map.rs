//! What lies where in the second megabyte of flash. People's games are there, so it never changes.

use core::ops::Range;

use crate::board::SECTOR_BYTES;

/// At 100,000 erases each, and one save to a sector at worst, a region lasts 1.6 million saves.
const REGION_SECTORS: u32 = 16;

// Regions, by their numbers.
pub(super) const SETTINGS: u8 = 0;
/// One for each slot.
pub(super) const GAMES: Range<u8> = 1..6;
/// One for each of the console's first three records.
pub(super) const RECORDS: Range<u8> = 8..11;
/// All the other records together, in the four sectors after the spare one. The image's tables lie
/// between it and [`RECORDS`].
pub(super) const BUNDLE: u8 = 14;

/// The self-test writes to this sector.
pub(crate) const SPARE_SECTOR: u32 = 20 * SECTOR_BYTES;

/// The offsets that a region covers.
pub(super) const fn extent(number: u8) -> Range<u32> {
    match number {
        BUNDLE => SPARE_SECTOR + SECTOR_BYTES..SPARE_SECTOR + 5 * SECTOR_BYTES,
        _ => region(number)..region(number) + REGION_SECTORS * SECTOR_BYTES,
    }
}

/// The offset of a whole region. They are counted from the end.
const fn region(number: u8) -> u32 {
    (15 - number as u32) * REGION_SECTORS * SECTOR_BYTES
}

/// The offsets of the archive's sectors.
pub(super) fn archive() -> impl Iterator<Item = u32> {
    let between = region(RECORDS.start - 1)..region(GAMES.end - 1);
    [0..SPARE_SECTOR, between].into_iter().flat_map(|it| it.step_by(SECTOR_BYTES as usize))
}
