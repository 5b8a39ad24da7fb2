//! A row of floats, and the vector arithmetic that training spends its time in.

use wide::f32x16;

/// `N` is a multiple of 16.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<const N: usize>(pub(super) [f32; N]);

impl<const N: usize> Row<N> {
    pub(super) const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    fn vectors(&self) -> &[f32x16] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline(always)]
    fn vectors_mut(&mut self) -> &mut [f32x16] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self, share: f32) {
        add(self.vectors_mut(), other.vectors(), share);
    }

    /// Adds each of the `rows` times its share, in parts that fit the registers.
    #[inline(always)]
    pub(super) fn add_all<'a>(&mut self, rows: impl Iterator<Item = (&'a Self, f32)> + Clone) {
        const { assert!(N.is_multiple_of(16 * 16)) };
        for (part, total) in self.vectors_mut().as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let mut sums = *total;
            for (row, share) in rows.clone() {
                add(&mut sums, &row.vectors().as_chunks::<16>().0[part], share);
            }
            *total = sums;
        }
    }

    /// The dot product with each of the `rows`.
    #[inline(always)]
    pub(super) fn dots<const M: usize>(&self, rows: &[Self]) -> [f32; M] {
        let (rows, mut sums) = (&rows[..M], [f32x16::ZERO; M]);
        for (at, vector) in self.vectors().iter().enumerate() {
            for i in 0..M {
                sums[i] = vector.mul_add(rows[i].vectors()[at], sums[i]);
            }
        }
        sums.map(f32x16::reduce_add)
    }
}

#[inline(always)]
fn add(total: &mut [f32x16], row: &[f32x16], share: f32) {
    for (total, vector) in total.iter_mut().zip(row) {
        *total = vector.mul_add(f32x16::splat(share), *total);
    }
}
