//! Keeps the input line of a scrolling terminal in step with the editor, by backspaces alone.

use crate::console::terminal::Link;
use crate::console::terminal::input::{Editor, Line};
use crate::console::terminal::print::queue::Queue;
use crate::console::terminal::print::wrap::width;

const MARKER: &str = "> ";

/// What the terminal's cursor is in the middle of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    LineStart,
    /// After the marker, on a link that echoes for itself.
    Marker,
    Input,
    /// A row of dots that grows while the computer thinks.
    Progress,
}

#[derive(Debug)]
pub(crate) struct Echo {
    state: State,
    shown: Line,
    /// A byte offset into `shown`.
    cursor: usize,
}

impl Echo {
    pub(crate) const fn new() -> Self {
        Self { state: State::LineStart, shown: Line::new(), cursor: 0 }
    }

    /// Starts an input line under the prompt.
    pub(crate) fn open(&mut self, link: Link, queue: &mut Queue) {
        let state = match link {
            Link::Pipe => return,
            Link::Lines => State::Marker,
            _ => State::Input,
        };
        *self = Self { state, ..Self::new() };
        queue.print(format_args!("{MARKER}"));
    }

    pub(crate) fn is_open(&self) -> bool {
        self.state == State::Input
    }

    pub(crate) fn show_progress(&mut self, queue: &mut Queue) {
        if queue.uses_crlf && matches!(self.state, State::LineStart | State::Progress) {
            self.state = State::Progress;
            queue.print(format_args!("."));
        }
    }

    /// Rewrites the line from its first changed character.
    pub(crate) fn update(&mut self, editor: &Editor, queue: &mut Queue) {
        if self.state != State::Input {
            return;
        }
        let (text, cursor) = (editor.text(), editor.before_cursor().len());
        if text != self.shown {
            let same = text.chars().zip(self.shown.chars()).take_while(|(new, old)| new == old);
            let kept = same.map(|(c, _)| c.len_utf8()).sum();
            self.move_to(kept, queue);
            let erased = width(&self.shown[kept..]).saturating_sub(width(&text[kept..]));
            queue.print(format_args!("{}{:erased$}", &text[kept..], ""));
            back(queue, erased);
            (self.shown, self.cursor) = (text.try_into().unwrap_or_default(), text.len());
        }
        self.move_to(cursor, queue);
    }

    /// Goes left by backspaces, and right by printing the text again.
    fn move_to(&mut self, cursor: usize, queue: &mut Queue) {
        if cursor < self.cursor {
            back(queue, width(&self.shown[cursor..self.cursor]));
        } else {
            queue.print(format_args!("{}", &self.shown[self.cursor..cursor]));
        }
        self.cursor = cursor;
    }

    /// Enter was pressed.
    pub(crate) fn finish(&mut self, editor: &Editor, queue: &mut Queue) {
        self.update(editor, queue);
        if self.state == State::Input {
            queue.push_line("");
        }
        self.state = State::LineStart;
    }

    /// Makes way for a message. The half-typed line comes back under the next prompt.
    pub(crate) fn abandon(&mut self, queue: &mut Queue) {
        let columns = MARKER.len() + width(&self.shown);
        match core::mem::replace(&mut self.state, State::LineStart) {
            State::LineStart => {}
            State::Input if columns < 80 => queue.print(format_args!("\r{:columns$}\r", "")),
            State::Input | State::Marker | State::Progress => queue.push_line(""),
        }
    }
}

fn back(queue: &mut Queue, columns: usize) {
    queue.print(format_args!("{:\u{8}<columns$}", ""));
}
