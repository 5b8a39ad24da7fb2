//! Each game's own choice between the classic glyphs and a drawn board.

use super::app::{Context, GameKind, Preference, Show};
use super::{PortConfig, Style, settings};

/// Settings store its number, in two bits for each of [`GameKind::ALL`]. 0 is no choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Classic = 1,
    Drawn = 2,
}

/// The lowest of a game's bits.
fn place(kind: GameKind) -> Option<u32> {
    Some(2 * kind as u32).filter(|&it| it < u8::BITS)
}

impl Look {
    /// What the player has chosen for a game. A style that is given for this run holds against it.
    pub(super) fn of(kind: GameKind, config: &PortConfig) -> Option<Self> {
        let bits = config.preferences[Preference::Looks as usize] >> place(kind)? & 3;
        let is_overruled = config.pinned.style && config.style.is_some();
        [Self::Classic, Self::Drawn].into_iter().find(|&it| it as u8 == bits && !is_overruled)
    }

    /// The style that it comes to at a port. A screen reader keeps its sentences.
    pub(super) fn style(self, config: &PortConfig) -> Style {
        match (self, config.style) {
            (_, Some(Style::Text)) => Style::Text,
            (Self::Classic, _) => Style::Classic,
            (Self::Drawn, Some(Style::Classic)) if config.has_symbols => Style::Unicode,
            (Self::Drawn, Some(Style::Classic)) => Style::Ascii,
            (Self::Drawn, _) => config.style_or(Style::Unicode),
        }
    }

    /// Gives the present game this look at the context's port, from now on.
    pub(crate) fn choose(self, cx: &mut Context) {
        if let Some(place) = cx.entry.and_then(|it| place(it.kind))
            && cx.scene().style != Style::Text
        {
            let others = cx.scene().preference(Preference::Looks) & !(3 << place);
            cx.terminals.client_mut(cx.port).config.pinned.style = false;
            settings::prefer(Preference::Looks, others | (self as u8) << place, cx);
        }
        cx.show(Show::Board);
    }
}

/// A style that has just been chosen is for every game.
pub(super) fn forget(cx: &mut Context) {
    if cx.scene().preference(Preference::Looks) != 0 {
        settings::prefer(Preference::Looks, 0, cx);
    }
}
