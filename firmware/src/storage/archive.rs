//! The finished games and the closed analyses.
//!
//! A sector holds entries one after another: a stamp, a length, and the save. A save ends in its
//! own checksum, so one that a power cut has torn is not listed. Nothing is ever moved. To remove
//! an entry is to clear its save's first byte, and a sector is used again once all of its are gone.
//! Analyses stay until they are deleted, so they do not share sectors with games, which come and go.

use core::iter::successors;
use core::marker::PhantomData;

use parlour_core::console::{GameKind, Heading, Origin};

use super::{SAVE_BYTES, map, nor};
use crate::board::{ERASED, Flash, SECTOR_BYTES};

pub(super) const GAMES: usize = 100;
const HEADER_BYTES: u32 = 6;
/// Added to the length of an analysis, unless an image that gave each save a sector wrote it.
const ANALYSIS: u16 = 1 << 15;
const REMOVED: u8 = 0;

/// The greater is the newer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    stamp: u32,
    pub(super) offset: u32,
    length: u16,
    is_analysis: bool,
}

impl Entry {
    const fn save(self) -> u32 {
        self.offset + HEADER_BYTES
    }

    const fn end(self) -> u32 {
        self.save() + self.length as u32
    }
}

pub(super) struct Archive<F>(PhantomData<F>);

impl<F: Flash> Archive<F> {
    /// Each step looks at every header, which takes less than to describe a game.
    pub(super) fn newest_first() -> impl Iterator<Item = Entry> {
        successors(Self::entries().max(), |&last| Self::entries().filter(|&it| it < last).max())
    }

    /// False if the save is damaged.
    pub(super) fn describe(
        offset: u32,
        scratch: &mut [u8],
        visit: &mut dyn FnMut(&Heading<'_>),
    ) -> bool {
        let length = Self::read(offset, scratch);
        Heading::of_save(&scratch[..length], true, visit)
    }

    pub(super) fn read(offset: u32, buffer: &mut [u8]) -> usize {
        let Some(entry) = Self::entry_at(offset) else { return 0 };
        let bytes = buffer.iter_mut().zip(entry.save()..entry.end());
        bytes.map(|(byte, at)| *byte = F::byte(at)).count()
    }

    /// The offset of the newest entry that is one of `origins`.
    pub(super) fn find(origins: &[Option<Origin>]) -> Option<u32> {
        let end = |entry: &Entry| [4, 3, 2, 1].map(|back| F::byte(entry.end() - back));
        let found = Self::entries().filter(|it| origins.contains(&Origin::of_save(&end(it))));
        found.max().map(|it| it.offset)
    }

    /// Whether a save fits as things are. One that `replaces` another may go past the limit.
    pub(super) fn has_room(length: usize, is_analysis: bool, replaces: bool) -> bool {
        Self::entries().count() < GAMES + usize::from(replaces)
            && Self::place(length, is_analysis).is_some()
    }

    /// Removes the oldest games until a save fits, and returns how many went. `None` if it does not
    /// fit and there are only analyses.
    pub(super) fn make_room(
        length: usize,
        is_analysis: bool,
        replaces: bool,
        scratch: &mut [u8],
    ) -> Option<usize> {
        let (mut gone, mut last) = (0, None);
        while !Self::has_room(length, is_analysis, replaces) {
            last = Self::entries().filter(|&it| !it.is_analysis && Some(it) > last).min();
            let Some(oldest) = last else { return (gone > 0).then_some(gone) };
            let mut stays = false;
            let is_sound = Self::describe(oldest.offset, scratch, &mut |it| {
                stays = it.game == GameKind::Analysis.name();
            });
            if !stays {
                Self::remove(oldest.offset);
                gone += usize::from(is_sound);
            }
        }
        Some(gone)
    }

    /// Says whether the save then reads back.
    #[inline(never)] // A save lies on the stack, for no longer than this call.
    pub(super) fn add(save: &[u8], is_analysis: bool) -> bool {
        let (mut stamp, scratch) = (0, &mut [0; SAVE_BYTES]);
        for Entry { stamp: newest, offset, .. } in Self::newest_first() {
            if Self::describe(offset, scratch, &mut |_| {}) {
                stamp = newest.saturating_add(1);
                break;
            }
            // Its stamp could be anything.
            Self::remove(offset);
        }
        let Some(offset) = Self::place(save.len(), is_analysis) else { return false };
        let length = save.len() as u16 | if is_analysis { ANALYSIS } else { 0 };
        let ([a, b, c, d], [e, f]) = (stamp.to_le_bytes(), length.to_le_bytes());
        nor::program::<F>(offset, &[a, b, c, d, e, f]);
        nor::program::<F>(offset + HEADER_BYTES, save);
        Self::describe(offset, scratch, &mut |_| {})
    }

    pub(super) fn remove(offset: u32) {
        nor::program::<F>(offset + HEADER_BYTES, &[REMOVED]);
    }

    /// In the sector of the newest of its kind, or else in the next that is free, to spread wear.
    fn place(length: usize, is_analysis: bool) -> Option<u32> {
        let newest = Self::entries().filter(|it| it.is_analysis == is_analysis).max();
        let current = newest.map_or(0, |it| it.offset - it.offset % SECTOR_BYTES);
        let after = newest.and(Self::written_in(current).last()).map(Entry::end).filter(|&start| {
            let mut room = start..start + HEADER_BYTES + length as u32;
            room.end <= current + SECTOR_BYTES && room.all(|at| F::byte(at) == ERASED)
        });
        let free = |from| {
            map::archive().find(|&it| it >= from && !Self::written_in(it).any(Self::is_kept))
        };
        after.or_else(|| free(current)).or_else(|| free(0))
    }

    fn entries() -> impl Iterator<Item = Entry> {
        map::archive().flat_map(Self::written_in).filter(|&it| Self::is_kept(it))
    }

    fn is_kept(entry: Entry) -> bool {
        F::byte(entry.save()) != REMOVED
    }

    /// A sector's entries, with those that are removed.
    fn written_in(sector: u32) -> impl Iterator<Item = Entry> {
        successors(Self::entry_at(sector), move |last| {
            Some(last.end()).filter(|&end| end < sector + SECTOR_BYTES).and_then(Self::entry_at)
        })
    }

    fn entry_at(offset: u32) -> Option<Entry> {
        // No length is that great, and most places are blank.
        let f = Some(F::byte(offset + HEADER_BYTES - 1)).filter(|&it| it != ERASED)?;
        let [a, b, c, d, e] = core::array::from_fn(|at| F::byte(offset + at as u32));
        let (stamp, length) = (u32::from_le_bytes([a, b, c, d]), u16::from_le_bytes([e, f]));
        let entry =
            Entry { stamp, offset, length: length & !ANALYSIS, is_analysis: length >= ANALYSIS };
        let fits = entry.end() - offset <= SECTOR_BYTES - offset % SECTOR_BYTES;
        (entry.length > 0 && fits).then_some(entry)
    }
}
