//! What an app may do: say things, have the screen shown again, and open another app.

use core::fmt::Display;

use rand_core::RngCore;

use super::{
    CommandSet, Cover, Entry, Launch, Localize, Next, Player, Preference, Refusal, Scene, Stage,
    split_word,
};
use crate::console::situation::Dialog;
use crate::console::table::conduct::BELL;
use crate::console::terminal::input::suggest;
use crate::console::terminal::output::{Due, Listing};
use crate::console::terminal::{Focus, Terminals};
use crate::console::text::Message;
use crate::console::widgets::Page;
use crate::console::{Platform, Port, Storage, settings};

/// What of a port's screen is out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Show {
    /// Something that only the full screen shows.
    Detail,
    Prompt,
    /// The board. A screen reader has heard what changed, and gets only the prompt.
    Change,
    /// The board, in every style.
    Board,
}

/// The console as an app or a service sees it, acting for one port.
#[expect(missing_debug_implementations, reason = "a platform need not have one")]
pub struct Context<'a> {
    /// The memory that the front end has lent to the app.
    pub workspace: &'a mut [u8],
    pub cover: &'a mut Cover,
    pub platform: &'a mut dyn Platform,
    pub next: Next,
    pub(in crate::console) port: Port,
    pub(in crate::console) entry: Option<&'static Entry>,
    pub(in crate::console) terminals: Terminals<'a>,
    pub(in crate::console) dialogs: &'a mut [Option<Dialog>; 3],
    /// Where the next app opens. `None` while another port is in the middle of a game.
    pub(in crate::console) spare: Option<Stage<'a>>,
    pub(in crate::console) commands: CommandSet,
}

impl Context<'_> {
    pub const fn port(&self) -> Port {
        self.port
    }

    pub fn scene(&self) -> Scene<'_> {
        let client = self.terminals.client(self.port);
        Scene::new(self.port, client, self.entry, self.cover, &self.cover.players, self.workspace)
    }

    pub fn rng(&mut self) -> &mut dyn RngCore {
        self.platform.rng()
    }

    /// For what a remote player must not be able to work out, even from the seed.
    pub fn secret_rng(&mut self) -> &mut dyn RngCore {
        if self.cover.players.remote().is_none() || self.platform.network().is_none() {
            return self.platform.rng();
        }
        self.platform.network().expect("it has just been found").secret_rng()
    }

    pub fn storage(&mut self) -> Option<&mut dyn Storage> {
        self.platform.storage()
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

    pub fn say(&mut self, message: impl Localize) {
        self.say_at(self.port, &message);
    }

    #[inline(never)] // Keeps the text out of the callers' stack frames.
    pub(in crate::console) fn say_at(&mut self, port: Port, message: &dyn Localize) {
        self.terminals.say_in_language(port, &self.cover.players, message);
    }

    /// Says it at every seat.
    pub fn announce(&mut self, message: impl Localize) {
        self.at_every_seat(|cx| cx.say_at(cx.port, &message));
    }

    /// Says something about a file, unless the platform has a better place for that.
    pub fn report(&mut self, message: impl Localize) {
        self.tell_platform(|platform, text| platform.report(text), &message);
    }

    /// As [`report`](Self::report), where nothing has failed.
    pub fn warn(&mut self, message: impl Localize) {
        self.tell_platform(|platform, text| platform.warn(text), &message);
    }

    fn tell_platform(
        &mut self,
        tell: fn(&mut dyn Platform, &dyn Display) -> bool,
        it: &dyn Localize,
    ) {
        let localizer = self.terminals.client(self.port).localizer(self.port, &self.cover.players);
        if !tell(self.platform, &localizer.say(it)) {
            self.say_at(self.port, it);
        }
    }

    /// Says something that must survive being copied.
    pub fn say_unbroken(&mut self, message: impl Localize) {
        let text = self.scene().localizer.render(&message);
        self.terminals.output(self.port).say_unbroken(&text);
    }

    /// Answers text that meant nothing: with the command that it resembles, or else `complaint`.
    pub fn complain(&mut self, text: &str, complaint: impl Localize) {
        match likeliest_command(text, self) {
            Some(word) => self.say(Message::DidYouMean(word)),
            None => self.say(complaint),
        }
    }

    pub fn is_command(&self, word: &str) -> bool {
        self.commands.find(word).is_some()
    }

    /// Rings the terminal's bell.
    pub fn ring(&mut self) {
        if self.scene().has_keys() {
            self.terminals.output(self.port).interject(BELL);
        }
    }

    /// Takes what has been said off the full screen.
    pub fn clear_notes(&mut self) {
        self.terminals.output(self.port).clear_notes();
    }

    /// Prints at once, rather than when the port is next read.
    pub fn print(&mut self, print: impl FnOnce(&mut Page)) {
        let (port, players) = (self.port, &self.cover.players);
        let (client, output) = self.terminals.both(port);
        let scene = Scene::new(port, client, self.entry, self.cover, players, self.workspace);
        print(&mut Page::new(&scene, output));
    }

    /// Has [`App::list`](super::App::list) called for a text of any length, as fast as the port
    /// takes it.
    pub fn begin_listing(&mut self) {
        self.terminals.begin_listing(self.port, Listing::App);
    }

    pub fn show(&mut self, show: Show) {
        let due = match show {
            Show::Detail => Due::Redraw,
            Show::Prompt => Due::Prompt,
            Show::Change => return self.terminals.show_change(self.port),
            Show::Board => Due::Board,
        };
        self.terminals.output(self.port).invalidate(due);
    }

    /// The app has something to ask or to think about, in place of any question of the console's.
    pub fn drop_question(&mut self) {
        self.dialogs[self.port as usize] = None;
        self.show(Show::Prompt);
    }

    /// Puts the arrows' cursor on a cell, or takes it away.
    pub fn point_at(&mut self, cell: Option<(u8, u8)>) {
        self.terminals.client_mut(self.port).focus = cell.map(|(x, y)| Focus::Cell(x, y));
    }

    /// Gives a shared screen to one player alone, or wipes it and gives it back to both.
    pub fn set_privacy(&mut self, player: Option<Player>) {
        match player {
            Some(player) => self.terminals.begin_privacy(self.port, player),
            None => self.terminals.end_privacy(self.port),
        }
    }

    /// Sets an option of the port, which is remembered as its language is.
    pub fn prefer(&mut self, preference: Preference, value: u8) {
        settings::prefer(preference, value, self);
    }

    /// Holds the app's next job back, unless a key hurries it.
    pub fn hold_job(&mut self, ms: u64) {
        self.next.resume_at_ms = Some(if ms == 0 { 0 } else { self.platform.now_ms() + ms });
    }

    /// Whether another port is in the middle of a game, which this one must not disturb.
    pub const fn is_taken(&self) -> bool {
        self.spare.is_none()
    }

    /// Opens an app, which replaces this one when it has returned. The console asks first if that
    /// would lose anything, and says so itself if another port is in the way.
    ///
    /// # Errors
    ///
    /// Why that app cannot start from there.
    pub fn open(&mut self, launch: Launch) -> Result<(), Refusal> {
        let Some(spare) = &mut self.spare else {
            self.next.refuse();
            return Ok(());
        };
        let (client, players) = (self.terminals.client(self.port), &self.cover.players);
        let scene = Scene::new(self.port, client, self.entry, self.cover, players, self.workspace);
        let is_fresh = !launch.start.continues();
        let opened = spare.open(launch, &scene, self.platform);
        if is_fresh || opened.is_ok() {
            self.next.opened = Some(opened.is_ok());
        }
        opened
    }
}

#[inline(never)] // Keeps the words out of the callers' stack frames.
fn likeliest_command(text: &str, cx: &Context) -> Option<&'static str> {
    suggest(split_word(text).0, &cx.commands.vocabulary(cx.scene().localizer.language).0)
}
