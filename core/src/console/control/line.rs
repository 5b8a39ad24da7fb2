//! Sends a finished line to the command, answer or move that it is.

use super::Controller;
use crate::console::prompt::{Choice, Dialog, Prompt};
use crate::console::state::Staged;
use crate::mode::{Argument, Expects, Input};
use crate::terminal::input::split_word;
use crate::text::Message;
use crate::typing;

impl Controller<'_> {
    pub(super) fn obey(&mut self, line: &str) {
        let (port, overview, text) = (self.port, self.overview(), typing::trim(line));
        let (prompt, (word, argument)) = (overview.prompt(port), split_word(text));
        if text.is_empty() {
            if matches!(prompt, Prompt::Mode(own) if own.expects == Expects::Enter) {
                self.send(Input::Enter);
            }
        } else if let (Prompt::Menu, Some(game)) = (prompt, overview.catalog.game_called(text)) {
            // At the menu, a game's name comes before a command of the same word.
            self.choose(&prompt, Choice::Game(game));
        } else if let Some((owner, command)) = overview.commands(port).find(word) {
            let prose =
                line.trim_start().split_once(' ').filter(|_| command.argument == Argument::Prose);
            self.run(owner, command, prose.map_or(argument, |(_, rest)| rest.trim()));
        } else if let Some(choice) = prompt.answer(&overview.choices(port, &prompt), text) {
            self.choose(&prompt, choice);
        } else {
            self.play(&prompt, text);
        }
    }

    pub(super) fn send(&mut self, input: Input) {
        self.with_mode(|mode, cx| mode.handle(input, cx));
    }

    fn play(&mut self, prompt: &Prompt, text: &str) {
        let (port, overview) = (self.port, self.overview());
        let has_turn = || overview.mode.is_some_and(|it| overview.session.holds(port, it.turn()));
        let complaint = match *prompt {
            Prompt::Menu if overview.catalog.split_game(text).is_some() => {
                return self.run_named("new", text);
            }
            Prompt::Ask(Dialog::Setup(question, plan)) => match question.read(plan, text) {
                Some(plan) => return self.plan_game(plan),
                None => Message::NotAChoice,
            },
            Prompt::Mode(_) => return self.send(Input::Line(text)),
            // As over the board, a move declines an offer.
            Prompt::Consent(_) if overview.is_playing(port) && has_turn() => {
                return self.send(Input::Line(text));
            }
            Prompt::Consent(_)
            | Prompt::Ask(Dialog::Replace | Dialog::Overwrite | Dialog::Resign | Dialog::Quit) => {
                Message::AnswerYesOrNo
            }
            Prompt::Over(_) => Message::GameIsOver,
            Prompt::Wait(..) => Message::NotYourTurn,
            _ => Message::NotAChoice,
        };
        self.with_context(|_, _, cx| cx.complain(text, complaint));
    }

    pub(super) fn choose(&mut self, prompt: &Prompt, choice: Choice) {
        if choice.has_number() {
            self.parts.state.dialogs[self.port as usize] = None;
        }
        match (choice, *prompt) {
            (Choice::Command(owner, command), _) => self.run(owner, command, ""),
            (Choice::Game(game), _) => self.ask_about(game),
            (Choice::Saved(index), _) => self.resume_listed(index),
            (Choice::Answer(index), Prompt::Ask(Dialog::Setup(question, plan))) => {
                question.answer(plan, index).into_iter().for_each(|plan| self.plan_game(plan));
            }
            (Choice::Answer(index), _) => self.send(Input::Answer(index)),
            (Choice::Proceed, _) => self.send(Input::Enter),
            (Choice::Language(_) | Choice::Style(_), _) => self.prefer(choice),
            (_, Prompt::Consent(offer)) => self.answer_offer(offer, matches!(choice, Choice::Yes)),
            (Choice::Yes, Prompt::Over(_)) => self.offer_rematch(),
            (Choice::No, Prompt::Over(_)) => self.leave(),
            (Choice::Yes, Prompt::Ask(Dialog::Resign)) => self.resign(),
            (Choice::Yes, Prompt::Ask(Dialog::Quit)) => self.quit(),
            (Choice::Yes, _) => {
                match self.parts.state.staged.take_if(|(port, _)| *port == self.port) {
                    Some((_, Staged::Draft(slot))) => self.replace_game(slot),
                    Some((_, Staged::File(path))) => _ = self.export(&path, true),
                    None => {}
                }
            }
            (Choice::No, _) => {}
        }
    }
}
