//! Every lesson, as data. The Russian and Greek are model-made translations.

mod endings;
mod pieces;
mod play;
mod rules;
mod sea;
mod tactics;

use core::str::FromStr;

use crate::battleship;
use crate::chess::lesson::{self, Goal};
use crate::chess::puzzle::drill::Drill;
use crate::chess::tactics::Theme;
use crate::console::Language;
use crate::console::app::{Words, is_name};
use crate::registry::ParseNameError;

/// Each with its title, in the order in which they are taught.
pub(super) const CHAPTERS: &[(Words, &[Lesson])] = &[
    (Words::new("The pieces", "Фигуры", "Τα κομμάτια"), pieces::LESSONS),
    (Words::new("The rules", "Правила", "Οι κανόνες"), rules::LESSONS),
    (Words::new("Good habits", "Полезные привычки", "Καλές συνήθειες"), play::LESSONS),
    (Words::new("Tactics", "Тактика", "Τακτική"), tactics::LESSONS),
    (Words::new("Mates and endings", "Маты и окончания", "Ματ και φινάλε"), endings::LESSONS),
    (Words::new("Battleship", "Морской бой", "Ναυμαχία"), sea::LESSONS),
];

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

/// A few tasks on one subject.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its place in a player's record. It never changes, wherever the lesson stands in the course.
    pub number: u8,
    /// Its name on the command line.
    pub key: &'static str,
    /// What the list calls it.
    pub title: Words,
    steps: &'static [Step],
    pub(super) practice: Option<Practice>,
}

/// A sentence or two, and the tasks that practise them.
#[derive(Debug, PartialEq, Eq)]
struct Step {
    text: Words,
    tasks: &'static [Task],
}

/// One thing to do on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A move or a few.
    Chess(lesson::Task),
    /// A shot.
    Battleship(battleship::lesson::Task),
}

/// Where to go on with a lesson's subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Practice {
    Theme(Theme),
    Drill(Drill),
    Chess,
    Battleship,
}

impl Lesson {
    pub(super) const FIRST: &Self = &pieces::LESSONS[0];

    const fn new(number: u8, key: &'static str, title: Words, steps: &'static [Step]) -> Self {
        Self { number, key, title, steps, practice: None }
    }

    const fn then(self, practice: Practice) -> Self {
        Self { practice: Some(practice), ..self }
    }

    /// The course, in its order.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        CHAPTERS.iter().flat_map(|it| it.1)
    }

    /// Its tasks, each with what is said before it. A record has room for eight.
    pub fn tasks(&self) -> impl Iterator<Item = (&'static Words, &'static Task)> + use<> {
        self.steps.iter().flat_map(|step| step.tasks.iter().map(|task| (&step.text, task)))
    }

    pub(super) fn numbered(number: u8) -> Option<&'static Self> {
        Self::all().find(|it| it.number == number)
    }

    /// Whether one must know it to play a game of chess.
    pub(super) fn is_basic(&self) -> bool {
        self.index() < pieces::LESSONS.len() + rules::LESSONS.len()
    }

    /// Its place in the course, from 0.
    pub(super) fn index(&self) -> usize {
        Self::all().take_while(|it| it.number != self.number).count()
    }
}

/// By its place in the course from 1, its key, or its title in any language.
impl FromStr for &'static Lesson {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let place = text.trim_end_matches('.').parse::<usize>().ok();
        let is_called = |lesson: &Lesson| {
            let titles = Language::ALL.iter().map(|&language| lesson.title.get(language));
            titles.chain([lesson.key]).any(|name| is_name(text, name))
        };
        let found = (1..).zip(Lesson::all()).find(|&(at, it)| place == Some(at) || is_called(it));
        found.map(|it| it.1).ok_or(ParseNameError)
    }
}

impl Step {
    const fn new(
        english: &'static str,
        russian: &'static str,
        greek: &'static str,
        tasks: &'static [Task],
    ) -> Self {
        Self { text: Words::new(english, russian, greek), tasks }
    }
}

const fn chess(fen: &'static str, goal: Goal, solution: &'static str) -> Task {
    Task::Chess(lesson::Task { fen, goal, solution })
}
