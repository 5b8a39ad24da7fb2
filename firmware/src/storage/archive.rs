//! The last finished games, a sector each: a stamp, a length, and the save.
//!
//! A save ends in its own checksum, so one that a power cut has torn is an empty sector.

use parlour_core::console::Heading;
use parlour_core::modes::AllModes;

use super::SAVE_BYTES;
use super::nor;
use super::region::{Region, SECTORS};
use crate::board::Flash;

pub(super) const GAMES: usize = SECTORS as usize;
const HEADER_BYTES: u32 = 6;

pub(super) struct Archive<F> {
    region: Region<F>,
}

impl<F: Flash> Archive<F> {
    pub(super) const fn new(region: u8) -> Self {
        Self { region: Region::new(region) }
    }

    /// The sectors that hold a game, the newest first.
    pub(super) fn newest_first(&self) -> heapless::Vec<u32, GAMES> {
        let mut used: heapless::Vec<_, GAMES> =
            (0..SECTORS).filter(|&sector| self.describe(sector, &mut |_| {})).collect();
        // A sort from the library would take more flash than all of this file.
        for done in 0..used.len() {
            let newest = (done..used.len()).max_by_key(|&at| self.header(used[at]).0);
            used.swap(done, newest.unwrap_or(done));
        }
        used
    }

    /// False if the sector holds no game.
    #[inline(never)] // The save lies on the stack, for no longer than this call.
    pub(super) fn describe(&self, sector: u32, visit: &mut dyn FnMut(&Heading<'_>)) -> bool {
        let buffer = &mut [0; SAVE_BYTES];
        let length = self.read(sector, buffer);
        Heading::of_save::<AllModes>(&buffer[..length], true, visit)
    }

    pub(super) fn read(&self, sector: u32, buffer: &mut [u8]) -> usize {
        let length = Some(self.header(sector).1).filter(|&it| it <= buffer.len()).unwrap_or(0);
        let start = self.region.sector(sector) + HEADER_BYTES;
        buffer[..length].iter_mut().zip(start..).for_each(|(byte, at)| *byte = F::byte(at));
        length
    }

    /// Takes an empty sector, or else the oldest game's. Says whether the game then reads back.
    pub(super) fn add(&self, save: &[u8]) -> bool {
        let used = self.newest_first();
        let empty = (0..SECTORS).find(|sector| !used.contains(sector));
        let sector = empty.or(used.last().copied()).unwrap_or(0);
        let stamp = used.first().map_or(0, |&newest| self.header(newest).0.wrapping_add(1));
        let ([a, b, c, d], [e, f]) = (stamp.to_le_bytes(), (save.len() as u16).to_le_bytes());
        nor::program::<F>(self.region.sector(sector), &[a, b, c, d, e, f]);
        nor::program::<F>(self.region.sector(sector) + HEADER_BYTES, save);
        self.describe(sector, &mut |_| {})
    }

    pub(super) fn remove(&self, sector: u32) {
        F::erase_sector(self.region.sector(sector));
    }

    /// The stamp, which orders the games, and the length.
    fn header(&self, sector: u32) -> (u32, usize) {
        let start = self.region.sector(sector);
        let [a, b, c, d, e, f] = core::array::from_fn(|at| F::byte(start + at as u32));
        (u32::from_le_bytes([a, b, c, d]), u16::from_le_bytes([e, f]).into())
    }
}
