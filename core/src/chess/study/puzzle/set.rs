//! The built-in set. `tests/training/src/bin/mine-puzzles` adds to its end, and nothing in it may
//! move: a player's record knows a puzzle by its number.

use core::fmt::Write;

use rand_core::RngCore;

use super::{Packed, Puzzle, Wish};
use crate::random;

/// A player's record has a bit for each of so many.
pub(super) const CAPACITY: usize = 4096;

static SET: [u8; include_bytes!("set.bin").len()] = *include_bytes!("set.bin");

/// Names this numbering in a player's record. It is the length in bytes that the set began with.
pub(super) const EDITION: u32 = 103_905;

/// Parlour's own puzzles, in the order of their numbers.
pub fn built_in() -> impl Iterator<Item = Puzzle> {
    entries().filter_map(|(number, packed)| unpack(number, &packed))
}

fn entries() -> impl Iterator<Item = (u16, Packed<'static>)> {
    entries_of(&SET)
}

fn entries_of(mut rest: &[u8]) -> impl Iterator<Item = (u16, Packed<'_>)> {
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

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::checksum::CHECKSUM;
    use crate::chess::puzzle::progress::{Grade, MAX_BYTES, Origin, Progress};

    #[test]
    fn the_first_puzzles_never_move() {
        assert_eq!(CHECKSUM.checksum(&SET[..EDITION as usize]), 0x3f1f_d0b5);
    }

    #[test]
    fn a_players_progress_outlasts_the_growth_of_the_set() {
        let (count, added) =
            (entries().count() as u16, get(0).unwrap().with_id("").with_rating(2300));
        let grown = [SET.as_slice(), &Packed::pack(&added)].concat();
        let in_grown = |number: u16| {
            entries_of(&grown).nth(number.into()).and_then(|(number, it)| unpack(number, &it))
        };
        assert_eq!(in_grown(count).unwrap().rating(), Some(2300));

        let mut progress = Progress::new();
        for (number, grade) in
            [(7, Grade::Solved), (count - 1, Grade::Failed), (count, Grade::Failed)]
        {
            progress.record(&in_grown(number).unwrap(), Origin::BuiltIn(number), grade, false);
        }
        // Even a program that lacks the new puzzle keeps all that is known of it.
        let mut back = Progress::new();
        back.decode(progress.encode(&mut [0; MAX_BYTES])).unwrap();
        assert_eq!(back, progress);
        assert!([7, count - 1, count].into_iter().all(|it| back.has_seen(it)));
        let waiting: Vec<_> = back.cards().filter_map(|it| it.puzzle()).collect();
        assert_eq!(waiting, [in_grown(count - 1).unwrap()]);
    }
}
