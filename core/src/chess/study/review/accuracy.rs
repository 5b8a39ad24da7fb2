//! One figure for how well a side played. The formulas are Lichess's.

use core::fmt;

use heapless::HistoryBuf;

use super::chance::{CERTAIN, WinChance};
use crate::chess::Color;
use crate::chess::study::exponential::{ONE, decay};

const WIDEST_WINDOW: usize = 8;

/// From 0 to 100, which is play without a fault. It is shown to a tenth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Accuracy(u16);

impl Accuracy {
    /// That of a move which took the mover's chance from `before` to `after`.
    pub fn of_move(before: WinChance, after: WinChance) -> Self {
        // 103.1668 e^(-0.043544 drop) - 2.1669, in hundredths; 28.537 is 0.00043544 in fixed point.
        let kept = decay(u32::from(before.drop_to(after)) * 28_537 / 1_000);
        let millionths = (1_031_668 * u64::from(kept) / u64::from(ONE)) as u32;
        Self(((millionths.saturating_sub(21_669) + 50) / 100).min(CERTAIN.into()) as u16)
    }

    /// That of `side` in a game, unless it made no move.
    ///
    /// `chances` are White's, at the start and after each ply, and `first` made the first move.
    pub fn of_game(
        chances: impl Iterator<Item = WinChance> + Clone,
        first: Color,
        side: Color,
    ) -> Option<Self> {
        let plies = chances.clone().count().checked_sub(1)?;
        let width = (plies / 10).clamp(2, WIDEST_WINDOW);
        // A move's window ends with it, but the first moves share the first full one.
        let mut window = HistoryBuf::<WinChance, WIDEST_WINDOW>::new();
        window.extend(chances.clone().take(width));

        let [mut moves, mut inverses, mut weighted, mut weights] = [0u64; 4];
        for (ply, (before, after)) in chances.clone().zip(chances.skip(1)).enumerate() {
            if ply + 1 >= width {
                window.write(after);
            }
            if (ply % 2 == 0) != (first == side) {
                continue;
            }
            let Self(accuracy) =
                Self::of_move(side.pick(before, !before), side.pick(after, !after));
            let weight = deviation(window.oldest_ordered().rev().take(width)).clamp(50, 1_200);
            moves += 1;
            // As on Lichess, a move counts for at least 1 here: one of 0 would make the mean 0.
            inverses += (1 << 32) / u64::from(accuracy.max(100));
            weighted += weight * u64::from(accuracy);
            weights += weight;
        }
        let harmonic = (moves << 32).checked_div(inverses)?;
        Some(Self(((harmonic + weighted / weights) / 2).min(CERTAIN.into()) as u16))
    }

    /// The figure in hundredths.
    pub const fn basis_points(self) -> u16 {
        self.0
    }
}

impl fmt::Display for Accuracy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 + 5) / 10;
        write!(f, "{}.{}", tenths / 10, tenths % 10)
    }
}

/// The standard deviation, in hundredths of a point.
fn deviation<'a>(chances: impl Iterator<Item = &'a WinChance>) -> u64 {
    let values = chances.map(|chance| u64::from(chance.basis_points()));
    let (count, sum, squares) =
        values.fold((0, 0, 0), |(count, sum, squares), x| (count + 1, sum + x, squares + x * x));
    (count * squares - sum * sum).isqrt() / count
}
