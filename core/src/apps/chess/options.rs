//! The choices that a game of chess starts from, and the words of `new` that make them.

use serde::{Deserialize, Serialize};

use super::{player_of, rules_of};
use crate::chess::{Color, Position};
use crate::console::Difficulty;
use crate::console::app::{GameKind, Plan, Words};
use crate::start::{Source, Start};

pub(super) const SIDES: [(Option<Color>, Words); 3] = [
    (Some(Color::White), Words::new("white", "белые", "λευκά")),
    (Some(Color::Black), Words::new("black", "чёрные", "μαύρα")),
    (None, Words::new("random", "жребий", "τυχαία")),
];

pub(super) const MAX: Words = Words::new("max", "максимум", "μέγιστο");
const RATING: Words = Words::new("rating", "рейтинг", "έλο");
pub(super) const CHESS960: Words = Words::new("chess960", "шахматы-960", "σκάκι960");

/// The opponent for `rating` with no number after it.
const USUAL_RATING: u16 = 1500;

/// What a [`Plan`] holds for chess alone.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Options {
    pub(super) is_chess960: bool,
    /// The number of the start. `None` leaves it to chance.
    start: Option<u16>,
    next_number: Number,
}

/// What a number among the words of `new` means, by the word before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Number {
    #[default]
    Strength,
    Rating,
    Start,
}

pub(super) fn start(plan: &Plan) -> Start<'static> {
    Start::Chess(match plan.options() {
        Options { is_chess960: true, start, .. } => Source::Chess960(start),
        _ => Source::Position(Position::new(rules_of(plan.kind))),
    })
}

/// Chess960 from any start, or `None` where asking for that would change nothing.
pub(super) fn shuffle(plan: Plan) -> Option<Plan> {
    let may = plan.kind == GameKind::Chess && !plan.options::<Options>().is_chess960;
    may.then(|| {
        plan.with_options(&Options { is_chess960: true, start: None, next_number: Number::Start })
    })
}

/// Applies one word of `new`: a side, a clock, a level, a rating, `960`, or the start after that.
pub(crate) fn read(plan: Plan, word: &str) -> Option<Plan> {
    let mut options: Options = plan.options();
    let expected = core::mem::take(&mut options.next_number);
    let plan = match (expected, word.parse::<u16>()) {
        (Number::Rating, Ok(rating)) => plan.against(Some(Difficulty::rated(rating)?)),
        (Number::Start, Ok(start)) if start < Position::CHESS960_STARTS => {
            options.start = Some(start);
            plan
        }
        _ if word == "960" || CHESS960.matches(word) => return shuffle(plan),
        _ if RATING.matches(word) => {
            options.next_number = Number::Rating;
            plan.against(Difficulty::rated(USUAL_RATING))
        }
        _ if word.contains('+') => plan.timed(Some(word.parse().ok()?)),
        _ => match read_side(word) {
            Some(side) => plan.taking(side.map(player_of)),
            None => plan.against(Some(read_strength(word)?)),
        },
    };
    Some(plan.with_options(&options))
}

/// A side by its name. The inner `None` leaves it to chance.
pub(crate) fn read_side(typed: &str) -> Option<Option<Color>> {
    SIDES.iter().find(|(_, words)| words.matches(typed)).map(|&(side, _)| side)
}

/// A level or a rating, as a number or as `max` in any language.
pub(super) fn read_strength(typed: &str) -> Option<Difficulty> {
    let rated = || Difficulty::rated(typed.parse().ok()?);
    MAX.matches(typed).then_some(Difficulty::MAX).or_else(|| typed.parse().ok()).or_else(rated)
}
