//! The part of the full screen above the messages.

use core::fmt::Display;
use core::ops::Range;

use super::{Area, Canvas, Detail, Grid, Ink, MARGIN, Paint, Scroll, Tiles};
use crate::console::Colors;
use crate::console::app::{Preference, Scene};
use crate::console::terminal::picture::Graphics;
use crate::console::terminal::screen::{FOOTER_ROWS, LARGE, Screen};
use crate::console::text::Localize;

#[derive(Debug)]
pub struct Surface<'a> {
    pub scene: &'a Scene<'a>,
    pub canvas: &'a mut Canvas,
    /// The rows that an app may draw on.
    pub height: usize,
    pub is_large: bool,
    /// The column that the footer should line up with.
    pub margin: usize,
    /// The cells that can be clicked, and the one whose piece can be dragged.
    pub(crate) grid: Option<Grid>,
    pub(crate) held: Option<(u8, u8)>,
    /// Whether the cursor follows the pointer over those cells, with no button down.
    pub(crate) follows_pointer: bool,
    pub(crate) tiles: Option<Tiles>,
    pub(crate) scroll: Scroll,
    /// The place whose link the console is looking for, and that link.
    pub(in crate::console) click: Option<(usize, usize)>,
    pub(in crate::console) clicked: Option<usize>,
}

impl<'a> Surface<'a> {
    pub(in crate::console) const fn new(
        scene: &'a Scene<'a>,
        canvas: &'a mut Canvas,
        screen: &Screen,
    ) -> Self {
        Self {
            scene,
            canvas,
            height: screen.height - FOOTER_ROWS,
            is_large: screen.width >= LARGE.0 && screen.height >= LARGE.1,
            margin: MARGIN,
            grid: None,
            held: None,
            follows_pointer: false,
            tiles: None,
            scroll: screen.scroll,
            click: None,
            clicked: None,
        }
    }

    /// All that an app may draw on, between the margins.
    pub const fn area(&self) -> Area {
        Area { x: MARGIN, y: 0, width: self.canvas.width - 2 * MARGIN, height: self.height }
    }

    /// The finest way of drawing that the player wants.
    pub(crate) fn detail(&self) -> Detail {
        let number = usize::from(self.scene.preference(Preference::Detail));
        Detail::ALL.get(number).map_or(Detail::Pictures, |&it| it)
    }

    pub(crate) const fn colors(&self) -> Colors {
        self.scene.client.config.colors
    }

    /// How pictures are sent, if the terminal has said that it shows them.
    #[inline]
    pub(crate) fn graphics(&self) -> Option<Graphics> {
        self.scene.client.abilities.graphics()
    }

    /// Makes some columns of a row clickable, as a
    /// [`Pointer::Link`](crate::console::app::Pointer::Link).
    pub fn link(&mut self, columns: Range<usize>, y: usize, number: usize) {
        if self.click.is_some_and(|click| columns.contains(&click.0) && click.1 == y) {
            self.clicked = Some(number);
        }
    }

    /// Draws one cell of a gauge or a graph, which must show without colours too.
    pub fn put_bar(&mut self, x: usize, y: usize, glyph: char, ink: Ink) {
        let put = if self.scene.has_colors() { Canvas::put_block } else { Canvas::put };
        put(self.canvas, x, y, glyph, ink);
    }

    /// Draws plain text, and returns the column after it.
    pub fn text(&mut self, x: usize, y: usize, text: impl Display) -> usize {
        self.canvas.text(x, y, text, Paint::Plain.alone())
    }

    pub fn say(&mut self, x: usize, y: usize, message: impl Localize, paint: Paint) -> usize {
        self.canvas.text(x, y, self.scene.localizer.say(message), paint.alone())
    }
}
