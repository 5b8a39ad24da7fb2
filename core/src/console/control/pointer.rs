//! Arrow keys and the mouse on the full screen. They end in the same actions as typed lines.

use super::Control;
use crate::battleship::Cell;
use crate::console::client::Focus;
use crate::console::input::{Command, Direction, Key};
use crate::console::output::{self, Due};
use crate::console::prompt::Prompt;

impl Control<'_> {
    /// Handles a key that was pressed on an empty line, if it is one for pointing.
    pub(super) fn point(&mut self, key: Key) -> bool {
        if self.client().screen().is_none() || matches!(key, Key::Char('!'..)) {
            return false;
        }
        let (prompt, focus) = (self.room().prompt(self.port), self.room().focus(self.port));
        match (key, focus) {
            (Key::Arrow(direction), _) => self.move_focus(prompt, focus, direction),
            (Key::Enter, Some(focus)) => self.pick(focus),
            (Key::Char(' ') | Key::Click { secondary: true, .. }, _)
                if matches!(prompt, Prompt::Place { .. }) =>
            {
                self.rotate();
            }
            (Key::Click { x, y, secondary: false }, _) => self.click(prompt, x, y),
            _ => return false,
        }
        self.output().invalidate(Due::Prompt);
        true
    }

    fn click(&mut self, prompt: Prompt, x: u16, y: u16) {
        let Some(spot) = self.output().spot_at(x, y) else { return };
        let before = self.client().look.focus.replace(spot);
        match spot {
            Focus::Cell(..) if !prompt.takes_cell() => self.client().look.focus = before,
            // The first click shows where the ship would lie, and the second puts it there.
            Focus::Cell(..) if matches!(prompt, Prompt::Place { .. }) && before != Some(spot) => {}
            _ => {
                // The mouse leaves no cursor behind, but `rotate` needs the ship that it turns.
                self.client().look.focus =
                    before.filter(|_| matches!(prompt, Prompt::Place { .. }));
                self.pick(spot);
            }
        }
    }

    /// The board's width, if its cells can be picked now.
    fn board_size(&self, prompt: Prompt) -> Option<u8> {
        let kind = self.table().filter(|_| prompt.takes_cell())?.kind();
        Some(kind.sea().map_or(8, |rules| rules.size()))
    }

    fn move_focus(&mut self, prompt: Prompt, focus: Option<Focus>, direction: Direction) {
        use Direction::{Down, Left, Right, Up};
        let count = self.room().choices(self.port).len().max(1);
        let is_chess = self.room().is_at_chess(self.port);
        let focus = match (focus, direction, self.board_size(prompt)) {
            (None, Left | Right, _) if is_chess && prompt == Prompt::Over => {
                return self.step(if direction == Left { Command::Back } else { Command::Next });
            }
            (None, _, Some(_)) if is_chess => Focus::Cell(4, 6),
            (None, _, Some(_)) => Focus::Cell(0, 0),
            (None, _, None) => Focus::Choice(0),
            (Some(Focus::Cell(x, y)), _, size) => match (direction, size.unwrap_or(1) - 1) {
                (Left, _) => Focus::Cell(x.saturating_sub(1), y),
                (Up, _) => Focus::Cell(x, y.saturating_sub(1)),
                (Right, last) => Focus::Cell(last.min(x + 1), y),
                (Down, last) if y < last => Focus::Cell(x, y + 1),
                (Down, _) => Focus::Choice(0),
            },
            (Some(Focus::Choice(_)), Up, Some(size)) => Focus::Cell(size / 2, size - 1),
            (Some(Focus::Choice(_)), Up, None) if !prompt.is_list() => {
                return self.client().look.focus = None;
            }
            (Some(Focus::Choice(at)), Left | Up, _) => Focus::Choice((at + count - 1) % count),
            (Some(Focus::Choice(at)), Right | Down, _) => Focus::Choice((at + 1) % count),
        };
        self.client().look.focus = Some(focus);
    }

    fn pick(&mut self, focus: Focus) {
        self.act(|it| {
            // The clock was read just now, and may have ended the game.
            let (prompt, choices) = (it.room().prompt(it.port), it.room().choices(it.port));
            match focus {
                Focus::Cell(x, y) => it.pick_cell(prompt, x, y),
                Focus::Choice(index) => {
                    let Some(&choice) = choices.get(index) else { return };
                    it.choose(prompt, choice);
                    if it.room().choices(it.port) != choices {
                        it.client().look.focus.take_if(|it| matches!(it, Focus::Choice(_)));
                    }
                }
            }
        });
    }

    fn pick_cell(&mut self, prompt: Prompt, x: u8, y: u8) {
        let rules = self.table().and_then(|table| table.kind().sea());
        match (prompt, rules, Cell::new(x, y)) {
            (Prompt::Place { length, .. }, Some(rules), _) => {
                let is_vertical = self.client().look.is_vertical;
                if let Some(ship) = output::preview(rules, x, y, length, is_vertical) {
                    self.place(|fleet| fleet.place(ship));
                }
            }
            (Prompt::Shoot(_), _, Some(cell)) => self.shoot(cell),
            _ if prompt.takes_cell() => {
                self.pick_square(self.room().facing(self.port).square(x, y))
            }
            _ => {}
        }
    }

    pub(super) fn rotate(&mut self) {
        let look = &mut self.client().look;
        look.is_vertical = !look.is_vertical;
        look.focus = look.focus.or(Some(Focus::Cell(0, 0)));
    }
}
