//! Running a command of any table, and those of the console's that belong nowhere else.

use super::{BUILT_IN, Controller};
use crate::console::prompt::Dialog;
use crate::mode::{Argument, CommandSpec, Needs, Owner, Reset};
use crate::session::Deal;
use crate::terminal::output::Due;
use crate::text::Message;

impl Controller<'_> {
    pub(super) fn run(&mut self, owner: Owner, command: &'static CommandSpec, argument: &str) {
        let (port, overview) = (self.port, self.overview());
        if let Some(objection) = overview.commands(port).objection((owner, command)) {
            return self.say(objection);
        } else if !argument.is_empty() && command.argument == Argument::None {
            return self.say(command.usage());
        } else if command.needs == Needs::UnfinishedGame && !overview.is_playing(port) {
            return self.say(Message::GameIsOver);
        } else if command.needs_leave && overview.is_timed_match(port) {
            return self.offer(Deal::Leave(command.words.english));
        }
        self.dispatch(owner, command, argument);
    }

    /// Runs a command by its English word.
    pub(super) fn run_named(&mut self, word: &str, argument: &str) {
        if let Some((owner, command)) = self.overview().commands(self.port).named(word) {
            self.run(owner, command, argument);
        }
    }

    /// Runs a command that the other seat has agreed to.
    pub(super) fn run_with_leave(&mut self, word: &str) {
        if let Some((owner, command)) = self.overview().commands(self.port).named(word) {
            self.dispatch(owner, command, "");
            self.invalidate(Due::Prompt);
        }
    }

    fn dispatch(&mut self, owner: Owner, command: &'static CommandSpec, argument: &str) {
        match owner {
            Owner::Console(row) if (BUILT_IN[row].run)(self, argument).is_none() => {
                self.say(command.usage())
            }
            Owner::Service(index, row) => {
                self.with_context(|_, services, cx| {
                    services.run(index, row, argument, cx.for_service(index))
                });
            }
            Owner::Mode(row) => self.with_slot(|slot, cx| slot.run(row, argument, cx)),
            Owner::Console(_) | Owner::OtherMode => {}
        }
    }

    /// Gives the port for good to the service that has this command.
    pub(in crate::console) fn dedicate(&mut self, word: &str) {
        if let Some((Owner::Service(index, _), _)) = self.overview().commands(self.port).find(word)
        {
            self.with_service(index, |service, cx| service.dedicate(cx));
        }
    }

    pub(super) fn show_board(&mut self) {
        self.invalidate(Due::Board);
    }

    pub(super) fn cancel(&mut self) {
        (self.client().focus, self.client().is_reading) = (None, false);
        self.parts.reset(self.port, Reset::Position, None);
    }

    pub(super) fn ask_to_resign(&mut self) {
        if self.client().is_script() { self.resign() } else { self.ask(Dialog::Resign) }
    }

    pub(super) fn resign(&mut self) {
        self.with_mode(|mode, cx| mode.resign(cx.scene().typist(mode.turn()), cx));
    }
}
