//! What prompts and screens derive from: the game, and who is around it. It changes nothing.

use super::control::BUILT_IN;
use super::prompt::{Choice, Choices, Dialog, Prompt};
use super::state::{ConsoleState, MENU_NUMBERS, Summary};
use crate::mode::{Catalog, CommandSet, Expects, Job, Mode, Scene, Service, Services};
use crate::player::Player;
use crate::session::{Port, Session};
use crate::terminal::{Client, Focus, Language, Link, Style};

/// After five minutes without a key, another port may take the table.
const IDLE_MS: u64 = 300_000;

#[derive(Clone, Copy)]
pub(super) struct Overview<'a> {
    pub(super) catalog: &'static Catalog,
    pub(super) clients: &'a [Client; 3],
    pub(super) state: &'a ConsoleState,
    /// It stays when its players go to the menu, until another game replaces it.
    pub(super) mode: Option<&'a dyn Mode>,
    pub(super) session: &'a Session,
    pub(super) workspace: &'a [u8],
    pub(super) services: &'a dyn Services,
}

/// Seats.
impl<'a> Overview<'a> {
    pub(super) const fn client(&self, port: Port) -> &'a Client {
        &self.clients[port as usize]
    }

    /// The game, if the port sits at it.
    pub(super) fn mode_at(&self, port: Port) -> Option<&'a dyn Mode> {
        self.mode.filter(|_| self.client(port).is_seated)
    }

    /// The player for whom a seated port speaks now.
    pub(super) fn player_at(&self, port: Port) -> Option<Player> {
        Some(self.session.player_at(port, self.mode_at(port)?.turn()))
    }

    pub(super) fn is_playing(&self, port: Port) -> bool {
        self.mode_at(port).is_some_and(|mode| !mode.is_over())
    }

    /// Whether there is anything to lose, and so anything to save.
    pub(super) fn has_begun(&self) -> bool {
        self.mode.is_some_and(|it| self.session.invitation.is_some() || it.has_begun(self.session))
    }

    fn is_played_elsewhere(&self, port: Port) -> bool {
        Port::ALL.into_iter().any(|other| other != port && self.is_playing(other))
    }

    /// Whether another port is in the middle of a game, which this one must not disturb. Players
    /// who have left their game standing do not lock a third port out.
    pub(super) fn is_table_taken(&self, port: Port) -> bool {
        let is_attended = |other| {
            let idle_ms = self.state.timers.now_ms.saturating_sub(self.client(other).last_input_ms);
            self.is_playing(other) && (idle_ms < IDLE_MS || self.waits_for_computer(other))
        };
        self.is_played_elsewhere(port)
            && (self.session.has_seat_for(port) || Port::ALL.into_iter().any(is_attended))
    }

    /// Whether the port plays another against the clock, so that help or a pause needs its leave.
    pub(super) fn is_timed_match(&self, port: Port) -> bool {
        let rival = self.session.rival_of(port).filter(|_| self.session.clock.is_some());
        self.is_playing(port) && rival.is_some_and(|rival| self.is_playing(rival))
    }

    /// The player on another port who is not at the table now.
    pub(super) fn absent_player(&self, port: Port) -> Option<Player> {
        let rival = self.session.rival_of(port)?;
        self.player_at(port).filter(|_| !self.client(rival).is_seated).map(|own| !own)
    }

    /// Whether `join` would seat the port: in its own seat, or as player 2 of a shared game. Once
    /// player 2 has begun on the shared screen, that seat and its secrets are taken.
    pub(super) fn has_free_seat(&self, port: Port) -> bool {
        let is_unused = || self.mode.is_some_and(|mode| !mode.has_acted(Player::Two));
        self.is_played_elsewhere(port)
            && (self.session.has_seat_for(port) || self.session.is_shared() && is_unused())
    }

    /// Whether the port has a seat in a game that another port sits at.
    pub(super) fn is_awaited(&self, port: Port) -> bool {
        self.is_table_taken(port) && self.session.has_seat_for(port)
    }

    pub(super) fn scene(&self, port: Port) -> Scene<'a> {
        self.catalog.scene(port, self.client(port), self.session, self.workspace)
    }

    /// The service that is reading the port.
    pub(super) fn service_at(&self, port: Port) -> Option<&'a dyn Service> {
        self.services.get(self.client(port).diversion?.service)
    }

    pub(super) fn job(&self, port: Port) -> Option<Job> {
        self.mode_at(port)?.job(&self.scene(port))
    }

    pub(super) fn waits_for_computer(&self, port: Port) -> bool {
        matches!(self.job(port), Some(Job::Quick | Job::Search))
    }
}

/// Prompts.
impl<'a> Overview<'a> {
    pub(super) fn commands(&self, port: Port) -> CommandSet {
        let client = self.client(port);
        CommandSet {
            console: |row| BUILT_IN.get(row).map(|command| &command.spec),
            catalog: self.catalog,
            mode: client.is_seated.then(|| self.catalog.mode(self.session.kind)).flatten(),
            is_guest: client.config.is_guest,
        }
    }

    pub(super) fn prompt(&self, port: Port) -> Prompt {
        match (self.client(port).diversion, self.state.dialogs[port as usize], self.mode_at(port)) {
            (Some(diversion), ..) => Prompt::Diverted(diversion.service),
            (_, Some(dialog), _) => Prompt::Ask(dialog),
            (_, _, Some(mode)) => self.game_prompt(port, mode),
            _ => Prompt::Menu,
        }
    }

    fn game_prompt(&self, port: Port, mode: &dyn Mode) -> Prompt {
        let (own, turn) = (mode.prompt(&self.scene(port)), mode.turn());
        match self.session.offer {
            _ if own.is_dialog => Prompt::Mode(own),
            Some(offer) if self.session.holds(port, !offer.from) => Prompt::Consent(offer),
            _ if self.waits_for_computer(port) => Prompt::Thinking(own.buttons),
            _ if mode.is_over() => Prompt::Over(own.buttons),
            _ if own.expects == Expects::Move && !self.session.holds(port, turn) => {
                Prompt::Wait(turn, own.buttons)
            }
            _ => Prompt::Mode(own),
        }
    }

    /// The saved games that the port's menu lists. A script's output must not depend on them.
    pub(super) fn saved_for(&self, port: Port) -> &'a [Summary] {
        if self.client(port).is_script() { &[] } else { &self.state.saved }
    }

    /// The answers, then the buttons. What does not fit the screen is left out, and can be typed.
    pub(super) fn choices(&self, port: Port, prompt: &Prompt) -> Choices {
        let client = self.client(port);
        let way_out: &[&str] = match client.config {
            config if client.is_seated && !config.is_guest => &["help", "menu"],
            config if config.link == Link::Serial => &["help"],
            _ => &["help", "quit"],
        };
        let mut choices = Choices::new();
        let mut offer = |answers: &mut dyn Iterator<Item = Choice>, buttons: [&[&str]; 2]| {
            let named =
                buttons.into_iter().flatten().filter_map(|it| self.commands(port).named(it));
            let all = answers.chain(named.map(|(owner, spec)| Choice::Command(owner, spec)));
            choices.extend(all.take(choices.capacity()));
        };
        let (yes_or_no, cancel) =
            (&mut [Choice::Yes, Choice::No].into_iter(), [&["cancel"][..], &[]]);
        match *prompt {
            Prompt::Menu => {
                let saved = (0..self.saved_for(port).len()).map(Choice::Saved);
                let entries = self.catalog.games().map(Choice::Game).chain(saved);
                offer(&mut entries.take(MENU_NUMBERS), [&["lang", "style"], way_out]);
            }
            Prompt::Ask(Dialog::Setup(question, plan)) => {
                let answers = (0..).take_while(|&index| question.answer(plan, index).is_some());
                offer(&mut answers.map(Choice::Answer), cancel);
            }
            Prompt::Ask(Dialog::Language) => {
                offer(&mut Language::ALL.iter().copied().map(Choice::Language), cancel)
            }
            Prompt::Ask(Dialog::Style) => {
                offer(&mut Style::ALL.iter().copied().map(Choice::Style), cancel)
            }
            Prompt::Ask(_) | Prompt::Consent(_) => offer(yes_or_no, [&[], &[]]),
            Prompt::Over(buttons) => offer(yes_or_no, [buttons, &[]]),
            Prompt::Wait(_, buttons) | Prompt::Thinking(buttons) => {
                offer(&mut None.into_iter(), [buttons, way_out])
            }
            Prompt::Mode(own) => {
                let count = if let Expects::Answer(count) = own.expects { count.into() } else { 0 };
                let enter = (own.expects == Expects::Enter).then_some(Choice::Proceed);
                let exit = match (own.is_dialog, enter) {
                    (false, _) => way_out,
                    (true, None) => cancel[0],
                    (true, Some(_)) => &[],
                };
                offer(&mut (0..count).map(Choice::Answer).chain(enter), [own.buttons, exit]);
            }
            Prompt::Diverted(_) => {}
        }
        choices
    }

    /// What Enter picks on the full screen. In a list that is at first the usual or top choice.
    pub(super) fn focus(&self, port: Port, prompt: &Prompt) -> Option<Focus> {
        match self.client(port).focus {
            None | Some(Focus::Cell(..)) if prompt.is_list() => {
                Some(Focus::Choice(prompt.usual_answer().unwrap_or(0)))
            }
            Some(Focus::Cell(..)) if prompt.cursor().is_none() => None,
            focus => focus,
        }
    }
}
