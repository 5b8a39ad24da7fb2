//! The search: iterative deepening at the [`root`], then [`pvs`], then [`quiescence`].

mod handicap;
mod learning;
mod mate_line;
mod poll;
mod pruning;
pub(super) mod pv;
mod pvs;
mod quiescence;
mod root;
mod singular;
pub(super) mod worker;
