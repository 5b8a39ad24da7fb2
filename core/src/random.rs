//! Random choices over a caller's generator.

use rand_core::RngCore;

/// A number in `0..bound`, or 0 when `bound` is 0.
///
/// One multiplication replaces a division and a retry loop. The bias is below `bound / 2^32`.
pub(crate) fn below<R: RngCore + ?Sized>(rng: &mut R, bound: u32) -> u32 {
    ((u64::from(rng.next_u32()) * u64::from(bound)) >> 32) as u32
}
