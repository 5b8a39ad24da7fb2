//! The transposition table, or hash table, which remembers searched positions in the caller's memory.

#[cfg(feature = "threads")]
mod shared;

use super::score::{WON, is_mate};
use crate::chess::Move;
#[cfg(feature = "threads")]
pub(super) use shared::SharedEntry;

/// The size of the firmware's hash table, and of the table that every [`Level`](super::Level) uses.
pub const PICO_TABLE_ENTRIES: usize = 4096;

/// One slot of the hash table: eight bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub struct Entry {
    /// Bits of the key that the index does not use.
    check: u16,
    best: Move,
    score: i16,
    depth: u8,
    /// The `LOWER`, `UPPER` and `PV` bits, under the number of the search that wrote the entry.
    flags: u8,
}

impl Entry {
    /// An unused slot. It is all zero bits, so a `static` table takes no room in flash.
    pub const EMPTY: Self = Self { check: 0, best: Move::NONE, score: 0, depth: 0, flags: 0 };
}

const LOWER: u8 = 1;
const UPPER: u8 = 2;
const BOUNDS: u8 = LOWER | UPPER;
const PV: u8 = 4;
const AGE_SHIFT: u8 = 3;

/// What a search found out about a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct TtHit {
    /// The best move, or `Move::NONE`. Keys can collide, so it may be illegal.
    pub(super) best: Move,
    pub(super) score: i32,
    pub(super) depth: i32,
    /// The true score is at least `score`.
    pub(super) is_lower_bound: bool,
    /// The true score is at most `score`.
    pub(super) is_upper_bound: bool,
    /// The position has been on a best line.
    pub(super) was_pv: bool,
}

impl TtHit {
    /// Whether the true score is known to lie on the same side of `threshold` as `score` does.
    pub(super) fn settles(&self, threshold: i32) -> bool {
        if self.score >= threshold { self.is_lower_bound } else { self.is_upper_bound }
    }

    /// The better guess at the true score: this one, or the evaluation `static_eval`.
    #[inline]
    pub(super) fn refine(&self, static_eval: i32) -> i32 {
        if self.settles(static_eval) && !is_mate(self.score) { self.score } else { static_eval }
    }
}

/// A position may sit in either slot of its bucket; the shallower slot makes way.
type Bucket = [Entry; 2];

/// Where the buckets are kept.
enum Buckets<'a> {
    Plain(&'a mut [Bucket]),
    /// The function prefetches an entry, if the table is too large for the processor's cache.
    #[cfg(feature = "threads")]
    Shared(&'a [[SharedEntry; 2]], Option<fn(&SharedEntry)>),
}

pub(super) struct TranspositionTable<'a> {
    buckets: Buckets<'a>,
    len: usize,
    age: u8,
}

impl<'a> TranspositionTable<'a> {
    /// `generation` tells this search's entries from older ones.
    pub(super) fn plain(entries: &'a mut [Entry], generation: u8) -> Self {
        let buckets = entries.as_chunks_mut().0;
        Self { len: buckets.len(), buckets: Buckets::Plain(buckets), age: generation << AGE_SHIFT }
    }

    #[cfg(feature = "threads")]
    pub(super) fn shared(
        entries: &'a [SharedEntry],
        generation: u8,
        prefetch: Option<fn(&SharedEntry)>,
    ) -> Self {
        let buckets = entries.as_chunks().0;
        Self {
            len: buckets.len(),
            buckets: Buckets::Shared(buckets, prefetch),
            age: generation << AGE_SHIFT,
        }
    }

    /// The bucket's index, and the bits that its entries check.
    #[inline(always)]
    fn locate(&self, key: u64) -> (usize, u16) {
        // The key is read as a fraction of the table. A Pico multiplies only 32 bits by itself.
        let index = match u16::try_from(self.len) {
            Ok(len) => ((u32::from(key as u16) * u32::from(len)) >> 16) as usize,
            Err(_) => ((u64::from(key as u32) * self.len as u64) >> 32) as usize,
        };
        (index, (key >> 48) as u16)
    }

    /// Sends for the bucket of `key` if the table is too large for the cache, and tells whether so.
    #[inline(always)]
    #[cfg_attr(not(feature = "threads"), expect(unused_variables))]
    pub(super) fn prefetch(&self, key: u64) -> bool {
        match &self.buckets {
            #[cfg(feature = "threads")]
            Buckets::Shared(buckets, Some(prefetch)) => {
                buckets.get(self.locate(key).0).map(|[entry, _]| prefetch(entry)).is_some()
            }
            _ => false,
        }
    }

    #[inline]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<TtHit> {
        let (index, check) = self.locate(key);
        let find = |bucket: &Bucket| bucket.iter().find(|entry| entry.check == check).copied();
        let entry = match &self.buckets {
            Buckets::Plain(buckets) => find(buckets.get(index)?),
            #[cfg(feature = "threads")]
            Buckets::Shared(buckets, _) => {
                let [first, second] = buckets.get(index)?;
                find(&[Entry::load(first), Entry::load(second)])
            }
        }?;
        Some(TtHit {
            best: entry.best,
            score: shift_mate(entry.score.into(), -(ply as i32)),
            depth: entry.depth.into(),
            is_lower_bound: entry.flags & LOWER != 0,
            is_upper_bound: entry.flags & UPPER != 0,
            was_pv: entry.flags & PV != 0,
        })
    }

    pub(super) fn store(&mut self, key: u64, ply: usize, hit: TtHit) {
        let (index, check) = self.locate(key);
        let bounds =
            (u8::from(hit.is_lower_bound) * LOWER) | (u8::from(hit.is_upper_bound) * UPPER);
        let score = shift_mate(hit.score, ply as i32) as i16;
        let entry = Entry {
            check,
            best: hit.best,
            score,
            depth: hit.depth as u8,
            flags: self.age | bounds | (u8::from(hit.was_pv) * PV),
        };
        match &mut self.buckets {
            Buckets::Plain(buckets) => {
                let Some(bucket) = buckets.get_mut(index) else { return };
                let (slot, entry) = replace(bucket, entry);
                bucket[slot] = entry;
            }
            #[cfg(feature = "threads")]
            Buckets::Shared(buckets, _) => {
                let Some(bucket) = buckets.get(index) else { return };
                let (slot, entry) =
                    replace(&[Entry::load(&bucket[0]), Entry::load(&bucket[1])], entry);
                entry.store(&bucket[slot]);
            }
        }
    }
}

/// The replacement scheme: which slot `new` takes, and what is then in it.
#[inline(always)]
fn replace(bucket: &Bucket, new: Entry) -> (usize, Entry) {
    let is_stale = |old: &Entry| (old.flags ^ new.flags) >> AGE_SHIFT != 0;
    let value = |old: &Entry| match old {
        _ if old.check == new.check => -2,
        _ if is_stale(old) => -1,
        _ => i32::from(old.depth),
    };
    let slot = usize::from(value(&bucket[0]) > value(&bucket[1]));
    let old = bucket[slot];
    if old.check != new.check {
        return (slot, new);
    }
    // A mere bound does not displace what this search has found much deeper.
    let is_outweighed =
        !is_stale(&old) && new.flags & BOUNDS != BOUNDS && old.depth.saturating_sub(new.depth) >= 4;
    let best = if new.best == Move::NONE { old.best } else { new.best };
    (slot, Entry { best, ..if is_outweighed { old } else { new } })
}

/// The search counts a mate from the root, and the table from the position itself.
fn shift_mate(score: i32, plies: i32) -> i32 {
    if score >= WON {
        score + plies
    } else if score <= -WON {
        score - plies
    } else {
        score
    }
}
