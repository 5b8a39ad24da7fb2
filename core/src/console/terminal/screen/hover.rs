//! Reports of the pointer's every move, which a terminal sends only while a board follows them.

use core::mem::replace;

use crate::console::terminal::print::queue::Queue;

const ALL_MOVES: &str = "\x1b[?1003h";
/// Many terminals have one mouse mode at a time, so that of drags must be set again.
const ONLY_DRAGS: &str = "\x1b[?1003l\x1b[?1002h";

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hover {
    /// `None` if the terminal may have been reset.
    is_reported: Option<bool>,
    /// The cell that the pointer was last over.
    cell: Option<(u8, u8)>,
}

impl Hover {
    pub(super) const OFF: Self = Self { is_reported: Some(false), cell: None };

    pub(super) fn doubt(&mut self) {
        self.is_reported.take_if(|it| *it);
    }

    pub(crate) fn ask_for(&mut self, is_wanted: bool, queue: &mut Queue) {
        if self.is_reported != Some(is_wanted) {
            queue.push_codes(if is_wanted { ALL_MOVES } else { ONLY_DRAGS });
            *self = Self { is_reported: Some(is_wanted), cell: None };
        }
    }

    /// Notes where the pointer is. True if that is news, and a board follows it.
    pub(crate) fn is_new(&mut self, cell: Option<(u8, u8)>) -> bool {
        self.is_reported == Some(true) && replace(&mut self.cell, cell) != cell
    }
}
