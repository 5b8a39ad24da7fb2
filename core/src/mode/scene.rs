//! What a mode is told about a port, and the two things that it draws on.

use core::fmt::Display;
use core::ops::Range;

use crate::player::Player;
use crate::session::{Port, Session};
use crate::terminal::picture::Graphics;
use crate::terminal::print::queue::Queue;
use crate::terminal::screen::{
    Canvas, FOOTER_ROWS, Grid, Ink, LARGE, MARGIN, Paint, Screen, Scroll, Tiles,
};
use crate::terminal::{Client, Colors, Detail, Preference, Style};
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

    /// The finest way of drawing that the player wants.
    pub(crate) fn detail(&self) -> Detail {
        Detail::ALL
            .get(usize::from(self.preference(Detail::PREFERENCE)))
            .map_or(Detail::Pictures, |&it| it)
    }

    /// How to send pictures, if the terminal has said that it shows them.
    pub(crate) fn graphics(&self) -> Option<Graphics> {
        self.client.abilities.graphics()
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
    /// The rows that a mode may draw on.
    pub(crate) height: usize,
    pub(crate) is_large: bool,
    /// The column that the footer should line up with.
    pub(crate) margin: usize,
    /// The cells that can be clicked, and the one whose piece can be dragged.
    pub(crate) grid: Option<Grid>,
    pub(crate) held: Option<(u8, u8)>,
    pub(crate) tiles: Option<Tiles>,
    pub(crate) scroll: Scroll,
    /// The place whose link the console is looking for, and that link.
    pub(crate) click: Option<(usize, usize)>,
    pub(crate) clicked: Option<usize>,
}

impl<'a> Surface<'a> {
    pub(crate) const fn new(scene: &'a Scene<'a>, canvas: &'a mut Canvas, screen: &Screen) -> Self {
        Self {
            scene,
            canvas,
            height: screen.height - FOOTER_ROWS,
            is_large: screen.width >= LARGE.0 && screen.height >= LARGE.1,
            margin: MARGIN,
            grid: None,
            held: None,
            tiles: None,
            scroll: screen.scroll,
            click: None,
            clicked: None,
        }
    }

    /// Makes some columns of a row clickable, as a [`Pointer::Link`](super::Pointer::Link).
    pub fn link(&mut self, columns: Range<usize>, y: usize, number: usize) {
        if self.click.is_some_and(|click| columns.contains(&click.0) && click.1 == y) {
            self.clicked = Some(number);
        }
    }

    /// Fills a grid with pictures. The scene must have graphics.
    pub(crate) fn show(&mut self, tiles: Tiles) {
        let (grid, size) = (tiles.grid, tiles.grid.size);
        let (right, bottom) = grid.corner(size, size);
        (grid.y..bottom).for_each(|y| self.canvas.fill(grid.x..right, y, ' ', Ink::PLAIN));
        self.tiles = Some(tiles);
    }

    /// Draws one cell of a gauge or a graph, which must show without colours too.
    pub(crate) fn put_bar(&mut self, x: usize, y: usize, glyph: char, ink: Ink) {
        let put = if self.scene.has_colors() { Canvas::put_block } else { Canvas::put };
        put(self.canvas, x, y, glyph, ink);
    }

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
