//! The stored form of a network: signed little-endian numbers.

use super::neurons::OFFSET;

/// The stored bytes that are still to be read. Past the end they are zeros.
pub(super) struct Reader<'a>(pub(super) &'a [u8]);

impl Reader<'_> {
    const fn take<const N: usize>(&mut self) -> [u8; N] {
        let Some((&first, rest)) = self.0.split_first_chunk() else { return [0; N] };
        self.0 = rest;
        first
    }

    pub(super) const fn wide(&mut self, mut out: &mut [i16]) {
        while let [first, rest @ ..] = out {
            (*first, out) = (i16::from_le_bytes(self.take()), rest);
        }
    }

    /// Flipping a byte's top bit adds the `OFFSET`.
    pub(super) const fn twos(&mut self, mut out: &mut [u16]) {
        while let [first, rest @ ..] = out {
            (*first, out) = (u16::from_le_bytes(self.take()) ^ (OFFSET as u16 * 0x0101), rest);
        }
    }

    pub(super) const fn fours(&mut self, mut out: &mut [u32]) {
        while let [first, rest @ ..] = out {
            (*first, out) = (u32::from_le_bytes(self.take()) ^ (OFFSET as u32 * 0x0101_0101), rest);
        }
    }
}
