//! What an app asks and waits for, and the events that come back.

use super::{Direction, Key, Offer, Player, read_yes_or_no};
use crate::job::Work;

#[derive(Debug)]
pub enum Event<'a> {
    /// An answer to the prompt.
    Input(Input<'a>),
    /// A key that was pressed on an empty line of the full screen.
    Key(Key),
    Pointer(Pointer),
    /// The port has sat down, and is being welcomed.
    Seated,
    /// After that, if it had left this before.
    Resumed,
    /// The time has come for a [`Job::Step`] or a [`Job::Chore`].
    Step,
    /// A step of a [`Job::Search`] or a [`Job::Background`].
    Work(Work<'a>),
}

/// What has happened at a game's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<'a> {
    /// A move from the remote seat, as the game there has [told](super::Table::tell_move) it.
    Move(Player, &'a str),
    /// A [`RemoteEvent::Data`](crate::console::RemoteEvent::Data). One that neither changes nor
    /// saves the game counts as refused.
    Data(&'a [u8]),
    /// The other seat has been offered to a friend, who is sent what the game [shares](super::Game::share).
    Invited,
    /// The game has just been loaded from what a friend has sent.
    Joined,
    /// A friend's resignation may come once the game is over here, having crossed that end.
    Resign(Player),
    /// This player's time has run out.
    Flag(Player),
    /// The other seat has accepted.
    Settle(Offer),
    /// The context's port is to hear how the game ended.
    SayResult,
}

/// What an app is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// A turn of its own that is over within a second.
    Step,
    /// A turn of a few milliseconds while the port goes on.
    Chore,
    /// A search that the port waits for. A key hurries it.
    Search,
    /// A search while the port goes on. It is stopped whenever the port does something.
    Background,
}

/// The kind of answer that an app waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expects {
    /// A move. A port whose turn it is not is told to wait instead.
    Move,
    /// A move for the port's next turn. It is taken even while the computer works on this one.
    Premove,
    /// A line, whoever's turn it is.
    Line,
    /// Enter.
    Enter,
    /// One of the form's numbered answers, or a line.
    Answer,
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

impl Input<'_> {
    /// Whether it says yes, to a question whose first answer does.
    pub fn yes_or_no(self) -> Option<bool> {
        match self {
            Self::Answer(index) => Some(index == 0),
            Self::Line(text) => read_yes_or_no(text),
            Self::Enter | Self::Cell(..) => None,
        }
    }
}

/// What the mouse did. A column and a row are those of the board as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pointer {
    /// Unless the app uses it, it goes on to become an [`Input::Cell`].
    Press(u8, u8),
    /// It has entered this cell with its button down.
    Drag(u8, u8),
    /// The end of a press, on the board or off it.
    Release(Option<(u8, u8)>),
    /// A press of the other button. Unless the app uses it, it begins a [`Stroke`](Self::Stroke).
    Secondary(u8, u8),
    /// That button has come up, on the cell where it went down or on another. Ctrl counts as Shift.
    Stroke { from: (u8, u8), to: (u8, u8), has_shift: bool, has_alt: bool },
    /// Over the board.
    Wheel(Direction),
    /// A press on what [`Surface::link`](crate::console::widgets::Surface::link) gave this number.
    Link(usize),
}

/// How much an app drops of what it remembers about a port. Each includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reset {
    /// Its dialog, as the console has a question of its own.
    Dialog,
    /// All that was about this position: the game has moved on, or the player has cancelled.
    Position,
    /// Everything, as the port sits down.
    All,
}
