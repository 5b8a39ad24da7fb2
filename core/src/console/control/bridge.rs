//! Calling a mode or a service, and acting on what it has told the console.

use super::Controller;
use crate::console::parts::Parts;
use crate::console::prompt::Dialog;
use crate::kind::GameKind;
use crate::mode::{Context, Effects, Mode, ModeSlot, Reset, Service, Services};
use crate::terminal::Diversion;
use crate::terminal::output::Due;
use crate::text::{Localize, Message};

impl Controller<'_> {
    pub(in crate::console) fn with_context<R>(
        &mut self,
        action: impl FnOnce(&mut dyn ModeSlot, &mut dyn Services, &mut Context) -> R,
    ) -> R {
        let (slot, services, mut cx) = self.context();
        let result = action(slot, services, &mut cx);
        let effects = cx.into_effects();
        self.apply(effects);
        result
    }

    /// `None` if the console has no game.
    pub(in crate::console) fn with_mode<R>(
        &mut self,
        action: impl FnOnce(&mut dyn Mode, &mut Context) -> R,
    ) -> Option<R> {
        self.with_slot(|slot, cx| Some(action(slot.mode_mut()?, cx)))
    }

    pub(super) fn with_slot<R>(
        &mut self,
        action: impl FnOnce(&mut dyn ModeSlot, &mut Context) -> R,
    ) -> R {
        self.parts.state.mode_calls = self.parts.state.mode_calls.wrapping_add(1);
        self.with_context(|slot, _, cx| action(slot, cx))
    }

    /// `None` past the last service.
    pub(super) fn with_service<R>(
        &mut self,
        index: usize,
        action: impl FnOnce(&mut dyn Service, &mut Context) -> R,
    ) -> Option<R> {
        self.with_context(|_, services, cx| {
            Some(action(services.get_mut(index)?, cx.for_service(index)))
        })
    }

    #[inline(never)]
    fn context(&mut self) -> (&mut dyn ModeSlot, &mut dyn Services, Context<'_>) {
        let (port, overview) = (self.port, self.overview());
        let (commands, is_free) = (overview.commands(port), !overview.is_table_taken(port));
        let Parts { terminals, game, draft, services, .. } = &mut self.parts;
        let (terminals, draft) = (terminals.reborrow(), is_free.then(|| draft.reborrow()));
        let cx = Context::new(
            port,
            terminals,
            game.session,
            game.workspace,
            draft,
            self.platform,
            commands,
        );
        (game.slot, *services, cx)
    }

    #[inline(never)]
    fn apply(&mut self, effects: Effects) {
        if effects.drops_question {
            self.parts.state.dialogs[self.port as usize] = None;
        }
        if effects.is_changed {
            self.changed();
        } else if effects.must_save {
            self.save();
        }
        if let Some(preference) = effects.new_preference {
            self.store_preference(preference);
        }
        if let Some(ms) = effects.resume_at_ms {
            self.parts.state.timers.resume_at_ms = ms;
        }
        if let Some(deal) = effects.offer {
            self.offer(deal);
        }
        if effects.is_refused {
            self.say_table_taken();
        }
        if let Some(is_playable) = effects.drafted {
            self.withdraw_question();
            if is_playable {
                self.propose_draft();
            }
        }
        if let Some((kind, word)) = effects.successor {
            self.hand_over(kind, word);
        }
        if let Some(place) = effects.resumes {
            self.resume_place(place);
        }
        if effects.leaves {
            self.leave();
        }
        if let Some(diversion) = effects.diversion {
            self.divert(diversion);
        }
        if effects.quits {
            self.ask_to_quit();
        }
    }

    /// Lets another mode go on from this game. One that is over may be taken from under both seats.
    fn hand_over(&mut self, kind: GameKind, word: &str) {
        if self.overview().is_table_taken(self.port) {
            return self.say_table_taken();
        }
        self.withdraw_question();
        let Parts { catalog, terminals, game, draft, .. } = &mut self.parts;
        let scene =
            catalog.scene(self.port, terminals.client(self.port), game.session, game.workspace);
        let mut taken: Result<(), &dyn Localize> = Err(&Message::NotInThisGame);
        draft.fill(kind, self.port, self.platform, |next, draft| {
            taken =
                game.slot.mode().map_or(taken, |last| next.take_over(word, last, &scene, draft));
            taken.is_ok()
        });
        match taken {
            Ok(()) => _ = self.propose_draft(),
            Err(reason) => self.parts.say(self.port, reason),
        }
    }

    /// The game has moved on: saves it, drops what was about the old position, and shows it.
    fn changed(&mut self) {
        self.parts.state.revision = self.parts.state.revision.wrapping_add(1);
        (self.session().offer, self.session().declined) = (None, None);
        self.reopen_slot();
        self.save();
        self.at_every_seat(|it| {
            let dialog = it.parts.state.dialogs[it.port as usize];
            let kept = dialog.filter(|it| matches!(it, Dialog::Language | Dialog::Style));
            it.parts.reset(it.port, Reset::Position, kept);
            it.parts.terminals.show_change(it.port);
            it.say_result();
            if !it.overview().is_playing(it.port) {
                it.say_score();
            }
        });
    }

    /// Tells the port how the game ended, if it has.
    pub(super) fn say_result(&mut self) {
        if self.overview().mode_at(self.port).is_some_and(|mode| mode.is_over()) {
            self.parts.terminals.end_privacy(self.port);
            self.client().focus = None;
            self.with_mode(|mode, cx| mode.say_result(cx));
        }
    }

    /// In a rematch, tells the port how the games stand.
    pub(super) fn say_score(&mut self) {
        let overview = self.overview();
        let Some((mode, score)) = overview.mode.zip(overview.session.score()) else { return };
        let score =
            if mode.is_over() { overview.session.score_after(mode.winner()) } else { score };
        self.say(Message::Score(score));
    }

    fn divert(&mut self, diversion: Diversion) {
        self.client().editor.clear();
        self.client().diversion = Some(diversion);
        // A pasted game's question waits while the games after it go by.
        let dialog = self.parts.state.dialogs[self.port as usize];
        let kept = dialog.filter(|it| matches!(it, Dialog::Replace) && !diversion.is_protocol);
        self.parts.reset(self.port, Reset::Dialog, kept);
        self.adapt();
        self.invalidate(Due::Prompt);
        self.with_service(diversion.service, |service, cx| service.begin(cx));
    }
}
