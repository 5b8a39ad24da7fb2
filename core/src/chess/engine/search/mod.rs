//! The search: iterative deepening at the [`root`], then [`pvs`], then [`quiescence`].

mod handicap;
mod learning;
pub(super) mod margins;
mod mate_line;
pub(super) mod poll;
mod pruning;
pub(super) mod pv;
mod pvs;
mod quiescence;
mod reductions;
mod root;
mod singular;
pub(super) mod worker;
