//! Puzzles in the menu, and the choices that training starts from.

use super::text::Message;
use crate::apps::chess;
use crate::chess::puzzle::Topic;
use crate::chess::puzzle::drill::Drill;
use crate::chess::tactics::Theme;
use crate::console::app::{Entry, GameKind, Menu, Plan, Words};
use crate::start::{Start, Training};

pub(super) const ENTRY: Entry = Entry {
    notation: &chess::text::Message::Notation,
    question: Some(training),
    read_option,
    options: &["mistakes"],
    ..Entry::new(
        GameKind::Puzzles,
        Words::new("puzzles", "задачи", "ασκήσεις"),
        Words::new("Chess puzzles", "Шахматные задачи", "Σκακιστικές ασκήσεις"),
        &Message::Rules,
        |plan| Start::Puzzles(plan.options()),
    )
};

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

/// A topic or a rating.
fn read_option(plan: Plan, word: &str) -> Option<Plan> {
    Some(match word.parse().ok().filter(|it| Topic::RATINGS.contains(it)) {
        Some(rating) => plan.with_options(&Training { rating: Some(rating), ..plan.options() }),
        None => about(plan, word.parse::<Topic>().ok()?),
    })
}

fn about(plan: Plan, topic: Topic) -> Plan {
    plan.with_options(&Training { topic, ..plan.options() })
}

fn ask(plan: Plan, menu: &mut Menu) {
    menu.ask(Message::AskTopic);
    menu.read(|typed| read_option(plan, typed));
}

fn training(plan: Plan, menu: &mut Menu) {
    ask(plan, menu);
    menu.offer(Message::ForMyRating, plan);
    menu.offer(Message::OneTheme, plan.then(themes));
    menu.offer(Message::MyMistakes, about(plan, Topic::Mistakes));
    menu.offer(Message::Drills, plan.then(drills));
}

fn themes(plan: Plan, menu: &mut Menu) {
    ask(plan, menu);
    THEMES.map(Topic::Theme).into_iter().for_each(|it| menu.offer(it.name(), about(plan, it)));
}

fn drills(plan: Plan, menu: &mut Menu) {
    ask(plan, menu);
    for drill in Drill::ALL {
        menu.offer(Message::DrillTitle(drill), about(plan, Topic::Drill(drill)));
    }
}
