//! The console taken apart and rid of its type parameters, so that its code exists only once.

use super::overview::Overview;
use super::prompt::Dialog;
use super::state::ConsoleState;
use crate::mode::{Catalog, Game, Reset, Services};
use crate::player::Player;
use crate::session::Port;
use crate::terminal::output::Output;
use crate::terminal::{Client, Terminals};
use crate::text::{Localize, Localizer, Message};

pub(super) struct Parts<'a> {
    pub(super) catalog: &'static Catalog,
    pub(super) terminals: Terminals<'a>,
    pub(super) state: &'a mut ConsoleState,
    pub(super) game: Game<'a>,
    /// The next game while it is set up or loaded, so that a failure leaves this one whole.
    pub(super) draft: Game<'a>,
    pub(super) services: &'a mut dyn Services,
    pub(super) save_buffer: &'a mut [u8],
}

impl Parts<'_> {
    pub(super) fn overview(&self) -> Overview<'_> {
        Overview {
            catalog: self.catalog,
            clients: self.terminals.clients,
            state: self.state,
            mode: self.game.slot.mode(),
            session: self.game.session,
            workspace: self.game.workspace,
            services: self.services,
        }
    }

    /// The overview, beside what can be changed while it is looked at.
    pub(super) fn split(&mut self, port: Port) -> (Overview<'_>, &mut Output, &mut [u8]) {
        let overview = Overview {
            catalog: self.catalog,
            clients: self.terminals.clients,
            state: self.state,
            mode: self.game.slot.mode(),
            session: self.game.session,
            workspace: self.game.workspace,
            services: self.services,
        };
        (overview, &mut self.terminals.outputs[port as usize], self.save_buffer)
    }

    pub(super) fn localizer(&self, port: Port) -> Localizer<'_> {
        Localizer::new(self.terminals.client(port), self.game.session)
    }

    #[inline(never)] // Keeps the text out of the callers' stack frames.
    pub(super) fn say(&mut self, port: Port, message: &dyn Localize) {
        let text = self.localizer(port).render(message);
        self.terminals.say(port, &text, message.runs_on());
    }

    /// Has the mode forget some of what it knows about a port, and sets the console's question.
    pub(super) fn reset(&mut self, port: Port, reset: Reset, dialog: Option<Dialog>) {
        self.state.dialogs[port as usize] = dialog;
        if let Some(mode) = self.game.slot.mode_mut() {
            mode.reset(port, reset);
        }
    }

    pub(super) fn lose_bytes(&mut self, port: Port) {
        let client = self.terminals.client_mut(port);
        match client.diversion.and_then(|it| self.services.get_mut(it.service)) {
            Some(service) => service.lose_bytes(),
            None => client.editor.lose_bytes(),
        }
    }

    pub(super) fn disconnect(&mut self, port: Port) {
        self.unseat(port);
        self.forget(port);
        *self.terminals.client_mut(port) = Client::CLOSED;
        self.terminals.output(port).reset(false);
    }

    /// Drops whatever the port was in the middle of.
    pub(super) fn forget(&mut self, port: Port) {
        self.reset(port, Reset::All, None);
        for index in 0.. {
            let Some(service) = self.services.get_mut(index) else { break };
            service.forget(port);
        }
    }

    pub(super) fn unseat(&mut self, port: Port) {
        if self.terminals.client(port).is_seated {
            self.game.session.offer = None;
            self.tell_rival(port, Message::Left);
            self.terminals.client_mut(port).is_seated = false;
        }
    }

    /// Says something about the player at `port` to the one on the other port.
    pub(super) fn tell_rival(&mut self, port: Port, news: fn(Player) -> Message<'static>) {
        let rival =
            self.game.session.rival_of(port).filter(|&it| self.terminals.client(it).is_seated);
        if let Some((rival, player)) = rival.zip(self.overview().player_at(port)) {
            self.say(rival, &news(player));
        }
    }
}
