//! What the main loop shares with interrupts: each port's buffers, and the drivers.

use core::cell::RefCell;

use critical_section::Mutex;
use parlour_core::console::Port;

use crate::boards::chip::hal::pac::Interrupt;
use crate::serial::Buffers;

static BUFFERS: [Mutex<RefCell<Buffers>>; Port::ALL.len()] =
    [const { Mutex::new(RefCell::new(Buffers::new())) }; _];

/// Runs `action` on a port's buffers, with interrupts off.
pub(super) fn with_buffers<R>(port: Port, action: impl FnOnce(&mut Buffers) -> R) -> R {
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
        unsafe { cortex_m::peripheral::NVIC::unmask(interrupt) };
    }

    /// Runs `action` on the driver, with interrupts off. `None` before `start`.
    pub(super) fn with<R>(&self, action: impl FnOnce(&mut T) -> R) -> Option<R> {
        critical_section::with(|section| self.0.borrow_ref_mut(section).as_mut().map(action))
    }
}
