//! The options of a game of chess, on the menu's form.

use super::{menu, save};
use crate::apps::chess::board::preview::Diagram;
use crate::apps::chess::board::{Board, Facing, classic};
use crate::apps::chess::options::{self, Options};
use crate::apps::chess::text::Message;
use crate::apps::lessons::path;
use crate::chess::{Position, Rules};
use crate::console::app::{
    Context, Field, GameKind, Group, Menu, Plan, Player, Poster, Snapshot, Words,
};
use crate::console::table::{Strength, Tier};
use crate::console::widgets::{Area, Surface};
use crate::console::{Difficulty, Style, text};

const USUAL_LEVEL: Difficulty = Difficulty(Strength::Level(4));
const USUAL_RATING: Difficulty = Difficulty(Strength::Rating(1200));

const FIELDS: &[Field] = &[
    Field::new(Field::AGAINST.label, opponent),
    Field::new(Field::LEVEL.label, menu::level).when(|it| it.computer.is_some() && !is_rated(it)),
    Field::new(Words::new("Rating", "Рейтинг", "Έλο"), menu::rating).when(is_rated),
    Field::new(Words::new("Side", "Цвет", "Χρώμα"), menu::side)
        .when(|plan| plan.computer.is_some() || plan.is_online),
    Field::new(Words::new("Clock", "Часы", "Ρολόι"), menu::clock),
    Field::new(Words::new("Start", "Начало", "Αρχή"), start).when(|it| it.kind == GameKind::Chess),
];

const SNAPSHOT: Snapshot = Snapshot {
    take: |saved, plan| Some(plan.with_options(&Diagram::of(&save::position(saved)?)?)),
    draw: |plan, surface, area| {
        let facing = Facing::new(Style::Unicode, plan.own == Some(Player::Two), false);
        plan.options::<Diagram>().draw(facing, surface, area);
    },
};

pub(super) const fn poster(summary: Words) -> Poster {
    Poster {
        fields: FIELDS,
        preview: Some(preview),
        snapshot: Some(SNAPSHOT),
        prepare: |plan, cx| numbered(suited(plan, cx)),
        ..Poster::new(Group::Play, summary)
    }
}

const fn is_rated(plan: &Plan) -> bool {
    matches!(plan.computer, Some(Difficulty(Strength::Rating(_))))
}

/// The opponent that suits the player's rating, unless the player has chosen another.
fn suited(plan: Plan, cx: &mut Context) -> Plan {
    let is_wanted = !plan.is_remembered || is_rated(&plan) && path::is_followed(cx);
    if is_wanted && plan.kind == GameKind::Chess {
        plan.against(Some(path::opponent(cx)))
    } else {
        plan
    }
}

/// The form has a level by its number, where the player has typed its name.
fn numbered(plan: Plan) -> Plan {
    match plan.computer.and_then(Difficulty::tier) {
        Some(Tier::Easy) => plan.against(Difficulty::numbered(1)),
        Some(Tier::Medium) => plan.against(Some(USUAL_LEVEL)),
        Some(Tier::Hard) => plan.against(Difficulty::numbered(Difficulty::LEVELS)),
        None => plan,
    }
}

fn opponent(plan: Plan, menu: &mut Menu) {
    let kept = |rated, usual| plan.computer.filter(|_| is_rated(&plan) == rated).or(Some(usual));
    menu.offer_friends(plan);
    menu.offer_as(
        text::Message::TheComputer,
        Message::AnyLevel,
        plan.against(kept(false, USUAL_LEVEL)),
    );
    let person = Words::new("Like a person", "Как человек", "Σαν άνθρωπος");
    menu.offer_as(person, Message::AnyRating, plan.against(kept(true, USUAL_RATING)));
}

/// The start, from the player's side. One shuffled start stands for all of Chess960.
fn preview(plan: &Plan, surface: &mut Surface, area: Area) {
    const SHUFFLED: &str = "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w - - 0 1";
    let shuffled =
        plan.options::<Options>().is_chess960.then(|| Position::from_fen(SHUFFLED, Rules::Fide));
    let position = shuffled.and_then(Result::ok).unwrap_or(Position::new(Rules::Fide));
    let is_black = plan.own == Some(Player::Two) && (plan.computer.is_some() || plan.is_online);
    let entry = &menu::ENTRIES[usize::from(plan.kind == GameKind::SimpleChess)];
    let style = surface.scene.style_of(plan.kind, (entry.usual_style)(surface.scene));
    let board = Board::new(&position, Facing::new(style, is_black, false));
    match style {
        Style::Classic if area.height >= 10 => _ = classic::draw_in(&board, surface, area),
        Style::Classic => {}
        _ => board.preview(surface, area),
    }
}

fn start(plan: Plan, menu: &mut Menu) {
    menu.offer(
        Words::new("Standard", "Обычное", "Κανονική"),
        plan.with_options(&Options::default()),
    );
    menu.offer_as(Message::Chess960, Message::AnyStart, options::shuffle(plan).unwrap_or(plan));
}
