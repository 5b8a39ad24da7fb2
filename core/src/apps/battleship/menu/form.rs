//! The options of a game of Battleship, on the menu's form.

use super::{HouseRules, fault, house, hunt, wish};
use crate::apps::battleship::screen::preview;
use crate::apps::battleship::text::Message;
use crate::battleship::Rules;
use crate::console::HAS_FULL_SCREEN;
use crate::console::app::{Field, Group, Menu, Plan, Poster, Preview, Words};

const PREVIEW: Option<Preview> = if HAS_FULL_SCREEN { Some(preview::draw) } else { None };

pub(super) const CLASSIC: Poster = Poster {
    fields: &[
        Field::AGAINST,
        Field::LEVEL,
        Field::new(Words::new("Rules", "Правила", "Κανόνες"), presets),
        Field::new(house::BOARD, house::sizes).when(is_custom),
        Field::new(house::FLEET, house::fleets).when(is_custom),
        Field::new(Words::new("Ships", "Корабли", "Πλοία"), touch).when(is_custom),
        Field::new(Words::new("Shots", "Выстрелы", "Βολές"), turns).when(is_custom),
        Field::new(Words::new("Reveal", "Сообщать", "Αποκάλυψη"), reveal).when(is_custom),
    ],
    preview: PREVIEW,
    prepare: |plan, _| plan.with_options(&wish(&plan)),
    check: |plan, cx| {
        fault(plan).map(|error| cx.say(Message::BadRules(error).anywhere())).is_none()
    },
    ..Poster::new(
        Group::Play,
        Words::new(
            "Hide a fleet, and sink your opponent's first.",
            "Спрячьте свой флот и первым потопите чужой.",
            "Κρύψτε έναν στόλο, και βυθίστε πρώτοι τον αντίπαλο.",
        ),
    )
};

pub(super) const SMALL: Poster = Poster {
    fields: hunt::FIELDS,
    preview: PREVIEW,
    ..Poster::new(
        Group::Play,
        Words::new(
            "A quick duel, or a hunt alone. Type a map's number to hunt that map.",
            "Быстрая дуэль или охота в одиночку. Можно ввести карту числом.",
            "Σύντομη μονομαχία ή κυνήγι σόλο. Μπορείτε να γράψετε χάρτη ως αριθμό.",
        ),
    )
};

/// In the order of [`Rules::NAMED`].
const PRESETS: [Words; 3] = [
    Words::new("Russian", "Русские", "Ρωσικοί"),
    Words::new("American", "Американские", "Αμερικανικοί"),
    Words::new("Salvo", "Залпы", "Ομοβροντία"),
];

fn is_custom(plan: &Plan) -> bool {
    wish(plan).typed != 0
}

fn presets(plan: Plan, menu: &mut Menu) {
    for ((short, label), (_, rules)) in PRESETS.iter().zip(&house::PRESETS).zip(Rules::NAMED) {
        menu.offer_as(short, label, plan.with_options(&HouseRules::of(rules)));
    }
    let custom = HouseRules { typed: u8::MAX, ..wish(&plan) };
    menu.offer(Words::new("Custom", "Свои", "Δικοί σας"), plan.with_options(&custom));
}

/// Offers each value of one rule, which `set` takes by its place.
fn offer_rule(plan: Plan, menu: &mut Menu, labels: [&[Words]; 2], set: fn(&mut HouseRules, u8)) {
    for (place, (short, label)) in (0..).zip(labels[0].iter().zip(labels[1])) {
        let mut rules = wish(&plan);
        set(&mut rules, place);
        menu.offer_as(short, label, plan.with_options(&rules));
    }
}

fn touch(plan: Plan, menu: &mut Menu) {
    const SHORT: &[Words] = &[
        Words::new("Apart", "Порознь", "Χωριστά"),
        Words::new("May touch", "Вплотную", "Και κολλητά"),
    ];
    offer_rule(plan, menu, [SHORT, &house::TOUCH], |rules, place| rules.may_touch = place == 1);
}

fn turns(plan: Plan, menu: &mut Menu) {
    const SHORT: &[Words] = &[
        Words::new("Until a miss", "До промаха", "Ως την αστοχία"),
        Words::new("One", "Один", "Μία"),
        PRESETS[2],
    ];
    offer_rule(plan, menu, [SHORT, &house::TURNS], |rules, place| rules.turns = place);
}

fn reveal(plan: Plan, menu: &mut Menu) {
    const SHORT: &[Words] = &[
        Words::new("The wreck", "Место", "Ναυάγιο"),
        Words::new("Its name", "Название", "Όνομα"),
        Words::new("Every hit", "Всегда", "Πάντα"),
    ];
    offer_rule(plan, menu, [SHORT, &house::REVEAL], |rules, place| rules.reveal = place);
}
