//! What an app is told about a port.

use super::{Cover, Entry, GameKind, Localizer, Player, Preference};
use crate::console::look::Look;
use crate::console::table::Seats;
use crate::console::terminal::screen::{FOOTER_ROWS, Theme};
use crate::console::terminal::{Backdrop, Client, Focus};
use crate::console::{Colors, Port, Style};

/// One port at an app. It holds nothing of the app itself.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    pub port: Port,
    /// The memory that the front end has lent to the app.
    pub workspace: &'a [u8],
    pub cover: &'a Cover,
    pub localizer: Localizer<'a>,
    pub style: Style,
    /// Whether the port is being asked the app's prompt, and not one of the console's.
    pub is_asked: bool,
    /// The column and row of the board that the arrows point at.
    pub cursor: Option<(u8, u8)>,
    pub(in crate::console) client: &'a Client,
}

impl<'a> Scene<'a> {
    pub(in crate::console) fn new(
        port: Port,
        client: &'a Client,
        entry: Option<&Entry>,
        cover: &'a Cover,
        players: &'a Seats,
        workspace: &'a [u8],
    ) -> Self {
        let (entry, localizer) =
            (entry.filter(|_| client.is_seated), client.localizer(port, players));
        let style = client.config.style_or(Style::Unicode);
        let cursor = if let Some(Focus::Cell(x, y)) = client.focus { Some((x, y)) } else { None };
        let mut scene =
            Self { port, workspace, cover, localizer, style, is_asked: true, cursor, client };
        scene.style = entry.map_or(style, |it| scene.style_of(it.kind, (it.usual_style)(&scene)));
        scene
    }

    /// 0 until [`Context::prefer`](super::Context::prefer) has set it.
    pub const fn preference(&self, preference: Preference) -> u8 {
        self.client.config.preferences[preference as usize]
    }

    /// The style that the port would have at a game whose usual one this is.
    pub fn style_of(&self, game: GameKind, usual: Style) -> Style {
        let config = &self.client.config;
        Look::of(game, config).map_or(config.style_or(usual), |it| it.style(config))
    }

    #[cfg_attr(not(feature = "full-screen"), inline(always))]
    pub fn is_full_screen(&self) -> bool {
        self.client.screen().is_some()
    }

    /// The rows that an app may draw on, if it has the full screen.
    pub fn height(&self) -> Option<usize> {
        self.client.screen().and(usize::from(self.client.screen_rows).checked_sub(FOOTER_ROWS))
    }

    /// Whether a script is typing, which is never paused or asked to confirm.
    pub fn is_script(&self) -> bool {
        self.client.is_script()
    }

    /// Whether keys arrive one by one, even while the computer works.
    pub const fn has_keys(&self) -> bool {
        self.client.config.link.is_raw()
    }

    /// Whether the port is a microcontroller's, which is slow and has no files.
    pub fn is_on_board(&self) -> bool {
        self.client.is_on_board()
    }

    /// Whether the port is at an app, and not at the menu.
    pub const fn is_seated(&self) -> bool {
        self.client.is_seated
    }

    pub fn has_colors(&self) -> bool {
        self.client.config.colors != Colors::None
    }

    /// Whether it has the 256 colours that look the same everywhere.
    pub fn has_rich_colors(&self) -> bool {
        self.client.config.colors == Colors::Extended
    }

    pub(crate) const fn theme(&self) -> Theme {
        self.client.palette().theme
    }

    pub fn has_dark_backdrop(&self) -> bool {
        self.client.abilities.backdrop == Backdrop::Dark
    }

    /// Whether the arrows point at a cell or a button.
    pub const fn has_focus(&self) -> bool {
        self.client.focus.is_some()
    }

    /// Whether the arrows have left the board for the buttons.
    pub const fn is_on_buttons(&self) -> bool {
        matches!(self.client.focus, Some(Focus::Choice(_)))
    }

    /// The cell where the mouse's button went down, and the one that it has been dragged to.
    pub fn drag(&self) -> Option<[(u8, u8); 2]> {
        self.client.drag.filter(|it| !it.is_secondary).map(|it| [it.from, it.at])
    }

    /// The same for the other button, whose release ends a [`Pointer::Stroke`](super::Pointer).
    pub fn stroke(&self) -> Option<[(u8, u8); 2]> {
        self.client.drag.filter(|it| it.is_secondary).map(|it| [it.from, it.at])
    }

    /// The player who has a shared screen alone.
    pub const fn private(&self) -> Option<Player> {
        self.client.private
    }

    /// The numbers of the lines and picks of the present paste. The last one is being obeyed.
    pub const fn burst(&self) -> core::ops::Range<u32> {
        self.client.burst_start..self.client.acts
    }

    /// Whether input at this moment follows the last too closely to have been typed.
    pub const fn is_pasting(&self, now_ms: u64) -> bool {
        self.client.is_pasting(now_ms)
    }

    /// How long the eye needs to follow a move, which in scrolling lines is no time at all.
    pub fn pause(&self, ms: u64) -> u64 {
        if self.is_full_screen() { ms } else { 0 }
    }
}
