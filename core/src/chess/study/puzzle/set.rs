//! The built-in set, easiest first. `tests/training/src/bin/mine-puzzles` makes it.

use core::fmt::Write;

use rand_core::RngCore;

use super::{Packed, Puzzle, Wish};
use crate::random;

/// A player's record has a bit for each of so many.
pub(super) const CAPACITY: usize = 4096;

static SET: [u8; include_bytes!("set.bin").len()] = *include_bytes!("set.bin");

/// Tells this set from another release's, whose puzzles have other numbers.
pub(super) fn edition() -> u32 {
    SET.len() as u32
}

/// Parlour's own puzzles, from the easiest to the hardest.
pub fn built_in() -> impl Iterator<Item = Puzzle> {
    entries().filter_map(|(number, packed)| unpack(number, &packed))
}

fn entries() -> impl Iterator<Item = (u16, Packed<'static>)> {
    let mut rest = SET.as_slice();
    (0..CAPACITY as u16).map_while(move |number| {
        let packed;
        (packed, rest) = postcard::take_from_bytes(rest).ok()?;
        Some((number, packed))
    })
}

fn unpack(number: u16, packed: &Packed) -> Option<Puzzle> {
    let mut puzzle = packed.unpack()?;
    write!(puzzle.id, "P{:04}", number + 1).ok()?;
    Some(puzzle)
}

pub(crate) fn get(number: u16) -> Option<Puzzle> {
    entries().nth(number.into()).and_then(|(number, packed)| unpack(number, &packed))
}

/// The number of one of the puzzles that fit best, among those that `is_fresh` lets through.
pub(crate) fn choose(
    wish: Wish,
    is_fresh: impl Fn(u16) -> bool,
    rng: &mut dyn RngCore,
) -> Option<u16> {
    let fitting = entries().filter(|&(number, _)| is_fresh(number));
    best_fit(fitting.filter_map(|(n, it)| Some((n, wish.misfit(it.rating(), it.themes())?))), rng)
}

/// One of the candidates with the least misfit, each as likely.
#[doc(hidden)]
pub fn best_fit<T>(candidates: impl Iterator<Item = (T, u16)>, rng: &mut dyn RngCore) -> Option<T> {
    let (mut chosen, mut least, mut ties) = (None, u16::MAX, 0);
    for (candidate, misfit) in candidates {
        if misfit < least {
            (least, ties) = (misfit, 0);
        }
        if misfit == least {
            ties += 1;
            if random::below(rng, ties) == 0 {
                chosen = Some(candidate);
            }
        }
    }
    chosen
}
