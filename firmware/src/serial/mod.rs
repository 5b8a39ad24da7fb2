//! What lies between a port's driver and the console. None of it touches hardware.

mod echo;
mod inbox;
pub(crate) mod presence;

use heapless::Deque;

use echo::EchoFilter;
use inbox::Inbox;
pub(crate) use inbox::Input;

/// A UART sends this in 44 ms, and the main loop tops it up at least every 25.
const OUTBOX_BYTES: usize = 512;

/// Ctrl-U.
const ERASE_LINE: u8 = 0x15;

/// Who is at the other end of a port.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Terminal {
    Absent,
    /// A program may be opening the port.
    Coming,
    /// A terminal has just come, and needs a screen.
    Arrived,
    Present,
}

/// The bytes on their way through one port.
pub(crate) struct Buffers {
    pub(crate) inbox: Inbox,
    outbox: Deque<u8, OUTBOX_BYTES>,
    echo: EchoFilter,
}

impl Buffers {
    pub(crate) const fn new() -> Self {
        Self { inbox: Inbox::new(), outbox: Deque::new(), echo: EchoFilter::new() }
    }

    /// Forgets the terminal that was here before.
    pub(crate) fn welcome(&mut self) {
        self.drop_output();
        self.echo = EchoFilter::new();
    }

    /// Takes a byte from the wire.
    pub(crate) fn receive(&mut self, byte: u8, now_us: u64) {
        if self.echo.admits(byte, now_us) {
            self.inbox.push(byte);
        }
    }

    /// What the console is to read next.
    pub(crate) fn input<'a>(&mut self, buffer: &'a mut [u8]) -> Option<Input<'a>> {
        if self.echo.take_discovery() {
            self.inbox.clear();
            self.inbox.push(ERASE_LINE);
        }
        self.inbox.read(buffer)
    }

    pub(crate) fn output_room(&self) -> usize {
        OUTBOX_BYTES - self.outbox.len()
    }

    /// Takes bytes from the console, which must fit in `output_room`.
    pub(crate) fn queue_output(&mut self, bytes: &[u8]) {
        self.outbox.extend(bytes);
    }

    /// What waits for the wire, in two parts. The first is empty only if both are.
    pub(crate) fn output(&self) -> [&[u8]; 2] {
        self.outbox.as_slices().into()
    }

    /// Notes that the first `count` bytes of `output` are on the wire.
    pub(crate) fn sent(&mut self, count: usize, now_us: u64) {
        if count > 0 {
            self.echo.note_sent(self.outbox.iter().copied().take(count), now_us);
            self.outbox.retain_back(self.outbox.len().saturating_sub(count));
        }
    }

    pub(crate) fn drop_output(&mut self) {
        self.outbox.clear();
    }
}
