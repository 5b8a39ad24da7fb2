//! The mouse on the full screen. A mode may take any gesture; the rest end as the arrows' picks do.

use super::Controller;
use crate::console::prompt::Prompt;
use crate::console::render;
use crate::mode::Pointer;
use crate::terminal::input::{Direction, Gesture};
use crate::terminal::output::Due;
use crate::terminal::{Drag, Focus};

/// How far one notch of the wheel scrolls a list.
const WHEEL_ROWS: usize = 2;

impl Controller<'_> {
    pub(super) fn use_mouse(&mut self, gesture: Gesture, x: u16, y: u16) {
        if self.client().screen().is_none() {
            return;
        }
        let spot = self.output().screen.spot_at(x, y);
        let cell = if let Some(Focus::Cell(x, y)) = spot { Some((x, y)) } else { None };
        match (gesture, cell, self.client().drag) {
            (Gesture::Press, Some(cell), _) => self.press_cell(cell),
            (Gesture::Press, None, _) => self.press_elsewhere(spot, x, y),
            (Gesture::Secondary, Some((x, y)), _) => {
                _ = self.offer_pointer(Pointer::Secondary(x, y))
            }
            (Gesture::Drag, Some(at), Some(drag)) if at != drag.at => {
                self.client().drag = Some(Drag { at, ..drag });
                self.offer_pointer(Pointer::Drag(at.0, at.1));
            }
            (Gesture::Release, _, Some(drag)) => self.release(drag, cell),
            (Gesture::Wheel(direction), Some(_), _) => {
                _ = self.offer_pointer(Pointer::Wheel(direction))
            }
            (Gesture::Wheel(direction), None, _) => {
                let top = &mut self.output().screen.scroll.top;
                *top = match direction {
                    Direction::Up => top.saturating_sub(WHEEL_ROWS),
                    _ => top.saturating_add(WHEEL_ROWS),
                };
            }
            _ => return,
        }
        self.invalidate(Due::Prompt);
    }

    /// Whether the mode has used it.
    fn offer_pointer(&mut self, pointer: Pointer) -> bool {
        self.overview().prompt(self.port).is_at_board()
            && self.with_mode(|mode, cx| mode.point(pointer, cx)) == Some(true)
    }

    fn press_cell(&mut self, cell @ (x, y): (u8, u8)) {
        let was_held = self.output().screen.held == Some(cell);
        self.client().drag = Some(Drag { from: cell, at: cell, was_held });
        // A piece that is held already may be about to be dragged, so it is put down on release.
        if self.offer_pointer(Pointer::Press(x, y)) || was_held {
            return;
        }
        let (spot, prompt) = (Focus::Cell(x, y), self.overview().prompt(self.port));
        match prompt.cursor() {
            None => {}
            Some(cursor) if cursor.previews && self.client().focus != Some(spot) => {
                self.client().focus = Some(spot);
            }
            Some(_) => self.click(&prompt, spot),
        }
    }

    fn press_elsewhere(&mut self, spot: Option<Focus>, x: u16, y: u16) {
        let prompt = self.overview().prompt(self.port);
        self.client().drag = None;
        if let Some(spot) = spot {
            self.click(&prompt, spot);
        } else if let Some(link) = render::link_at(&mut self.parts, self.port, x, y) {
            self.offer_pointer(Pointer::Link(link));
        }
    }

    fn release(&mut self, drag: Drag, cell: Option<(u8, u8)>) {
        self.client().drag = None;
        let is_held = self.output().screen.held == Some(drag.from);
        if !self.offer_pointer(Pointer::Release(cell))
            && let Some((x, y)) = cell.filter(|&it| is_held && (it != drag.from || drag.was_held))
        {
            self.click(&self.overview().prompt(self.port), Focus::Cell(x, y));
        }
    }

    /// The mouse leaves no cursor behind, but a button may act on what is previewed.
    fn click(&mut self, prompt: &Prompt, spot: Focus) {
        self.client().focus.take_if(|_| !prompt.cursor().is_some_and(|it| it.previews));
        self.pick(spot);
    }
}
