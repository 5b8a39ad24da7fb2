//! Counts what people play in the positions that they reach most.

use std::collections::BTreeMap;

use ::tests::contest::Failure;
use ::tests::people::Record;
use parlour_core::chess::Move;
use parlour_core::chess::human::Rating;
use parlour_core::chess::human::tuning::{BANDS, band, move_key};

/// A move must have been played this often, and its position reached this often in a band.
const LEAST_PLAYED: u32 = 24;
const LEAST_REACHED: u32 = 12;

/// The bytes of `book.bin`.
pub(crate) fn compile(records: &[Record]) -> Result<Vec<u8>, Failure> {
    let nowhere: Move = "a1a1".parse()?;
    let mut reached = BTreeMap::<u32, [u32; BANDS]>::new();
    let mut played = BTreeMap::<u32, (u32, [u32; BANDS])>::new();
    for record in records {
        record.replay(|game, rating, mv| {
            let (band, place) = (band(Rating::nearest(rating)), move_key(game.position(), nowhere));
            reached.entry(place).or_default()[band] += 1;
            played.entry(move_key(game.position(), mv)).or_insert((place, [0; BANDS])).1[band] += 1;
            Ok(())
        })?;
    }
    played.retain(|_, (_, counts)| counts.iter().sum::<u32>() >= LEAST_PLAYED);
    let entries = played.into_iter().flat_map(|(key, (place, counts))| {
        let share =
            |(count, all): (u32, u32)| if all < LEAST_REACHED { 0 } else { 255 * count / all };
        let shares = counts.into_iter().zip(reached[&place]).map(move |it| share(it) as u8);
        key.to_be_bytes().into_iter().chain(shares)
    });
    Ok(entries.collect())
}
