//! Judging a game: win chances, verdicts on moves, and accuracy, all in integers.
//!
//! A [`Review`] writes its findings into the game, where [`moments`] and [`Summary`] read them.

#![cfg_attr(not(feature = "tuning"), allow(unreachable_pub, reason = "`tuning` exports them"))]

mod accuracy;
mod chance;
mod evaluation;
mod fault;
mod find;
mod flaw;
mod refutation;
mod reviewer;
pub(crate) mod scale;
mod story;
mod stretch;
mod summary;

pub use accuracy::Accuracy;
pub use chance::{Verdict, WinChance};
pub use evaluation::Evaluation;
pub use fault::Fault;
pub(crate) use find::was_hard_to_find;
pub(crate) use flaw::Flaw;
pub(crate) use refutation::refutation;
pub use reviewer::Review;
pub(crate) use reviewer::{better, chances, verdict};
pub(crate) use story::Course;
pub use story::Story;
pub use stretch::Stretch;
pub(crate) use stretch::{is_drawn, search_at};
pub use summary::{Moment, Summary, moments};

/// What the tool that fits the scale needs. Not a stable interface.
#[cfg(feature = "tuning")]
pub mod tuning {
    pub use super::scale::{KNOTS, along};
}
