//! What the main loop shares with interrupts: each port's buffers, and the drivers.

use core::cell::RefCell;

use critical_section::Mutex;
use heapless::Deque;
use parlour_core::console::Port;
use rp2040_hal::pac::{Interrupt, NVIC};

use crate::inbox::Inbox;

/// About one board, which a UART then sends by itself for 89 ms.
const OUTBOX_BYTES: usize = 1024;

static BUFFERS: [Mutex<RefCell<Buffers>>; Port::ALL.len()] =
    [const { Mutex::new(RefCell::new(Buffers { inbox: Inbox::new(), outbox: Deque::new() })) }; _];

pub(super) struct Buffers {
    pub(super) inbox: Inbox,
    pub(super) outbox: Deque<u8, OUTBOX_BYTES>,
}

impl Buffers {
    pub(super) fn outbox_room(&self) -> usize {
        OUTBOX_BYTES - self.outbox.len()
    }
}

/// Runs `action` on a port's buffers, with interrupts off.
pub(super) fn with<R>(port: Port, action: impl FnOnce(&mut Buffers) -> R) -> R {
    critical_section::with(|section| action(&mut BUFFERS[port as usize].borrow_ref_mut(section)))
}

/// A driver that both its interrupt and the main loop use.
pub(super) struct Shared<T>(Mutex<RefCell<Option<T>>>);

impl<T> Shared<T> {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(RefCell::new(None)))
    }

    /// Takes the driver, and only then lets its interrupt in.
    pub(super) fn start(&self, driver: T, interrupt: Interrupt) {
        critical_section::with(|section| self.0.replace(section, Some(driver)));
        // SAFETY: no critical section in this program relies on the mask of a single interrupt.
        unsafe { NVIC::unmask(interrupt) };
    }

    /// Runs `action` on the driver, with interrupts off. `None` before `start`.
    pub(super) fn with<R>(&self, action: impl FnOnce(&mut T) -> R) -> Option<R> {
        critical_section::with(|section| self.0.borrow_ref_mut(section).as_mut().map(action))
    }
}
