//! What both writers know of the export format.

use super::SIMPLE_VARIANT;
use crate::chess::{Position, Rules};

/// The export format keeps movetext under 80 columns.
pub(super) const MAX_COLUMNS: usize = 79;

/// Whether a game from `start` needs the tags `FEN` and `SetUp`.
pub(super) fn is_set_up(start: &Position) -> bool {
    *start != Position::new(start.rules())
}

/// The `Variant` tag that a game from `start` needs.
pub(super) const fn variant(start: &Position) -> Option<&'static str> {
    match start.rules() {
        Rules::Simple => Some(SIMPLE_VARIANT),
        Rules::Fide if start.is_chess960() => Some("Chess960"),
        Rules::Fide => None,
    }
}
