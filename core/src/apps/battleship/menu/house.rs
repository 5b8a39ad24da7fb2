//! The menu's pages for rules: the presets, and house rules made from one.

use super::{HouseRules, fault, opponent_or_rules, read_option, wish};
use crate::apps::battleship::text::Message;
use crate::battleship::Rules;
use crate::console::app::{Menu, Plan, Verbatim, Words, phrase};
use crate::console::text::joined;

/// In the order of [`Rules::NAMED`].
pub(super) const PRESETS: [Words; 3] = [
    Words::new(
        "Russian: ten ships, and a hit shoots again",
        "Русские: десять кораблей, попал — стреляй ещё",
        "Ρωσικοί: δέκα πλοία, με χτύπημα ρίχνετε ξανά",
    ),
    Words::new(
        "American: five ships, one shot a turn",
        "Американские: пять кораблей, выстрел за ход",
        "Αμερικανικοί: πέντε πλοία, μία βολή τη φορά",
    ),
    Words::new(
        "Salvo: a shot for each ship afloat",
        "Залпы: по выстрелу за каждый корабль на плаву",
        "Ομοβροντίες: μία βολή για κάθε πλοίο που πλέει",
    ),
];

const DONE: Words =
    Words::new("Play by these rules", "Играть по этим правилам", "Παιχνίδι με αυτούς τους κανόνες");
pub(super) const BOARD: Words = Words::new("Board", "Поле", "Ταμπλό");
pub(super) const FLEET: Words = Words::new("Fleet", "Флот", "Στόλος");
pub(super) const TOUCH: [Words; 2] = [
    Words::new("Ships may not touch", "Корабли не касаются друг друга", "Τα πλοία δεν αγγίζονται"),
    Words::new("Ships may touch", "Корабли могут касаться", "Τα πλοία μπορούν να αγγίζονται"),
];
pub(super) const TURNS: [Words; 3] = [
    Words::new("A hit keeps the turn", "После попадания ход остаётся", "Με χτύπημα ρίχνετε ξανά"),
    Words::new("One shot a turn", "Один выстрел за ход", "Μία βολή τη φορά"),
    Words::new(
        "A shot for each ship afloat",
        "По выстрелу за каждый корабль на плаву",
        "Μία βολή για κάθε πλοίο που πλέει",
    ),
];
pub(super) const REVEAL: [Words; 3] = [
    Words::new(
        "A sunk ship is shown",
        "Потопленный корабль показывают",
        "Το βυθισμένο πλοίο φανερώνεται",
    ),
    Words::new(
        "A ship is named when it sinks",
        "Корабль называют, когда он потоплен",
        "Το πλοίο ονομάζεται όταν βυθιστεί",
    ),
    Words::new(
        "A ship is named at every hit",
        "Корабль называют при каждом попадании",
        "Το πλοίο ονομάζεται σε κάθε χτύπημα",
    ),
];

const FLEETS: [&[u8]; 5] = [
    Rules::Classic.fleet(),
    Rules::American.fleet(),
    &[5, 4, 3, 2, 2, 1, 1],
    &[4, 3, 2, 1, 1],
    &[3, 2, 2],
];

pub(super) fn presets(plan: Plan, menu: &mut Menu) {
    menu.ask(Words::new("Which rules?", "По каким правилам?", "Με ποιους κανόνες;"));
    for (label, (_, rules)) in PRESETS.iter().zip(Rules::NAMED) {
        menu.offer(label, plan.with_options(&HouseRules::of(rules)).then(opponent_or_rules));
    }
    menu.offer(
        Words::new("House rules", "Свои правила", "Δικοί σας κανόνες"),
        plan.then(house_rules),
    );
    menu.read(|typed| read_preset(plan, typed));
}

pub(super) fn read_preset(plan: Plan, typed: &str) -> Option<Plan> {
    let plan = read_option(plan.with_options(&HouseRules { typed: 0, ..wish(&plan) }), typed)?;
    Some(plan.then(plan.next.unwrap_or(opponent_or_rules)))
}

fn amended(plan: Plan, options: HouseRules) -> Plan {
    plan.with_options(&options).then(house_rules)
}

/// Shows every rule, and changes the one that is picked. While they do not fit, it says why.
pub(super) fn house_rules(plan: Plan, menu: &mut Menu) {
    let (old, fault) = (wish(&plan), fault(&plan));
    match fault {
        Some(error) => menu.ask(Message::BadRules(error).anywhere()),
        None => menu.ask(Words::new(
            "Pick a rule to change it.",
            "Выберите правило, чтобы изменить его.",
            "Διαλέξτε έναν κανόνα για να τον αλλάξετε.",
        )),
    }
    menu.offer(DONE, plan.then(if fault.is_some() { house_rules } else { opponent_or_rules }));
    menu.offer(phrase(|it, f| write!(f, "{}: {1}x{1}", it.say(BOARD), old.size)), plan.then(sizes));
    let fleet = phrase(|it, f| write!(f, "{}: {}", it.say(FLEET), joined(old.lengths(), ",")));
    menu.offer(fleet, plan.then(fleets));
    let (turns, reveal) =
        ((old.turns + 1) % TURNS.len() as u8, (old.reveal + 1) % REVEAL.len() as u8);
    for (label, new) in [
        (&TOUCH[usize::from(old.may_touch)], HouseRules { may_touch: !old.may_touch, ..old }),
        (&TURNS[usize::from(old.turns)], HouseRules { turns, ..old }),
        (&REVEAL[usize::from(old.reveal)], HouseRules { reveal, ..old }),
    ] {
        menu.offer(label, amended(plan, new));
    }
    menu.read(|typed| Some(read_preset(plan, typed)?.then(house_rules)));
}

pub(super) fn sizes(plan: Plan, menu: &mut Menu) {
    let (sizes, sized) = (Rules::MIN_SIZE..=Rules::MAX_SIZE, |size| {
        amended(plan, HouseRules { size, ..wish(&plan) })
    });
    menu.ask(Words::new("How large a board?", "Размер поля?", "Πόσο μεγάλο ταμπλό;"));
    for size in sizes.clone() {
        menu.offer(Verbatim(format_args!("{size}x{size}")), sized(size));
    }
    menu.read(|typed| {
        let (size, other) = typed.split_once(['x', 'X', '×', 'х', 'Х']).unwrap_or((typed, typed));
        size.trim()
            .parse()
            .ok()
            .filter(|it| size.trim() == other.trim() && sizes.contains(it))
            .map(sized)
    });
}

pub(super) fn fleets(plan: Plan, menu: &mut Menu) {
    menu.ask(Words::new(
        "Pick a fleet, or type the ships' lengths, as in 4,3,3,2.",
        "Выберите флот или введите длины кораблей, например 4,3,3,2.",
        "Διαλέξτε στόλο ή γράψτε τα μήκη των πλοίων, όπως 4,3,3,2.",
    ));
    let old = wish(&plan);
    for fleet in FLEETS.into_iter().chain(Some(old.lengths()).filter(|it| !FLEETS.contains(it))) {
        menu.offer(
            phrase(|_, f| write!(f, "{}", joined(fleet, ","))),
            amended(plan, old.with_fleet(fleet)),
        );
    }
    menu.read(|typed| Some(amended(plan, wish(&plan).read_fleet(typed)?)));
}
