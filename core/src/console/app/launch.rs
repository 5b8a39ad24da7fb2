//! The one way to open an app: from the menu, a front end, or another app.

use core::fmt::{self, Formatter};

use super::{AppSlot, Localizer, Player, Scene, Table, Terms};
use crate::console::store::save::Envelope;
use crate::console::table::{Name, Occupant, RemoteSeat, Seats};
use crate::console::{Difficulty, Origin, Platform, Port, StorageError, TimeControl};
use crate::start::{Start, Unreadable};

/// An app to open, and for a game its players. By default two people share one port.
#[derive(Debug)]
#[must_use]
pub struct Launch<'a> {
    /// Which app, and what it starts from.
    pub start: Start<'a>,
    /// Only a game has a use for these.
    pub terms: Terms,
}

impl<'a> Launch<'a> {
    /// Opens the app that starts so.
    pub const fn new(start: Start<'a>) -> Self {
        Self { start, terms: Terms::NEW }
    }

    /// Gives the other seat to the computer.
    pub fn against(mut self, difficulty: Difficulty) -> Self {
        self.terms.other = Some(Occupant::Computer(difficulty));
        self
    }

    /// Gives the other seat to a player at another console: see [`RemoteEvent`](crate::console::RemoteEvent).
    pub fn against_remote(mut self) -> Self {
        self.terms.other = Some(Occupant::Remote);
        self
    }

    /// Keeps the other seat for a friend, whom the platform's [`Network`](crate::console::Network) invites.
    pub const fn invite(mut self) -> Self {
        (self.terms.other, self.terms.remote) = (Some(Occupant::Remote), RemoteSeat::VACANT);
        self
    }

    /// The seat of the player who opens the game.
    pub fn taking(mut self, own: Player) -> Self {
        self.terms.own = Some(own);
        self
    }

    /// Plays with a clock.
    pub fn clock(mut self, control: TimeControl) -> Self {
        self.terms.clock = Some(control);
        self
    }

    /// Names whoever has the other seat. Call it after [`taking`](Self::taking).
    pub fn naming_other(mut self, name: &str) -> Self {
        self.terms.names[!self.terms.own.unwrap_or(Player::One) as usize] = Name::of_tag(name);
        self
    }

    /// Names player 1 and player 2. An empty name, or `?`, is no name.
    pub fn names(mut self, first: &str, second: &str) -> Self {
        self.terms.names = [first, second].map(Name::of_tag);
        self
    }
}

/// Why an app was not opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Storage(StorageError),
    Unreadable(Unreadable, Wording),
    /// It is reading a text, and waits for the rest.
    Unfinished,
}

impl Refusal {
    pub const UNSUPPORTED: Self = Self::Storage(StorageError::Unsupported);
}

impl From<StorageError> for Refusal {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

/// Puts a refusal in words. Its reader supplies it, so a console without one carries no such texts.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Wording(pub fn(&Unreadable, Localizer, &mut Formatter<'_>) -> fmt::Result);

impl PartialEq for Wording {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// What is known of an app from outside, as a list of saves shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cover {
    /// Whose it is, and whom its messages speak of. For a game they are a copy of its table's.
    pub(crate) players: Seats,
    /// The year, month and day on which it began, if it began here.
    pub(crate) date: Option<(u16, u8, u8)>,
    /// The first file that it was read from or written to, and the latest other one.
    pub(crate) origins: [Option<Origin>; 2],
}

impl Cover {
    pub(crate) const fn new(port: Port, date: Option<(u16, u8, u8)>) -> Self {
        Self { players: Seats::shared(port), date, origins: [None; 2] }
    }

    /// Has messages call this player the computer, and the other the person at `port`.
    pub(crate) fn cast_computer(&mut self, port: Port, player: Player) {
        self.players = Seats::shared(port);
        self.players[player].occupant = Occupant::Computer(Difficulty::MAX);
    }

    /// Notes where it has been written.
    pub(crate) fn note_origin(&mut self, origin: Origin) {
        let is_first = self.origins[0].is_none_or(|first| first.file == origin.file);
        self.origins[usize::from(!is_first)] = Some(origin);
    }
}

/// What an app is given while it opens, before it replaces the one that has the screen.
#[expect(missing_debug_implementations, reason = "a platform need not have one")]
pub struct Supplies<'a> {
    /// The port that opens it, as it sees the app that it leaves.
    pub last: &'a Scene<'a>,
    pub cover: &'a mut Cover,
    /// The memory that the front end lends to it.
    pub workspace: &'a mut [u8],
    pub platform: &'a mut dyn Platform,
}

/// Room for an app, with its cover and its workspace.
pub(in crate::console) struct Stage<'a> {
    pub(in crate::console) slot: &'a mut dyn AppSlot,
    pub(in crate::console) cover: &'a mut Cover,
    pub(in crate::console) workspace: &'a mut [u8],
}

impl Stage<'_> {
    pub(in crate::console) fn reborrow(&mut self) -> Stage<'_> {
        Stage { slot: self.slot, cover: self.cover, workspace: self.workspace }
    }

    pub(in crate::console) fn seats(&self) -> &Seats {
        self.slot.game().map_or(&self.cover.players, |game| &game.table().seats)
    }

    pub(in crate::console) fn open(
        &mut self,
        Launch { start, terms }: Launch,
        last: &Scene,
        platform: &mut dyn Platform,
    ) -> Result<(), Refusal> {
        if !start.continues() {
            self.slot.select(start.kind());
            *self.cover = Cover::new(last.port, platform.date());
            if let Some(game) = self.slot.game_mut() {
                *game.table_mut() = Table::new(terms, last.port, platform.rng());
            }
        }
        let (cover, workspace) = (&mut *self.cover, &mut *self.workspace);
        self.slot.open(start, &mut Supplies { last, cover, workspace, platform })
    }

    /// Loads a save into the app that has just been selected. `None` if it is damaged.
    #[inline(never)] // Keeps the table off the stack while the app is built.
    pub(in crate::console) fn load(
        &mut self,
        saved: &Envelope,
        last: &Scene,
        platform: &mut dyn Platform,
    ) -> Option<()> {
        let table;
        (table, *self.cover) = saved.seating()?;
        if let Some(game) = self.slot.game_mut() {
            *game.table_mut() = table;
        }
        let (cover, workspace) = (&mut *self.cover, &mut *self.workspace);
        let supplies = &mut Supplies { last, cover, workspace, platform };
        self.slot.document_mut()?.load(saved.body, supplies)
    }
}
