//! Characters that terminals disagree about.

use core::fmt::{self, Display};

/// Terminals disagree about the width of this one, so it is always padded to two columns.
pub(crate) const BOAT: char = '🛥';

/// With its selector, on two columns that are blanked first, since it may still fill only one.
pub(crate) const BOAT_AS_EMOJI: &str = "  \x08\x08🛥\u{fe0f}";

/// The one figurine that is also an emoji.
pub(crate) const BLACK_PAWN: char = '♟';

/// Asks for the character before it as text, not as an emoji.
const AS_TEXT: char = '\u{fe0e}';

/// A glyph as it is sent: the boat with its padding, and the pawn with its selector.
pub(crate) fn spelled(glyph: char) -> impl Display {
    fmt::from_fn(move |f| match glyph {
        BOAT => write!(f, "{glyph} "),
        BLACK_PAWN => write!(f, "{glyph}{AS_TEXT}"),
        _ => write!(f, "{glyph}"),
    })
}
