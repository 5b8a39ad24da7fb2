//! Keys, clicks and typed values, in the menu and on the pages that cover it.

use super::rows::Row;
use super::{Item, Overlay, Place, cover, own, remember, rows, select};
use crate::console::app::{Direction, Key, Plan};
use crate::console::control::{Controller, dispatch, menu};
use crate::console::help::Subject;
use crate::console::input::act;
use crate::console::store::resume;
use crate::console::{self, Language, settings};

/// What can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::console) enum Target {
    /// By its place in the list.
    Item(u8),
    Value(Place),
    Language(u8),
    /// By its place among the catalog's.
    Topic(u8),
    Open,
    Back,
    Help,
    Quit,
}

impl Target {
    /// Its number for [`Surface::link`](crate::console::widgets::Surface::link).
    pub(in crate::console) const fn link(self) -> usize {
        u32::from_le_bytes(match self {
            Self::Item(index) => [0, index, 0, 0],
            Self::Value((row, index)) => [1, row, index, 0],
            Self::Language(index) => [2, index, 0, 0],
            Self::Topic(index) => [3, index, 0, 0],
            Self::Open => [4, 0, 0, 0],
            Self::Back => [5, 0, 0, 0],
            Self::Help => [6, 0, 0, 0],
            Self::Quit => [7, 0, 0, 0],
        }) as usize
    }

    fn of_link(link: usize) -> Option<Self> {
        let [_, first, second, _] = (link as u32).to_le_bytes();
        let numbered = [Self::Item, Self::Language, Self::Topic].map(|target| target(first));
        let others = [Self::Value((first, second)), Self::Open, Self::Back, Self::Help, Self::Quit];
        numbered.into_iter().chain(others).find(|it| it.link() == link)
    }
}

pub(in crate::console) fn click(control: &mut Controller, link: usize) {
    let Some(target) = Target::of_link(link) else { return };
    act(control, |it| match target {
        Target::Item(index) => match it.overview().items().nth(index.into()) {
            Some(item @ Item::Saved(_)) if item == own(it).item => open(it),
            item => item.into_iter().for_each(|item| select(it, item)),
        },
        Target::Value(place) => choose(it, place),
        Target::Language(index) => {
            it.with_context(|cx| settings::set_language(Language::ALL[usize::from(index)], cx));
        }
        Target::Topic(index) => {
            let topic = it.parts.catalog.topics().nth(index.into());
            cover(it, topic.map(|topic| Overlay::Help(Subject::Topic(topic))));
        }
        Target::Open => open(it),
        Target::Back => cover(it, None),
        Target::Help => dispatch::run_named(it, "help", ""),
        Target::Quit => dispatch::run_named(it, "quit", ""),
    });
}

/// Handles a key that was pressed on an empty line. False if it has no use here.
pub(in crate::console) fn press(control: &mut Controller, key: Key) -> bool {
    match (own(control).overlay, own(control).cursor, key) {
        (Some(Overlay::Help(_)), _, Key::Enter) | (Some(_), _, Key::Escape) => {
            act(control, |it| cover(it, None));
        }
        (Some(Overlay::Help(_)), ..) => return scroll(control, key),
        (_, Some(_), Key::Escape) => own(control).cursor = None,
        (_, None, Key::Arrow(Direction::Right)) => enter_row(control, 0),
        (_, None, Key::Arrow(Direction::Left)) => {}
        (_, None, Key::Arrow(direction)) => step_in_list(control, direction == Direction::Down),
        (_, Some(place), Key::Arrow(direction)) => step_in_form(control, place, direction),
        (_, None, Key::Enter) => act(control, open),
        (_, Some(place), Key::Enter) if opens(control, place) => act(control, open),
        (_, Some(place), Key::Enter | Key::Char(' ')) => act(control, |it| choose(it, place)),
        _ => return false,
    }
    true
}

/// Drawing keeps the page within its ends.
fn scroll(control: &mut Controller, key: Key) -> bool {
    let screen = &mut control.output().screen;
    let (page, top) = (screen.height - 8, &mut screen.scroll.top);
    *top = match key {
        Key::Arrow(Direction::Up) => top.saturating_sub(1),
        Key::Arrow(Direction::Down) => top.saturating_add(1),
        Key::Older | Key::Arrow(Direction::Left) => top.saturating_sub(page),
        Key::Newer | Key::Arrow(Direction::Right) | Key::Char(' ') => top.saturating_add(page),
        Key::Home => 0,
        Key::End => usize::MAX,
        _ => return false,
    };
    true
}

fn step_in_list(control: &mut Controller, is_down: bool) {
    let (items, item) = (control.overview().items(), own(control).item);
    let (count, at) = (items.clone().count(), items.clone().position(|it| it == item).unwrap_or(0));
    let next = items.clone().nth((at + if is_down { 1 } else { count - 1 }) % count);
    select(control, next.unwrap_or(item));
}

/// The arrows only point, so that passing over a value does not choose it.
fn step_in_form(control: &mut Controller, (row, index): Place, direction: Direction) {
    let (count, _) = survey(control, row).unwrap_or_default();
    match direction {
        Direction::Up => enter_row(control, row.saturating_sub(1)),
        Direction::Down if count > 0 => enter_row(control, row + 1),
        Direction::Right if index + 1 < count => own(control).cursor = Some((row, index + 1)),
        Direction::Left if index > 0 => own(control).cursor = Some((row, index - 1)),
        Direction::Left if own(control).overlay.is_none() => own(control).cursor = None,
        _ => {}
    }
}

fn survey(control: &Controller, row: u8) -> Option<(u8, Option<u8>)> {
    let overview = control.overview();
    Some(rows(&overview, control.port).get(row)?.survey(&overview.scene(control.port)))
}

/// Points at a row's chosen value, or past the last row at the button under a game's form.
pub(super) fn enter_row(control: &mut Controller, row: u8) {
    match survey(control, row) {
        Some((_, chosen)) => own(control).cursor = Some((row, chosen.unwrap_or(0))),
        None if is_at_settings(control) => {}
        None => own(control).cursor = Some((row, 0)),
    }
}

fn is_at_settings(control: &Controller) -> bool {
    matches!(rows(&control.overview(), control.port), super::Rows::Settings(_))
}

/// Enter chooses a value, and on one that is chosen already it starts the game.
fn opens(control: &Controller, (row, index): Place) -> bool {
    !is_at_settings(control) && survey(control, row).is_none_or(|it| it.1 == Some(index))
}

fn choose(control: &mut Controller, place @ (row, index): Place) {
    own(control).cursor = Some(place);
    let overview = control.overview();
    match rows(&overview, control.port).get(row) {
        Some(Row::Setting(setting)) => {
            control.with_context(|cx| (setting.choose)(index.into(), cx))
        }
        Some(field) => {
            let mut chosen = None;
            field.each(&overview.scene(control.port), &mut |at, value| {
                chosen = chosen.or(value.plan.copied().filter(|_| at == index));
            });
            chosen.into_iter().for_each(|plan| amend(control, plan));
        }
        None => open(control),
    }
}

fn amend(control: &mut Controller, mut plan: Plan) {
    plan.next = None;
    (own(control).plan, own(control).is_changed) = (plan, true);
}

/// Takes a typed value for the row that the arrows are in, or else for the first if that can read
/// it. `None` if the text is for no row, and otherwise whether it could be read.
pub(in crate::console) fn type_value(control: &mut Controller, text: &str) -> Option<bool> {
    let cursor = control.client().screen().map(|_| own(control).cursor)?;
    let row = cursor.map_or(0, |(row, _)| row);
    let Row::Field { field, plan, .. } = rows(&control.overview(), control.port).get(row)? else {
        return None;
    };
    let Some(plan) = plan.answer_in_words(field.question, text) else {
        return cursor.map(|_| false);
    };
    let entry = control.parts.catalog.entry(plan.kind)?;
    let plan = control.with_context(|cx| (entry.poster.prepare)(plan.remembered(), cx));
    amend(control, plan);
    enter_row(control, row);
    Some(true)
}

/// Opens the item in focus.
fn open(control: &mut Controller) {
    let (item, plan) = (own(control).item, own(control).plan);
    match (item, control.overview().entry_of(item)) {
        (Item::Settings, _) => enter_row(control, 0),
        (_, None) => {}
        (Item::Saved(index), _) => {
            let slot = control.parts.state.saved[usize::from(index)].slot;
            resume::resume_place(control, console::Place::Unfinished(slot));
        }
        (Item::Entry(_), Some(entry)) => {
            if control.with_context(|cx| (entry.poster.check)(&plan, cx)) {
                remember(control);
                menu::follow(control, plan);
            }
        }
    }
}
