//! What a mode may do: say things, ask for chance and time, and tell the console what has happened.

use core::any::Any;
use core::fmt::{self, Debug, Formatter};

use rand_core::RngCore;

use super::{CommandSet, Mode, ModeSlot, Page, Preference, Scene};
use crate::kind::GameKind;
use crate::player::Player;
use crate::session::{Deal, Device, Library, Place, Platform, Port, Session, Storage};
use crate::terminal::input::{split_word, suggest};
use crate::terminal::output::{Due, Listing, Output};
use crate::terminal::{Client, Diversion, Focus, Style, Terminals};
use crate::text::{Localize, Localizer, Message};

/// A mode, its players, and the memory that is lent to it.
pub(crate) struct Game<'a> {
    pub(crate) slot: &'a mut dyn ModeSlot,
    pub(crate) session: &'a mut Session,
    pub(crate) workspace: &'a mut [u8],
}

impl Game<'_> {
    pub(crate) fn reborrow(&mut self) -> Game<'_> {
        Game { slot: self.slot, session: self.session, workspace: self.workspace }
    }

    /// Makes it a blank game for `fill` to set up. False if that fails, or no mode plays `kind`.
    pub(crate) fn fill(
        &mut self,
        kind: GameKind,
        port: Port,
        platform: &mut dyn Platform,
        fill: impl FnOnce(&mut dyn Mode, &mut Draft) -> bool,
    ) -> bool {
        self.slot.select(kind);
        *self.session = Session::new(kind, port, platform.date());
        let mut draft = Draft { port, session: self.session, workspace: self.workspace, platform };
        self.slot.mode_mut().is_some_and(|mode| fill(mode, &mut draft))
    }
}

/// What surrounds a game that is being set up, before it replaces the present one.
pub struct Draft<'a> {
    pub port: Port,
    pub session: &'a mut Session,
    pub workspace: &'a mut [u8],
    pub platform: &'a mut dyn Platform,
}

impl Debug for Draft<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Draft").field("port", &self.port).finish_non_exhaustive()
    }
}

/// What the console does once a mode has returned, in this order.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effects {
    pub(crate) drops_question: bool,
    pub(crate) is_changed: bool,
    pub(crate) must_save: bool,
    pub(crate) new_preference: Option<Preference>,
    pub(crate) resume_at_ms: Option<u64>,
    pub(crate) offer: Option<Deal>,
    pub(crate) is_refused: bool,
    /// Whether the draft was written over, and if so whether it is a game to play.
    pub(crate) drafted: Option<bool>,
    pub(crate) successor: Option<(GameKind, &'static str)>,
    pub(crate) resumes: Option<Place>,
    pub(crate) leaves: bool,
    pub(crate) diversion: Option<Diversion>,
    pub(crate) quits: bool,
}

/// The console as a mode or a service sees it, acting for one port.
pub struct Context<'a> {
    port: Port,
    terminals: Terminals<'a>,
    pub(crate) session: &'a mut Session,
    /// The memory that the front end has lent to this game.
    pub workspace: &'a mut [u8],
    /// `None` while another port is in the middle of a game.
    draft: Option<Game<'a>>,
    platform: &'a mut dyn Platform,
    commands: CommandSet,
    /// The service that is being called, if one is.
    service: usize,
    effects: Effects,
}

impl<'a> Context<'a> {
    pub(crate) fn new(
        port: Port,
        terminals: Terminals<'a>,
        session: &'a mut Session,
        workspace: &'a mut [u8],
        draft: Option<Game<'a>>,
        platform: &'a mut dyn Platform,
        commands: CommandSet,
    ) -> Self {
        let effects = Effects::default();
        Self { port, terminals, session, workspace, draft, platform, commands, service: 0, effects }
    }

    pub(crate) const fn for_service(&mut self, index: usize) -> &mut Self {
        self.service = index;
        self
    }

    pub(crate) const fn into_effects(self) -> Effects {
        self.effects
    }

    pub const fn port(&self) -> Port {
        self.port
    }

    pub fn scene(&self) -> Scene<'_> {
        self.commands.catalog.scene(self.port, self.client(), self.session, self.workspace)
    }

    pub fn localizer(&self) -> Localizer<'_> {
        Localizer::new(self.client(), self.session)
    }

    pub fn style(&self) -> Style {
        self.scene().style
    }

    pub(crate) const fn client(&self) -> &Client {
        self.terminals.client(self.port)
    }

    pub fn rng(&mut self) -> &mut dyn RngCore {
        self.platform.rng()
    }

    pub fn now_ms(&self) -> u64 {
        self.platform.now_ms()
    }

    pub fn storage(&mut self) -> Option<&mut dyn Storage> {
        self.platform.storage()
    }

    /// The storage, and the workspace to copy to and from.
    pub(crate) fn storage_and_workspace(&mut self) -> (Option<&mut dyn Storage>, &mut [u8]) {
        (self.platform.storage(), self.workspace)
    }

    /// The same for its list of games.
    pub(crate) fn library(&mut self) -> Option<(&mut dyn Library, &mut [u8])> {
        let (storage, workspace) = self.storage_and_workspace();
        Some((storage?.library()?, workspace))
    }

    pub(crate) fn device(&mut self) -> Option<&mut dyn Device> {
        self.platform.device()
    }

    pub(crate) fn lent(&mut self) -> Option<&mut dyn Any> {
        self.platform.lent()
    }

    /// Does something for every seated port.
    pub fn at_every_seat(&mut self, mut action: impl FnMut(&mut Self)) {
        let own = self.port;
        for port in self.terminals.seated() {
            self.port = port;
            action(self);
        }
        self.port = own;
    }
}

/// Messages and the screen.
impl Context<'_> {
    pub fn say(&mut self, message: impl Localize) {
        self.say_dyn(&message);
    }

    #[inline(never)] // Keeps the text out of the callers' stack frames.
    fn say_dyn(&mut self, message: &dyn Localize) {
        let text = self.localizer().render(message);
        self.terminals.say(self.port, &text, message.runs_on());
    }

    /// Says it at every seat.
    pub fn announce(&mut self, message: impl Localize) {
        self.at_every_seat(|cx| cx.say_dyn(&message));
    }

    /// Says something about a file, unless the platform has a better place for that.
    pub fn report(&mut self, message: impl Localize) {
        let localizer = Localizer::new(self.terminals.client(self.port), self.session);
        if !self.platform.report(&localizer.say(&message)) {
            self.say(message);
        }
    }

    /// As [`report`](Self::report), where nothing has failed.
    pub fn warn(&mut self, message: impl Localize) {
        let localizer = Localizer::new(self.terminals.client(self.port), self.session);
        if !self.platform.warn(&localizer.say(&message)) {
            self.say(message);
        }
    }

    /// Says who won, or that nobody did.
    pub fn say_verdict(&mut self, winner: Option<Player>) {
        self.say(winner.map_or(Message::Drawn, Message::Won));
    }

    /// Says something that must survive being copied.
    pub fn say_unbroken(&mut self, message: impl Localize) {
        let text = self.localizer().render(&message);
        self.output().say_unbroken(&text);
    }

    /// Answers text that meant nothing: with the command that it resembles, or else `complaint`.
    pub fn complain(&mut self, text: &str, complaint: impl Localize) {
        match self.likeliest_command(text) {
            Some(word) => self.say(Message::DidYouMean(word)),
            None => self.say(complaint),
        }
    }

    pub(crate) fn is_command(&self, word: &str) -> bool {
        self.commands.find(word).is_some()
    }

    #[inline(never)] // Keeps the words out of the callers' stack frames.
    fn likeliest_command(&self, text: &str) -> Option<&'static str> {
        suggest(split_word(text).0, &self.commands.vocabulary(self.client().config.language).0)
    }

    /// Prints at once, rather than when the port is next read.
    pub fn print(&mut self, print: impl FnOnce(&mut Page)) {
        let Terminals { clients, outputs } = &mut self.terminals;
        let (client, output) = (&clients[self.port as usize], &mut outputs[self.port as usize]);
        let scene = self.commands.catalog.scene(self.port, client, self.session, self.workspace);
        print(&mut Page { scene: &scene, queue: &mut output.queue, width: output.width });
    }

    /// Has [`Mode::list`] called for a text of any length, as fast as the port takes it.
    pub fn begin_listing(&mut self) {
        self.terminals.begin_listing(self.port, Listing::Mode);
    }

    /// Shows the board again. A screen reader has heard what changed, and gets only the prompt.
    pub fn show_change(&mut self) {
        self.terminals.show_change(self.port);
    }

    /// Shows the board again, in every style.
    pub(crate) const fn show_board(&mut self) {
        self.invalidate(Due::Board);
    }

    pub(crate) const fn invalidate(&mut self, due: Due) {
        self.output().invalidate(due);
    }

    pub(crate) const fn output(&mut self) -> &mut Output {
        self.terminals.output(self.port)
    }

    /// Puts the arrows' cursor on a cell, or takes it away.
    pub fn point_at(&mut self, cell: Option<(u8, u8)>) {
        self.terminals.client_mut(self.port).focus = cell.map(|(x, y)| Focus::Cell(x, y));
    }

    /// On a shared screen, gives it to `player` alone.
    pub fn begin_privacy(&mut self, player: Player) {
        if self.session.is_shared() {
            self.terminals.begin_privacy(self.port, player);
        }
    }

    pub fn end_privacy(&mut self) {
        self.terminals.end_privacy(self.port);
    }
}

/// What the console should know. It acts on these when the mode returns.
impl Context<'_> {
    /// The game has moved on. It is saved and shown at every seat, and its end is announced.
    pub const fn changed(&mut self) {
        self.effects.is_changed = true;
    }

    /// Saves a change that the other seat must not hear of, or need not.
    pub const fn save(&mut self) {
        self.effects.must_save = true;
    }

    /// Sets an option of the port, which is remembered as its language is.
    pub const fn prefer(&mut self, preference: Preference, value: u8) {
        self.terminals.client_mut(self.port).config.preferences[preference.0] = value;
        self.effects.new_preference = Some(preference);
    }

    /// The mode has something to ask or to think about, in place of any question of the console's.
    pub const fn drop_question(&mut self) {
        self.effects.drops_question = true;
        self.invalidate(Due::Prompt);
    }

    /// Holds the computer's next job back on a full screen, so that the eye can follow.
    pub fn pause_computer(&mut self, ms: u64) {
        let is_watched = self.client().screen().is_some();
        self.hold_computer(if is_watched { ms } else { 0 });
    }

    /// Holds the computer's next job back on any terminal, unless a key hurries it.
    pub fn hold_computer(&mut self, ms: u64) {
        self.effects.resume_at_ms = Some(if ms == 0 { 0 } else { self.now_ms() + ms });
    }

    /// Puts a deal to the other seat. Asking for what that seat has just offered accepts it.
    pub(crate) const fn offer(&mut self, deal: Deal) {
        self.effects.offer = Some(deal);
    }

    /// Sets up another game, to replace this one. The console asks first if that would lose it.
    ///
    /// `fill` gets the default value of the mode that plays `kind`, and the present port's scene.
    pub fn propose<M: Mode>(
        &mut self,
        kind: GameKind,
        fill: impl FnOnce(&mut M, &mut Draft, &Scene) -> bool,
    ) {
        let Some(game) = &mut self.draft else { return self.refuse() };
        let client = self.terminals.client(self.port);
        let scene = self.commands.catalog.scene(self.port, client, self.session, self.workspace);
        self.effects.drafted = Some(game.fill(kind, self.port, self.platform, |mode, draft| {
            (mode as &mut dyn Any).downcast_mut().is_some_and(|mode| fill(mode, draft, &scene))
        }));
    }

    /// Goes on with a game that [`propose`](Self::propose) left unfinished, and proposes it if
    /// `fill` returns true. Another port may have drafted its own meanwhile.
    pub(crate) fn amend<M: Mode>(&mut self, fill: impl FnOnce(&mut M, &mut Draft) -> bool) {
        let Some(Game { slot, session, workspace }) = &mut self.draft else { return };
        let mut draft = Draft { port: self.port, session, workspace, platform: self.platform };
        let mode = slot.mode_mut().and_then(|mode| (mode as &mut dyn Any).downcast_mut());
        if mode.is_some_and(|mode| fill(mode, &mut draft)) {
            self.effects.drafted = Some(true);
        }
    }

    /// Has the mode that plays `kind` [take over](Mode::take_over) this game, for the command `word`.
    pub const fn hand_over(&mut self, kind: GameKind, word: &'static str) {
        self.effects.successor = Some((kind, word));
    }

    /// Has the console load a save of the [`Library`], in place of this game.
    pub(crate) const fn resume(&mut self, place: Place) {
        self.effects.resumes = Some(place);
    }

    /// Whether another port is in the middle of a game, which this one must not disturb.
    pub const fn is_table_taken(&self) -> bool {
        self.draft.is_none()
    }

    /// Says that another port is in the way.
    pub const fn refuse(&mut self) {
        self.effects.is_refused = true;
    }

    /// Stands up from the table, and goes to the menu.
    pub const fn leave(&mut self) {
        self.effects.leaves = true;
    }

    /// Closes the port, where it can be closed.
    pub const fn quit(&mut self) {
        self.effects.quits = true;
    }

    /// Sends the port's bytes to the calling service. A protocol gets no boards or prompts.
    pub const fn divert(&mut self, is_protocol: bool) {
        self.effects.diversion = Some(Diversion { service: self.service, is_protocol });
    }

    /// Gives the port's bytes back to the line editor.
    pub fn end_diversion(&mut self) {
        let (now_ms, client) = (self.now_ms(), self.terminals.client_mut(self.port));
        let was_protocol = client.speaks_protocol();
        (client.diversion, client.last_act_ms) = (None, now_ms);
        self.output().clear_notes();
        self.terminals.adapt(self.port);
        self.invalidate(if was_protocol { Due::Board } else { Due::Prompt });
    }
}

impl Debug for Context<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("port", &self.port).finish_non_exhaustive()
    }
}
