//! Battleship in the menu, and the choices that a game of it starts from.

mod form;
mod house;
mod hunt;
mod options;

use super::text::{Dialect, Message};
use crate::battleship::Notation;
use crate::battleship::{Rules, RulesError};
use crate::console::Style;
use crate::console::app::{Entry, GameKind, Localize, Menu, Plan, Question, Words, phrase};
use crate::start::{Start, Waters};
pub(super) use hunt::map_of;
pub(crate) use options::HouseRules;

const CLASSIC: Entry = Entry {
    notation: &Message::Notation.anywhere(),
    poster: form::CLASSIC,
    question: Some(opponent_or_rules),
    summarize: |saved| {
        super::save::summarize(saved).map(|(rules, shots)| (entry_of(&rules).kind, shots as u32))
    },
    read_option,
    options: options::WORDS,
    usual_style: |_| Style::Classic,
    progress: |shots, localizer, f| Message::Shots(shots).anywhere().write(localizer, f),
    ..Entry::new(
        GameKind::Battleship,
        Words::new("battleship", "бой", "ναυμαχία"),
        Words::new("Battleship", "Морской бой", "Ναυμαχία"),
        &Message::Rules.anywhere(),
        |plan| Start::Battleship(Waters::Duel(rules_of(plan))),
    )
};

const SMALL: Entry = Entry {
    kind: GameKind::Battleship8,
    words: Words::new("battleship8", "бой8", "ναυμαχία8"),
    title: Words::new("Battleship 8x8", "Морской бой 8×8", "Ναυμαχία 8×8"),
    rules: &Message::Rules.under(Dialect::SMALL),
    notation: &Message::Notation.under(Dialect::SMALL),
    poster: form::SMALL,
    question: Some(hunt::opponent_or_solo),
    read_option: hunt::read_option,
    start: hunt::start,
    options: &[hunt::SOLO.english],
    ..CLASSIC
};

pub(super) const ENTRIES: &[Entry] = &[CLASSIC, SMALL];

const OTHER_RULES: Words = Words::new("Change the rules", "Изменить правила", "Αλλαγή κανόνων");

/// In the order of [`Rules::NAMED`], and then for any other rules.
const TITLES: [Words; 4] = [
    Words::new("Russian rules", "русские правила", "ρωσικοί κανόνες"),
    Words::new("American rules", "американские правила", "αμερικανικοί κανόνες"),
    Words::new("Salvo", "залпы", "ομοβροντίες"),
    Words::new("house rules", "свои правила", "δικοί σας κανόνες"),
];

/// The plan's options, with the Russian rules in them until others are chosen.
fn wish(plan: &Plan) -> HouseRules {
    Some(plan.options::<HouseRules>())
        .filter(|it| it.size > 0)
        .unwrap_or(HouseRules::of(&Rules::Classic))
}

/// Why the plan's rules cannot be played.
fn fault(plan: &Plan) -> Option<RulesError> {
    wish(plan).rules(Rules::Classic)?.err()
}

/// Rules that do not fit lead to the page that says why, and where they can be mended.
fn read_option(plan: Plan, word: &str) -> Option<Plan> {
    let mut plan = plan.with_options(&wish(&plan).read(word)?);
    plan.next = fault(&plan).map(|_| house::house_rules as Question);
    Some(plan)
}

pub(super) fn rules_of(plan: &Plan) -> Rules {
    match plan.kind {
        GameKind::Battleship8 => Rules::Small,
        _ => wish(plan).rules(Rules::Classic).and_then(Result::ok).unwrap_or(Rules::Classic),
    }
}

pub(super) fn entry_of(rules: &Rules) -> &'static Entry {
    if rules.notation() == Notation::Classic { &CLASSIC } else { &SMALL }
}

/// What the rules are called.
pub(super) fn title_of(rules: &Rules) -> Words {
    TITLES[Rules::NAMED.iter().position(|(_, it)| it == rules).unwrap_or(TITLES.len() - 1)]
}

fn opponent_or_rules(plan: Plan, menu: &mut Menu) {
    Menu::opponents(plan, menu);
    let label = phrase(|it, f| {
        write!(f, "{} ({})", it.say(OTHER_RULES), it.say(title_of(&rules_of(&plan))))
    });
    menu.offer(label, plan.then(house::presets));
    menu.read(|typed| house::read_preset(plan, typed));
}
