//! Judging a game: win chances, verdicts on moves, and accuracy, all in integers.
//!
//! A [`Review`] writes its findings into the game, where [`moments`] and [`Summary`] read them.

#![cfg_attr(not(feature = "tuning"), allow(unreachable_pub, reason = "`tuning` exports them"))]

mod accuracy;
mod chance;
mod evaluation;
mod fault;
mod reviewer;
pub(crate) mod scale;
mod stretch;
mod summary;

pub use accuracy::Accuracy;
pub use chance::{Verdict, WinChance};
pub use evaluation::Evaluation;
pub use fault::Fault;
pub use reviewer::Review;
pub(crate) use reviewer::{better, chances, verdict};
pub use stretch::Stretch;
pub(crate) use stretch::{is_drawn, search_at};
pub use summary::{Moment, Summary, moments};

/// What the tool that fits the scale needs. Not a stable interface.
#[cfg(feature = "tuning")]
pub mod tuning {
    pub use super::scale::{KNOTS, along};
}
