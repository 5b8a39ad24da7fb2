//! How the threads that wait on input and output wake the event loop.

use std::thread::{self, Thread};

/// Wakes the thread that made it from `thread::park_timeout`.
///
/// A ring that comes while that thread is busy is kept, so none is missed.
#[derive(Clone, Debug)]
pub(crate) struct Bell(Thread);

impl Bell {
    pub(crate) fn for_this_thread() -> Self {
        Self(thread::current())
    }

    pub(crate) fn ring(&self) {
        self.0.unpark();
    }
}
