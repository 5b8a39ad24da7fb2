//! The choices that an app starts from, and the menu's questions that gather them.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{GameKind, Localize, Player, Terms, Words, is_word};
use crate::console::table::{Occupant, Tier};
use crate::console::text::Message;
use crate::console::widgets::Form;
use crate::console::{Difficulty, TimeControl};

/// Enough for a fleet and its rules.
pub(in crate::console) const OPTION_BYTES: usize = 24;

/// The command of a front end that has a network, which offers a game's second seat to a friend.
/// "Friend online" is offered only where it exists.
pub const INVITE: &str = "invite";

/// The choices made so far.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Plan {
    pub kind: GameKind,
    pub computer: Option<Difficulty>,
    /// Whether the other seat is for a friend online.
    pub is_online: bool,
    /// Whether the player chose it on the form before.
    pub is_remembered: bool,
    /// The seat of the player who starts the game. `None` leaves it to chance.
    pub own: Option<Player>,
    pub clock: Option<TimeControl>,
    /// What the menu asks next. Without a question, the app opens.
    pub next: Option<Question>,
    /// The opponent of the player's last such game, which the menu points at.
    pub(in crate::console) last_level: Option<Difficulty>,
    pub(in crate::console) options: [u8; OPTION_BYTES],
}

impl Plan {
    pub const fn new(kind: GameKind) -> Self {
        Self {
            kind,
            computer: None,
            is_online: false,
            is_remembered: false,
            own: Some(Player::One),
            clock: None,
            next: None,
            last_level: None,
            options: [0; OPTION_BYTES],
        }
    }

    /// The choices that only the app understands. Until they are set, they read as zero bytes do.
    /// They are stored, so `T` may gain fields at its end and change in no other way.
    pub fn options<T: DeserializeOwned + Default>(&self) -> T {
        postcard::from_bytes(&self.options).unwrap_or_default()
    }

    pub fn with_options(mut self, options: &impl Serialize) -> Self {
        self.options = [0; _];
        let written = postcard::to_slice(options, &mut self.options);
        debug_assert!(written.is_ok(), "an app's options are longer than a plan holds");
        self
    }

    pub const fn against(self, computer: Option<Difficulty>) -> Self {
        Self { computer, is_online: false, ..self }
    }

    pub const fn online(self) -> Self {
        Self { computer: None, is_online: true, ..self }
    }

    pub const fn taking(self, own: Option<Player>) -> Self {
        Self { own, ..self }
    }

    pub const fn timed(self, clock: Option<TimeControl>) -> Self {
        Self { clock, ..self }
    }

    pub(in crate::console) const fn remembered(self) -> Self {
        Self { is_remembered: true, ..self }
    }

    pub(in crate::console) fn has_choices_of(&self, other: &Self) -> bool {
        let choices = |it: &Self| (it.computer, it.is_online, it.own, it.clock, it.options);
        choices(self) == choices(other)
    }

    /// Shows `visit` each answer to `question`.
    pub(in crate::console) fn visit(self, question: Question, visit: &mut dyn FnMut(Answer)) {
        self.ask(question, &mut Form::silent(), Reply::Each(visit));
    }

    pub const fn then(self, question: Question) -> Self {
        Self { next: Some(question), ..self }
    }

    /// Applies the words of `new`: a level's name, or what `read_option` makes of one.
    pub fn read(self, words: &str, read_option: fn(Self, &str) -> Option<Self>) -> Option<Self> {
        words.split_whitespace().try_fold(self, |plan, word| match read_tier(word) {
            Some(level) => Some(plan.against(Some(level))),
            None => read_option(plan, word),
        })
    }

    pub fn terms(&self) -> Terms {
        let other = self.computer.map(Occupant::Computer);
        let terms = Terms { other, own: self.own, clock: self.clock, ..Terms::NEW };
        if self.is_online { terms.online() } else { terms }
    }

    /// The plan after a numbered answer to `question`, or `None` past the last.
    pub(in crate::console) fn answer(self, question: Question, index: usize) -> Option<Self> {
        self.ask(question, &mut Form::silent(), Reply::Picked(index))
    }

    /// The plan after an answer in words.
    pub(in crate::console) fn answer_in_words(
        self,
        question: Question,
        typed: &str,
    ) -> Option<Self> {
        self.ask(question, &mut Form::silent(), Reply::Typed(typed))
    }

    pub(in crate::console) fn fill(self, question: Question, form: &mut Form) {
        self.ask(question, form, Reply::None);
    }

    fn ask<'a>(self, question: Question, form: &'a mut Form, reply: Reply<'a>) -> Option<Self> {
        let mut menu = Menu { form, reply, chosen: None };
        question(self, &mut menu);
        menu.chosen
    }

    /// The answer to `question` that picks the last level, or leads to the question that does.
    pub(in crate::console) fn usual_answer(self, question: Question) -> Option<usize> {
        let last = self.last_level.filter(|_| self.computer.is_none())?;
        let answers = |question, plan: Self| (0..).map_while(move |at| plan.answer(question, at));
        let picks =
            |question, plan| answers(question, plan).position(|it| it.computer == Some(last));
        picks(question, self).or_else(|| {
            answers(question, self)
                .position(|mut it| it.next.take().and_then(|next| picks(next, it)).is_some())
        })
    }
}

/// Fills a page of the menu. The plan that it is handed has no `next`.
pub type Question = fn(Plan, &mut Menu);

/// One answer, as a form shows it.
pub(in crate::console) struct Answer<'a> {
    pub(in crate::console) label: &'a dyn Localize,
    pub(in crate::console) detail: Option<&'a dyn Localize>,
    pub(in crate::console) plan: &'a Plan,
}

enum Reply<'a> {
    Each(&'a mut dyn FnMut(Answer)),
    None,
    Picked(usize),
    Typed(&'a str),
}

/// A form whose answers each lead to a plan.
#[expect(missing_debug_implementations, reason = "a form has none")]
pub struct Menu<'a, 'b> {
    form: &'a mut Form<'b>,
    reply: Reply<'a>,
    chosen: Option<Plan>,
}

impl Menu<'_, '_> {
    pub fn ask(&mut self, question: impl Localize) {
        self.form.ask(question);
    }

    /// Adds an answer that has a `short` label on a form, and is explained there by its full one.
    pub fn offer_as(&mut self, short: impl Localize, label: impl Localize, plan: Plan) {
        self.add(Answer { label: &short, detail: Some(&label), plan: &plan });
    }

    /// Adds a numbered answer.
    pub fn offer(&mut self, label: impl Localize, plan: Plan) {
        self.add(Answer { label: &label, detail: None, plan: &plan });
    }

    fn add(&mut self, answer: Answer) {
        let number = self.form.answers();
        self.form.answer(answer.detail.unwrap_or(answer.label));
        match &mut self.reply {
            Reply::Picked(index) if *index == number => self.chosen = Some(*answer.plan),
            Reply::Each(visit) => visit(answer),
            _ => {}
        }
    }

    /// Takes an answer in words, unless an earlier reader has.
    pub fn read(&mut self, read: impl FnOnce(&str) -> Option<Plan>) {
        if let (Reply::Typed(typed), None) = (&self.reply, self.chosen) {
            self.chosen = read(typed);
        }
    }

    /// The [`Question`] of most games: two people, or a level of the computer.
    pub fn opponents(plan: Plan, menu: &mut Menu) {
        menu.ask(Message::AskOpponent);
        menu.offer(Message::TwoPeople, plan.against(None));
        for level in Tier::ALL.map(Difficulty::named) {
            menu.offer(Message::Computer(level), plan.against(Some(level)));
        }
        menu.read(|typed| Some(plan.against(Some(read_tier(typed)?))));
    }
}

/// A level by its name in any language.
pub(crate) fn read_tier(typed: &str) -> Option<Difficulty> {
    let words = |tier| match tier {
        Tier::Easy => Words::new("easy", "лёгкий", "εύκολο"),
        Tier::Medium => Words::new("medium", "средний", "μέτριο"),
        Tier::Hard => Words::new("hard", "сложный", "δύσκολο"),
    };
    let synonym = is_word(typed, "трудный").then_some(Tier::Hard);
    Tier::ALL
        .into_iter()
        .find(|&tier| words(tier).matches(typed))
        .or(synonym)
        .map(Difficulty::named)
}
