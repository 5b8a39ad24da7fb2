//! The memory of the hash table that the threads share.

use std::iter;
use std::sync::atomic::AtomicU64;

use memmap2::MmapMut;
use zerocopy::FromBytes;

/// Pages of zeros, which cost nothing until they are used.
#[derive(Default)]
pub(super) struct Table {
    pages: Option<MmapMut>,
    /// The entries that it was asked to have.
    pub(super) asked: usize,
}

impl Table {
    /// If memory is short, a part of the `asked` entries will do.
    pub(super) fn new(asked: usize) -> Self {
        let halves = |&entries: &usize| Some(entries / 2).filter(|&half| half > 0);
        let map = |entries: usize| MmapMut::map_anon(entries.checked_mul(size_of::<u64>())?).ok();
        let pages = iter::successors(Some(asked), halves).find_map(map);
        // With small pages, nearly every probe must first look its page up.
        #[cfg(target_os = "linux")]
        let _ = pages.as_ref().map(|it| it.advise(memmap2::Advice::HugePage));
        Self { pages, asked }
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
