//! What the end-to-end tests, benchmarks and tuning tools share.

pub mod binary;
pub mod contest;
pub mod judge;
pub mod layouts;
pub mod people;
pub mod puzzles;
pub mod searchers;

use std::path::{Path, PathBuf};

/// The root of the checkout.
pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The folder of outside test data, if `PARLOUR_DATA` names one.
pub fn data() -> Option<PathBuf> {
    std::env::var_os("PARLOUR_DATA").map(PathBuf::from)
}
