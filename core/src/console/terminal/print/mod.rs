//! Text on its way to a terminal: the queue that it waits in, its widths, and where it is broken.

pub(crate) mod glyphs;
pub(crate) mod queue;
pub(crate) mod wrap;
