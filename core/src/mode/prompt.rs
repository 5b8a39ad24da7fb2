//! What a mode asks a port, and what comes back.

use crate::terminal::input::Direction;

/// The kind of answer that a mode waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expects {
    /// A move. A port whose turn it is not is told to wait instead.
    Move,
    /// A line, whoever's turn it is.
    Line,
    /// Enter.
    Enter,
    /// One of so many numbered answers, or a line.
    Answer(u8),
}

/// The cells that the arrows and the mouse can pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// The board's width and height.
    pub size: u8,
    /// The column and row where the cursor first appears.
    pub home: (u8, u8),
    /// Whether a first click only shows what a second would do.
    pub previews: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub expects: Expects,
    /// Whether the port's own input raised it, so that it comes before offers and the game's end.
    pub is_dialog: bool,
    /// Commands, by their English words. The console adds help and the way out.
    pub buttons: &'static [&'static str],
    pub cursor: Option<Cursor>,
}

impl Prompt {
    pub const fn new(expects: Expects, buttons: &'static [&'static str]) -> Self {
        Self { expects, is_dialog: false, buttons, cursor: None }
    }

    pub const fn dialog(expects: Expects) -> Self {
        Self { is_dialog: true, ..Self::new(expects, &[]) }
    }

    #[must_use]
    pub const fn on(self, cursor: Cursor) -> Self {
        Self { cursor: Some(cursor), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input<'a> {
    /// A line that is neither empty nor a command.
    Line(&'a str),
    Enter,
    /// A numbered answer, from 0.
    Answer(usize),
    /// A column and a row of the board as it is drawn.
    Cell(u8, u8),
}

/// What the mouse did. A column and a row are those of the board as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pointer {
    /// Unless the mode uses it, it goes on to become an [`Input::Cell`].
    Press(u8, u8),
    /// It has entered this cell with its button down.
    Drag(u8, u8),
    /// The end of a press, on the board or off it.
    Release(Option<(u8, u8)>),
    Secondary(u8, u8),
    /// Over the board.
    Wheel(Direction),
    /// A press on what [`Surface::link`](super::Surface::link) gave this number.
    Link(usize),
}

/// How much a mode drops of what it remembers about a port. Each includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reset {
    /// Its dialog, as the console has a question of its own.
    Dialog,
    /// All that was about this position: the game has moved on, or the player has cancelled.
    Position,
    /// Everything, as the port sits down.
    All,
}
