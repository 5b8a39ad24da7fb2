//! The self-test's report, and the checks that are the same on every board.

use core::fmt::{Arguments, Write};

use crate::board::{Board, ERASED, Flash, PAGE_BYTES, Report, SECTOR_BYTES};
use crate::storage;

/// A report as lines of text. It is for the maintainers, and so in English.
pub(crate) struct Lines<'a> {
    pub(crate) out: &'a mut dyn Write,
    pub(crate) is_sound: bool,
}

impl Report for Lines<'_> {
    fn check(&mut self, part: &str, is_sound: bool, finding: Arguments) {
        self.is_sound &= is_sound;
        let mark = if is_sound { "ok" } else { "FAIL" };
        // A line that does not fit still counts in the verdict.
        let _ = writeln!(self.out, "{mark:4} {part}: {finding}");
    }
}

/// What has passed through a port since start-up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) received: usize,
    pub(crate) sent: usize,
    /// The places where input was lost.
    pub(crate) gaps: usize,
}

impl Tally {
    pub(crate) fn check(self, port: &str, report: &mut dyn Report) {
        let Self { received, sent, gaps } = self;
        let finding = format_args!("{received} bytes in, {sent} out, {gaps} losses");
        report.check(port, gaps == 0, finding);
    }
}

/// Erases and programs the sector that is set aside for this, and reads each change back.
pub(crate) fn check_flash<B: Board>(board: &B, report: &mut dyn Report) {
    let start = storage::SPARE_SECTOR;
    let timed = |job: &dyn Fn()| {
        let began = board.now_us();
        job();
        (board.now_us() - began) as u32
    };

    let us = timed(&|| B::Flash::erase_sector(start));
    let wrong = (start..start + SECTOR_BYTES).filter(|&at| B::Flash::byte(at) != ERASED).count();
    report.check("flash erase", wrong == 0, format_args!("{us} us, {wrong} bytes wrong"));

    let page: [u8; PAGE_BYTES] = core::array::from_fn(|index| index as u8);
    let us = timed(&|| B::Flash::program_page(start, &page));
    let wrong = (start..).zip(page).filter(|&(at, byte)| B::Flash::byte(at) != byte).count();
    report.check("flash write", wrong == 0, format_args!("{us} us, {wrong} bytes wrong"));
}
