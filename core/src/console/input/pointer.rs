//! Arrow keys on the full screen. They end in the same actions as typed lines.

use super::{act, line};
use crate::console::app::{Cursor, Direction, Event, Input, Key};
use crate::console::control::Controller;
use crate::console::menu;
use crate::console::situation::Situation;
use crate::console::terminal::Focus;
use crate::console::terminal::output::Due;

/// Handles a key that was pressed on an empty line, if it is one for pointing.
pub(super) fn point(control: &mut Controller, key: Key) -> bool {
    if control.client().screen().is_none() || matches!(key, Key::Char('!'..)) {
        return false;
    }
    let situation = control.overview().situation(control.port);
    if control.overview().shows_menu(control.port, &situation) {
        let is_used = menu::input::press(control, key);
        if is_used {
            control.output().invalidate(Due::Prompt);
        }
        return is_used;
    }
    let is_used = situation.is_at_board() && control.send(Event::Key(key));
    match (key, control.overview().focus(control.port, &situation)) {
        _ if is_used => {}
        (Key::Arrow(direction), focus) => move_focus(control, &situation, focus, direction),
        (Key::Enter, Some(focus)) => pick(control, focus),
        _ => return false,
    }
    control.output().invalidate(Due::Prompt);
    true
}

fn move_focus(
    control: &mut Controller,
    situation: &Situation,
    focus: Option<Focus>,
    direction: Direction,
) {
    use Direction::{Down, Left, Right, Up};
    // What was said of one preview is not true of the next.
    if situation.cursor().is_some_and(|it| it.previews) {
        control.output().screen.notes.expire();
    }
    let count = control.overview().choices(control.port, situation).len().max(1);
    control.client().focus = Some(match (focus, direction, situation.cursor()) {
        (None, _, Some(Cursor { home: (x, y), .. })) => Focus::Cell(x, y),
        (None, _, None) => Focus::Choice(0),
        (Some(Focus::Cell(x, y)), _, cursor) => {
            match (direction, cursor.map_or(0, |it| it.size - 1)) {
                (Left, _) => Focus::Cell(x.saturating_sub(1), y),
                (Up, _) => Focus::Cell(x, y.saturating_sub(1)),
                (Right, last) => Focus::Cell(last.min(x + 1), y),
                (Down, last) if y < last => Focus::Cell(x, y + 1),
                (Down, _) => Focus::Choice(0),
            }
        }
        (Some(Focus::Choice(_)), Up, Some(Cursor { size, .. })) => Focus::Cell(size / 2, size - 1),
        (Some(Focus::Choice(_)), Up, None) if !situation.is_list() => {
            return control.client().focus = None;
        }
        (Some(Focus::Choice(at)), Left | Up, _) => Focus::Choice((at + count - 1) % count),
        (Some(Focus::Choice(at)), Right | Down, _) => Focus::Choice((at + 1) % count),
    });
}

pub(super) fn pick(control: &mut Controller, focus: Focus) {
    act(control, |it| {
        // The clock was read just now, and may have ended the game.
        let situation = it.overview().situation(it.port);
        match focus {
            Focus::Cell(x, y) if situation.cursor().is_some() => line::send(it, Input::Cell(x, y)),
            Focus::Cell(..) => {}
            Focus::Choice(index) => press_button(it, &situation, index),
        }
    });
}

/// The focus stays on a button only while the row of buttons stays the same.
fn press_button(control: &mut Controller, situation: &Situation, index: usize) {
    let before = control.overview().choices(control.port, situation);
    let Some(&choice) = before.get(index) else { return };
    line::choose(control, situation, choice);
    let after =
        control.overview().choices(control.port, &control.overview().situation(control.port));
    if before.len() != after.len() || before.iter().zip(after).any(|(a, b)| !a.is_same_button(b)) {
        control.client().focus.take_if(|it| matches!(it, Focus::Choice(_)));
    }
}
