//! Lets the main loop sleep through the interrupts that bring it no work.

use core::sync::atomic::{AtomicBool, Ordering};

static HAS_WORK: AtomicBool = AtomicBool::new(false);

pub(super) fn wake() {
    HAS_WORK.store(true, Ordering::Relaxed);
}

/// Returns once `wake` has been called, at once if that was since the last return.
pub(super) fn until_woken() {
    while !HAS_WORK.load(Ordering::Relaxed) {
        // An interrupt between the test and here sets the event register, so this does not wait.
        cortex_m::asm::wfe();
    }
    // The caller looks for work next, so a `wake` that this overwrites is not missed.
    HAS_WORK.store(false, Ordering::Relaxed);
}
