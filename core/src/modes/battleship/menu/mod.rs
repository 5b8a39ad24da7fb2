//! Battleship in the menu, and the choices that a game of it starts from.

mod house;
mod options;

use core::fmt::{self, Formatter};

use super::text::{Dialect, Message};
use crate::battleship::{RuleSet, RuleSetError, Rules};
use crate::mode::{GameKind, GameSpec, Localize, Localizer, Opponents, Plan, Question, Words};
use crate::terminal::Style;
use house::{HouseRules, Presets};
pub(crate) use options::Options;

const CLASSIC: GameSpec = GameSpec {
    notation: &Message::Notation.anywhere(),
    question: Some(&OpponentOrRules),
    read_option,
    options: options::WORDS,
    usual_style: |_| Style::Classic,
    progress: |shots, localizer, f| Message::Shots(shots).anywhere().write(localizer, f),
    ..GameSpec::new(
        GameKind::Battleship,
        Words::new("battleship", "бой", "ναυμαχία"),
        Words::new("Battleship", "Морской бой", "Ναυμαχία"),
        &Message::Rules.anywhere(),
    )
};

const SMALL: GameSpec = GameSpec {
    kind: GameKind::Battleship8,
    words: Words::new("battleship8", "бой8", "ναυμαχία8"),
    title: Words::new("Battleship 8x8", "Морской бой 8×8", "Ναυμαχία 8×8"),
    rules: &Message::Rules.under(Dialect::SMALL),
    notation: &Message::Notation.under(Dialect::SMALL),
    question: Some(&OpponentOrSolo),
    read_option: |plan, word| SOLO.matches(word).then(|| solo(plan)),
    options: &[SOLO.english],
    ..CLASSIC
};

pub(super) const GAMES: &[GameSpec] = &[CLASSIC, SMALL];

const SOLO: Words = Words::new("solo", "соло", "σόλο");
const ALONE: Words = Words::new(
    "Alone: hunt a hidden fleet",
    "В одиночку: найти спрятанный флот",
    "Σόλο: κυνήγι κρυμμένου στόλου",
);
const OTHER_RULES: Words = Words::new("Change the rules", "Изменить правила", "Αλλαγή κανόνων");

/// In the order of [`RuleSet::NAMED`], and then for any other rules.
const TITLES: [Words; 4] = [
    Words::new("Russian rules", "русские правила", "ρωσικοί κανόνες"),
    Words::new("American rules", "американские правила", "αμερικανικοί κανόνες"),
    Words::new("Salvo", "залпы", "ομοβροντίες"),
    Words::new("house rules", "свои правила", "δικοί σας κανόνες"),
];

/// A duel under these rules.
pub(crate) fn plan(rules: &RuleSet) -> Plan {
    Plan::new(game_of(rules).kind).with_options(&Options::of(rules))
}

pub(super) fn solo(plan: Plan) -> Plan {
    plan.with_options(&Options { is_solo: true, ..Options::default() })
}

/// The plan's options, with the Russian rules in them until others are chosen.
fn wish(plan: &Plan) -> Options {
    Some(plan.options::<Options>())
        .filter(|it| it.size > 0)
        .unwrap_or(Options::of(&RuleSet::RUSSIAN))
}

/// Why the plan's rules cannot be played.
fn fault(plan: &Plan) -> Option<RuleSetError> {
    wish(plan).rules(Rules::Classic)?.err()
}

/// Rules that do not fit lead to the page that says why, and where they can be mended.
fn read_option(plan: Plan, word: &str) -> Option<Plan> {
    let mut plan = plan.with_options(&wish(&plan).read(word)?);
    plan.next = fault(&plan).map(|_| &HouseRules as &dyn Question);
    Some(plan)
}

pub(super) fn rules_of(plan: &Plan) -> RuleSet {
    let notation = if plan.kind == GameKind::Battleship8 { Rules::Small } else { Rules::Classic };
    plan.options::<Options>().rules(notation).and_then(Result::ok).unwrap_or(notation.into())
}

pub(super) fn game_of(rules: &RuleSet) -> &'static GameSpec {
    if rules.notation() == Rules::Classic { &CLASSIC } else { &SMALL }
}

/// What the rules are called.
pub(super) fn title_of(rules: &RuleSet) -> Words {
    TITLES[RuleSet::NAMED.iter().position(|(_, it)| it == rules).unwrap_or(TITLES.len() - 1)]
}

#[derive(Debug)]
struct OpponentOrRules;

impl Question for OpponentOrRules {
    fn ask(&self, plan: Plan, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        Opponents.ask(plan, localizer, f)
    }

    fn answer(&self, plan: Plan, index: usize) -> Option<Plan> {
        if index == Opponents::COUNT {
            Some(plan.then(&Presets))
        } else {
            Opponents.answer(plan, index)
        }
    }

    fn label(
        &self,
        plan: Plan,
        index: usize,
        localizer: Localizer,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        if index == Opponents::COUNT {
            write!(
                f,
                "{} ({})",
                localizer.say(OTHER_RULES),
                localizer.say(title_of(&rules_of(&plan)))
            )
        } else {
            Opponents.label(plan, index, localizer, f)
        }
    }

    fn read(&self, plan: Plan, typed: &str) -> Option<Plan> {
        Opponents.read(plan, typed).or_else(|| Presets.read(plan, typed))
    }
}

#[derive(Debug)]
struct OpponentOrSolo;

impl Question for OpponentOrSolo {
    fn ask(&self, plan: Plan, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        Opponents.ask(plan, localizer, f)
    }

    fn answer(&self, plan: Plan, index: usize) -> Option<Plan> {
        if index == Opponents::COUNT { Some(solo(plan)) } else { Opponents.answer(plan, index) }
    }

    fn label(
        &self,
        plan: Plan,
        index: usize,
        localizer: Localizer,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        if index == Opponents::COUNT {
            ALONE.write(localizer, f)
        } else {
            Opponents.label(plan, index, localizer, f)
        }
    }

    fn read(&self, plan: Plan, typed: &str) -> Option<Plan> {
        (SMALL.read_option)(plan, typed).or_else(|| Opponents.read(plan, typed))
    }
}
