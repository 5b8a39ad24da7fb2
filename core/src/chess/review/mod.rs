//! Judging a game: win chances, verdicts on moves, and accuracy, all in integers.

#![cfg_attr(not(feature = "tuning"), allow(unreachable_pub, reason = "`tuning` exports them"))]

mod accuracy;
mod chance;
mod scale;

pub use accuracy::Accuracy;
pub use chance::{Verdict, WinChance};

/// What the tool that fits the scale needs. Not a stable interface.
#[cfg(feature = "tuning")]
pub mod tuning {
    pub use super::scale::{KNOTS, along};
}
