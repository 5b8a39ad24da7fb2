//! Battleship in the menu, and the choices that a game of it starts from.

use core::fmt::{self, Formatter};

use serde::{Deserialize, Serialize};

use super::text::Message;
use crate::battleship::Rules;
use crate::mode::{GameKind, GameSpec, Localize, Localizer, Opponents, Plan, Question, Words};
use crate::terminal::Style;

const CLASSIC: GameSpec = GameSpec {
    notation: &Message::Notation.under(Rules::Classic),
    usual_style: |_| Style::Classic,
    progress: |shots, localizer, f| Message::Shots(shots).under(Rules::Classic).write(localizer, f),
    ..GameSpec::new(
        GameKind::Battleship,
        Words::new("battleship", "бой", "ναυμαχία"),
        Words::new("Battleship", "Морской бой", "Ναυμαχία"),
        &Message::Rules.under(Rules::Classic),
    )
};

const SMALL: GameSpec = GameSpec {
    kind: GameKind::Battleship8,
    words: Words::new("battleship8", "бой8", "ναυμαχία8"),
    title: Words::new("Battleship 8x8", "Морской бой 8×8", "Ναυμαχία 8×8"),
    rules: &Message::Rules.under(Rules::Small),
    notation: &Message::Notation.under(Rules::Small),
    question: Some(&OpponentOrSolo),
    read_option: |plan, word| SOLO.matches(word).then(|| solo(plan)),
    options: &[SOLO.english],
    ..CLASSIC
};

pub(super) const GAMES: &[GameSpec] = &[CLASSIC, SMALL];

const SOLO: Words = Words::new("solo", "соло", "σόλο");

/// Battleship's own part of a plan.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Options {
    pub(super) is_solo: bool,
}

fn solo(plan: Plan) -> Plan {
    plan.with_options(&Options { is_solo: true })
}

pub(super) fn rules_of(kind: GameKind) -> Rules {
    if kind == GameKind::Battleship8 { Rules::Small } else { Rules::Classic }
}

pub(super) fn kind_of(rules: Rules) -> GameKind {
    game_of(rules).kind
}

pub(super) fn game_of(rules: Rules) -> &'static GameSpec {
    if rules == Rules::Classic { &CLASSIC } else { &SMALL }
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
            Message::Solo.under(Rules::Small).write(localizer, f)
        } else {
            Opponents.label(plan, index, localizer, f)
        }
    }

    fn read(&self, plan: Plan, typed: &str) -> Option<Plan> {
        (SMALL.read_option)(plan, typed).or_else(|| Opponents.read(plan, typed))
    }
}
