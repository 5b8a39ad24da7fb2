//! The choices that a new game starts from, and the menu's questions that gather them.

use core::fmt::{self, Debug, Formatter};
use core::panic::RefUnwindSafe;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::kind::GameKind;
use crate::player::Player;
use crate::session::{Difficulty, Tier, TimeControl};
use crate::terminal::input::is_word;
use crate::text::{Localize, Localizer, Message, Words};

/// Enough for a fleet and its rules.
const OPTION_BYTES: usize = 24;

/// The choices made so far.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub kind: GameKind,
    pub computer: Option<Difficulty>,
    /// The seat of the player who starts the game. `None` leaves it to chance.
    pub own: Option<Player>,
    pub clock: Option<TimeControl>,
    /// What the menu asks next. Without a question, the game starts.
    pub next: Option<&'static dyn Question>,
    /// The opponent of the player's last such game, which the menu points at.
    pub(crate) last_level: Option<Difficulty>,
    options: [u8; OPTION_BYTES],
}

impl Plan {
    pub const fn new(kind: GameKind) -> Self {
        Self {
            kind,
            computer: None,
            own: Some(Player::One),
            clock: None,
            next: None,
            last_level: None,
            options: [0; OPTION_BYTES],
        }
    }

    /// The answer to `question` that picks the last level, or leads to the question that does.
    pub(crate) fn usual_answer(self, question: &dyn Question) -> Option<usize> {
        let last = self.last_level.filter(|_| self.computer.is_none())?;
        let picks = |question: &dyn Question, plan| {
            (0..).map_while(|at| question.answer(plan, at)).position(|it| it.computer == Some(last))
        };
        picks(question, self).or_else(|| {
            let mut answers = (0..).map_while(|at| question.answer(self, at));
            answers.position(|mut it| it.next.take().and_then(|next| picks(next, it)).is_some())
        })
    }

    /// The choices that only the mode understands. Until they are set, they read as zero bytes do.
    pub fn options<T: DeserializeOwned + Default>(&self) -> T {
        postcard::from_bytes(&self.options).unwrap_or_default()
    }

    #[must_use]
    pub fn with_options(mut self, options: &impl Serialize) -> Self {
        let written = postcard::to_slice(options, &mut self.options);
        debug_assert!(written.is_ok(), "a mode's options are longer than a plan holds");
        self
    }

    #[must_use]
    pub const fn against(self, computer: Option<Difficulty>) -> Self {
        Self { computer, ..self }
    }

    #[must_use]
    pub const fn taking(self, own: Option<Player>) -> Self {
        Self { own, ..self }
    }

    #[must_use]
    pub const fn timed(self, clock: Option<TimeControl>) -> Self {
        Self { clock, ..self }
    }

    #[must_use]
    pub const fn then(self, question: &'static dyn Question) -> Self {
        Self { next: Some(question), ..self }
    }
}

/// A page of the menu. The `plan` that it is handed has no `next`.
pub trait Question: Debug + Sync + RefUnwindSafe {
    fn ask(&self, plan: Plan, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result;

    /// The plan after a numbered answer, or `None` past the last.
    fn answer(&self, plan: Plan, index: usize) -> Option<Plan>;

    fn label(
        &self,
        plan: Plan,
        index: usize,
        localizer: Localizer,
        f: &mut Formatter<'_>,
    ) -> fmt::Result;

    /// The plan after an answer in words.
    fn read(&self, _plan: Plan, _typed: &str) -> Option<Plan> {
        None
    }
}

/// Asks for two people or a level of the computer, and starts the game.
pub const OPPONENT: &dyn Question = &Opponents;

/// The first answers of most games' first question.
#[derive(Debug)]
pub(crate) struct Opponents;

impl Opponents {
    pub(crate) const COUNT: usize = 1 + Tier::ALL.len();
}

impl Question for Opponents {
    fn ask(&self, _: Plan, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        Message::AskOpponent.write(localizer, f)
    }

    fn answer(&self, plan: Plan, index: usize) -> Option<Plan> {
        let computer = match index.checked_sub(1) {
            Some(tier) => Some(Difficulty::named(*Tier::ALL.get(tier)?)),
            None => None,
        };
        Some(plan.against(computer))
    }

    fn label(
        &self,
        plan: Plan,
        index: usize,
        localizer: Localizer,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let computer = self.answer(plan, index).and_then(|plan| plan.computer);
        computer.map_or(Message::TwoPeople, Message::Computer).write(localizer, f)
    }

    fn read(&self, plan: Plan, typed: &str) -> Option<Plan> {
        read_tier(typed).map(|difficulty| plan.against(Some(difficulty)))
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
