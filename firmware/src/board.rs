//! What the main loop and the storage need of a board.

use core::fmt::{self, Arguments};

use parlour_core::console::Port;

use crate::serial::{Buffers, Terminal};

pub(crate) const PAGE_BYTES: usize = 256;
pub(crate) const SECTOR_BYTES: u32 = 4096;
pub(crate) const ERASED: u8 = 0xff;

/// A board whose interrupts move bytes between its ports and their [`Buffers`].
pub(crate) trait Board {
    type Flash: Flash;

    /// What the board calls each [`Port`].
    const PORTS: [&str; Port::ALL.len()];

    /// Writes its name and its number.
    fn identify(&self, out: &mut dyn fmt::Write) -> fmt::Result;

    /// Checks the parts that only it knows, such as its clocks.
    fn self_test(&mut self, report: &mut dyn Report);

    /// Microseconds since start-up.
    fn now_us(&self) -> u64;

    /// A bit that is hard to foretell. It may be biased.
    fn noise(&mut self) -> bool;

    /// Who is at the other end of a port.
    fn terminal(&mut self, port: Port) -> Terminal;

    /// Runs `action` on a port's buffers, with interrupts off.
    fn with_buffers<R>(&mut self, port: Port, action: impl FnOnce(&mut Buffers) -> R) -> R;

    /// Starts a port on new output, and on input for which there was no room.
    fn service(&mut self, port: Port);

    /// When a port that cannot make its sender wait last received a byte.
    fn last_unpaced_input_us(&self) -> u64;

    fn set_led(&mut self, is_lit: bool);

    fn feed_watchdog(&mut self);

    /// Returns after input, and at least every 25 ms.
    fn sleep(&mut self);

    /// Whether a computer has asked for the boot loader, to copy a new image.
    fn is_bootloader_wanted(&self) -> bool;

    fn enter_bootloader(&mut self) -> !;
}

/// Takes the findings of a self-test.
pub(crate) trait Report {
    fn check(&mut self, part: &str, is_sound: bool, finding: Arguments);
}

/// The NOR flash that is set aside for saves, addressed from 0. Every change is complete when it
/// returns, and only reading back tells whether it took.
pub(crate) trait Flash {
    const BYTES: u32;

    fn byte(offset: u32) -> u8;

    /// Sets every byte of the sector at `offset` to [`ERASED`].
    fn erase_sector(offset: u32);

    /// Clears the bits of the page at `offset` that are clear in `page`.
    fn program_page(offset: u32, page: &[u8; PAGE_BYTES]);
}
