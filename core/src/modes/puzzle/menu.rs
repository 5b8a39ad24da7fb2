//! Puzzles in the menu, and the choices that training starts from.

use core::fmt::{self, Formatter};

use serde::{Deserialize, Serialize};

use super::text::Message;
use super::topic::{Subject, Topic};
use crate::chess::puzzle::drill::Drill;
use crate::chess::tactics::Theme;
use crate::mode::{GameKind, GameSpec, Localize, Localizer, Plan, Question, Words};
use crate::modes::chess;

pub(super) const GAMES: &[GameSpec] = &[GameSpec {
    notation: &chess::text::Message::Notation,
    question: Some(&Page::Training),
    read_option,
    options: &["mistakes"],
    ..GameSpec::new(
        GameKind::Puzzles,
        Words::new("puzzles", "задачи", "ασκήσεις"),
        Words::new("Chess puzzles", "Шахматные задачи", "Σκακιστικές ασκήσεις"),
        &Message::Rules,
    )
}];

/// As many as a page of the menu holds. The others can be typed.
const THEMES: [Theme; 12] = [
    Theme::MateInOne,
    Theme::MateInTwo,
    Theme::MateInThree,
    Theme::BackRank,
    Theme::HangingPiece,
    Theme::Fork,
    Theme::Pin,
    Theme::Skewer,
    Theme::DiscoveredAttack,
    Theme::Deflection,
    Theme::Promotion,
    Theme::Endgame,
];

/// What a [`Plan`] holds for puzzles.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::modes) struct Options {
    pub(in crate::modes) topic: Topic,
    /// That of the puzzles. `None` follows the player's.
    pub(in crate::modes) rating: Option<u16>,
}

impl Options {
    pub(in crate::modes) fn plan(self) -> Plan {
        Plan::new(GameKind::Puzzles).with_options(&self)
    }
}

/// A topic or a rating.
fn read_option(plan: Plan, word: &str) -> Option<Plan> {
    Some(match word.parse().ok().filter(|it| Topic::RATINGS.contains(it)) {
        Some(rating) => plan.with_options(&Options { rating: Some(rating), ..plan.options() }),
        None => about(plan, word.parse::<Topic>().ok()?.0),
    })
}

fn about(plan: Plan, subject: Subject) -> Plan {
    plan.with_options(&Options { topic: Topic(subject), ..plan.options() })
}

#[derive(Clone, Copy, Debug)]
enum Page {
    Training,
    Themes,
    Drills,
}

impl Question for Page {
    fn ask(&self, _: Plan, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        Message::AskTopic.write(localizer, f)
    }

    fn answer(&self, plan: Plan, index: usize) -> Option<Plan> {
        Some(match (self, index) {
            (Self::Training, 0) => plan,
            (Self::Training, 1) => plan.then(&Self::Themes),
            (Self::Training, 2) => about(plan, Subject::Mistakes),
            (Self::Training, 3) => plan.then(&Self::Drills),
            (Self::Training, _) => return None,
            (Self::Themes, _) => about(plan, Subject::Theme(*THEMES.get(index)?)),
            (Self::Drills, _) => about(plan, Subject::Drill(*Drill::ALL.get(index)?)),
        })
    }

    fn label(
        &self,
        _: Plan,
        index: usize,
        localizer: Localizer,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let message = match self {
            Self::Training => {
                [Message::ForMyRating, Message::OneTheme, Message::MyMistakes, Message::Drills]
                    [index]
            }
            Self::Themes => return Topic(Subject::Theme(THEMES[index])).name().write(localizer, f),
            Self::Drills => Message::DrillTitle(Drill::ALL[index]),
        };
        message.write(localizer, f)
    }

    fn read(&self, plan: Plan, typed: &str) -> Option<Plan> {
        read_option(plan, typed)
    }
}
