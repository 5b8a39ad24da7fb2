//! The mouse on the full screen. An app may take any gesture; the rest end as the arrows' picks do.

use super::pointer;
use crate::console::app::{Event, Pointer};
use crate::console::control::Controller;
use crate::console::situation::Situation;
use crate::console::terminal::input::{Direction, Gesture};
use crate::console::terminal::output::Due;
use crate::console::terminal::{Drag, Focus};
use crate::console::{menu, render};

/// How far one notch of the wheel scrolls a list.
const WHEEL_ROWS: usize = 2;

pub(super) fn use_mouse(control: &mut Controller, gesture: Gesture, x: u16, y: u16) {
    if control.client().screen().is_none() {
        return;
    }
    let spot = control.output().screen.spot_at(x, y);
    let cell = if let Some(Focus::Cell(x, y)) = spot { Some((x, y)) } else { None };
    match (gesture, cell, control.client().drag) {
        (Gesture::Press, Some(cell), _) => press_cell(control, cell),
        (Gesture::Press, None, _) => press_elsewhere(control, spot, x, y),
        (Gesture::Secondary, Some(at @ (x, y)), _) => {
            let is_used = offer_pointer(control, Pointer::Secondary(x, y));
            let stroke = Drag { from: at, at, was_held: false, is_secondary: true };
            control.client().drag = (!is_used).then_some(stroke);
        }
        (Gesture::Drag, Some(at), Some(drag)) if at != drag.at => {
            control.client().drag = Some(Drag { at, ..drag });
            if !drag.is_secondary {
                offer_pointer(control, Pointer::Drag(at.0, at.1));
            }
        }
        (Gesture::Release, _, Some(drag)) if !drag.is_secondary => release(control, drag, cell),
        (Gesture::SecondaryRelease { has_shift, has_alt }, _, Some(drag)) if drag.is_secondary => {
            control.client().drag = None;
            if let Some(to) = cell {
                offer_pointer(control, Pointer::Stroke { from: drag.from, to, has_shift, has_alt });
            }
        }
        (Gesture::Hover, ..) if control.output().screen.hover.is_new(cell) => hover(control, cell),
        (Gesture::Wheel(direction), Some(_), _) => {
            _ = offer_pointer(control, Pointer::Wheel(direction))
        }
        (Gesture::Wheel(direction), None, _) => {
            let top = &mut control.output().screen.scroll.top;
            *top = match direction {
                Direction::Up => top.saturating_sub(WHEEL_ROWS),
                _ => top.saturating_add(WHEEL_ROWS),
            };
        }
        _ => return,
    }
    control.output().invalidate(Due::Prompt);
}

/// The cursor follows the pointer over the board. Only a preview stays when the pointer has left.
fn hover(control: &mut Controller, cell: Option<(u8, u8)>) {
    let Some(cursor) = control.overview().situation(control.port).cursor() else { return };
    let focus = &mut control.client().focus;
    match cell {
        Some((x, y)) => *focus = Some(Focus::Cell(x, y)),
        None => _ = focus.take_if(|it| matches!(it, Focus::Cell(..)) && !cursor.previews),
    }
}

/// Whether the app has used it.
fn offer_pointer(control: &mut Controller, pointer: Pointer) -> bool {
    let situation = control.overview().situation(control.port);
    situation.is_at_board()
        && !control.overview().shows_menu(control.port, &situation)
        && control.send(Event::Pointer(pointer))
}

fn press_cell(control: &mut Controller, cell @ (x, y): (u8, u8)) {
    let was_held = control.output().screen.held == Some(cell);
    control.client().drag = Some(Drag { from: cell, at: cell, was_held, is_secondary: false });
    // A piece that is held already may be about to be dragged, so it is put down on release.
    if offer_pointer(control, Pointer::Press(x, y)) || was_held {
        return;
    }
    let (spot, situation) = (Focus::Cell(x, y), control.overview().situation(control.port));
    match situation.cursor() {
        None => {}
        Some(cursor) if cursor.previews && control.client().focus != Some(spot) => {
            control.client().focus = Some(spot);
        }
        Some(_) => click(control, &situation, spot),
    }
}

fn press_elsewhere(control: &mut Controller, spot: Option<Focus>, x: u16, y: u16) {
    let situation = control.overview().situation(control.port);
    control.client().drag = None;
    if let Some(spot) = spot {
        click(control, &situation, spot);
    } else if let Some(link) = render::link_at(&mut control.parts, control.port, x, y) {
        if control.overview().shows_menu(control.port, &situation) {
            menu::input::click(control, link);
        } else {
            offer_pointer(control, Pointer::Link(link));
        }
    }
}

fn release(control: &mut Controller, drag: Drag, cell: Option<(u8, u8)>) {
    control.client().drag = None;
    let is_held = control.output().screen.held == Some(drag.from);
    if !offer_pointer(control, Pointer::Release(cell))
        && let Some((x, y)) = cell.filter(|&it| is_held && (it != drag.from || drag.was_held))
    {
        let situation = control.overview().situation(control.port);
        click(control, &situation, Focus::Cell(x, y));
    }
}

/// The mouse leaves no cursor behind, but a button may act on what is previewed.
fn click(control: &mut Controller, situation: &Situation, spot: Focus) {
    control.client().focus.take_if(|_| !situation.cursor().is_some_and(|it| it.previews));
    pointer::pick(control, spot);
}
