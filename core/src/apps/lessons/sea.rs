//! A task on a Battleship chart.

use super::text::Message;
use super::{Stage, commands};
use crate::apps::battleship::Diagram;
use crate::battleship::lesson::{Goal, Task};
use crate::battleship::{Cells, Target};
use crate::console::app::{Context, Cursor, Expects, Input, Prompt, Show};
use crate::console::widgets::Form;

pub(super) const CURSOR: Cursor = Cursor { size: 10, home: (4, 4), previews: false };

#[derive(Debug)]
pub(super) struct Desk {
    goal: Goal,
    target: Target,
    /// The cells that were pointed out.
    marks: Cells,
}

impl Desk {
    pub(super) fn new(task: &Task) -> Option<Self> {
        Some(Self { goal: task.goal, target: task.target()?, marks: Cells::EMPTY })
    }

    pub(super) const fn diagram(&self) -> Diagram {
        Diagram { chart: self.target.chart(), marks: self.marks }
    }

    pub(super) fn ask(&self, form: &mut Form) -> Prompt {
        form.ask(Message::AskShot(self.goal));
        Prompt::new(Expects::Move, commands::BUTTONS).on(CURSOR)
    }

    /// `None` until the input is a shot that can be fired.
    pub(super) fn take(&mut self, input: Input, cx: &mut Context) -> Option<Stage> {
        let cell = self.diagram().take(input, cx)?;
        let right = self.goal.cells(&self.target.chart());
        cx.clear_notes();
        if !right.contains(cell) {
            self.marks = right;
            cx.say(Message::WrongShot(self.goal));
            return Some(Stage::Asked);
        }
        self.marks = Cells::EMPTY;
        let shot = self.target.shoot(cell).ok()?;
        self.diagram().say_answer(cell, shot, cx);
        Some(Stage::Solved)
    }

    pub(super) fn hint(&mut self, cx: &mut Context) {
        self.marks = self.goal.cells(&self.target.chart());
        cx.say(Message::HintCells);
        cx.show(Show::Board);
    }
}
