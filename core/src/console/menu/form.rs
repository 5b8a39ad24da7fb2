//! A form: rows of buttons, each with its label at the left.

use super::Place;
use super::input::Target;
use super::rows::{Row, Rows, Value};
use crate::console::Style;
use crate::console::app::Scene;
use crate::console::widgets::{Area, Button, Card, Face, Paint, Surface, width};

/// Where a value falls: its line from the form's top, its column from the left, and its place.
type Spot = (usize, usize, Place);

#[derive(Clone, Copy)]
pub(super) struct OptionsForm<'a> {
    pub(super) rows: Rows<'a>,
    pub(super) cursor: Option<Place>,
}

impl OptionsForm<'_> {
    /// Flows the values into lines, and returns how many those are.
    fn flow(
        self,
        scene: &Scene,
        columns: usize,
        visit: &mut dyn FnMut(Spot, Row, &Value),
    ) -> usize {
        let labels = self.rows.iter().map(|row| width(row.label().get(scene.localizer.language)));
        let (indent, mut line) = (labels.max().unwrap_or(0) + 2, 0);
        for (number, row) in (0..).zip(self.rows.iter()) {
            let mut x = indent;
            row.each(scene, &mut |index, value| {
                let width = Button::new(value.label, Face::Plain).width(scene);
                if x + width > columns && index > 0 {
                    (line, x) = (line + 1, indent);
                }
                visit((line, x, (number, index)), row, &value);
                x += width + 1;
            });
            line += 1;
        }
        line
    }

    /// Draws it with blank rows between its lines, or else without, or else the part that has the
    /// cursor. Returns the row under it.
    pub(super) fn draw(self, surface: &mut Surface, area: Area) -> usize {
        let (scene, room, mut current) = (surface.scene, area.height, 0);
        let lines = self.flow(scene, area.width, &mut |(line, _, place), _, _| {
            current = if Some(place) == self.cursor { line } else { current };
        });
        if lines == 0 {
            return area.y;
        }
        let pitch = if 2 * lines - 1 <= room { 2 } else { 1 };
        let first = (current + 2).min(lines).saturating_sub(room);
        let foot = area.y + (pitch * (lines - 1) + 1).min(room);
        self.flow(scene, area.width, &mut |(line, x, place), row, value| {
            let Some(y) =
                line.checked_sub(first).map(|it| area.y + pitch * it).filter(|&y| y < foot)
            else {
                return;
            };
            if place.1 == 0 {
                let has_cursor = self.cursor.is_some_and(|it| it.0 == place.0);
                surface.say(
                    area.x,
                    y,
                    row.label(),
                    if has_cursor { Paint::Strong } else { Paint::Faint },
                );
            }
            let face = match (value.is_chosen, pitch) {
                // Buttons that touched would run into one slab.
                (true, 1) => Face::FlatChosen,
                (false, 1) => Face::Flat,
                (true, _) => Face::Chosen,
                (false, _) => Face::Plain,
            };
            let has_focus = Some(place) == self.cursor;
            let button = Button { label: value.label, face, has_focus };
            button.draw(surface, (area.x + x, y), Target::Value(place).link());
        });
        if first + room < lines {
            draw_more(surface, area.right(), foot - 1);
        }
        foot
    }

    /// Explains the value under the cursor. False if there is nothing to say.
    pub(super) fn draw_detail(self, surface: &mut Surface, area: Area) -> bool {
        let Some((row, index)) = self.cursor else { return false };
        let (scene, mut is_said) = (surface.scene, false);
        self.rows.get(row).into_iter().for_each(|row| {
            row.each(scene, &mut |at, value| {
                if let Some(detail) = value.detail.filter(|_| at == index) {
                    Card::new(area).paragraph(surface, detail, Paint::Faint);
                    is_said = true;
                }
            })
        });
        is_said
    }
}

/// Says that more lies below.
pub(super) fn draw_more(surface: &mut Surface, x: usize, y: usize) {
    let sign = if surface.scene.style == Style::Ascii { 'v' } else { '▾' };
    surface.canvas.put(x, y, sign, Paint::Accent.alone());
}
