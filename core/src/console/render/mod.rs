//! Boards and prompts, drawn when a port is polled for them. A port that is not read therefore
//! costs no more than one that is.

mod card;
mod lines;
mod screen;

use core::fmt::{self, Display};

use super::app::{Expects, Offer, Scene, Words};
use super::control::settings;
use super::menu::draw::worded;
use super::overview::Overview;
use super::parts::Parts;
use super::situation::{Choice, Choices, Dialog, Situation};
use super::table::Deal;
use super::terminal::Focus;
use super::terminal::screen::Canvas;
use super::text::{Localize, Message, Text, Verbatim};
use super::widgets::{Form, Part};
use super::{Attendance, Link, Port};

pub(super) use screen::link_at;

/// Queues the next part of what is out of date.
pub(super) fn refill(parts: &mut Parts, port: Port, canvas: &mut Canvas) {
    let output = parts.terminals.output(port);
    output.send_interjections();
    if output.is_full_screen() {
        screen::refill(parts, port, canvas);
    } else {
        lines::refill(parts, port);
    }
}

/// Everything that one port's screen is drawn from.
struct Frame<'a> {
    overview: Overview<'a>,
    scene: Scene<'a>,
    situation: Situation,
    choices: Choices,
    /// The choice that Enter picks.
    focus: Option<usize>,
}

impl<'a> Frame<'a> {
    fn new(overview: Overview<'a>, port: Port) -> Self {
        let (mut scene, situation) = (overview.scene(port), overview.situation(port));
        let focus = overview.focus(port, &situation);
        scene.is_asked = matches!(situation, Situation::App(..));
        scene.cursor.take_if(|_| !matches!(focus, Some(Focus::Cell(..))));
        let focus = if let Some(Focus::Choice(index)) = focus { Some(index) } else { None };
        Self { overview, scene, situation, choices: overview.choices(port, &situation), focus }
    }

    fn is_thinking(&self) -> bool {
        match self.situation {
            Situation::App(own, _) if own.expects == Expects::Premove => {
                self.overview.waits_for_job(self.scene.port)
            }
            situation => matches!(situation, Situation::Thinking(_)),
        }
    }

    /// How many of the choices, which come first, are not commands.
    fn answers(&self) -> usize {
        self.choices.iter().take_while(|it| it.has_number()).count()
    }

    /// Writes a part of the menu's form if that is being asked, or else of the app's.
    fn write_form(&self, part: Part, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Form::write(part, self.scene.localizer, f, &|form| match self.situation {
            Situation::Ask(Dialog::Setup(question, plan)) if part != Part::Notice => {
                plan.fill(question, form)
            }
            Situation::Ask(Dialog::Settings(row)) if part != Part::Notice => {
                settings::fill(self.overview.catalog, row, &self.scene, form)
            }
            _ => _ = self.overview.app_at(self.scene.port).map(|app| app.prompt(&self.scene, form)),
        })
    }

    fn question(&self) -> impl Display {
        fmt::from_fn(move |f| {
            let localizer = self.scene.localizer;
            let message = match self.situation {
                _ if self.scene.client.is_reading => Message::BackToScreen,
                Situation::Menu => Message::AskGame,
                Situation::Ask(Dialog::Setup(..) | Dialog::Settings(_)) | Situation::App(..) => {
                    return self.write_form(Part::Question, f);
                }
                Situation::Ask(Dialog::Language) => Message::AskLanguage,
                Situation::Ask(Dialog::Style) => Message::AskStyle,
                Situation::Ask(Dialog::Replace) => Message::AskReplace,
                Situation::Ask(Dialog::Overwrite) => Message::AskOverwrite,
                Situation::Ask(Dialog::TakeSlot) => Message::AskTakeSlot,
                Situation::Ask(Dialog::Resign) => Message::AskResign,
                Situation::Ask(Dialog::Quit) => Message::AskQuit,
                Situation::Consent(Offer { from, deal: Deal::Leave(word) }) => {
                    let command = self.overview.commands(self.scene.port).find(word);
                    Message::AskLeave(
                        from,
                        command.map_or("?", |it| it.1.words.get(localizer.language)),
                    )
                }
                Situation::Consent(offer) => Message::AskConsent(offer),
                Situation::Wait(player, _) => Message::Wait(player),
                Situation::Thinking(_) => Message::Thinking,
                Situation::Over(_) => Message::AskRematch,
                Situation::Diverted => {
                    return self
                        .overview
                        .state
                        .diverted_prompt
                        .map_or(Ok(()), |it| it.write(localizer, f));
                }
            };
            message.write(localizer, f)
        })
    }

    /// What stays true, and worth saying, for longer than one message. It may be empty.
    fn notice(&self) -> Text {
        let localizer = self.scene.localizer;
        if self.scene.is_full_screen() && self.overview.menu(self.scene.port).overlay.is_some() {
            return Text::new();
        }
        let text = localizer.render(&Verbatim(fmt::from_fn(|f| self.write_form(Part::Notice, f))));
        let is_menu = self.scene.is_full_screen() && matches!(self.situation, Situation::Menu);
        match self.console_notice() {
            None if is_menu => {
                self.overview.advice().map_or(text, |it| localizer.render(&worded(it)))
            }
            Some(message) if text.is_empty() || matches!(message, Message::SaveKeepsIt) => {
                localizer.render(&message)
            }
            _ => text,
        }
    }

    fn console_notice(&self) -> Option<Message<'a>> {
        let (overview, Scene { port, client, .. }) = (&self.overview, self.scene);
        let would_drop = matches!(self.situation, Situation::Ask(Dialog::Quit | Dialog::Replace));
        let table = overview.table().filter(|_| client.is_seated);
        let friend = table.and_then(|it| Some((it.seats.remote()?, it.remote.peer.and(Some(it))?)));
        match (overview.absent_player(port), friend) {
            _ if would_drop && overview.state.save.is_at_risk && !client.is_on_board() => {
                Some(Message::SaveKeepsIt)
            }
            (Some(player), _) => Some(Message::Away(player)),
            (_, Some((player, table))) => match (&table.invitation, table.remote.attendance) {
                (_, Attendance::Present) => None,
                (_, Attendance::Gone) => (!overview.is_over()).then_some(Message::HasQuit(player)),
                (Some(invitation), Attendance::Away) => Some(Message::Invite(invitation)),
                (None, Attendance::Away) => Some(Message::NotConnected(player)),
            },
            _ if !matches!(self.situation, Situation::Menu) => None,
            _ if overview.is_awaited(port) => Some(Message::OwnGameOpen),
            _ if overview.has_free_seat(port) => Some(Message::SeatIsFree),
            _ => (client.config.link == Link::Serial && client.size.is_none())
                .then_some(Message::TryScreen),
        }
    }

    /// A choice's label, after its number if it can be typed as one.
    fn write_label(&self, index: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (overview, localizer, choice) =
            (&self.overview, self.scene.localizer, self.choices[index]);
        if self.situation.is_numbered() && choice.has_number() {
            write!(f, "{:<2} ", index + 1)?;
        }
        let is_card = matches!(self.situation, Situation::Over(_));
        match choice {
            Choice::Entry(entry) => {
                entry.title.write(localizer, f)?;
                let badge = overview.badge(entry).filter(|_| !self.scene.is_script());
                badge.map_or(Ok(()), |it| write!(f, " ({})", localizer.say(worded(it))))
            }
            Choice::Saved(index) => {
                let saved = overview.state.saved[index];
                let Some(entry) = overview.catalog.entry(saved.kind) else { return Ok(()) };
                let progress = fmt::from_fn(|f| (entry.progress)(saved.progress, localizer, f));
                Message::SavedGame(&entry.title, &progress).write(localizer, f)
            }
            Choice::Answer(index) => {
                self.write_form(Part::Answer(index), f)?;
                let is_usual = self.situation.usual_answer() == Some(index);
                if is_usual { Message::AsLastTime.write(localizer, f) } else { Ok(()) }
            }
            Choice::Language(it) => write!(f, "{} ({})", it.own_name(), it.name()),
            Choice::Style(style) => {
                style.map_or(Message::DefaultStyle, Message::Style).write(localizer, f)
            }
            Choice::Yes if is_card => {
                Words::new("play again", "ещё раз", "ξανά").write(localizer, f)
            }
            Choice::No if is_card => Words::new("menu", "меню", "μενού").write(localizer, f),
            Choice::Yes => Message::Yes.write(localizer, f),
            Choice::No => Message::No.write(localizer, f),
            Choice::Proceed => f.write_str("Enter"),
            Choice::Command(_, command) => command.words.write(localizer, f),
        }
    }
}
