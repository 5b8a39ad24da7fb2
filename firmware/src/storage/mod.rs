//! The console's storage: the settings, and one unfinished game of each kind.
//!
//! A write waits in RAM until the main loop finds a quiet moment to flush it. In flash a record
//! is a stamp, which orders the games, and then the console's bytes: none for a removed game.

mod nor;
mod region;

use core::cmp::Reverse;
use core::fmt;
use core::marker::PhantomData;

use heapless::Vec;
use parlour_core::console::{GameKind, MAX_SAVE_BYTES, Slot, Storage, StorageError};

use crate::board::Flash;
use region::{MAX_RECORD_BYTES, Region};

// The numbers of regions and slots are in people's flash, and never change.
const SETTINGS: u8 = 0;
/// The region of slot 0, which the other slots follow.
const FIRST_GAME: u8 = 1;
const SLOTS: usize = 7;

const STAMP_BYTES: usize = size_of::<u32>();
const RECORD_BYTES: usize = STAMP_BYTES + MAX_SAVE_BYTES;
const _: () = assert!(RECORD_BYTES <= MAX_RECORD_BYTES);

pub(crate) struct Buffers {
    unsaved: Vec<u8, RECORD_BYTES>,
    scratch: [u8; RECORD_BYTES],
}

impl Buffers {
    pub(crate) const fn new() -> Self {
        Self { unsaved: Vec::new(), scratch: [0; RECORD_BYTES] }
    }
}

pub(crate) struct Saves<F> {
    buffers: &'static mut Buffers,
    /// The region in which the unsaved record belongs.
    unsaved: Option<u8>,
    /// The stamp of the game in each slot.
    stamps: [Option<u32>; SLOTS],
    /// A flush failed, and the console has yet to hear of it.
    has_failed: bool,
    flash: PhantomData<F>,
}

impl<F: Flash> Saves<F> {
    pub(crate) fn mount(buffers: &'static mut Buffers) -> Self {
        (0..Region::<F>::COUNT).for_each(|number| Region::<F>::new(number).mend());
        let stamps = core::array::from_fn(|index| {
            let region = Region::<F>::new(game_region(index));
            region.load(&mut buffers.scratch).and_then(split).map(|(stamp, _)| stamp)
        });
        Self { buffers, unsaved: None, stamps, has_failed: false, flash: PhantomData }
    }

    pub(crate) fn has_unsaved(&self) -> bool {
        self.unsaved.is_some()
    }

    pub(crate) fn flush(&mut self) {
        let Some(region) = self.unsaved.take() else { return };
        let Buffers { unsaved, scratch } = self.buffers;
        if Region::<F>::new(region).store(unsaved, scratch) {
            defmt::info!("region {}: saved {} bytes", region, unsaved.len());
        } else {
            defmt::error!("region {}: not saved", region);
            self.has_failed = true;
        }
    }

    fn get(&mut self, region: u8, buffer: &mut [u8]) -> Result<usize, StorageError> {
        let record = match self.unsaved {
            Some(unsaved) if unsaved == region => Some(self.buffers.unsaved.as_slice()),
            _ => Region::<F>::new(region).load(&mut self.buffers.scratch),
        };
        let (_, bytes) = record.and_then(split).ok_or(StorageError::NotFound)?;
        let length = bytes.len().min(buffer.len());
        buffer[..length].copy_from_slice(&bytes[..length]);
        Ok(length)
    }

    fn put(&mut self, region: u8, stamp: u32, bytes: &[u8]) -> Result<(), StorageError> {
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(StorageError::Full);
        }
        if self.unsaved.is_some_and(|unsaved| unsaved != region) {
            self.flush();
        }
        self.unsaved = Some(region);
        self.buffers.unsaved.clear();
        self.buffers.unsaved.extend(stamp.to_le_bytes().iter().chain(bytes).copied());
        if core::mem::take(&mut self.has_failed) { Err(StorageError::Other) } else { Ok(()) }
    }
}

fn game_region(index: usize) -> u8 {
    FIRST_GAME + index as u8
}

fn index_of(slot: Slot) -> Result<usize, StorageError> {
    Some(slot.0 as usize).filter(|&index| index < SLOTS).ok_or(StorageError::NotFound)
}

/// A record's stamp and bytes, unless it is that of a removed game.
fn split(record: &[u8]) -> Option<(u32, &[u8])> {
    let (stamp, bytes) = record.split_first_chunk()?;
    (!bytes.is_empty()).then_some((u32::from_le_bytes(*stamp), bytes))
}

impl<F: Flash> Storage for Saves<F> {
    fn allocate(&mut self, kind: GameKind) -> Slot {
        Slot(match kind {
            GameKind::Battleship => 0,
            GameKind::Battleship8 => 1,
            GameKind::Chess => 2,
            GameKind::SimpleChess => 3,
            // A game that is not listed here shares the last slot.
            _ => SLOTS as u32 - 1,
        })
    }

    fn list(&mut self, index: usize) -> Option<Slot> {
        let stamp = |slot: usize| self.stamps[slot].map(|stamp| (Reverse(stamp), slot));
        let rank = |this| (0..SLOTS).filter_map(stamp).filter(|&other| other < this).count();
        let (_, slot) = (0..SLOTS).filter_map(stamp).find(|&this| rank(this) == index)?;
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
