//! The console at work for one port: calling an app or a service, and doing what it has asked for.

mod commands;
pub(super) mod dispatch;
pub(super) mod friend;
pub(super) mod menu;
pub(super) mod seating;
pub(super) mod settings;

pub(super) use commands::BUILT_IN;

use super::app::{AppSlot, Context, Event, Game, Localize, Next, Reset, Services, Traffic};
use super::overview::Overview;
use super::parts::Parts;
use super::situation::Dialog;
use super::state::Staged;
use super::store::{autosave, resume};
use super::table::{conduct, offers};
use super::terminal::output::{Due, Output};
use super::terminal::{Client, Diversion};
use super::text::Message;
use super::{Platform, Port};
use crate::HAS_NETWORK;

pub(super) struct Controller<'a> {
    pub(super) parts: Parts<'a>,
    pub(super) port: Port,
    pub(super) platform: &'a mut dyn Platform,
}

impl Controller<'_> {
    /// Acts for another port.
    pub(super) fn at(&mut self, port: Port, action: impl FnOnce(&mut Self)) {
        let own = core::mem::replace(&mut self.port, port);
        action(self);
        self.port = own;
    }

    pub(super) fn overview(&self) -> Overview<'_> {
        self.parts.overview()
    }

    pub(super) const fn client(&mut self) -> &mut Client {
        self.parts.terminals.client_mut(self.port)
    }

    pub(super) const fn output(&mut self) -> &mut Output {
        self.parts.terminals.output(self.port)
    }

    pub(super) fn say(&mut self, message: Message) {
        self.parts.say(self.port, &message);
    }

    pub(super) fn ask(&mut self, dialog: Dialog) {
        self.parts.reset(self.port, Reset::Dialog, Some(dialog));
        self.output().invalidate(Due::Prompt);
    }

    /// Asks before `staged` takes effect. The console holds one such thing at a time.
    pub(super) fn confirm(&mut self, dialog: Dialog, staged: Staged) {
        self.withdraw_question();
        self.parts.state.staged = Some((self.port, staged));
        self.ask(dialog);
    }

    pub(super) fn withdraw_question(&mut self) {
        if let Some((other, _)) = self.parts.state.staged.take() {
            self.parts.state.dialogs[other as usize].take_if(|it| it.has_staged());
            self.parts.terminals.output(other).invalidate(Due::Prompt);
        }
    }

    pub(super) fn with_context<R>(&mut self, action: impl FnOnce(&mut Context) -> R) -> R {
        self.call(0, |_, _, cx| action(cx))
    }

    /// Calls the app, which ends its search in the background.
    pub(super) fn with_slot<R>(
        &mut self,
        action: impl FnOnce(&mut dyn AppSlot, &mut Context) -> R,
    ) -> R {
        self.parts.state.app_calls = self.parts.state.app_calls.wrapping_add(1);
        self.call(0, |slot, _, cx| action(slot, cx))
    }

    /// `None` if the app is no game.
    pub(super) fn with_game<R>(
        &mut self,
        action: impl FnOnce(&mut dyn Game, &mut Context) -> R,
    ) -> Option<R> {
        self.call(0, |slot, _, cx| Some(action(slot.game_mut()?, cx)))
    }

    /// Returns whether the app has used it.
    pub(super) fn send(&mut self, event: Event) -> bool {
        self.with_slot(|slot, cx| slot.app_mut().is_some_and(|app| app.handle(event, cx)))
    }

    /// `None` past the last service, and for every one while the console is confined.
    pub(super) fn send_to_service(&mut self, index: usize, traffic: Traffic) -> Option<usize> {
        self.parts.state.confinement().is_none().then_some(())?;
        self.call(index, |_, services, cx| Some(services.get_mut(index)?.handle(traffic, cx)))
    }

    /// A diversion that `action` asks for goes to the service with this index.
    pub(super) fn call<R>(
        &mut self,
        service: usize,
        action: impl FnOnce(&mut dyn AppSlot, &mut dyn Services, &mut Context) -> R,
    ) -> R {
        let (slot, services, mut cx) = self.parts.context(self.port, self.platform);
        let (result, next) = (action(slot, services, &mut cx), cx.next);
        self.carry_out(&next, service);
        result
    }

    #[inline(never)]
    fn carry_out(&mut self, next: &Next, service: usize) {
        if next.is_changed {
            self.changed();
        } else if next.must_save {
            autosave::save(self);
        }
        if let Some(ms) = next.resume_at_ms {
            self.parts.state.timers.resume_at_ms = ms;
        }
        if let Some(deal) = next.offer {
            self.with_game(|game, cx| offers::offer(deal, game, cx));
        }
        if let Some(offer) = next.computers_offer {
            self.with_game(|game, cx| offers::put(offer, game, cx));
        }
        if let Some((port, word)) = next.allowed {
            self.at(port, |it| dispatch::run_with_leave(it, word));
        }
        if HAS_NETWORK && next.invites {
            friend::ask_for_friend(self);
        }
        if next.is_refused {
            seating::say_taken(self);
        }
        if let Some(is_ready) = next.opened {
            self.withdraw_question();
            if is_ready {
                seating::propose(self);
            }
        }
        if let Some(place) = next.resumes {
            resume::resume_place(self, place);
        }
        if next.leaves {
            seating::leave(self);
        }
        if let Some(prompt) = next.diversion {
            self.divert(service, prompt);
        }
        if next.quits {
            seating::ask_to_quit(self);
        }
    }

    /// The app has moved on: drops what was about the old position, saves it, and shows it.
    fn changed(&mut self) {
        self.parts.state.revision = self.parts.state.revision.wrapping_add(1);
        self.parts.stage.slot.game_mut().into_iter().for_each(|it| it.table_mut().drop_offers());
        for port in self.parts.terminals.seated() {
            let dialog = self.parts.state.dialogs[port as usize];
            let kept = dialog.filter(|it| {
                matches!(
                    it,
                    Dialog::Language | Dialog::Style | Dialog::Settings(_) | Dialog::TakeSlot
                )
            });
            self.parts.reset(port, Reset::Position, kept);
            // No page may hide a move, while the clock runs.
            self.at(port, |it| super::menu::cover(it, None));
            // Only that move was hurried, and not the one that answers a premove.
            if self.parts.state.timers.is_hurried && self.overview().takes_premoves(port) {
                self.parts.state.timers.is_hurried = false;
            }
        }
        autosave::save(self);
        for port in self.parts.terminals.seated() {
            self.parts.terminals.show_change(port);
            if self.overview().is_over() {
                self.at(port, |it| _ = it.with_game(conduct::say_standing));
            }
        }
    }

    fn divert(&mut self, service: usize, prompt: Option<&'static dyn Localize>) {
        self.client().editor.clear();
        self.client().diversion = Some(Diversion { service, is_protocol: prompt.is_none() });
        self.parts.state.diverted_prompt = prompt.or(self.parts.state.diverted_prompt);
        // A pasted game's question waits while the games after it go by.
        let dialog = self.parts.state.dialogs[self.port as usize];
        let kept = dialog.filter(|it| matches!(it, Dialog::Replace) && prompt.is_some());
        self.parts.reset(self.port, Reset::Dialog, kept);
        self.parts.terminals.adapt(self.port);
        self.output().invalidate(Due::Prompt);
        self.send_to_service(service, Traffic::Diverted);
    }

    /// Charges the time since the last reading.
    pub(super) fn run_clock(&mut self) {
        let now = self.platform.now_ms();
        let passed =
            now.saturating_sub(core::mem::replace(&mut self.parts.state.timers.clock_ms, now));
        if self.overview().running_clock().is_some() {
            let passed = passed.try_into().unwrap_or(u32::MAX);
            self.with_game(|game, cx| conduct::run_clock(passed, game, cx));
        }
    }
}
