//! How the threads that wait on input and output wake the event loop.

use std::thread::{self, Thread};

/// Wakes the thread that made it from `thread::park_timeout`.
///
/// A call that comes while that thread is busy is kept, so none is missed.
#[derive(Clone, Debug)]
pub(crate) struct Waker(Thread);

impl Waker {
    pub(crate) fn for_this_thread() -> Self {
        Self(thread::current())
    }

    pub(crate) fn wake(&self) {
        self.0.unpark();
    }
}
