//! Drawing numbers.

use rand_core::RngCore;

pub(crate) fn below(rng: &mut impl RngCore, bound: usize) -> usize {
    ((u64::from(rng.next_u32()) * bound as u64) >> 32) as usize
}

/// Numbers spread evenly within `size` of zero.
pub(crate) fn spread<const N: usize>(size: f32, rng: &mut impl RngCore) -> [f32; N] {
    std::array::from_fn(|_| size * (rng.next_u32() as i32 as f32 / i32::MAX as f32))
}
