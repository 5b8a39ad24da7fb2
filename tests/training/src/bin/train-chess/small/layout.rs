//! Which factors each row of the model is made of, and what they hold before any learning.

use std::array;

use parlour_core::chess::Role;
use parlour_core::chess::engine::Network;
use rand_core::RngCore;

use super::table::Table;
use super::terms::{TEMPO, alone, paired};
use crate::model::SCALE;
use crate::random::spread;
use crate::sample::FEATURES;

/// The most that a stored byte holds.
const BYTE: f32 = i8::MAX as f32;

/// A square's factors, from the widest to the narrowest: each one's sort, number and prior.
fn places(square: usize) -> [(&'static str, usize, f32); 5] {
    let (file, rank) = (square % 8, square / 8);
    [
        ("anywhere", 0, 0.5),
        ("rank", rank, 25.0),
        ("file", file, 25.0),
        ("either wing", 4 * rank + file.min(7 - file), 80.0),
        ("square", square, 100.0),
    ]
}

/// A passed pawn, the last kind, has the factors of a pawn as well as its own.
fn families(kind: usize) -> impl Iterator<Item = usize> {
    [kind].into_iter().chain((kind == Network::KINDS - 1).then_some(Role::Pawn as usize))
}

/// What each piece adds to the neurons.
pub(crate) fn inputs<const N: usize>(rng: &mut impl RngCore) -> Table<N> {
    let mut table = Table::new(FEATURES);
    table.limit(0, BYTE / Network::ONE as f32);
    for piece in 0..FEATURES {
        let side = piece / 64 % 2;
        for kind in families(piece / 128) {
            for (sort, place, prior) in places(piece % 64) {
                // One's own king is always there, so its row is the neurons' bias.
                let is_bias = (kind, side, sort) == (Role::King as usize, 0, "anywhere");
                *table.link(piece, (sort, [kind, side, place, 0]), prior, 1.0) =
                    if is_bias { [0.3; N] } else { spread(0.03, rng) };
            }
        }
    }
    table.refresh();
    table
}

/// What the neurons weigh: a row for the mover's and one for the other side's, at each stage.
pub(crate) fn outputs<const N: usize>(rng: &mut impl RngCore) -> Table<N> {
    let mut table = Table::new(2 * Network::STAGES);
    // This keeps the engine's sums well within 32 bits.
    table.limit(0, (i32::from(i16::MAX) / Network::ONE) as f32 / Network::WHOLE as f32);
    let first: [f32; N] = spread(1.7 / (N as f32).sqrt(), rng);
    for row in 0..2 * Network::STAGES {
        let (full, side) = (fullness(row / 2), row % 2);
        // What is good for one side is bad for the other, but a drawish board is so for both.
        let shared = table.link(row, ("always", [side, 0, 0, 0]), 0.5, 1.0);
        let adds = |i: usize| i < N - Network::SCALERS;
        *shared = array::from_fn(|i| first[i] * if adds(i) { [1.0, -1.0][side] } else { 0.3 });
        table.link(row, ("middlegame", [side, 0, 0, 0]), 1.5, full);
        table.link(row, ("ending", [side, 0, 0, 0]), 1.5, 1.0 - full);
        table.link(row, ("stage", [row, 0, 0, 0]), 300.0, 1.0);
    }
    table.refresh();
    table
}

/// How far a stage is from a pawn ending, up to 1.
pub(crate) fn fullness(stage: usize) -> f32 {
    stage as f32 / (Network::STAGES - 1) as f32
}

/// The linear part. It begins by counting material as a beginner does.
pub(crate) fn linear() -> Table<2> {
    let mut table = Table::new(paired(Network::KINDS, 0, 0));
    table.limit(paired(0, 0, 0), BYTE / Network::GRAIN as f32 / SCALE);
    table.link(TEMPO, ("tempo", [0; 4]), 10.0, 1.0);
    for (kind, square) in (0..Network::KINDS).flat_map(|kind| (0..64).map(move |at| (kind, at))) {
        for family in families(kind) {
            // Nothing tells the wings apart here: the pairs with the kings do that.
            for (sort, place, prior) in places(square / 8 * 8 + (square % 8).min(7 - square % 8)) {
                let name = (sort, [family, place, 0, 0]);
                let weights = table.link(alone(kind, square), name, prior, 1.0);
                if sort == "anywhere" {
                    *weights = [100.0 * [1.0, 3.0, 3.0, 5.0, 9.0, 0.0, 0.0][family] / SCALE; 2];
                }
            }
        }
    }
    let offsets: Vec<_> = (0..8).flat_map(|files| (-7..8).map(move |up| (files, up))).collect();
    for bearing in 0..64 {
        let mut offsets = offsets.iter().filter(|at| Network::bearing(at.0, at.1) == bearing);
        let (&offset, is_exact) = (offsets.next().expect("it has a square"), offsets.count() == 0);
        for kind in 0..Network::KINDS {
            for plane in 0..2 * Network::KINDS {
                let row = paired(kind, plane, bearing);
                for kinds in families(kind).flat_map(|a| families(plane / 2).map(move |b| [a, b])) {
                    link_pair(&mut table, row, kinds, plane % 2 == 1, offset, is_exact);
                }
            }
        }
    }
    table.refresh();
    table
}

/// Gives a pair the same factors from either piece's view, so that both give it the same worth.
fn link_pair(
    table: &mut Table<2>,
    row: usize,
    kinds: [usize; 2],
    are_foes: bool,
    (files, ranks): (i32, i32),
    is_exact: bool,
) {
    const PRIOR: f32 = 20.0;
    /// Pairs are many and their weights small, so they move more slowly than the rest.
    const SHARE: f32 = 0.3;
    if (are_foes && kinds[0] == kinds[1]) || (files, ranks) == (0, 0) {
        return;
    }
    // Two foes are each as far ahead of the other; of two friends, one is behind.
    let mine = (kinds, ranks);
    let yours = ([kinds[1], kinds[0]], if are_foes { ranks } else { -ranks });
    let ([first, second], ranks) = mine.min(yours);
    let share = if are_foes && yours < mine { -SHARE } else { SHARE };
    let mut link = |sort, place: usize| {
        let name = (sort, [first, second, are_foes.into(), place]);
        table.link(row, name, PRIOR * SHARE * SHARE, share);
    };
    link("bearing", Network::bearing(files, ranks));
    link("distance", files.max(ranks.abs()) as usize);
    if is_exact {
        link("files apart", files as usize);
        link("shade", (files + ranks).rem_euclid(2) as usize);
    }
}
