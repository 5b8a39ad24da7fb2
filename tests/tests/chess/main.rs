//! The chess library against outside data and other programs.

mod export;
mod perft;
mod pgn;

use std::path::PathBuf;

/// The folder of outside data, or a word on standard error that the test is passed over.
fn data() -> Option<PathBuf> {
    tests::data().or_else(|| {
        eprintln!("passed over: PARLOUR_DATA is not set");
        None
    })
}
