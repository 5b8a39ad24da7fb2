//! A slot of a hash table that several threads use at once, without a lock.

use core::sync::atomic::Ordering::Relaxed;
#[cfg(any(test, not(target_has_atomic = "64")))]
use core::sync::atomic::{AtomicU32, Ordering};

use super::Entry;
use crate::chess::Move;

/// An [`Entry`] that threads may share. All zero bits are an unused one.
#[cfg(target_has_atomic = "64")]
pub(crate) type SharedEntry = core::sync::atomic::AtomicU64;

/// An [`Entry`] that threads may share. All zero bits are an unused one.
#[cfg(not(target_has_atomic = "64"))]
pub(crate) type SharedEntry = Halves;

/// Two words, of which a thread may see one old and one new. The second is mixed into the first, so
/// that such a pair fails the check of its key (Hyatt and Mann's lockless hashing).
#[cfg(any(test, not(target_has_atomic = "64")))]
#[derive(Debug)]
pub(crate) struct Halves([AtomicU32; 2]);

#[cfg(any(test, not(target_has_atomic = "64")))]
impl Halves {
    #[inline(always)]
    pub(crate) const fn new(word: u64) -> Self {
        let (low, high) = (word as u32, (word >> 32) as u32);
        Self([AtomicU32::new(low ^ high ^ high >> 16), AtomicU32::new(high)])
    }

    #[inline(always)]
    fn load(&self, order: Ordering) -> u64 {
        let (low, high) = (self.0[0].load(order), self.0[1].load(order));
        u64::from(high) << 32 | u64::from(low ^ high ^ high >> 16)
    }

    #[inline(always)]
    fn store(&self, word: u64, order: Ordering) {
        let Self([low, high]) = Self::new(word);
        self.0[0].store(low.into_inner(), order);
        self.0[1].store(high.into_inner(), order);
    }
}

impl Entry {
    #[inline(always)]
    pub(super) fn load(slot: &SharedEntry) -> Self {
        let word = slot.load(Relaxed);
        Self {
            check: word as u16,
            best: Move::from_bits((word >> 16) as u16),
            score: (word >> 32) as i16,
            depth: (word >> 48) as u8,
            flags: (word >> 56) as u8,
        }
    }

    #[inline(always)]
    pub(in crate::chess::engine) fn store(self, slot: &SharedEntry) {
        let low = u32::from(self.check) | u32::from(self.best.to_bits()) << 16;
        let high = u32::from(self.score as u16)
            | u32::from(self.depth) << 16
            | u32::from(self.flags) << 24;
        slot.store(u64::from(high) << 32 | u64::from(low), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_of_two_writes_do_not_pass_for_either() {
        let (first, second) = (0x0703_0025_1234_abcd, 0x0709_0031_1234_abcd);
        let (slot, other) = (Halves::new(first), Halves::new(0));
        other.store(second, Relaxed);
        assert_eq!((slot.load(Relaxed), other.load(Relaxed)), (first, second));

        slot.0[1].store(other.0[1].load(Relaxed), Relaxed);
        assert_ne!(slot.load(Relaxed) as u16, 0xabcd);
    }
}
