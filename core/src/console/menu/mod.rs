//! The menu of the full screen: a list of entries, and beside it a form for the one in focus.
//!
//! In scrolling lines, and for whoever types a number or a name, the menu asks
//! [one question at a time](super::control::menu) instead.

pub(super) mod draw;
mod form;
pub(super) mod input;
mod layout;
mod rows;

use super::Port;
use super::app::{Entry, Figures, GameKind, Glance, Group, Plan, Status};
use super::control::Controller;
use super::help::Subject;
use super::overview::Overview;
use super::store::{plans, profiles, resume};
use super::terminal::screen::Scroll;
use rows::Rows;

/// Those of the desktop or of a board, with room for one more.
const MAX_ENTRIES: usize = if cfg!(target_os = "none") { 10 } else { 14 };

/// One line of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    /// An index into the saved games.
    Saved(u8),
    Entry(GameKind),
    Settings,
}

/// A page that covers the menu or the app. What is under it stays as it was.
#[derive(Clone, Copy, Debug)]
pub(super) enum Overlay {
    Help(Subject),
    Settings,
}

/// A row of a form, and a button in it. The row after the last is the button that starts the game.
type Place = (u8, u8);

/// Where one port is in the menu.
#[derive(Clone, Copy, Debug)]
pub(super) struct MenuState {
    item: Item,
    /// `None` while the arrows are in the list.
    cursor: Option<Place>,
    /// The form of the entry in focus or the snapshot of the saved game, and whether a form differs
    /// from what is stored.
    plan: Plan,
    is_changed: bool,
    advice: Option<Figures>,
    pub(super) overlay: Option<Overlay>,
}

impl MenuState {
    pub(super) const NEW: Self = Self {
        item: Item::Saved(0),
        cursor: None,
        plan: Plan::new(GameKind::Custom),
        is_changed: false,
        advice: None,
        overlay: None,
    };
}

/// What the storage held when a port last came to the menu.
#[derive(Debug)]
pub(super) struct Glances {
    /// In the catalog's order.
    badges: [Option<Figures>; MAX_ENTRIES],
    advice: Option<Figures>,
}

impl Glances {
    pub(super) const NONE: Self = Self { badges: [None; _], advice: None };
}

impl<'a> Overview<'a> {
    pub(super) const fn menu(&self, port: Port) -> &'a MenuState {
        &self.state.menus[port as usize]
    }

    /// The list, from the top.
    fn items(&self) -> impl Iterator<Item = Item> + Clone + use<> {
        let entries = self.catalog.entries();
        let of = move |group| entries.clone().filter(move |it| it.poster.group == group);
        let entries = [Group::Play, Group::GetBetter].into_iter().flat_map(of);
        let saved = (0..self.state.saved.len() as u8).map(Item::Saved);
        saved.chain(entries.map(|it| Item::Entry(it.kind))).chain([Item::Settings])
    }

    fn entry_of(&self, item: Item) -> Option<&'static Entry> {
        match item {
            Item::Saved(index) => {
                self.catalog.entry(self.state.saved.get(usize::from(index))?.kind)
            }
            Item::Entry(kind) => self.catalog.entry(kind),
            Item::Settings => None,
        }
    }

    /// An entry's badge, if it has one now.
    pub(super) fn badge(&self, entry: &Entry) -> Option<(Glance, Figures)> {
        let index = self.catalog.entries().position(|it| it.kind == entry.kind)?;
        entry.poster.badge.zip(*self.state.glances.badges.get(index)?)
    }

    /// The line on what to do next.
    pub(super) fn advice(&self) -> Option<(Glance, Figures)> {
        self.catalog.banner.advice.zip(self.state.glances.advice)
    }
}

const fn own<'a>(control: &'a mut Controller) -> &'a mut MenuState {
    &mut control.parts.state.menus[control.port as usize]
}

/// Reads what the menu shows. The focus is on the latest saved game, or on the app just left.
pub(super) fn open(control: &mut Controller) {
    *own(control) = MenuState::NEW;
    // A script's output must not depend on what is saved.
    if control.client().is_script() {
        return;
    }
    resume::list_saved(control);
    let catalog = control.parts.catalog;
    debug_assert!(catalog.entries().count() <= MAX_ENTRIES, "the menu has no room for an entry");
    for (index, entry) in catalog.entries().take(MAX_ENTRIES).enumerate() {
        control.parts.state.glances.badges[index] = read(control, entry.poster.badge);
    }
    control.parts.state.glances.advice = read(control, catalog.banner.advice);
    let overview = control.overview();
    let left = overview.entry().filter(|_| overview.status() != Some(Status::Unfinished));
    let item = left
        .and_then(|it| catalog.entry(it.kind))
        .map(|it| Item::Entry(it.kind))
        .or(overview.items().next());
    select(control, item.unwrap_or(Item::Settings));
}

fn read(control: &mut Controller, glance: Option<Glance>) -> Option<Figures> {
    control.with_context(glance?.read)
}

/// Moves the focus in the list, and fills the form in.
fn select(control: &mut Controller, item: Item) {
    remember(control);
    (own(control).item, own(control).cursor) = (item, None);
    let plan = match (item, control.overview().entry_of(item)) {
        (Item::Entry(_), Some(entry)) => {
            own(control).advice = read(control, entry.poster.advice);
            Some(first_plan(control, entry))
        }
        (Item::Saved(index), Some(_)) => {
            resume::snapshot(control, control.parts.state.saved[usize::from(index)])
        }
        _ => None,
    };
    own(control).plan = plan.unwrap_or(MenuState::NEW.plan);
}

/// The remembered plan. Without one, a game that has a computer opponent is against that.
fn first_plan(control: &mut Controller, entry: &Entry) -> Plan {
    let (mut plan, fields) = (Plan::new(entry.kind), entry.poster.fields);
    let has_network = control.overview().commands(control.port).has_network();
    control.with_context(|cx| {
        if let Some(field) = fields.first() {
            let mut usual = profiles::last_level(entry.kind, cx);
            plan.visit(field.question, &mut |answer| usual = usual.or(answer.plan.computer));
            plan = plans::recall(entry.kind, cx).unwrap_or(plan.against(usual));
            plan.is_online &= has_network;
        }
        (entry.poster.prepare)(plan, cx)
    })
}

/// Stores the form, if it was changed. Flash wears, so that is done only when the form is left.
pub(super) fn remember(control: &mut Controller) {
    if core::mem::take(&mut own(control).is_changed) {
        let plan = own(control).plan;
        control.with_context(|cx| plans::keep(&plan, cx));
    }
}

/// Covers the full screen with a page, or with `None` uncovers it.
pub(super) fn cover(control: &mut Controller, overlay: Option<Overlay>) {
    let was = core::mem::replace(&mut own(control).overlay, overlay);
    if was.or(overlay).is_some() {
        own(control).cursor = None;
        control.output().screen.scroll = Scroll { top: 0, followed: 0 };
    }
    if let Some(Overlay::Settings) = overlay {
        input::enter_row(control, 0);
    }
}

/// The rows of the form that the port sees.
fn rows<'a>(overview: &Overview<'a>, port: Port) -> Rows<'a> {
    let state = overview.menu(port);
    let fields = match (state.overlay, state.item) {
        (Some(Overlay::Settings), _) | (_, Item::Settings) => {
            return Rows::Settings(overview.catalog);
        }
        (_, Item::Entry(kind)) => overview.catalog.entry(kind).map(|it| it.poster.fields),
        (_, Item::Saved(_)) => None,
    };
    let has_network = overview.commands(port).has_network();
    Rows::Options { fields: fields.unwrap_or_default(), plan: &state.plan, has_network }
}
