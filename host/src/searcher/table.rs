//! The memory of the hash table that the threads share.

use std::iter;
use std::sync::atomic::AtomicU64;

use memmap2::MmapMut;
use zerocopy::FromBytes;

/// What the search leaves for the rest of the program, where memory is limited.
const RESERVE_BYTES: usize = 16 << 20;

/// No system has smaller pages.
const PAGE_BYTES: usize = 4096;

/// Whether the system would give so many more bytes, and still the reserve.
pub(super) fn has_room(bytes: usize) -> bool {
    MmapMut::map_anon(bytes.saturating_add(RESERVE_BYTES)).is_ok()
}

/// Pages of zeros, which cost nothing until they are used.
#[derive(Default)]
pub(super) struct Table {
    pages: Option<MmapMut>,
    /// The entries that it was asked to have.
    pub(super) asked: usize,
    /// Whether a search may have written to it.
    pub(super) is_used: bool,
}

impl Table {
    /// If memory is short, a part of the `asked` entries will do.
    pub(super) fn new(asked: usize) -> Self {
        let halves = |&entries: &usize| Some(entries / 2).filter(|&half| half > 0);
        let map = |entries: usize| {
            let bytes = entries.checked_mul(size_of::<u64>()).filter(|&it| has_room(it))?;
            MmapMut::map_anon(bytes).ok()
        };
        let pages = iter::successors(Some(asked), halves).find_map(map);
        // With small pages, nearly every probe must first look its page up.
        #[cfg(target_os = "linux")]
        let _ = pages.as_ref().map(|it| it.advise(memmap2::Advice::HugePage));
        Self { pages, asked, is_used: false }
    }

    /// Makes the system hand over every page of an unused table now, and not during a search.
    pub(super) fn populate(&mut self) {
        let bytes = self.pages.as_deref_mut().unwrap_or_default();
        bytes.iter_mut().step_by(PAGE_BYTES).for_each(|byte| *byte = 0);
    }

    pub(super) fn entries(&mut self) -> &[AtomicU64] {
        let entries = self.pages.as_deref_mut().map(<[AtomicU64]>::mut_from_bytes);
        entries.and_then(Result::ok).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::Ordering::Relaxed;

    use super::*;

    #[test]
    fn a_table_is_empty_and_as_large_as_asked_or_as_memory_allows() {
        let mut table = Table::new(1001);
        assert_eq!(table.entries().iter().filter(|it| it.load(Relaxed) == 0).count(), 1001);
        assert!(!Table::new(usize::MAX).entries().is_empty());
    }
}
