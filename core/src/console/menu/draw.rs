//! Drawing the menu and the settings page.

use core::fmt::{self, Write};

use heapless::String;

use super::form::{OptionsForm, draw_more};
use super::input::Target;
use super::layout::Hint;
pub(in crate::console) use super::layout::{BACK, ENTER, Layout, UP_DOWN};
use super::rows::Rows;
use super::{Item, rows};
use crate::console::Style;
use crate::console::app::{Entry, Figures, Glance, Group, Localize, Plan, Words, phrase};
use crate::console::overview::Overview;
use crate::console::settings::TITLE as SETTINGS;
use crate::console::text::{Message, capitalized};
use crate::console::widgets::{Area, Button, Card, Face, Paint, Surface, width};

const CONTINUE: Words = Words::new("Continue", "Продолжить", "Συνέχεια");
const PLAY: Words = Words::new("Play", "Играть", "Παιχνίδι");
const GET_BETTER: Words = Words::new("Get better", "Учиться", "Βελτίωση");
const OPEN: Words = Words::new("Open", "Открыть", "Άνοιγμα");
const LOOKS: Words = Words::new(
    "How Parlour looks and speaks.",
    "Как Parlour выглядит и говорит.",
    "Πώς δείχνει και πώς μιλά το Parlour.",
);

const CHOOSE: Words = Words::new("choose", "выбор", "επιλογή");
const START: Words = Words::new("start", "начать", "έναρξη");
const ARROWS: [&str; 2] = ["↑↓←→", "Arrows"];

/// The least that a preview is given.
const PREVIEW_ROWS: usize = 5;

/// A glance, as a message.
pub(in crate::console) fn worded((glance, figures): (Glance, Figures)) -> impl Localize {
    phrase(move |localizer, f| (glance.write)(figures, localizer, f))
}

pub(in crate::console) fn menu(surface: &mut Surface, overview: &Overview) -> Layout {
    let (layout, port) = (Layout::new(surface, usize::MAX), surface.scene.port);
    layout.draw_header(surface, &overview.catalog.banner.subtitle);
    let body = layout.body;
    let (columns, gap) = (26 + (body.width - 78) / 4, 2 + (body.width - 78) / 10);
    draw_list(surface, overview, Area { width: columns, ..body });
    let pane = Area { x: body.x + columns + gap, width: body.width - columns - gap, ..body };
    let (state, rows) = (overview.menu(port), rows(overview, port));
    let form = OptionsForm { rows, cursor: state.cursor };
    match overview.entry_of(state.item) {
        Some(entry) => draw_poster(surface, overview, entry, form, pane),
        None if state.item == Item::Settings => draw_settings(surface, form, pane),
        None => {}
    }
    let or_type = Words::new("or type a command", "или введите команду", "ή γράψτε εντολή");
    const TYPE: [&str; 2] = [""; 2];
    match state.cursor {
        Some((row, index)) => {
            let is_chosen =
                rows.get(row).is_none_or(|it| it.survey(surface.scene).1 == Some(index));
            let starts = is_chosen && matches!(rows, Rows::Options { .. });
            layout.draw_keys(surface, &form_keys(starts), false);
        }
        None => {
            let options = Words::new("options", "параметры", "ρυθμίσεις");
            let [choose, options, start, or_type]: [Hint; 4] =
                [(UP_DOWN, &CHOOSE), (["→", "Right"], &options), (ENTER, &START), (TYPE, &or_type)];
            match rows.get(0) {
                Some(_) => layout.draw_keys(surface, &[choose, options, start, or_type], false),
                None => layout.draw_keys(surface, &[choose, start, or_type], false),
            }
        }
    }
    layout
}

fn form_keys(starts: bool) -> [Hint<'static>; 3] {
    const MOVE: Words = Words::new("move", "перейти", "κίνηση");
    [(ARROWS, &MOVE), (ENTER, if starts { &START } else { &CHOOSE }), BACK]
}

/// The settings, over a game.
pub(in crate::console) fn settings(surface: &mut Surface, overview: &Overview) -> Layout {
    let (layout, port) = (Layout::new(surface, 96), surface.scene.port);
    layout.draw_header(surface, &SETTINGS);
    let form = OptionsForm { rows: rows(overview, port), cursor: overview.menu(port).cursor };
    draw_explained(surface, form, layout.body);
    layout.draw_keys(surface, &form_keys(false), true);
    layout
}

fn heading(overview: &Overview, item: Item) -> Option<&'static Words> {
    Some(match (item, overview.entry_of(item)?.poster.group) {
        (Item::Saved(_), _) => &CONTINUE,
        (_, Group::Play) => &PLAY,
        (_, Group::GetBetter) => &GET_BETTER,
    })
}

type ItemVisitor<'a> = &'a mut dyn FnMut(u8, Item, usize, Option<&Words>);

/// Shows `visit` each item's index and row, and the heading that goes over it. Groups are `gap`
/// rows apart, and items `pitch`. Returns the rows that they take.
fn stack(overview: &Overview, (gap, pitch): (usize, usize), visit: ItemVisitor) -> usize {
    let (mut y, mut last) = (0, None);
    for (index, item) in (0..).zip(overview.items()) {
        let heading = heading(overview, item);
        let is_first = last.replace(heading) != Some(heading);
        if is_first {
            y += usize::from(index > 0) * gap + usize::from(heading.is_some()) * pitch;
        }
        visit(index, item, y, heading.filter(|_| is_first));
        y += pitch;
    }
    y + 1 - pitch
}

fn draw_list(surface: &mut Surface, overview: &Overview, area: Area) {
    let (state, mut current) = (overview.menu(surface.scene.port), 0);
    let fits = |&spacing: &_| stack(overview, spacing, &mut |_, _, _, _| {}) <= area.height;
    let spacing = [(1, 2), (1, 1)].into_iter().find(fits).unwrap_or((0, 1));
    let rows = stack(overview, spacing, &mut |_, item, y, _| {
        current = if item == state.item { y } else { current };
    });
    let first = (current + 2).min(rows).saturating_sub(area.height);
    let seen = |y: usize| y.checked_sub(first).filter(|&y| y < area.height).map(|y| area.y + y);
    stack(overview, spacing, &mut |index, item, y, heading| {
        if let Some((heading, y)) = heading.and_then(|it| Some((it, seen(y - spacing.1)?))) {
            surface.say(area.x, y, heading, Paint::Faint);
        }
        if let Some(y) = seen(y) {
            draw_item(surface, overview, item, Area { y, height: 1, ..area });
            surface.link(area.x..area.right(), y, Target::Item(index).link());
        }
    });
    if first + area.height < rows {
        draw_more(surface, area.right(), area.bottom() - 1);
    }
}

fn draw_item(surface: &mut Surface, overview: &Overview, item: Item, row: Area) {
    let (scene, state) = (surface.scene, overview.menu(surface.scene.port));
    let (entry, is_current) = (overview.entry_of(item), item == state.item);
    let ink = match (is_current, state.cursor) {
        (false, _) => Paint::Plain.alone(),
        (true, None) => Face::Chosen.ink(scene),
        (true, Some(_)) => Face::Plain.ink(scene),
    };
    if is_current {
        surface.canvas.fill(row.x..row.right(), row.y, ' ', ink);
        if !scene.has_rich_colors() {
            surface.canvas.put(row.x, row.y, '>', ink);
        }
    }
    let title = entry.map_or(SETTINGS, |it| it.title).get(scene.localizer.language);
    let end = surface.canvas.text_within(row.x + 2, row.y, row.right(), title, ink);
    let mut badge = String::<64>::new();
    // One that is too long is cut short below.
    _ = match (item, entry) {
        (Item::Saved(index), Some(entry)) => {
            let progress = overview.state.saved[usize::from(index)].progress;
            write!(badge, "{}", fmt::from_fn(|f| (entry.progress)(progress, scene.localizer, f)))
        }
        _ => entry
            .and_then(|it| overview.badge(it))
            .map_or(Ok(()), |it| write!(badge, "{}", scene.localizer.say(worded(it)))),
    };
    // A badge that does not fit keeps its first part.
    let fits = |text: &&str| end + width(text) + 2 <= row.right();
    let whole = Some(badge.as_str()).filter(|it| scene.style != Style::Ascii || !it.contains('·'));
    if let Some(text) = whole.filter(fits).or(badge.split(" · ").next().filter(fits)) {
        let ink = if is_current { ink } else { Paint::Faint.alone() };
        surface.canvas.text(row.right() - 1 - width(text), row.y, text, ink);
    }
}

fn draw_settings(surface: &mut Surface, form: OptionsForm, pane: Area) {
    let mut card = Card::new(pane);
    card.line(surface, &SETTINGS, Paint::Strong);
    card.line(surface, &LOOKS, Paint::Faint);
    card.rows(1);
    draw_explained(surface, form, card.rest);
}

/// A form, and under it what is said of the value in focus.
fn draw_explained(surface: &mut Surface, form: OptionsForm, area: Area) {
    let end = form.draw(surface, Area { height: area.height - 1, ..area });
    form.draw_detail(surface, Area { y: (end + 1).min(area.bottom() - 1), height: 2, ..area });
}

/// An entry's title, summary, form and button, and in the room that is left what it looks like.
fn draw_poster(
    surface: &mut Surface,
    overview: &Overview,
    entry: &Entry,
    form: OptionsForm,
    pane: Area,
) {
    let (state, poster, mut card) =
        (overview.menu(surface.scene.port), &entry.poster, Card::new(pane));
    card.line(surface, &entry.title, Paint::Strong);
    let is_saved = matches!(state.item, Item::Saved(_));
    let advice = poster.advice.zip(state.advice).filter(|_| !is_saved);
    let label = match (state.item, poster.group) {
        (Item::Saved(index), _) => {
            let saved = overview.state.saved[usize::from(index)];
            let standing = phrase(|localizer, f| {
                let progress = fmt::from_fn(|f| (entry.progress)(saved.progress, localizer, f));
                write!(f, "{}.", capitalized(progress))?;
                let opponent = saved.computer.map(|it| localizer.say(Message::Computer(it)));
                opponent.map_or(Ok(()), |it| write!(f, " {it}."))
            });
            card.paragraph(surface, &standing, Paint::Faint);
            &CONTINUE
        }
        (_, group) => {
            card.paragraph(surface, &poster.summary, Paint::Faint);
            if group == Group::Play && !poster.fields.is_empty() { &PLAY } else { &OPEN }
        }
    };
    card.rows(1);
    let end = form.draw(surface, Area { height: card.rest.height - 2, ..card.rest });
    card.rows(end - card.rest.y);
    if form.rows.get(0).is_some() {
        card.rows(1);
    }
    let has_focus = state.cursor.is_some_and(|(row, _)| form.rows.get(row).is_none());
    let wide = phrase(|localizer, f| write!(f, "  {}  ", localizer.say(label)));
    let button = Button { label: &wide, face: Face::Go, has_focus };
    let x = button.draw(surface, (pane.x, card.rest.y), Target::Open.link()) + 2;
    let beside = Area { x, width: pane.right() - x, height: 2, ..card.rest };
    if !form.draw_detail(surface, beside)
        && let Some(advice) = advice
    {
        Card::new(beside).paragraph(surface, &worded(advice), Paint::Faint);
    }
    card.rows(2);
    if card.rest.height >= PREVIEW_ROWS {
        draw_picture(surface, entry, (&state.plan, is_saved), card.rest);
    }
}

/// A saved game's board, or what a new one looks like, or else the entry's help.
fn draw_picture(surface: &mut Surface, entry: &Entry, (plan, is_saved): (&Plan, bool), area: Area) {
    match (entry.poster.snapshot, entry.poster.preview) {
        (Some(snapshot), _) if is_saved && plan.kind == entry.kind => {
            (snapshot.draw)(plan, surface, area)
        }
        // A sample would be taken for the saved game's own board.
        (_, Some(preview)) if !is_saved => preview(plan, surface, area),
        _ if surface.scene.localizer.width(entry.rules) < area.width * area.height / 2 => {
            Card::new(area).paragraph(surface, entry.rules, Paint::Faint);
        }
        _ => {}
    }
}
