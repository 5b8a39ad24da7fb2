//! The seam between the console and whatever has the screen. It may change in any release.
//!
//! An [`App`] answers events and draws itself. One that is saved is also a [`Document`], and one
//! that two players play at a [`Table`] is also a [`Game`]. [`Listed`] says how it is opened, and
//! [`apps!`](crate::apps!) lists it. `examples/nim.rs` is a whole game.

mod catalog;
mod command;
mod context;
mod event;
mod launch;
mod next;
mod plan;
mod poster;
mod scene;
mod service;
mod setting;

use core::fmt::Display;

pub use catalog::{AppList, AppSlot, AppSpec, Banner, Catalog, Entry, Running, RunningMut};
pub use command::{Argument, Command, CommandSpec, Needs, Specs};
pub(super) use command::{CommandSet, Owner, Vocabulary};
pub use context::{Context, Show};
pub use event::{Action, Cursor, Event, Expects, Input, Job, Pointer, Prompt, Reset};
pub(super) use launch::Stage;
pub use launch::{Cover, Launch, Refusal, Supplies, Wording};
pub use next::Next;
pub(super) use plan::OPTION_BYTES;
pub(crate) use plan::read_tier;
pub use plan::{INVITE, Menu, Plan, Question};
pub use poster::{Field, Figures, Glance, Group, Poster, Preview, Snapshot};
pub use scene::Scene;
pub use service::{Service, Services, Traffic, Wire};
pub use setting::{HelpTopic, Setting};

use super::Port;
pub use super::store::save::{SaveFull, SaveReader, SaveWriter};
pub use super::table::{Offer, Table, Terms};
pub use super::terminal::input::folded;
pub use super::terminal::input::keys::{Direction, Key};
pub(crate) use super::terminal::input::{
    Line, LineError, contains_word, is_name, is_word, read_yes_or_no, split_word,
};
pub use super::text::{Localize, Localizer, Verbatim, Words, inert, joined, phrase};
use super::widgets::{Form, Page, Surface};
pub use crate::player::Player;
pub use crate::registry::{GameKind, Preference, SaveTag};

/// Anything that has the screen. It sees its own state and a [`Context`], and nothing else.
pub trait App {
    /// The entry of the menu that it is now.
    fn entry(&self) -> &'static Entry;

    /// Puts its question on the form, and says what the port may answer with.
    fn prompt(&self, scene: &Scene, form: &mut Form) -> Prompt;

    /// False if it has no use for the event, which then gets the console's usual treatment.
    fn handle(&mut self, event: Event, cx: &mut Context) -> bool;

    /// Drops some of what it remembers about a port.
    fn reset(&mut self, _port: Port, _reset: Reset) {}

    /// Draws it on the full screen. One with secrets shows only what the scene's port may know.
    fn draw(&self, surface: &mut Surface);

    /// Shows it in scrolling lines.
    fn print(&self, page: &mut Page);

    /// Hands `show` its rules and its notation, for the help.
    fn explain(&self, _scene: &Scene, show: &mut dyn FnMut([&dyn Localize; 2])) {
        show([self.entry().rules, self.entry().notation]);
    }

    /// Prints the next piece of what [`Context::begin_listing`] began. False at its end.
    fn list(&mut self, _page: &mut Page) -> bool {
        false
    }

    /// What it is waiting for at the scene's port.
    fn job(&self, _scene: &Scene) -> Option<Job> {
        None
    }
}

/// How far a [`Document`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is nothing to lose yet.
    Blank,
    Unfinished,
    /// It is over, and goes among the finished games.
    Finished,
    /// It is over, and is not kept.
    Discarded,
}

impl Status {
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Finished | Self::Discarded)
    }
}

/// An app whose work is saved after every change.
pub trait Document: App {
    fn status(&self) -> Status;

    fn save(&self, scene: &Scene, out: &mut SaveWriter) -> Result<(), SaveFull>;

    /// Turns a default value into what was saved, which must pass the rules again.
    fn load(&mut self, saved: SaveReader, supplies: &mut Supplies) -> Option<()>;

    /// Hands `write` its text for other programs, if it has one.
    fn export(&self, _scene: &Scene, _write: &mut dyn FnMut(&dyn Display)) {}
}

/// A game for two. The console seats its players, runs its clock and carries their offers.
pub trait Game: Document {
    fn table(&self) -> &Table;

    fn table_mut(&mut self) -> &mut Table;

    fn turn(&self) -> Player;

    /// `None` while the game goes on, and after a draw.
    fn winner(&self) -> Option<Player>;

    /// Whether `player` has done anything yet, after which nobody else may take that seat.
    fn has_acted(&self, player: Player) -> bool;

    /// Carries out what has happened at the table.
    fn act(&mut self, action: Action, cx: &mut Context);

    /// Writes a save for the console of `rival`, with nothing that this player may not know.
    ///
    /// # Errors
    ///
    /// It cannot be played with another console, or can no longer move to one.
    fn share(&self, _rival: Player, _out: &mut SaveWriter) -> Result<(), SaveFull> {
        Err(SaveFull)
    }

    /// The next game of the same players, who now sit as in `terms`.
    fn rematch(&self, terms: Terms) -> Launch<'static>;
}

/// What the console knows of an app's type before any value of it exists.
pub trait Listed: App + Default + 'static {
    /// Its variant of [`Start`](crate::start::Start).
    type Start<'a>;

    const ENTRIES: &'static [Entry];

    /// Parsing, help, Tab and the buttons all read this table.
    const COMMANDS: &'static [Command<Self>];

    /// Its rows of the settings page.
    const SETTINGS: &'static [Setting] = &[];

    /// What `help` can explain beside its rules.
    const TOPICS: &'static [HelpTopic] = &[];

    /// Turns a default value into a new one. A game's players are seated already.
    ///
    /// # Errors
    ///
    /// Why it cannot start from there. Whatever had the screen keeps it.
    fn open(&mut self, start: Self::Start<'_>, supplies: &mut Supplies) -> Result<(), Refusal>;
}
