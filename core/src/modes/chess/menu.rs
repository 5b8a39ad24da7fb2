//! Chess in the menu, and the questions that lead to a game of it.

use core::fmt::{self, Display, Formatter};

use super::options::{self, Options, SIDES, read_side};
use super::text::Message;
use super::{computer, player_of};
use crate::chess::Rules;
use crate::mode::{GameKind, GameSpec, Localize, Localizer, Opponents, Plan, Question, Words};
use crate::session::{Difficulty, TimeControl};
use crate::terminal::input::read_yes_or_no;
use crate::terminal::{Language, Style};
use crate::text;

pub(super) const GAMES: &[GameSpec] = &[
    chess(GameSpec {
        variants: &[options::CHESS960],
        ..GameSpec::new(
            GameKind::Chess,
            Words::new("chess", "шахматы", "σκάκι"),
            Words::new("Chess", "Шахматы", "Σκάκι"),
            &Message::Rules(Rules::Fide),
        )
    }),
    chess(GameSpec::new(
        GameKind::SimpleChess,
        Words::new("simple-chess", "простые-шахматы", "απλό-σκάκι"),
        Words::new("Simple chess", "Простые шахматы", "Απλό σκάκι"),
        &Message::Rules(Rules::Simple),
    )),
];

const fn chess(game: GameSpec) -> GameSpec {
    GameSpec {
        notation: &Message::Notation,
        question: Some(&Step::Opponent),
        read_option: options::read,
        options: &["white", "black", "random", "max", "rating", "960"],
        // The classic board is the Greek brief's.
        usual_style: |it| if it == Language::Greek { Style::Classic } else { Style::Unicode },
        ..game
    }
}

/// The answers to the first question that follow those of every game.
const ANY_LEVEL: usize = Opponents::COUNT;
const ANY_RATING: usize = ANY_LEVEL + 1;
const CHESS960: usize = ANY_RATING + 1;

const RATINGS: [u16; 9] = [600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200];

const CLOCKS: [Option<TimeControl>; 5] = [
    None,
    Some(TimeControl::minutes(3, 2)),
    Some(TimeControl::minutes(5, 3)),
    Some(TimeControl::minutes(10, 5)),
    Some(TimeControl::minutes(15, 10)),
];

#[derive(Clone, Copy, Debug)]
enum Step {
    Opponent,
    Level,
    Rating,
    Side,
    Clock,
}

impl Step {
    /// Adds the question that follows this one.
    fn lead_on(self, plan: Plan) -> Plan {
        match self {
            Self::Clock => plan,
            Self::Side => plan.then(&Self::Clock),
            _ if plan.computer.is_some() => plan.then(&Self::Side),
            _ => plan.then(&Self::Clock),
        }
    }
}

impl Question for Step {
    fn ask(&self, plan: Plan, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Opponent if plan.options::<Options>().is_chess960 => {
                write!(f, "{}. ", localizer.say(Message::Chess960))?;
                Opponents.ask(plan, localizer, f)
            }
            Self::Opponent => Opponents.ask(plan, localizer, f),
            Self::Level => Message::AskLevel.write(localizer, f),
            Self::Rating => Message::AskRating.write(localizer, f),
            Self::Side => Message::AskSide.write(localizer, f),
            Self::Clock => Message::AskClock.write(localizer, f),
        }
    }

    fn answer(&self, plan: Plan, index: usize) -> Option<Plan> {
        Some(self.lead_on(match (self, index) {
            (Self::Opponent, ANY_LEVEL) => return Some(plan.then(&Self::Level)),
            (Self::Opponent, ANY_RATING) => return Some(plan.then(&Self::Rating)),
            (Self::Opponent, CHESS960) => {
                return Some(options::shuffle(plan)?.then(&Self::Opponent));
            }
            (Self::Opponent, _) => Opponents.answer(plan, index)?,
            (Self::Level, _) => plan.against(Some(Difficulty::levels().nth(index)?)),
            (Self::Rating, _) => plan.against(Difficulty::rated(*RATINGS.get(index)?)),
            (Self::Side, _) => plan.taking(SIDES.get(index)?.0.map(player_of)),
            (Self::Clock, _) => plan.timed(*CLOCKS.get(index)?),
        }))
    }

    fn label(
        &self,
        plan: Plan,
        index: usize,
        localizer: Localizer,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        match (self, index) {
            (Self::Opponent, ANY_LEVEL) => Message::AnyLevel.write(localizer, f),
            (Self::Opponent, ANY_RATING) => Message::AnyRating.write(localizer, f),
            (Self::Opponent, CHESS960) => Message::AnyStart.write(localizer, f),
            (Self::Opponent | Self::Level, _) => {
                let computer = self.answer(plan, index).and_then(|plan| plan.computer);
                computer
                    .map_or(text::Message::TwoPeople, text::Message::Computer)
                    .write(localizer, f)?;
                let rating = computer.and_then(|it| computer::rating_of(it, plan.kind));
                rating.map_or(Ok(()), |it| Message::About(it).write(localizer, f))
            }
            (Self::Rating, _) => RATINGS[index].fmt(f),
            (Self::Side, _) => Message::Side(SIDES[index].0).write(localizer, f),
            (Self::Clock, _) => match CLOCKS[index] {
                Some(control) => control.fmt(f),
                None => Message::NoClock.write(localizer, f),
            },
        }
    }

    fn read(&self, plan: Plan, typed: &str) -> Option<Plan> {
        Some(
            self.lead_on(match self {
                Self::Opponent if typed == "960" => return self.answer(plan, CHESS960),
                Self::Opponent | Self::Level | Self::Rating => Opponents
                    .read(plan, typed)
                    .or_else(|| Some(plan.against(Some(options::read_strength(typed)?))))?,
                Self::Side => plan.taking(read_side(typed)?.map(player_of)),
                Self::Clock if read_yes_or_no(typed) == Some(false) => plan.timed(None),
                Self::Clock => plan.timed(Some(typed.parse().ok()?)),
            }),
        )
    }
}
