//! Probabilities as integers.

/// A probability of 1. Two probabilities multiply within 32 bits, and one fits in 16.
pub(super) const CERTAIN: u32 = 1 << 15;

/// A scale of 1 for [`add_scaled`].
pub(super) const WHOLE: u32 = 512;

/// The product of two probabilities.
pub(super) const fn both(one: u32, other: u32) -> u32 {
    one * other / CERTAIN
}

/// `part` as a share of `whole`, which is no smaller. Nothing is no share of nothing.
pub(super) fn share(part: u64, whole: u64) -> u32 {
    (part * u64::from(CERTAIN)).checked_div(whole).unwrap_or(0) as u32
}

/// Adds each of the `values` to its sum, scaled, but as no more than [`CERTAIN`].
// Inlined, it is unrolled, at a cost in flash.
#[inline(never)]
pub(super) fn add_scaled(sums: &mut [u16], values: &[u16], scale: u32) {
    for (sum, &value) in sums.iter_mut().zip(values) {
        *sum = sum.saturating_add(CERTAIN.min(u32::from(value) * scale / WHOLE) as u16);
    }
}
