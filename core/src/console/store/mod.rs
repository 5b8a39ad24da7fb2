//! What is kept: the traits that a front end implements, the saved forms, and when they are written.

pub(super) mod autosave;
pub(super) mod export;
mod library;
mod platform;
pub(super) mod profiles;
pub(super) mod resume;
pub(crate) mod save;

pub use library::{Heading, Library, Place};
pub use platform::{
    Archived, Content, Device, Exported, Guess, Origin, Platform, Record, Slot, Storage,
    StorageError,
};
pub use resume::OpenError;

/// Keeps the `bytes` of a record that cannot be read under another `name`, before it starts afresh.
pub(crate) fn set_aside(
    storage: &mut dyn Storage,
    name: &'static str,
    bytes: &[u8],
) -> Result<(), StorageError> {
    // A storage that goes by numbers has one place for them all.
    storage.write_record(Record { number: 5, name }, bytes)
}
