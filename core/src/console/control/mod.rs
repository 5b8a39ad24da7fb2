//! What input does, one kind of action a file. It reaches a game only through its `Mode`.

mod assist;
mod bridge;
mod clock;
mod commands;
mod consent;
mod dispatch;
mod keyboard;
mod line;
mod menu;
mod mouse;
mod players;
mod pointer;
mod preferences;
mod resume;
mod saves;
mod seating;

pub(super) use commands::BUILT_IN;

use super::overview::Overview;
use super::parts::Parts;
use super::prompt::Dialog;
use super::state::Staged;
use crate::mode::Reset;
use crate::session::{Platform, Port, Session};
use crate::terminal::Client;
use crate::terminal::output::{Due, Output};
use crate::text::Message;

/// The console, acting for one port.
pub(super) struct Controller<'a> {
    pub(super) parts: Parts<'a>,
    pub(super) port: Port,
    pub(super) platform: &'a mut dyn Platform,
}

impl<'a> Controller<'a> {
    pub(super) fn new(parts: Parts<'a>, port: Port, platform: &'a mut dyn Platform) -> Self {
        Self { parts, port, platform }
    }

    /// Acts for another port.
    fn at(&mut self, port: Port, action: impl FnOnce(&mut Self)) {
        let own = core::mem::replace(&mut self.port, port);
        action(self);
        self.port = own;
    }

    fn at_every_seat(&mut self, mut action: impl FnMut(&mut Self)) {
        for port in self.parts.terminals.seated() {
            self.at(port, &mut action);
        }
    }

    pub(super) fn overview(&self) -> Overview<'_> {
        self.parts.overview()
    }

    const fn session(&mut self) -> &mut Session {
        self.parts.game.session
    }

    const fn client(&mut self) -> &mut Client {
        self.parts.terminals.client_mut(self.port)
    }

    const fn output(&mut self) -> &mut Output {
        self.parts.terminals.output(self.port)
    }

    pub(super) const fn invalidate(&mut self, due: Due) {
        self.output().invalidate(due);
    }

    fn adapt(&mut self) {
        self.parts.terminals.adapt(self.port);
    }

    fn say(&mut self, message: Message) {
        self.parts.say(self.port, &message);
    }

    fn ask(&mut self, dialog: Dialog) {
        self.parts.reset(self.port, Reset::Dialog, Some(dialog));
        self.invalidate(Due::Prompt);
    }

    /// Asks before `staged` takes effect. The console holds one such thing at a time.
    fn confirm(&mut self, dialog: Dialog, staged: Staged) {
        self.withdraw_question();
        self.parts.state.staged = Some((self.port, staged));
        self.ask(dialog);
    }

    fn withdraw_question(&mut self) {
        if let Some((other, _)) = self.parts.state.staged.take() {
            let dialog = &mut self.parts.state.dialogs[other as usize];
            dialog.take_if(|it| matches!(it, Dialog::Replace | Dialog::Overwrite));
            self.parts.terminals.output(other).invalidate(Due::Prompt);
        }
    }
}
