//! Keeps the input line of a scrolling terminal in step with the editor, by backspaces alone.

use super::queue::Queue;
use super::scene::Scene;
use super::wrap::width;
use crate::console::Link;
use crate::console::input::{Editor, Line};
use crate::console::prompt::Prompt;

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
pub(super) struct Echo {
    state: State,
    shown: Line,
    /// The cursor's distance from the marker, in columns.
    column: usize,
}

impl Echo {
    pub(super) const fn new() -> Self {
        Self { state: State::LineStart, shown: Line::new(), column: 0 }
    }

    /// Starts an input line under the prompt.
    pub(super) fn open(&mut self, scene: &Scene, queue: &mut Queue) {
        let state = match (scene.client.config.link, scene.prompt) {
            (Link::Pipe, _) | (_, Prompt::Thinking | Prompt::Pasting) => return,
            (Link::Lines, _) => State::Marker,
            _ => State::Input,
        };
        *self = Self { state, ..Self::new() };
        queue.print(format_args!("{MARKER}"));
    }

    pub(super) fn show_progress(&mut self, queue: &mut Queue) {
        if queue.uses_crlf && matches!(self.state, State::LineStart | State::Progress) {
            self.state = State::Progress;
            queue.print(format_args!("."));
        }
    }

    /// Rewrites the line from its first changed character.
    pub(super) fn update(&mut self, editor: &Editor, queue: &mut Queue) {
        if self.state != State::Input {
            return;
        }
        let (text, cursor) = (editor.text(), editor.before_cursor());
        let same = text.chars().zip(self.shown.chars()).take_while(|(new, old)| new == old);
        let kept: usize = same.map(|(c, _)| c.len_utf8()).sum();
        let (start, end) = if kept == text.len() && kept == self.shown.len() {
            (cursor.len(), cursor.len())
        } else {
            (kept, text.len())
        };
        // Going right means printing the text again, so start no later than the cursor is.
        let at_cursor = text
            .char_indices()
            .map(|(at, _)| at)
            .find(|&at| self.column <= at && self.column == width(&text[..at]));
        let start = at_cursor.map_or(start, |at| at.min(start));
        let erased =
            if end == text.len() { width(&self.shown).saturating_sub(width(text)) } else { 0 };
        back(queue, self.column.saturating_sub(width(&text[..start])));
        queue.print(format_args!("{}{:erased$}", &text[start..end], ""));
        self.column = width(cursor);
        match width(&text[..end]) + erased {
            reached if reached >= self.column => back(queue, reached - self.column),
            _ => queue.print(format_args!("{}", &cursor[end..])),
        }
        self.shown = text.try_into().unwrap_or_default();
    }

    /// Enter was pressed.
    pub(super) fn finish(&mut self, editor: &Editor, queue: &mut Queue) {
        self.update(editor, queue);
        if self.state == State::Input {
            queue.push_line("");
        }
        self.state = State::LineStart;
    }

    /// Makes way for a message. The half-typed line comes back under the next prompt.
    pub(super) fn abandon(&mut self, queue: &mut Queue) {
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
