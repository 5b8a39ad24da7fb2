//! Move ordering: which moves the search tries first.

pub(super) mod candidate;
pub(super) mod captures;
pub(super) mod history;
pub(super) mod move_stack;
pub(super) mod picker;
pub(super) mod see;
mod threats;
