//! The seam between the console and a game. It may change in any release.
//!
//! A game implements [`Mode`], and [`modes!`](crate::modes!) lists it. The console then gives it a
//! menu entry, seats, help, completion, saving and resuming. `examples/nim.rs` is a whole one.

mod command;
mod context;
mod job;
mod list;
mod plan;
mod prompt;
mod scene;
mod service;

use core::any::Any;
use core::fmt::{self, Formatter};

pub use command::{Argument, Command, CommandSpec, Needs};
pub(crate) use command::{CommandSet, Owner, Vocabulary};
pub use context::{Context, Draft};
pub(crate) use context::{Effects, Game};
pub use job::{Job, Searching};
pub use list::{Banner, Catalog, GameSpec, ModeList, ModeSlot, ModeSpec, run_command};
pub use plan::{OPPONENT, Plan, Question};
pub(crate) use plan::{Opponents, read_tier};
pub use prompt::{Cursor, Expects, Input, Pointer, Prompt, Reset};
pub use scene::{Page, Scene, Surface};
pub use service::{FileFault, Service, Services, TextFault, Wording};

pub use crate::kind::GameKind;
pub use crate::player::Player;
pub use crate::session::save::{SaveFull, SaveReader, SaveWriter};
pub use crate::session::{Device, Heading, Library, Offer, Place, Session};
use crate::session::{Origin, Port, Storage, StorageError};
pub use crate::terminal::Preference;
pub use crate::terminal::input::keys::{Direction, Key};
pub use crate::terminal::screen::Paint;
pub use crate::text::{Localize, Localizer, Verbatim, Words};

/// A game as the console plays it: its state, commands, screens and saved form.
///
/// It sees its own state and a [`Context`], and nothing else. A game with secrets hands its screens
/// only what the [`Scene`]'s port may know.
pub trait Mode: Any {
    /// Its entries in the menu.
    fn games() -> &'static [GameSpec]
    where
        Self: Sized;

    /// Its own commands. Parsing, help, Tab and the buttons all read this table.
    fn commands() -> &'static [Command<Self>]
    where
        Self: Sized,
    {
        &[]
    }

    /// If the save is this mode's, which game it is and how far that has come.
    fn summarize(saved: SaveReader) -> Option<(GameKind, u32)>
    where
        Self: Sized;

    /// Turns a default value into a new game. The players are seated already.
    fn start(&mut self, plan: &Plan, draft: &mut Draft);

    /// Turns a default value into the sequel of `last`, which has [handed over](Context::hand_over)
    /// with `word`. The scene is that of `last`.
    ///
    /// # Errors
    ///
    /// What to tell the player, who stays at `last`.
    fn take_over(
        &mut self,
        _word: &str,
        _last: &dyn Mode,
        _scene: &Scene,
        _draft: &mut Draft,
    ) -> Result<(), &'static dyn Localize> {
        Err(&crate::text::Message::NotInThisGame)
    }

    /// Turns a default value into a saved game, which must pass the rules again.
    fn load(&mut self, saved: SaveReader, draft: &mut Draft) -> Option<()>;

    fn save(&self, scene: &Scene, out: &mut SaveWriter) -> Result<(), SaveFull>;

    /// One that is never saved takes no slot, and so replaces no other game.
    fn has_saves(&self) -> bool {
        true
    }

    fn turn(&self) -> Player;

    fn is_over(&self) -> bool;

    /// `None` while the game goes on, and after a draw.
    fn winner(&self) -> Option<Player>;

    /// Whether `player` has done anything yet, after which nobody else may take that seat.
    fn has_acted(&self, player: Player) -> bool;

    /// Whether there is anything to lose, and so anything to save.
    fn has_begun(&self, _session: &Session) -> bool {
        Player::BOTH.into_iter().any(|player| self.has_acted(player))
    }

    /// What the port may answer with. The console decides whether to ask it.
    fn prompt(&self, scene: &Scene) -> Prompt;

    /// The words of the prompt.
    fn question(&self, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result;

    /// The words of one of the prompt's numbered answers.
    fn answer(&self, _index: usize, _scene: &Scene, _f: &mut Formatter<'_>) -> fmt::Result {
        Ok(())
    }

    /// A line that stays on the screen for as long as it is true.
    fn notice(&self, _scene: &Scene, _f: &mut Formatter<'_>) -> fmt::Result {
        Ok(())
    }

    /// Takes an answer to the prompt.
    fn handle(&mut self, input: Input, cx: &mut Context);

    /// Offers a key that was pressed on an empty line of the full screen. True if it was used.
    fn press(&mut self, _key: Key, _cx: &mut Context) -> bool {
        false
    }

    /// Offers what the mouse did on the full screen. True if it was used.
    fn point(&mut self, _pointer: Pointer, _cx: &mut Context) -> bool {
        false
    }

    /// Drops some of what is remembered about a port.
    fn reset(&mut self, _port: Port, _reset: Reset) {}

    /// Adds to the welcome of the context's port, whenever that sits down.
    fn greet(&self, _cx: &mut Context) {}

    /// The context's port has sat down at a game that it had left.
    fn resumed(&mut self, _cx: &mut Context) {}

    fn resign(&mut self, player: Player, cx: &mut Context);

    /// The clock of `player`, who cannot see it, is down to so many seconds.
    fn warn_of_time(&self, _player: Player, _seconds: u32, _cx: &mut Context) {}

    /// The clock of `player` has run out.
    fn flag(&mut self, player: Player, cx: &mut Context) {
        self.resign(player, cx);
    }

    /// The other seat has agreed to what the mode offered.
    fn accept(&mut self, _offer: Offer, _cx: &mut Context) {}

    /// Answers `help` with the rules of this very game. False leaves it to the [`GameSpec`].
    fn say_rules(&mut self, _cx: &mut Context) -> bool {
        false
    }

    /// Tells the context's port how the game ended.
    fn say_result(&mut self, cx: &mut Context) {
        cx.say_verdict(self.winner());
    }

    /// Starts `next`, a default value of this type, as the following game of the same players.
    fn rematch(&self, next: &mut dyn Mode, draft: &mut Draft) {
        next.start(&Plan::new(draft.session.kind), draft);
    }

    /// The board in scrolling lines.
    fn print(&self, page: &mut Page);

    /// The board on the full screen.
    fn draw(&self, surface: &mut Surface);

    /// The next line of what [`Context::begin_listing`] began. False once there is no more.
    fn list(&mut self, _scene: &Scene, _out: &mut dyn fmt::Write) -> bool {
        false
    }

    /// Hands `write` the game in a format of its own, if `path` names one.
    fn export(&self, _path: &str, _scene: &Scene, _write: &mut dyn FnMut(&dyn fmt::Display)) {}

    /// Keeps a finished game, before its save is removed.
    fn archive(
        &self,
        _scene: &Scene,
        _storage: &mut dyn Storage,
    ) -> Result<Option<Origin>, StorageError> {
        Ok(None)
    }

    /// What the computer has to do for the scene's port.
    fn job(&self, scene: &Scene) -> Option<Job> {
        (scene.is_computer(self.turn()) && !self.is_over()).then_some(Job::Quick)
    }

    /// Does a [`Job::Quick`].
    fn play_computer(&mut self, _cx: &mut Context) {}

    /// Who does the other kinds of job.
    fn searching(&mut self) -> Option<&mut dyn Searching> {
        None
    }
}
