//! Boards and prompts, drawn when a port is polled for them. A port that is not read therefore
//! costs no more than one that is.

mod lines;
mod screen;

use core::fmt::{self, Display};

use super::overview::Overview;
use super::parts::Parts;
use super::prompt::{Choice, Choices, Dialog, Prompt};
use crate::mode::Scene;
use crate::session::{Deal, Offer, Port};
use crate::terminal::screen::Canvas;
use crate::terminal::{Focus, Link};
use crate::text::{Localize, Message, Text, Verbatim};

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
    prompt: Prompt,
    choices: Choices,
    focus: Option<Focus>,
}

impl<'a> Frame<'a> {
    fn new(overview: Overview<'a>, port: Port) -> Self {
        let (mut scene, prompt) = (overview.scene(port), overview.prompt(port));
        let focus = overview.focus(port, &prompt);
        scene.is_asked = matches!(prompt, Prompt::Mode(_));
        scene.cursor = if let Some(Focus::Cell(x, y)) = focus { Some((x, y)) } else { None };
        Self { overview, scene, prompt, choices: overview.choices(port, &prompt), focus }
    }

    const fn is_thinking(&self) -> bool {
        matches!(self.prompt, Prompt::Thinking(_))
    }

    fn question(&self) -> impl Display {
        fmt::from_fn(move |f| {
            let (Overview { mode, services, .. }, localizer) =
                (self.overview, self.scene.localizer);
            let message = match self.prompt {
                _ if self.scene.client.is_reading => Message::BackToScreen,
                Prompt::Menu => Message::AskGame,
                Prompt::Ask(Dialog::Setup(question, plan)) => {
                    return question.ask(plan, localizer, f);
                }
                Prompt::Ask(Dialog::Language) => Message::AskLanguage,
                Prompt::Ask(Dialog::Style) => Message::AskStyle,
                Prompt::Ask(Dialog::Replace) => Message::AskReplace,
                Prompt::Ask(Dialog::Overwrite) => Message::AskOverwrite,
                Prompt::Ask(Dialog::Resign) => Message::AskResign,
                Prompt::Ask(Dialog::Quit) => Message::AskQuit,
                Prompt::Consent(Offer { from, deal: Deal::Leave(word) }) => {
                    let command = self.overview.commands(self.scene.port).named(word);
                    Message::AskLeave(
                        from,
                        command.map_or(word, |it| it.1.words.get(localizer.language)),
                    )
                }
                Prompt::Consent(offer) => Message::AskConsent(offer),
                Prompt::Mode(_) => return mode.map_or(Ok(()), |it| it.question(&self.scene, f)),
                Prompt::Wait(player, _) => Message::Wait(player),
                Prompt::Thinking(_) => Message::Thinking,
                Prompt::Over(_) => Message::AskRematch,
                Prompt::Diverted(index) => {
                    return services.get(index).map_or(Ok(()), |it| it.question(localizer, f));
                }
            };
            message.write(localizer, f)
        })
    }

    /// What stays true, and worth saying, for longer than one message. It may be empty.
    fn notice(&self) -> Text {
        let (scene, mode) = (&self.scene, self.overview.mode_at(self.scene.port));
        let own = fmt::from_fn(|f| mode.map_or(Ok(()), |mode| mode.notice(scene, f)));
        let text = scene.localizer.render(&Verbatim(own));
        match self.seating_notice() {
            Some(message) if text.is_empty() => scene.localizer.render(&message),
            _ => text,
        }
    }

    fn seating_notice(&self) -> Option<Message<'a>> {
        let (overview, Scene { port, client, session, .. }) = (&self.overview, self.scene);
        match (overview.absent_player(port), &session.invitation) {
            (Some(_), _) if client.config.is_guest => Some(Message::HostAway),
            (Some(_), Some(invitation)) => Some(Message::Invite(invitation)),
            (Some(player), None) => Some(Message::Away(player)),
            _ if !matches!(self.prompt, Prompt::Menu) => None,
            _ if overview.is_awaited(port) => Some(Message::OwnGameOpen),
            _ if overview.has_free_seat(port) => Some(Message::SeatIsFree),
            _ => (client.config.link == Link::Serial && client.size.is_none())
                .then_some(Message::TryScreen),
        }
    }

    /// A choice's label, after its number if it can be typed as one.
    fn label(&self, index: usize) -> impl Display {
        fmt::from_fn(move |f| {
            let Some(&choice) = self.choices.get(index) else { return Ok(()) };
            if self.prompt.is_numbered() && choice.has_number() {
                write!(f, "{:<2} ", index + 1)?;
            }
            self.write_label(choice, f)
        })
    }

    fn write_label(&self, choice: Choice, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (overview, localizer) = (&self.overview, self.scene.localizer);
        match (choice, self.prompt) {
            (Choice::Game(game), _) => game.title.write(localizer, f),
            (Choice::Saved(index), _) => {
                let saved = overview.state.saved[index];
                let Some(game) = overview.catalog.game(saved.kind) else { return Ok(()) };
                let progress = fmt::from_fn(|f| (game.progress)(saved.progress, localizer, f));
                Message::SavedGame(&game.title, &progress).write(localizer, f)
            }
            (Choice::Answer(index), Prompt::Ask(Dialog::Setup(question, plan))) => {
                question.label(plan, index, localizer, f)?;
                let is_usual = self.prompt.usual_answer() == Some(index);
                if is_usual { Message::AsLastTime.write(localizer, f) } else { Ok(()) }
            }
            (Choice::Answer(index), _) => {
                overview.mode.map_or(Ok(()), |it| it.answer(index, &self.scene, f))
            }
            (Choice::Language(it), _) => write!(f, "{} ({})", it.own_name(), it.name()),
            (Choice::Style(style), _) => Message::Style(style).write(localizer, f),
            (Choice::Yes, _) => Message::Yes.write(localizer, f),
            (Choice::No, _) => Message::No.write(localizer, f),
            (Choice::Proceed, _) => f.write_str("Enter"),
            (Choice::Command(_, command), _) => command.words.write(localizer, f),
        }
    }
}
