//! The console taken apart and rid of its type parameters, so that its code exists only once.

use super::app::{AppSlot, Catalog, Context, Localize, Next, Player, Reset, Services, Stage};
use super::overview::Overview;
use super::situation::Dialog;
use super::state::ConsoleState;
use super::terminal::output::Output;
use super::terminal::{Client, Terminals};
use super::text::Message;
use super::{Attendance, Platform, Port};

pub(super) struct Parts<'a> {
    pub(super) catalog: &'static Catalog,
    pub(super) terminals: Terminals<'a>,
    pub(super) state: &'a mut ConsoleState,
    pub(super) stage: Stage<'a>,
    /// Where the next app opens or loads, so that a failure leaves this one whole.
    pub(super) spare: Stage<'a>,
    pub(super) services: &'a mut dyn Services,
    pub(super) save_buffer: &'a mut [u8],
}

/// The overview of some [`Parts`], which leaves their other fields free.
macro_rules! overview {
    ($parts:ident) => {
        Overview {
            catalog: $parts.catalog,
            clients: $parts.terminals.clients,
            state: $parts.state,
            slot: $parts.stage.slot,
            cover: $parts.stage.cover,
            workspace: $parts.stage.workspace,
            services: $parts.services,
        }
    };
}

impl Parts<'_> {
    pub(super) fn overview(&self) -> Overview<'_> {
        overview!(self)
    }

    /// The overview, beside the port's output and the buffer of saves.
    pub(super) fn split(&mut self, port: Port) -> (Overview<'_>, &mut Output, &mut [u8]) {
        (overview!(self), &mut self.terminals.outputs[port as usize], self.save_buffer)
    }

    pub(super) fn with_spare(&mut self) -> (Overview<'_>, Stage<'_>, &[u8]) {
        (overview!(self), self.spare.reborrow(), self.save_buffer)
    }

    #[inline(never)]
    pub(super) fn context<'a>(
        &'a mut self,
        port: Port,
        platform: &'a mut dyn Platform,
    ) -> (&'a mut dyn AppSlot, &'a mut dyn Services, Context<'a>) {
        let overview = self.overview();
        let (commands, is_free, entry) =
            (overview.commands(port), !overview.is_taken(port), overview.entry());
        let Self { terminals, stage, spare, state, services, .. } = self;
        if let Some(game) = stage.slot.game() {
            stage.cover.players.clone_from(&game.table().seats);
        }
        let cx = Context {
            workspace: stage.workspace,
            cover: stage.cover,
            platform,
            next: Next::default(),
            port,
            entry,
            terminals: terminals.reborrow(),
            dialogs: &mut state.dialogs,
            spare: is_free.then(|| spare.reborrow()),
            commands,
        };
        (stage.slot, *services, cx)
    }

    /// Gives the screen to the spare stage.
    pub(super) fn swap_stages(&mut self, now_ms: u64) {
        core::mem::swap(&mut self.stage, &mut self.spare);
        let state = &mut *self.state;
        (state.live, state.revision) = (1 - state.live, state.revision.wrapping_add(1));
        (state.timers.clock_ms, state.timers.resume_at_ms) = (now_ms, 0);
    }

    pub(super) fn say(&mut self, port: Port, message: &dyn Localize) {
        self.terminals.say_in_language(port, self.stage.seats(), message);
    }

    /// Has the app forget some of what it knows about a port, and sets the console's question.
    pub(super) fn reset(&mut self, port: Port, reset: Reset, dialog: Option<Dialog>) {
        self.state.dialogs[port as usize] = dialog;
        if let Some(app) = self.stage.slot.app_mut() {
            app.reset(port, reset);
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
            match self.stage.slot.game_mut().map(|game| game.table_mut()) {
                // A friend's console may be acting on the offer at this moment.
                Some(table) if table.remote.peer.is_some() => {
                    table.remote.attendance = Attendance::Away
                }
                Some(table) => table.offer = None,
                None => {}
            }
            self.tell_rival(port, Message::Left);
            self.terminals.client_mut(port).is_seated = false;
        }
    }

    /// Says something about the player at `port` to the one on the other port.
    pub(super) fn tell_rival(&mut self, port: Port, news: fn(Player) -> Message<'static>) {
        let rival =
            self.stage.seats().rival_of(port).filter(|&it| self.terminals.client(it).is_seated);
        if let Some(rival) = rival {
            self.say(rival, &news(self.stage.seats().player_at(port, Player::One)));
        }
    }
}
