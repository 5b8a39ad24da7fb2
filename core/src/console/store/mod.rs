//! What is kept: the traits that a front end implements, the saved forms, and when they are written.

pub(super) mod autosave;
pub(super) mod export;
mod library;
pub(super) mod plans;
mod platform;
pub(super) mod profiles;
pub(super) mod resume;
pub(crate) mod save;

pub use library::{Found, Heading, Library, Passage, Place, Scanned};
pub use platform::{
    Archived, Content, Device, Exported, Files, Guess, Origin, Platform, Slot, Storage,
    StorageError, Stored,
};
pub use resume::OpenError;
