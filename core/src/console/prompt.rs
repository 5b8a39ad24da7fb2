//! What a port is being asked, and the answers that it can pick from.

use heapless::Vec;

use crate::mode::{self, CommandSpec, Cursor, Expects, GameSpec, Owner, Plan, Question};
use crate::player::Player;
use crate::session::Offer;
use crate::terminal::input::{is_word, read_yes_or_no};
use crate::terminal::screen::MAX_CHOICES;
use crate::terminal::{Language, Style};

pub(super) type Choices = Vec<Choice, MAX_CHOICES>;

/// Commands, by their English words.
type Buttons = &'static [&'static str];

/// A question of the console's own, which the port's input raised.
#[derive(Clone, Copy, Debug)]
pub(super) enum Dialog {
    Setup(&'static dyn Question, Plan),
    Language,
    Style,
    Replace,
    Overwrite,
    Resign,
    Quit,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Prompt {
    Menu,
    Ask(Dialog),
    Consent(Offer),
    Mode(mode::Prompt),
    Wait(Player, Buttons),
    Thinking(Buttons),
    Over(Buttons),
    /// This service is reading the port.
    Diverted(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Choice {
    Game(&'static GameSpec),
    /// An index into the menu's saved games.
    Saved(usize),
    /// A numbered answer to a mode's question.
    Answer(usize),
    Language(Language),
    Style(Style),
    Yes,
    No,
    Proceed,
    Command(Owner, &'static CommandSpec),
}

impl Prompt {
    /// Whether the choices are a list on a page of their own, rather than a row under the board.
    pub(super) const fn is_list(&self) -> bool {
        matches!(self, Self::Menu | Self::Ask(Dialog::Setup(..) | Dialog::Language | Dialog::Style))
    }

    /// Whether the mode's screen is in sight, with no question of the console's over it.
    pub(super) const fn is_at_board(&self) -> bool {
        matches!(self, Self::Mode(_) | Self::Wait(..) | Self::Over(_))
    }

    /// Whether a choice can be typed as its number.
    pub(super) const fn is_numbered(&self) -> bool {
        self.is_list()
            || matches!(self, Self::Mode(mode::Prompt { expects: Expects::Answer(_), .. }))
    }

    /// Whether the buttons are answers, rather than things that may be done at any time.
    pub(super) const fn is_question(&self) -> bool {
        matches!(
            self,
            Self::Ask(_) | Self::Consent(_) | Self::Mode(mode::Prompt { is_dialog: true, .. })
        )
    }

    /// The answer that the player gave the last time.
    pub(super) fn usual_answer(&self) -> Option<usize> {
        let Self::Ask(Dialog::Setup(question, plan)) = *self else { return None };
        plan.usual_answer(question)
    }

    /// The board's cells, if one is an answer.
    pub(super) const fn cursor(&self) -> Option<Cursor> {
        if let Self::Mode(prompt) = self { prompt.cursor } else { None }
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
            Self::Game(game) => game.is_called(text),
            Self::Yes => read_yes_or_no(text) == Some(true),
            Self::No => read_yes_or_no(text) == Some(false),
            Self::Language(it) => is_word(text, it.name()) || is_word(text, it.own_name()),
            Self::Style(style) => is_word(text, style.name()),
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
