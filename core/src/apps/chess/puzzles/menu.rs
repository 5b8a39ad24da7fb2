//! Puzzles in the menu, and the choices that training starts from.

use super::text::Message;
use crate::apps::chess;
use crate::chess::puzzle::Topic;
use crate::chess::puzzle::drill::Drill;
use crate::chess::tactics::Theme;
use crate::console::app::{Entry, Field, GameKind, Glance, Group, Menu, Plan, Poster, Words};
use crate::start::{Start, Training};

pub(super) const ENTRY: Entry = Entry {
    notation: &chess::text::Message::Notation,
    poster: Poster {
        fields: FIELDS,
        preview: Some(|_, surface, area| chess::board::preview::draw(SAMPLE, surface, area)),
        badge: Some(BADGE),
        ..Poster::new(
            Group::GetBetter,
            Words::new(
                "Find the winning move. What you miss comes back.",
                "Найдите лучший ход. Нерешённое вернётся.",
                "Βρείτε την κίνηση που κερδίζει. Ό,τι χάσετε επιστρέφει.",
            ),
        )
    },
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

/// The player's rating, and how many puzzles are due to come back.
const BADGE: Glance = Glance {
    read: super::record::glance,
    write: |[rating, due], localizer, f| match due {
        0 => write!(f, "{rating}"),
        _ => write!(f, "{rating} · {due} {}", localizer.say(Words::new("due", "повт.", "ξανά"))),
    },
};

/// A smothered mate in one.
const SAMPLE: &str = "r5rk/pp4pp/7N/2q5/8/8/PP3PPP/3R2K1 w - - 0 1";

const FIELDS: &[Field] = &[
    Field::new(Words::new("Train", "Что решать", "Εξάσκηση"), kinds),
    Field::new(Words::new("Theme", "Тема", "Θέμα"), themes)
        .when(|it| matches!(topic(it), Topic::Theme(_))),
    Field::new(Words::new("Drill", "Окончание", "Φινάλε"), drills)
        .when(|it| matches!(topic(it), Topic::Drill(_))),
];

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

fn topic(plan: &Plan) -> Topic {
    plan.options::<Training>().topic
}

fn kinds(plan: Plan, menu: &mut Menu) {
    let (theme, drill) = match topic(&plan) {
        Topic::Theme(theme) => (theme, Drill::ALL[0]),
        Topic::Drill(drill) => (THEMES[0], drill),
        _ => (THEMES[0], Drill::ALL[0]),
    };
    for (short, label, topic) in [
        (Words::new("Mixed", "Всё подряд", "Διάφορα"), Message::ForMyRating, Topic::default()),
        (Words::new("A theme", "Тему", "Ένα θέμα"), Message::OneTheme, Topic::Theme(theme)),
        (
            Words::new("My mistakes", "Мои ошибки", "Τα λάθη μου"),
            Message::MyMistakes,
            Topic::Mistakes,
        ),
        (Words::new("Endgames", "Окончания", "Φινάλε"), Message::Drills, Topic::Drill(drill)),
    ] {
        menu.offer_as(short, label, about(plan, topic));
    }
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
    let own =
        Some(topic(&plan)).filter(|it| matches!(it, Topic::Theme(it) if !THEMES.contains(it)));
    for topic in THEMES.map(Topic::Theme).into_iter().chain(own) {
        menu.offer(topic.name(), about(plan, topic));
    }
}

fn drills(plan: Plan, menu: &mut Menu) {
    ask(plan, menu);
    for drill in Drill::ALL {
        menu.offer(Message::DrillTitle(drill), about(plan, Topic::Drill(drill)));
    }
}
