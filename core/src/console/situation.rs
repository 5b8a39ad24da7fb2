//! What a port is being asked, and the answers that it can pick from.

use heapless::Vec;

use super::app::{
    CommandSpec, Cursor, Entry, Expects, Offer, Owner, Plan, Player, Prompt, Question,
    read_yes_or_no,
};
use super::terminal::screen::MAX_CHOICES;
use super::{Language, Style, settings};

pub(super) type Choices = Vec<Choice, MAX_CHOICES>;

/// Commands, by their English words.
type Buttons = &'static [&'static str];

/// A question of the console's own, which the port's input raised.
#[derive(Clone, Copy, Debug)]
pub(super) enum Dialog {
    Setup(Question, Plan),
    Language,
    Style,
    /// The list of settings, or the values of the one in this row.
    Settings(Option<u8>),
    Replace,
    Overwrite,
    TakeSlot,
    Resign,
    Quit,
}

impl Dialog {
    /// Whether a yes puts into effect what the console has [staged](super::state::Staged).
    pub(super) const fn has_staged(self) -> bool {
        matches!(self, Self::Replace | Self::Overwrite | Self::TakeSlot)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Situation {
    Menu,
    Ask(Dialog),
    Consent(Offer),
    /// With the number of answers on its form.
    App(Prompt, usize),
    Wait(Player, Buttons),
    Thinking(Buttons),
    Over(Buttons),
    /// A service is reading the port.
    Diverted,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Choice {
    Entry(&'static Entry),
    /// An index into the menu's saved games.
    Saved(usize),
    /// A numbered answer to a form's question.
    Answer(usize),
    Language(Language),
    Style(Option<Style>),
    Yes,
    No,
    Proceed,
    Command(Owner, &'static CommandSpec),
}

impl Situation {
    /// Whether a line that is no command or choice must be a yes or a no.
    pub(super) const fn wants_yes_or_no(&self) -> bool {
        matches!(self, Self::Consent(_) | Self::Ask(_)) && !self.is_list()
    }

    /// Whether the choices are a list on a page of their own, rather than a row under the board.
    pub(super) const fn is_list(&self) -> bool {
        matches!(
            self,
            Self::Menu
                | Self::Ask(
                    Dialog::Setup(..) | Dialog::Language | Dialog::Style | Dialog::Settings(_)
                )
        )
    }

    /// Whether the app's screen is in sight, with no question of the console's over it.
    pub(super) const fn is_at_board(&self) -> bool {
        matches!(self, Self::App(..) | Self::Wait(..) | Self::Over(_))
    }

    /// Whether a choice can be typed as its number.
    pub(super) const fn is_numbered(&self) -> bool {
        self.is_list() || matches!(self, Self::App(Prompt { expects: Expects::Answer, .. }, _))
    }

    /// Whether the buttons are answers, rather than things that may be done at any time.
    pub(super) const fn is_question(&self) -> bool {
        matches!(
            self,
            Self::Ask(_) | Self::Consent(_) | Self::App(Prompt { is_dialog: true, .. }, _)
        )
    }

    /// The answer that the player gave the last time.
    pub(super) fn usual_answer(&self) -> Option<usize> {
        let Self::Ask(Dialog::Setup(question, plan)) = *self else { return None };
        plan.usual_answer(question)
    }

    /// The board's cells, if one is an answer.
    pub(super) const fn cursor(&self) -> Option<Cursor> {
        if let Self::App(prompt, _) = self { prompt.cursor } else { None }
    }

    /// The choice that `text` names, by its number or in words.
    pub(super) fn answer(&self, choices: &[Choice], text: &str) -> Option<Choice> {
        let by_number = || {
            let index = text.trim_end_matches('.').parse::<usize>().ok()?.checked_sub(1)?;
            choices.get(index).copied().filter(|it| self.is_numbered() && it.has_number())
        };
        by_number().or_else(|| choices.iter().copied().find(|choice| choice.is_called(text)))
    }
}

impl Choice {
    /// Commands go by their words, so that no number moves when saved games come and go.
    pub(super) const fn has_number(self) -> bool {
        !matches!(self, Self::Command(..))
    }

    pub(super) fn is_called(self, text: &str) -> bool {
        match self {
            Self::Entry(entry) => entry.is_called(text),
            Self::Yes => read_yes_or_no(text) == Some(true),
            Self::No => read_yes_or_no(text) == Some(false),
            Self::Language(it) => settings::read_language(text) == Some(it),
            Self::Style(style) => settings::read_style(text) == Some(style),
            Self::Saved(_) | Self::Answer(_) | Self::Proceed | Self::Command(..) => false,
        }
    }

    /// Whether it is the same button as `other`. A numbered answer ends its question.
    pub(super) fn is_same_button(self, other: Self) -> bool {
        match (self, other) {
            (Self::Command(one, _), Self::Command(other, _)) => one == other,
            (Self::Answer(_), _) => false,
            _ => core::mem::discriminant(&self) == core::mem::discriminant(&other),
        }
    }
}
