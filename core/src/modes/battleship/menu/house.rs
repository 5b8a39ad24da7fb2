//! The menu's pages for rules: the presets, and house rules made from one.

use core::fmt::{self, Formatter};

use super::{OpponentOrRules, Options, fault, read_option, wish};
use crate::battleship::RuleSet;
use crate::mode::{Localize, Localizer, Plan, Question, Words};
use crate::modes::battleship::text::Message;
use crate::text::joined;

/// Asks for one of [`RuleSet::NAMED`], or for house rules.
#[derive(Debug)]
pub(super) struct Presets;

impl Question for Presets {
    fn ask(&self, _: Plan, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        Words::new("Which rules?", "По каким правилам?", "Με ποιους κανόνες;").write(localizer, f)
    }

    fn answer(&self, plan: Plan, index: usize) -> Option<Plan> {
        match RuleSet::NAMED.get(index) {
            Some((_, rules)) => Some(plan.with_options(&Options::of(rules)).then(&OpponentOrRules)),
            None => (index == RuleSet::NAMED.len()).then(|| plan.then(&HouseRules)),
        }
    }

    fn label(
        &self,
        _: Plan,
        index: usize,
        localizer: Localizer,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        const LABELS: [Words; 4] = [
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
            Words::new("House rules", "Свои правила", "Δικοί σας κανόνες"),
        ];
        LABELS[index].write(localizer, f)
    }

    fn read(&self, plan: Plan, typed: &str) -> Option<Plan> {
        let plan = read_option(plan.with_options(&Options { typed: 0, ..wish(&plan) }), typed)?;
        Some(plan.then(plan.next.unwrap_or(&OpponentOrRules)))
    }
}

/// The rows of the page of house rules.
#[derive(Clone, Copy)]
enum Row {
    Done,
    Size,
    Fleet,
    Touch,
    Turns,
    Reveal,
}

const ROWS: [Row; 6] = [Row::Done, Row::Size, Row::Fleet, Row::Touch, Row::Turns, Row::Reveal];

const DONE: Words =
    Words::new("Play by these rules", "Играть по этим правилам", "Παιχνίδι με αυτούς τους κανόνες");
const BOARD: Words = Words::new("Board", "Поле", "Ταμπλό");
const FLEET: Words = Words::new("Fleet", "Флот", "Στόλος");
const TOUCH: [Words; 2] = [
    Words::new("Ships may not touch", "Корабли не касаются друг друга", "Τα πλοία δεν αγγίζονται"),
    Words::new("Ships may touch", "Корабли могут касаться", "Τα πλοία μπορούν να αγγίζονται"),
];
const TURNS: [Words; 3] = [
    Words::new("A hit keeps the turn", "После попадания ход остаётся", "Με χτύπημα ρίχνετε ξανά"),
    Words::new("One shot a turn", "Один выстрел за ход", "Μία βολή τη φορά"),
    Words::new(
        "A shot for each ship afloat",
        "По выстрелу за каждый корабль на плаву",
        "Μία βολή για κάθε πλοίο που πλέει",
    ),
];
const REVEAL: [Words; 3] = [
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

/// Shows every rule, and changes the one that is picked. While they do not fit, it says why.
#[derive(Debug)]
pub(super) struct HouseRules;

impl Question for HouseRules {
    fn ask(&self, plan: Plan, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        match fault(&plan) {
            Some(error) => Message::BadRules(error).anywhere().write(localizer, f),
            None => Words::new(
                "Pick a rule to change it.",
                "Выберите правило, чтобы изменить его.",
                "Διαλέξτε έναν κανόνα για να τον αλλάξετε.",
            )
            .write(localizer, f),
        }
    }

    fn answer(&self, plan: Plan, index: usize) -> Option<Plan> {
        let old = wish(&plan);
        let new = match ROWS.get(index)? {
            Row::Done if fault(&plan).is_none() => return Some(plan.then(&OpponentOrRules)),
            Row::Done => old,
            Row::Size => return Some(plan.then(&Sizes)),
            Row::Fleet => return Some(plan.then(&Fleets)),
            Row::Touch => Options { may_touch: !old.may_touch, ..old },
            Row::Turns => Options { turns: (old.turns + 1) % TURNS.len() as u8, ..old },
            Row::Reveal => Options { reveal: (old.reveal + 1) % REVEAL.len() as u8, ..old },
        };
        Some(plan.with_options(&new).then(&Self))
    }

    fn label(
        &self,
        plan: Plan,
        index: usize,
        localizer: Localizer,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let options = wish(&plan);
        match ROWS[index] {
            Row::Done => DONE.write(localizer, f),
            Row::Size => write!(f, "{}: {1}x{1}", localizer.say(BOARD), options.size),
            Row::Fleet => write!(f, "{}: {}", localizer.say(FLEET), joined(options.lengths(), ",")),
            Row::Touch => TOUCH[usize::from(options.may_touch)].write(localizer, f),
            Row::Turns => TURNS[usize::from(options.turns)].write(localizer, f),
            Row::Reveal => REVEAL[usize::from(options.reveal)].write(localizer, f),
        }
    }

    fn read(&self, plan: Plan, typed: &str) -> Option<Plan> {
        Some(Presets.read(plan, typed)?.then(&Self))
    }
}

#[derive(Debug)]
struct Sizes;

impl Sizes {
    fn nth(index: usize) -> Option<u8> {
        (RuleSet::MIN_SIZE..=RuleSet::MAX_SIZE).nth(index)
    }
}

impl Question for Sizes {
    fn ask(&self, _: Plan, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        Words::new("How large a board?", "Размер поля?", "Πόσο μεγάλο ταμπλό;").write(localizer, f)
    }

    fn answer(&self, plan: Plan, index: usize) -> Option<Plan> {
        Some(
            plan.with_options(&Options { size: Self::nth(index)?, ..wish(&plan) })
                .then(&HouseRules),
        )
    }

    fn label(&self, _: Plan, index: usize, _: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        Self::nth(index).map_or(Ok(()), |size| write!(f, "{size}x{size}"))
    }

    /// Reads a size as the list shows it.
    fn read(&self, plan: Plan, typed: &str) -> Option<Plan> {
        let (size, other) = typed.split_once(['x', 'X', '×', 'х', 'Х']).unwrap_or((typed, typed));
        let size: u8 = size.trim().parse().ok().filter(|_| size.trim() == other.trim())?;
        self.answer(plan, size.checked_sub(RuleSet::MIN_SIZE)?.into())
    }
}

#[derive(Debug)]
struct Fleets;

const FLEETS: [&[u8]; 5] = [
    RuleSet::RUSSIAN.fleet(),
    RuleSet::AMERICAN.fleet(),
    &[5, 4, 3, 2, 2, 1, 1],
    &[4, 3, 2, 1, 1],
    &[3, 2, 2],
];

impl Question for Fleets {
    fn ask(&self, _: Plan, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        Words::new(
            "Pick a fleet, or type the ships' lengths, as in 4,3,3,2.",
            "Выберите флот или введите длины кораблей, например 4,3,3,2.",
            "Διαλέξτε στόλο ή γράψτε τα μήκη των πλοίων, όπως 4,3,3,2.",
        )
        .write(localizer, f)
    }

    fn answer(&self, plan: Plan, index: usize) -> Option<Plan> {
        Some(plan.with_options(&wish(&plan).with_fleet(FLEETS.get(index)?)).then(&HouseRules))
    }

    fn label(&self, _: Plan, index: usize, _: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", joined(FLEETS[index], ","))
    }

    fn read(&self, plan: Plan, typed: &str) -> Option<Plan> {
        Some(plan.with_options(&wish(&plan).read_fleet(typed)?).then(&HouseRules))
    }
}
