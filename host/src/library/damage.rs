//! Telling a damaged file from a sound one without reading all of it.
//!
//! The database trusts its file: it hands out a spoilt value as it is, and may panic at a spoilt
//! page. So each value has a checksum, and such a panic is an error like any other.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::{Error, Result};

thread_local!(static IS_GUARDED: Cell<bool> = const { Cell::new(false) });

/// Whether a panic on this thread will be caught, and so is nothing for a hook to act on.
pub(crate) fn is_guarded() -> bool {
    IS_GUARDED.get()
}

/// Runs something that touches the database's pages.
pub(super) fn guarded<T>(action: impl FnOnce() -> Result<T>) -> Result<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !is_guarded() {
                report(info);
            }
        }));
    });
    let was_guarded = IS_GUARDED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(action));
    IS_GUARDED.set(was_guarded);
    result.unwrap_or(Err(Error::Damaged))
}

/// Adds the checksum.
pub(super) fn seal(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub(super) fn unseal(sealed: &[u8]) -> Result<&[u8]> {
    match sealed.split_last_chunk() {
        Some((bytes, &sum)) if crc32fast::hash(bytes).to_le_bytes() == sum => Ok(bytes),
        _ => Err(Error::Damaged),
    }
}
