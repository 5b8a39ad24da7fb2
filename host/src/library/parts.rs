//! The parts of a segment. Each is a long string of bytes, of which any range can be read.

use std::ops::Range;

use redb::{ReadOnlyTable, ReadableTable, WriteTransaction};

use super::damage::{guarded, seal, unseal};
use super::store::CHUNKS;
use super::{Error, Result};

/// The database gives a value a power of two of bytes, and needs a few of them itself, as does the checksum.
const CHUNK_BYTES: usize = (16 << 10) - 64;

/// The numbers are stored.
#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    /// The two halves of the [`Captions`](super::captions::Captions).
    Rows = 0,
    Words = 1,
    /// For each game its identity, and the low 16 bits of its text's length.
    Identities = 2,
    /// The rest are [lists](pack_list). This one has a line for each game.
    Lines = 3,
    /// The games' texts, compressed in blocks.
    Texts = 4,
    /// The two halves of the [index](super::index), by bucket.
    Postings = 5,
    Tallies = 6,
}

/// In the order of their numbers.
pub(super) type Parts = [Vec<u8>; 7];

pub(super) type Chunks = ReadOnlyTable<u64, &'static [u8]>;

const fn first_key(segment: u32, part: usize) -> u64 {
    (segment as u64) << 32 | (part as u64) << 24
}

pub(super) fn write(writing: &WriteTransaction, segment: u32, parts: &Parts) -> Result<()> {
    let mut table = writing.open_table(CHUNKS)?;
    for (part, bytes) in parts.iter().enumerate() {
        for (key, chunk) in (first_key(segment, part)..).zip(bytes.chunks(CHUNK_BYTES)) {
            table.insert(key, &*seal(chunk.to_vec()))?;
        }
    }
    Ok(())
}

pub(super) fn erase(writing: &WriteTransaction, segment: u32) -> Result<()> {
    let keys = first_key(segment, 0)..first_key(segment + 1, 0);
    Ok(writing.open_table(CHUNKS)?.retain_in(keys, |_, _| false)?)
}

/// Makes a list of `items`, which lie one after another and end at `ends`: where each item begins
/// and the last one ends, and then the items.
pub(super) fn pack_list(ends: &[usize], items: &[u8]) -> Vec<u8> {
    let first = 4 * (ends.len() + 1);
    let mut list = Vec::with_capacity(first + items.len());
    list.extend([&0].into_iter().chain(ends).flat_map(|end| ((first + end) as u32).to_le_bytes()));
    list.extend_from_slice(items);
    list
}

/// Where a segment's parts are.
#[derive(Clone, Copy)]
pub(super) enum Home<'a> {
    Memory(&'a Parts),
    Database(&'a Chunks, u32),
}

impl<'a> Home<'a> {
    pub(super) fn whole(self, part: Part) -> Result<Vec<u8>> {
        match self {
            Self::Memory(parts) => Ok(parts[part as usize].clone()),
            Self::Database(chunks, segment) => guarded(|| {
                let keys = first_key(segment, part as usize)..first_key(segment, part as usize + 1);
                let mut bytes = Vec::new();
                for chunk in chunks.range(keys)? {
                    bytes.extend_from_slice(unseal(chunk?.1.value())?);
                }
                Ok(bytes)
            }),
        }
    }

    pub(super) fn list(self, part: Part) -> List<'a> {
        let reader = || Reader { home: self, part, chunk: None, bytes: Vec::new() };
        List { ends: reader(), items: reader() }
    }
}

/// Reads the items of a list, and is quickest if they are taken in order.
pub(super) struct List<'a> {
    ends: Reader<'a>,
    items: Reader<'a>,
}

impl List<'_> {
    pub(super) fn get(&mut self, index: usize) -> Result<&[u8]> {
        let &[start, end] = self.ends.read(4 * index..4 * index + 8)?.as_chunks().0 else {
            return Err(Error::Damaged);
        };
        let [start, end] = [start, end].map(|it| u32::from_le_bytes(it) as usize);
        self.items.read(start..end)
    }
}

struct Reader<'a> {
    home: Home<'a>,
    part: Part,
    /// The one that was read last, with its number.
    chunk: Option<(usize, Vec<u8>)>,
    bytes: Vec<u8>,
}

impl Reader<'_> {
    fn read(&mut self, range: Range<usize>) -> Result<&[u8]> {
        let (chunks, segment) = match self.home {
            Home::Memory(parts) => {
                return parts[self.part as usize].get(range).ok_or(Error::Damaged);
            }
            Home::Database(chunks, segment) => (chunks, segment),
        };
        self.bytes.clear();
        while self.bytes.len() < range.len() {
            let at = range.start + self.bytes.len();
            let number = at / CHUNK_BYTES;
            let chunk = match self.chunk.take().filter(|it| it.0 == number) {
                Some((_, chunk)) => chunk,
                None => {
                    let key = first_key(segment, self.part as usize) + number as u64;
                    guarded(|| {
                        Ok(unseal(chunks.get(key)?.ok_or(Error::Damaged)?.value())?.to_vec())
                    })?
                }
            };
            let rest = chunk.get(at % CHUNK_BYTES..).filter(|it| !it.is_empty());
            let rest = rest.ok_or(Error::Damaged)?;
            self.bytes.extend_from_slice(&rest[..rest.len().min(range.end - at)]);
            self.chunk = Some((number, chunk));
        }
        Ok(&self.bytes)
    }
}
