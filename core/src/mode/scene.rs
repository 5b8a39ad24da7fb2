//! What a mode is told about a port, and the two things that it draws on.

use core::fmt::Display;

use crate::player::Player;
use crate::session::{Port, Session};
use crate::terminal::output::queue::Queue;
use crate::terminal::screen::{Canvas, Grid, Paint};
use crate::terminal::{Client, Colors, Preference, Style};
use crate::text::{Localize, Localizer, Verbatim};

/// One port at the game. It holds nothing of the game itself.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    pub port: Port,
    pub session: &'a Session,
    /// The memory that the front end has lent to this game.
    pub workspace: &'a [u8],
    pub localizer: Localizer<'a>,
    pub style: Style,
    /// Whether the port is being asked the mode's prompt, and not one of the console's.
    pub is_asked: bool,
    /// The column and row of the board that the arrows point at.
    pub cursor: Option<(u8, u8)>,
    pub(crate) client: &'a Client,
}

impl Scene<'_> {
    pub fn is_computer(&self, player: Player) -> bool {
        self.session.seat(player).port().is_none()
    }

    /// The player whose secrets the port's screen may show, while it is the turn of `turn`.
    pub fn viewer(&self, turn: Player) -> Option<Player> {
        if self.session.is_shared() {
            self.client.private
        } else {
            Some(self.session.player_at(self.port, turn))
        }
    }

    /// The player who is typing: the one who has a shared screen alone, or else the port's own.
    pub fn typist(&self, turn: Player) -> Player {
        self.client.private.unwrap_or(self.session.player_at(self.port, turn))
    }

    /// 0 until [`Context::prefer`](super::Context::prefer) has set it.
    pub const fn preference(&self, preference: Preference) -> u8 {
        self.client.config.preferences[preference.0]
    }

    pub fn has_colors(&self) -> bool {
        self.client.config.colors != Colors::None
    }
}

/// Scrolling lines.
#[derive(Debug)]
pub struct Page<'a> {
    pub scene: &'a Scene<'a>,
    pub(crate) queue: &'a mut Queue,
    /// Where sentences are broken.
    pub(crate) width: usize,
}

impl Page<'_> {
    pub fn say(&mut self, message: impl Localize) {
        self.say_dyn(&message);
    }

    pub fn paragraph(&mut self, text: impl Display) {
        self.say_dyn(&Verbatim(&text));
    }

    fn say_dyn(&mut self, message: &dyn Localize) {
        self.queue.push_paragraph(&self.scene.localizer.render(message), self.width);
    }
}

/// The part of the full screen above the messages.
#[derive(Debug)]
pub struct Surface<'a> {
    pub scene: &'a Scene<'a>,
    pub(crate) canvas: &'a mut Canvas,
    pub(crate) is_large: bool,
    /// The cells that can be clicked.
    pub(crate) grid: Option<Grid>,
}

impl Surface<'_> {
    /// Draws plain text, and returns the column after it.
    pub fn text(&mut self, x: usize, y: usize, text: impl Display) -> usize {
        self.canvas.text(x, y, text, Paint::Plain.alone())
    }

    pub(crate) fn say(
        &mut self,
        x: usize,
        y: usize,
        message: impl Localize,
        paint: Paint,
    ) -> usize {
        self.canvas.text(x, y, self.scene.localizer.say(message), paint.alone())
    }
}
