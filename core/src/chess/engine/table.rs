//! The hash table, which remembers searched positions in the caller's memory.

use super::score::{WON, is_mate};
use crate::chess::Move;

/// The size of the firmware's hash table, and of the table that every [`Level`](super::Level) uses.
pub const PICO_TABLE_ENTRIES: usize = 5800;

/// One slot of the hash table: eight bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub struct Entry {
    /// Bits of the key that the index does not use.
    check: u16,
    best: Move,
    score: i16,
    depth: u8,
    /// The `LOWER` and `UPPER` bits, under the number of the search that wrote the entry.
    flags: u8,
}

impl Entry {
    /// An unused slot. It is all zero bits, so a `static` table takes no room in flash.
    pub const EMPTY: Self = Self { check: 0, best: Move::NONE, score: 0, depth: 0, flags: 0 };
}

const LOWER: u8 = 1;
const UPPER: u8 = 2;
const BOUNDS: u8 = LOWER | UPPER;

/// What a search found out about a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    /// The best move, or `Move::NONE`. Keys can collide, so it may be illegal.
    pub(super) best: Move,
    pub(super) score: i32,
    pub(super) depth: i32,
    /// The true score is at least `score`.
    pub(super) at_least: bool,
    /// The true score is at most `score`.
    pub(super) at_most: bool,
}

impl Finding {
    /// Whether the true score is known to lie on the same side of `threshold` as `score` does.
    pub(super) fn settles(&self, threshold: i32) -> bool {
        if self.score >= threshold { self.at_least } else { self.at_most }
    }

    /// The better guess at the true score: this one, or the evaluation `standing`.
    #[inline]
    pub(super) fn refine(&self, standing: i32) -> i32 {
        if self.settles(standing) && !is_mate(self.score) { self.score } else { standing }
    }
}

/// A position may sit in either slot of one pair; the shallower slot makes way.
pub(super) struct Table<'a> {
    pairs: &'a mut [[Entry; 2]],
    age: u8,
}

impl<'a> Table<'a> {
    /// Uses at most `limit` of the `entries`.
    pub(super) fn new(entries: &'a mut [Entry], limit: usize, searches: u8) -> Self {
        let used = entries.len().min(limit);
        Self { pairs: entries[..used].as_chunks_mut().0, age: searches << 2 }
    }

    pub(super) fn clear(&mut self) {
        self.pairs.as_flattened_mut().fill(Entry::EMPTY);
    }

    fn locate(&self, key: u64) -> (usize, u16) {
        // The key is read as a fraction of the table. A Pico multiplies only 32 bits by itself.
        let index = match u16::try_from(self.pairs.len()) {
            Ok(len) => ((u32::from(key as u16) * u32::from(len)) >> 16) as usize,
            Err(_) => ((u64::from(key as u32) * self.pairs.len() as u64) >> 32) as usize,
        };
        (index, (key >> 48) as u16)
    }

    #[inline]
    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Finding> {
        let (index, check) = self.locate(key);
        let entry = self.pairs.get(index)?.iter().find(|entry| entry.check == check)?;
        Some(Finding {
            best: entry.best,
            score: shift_mate(entry.score.into(), -(ply as i32)),
            depth: entry.depth.into(),
            at_least: entry.flags & LOWER != 0,
            at_most: entry.flags & UPPER != 0,
        })
    }

    pub(super) fn put(&mut self, key: u64, ply: usize, finding: Finding) {
        let (index, check) = self.locate(key);
        let age = self.age;
        let Some([first, second]) = self.pairs.get_mut(index) else { return };
        let worth = |entry: &Entry| match entry {
            _ if entry.check == check => -2,
            _ if entry.flags & !BOUNDS != age => -1,
            _ => i32::from(entry.depth),
        };
        let slot = if worth(first) <= worth(second) { first } else { second };
        let keeps_move = finding.best == Move::NONE && slot.check == check;
        *slot = Entry {
            check,
            best: if keeps_move { slot.best } else { finding.best },
            score: shift_mate(finding.score, ply as i32) as i16,
            depth: finding.depth as u8,
            flags: age | (u8::from(finding.at_least) * LOWER) | (u8::from(finding.at_most) * UPPER),
        };
    }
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
