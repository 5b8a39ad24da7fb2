//! What prompts and screens derive from: the app, and who is around it. It changes nothing.

use super::app::{
    App, AppSlot, Catalog, CommandSet, Cover, Entry, Expects, Job, Needs, Player, Running, Scene,
    Service, Services, Status, Table,
};
use super::control::{BUILT_IN, settings};
use super::situation::{Choice, Choices, Dialog, Situation};
use super::state::ConsoleState;
use super::table::{Clock, Seats};
use super::terminal::screen::MAX_CHOICES;
use super::terminal::{Client, Focus};
use super::widgets::Form;
use super::{Language, Peer, Port, Style};
use crate::HAS_NETWORK;

/// After five minutes without a key, another port may take the table.
const IDLE_MS: u64 = 300_000;

#[derive(Clone, Copy)]
pub(super) struct Overview<'a> {
    pub(super) catalog: &'static Catalog,
    pub(super) clients: &'a [Client; 3],
    pub(super) state: &'a ConsoleState,
    /// Its app stays when the players go to the menu, until another replaces it.
    pub(super) slot: &'a dyn AppSlot,
    pub(super) cover: &'a Cover,
    pub(super) workspace: &'a [u8],
    pub(super) services: &'a dyn Services,
}

/// The app.
impl<'a> Overview<'a> {
    pub(super) fn entry(&self) -> Option<&'static Entry> {
        Some(self.slot.app()?.entry())
    }

    pub(super) fn status(&self) -> Option<Status> {
        let status = self.slot.document()?.status();
        // A friend's code is worth keeping before the first move.
        Some(if status == Status::Blank && self.peer().is_some() {
            Status::Unfinished
        } else {
            status
        })
    }

    pub(super) fn is_over(&self) -> bool {
        self.status().is_some_and(Status::is_over)
    }

    pub(super) fn has_unsaved_work(&self) -> bool {
        self.state.save.is_at_risk
            || !self.state.save.is_saved && self.status() == Some(Status::Unfinished)
    }

    pub(super) fn table(&self) -> Option<&'a Table> {
        Some(self.slot.game()?.table())
    }

    pub(super) fn seats(&self) -> &'a Seats {
        self.table().map_or(&self.cover.players, |table| &table.seats)
    }

    pub(super) fn peer(&self) -> Option<Peer> {
        self.table().filter(|_| HAS_NETWORK)?.remote.peer
    }

    pub(super) fn clock(&self) -> Option<&'a Clock> {
        self.table()?.clock.as_ref()
    }

    /// The clock and whose time it counts. It starts with the first move.
    pub(super) fn running_clock(&self) -> Option<(&'a Clock, Player)> {
        let (clock, game) = (self.attended_clock()?, self.slot.game()?);
        Player::BOTH.into_iter().any(|it| game.has_acted(it)).then_some(clock)
    }

    /// The same from the start, unless a player is away.
    fn attended_clock(&self) -> Option<(&'a Clock, Player)> {
        let (clock, turn) = (self.clock()?, self.slot.game()?.turn());
        let is_paused = self.table()?.remote.stops_clock();
        (!is_paused && self.seats().ports().all(|port| self.is_active(port)))
            .then_some((clock, turn))
    }
}

/// The ports.
impl<'a> Overview<'a> {
    pub(super) const fn client(&self, port: Port) -> &'a Client {
        &self.clients[port as usize]
    }

    /// The app, if the port sits at it.
    pub(super) fn app_at(&self, port: Port) -> Option<&'a dyn App> {
        self.client(port).is_seated.then(|| self.slot.app())?
    }

    /// Whether the port sits at an app that is not over.
    pub(super) fn is_active(&self, port: Port) -> bool {
        self.client(port).is_seated && !self.is_over()
    }

    fn is_active_elsewhere(&self, port: Port) -> bool {
        Port::ALL.into_iter().any(|other| other != port && self.is_active(other))
    }

    /// Whether another port is in the middle of a game, which this one must not disturb. Players
    /// who have left their game standing do not lock a third port out.
    pub(super) fn is_taken(&self, port: Port) -> bool {
        let is_attended = |other| {
            let idle_ms = self.state.timers.now_ms.saturating_sub(self.client(other).last_input_ms);
            self.is_active(other) && (idle_ms < IDLE_MS || self.waits_for_job(other))
        };
        self.is_active_elsewhere(port)
            && (self.seats().includes(port) || Port::ALL.into_iter().any(is_attended))
    }

    /// Whether the port plays a person elsewhere against the clock, so that help or a pause needs
    /// that person's leave.
    pub(super) fn is_timed_match(&self, port: Port) -> bool {
        self.attended_clock().is_some() && self.is_active(port) && self.seats().has_rival(port)
    }

    /// The player on another port who is not at the table now.
    pub(super) fn absent_player(&self, port: Port) -> Option<Player> {
        let rival = self.seats().rival_of(port).filter(|_| self.client(port).is_seated)?;
        (!self.client(rival).is_seated).then(|| self.seats().player_at(rival, Player::One))
    }

    /// Whether `join` would seat the port: in its own seat, or as player 2 of a shared game. Once
    /// player 2 has begun on the shared screen, that seat and its secrets are taken.
    pub(super) fn has_free_seat(&self, port: Port) -> bool {
        let is_unused =
            self.slot.game().is_some_and(|it| it.table().is_shared() && !it.has_acted(Player::Two));
        self.is_active_elsewhere(port) && (self.seats().includes(port) || is_unused)
    }

    /// Whether the port has a seat in a game that another port sits at.
    pub(super) fn is_awaited(&self, port: Port) -> bool {
        self.is_taken(port) && self.seats().includes(port)
    }

    pub(super) fn scene(&self, port: Port) -> Scene<'a> {
        Scene::new(port, self.client(port), self.entry(), self.cover, self.seats(), self.workspace)
    }

    /// The service that is reading the port.
    pub(super) fn service_at(&self, port: Port) -> Option<&'a dyn Service> {
        self.services.get(self.client(port).diversion?.service)
    }

    pub(super) fn job(&self, port: Port) -> Option<Job> {
        let job = self.app_at(port)?.job(&self.scene(port))?;
        (matches!(job, Job::Step | Job::Chore) || self.state.confinement().is_none()).then_some(job)
    }

    pub(super) fn waits_for_job(&self, port: Port) -> bool {
        matches!(self.job(port), Some(Job::Step | Job::Search))
    }

    /// Whether the port is heard while it waits for a job.
    pub(super) fn takes_premoves(&self, port: Port) -> bool {
        let prompt = self.app_at(port).map(|it| it.prompt(&self.scene(port), &mut Form::silent()));
        prompt.is_some_and(|it| it.expects == Expects::Premove)
    }
}

/// Prompts.
impl Overview<'_> {
    pub(super) fn commands(&self, port: Port) -> CommandSet {
        let client = self.client(port);
        let reach = match self.slot.running().filter(|_| client.is_seated) {
            Some(Running::Game(_)) => Needs::Game,
            Some(Running::Document(_)) => Needs::Document,
            Some(Running::App(_)) => Needs::App,
            // What could not be stored can still be saved to a file.
            None if self.state.save.is_at_risk && self.seats().includes(port) => Needs::Document,
            None => Needs::Nothing,
        };
        CommandSet {
            console: |row| BUILT_IN.get(row).map(|command| &command.spec),
            catalog: self.catalog,
            app: self
                .app_at(port)
                .and_then(|it| self.catalog.app(it.entry().kind))
                .map(|it| it.commands),
            reach,
        }
    }

    pub(super) fn situation(&self, port: Port) -> Situation {
        let app = match (
            self.client(port).diversion,
            self.state.dialogs[port as usize],
            self.app_at(port),
        ) {
            (Some(_), ..) => return Situation::Diverted,
            (_, Some(dialog), _) => return Situation::Ask(dialog),
            (_, _, None) => return Situation::Menu,
            (_, _, Some(app)) => app,
        };
        let (scene, mut form, game) = (self.scene(port), Form::silent(), self.slot.game());
        let own = app.prompt(&scene, &mut form);
        let is_away = |player| !self.seats().holds(port, player);
        let offer = self.table().filter(|it| !it.remote.has_agreed).and_then(|it| it.offer);
        match (offer, game.map(|it| it.turn())) {
            _ if own.is_dialog => Situation::App(own, form.answers()),
            (Some(offer), _) if !is_away(!offer.from) => Situation::Consent(offer),
            _ if own.expects == Expects::Premove => Situation::App(own, form.answers()),
            _ if matches!(app.job(&scene), Some(Job::Step | Job::Search)) => {
                Situation::Thinking(own.buttons)
            }
            (_, Some(_)) if self.is_over() => Situation::Over(own.buttons),
            (_, Some(turn)) if own.expects == Expects::Move && is_away(turn) => {
                Situation::Wait(turn, own.buttons)
            }
            _ => Situation::App(own, form.answers()),
        }
    }

    /// Whether the full screen shows the menu or a page over it, which have their own keys and links.
    pub(super) fn shows_menu(&self, port: Port, situation: &Situation) -> bool {
        let is_covered = self.menu(port).overlay.is_some();
        matches!(situation, Situation::Menu)
            || is_covered && !matches!(situation, Situation::Consent(_))
    }

    /// The choices that are not commands.
    pub(super) fn answers(&self, port: Port, situation: &Situation) -> Choices {
        let mut choices = Choices::new();
        let mut offer =
            |answers: &mut dyn Iterator<Item = Choice>| choices.extend(answers.take(MAX_CHOICES));
        match *situation {
            Situation::Menu => {
                // A script's output must not depend on what is saved.
                let saved = if self.client(port).is_script() { 0 } else { self.state.saved.len() };
                offer(
                    &mut self
                        .catalog
                        .numbered()
                        .map(Choice::Entry)
                        .chain((0..saved).map(Choice::Saved)),
                );
            }
            Situation::Ask(Dialog::Setup(question, plan)) => {
                let mut form = Form::silent();
                plan.fill(question, &mut form);
                offer(&mut (0..form.answers()).map(Choice::Answer));
            }
            Situation::Ask(Dialog::Settings(row)) => {
                let mut form = Form::silent();
                settings::fill(self.catalog, row, &self.scene(port), &mut form);
                offer(&mut (0..form.answers()).map(Choice::Answer));
            }
            Situation::Ask(Dialog::Language) => {
                offer(&mut Language::ALL.iter().copied().map(Choice::Language))
            }
            Situation::Ask(Dialog::Style) => {
                offer(&mut Style::ALL.iter().copied().map(Some).chain([None]).map(Choice::Style));
            }
            Situation::Ask(_) | Situation::Consent(_) | Situation::Over(_) => {
                offer(&mut [Choice::Yes, Choice::No].into_iter())
            }
            Situation::App(own, count) => {
                let enter = (own.expects == Expects::Enter).then_some(Choice::Proceed);
                offer(&mut (0..count).map(Choice::Answer).chain(enter));
            }
            Situation::Wait(..) | Situation::Thinking(_) | Situation::Diverted => {}
        }
        choices
    }

    /// The answers, then the buttons. What does not fit the screen is left out, and can be typed.
    pub(super) fn choices(&self, port: Port, situation: &Situation) -> Choices {
        let client = self.client(port);
        let way_out: &[&str] = &["help", if client.is_seated { "menu" } else { "quit" }];
        let buttons: [&[&str]; 2] = match *situation {
            Situation::Menu => [&[], &[]],
            Situation::Ask(_) if situation.is_list() => [&["cancel"], &[]],
            Situation::Ask(_) | Situation::Consent(_) | Situation::Diverted => [&[], &[]],
            Situation::Over(buttons) => [buttons, &[]],
            Situation::Wait(_, buttons) | Situation::Thinking(buttons) => [buttons, way_out],
            Situation::App(own, _) if !own.is_dialog => [own.buttons, way_out],
            Situation::App(own, _) if own.expects == Expects::Enter => [own.buttons, &[]],
            Situation::App(own, _) => [own.buttons, &["cancel"]],
        };
        let (mut choices, commands) = (self.answers(port, situation), self.commands(port));
        let named = buttons.into_iter().flatten().filter_map(|word| commands.named(word));
        let room = choices.capacity() - choices.len();
        choices.extend(named.map(|(owner, spec)| Choice::Command(owner, spec)).take(room));
        choices
    }

    /// What Enter picks on the full screen. In a list that is at first the usual or top choice.
    pub(super) fn focus(&self, port: Port, situation: &Situation) -> Option<Focus> {
        match self.client(port).focus {
            None | Some(Focus::Cell(..)) if situation.is_list() => {
                Some(Focus::Choice(situation.usual_answer().unwrap_or(0)))
            }
            Some(Focus::Cell(..)) if situation.cursor().is_none() => None,
            focus => focus,
        }
    }
}
