//! The Pico 2 has two searches, and RAM for one at a time.

use core::mem::ManuallyDrop;

use parlour_core::chess::engine::pico2::Pico2;
use parlour_core::chess::engine::{Report, Search, Searcher, Signal};

use super::dsp::Dsp;
use super::second_core::BothCores;
use crate::boards::one_core::OneCore;

/// The levels and the coach search as on any machine. All else gets the whole chip.
pub(crate) struct SearchMemory {
    is_whole: bool,
    searches: Searches,
}

/// An enum's tag would keep a new one from being all zero bits, which are written without a copy.
union Searches {
    usual: ManuallyDrop<OneCore>,
    whole: ManuallyDrop<Pico2>,
}

impl SearchMemory {
    pub(crate) const fn new() -> Self {
        Self { is_whole: false, searches: Searches { usual: ManuallyDrop::new(OneCore::new()) } }
    }

    #[inline(never)]
    fn switch(&mut self) {
        self.is_whole = !self.is_whole;
        if self.is_whole {
            self.searches.whole = const { ManuallyDrop::new(Pico2::new()) };
        } else {
            self.searches.usual = const { ManuallyDrop::new(OneCore::new()) };
        }
    }
}

impl Searcher for SearchMemory {
    fn search(&mut self, search: &Search, watch: &mut dyn FnMut(&Report) -> Signal) -> Report {
        if self.is_whole == search.is_for_pico() {
            self.switch();
        }
        if self.is_whole {
            // SAFETY: `switch` wrote this field last.
            unsafe { &mut self.searches.whole }.search::<Dsp>(&mut BothCores, search, watch)
        } else {
            // SAFETY: `switch` or `new` wrote this field last.
            unsafe { &mut self.searches.usual }.search(search, watch)
        }
    }
}
