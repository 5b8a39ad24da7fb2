//! The console's storage: the settings, and one unfinished game of each kind.
//!
//! A write waits in RAM until the main loop finds a quiet moment to flush it. In flash a record
//! is a stamp, which orders the games, and then the console's bytes: none for a removed game.

use core::cmp::Reverse;
use core::fmt;

use heapless::Vec;
use parlour_core::console::{GameKind, MAX_SAVE_BYTES, Slot, Storage, StorageError};

use super::clock;
use super::region::{MAX_RECORD_BYTES, Region};

const KINDS: usize = GameKind::ALL.len();
const SETTINGS: Region = Region(0);
const STAMP_BYTES: usize = size_of::<u32>();
const RECORD_BYTES: usize = STAMP_BYTES + MAX_SAVE_BYTES;
const _: () = assert!(RECORD_BYTES <= MAX_RECORD_BYTES);

pub(super) struct Buffers {
    unsaved: Vec<u8, RECORD_BYTES>,
    scratch: [u8; RECORD_BYTES],
}

impl Buffers {
    pub(super) const fn new() -> Self {
        Self { unsaved: Vec::new(), scratch: [0; RECORD_BYTES] }
    }
}

pub(super) struct Saves {
    buffers: &'static mut Buffers,
    /// Where the unsaved record belongs, and since when that region has been out of date.
    unsaved: Option<(Region, u64)>,
    /// The stamp of the game in each slot.
    stamps: [Option<u32>; KINDS],
    /// A flush failed, and the console has yet to hear of it.
    has_failed: bool,
}

impl Saves {
    pub(super) fn mount(buffers: &'static mut Buffers) -> Self {
        SETTINGS.mend();
        let stamps = core::array::from_fn(|index| {
            let region = game_region(index);
            region.mend();
            region.load(&mut buffers.scratch).and_then(split).map(|(stamp, _)| stamp)
        });
        Self { buffers, unsaved: None, stamps, has_failed: false }
    }

    pub(super) fn unsaved_since(&self) -> Option<u64> {
        self.unsaved.map(|(_, since)| since)
    }

    pub(super) fn flush(&mut self) {
        let Some((region, _)) = self.unsaved.take() else { return };
        let Buffers { unsaved, scratch } = self.buffers;
        if region.store(unsaved, scratch) {
            defmt::info!("{}: saved {} bytes", region, unsaved.len());
        } else {
            defmt::error!("{}: not saved", region);
            self.has_failed = true;
        }
    }

    fn get(&mut self, region: Region, buffer: &mut [u8]) -> Result<usize, StorageError> {
        let record = match self.unsaved {
            Some((unsaved, _)) if unsaved == region => Some(self.buffers.unsaved.as_slice()),
            _ => region.load(&mut self.buffers.scratch),
        };
        let (_, bytes) = record.and_then(split).ok_or(StorageError::NotFound)?;
        let length = bytes.len().min(buffer.len());
        buffer[..length].copy_from_slice(&bytes[..length]);
        Ok(length)
    }

    fn put(&mut self, region: Region, stamp: u32, bytes: &[u8]) -> Result<(), StorageError> {
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(StorageError::Full);
        }
        if self.unsaved.is_some_and(|(unsaved, _)| unsaved != region) {
            self.flush();
        }
        self.unsaved.get_or_insert((region, clock::now_ms()));
        self.buffers.unsaved.clear();
        self.buffers.unsaved.extend(stamp.to_le_bytes().iter().chain(bytes).copied());
        if core::mem::take(&mut self.has_failed) { Err(StorageError::Other) } else { Ok(()) }
    }
}

fn game_region(index: usize) -> Region {
    Region(SETTINGS.0 + 1 + index as u32)
}

fn index_of(slot: Slot) -> Result<usize, StorageError> {
    Some(slot.0 as usize).filter(|&index| index < KINDS).ok_or(StorageError::NotFound)
}

/// A record's stamp and bytes, unless it is that of a removed game.
fn split(record: &[u8]) -> Option<(u32, &[u8])> {
    let (stamp, bytes) = record.split_first_chunk()?;
    (!bytes.is_empty()).then_some((u32::from_le_bytes(*stamp), bytes))
}

impl Storage for Saves {
    fn allocate(&mut self, kind: GameKind) -> Slot {
        Slot(kind as u32)
    }

    fn list(&mut self, index: usize) -> Option<Slot> {
        let stamp = |slot: usize| self.stamps[slot].map(|stamp| (Reverse(stamp), slot));
        let rank = |this| (0..KINDS).filter_map(stamp).filter(|&other| other < this).count();
        let (_, slot) = (0..KINDS).filter_map(stamp).find(|&this| rank(this) == index)?;
        Some(Slot(slot as u32))
    }

    fn read(&mut self, slot: Slot, buffer: &mut [u8]) -> Result<usize, StorageError> {
        self.get(game_region(index_of(slot)?), buffer)
    }

    fn write(&mut self, slot: Slot, bytes: &[u8]) -> Result<(), StorageError> {
        let index = index_of(slot)?;
        let stamp = self.stamps.iter().flatten().max().map_or(0, |last| last.saturating_add(1));
        self.stamps[index] = Some(stamp);
        self.put(game_region(index), stamp, bytes)
    }

    fn remove(&mut self, slot: Slot) -> Result<(), StorageError> {
        let index = index_of(slot)?;
        match self.stamps[index].take() {
            Some(stamp) => self.put(game_region(index), stamp, &[]),
            None => Ok(()),
        }
    }

    fn describe(&mut self, _: Slot, out: &mut dyn fmt::Write) -> fmt::Result {
        out.write_str("flash")
    }

    fn read_settings(&mut self, buffer: &mut [u8]) -> Result<usize, StorageError> {
        self.get(SETTINGS, buffer)
    }

    fn write_settings(&mut self, bytes: &[u8]) -> Result<(), StorageError> {
        self.put(SETTINGS, 0, bytes)
    }
}
