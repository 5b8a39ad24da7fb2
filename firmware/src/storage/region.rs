//! One record in flash that survives a power cut at any moment, with its wear spread out.
//!
//! Each record has a sequential-storage map to itself. The newest version is then always in the
//! last sector written, and finding it at start-up never means reading the whole map.

use core::marker::PhantomData;

use embassy_futures::block_on;
use sequential_storage::cache::key_pointers::ArrayKeyPointers;
use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::map::{MapConfig, MapStorage};

use super::map;
use super::nor::Nor;
use crate::board::{Flash, SECTOR_BYTES};

/// A sector less two marker bytes and an item's header.
pub(super) const MAX_RECORD_BYTES: usize = SECTOR_BYTES as usize - 2 - 8;

type Map<F> = MapStorage<(), Nor<F>, Cache<Uncached, Uncached, ArrayKeyPointers<(), 1>>>;

pub(super) struct Region<F>(u8, PhantomData<F>);

impl<F: Flash> Region<F> {
    pub(super) const fn new(number: u8) -> Self {
        Self(number, PhantomData)
    }

    /// Finishes an erase that a power cut stopped.
    ///
    /// A map marks a sector's first byte when it starts to fill it and the last when it is full,
    /// and then erases the next. Half erased, that one can look like a second sector being
    /// filled, whose old records the map might take for the newest.
    pub(super) fn mend(&self) {
        let is_marked = |offset| F::byte(offset).count_zeros() >= 4;
        let is_filling = |start| is_marked(start) && !is_marked(start + SECTOR_BYTES - 1);
        let extent = map::extent(self.0);
        for start in extent.clone().step_by(SECTOR_BYTES as usize) {
            let next =
                Some(start + SECTOR_BYTES).filter(|&it| it < extent.end).unwrap_or(extent.start);
            if is_filling(start) && is_filling(next) {
                defmt::warn!("region {}: finishing an erase", self.0);
                // If this fails, so does the next save, which says so.
                F::erase_sector(next);
            }
        }
    }

    /// Shows the record to `reader`, unless the region is empty or holds another program's data.
    /// It is of at most so many `BYTES`.
    #[inline(never)] // The record lies on the stack, for no longer than this call.
    pub(super) fn load<const BYTES: usize>(&self, reader: &mut dyn FnMut(&[u8])) {
        if let Some(record) = self.fetch(&mut [0; BYTES]) {
            reader(record);
        }
    }

    /// Replaces the record, and says whether it then reads back.
    #[inline(never)]
    pub(super) fn store(&self, record: &[u8]) -> bool {
        let scratch = &mut [0; MAX_RECORD_BYTES];
        // A second try lands past the cells that failed the first.
        if self.append(record, scratch) || self.append(record, scratch) {
            return true;
        }
        defmt::warn!("region {}: unusable, so it is erased", self.0);
        block_on(self.map().erase_all()).is_ok() && self.append(record, scratch)
    }

    fn append(&self, record: &[u8], scratch: &mut [u8]) -> bool {
        block_on(self.map().store_item(scratch, &(), &record)).is_ok()
            && self.fetch(scratch) == Some(record)
    }

    /// As [`load`](Self::load), into `scratch`.
    pub(super) fn fetch<'a>(&self, scratch: &'a mut [u8]) -> Option<&'a [u8]> {
        block_on(self.map().fetch_item(scratch, &())).ok().flatten()
    }

    fn map(&self) -> Map<F> {
        // Reclaiming a sector looks the key up once for each old record in it.
        let cache = Cache::new(Uncached, Uncached, ArrayKeyPointers::new());
        MapStorage::new(Nor::new(), MapConfig::new(map::extent(self.0)), cache)
    }
}
