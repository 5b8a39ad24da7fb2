//! Probabilities as integers.

/// A probability of 1. Two probabilities multiply within 32 bits, and one fits in 16.
pub(super) const CERTAIN: u32 = 1 << 15;

/// The product of two probabilities.
pub(super) const fn both(one: u32, other: u32) -> u32 {
    one * other / CERTAIN
}

/// `part` as a share of `whole`, which is no smaller. Nothing is no share of nothing.
pub(super) fn share(part: u64, whole: u64) -> u32 {
    (part * u64::from(CERTAIN)).checked_div(whole).unwrap_or(0) as u32
}
