//! How the menu shows an entry: where it stands, what is said of it, and its form of options.

use core::fmt::{self, Formatter};

use super::{Context, Localizer, Menu, Plan, Question, SaveReader, Words};
use crate::console::Difficulty;
use crate::console::table::Tier;
use crate::console::text::Message;
use crate::console::widgets::{Area, Surface};

/// A heading of the menu. Under it, entries stand in the order of their list of apps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Play,
    GetBetter,
}

/// Draws what a plan would look like, within an area.
pub type Preview = fn(&Plan, &mut Surface, Area);

#[derive(Clone, Copy, Debug)]
pub struct Poster {
    pub group: Group,
    /// One sentence, of some 70 letters at most.
    pub summary: Words,
    /// The rows of its form. What is chosen there is remembered.
    pub fields: &'static [Field],
    /// The plan that the form opens with, from the remembered one or else a new one.
    pub prepare: fn(Plan, &mut Context) -> Plan,
    /// Whether the form's plan can be played. If not, it says why.
    pub check: fn(&Plan, &mut Context) -> bool,
    /// A dozen letters beside its title.
    pub badge: Option<Glance>,
    /// A sentence beside the button that opens it.
    pub advice: Option<Glance>,
    pub preview: Option<Preview>,
    pub snapshot: Option<Snapshot>,
}

/// The board of a saved game, as the menu shows it. It must hold no secret.
#[derive(Clone, Copy, Debug)]
pub struct Snapshot {
    /// Puts the board in the plan's options.
    pub take: fn(SaveReader, Plan) -> Option<Plan>,
    pub draw: Preview,
}

impl Poster {
    pub const fn new(group: Group, summary: Words) -> Self {
        Self {
            group,
            summary,
            fields: &[],
            prepare: |plan, _| plan,
            check: |_, _| true,
            badge: None,
            advice: None,
            preview: None,
            snapshot: None,
        }
    }
}

/// All that the menu keeps of a [`Glance`].
pub type Figures = [u32; 2];

/// A few words on what is stored. It is read when the menu opens, since drawing has no storage.
#[derive(Clone, Copy, Debug)]
pub struct Glance {
    /// `None` if there is nothing to say.
    pub read: fn(&mut Context) -> Option<Figures>,
    pub write: fn(Figures, Localizer, &mut Formatter<'_>) -> fmt::Result,
}

/// One row of a form.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub label: Words,
    /// Each answer is a button, and the one that changes nothing is shown as chosen. So a value that
    /// was typed must be offered too. Where an answer leads [next](Plan::then) is ignored here, so
    /// the same question can be a page of the numbered menu.
    pub question: Question,
    pub is_shown: fn(&Plan) -> bool,
}

impl Field {
    /// A friend, or the computer.
    pub const AGAINST: Self =
        Self::new(Words::new("Against", "Соперник", "Αντίπαλος"), |plan, menu| {
            menu.offer_friends(plan);
            let level = plan.computer.unwrap_or(Difficulty::named(Tier::Medium));
            menu.offer(Message::TheComputer, plan.against(Some(level)));
        });

    /// Easy, medium or hard.
    pub const LEVEL: Self =
        Self::new(Words::new("Level", "Уровень", "Επίπεδο"), |plan, menu| {
            for level in Tier::ALL.map(Difficulty::named) {
                menu.offer(Message::Level(level), plan.against(Some(level)));
            }
        })
        .when(|plan| plan.computer.is_some());

    pub const fn new(label: Words, question: Question) -> Self {
        Self { label, question, is_shown: |_| true }
    }

    #[must_use]
    pub const fn when(self, is_shown: fn(&Plan) -> bool) -> Self {
        Self { is_shown, ..self }
    }
}

impl Menu<'_, '_> {
    /// Offers a friend at this screen, and one online. A form shows the second only where the front
    /// end has the command [`INVITE`](super::INVITE).
    pub fn offer_friends(&mut self, plan: Plan) {
        self.offer(Words::new("Friend here", "Друг рядом", "Φίλος εδώ"), plan.against(None));
        self.offer(Words::new("Friend online", "Друг по сети", "Φίλος online"), plan.online());
    }
}
