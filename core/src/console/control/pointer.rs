//! Arrow keys on the full screen. They end in the same actions as typed lines.

use super::Controller;
use crate::console::prompt::Prompt;
use crate::mode::{Cursor, Input};
use crate::terminal::Focus;
use crate::terminal::input::{Direction, Key};
use crate::terminal::output::Due;

impl Controller<'_> {
    /// Handles a key that was pressed on an empty line, if it is one for pointing.
    pub(super) fn point(&mut self, key: Key) -> bool {
        if self.client().screen().is_none() || matches!(key, Key::Char('!'..)) {
            return false;
        }
        let prompt = self.overview().prompt(self.port);
        let is_used =
            prompt.is_at_board() && self.with_mode(|mode, cx| mode.press(key, cx)) == Some(true);
        match (key, self.overview().focus(self.port, &prompt)) {
            _ if is_used => {}
            (Key::Arrow(direction), focus) => self.move_focus(&prompt, focus, direction),
            (Key::Enter, Some(focus)) => self.pick(focus),
            _ => return false,
        }
        self.invalidate(Due::Prompt);
        true
    }

    fn move_focus(&mut self, prompt: &Prompt, focus: Option<Focus>, direction: Direction) {
        use Direction::{Down, Left, Right, Up};
        // What was said of one preview is not true of the next.
        if prompt.cursor().is_some_and(|it| it.previews) {
            self.output().screen.notes.expire();
        }
        let count = self.overview().choices(self.port, prompt).len().max(1);
        self.client().focus = Some(match (focus, direction, prompt.cursor()) {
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
            (Some(Focus::Choice(_)), Up, Some(Cursor { size, .. })) => {
                Focus::Cell(size / 2, size - 1)
            }
            (Some(Focus::Choice(_)), Up, None) if !prompt.is_list() => {
                return self.client().focus = None;
            }
            (Some(Focus::Choice(at)), Left | Up, _) => Focus::Choice((at + count - 1) % count),
            (Some(Focus::Choice(at)), Right | Down, _) => Focus::Choice((at + 1) % count),
        });
    }

    pub(super) fn pick(&mut self, focus: Focus) {
        self.act(|it| {
            // The clock was read just now, and may have ended the game.
            let prompt = it.overview().prompt(it.port);
            match focus {
                Focus::Cell(x, y) if prompt.cursor().is_some() => it.send(Input::Cell(x, y)),
                Focus::Cell(..) => {}
                Focus::Choice(index) => it.press_button(&prompt, index),
            }
        });
    }

    /// The focus stays on a button only while the row of buttons stays the same.
    fn press_button(&mut self, prompt: &Prompt, index: usize) {
        let before = self.overview().choices(self.port, prompt);
        let Some(&choice) = before.get(index) else { return };
        self.choose(prompt, choice);
        let after = self.overview().choices(self.port, &self.overview().prompt(self.port));
        if before.len() != after.len()
            || before.iter().zip(after).any(|(a, b)| !a.is_same_button(b))
        {
            self.client().focus.take_if(|it| matches!(it, Focus::Choice(_)));
        }
    }
}
