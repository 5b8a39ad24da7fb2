//! A segment's index of positions, which has every position of every game.
//!
//! The top bits of a position's key choose a bucket. A *posting* there is some more bits of the key
//! and a game. That game may have reached the position, and is played through to be sure. A common
//! position also has *tallies* under its whole key, so that no game need be looked at.

use super::game::Record;
use super::line::{Arrival, Line};
use super::parts::{Home, Part, pack_list};
use super::{Result, segment};

/// A position that so many games have reached is common.
const COMMON: usize = 4;

const GAME_BITS: u32 = segment::MAX_GAMES.ilog2();
const PLY_BITS: u32 = 16;
const MAX_BUCKET_BITS: u32 = 16;
/// Tallies are few, and so have fewer buckets.
const SPARED_BITS: u32 = 3;
/// The key, the move's code, and four counts.
const TALLY_BYTES: usize = 18;
/// The code for the games that ended in the position.
const NO_MOVE: u16 = u16::MAX;

/// For each move's code, the games with each [`Score`](super::facts::Score).
#[derive(Debug, Default)]
pub(super) struct Tallies(pub(super) Vec<(u16, [u32; 4])>);

impl Tallies {
    fn of(&mut self, code: u16) -> &mut [u32; 4] {
        let index = self.0.iter().position(|it| it.0 == code).unwrap_or_else(|| {
            self.0.push((code, [0; 4]));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }

    pub(super) fn add(&mut self, arrival: Arrival) {
        self.of(arrival.code.unwrap_or(NO_MOVE))[arrival.score as usize] += 1;
    }

    pub(super) fn take_away(&mut self, arrival: Arrival) {
        let count = &mut self.of(arrival.code.unwrap_or(NO_MOVE))[arrival.score as usize];
        *count = count.saturating_sub(1);
    }
}

/// A list whose items are filled in order.
struct Buckets {
    bits: u32,
    ends: Vec<usize>,
    items: Vec<u8>,
}

impl Buckets {
    const fn new(bits: u32) -> Self {
        Self { bits, ends: Vec::new(), items: Vec::new() }
    }

    fn turn_to(&mut self, key: u64) -> &mut Vec<u8> {
        self.ends.resize(bucket(key, self.bits), self.items.len());
        &mut self.items
    }

    fn pack(mut self) -> Vec<u8> {
        self.ends.resize(1 << self.bits, self.items.len());
        pack_list(&self.ends, &self.items)
    }
}

fn bucket(key: u64, bits: u32) -> usize {
    key.checked_shr(u64::BITS - bits).unwrap_or(0) as usize
}

/// The bits of a key that follow its bucket's, where a posting has them.
const fn mark(key: u64, bits: u32) -> u32 {
    (key << bits >> 32) as u32 >> GAME_BITS << GAME_BITS
}

/// The bits that choose a bucket, the postings and the tallies.
pub(super) fn build(records: &[Record]) -> (u32, Vec<u8>, Vec<u8>) {
    // One sort of plain numbers does it all: each is the top of a key, a game and a ply.
    const LOW: u32 = GAME_BITS + PLY_BITS;
    let mut visits = Vec::with_capacity(records.iter().map(|it| it.keys.len()).sum());
    for (game, record) in (0..).zip(records) {
        let plies = (0..1 << PLY_BITS).zip(&record.keys);
        visits.extend(plies.map(|(ply, key)| key >> LOW << LOW | game << PLY_BITS | ply));
    }
    visits.sort_unstable();
    let game_of = |visit: u64| (visit >> PLY_BITS) as usize % segment::MAX_GAMES;

    let bits = (visits.len() / 32).max(1).ilog2().min(MAX_BUCKET_BITS);
    let (mut postings, mut tallies) =
        (Buckets::new(bits), Buckets::new(bits.saturating_sub(SPARED_BITS)));
    postings.items.reserve(4 * visits.len());
    let (mut exact, mut counts) = (Vec::new(), Tallies::default());
    for alike in visits.chunk_by(|a, b| a >> LOW == b >> LOW) {
        let items = postings.turn_to(alike[0]);
        for same in alike.chunk_by(|a, b| a >> PLY_BITS == b >> PLY_BITS) {
            items.extend((mark(same[0], bits) | game_of(same[0]) as u32).to_le_bytes());
        }
        if alike.len() < COMMON {
            continue;
        }
        exact.clear();
        exact.extend(alike.iter().map(|&visit| {
            let (game, ply) = (game_of(visit), usize::from(visit as u16));
            (records[game].keys[ply], game, ply)
        }));
        exact.sort_unstable();
        exact.dedup_by_key(|&mut (key, game, _)| (key, game));
        for games in exact.chunk_by(|a, b| a.0 == b.0).filter(|it| it.len() >= COMMON) {
            let arrival =
                |&(_, game, ply): &(_, usize, _)| Some(Line::unpack(&records[game].line)?.at(ply));
            games.iter().filter_map(arrival).for_each(|it| counts.add(it));
            let (key, items) = (games[0].0, tallies.turn_to(games[0].0));
            for (code, scores) in counts.0.drain(..) {
                items.extend(key.to_le_bytes());
                items.extend(code.to_le_bytes());
                items.extend(scores.into_iter().flat_map(|it| (it as u16).to_le_bytes()));
            }
        }
    }
    (bits, postings.pack(), tallies.pack())
}

/// The games that may have reached a position, in order. Deleted ones are among them.
pub(super) fn candidates(home: Home, bits: u32, key: u64) -> Result<Vec<u16>> {
    let mut list = home.list(Part::Postings);
    let postings =
        list.get(bucket(key, bits))?.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it));
    let games = postings.map(|it| it ^ mark(key, bits)).filter(|&it| it < 1 << GAME_BITS);
    let mut games: Vec<u16> = games.map(|it| it as u16).collect();
    games.sort_unstable();
    games.dedup();
    Ok(games)
}

/// Adds a common position's tallies to `sum`, and returns how many games they count. 0 if it is rare.
pub(super) fn add_tallies(home: Home, bits: u32, key: u64, sum: &mut Tallies) -> Result<usize> {
    let (mut list, mut games) = (home.list(Part::Tallies), 0);
    let tallies = list.get(bucket(key, bits.saturating_sub(SPARED_BITS)))?;
    for tally in tallies.as_chunks::<TALLY_BYTES>().0 {
        if let Some(rest) = tally.strip_prefix(&key.to_le_bytes())
            && let [code, counts @ ..] = rest.as_chunks().0
        {
            for (total, &count) in sum.of(u16::from_le_bytes(*code)).iter_mut().zip(counts) {
                *total += u32::from(u16::from_le_bytes(count));
                games += usize::from(u16::from_le_bytes(count));
            }
        }
    }
    Ok(games)
}
