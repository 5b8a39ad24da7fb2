//! Moves in two columns, which can be scrolled and clicked.

use super::notation;
use crate::chess::{Color, Move, Position};
use crate::console::Style;
use crate::console::widgets::{Area, Paint, Scroll, Surface};

/// The columns of a move's number, with its dot and the space round it.
const NUMBER_WIDTH: usize = 6;

/// A click on a move gives the app a link to the ply after it.
#[expect(missing_debug_implementations, reason = "a closure has none")]
pub struct MoveList<'a> {
    pub start: &'a Position,
    /// The number of moves.
    pub length: usize,
    /// How many of them have led to the position on the board.
    pub current: usize,
    /// What follows the move of this index, such as `?!`, and the paint of both.
    pub note: &'a dyn Fn(usize) -> Option<(&'a str, Paint)>,
}

impl MoveList<'_> {
    pub fn draw(&self, surface: &mut Surface, area: Area, moves: impl Iterator<Item = Move>) {
        // Counting from White's move keeps the two columns straight when Black began.
        let offset = usize::from(self.start.turn() == Color::Black);
        let rows = (self.length + offset).div_ceil(2);
        let top = self.scroll(&mut surface.scroll, offset, area.height);
        let area = Area { width: area.width - 1, ..area };
        let width = (area.width - NUMBER_WIDTH) / 2;
        // Rows on the terminal's own ground take fewer bytes to erase, as a serial line needs.
        let has_card = surface.is_large || surface.tiles.is_some();
        let card = |paint: Paint| paint.on(if has_card { Paint::Card } else { Paint::Plain });
        let mut line = Row { y: area.y, x: area.x, has_card };
        let mut position = *self.start;
        for (index, mv) in moves.take(2 * (top + area.height) - offset).enumerate() {
            let (row, side) = ((index + offset) / 2, (index + offset) % 2);
            if let Some(y) = row.checked_sub(top).map(|row| area.y + row) {
                if side == 0 || index == 0 {
                    line.pad(surface, area, area.x, y);
                    let number = format_args!("{:>4}.", position.fullmove_number());
                    line.x = surface.canvas.text(area.x, y, number, card(Paint::Faint));
                }
                let x = area.x + NUMBER_WIDTH + side * width;
                line.pad(surface, area, x, y);
                let (note, paint) = (self.note)(index).unwrap_or(("", Paint::Plain));
                let is_current = index + 1 == self.current;
                let ink = if is_current { Paint::Inverse.alone() } else { card(paint) };
                let text = format_args!(" {}{note} ", notation::san(surface.scene, &position, mv));
                line.x = surface.canvas.text_within(x, y, x + width, text, ink);
                surface.link(x..x + width, y, index + 1);
            }
            position.play_unchecked(mv);
        }
        line.pad(surface, area, area.x, area.bottom());
        let [up, down] =
            if surface.scene.style == Style::Ascii { ['^', 'v'] } else { ['▴', '▾'] };
        for y in area.y..area.bottom() {
            let (sign, paint) = match y {
                _ if y == area.y && top > 0 => (up, Paint::Faint),
                _ if y == area.bottom() - 1 && top + area.height < rows => (down, Paint::Faint),
                _ if has_card => (' ', Paint::Plain),
                _ => continue,
            };
            surface.canvas.put(area.right(), y, sign, card(paint));
        }
    }

    /// Returns the first row in sight. To follow a move it turns a page and keeps two rows,
    /// because scrolling by one would send the whole list again at every move.
    fn scroll(&self, scroll: &mut Scroll, offset: usize, height: usize) -> usize {
        let (rows, kept) = ((self.length + offset).div_ceil(2), 2.min(height / 2));
        let row = (self.current + offset).saturating_sub(1) / 2;
        if core::mem::replace(&mut scroll.followed, self.current) != self.current {
            if row < scroll.top {
                scroll.top = (row + kept + 1).saturating_sub(height);
            } else if row >= scroll.top + height {
                scroll.top = row - kept;
            }
        }
        scroll.top = if rows <= height { 0 } else { scroll.top.min(rows - kept.max(1)) };
        scroll.top
    }
}

/// How far the list's ground has been drawn. No cell is drawn twice, or it would be sent anew.
struct Row {
    x: usize,
    y: usize,
    has_card: bool,
}

impl Row {
    /// Draws the ground from here to just before `(x, y)`.
    fn pad(&mut self, surface: &mut Surface, area: Area, x: usize, y: usize) {
        if !self.has_card {
            return;
        }
        let ground = Paint::Plain.on(Paint::Card);
        for row in self.y..y {
            surface.canvas.fill(self.x..area.right(), row, ' ', ground);
            self.x = area.x;
        }
        surface.canvas.fill(self.x..x, y, ' ', ground);
        (self.x, self.y) = (x, y);
    }
}
