//! The choices of the 8×8 game: a duel, a hunt for a random fleet, or one on a given map.

use serde::{Deserialize, Serialize};

use crate::battleship::{Battleship8x8, Rules};
use crate::console::app::{Field, Menu, Plan, Verbatim, Words};
use crate::start::{Start, Waters};

pub(super) const SOLO: Words = Words::new("solo", "соло", "σόλο");
const ALONE: Words = Words::new(
    "Alone: hunt a hidden fleet",
    "В одиночку: найти спрятанный флот",
    "Σόλο: κυνήγι κρυμμένου στόλου",
);
const ON_A_MAP: Words = Words::new(
    "Alone, on a map given as a number",
    "В одиночку, на карте, заданной числом",
    "Σόλο, σε χάρτη που δίνεται ως αριθμός",
);
const ASK_MAP: Words = Words::new(
    "Type the map as a 64-bit number: decimal, 0x or 0b.",
    "Введите карту как 64-битное число: десятичное, 0x или 0b.",
    "Γράψτε τον χάρτη ως αριθμό 64 bit: δεκαδικό, 0x ή 0b.",
);

const EXAMPLE: u64 = 0xf007_0030_0240_0000;

pub(super) const FIELDS: &[Field] = &[
    Field::new(Field::AGAINST.label, opponent_or_nobody),
    Field::LEVEL,
    Field::new(Words::new("Map", "Карта", "Χάρτης"), random_or_map)
        .when(|it| it.options::<Wish>().is_solo),
];

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Wish {
    is_solo: bool,
    map: Option<u64>,
}

/// The map that a plan has been given.
pub(crate) fn map_of(plan: &Plan) -> Option<u64> {
    plan.options::<Wish>().map
}

pub(super) fn start(plan: &Plan) -> Start<'static> {
    let Wish { is_solo, map } = plan.options();
    Start::Battleship(if is_solo { Waters::Hunt(map) } else { Waters::Duel(Rules::Small) })
}

fn solo(plan: Plan, map: Option<u64>) -> Plan {
    plan.against(None).with_options(&Wish { is_solo: true, map })
}

fn read_map(plan: Plan, typed: &str) -> Option<Plan> {
    Some(solo(plan, Some(Battleship8x8::read_map(typed)?)))
}

/// Reads `solo`, or a map.
pub(super) fn read_option(plan: Plan, word: &str) -> Option<Plan> {
    if SOLO.matches(word) { Some(solo(plan, map_of(&plan))) } else { read_map(plan, word) }
}

/// Among numbered answers, a short number is a slip and no map.
fn read_answer(plan: Plan, typed: &str) -> Option<Plan> {
    read_option(plan, typed).filter(|_| typed.len() > 2)
}

/// The first page of the numbered menu.
pub(super) fn opponent_or_solo(plan: Plan, menu: &mut Menu) {
    Menu::opponents(plan, menu);
    menu.offer(ALONE, solo(plan, None));
    menu.offer(ON_A_MAP, plan.then(map));
    menu.read(|typed| read_answer(plan, typed));
}

fn map(plan: Plan, menu: &mut Menu) {
    menu.ask(ASK_MAP);
    let shown = map_of(&plan).unwrap_or(EXAMPLE);
    menu.offer(Verbatim(shown.cast_signed()), solo(plan, Some(shown)));
    menu.read(|typed| read_map(plan, typed));
}

fn opponent_or_nobody(plan: Plan, menu: &mut Menu) {
    (Field::AGAINST.question)(plan.with_options(&Wish::default()), menu);
    menu.offer_as(Words::new("Nobody", "Никто", "Κανείς"), ALONE, solo(plan, map_of(&plan)));
    menu.read(|typed| read_answer(plan, typed));
}

fn random_or_map(plan: Plan, menu: &mut Menu) {
    menu.offer(Words::new("Random", "Случайная", "Τυχαίος"), solo(plan, None));
    map(plan, menu);
}
