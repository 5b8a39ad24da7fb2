//! The console's storage: the settings, the records, one unfinished game of each kind, and the
//! last finished ones.
//!
//! A write waits in RAM until the main loop finds a quiet moment to flush it. In flash a record
//! is a stamp, which orders the games, and then the console's bytes: none for a removed game.

mod archive;
mod bundle;
mod library;
mod map;
mod nor;
mod region;

use core::cmp::Reverse;
use core::fmt;
use core::marker::PhantomData;

use heapless::Vec;
use parlour_core::console::{
    Archived, Content, GameKind, Library, MAX_SAVE_BYTES, Origin, Record, Slot, Storage,
    StorageError, Stored,
};

use crate::board::Flash;
use archive::Archive;
pub(crate) use map::SPARE_SECTOR;
use map::{BUNDLE, GAMES, RECORDS, SETTINGS};
use region::{MAX_RECORD_BYTES, Region};

const SLOTS: usize = (GAMES.end - GAMES.start) as usize;
/// The console reads the archive's entries as slots: this one, plus the entry's offset.
const FIRST_FINISHED: u32 = 100;

const STAMP_BYTES: usize = size_of::<u32>();
/// The longest save.
pub(crate) const SAVE_BYTES: usize = MAX_RECORD_BYTES - STAMP_BYTES;
const _: () = assert!(MAX_SAVE_BYTES <= SAVE_BYTES);

/// The longest of the console's records, or the bundle, with its stamp.
const SMALL_RECORD_BYTES: usize = STAMP_BYTES + 2048;

/// Room for a write that waits.
pub(crate) type Unsaved = Vec<u8, MAX_RECORD_BYTES>;

/// Where a write belongs.
#[derive(Clone, Copy, PartialEq, Eq, defmt::Format)]
enum Target {
    Region(u8),
    Archive { is_analysis: bool, replaces: Option<u32> },
}

pub(crate) struct Saves<F> {
    unsaved: &'static mut Unsaved,
    /// Where the unsaved record belongs, if there is one.
    target: Option<Target>,
    /// When it was first seen to be waiting.
    since_us: Option<u64>,
    /// The region of a game that is emptied once the archive has it.
    archived_region: Option<u8>,
    /// The stamp of the game in each slot.
    stamps: [Option<u32>; SLOTS],
    /// A flush failed, and the console has yet to hear of it.
    has_failed: bool,
    flash: PhantomData<F>,
}

impl<F: Flash> Saves<F> {
    pub(crate) fn mount(unsaved: &'static mut Unsaved) -> Self {
        let regions = (SETTINGS..GAMES.end).chain(RECORDS).chain([BUNDLE]);
        regions.for_each(|number| Region::<F>::new(number).mend());
        let mut stamps = [None; SLOTS];
        for (index, stamp) in stamps.iter_mut().enumerate() {
            let region = Region::<F>::new(game_region(index));
            region.load::<MAX_RECORD_BYTES>(&mut |record| {
                *stamp = split(record).map(|(stamp, _)| stamp)
            });
        }
        Self {
            unsaved,
            target: None,
            since_us: None,
            archived_region: None,
            stamps,
            has_failed: false,
            flash: PhantomData,
        }
    }

    /// Since when the unsaved record has waited, if there is one. Those before it do not count.
    pub(crate) fn unsaved_since(&mut self, now_us: u64) -> Option<u64> {
        self.target.map(|_| *self.since_us.get_or_insert(now_us))
    }

    pub(crate) fn flush(&mut self) {
        let Some(target) = self.target.take() else { return };
        self.since_us = None;
        let is_stored = match target {
            Target::Region(number) => Region::<F>::new(number).store(self.unsaved),
            Target::Archive { is_analysis, replaces } => {
                let is_added = Archive::<F>::add(&self.unsaved[STAMP_BYTES..], is_analysis);
                replaces.filter(|_| is_added).into_iter().for_each(Archive::<F>::remove);
                is_added
            }
        };
        if is_stored {
            defmt::info!("{}: saved {} bytes", target, self.unsaved.len());
        } else {
            defmt::error!("{}: not saved", target);
            self.has_failed = true;
        }
        if let Some(region) = self.archived_region.take().filter(|_| is_stored) {
            self.has_failed |= !Region::<F>::new(region).store(&[0; STAMP_BYTES]);
        }
    }

    fn get(&mut self, region: u8, number: u8, buffer: &mut [u8]) -> Result<usize, StorageError> {
        let mut length = None;
        let mut copy = |record: &[u8]| {
            length = split(record).and_then(|(_, bytes)| {
                let bytes = if region == BUNDLE { bundle::get(bytes, number)? } else { bytes };
                let length = bytes.len().min(buffer.len());
                buffer[..length].copy_from_slice(&bytes[..length]);
                Some(length)
            });
        };
        if self.target == Some(Target::Region(region)) {
            copy(self.unsaved);
        } else if GAMES.contains(&region) {
            Region::<F>::new(region).load::<MAX_RECORD_BYTES>(&mut copy);
        } else {
            Region::<F>::new(region).load::<SMALL_RECORD_BYTES>(&mut copy);
        }
        length.ok_or(StorageError::NotFound)
    }

    fn put(&mut self, region: u8, stamp: u32, bytes: &[u8]) -> Result<(), StorageError> {
        if bytes.len() > SAVE_BYTES {
            return Err(StorageError::Full);
        }
        self.hold(Target::Region(region), stamp, bytes);
        self.take_failure()
    }

    fn put_in_bundle(&mut self, number: u8, bytes: &[u8]) -> Result<(), StorageError> {
        if self.target != Some(Target::Region(BUNDLE)) {
            self.hold(Target::Region(BUNDLE), 0, &[]);
            Region::<F>::new(BUNDLE).load::<SMALL_RECORD_BYTES>(&mut |record| {
                self.unsaved.extend(record.iter().skip(STAMP_BYTES).copied());
            });
        }
        bundle::put(self.unsaved, STAMP_BYTES..SMALL_RECORD_BYTES, number, bytes)
            .ok_or(StorageError::Full)?;
        self.take_failure()
    }

    /// Writes the record that waits, and lends its memory, which spares the stack as much.
    fn scratch(&mut self) -> &mut [u8] {
        self.flush();
        self.unsaved.extend(core::iter::repeat_n(0, MAX_RECORD_BYTES - self.unsaved.len()));
        self.unsaved
    }

    fn take_failure(&mut self) -> Result<(), StorageError> {
        if core::mem::take(&mut self.has_failed) { Err(StorageError::Other) } else { Ok(()) }
    }

    fn hold(&mut self, target: Target, stamp: u32, bytes: &[u8]) {
        if self.target != Some(target) {
            self.flush();
        }
        self.target = Some(target);
        self.unsaved.clear();
        self.unsaved.extend(stamp.to_le_bytes().iter().chain(bytes).copied());
    }
}

fn game_region(index: usize) -> u8 {
    GAMES.start + index as u8
}

fn record_region(record: Record) -> u8 {
    match record {
        Record::Settings => SETTINGS,
        _ => RECORDS.clone().nth(record as usize).unwrap_or(BUNDLE),
    }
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
        Slot(kind as u32)
    }

    fn list(&mut self, index: usize) -> Option<Slot> {
        let stamp = |slot: usize| self.stamps[slot].map(|stamp| (Reverse(stamp), slot));
        let rank = |this| (0..SLOTS).filter_map(stamp).filter(|&other| other < this).count();
        let (_, slot) = (0..SLOTS).filter_map(stamp).find(|&this| rank(this) == index)?;
        Some(Slot(slot as u32))
    }

    fn read(&mut self, what: Stored, buffer: &mut [u8]) -> Result<usize, StorageError> {
        let slot = match what {
            Stored::Game(slot) => slot,
            Stored::Record(it) => return self.get(record_region(it), it as u8, buffer),
            Stored::Damaged(_) => return Err(StorageError::Unsupported),
        };
        if let Some(offset) = slot.0.checked_sub(FIRST_FINISHED) {
            return Ok(Archive::<F>::read(offset, buffer));
        }
        let index = index_of(slot)?;
        self.stamps[index].ok_or(StorageError::NotFound)?;
        self.get(game_region(index), 0, buffer)
    }

    fn write(&mut self, what: Stored, bytes: &[u8]) -> Result<(), StorageError> {
        let slot = match what {
            Stored::Game(slot) => slot,
            Stored::Record(it) => {
                return match record_region(it) {
                    BUNDLE => self.put_in_bundle(it as u8, bytes),
                    region => self.put(region, 0, bytes),
                };
            }
            Stored::Damaged(_) => return Err(StorageError::Unsupported),
        };
        let index = index_of(slot)?;
        let stamp = self.stamps.iter().flatten().max().map_or(0, |last| last.saturating_add(1));
        self.stamps[index] = Some(stamp);
        self.put(game_region(index), stamp, bytes)
    }

    fn remove(&mut self, slot: Slot) -> Result<(), StorageError> {
        let index = index_of(slot)?;
        let is_archiving = matches!(self.target, Some(Target::Archive { .. }));
        match self.stamps[index].take() {
            Some(_) if is_archiving && self.archived_region.is_none() => {
                self.archived_region = Some(game_region(index));
                Ok(())
            }
            Some(stamp) => self.put(game_region(index), stamp, &[]),
            None => Ok(()),
        }
    }

    fn describe(&mut self, _: Slot, out: &mut dyn fmt::Write) -> fmt::Result {
        out.write_str("flash")
    }

    fn archive(
        &mut self,
        kind: GameKind,
        content: Content<'_>,
        origins: &[Option<Origin>],
    ) -> Result<Archived, StorageError> {
        let Content::Save(bytes) = content else { return Err(StorageError::Unsupported) };
        self.flush();
        let is_analysis = kind == GameKind::Analysis;
        // It is sought again once there is room, since making room may remove it.
        let earlier = || if is_analysis { Archive::<F>::find(origins) } else { None };
        let replaces = earlier().is_some();
        let mut gone = 0;
        if bytes.len() > SAVE_BYTES {
            return Err(StorageError::Full);
        } else if !Archive::<F>::has_room(bytes.len(), is_analysis, replaces) {
            gone = Archive::<F>::make_room(bytes.len(), is_analysis, replaces, self.scratch())
                .ok_or(StorageError::Full)?;
        }
        self.hold(Target::Archive { is_analysis, replaces: earlier() }, 0, bytes);
        Ok(Archived { origin: Origin::of_save(bytes), evicted: gone })
    }

    fn library(&mut self) -> Option<&mut dyn Library> {
        Some(self)
    }
}
