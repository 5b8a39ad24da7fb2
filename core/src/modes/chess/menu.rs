//! Chess in the menu, and the choices that a game of it starts from.

use core::fmt::{self, Display, Formatter};

use super::player_of;
use super::text::Message;
use crate::chess::{Color, Rules};
use crate::mode::{GameKind, GameSpec, Localize, Localizer, Opponents, Plan, Question, Words};
use crate::session::{Difficulty, TimeControl};
use crate::terminal::input::read_yes_or_no;
use crate::terminal::{Language, Style};
use crate::text;

pub(super) const GAMES: &[GameSpec] = &[
    chess(GameSpec::new(
        GameKind::Chess,
        Words::new("chess", "шахматы", "σκάκι"),
        Words::new("Chess", "Шахматы", "Σκάκι"),
        &Message::Rules(Rules::Fide),
    )),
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
        read_option,
        options: &["white", "black", "random"],
        // The classic board is the Greek brief's.
        usual_style: |it| if it == Language::Greek { Style::Classic } else { Style::Unicode },
        ..game
    }
}

const SIDES: [(Option<Color>, Words); 3] = [
    (Some(Color::White), Words::new("white", "белые", "λευκά")),
    (Some(Color::Black), Words::new("black", "чёрные", "μαύρα")),
    (None, Words::new("random", "жребий", "τυχαία")),
];

const CLOCKS: [Option<TimeControl>; 5] = [
    None,
    Some(TimeControl::minutes(3, 2)),
    Some(TimeControl::minutes(5, 3)),
    Some(TimeControl::minutes(10, 5)),
    Some(TimeControl::minutes(15, 10)),
];

/// A side by its name. The inner `None` leaves it to chance.
pub(super) fn read_side(typed: &str) -> Option<Option<Color>> {
    SIDES.iter().find(|(_, words)| words.matches(typed)).map(|&(side, _)| side)
}

/// A side, a clock or a numbered level.
fn read_option(plan: Plan, word: &str) -> Option<Plan> {
    Some(match read_side(word) {
        Some(side) => plan.taking(side.map(player_of)),
        None if word.contains('+') => plan.timed(Some(word.parse().ok()?)),
        None => plan.against(Some(word.parse().ok()?)),
    })
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Opponent,
    Level,
    Side,
    Clock,
}

impl Step {
    /// Adds the question that follows this one.
    fn lead_on(self, plan: Plan) -> Plan {
        match self {
            Self::Opponent | Self::Level if plan.computer.is_some() => plan.then(&Self::Side),
            Self::Opponent | Self::Level | Self::Side => plan.then(&Self::Clock),
            Self::Clock => plan,
        }
    }
}

impl Question for Step {
    fn ask(&self, plan: Plan, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Opponent => Opponents.ask(plan, localizer, f),
            Self::Level => Message::AskLevel.write(localizer, f),
            Self::Side => Message::AskSide.write(localizer, f),
            Self::Clock => Message::AskClock.write(localizer, f),
        }
    }

    fn answer(&self, plan: Plan, index: usize) -> Option<Plan> {
        Some(self.lead_on(match self {
            Self::Opponent if index == Opponents::COUNT => return Some(plan.then(&Self::Level)),
            Self::Opponent => Opponents.answer(plan, index)?,
            Self::Level => plan.against(Some(Difficulty::numbered(index as u8 + 1)?)),
            Self::Side => plan.taking(SIDES.get(index)?.0.map(player_of)),
            Self::Clock => plan.timed(*CLOCKS.get(index)?),
        }))
    }

    fn label(
        &self,
        plan: Plan,
        index: usize,
        localizer: Localizer,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        match self {
            Self::Opponent if index == Opponents::COUNT => Message::AnyLevel.write(localizer, f),
            Self::Opponent => Opponents.label(plan, index, localizer, f),
            Self::Level => Difficulty::numbered(index as u8 + 1)
                .map_or(Ok(()), |level| text::Message::Computer(level).write(localizer, f)),
            Self::Side => Message::Side(SIDES[index].0).write(localizer, f),
            Self::Clock => match CLOCKS[index] {
                Some(control) => control.fmt(f),
                None => Message::NoClock.write(localizer, f),
            },
        }
    }

    fn read(&self, plan: Plan, typed: &str) -> Option<Plan> {
        Some(self.lead_on(match self {
            Self::Opponent => Opponents.read(plan, typed)?,
            Self::Level => return None,
            Self::Side => plan.taking(read_side(typed)?.map(player_of)),
            Self::Clock if read_yes_or_no(typed) == Some(false) => plan.timed(None),
            Self::Clock => plan.timed(Some(typed.parse().ok()?)),
        }))
    }
}
