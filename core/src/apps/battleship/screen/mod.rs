//! Battleship on the full screen: the harbour with its dock, or the seas with their panels.

mod classic;
mod hull;
mod layout;
mod outlines;
mod panels;
mod pictures;
mod plot;
pub(super) mod preview;
mod signs;
mod sprites;

use core::fmt::Display;

use super::menu;
use super::text::{Dialect, Message};
use super::view::{Board, Mark, Marks, Phase, Sea, View};
use crate::battleship::Notation;
use crate::battleship::{Cell, Cells, Fleet, Heat};
use crate::console::Style;
use crate::console::widgets::{Area, Paint, Surface};
use layout::{Layout, Medium};
use plot::{Frame, Hull, Plot};

pub(super) fn draw(surface: &mut Surface, view: &View, style: Style) {
    let layout = Layout::new(surface, &view.dialect.rules, style, &view.board);
    surface.margin = layout.margin();
    draw_heading(surface, view, &layout);
    if layout.tiling.medium == Medium::Classic && !matches!(view.board, Board::Hidden) {
        classic::draw_legend(surface, view, &layout);
    }
    match &view.board {
        Board::Harbour(fleet) => draw_harbour(surface, view, &layout, fleet),
        Board::Battle(seas) => {
            for (index, sea) in seas.iter().enumerate() {
                draw_sea(surface, view, &layout.moved(index), sea);
            }
        }
        Board::Hidden => Plot::new(view.dialect, Marks::default()).draw(surface, &layout),
    }
}

/// Draws one sea as the first of two, and returns the room of the second.
pub(super) fn draw_beside_panel(surface: &mut Surface, view: &View, sea: &Sea) -> Area {
    let pair = Board::Battle([*sea; 2].into());
    let layout = Layout::new(surface, &view.dialect.rules, surface.scene.style, &pair);
    surface.margin = layout.margin();
    draw_sea(surface, view, &layout, sea);
    let (second, y) = (layout.moved(1), layout.title_row());
    Area {
        x: second.margin(),
        y,
        width: second.right - second.margin(),
        height: surface.height - y,
    }
}

/// A sea of digits, where a harbour would be. Returns the room beside it.
pub(super) fn draw_heat(
    surface: &mut Surface,
    dialect: Dialect,
    heat: Option<Heat>,
    heading: &dyn Display,
    title: &dyn Display,
) -> Area {
    let style =
        Some(surface.scene.style).filter(|&it| it != Style::Classic).unwrap_or(Style::Unicode);
    let harbour = Board::Harbour(Fleet::new(dialect.rules));
    let layout = Layout::new(surface, &dialect.rules, style, &harbour);
    let mut plot = Plot::new(dialect, Marks::default());
    (plot.heat, surface.margin) = (heat, layout.margin());
    plot.draw(surface, &layout);
    surface.canvas.text(layout.grid.x, layout.heading_row(), heading, Paint::Strong.alone());
    surface.canvas.text(layout.grid.x, layout.title_row(), title, Paint::Faint.alone());
    let (x, y) = (layout.grid.x + layout.width() + 3, layout.axis_row());
    Area { x, y, width: layout.right.saturating_sub(x), height: surface.height - y }
}

fn draw_heading(surface: &mut Surface, view: &View, layout: &Layout) {
    let (rules, y) = (&view.dialect.rules, layout.heading_row());
    let mut end = surface.say(layout.grid.x, y, menu::entry_of(rules).title, Paint::Faint);
    if rules.notation() == Notation::Classic {
        let title = surface.scene.localizer.say(menu::title_of(rules));
        end = surface.canvas.text(end, y, format_args!(", {title}"), Paint::Faint.alone());
    }
    if let Some((shots, all)) = view.step {
        surface.say(
            end + 3,
            y,
            Message::Seek(shots as u8, all as u8).under(view.dialect),
            Paint::Accent,
        );
    }
}

/// A sea's title, and at its right the name of the cursor's cell.
fn draw_title(
    surface: &mut Surface,
    view: &View,
    layout: &Layout,
    title: Message,
    cursor: Option<Cell>,
) {
    let (localizer, y) = (view.dialect.localizer(surface.scene.localizer), layout.title_row());
    let mut limit = layout.right;
    if let Some(cell) = cursor {
        let name: heapless::String<16> =
            heapless::format!("{}", localizer.cell(cell)).unwrap_or_default();
        let end = (layout.grid.x + layout.width().max(30)).min(limit);
        limit = end - name.chars().count() - 1;
        surface.canvas.text(limit + 1, y, name, Paint::Accent.alone());
    }
    surface.canvas.text_within(
        layout.grid.x,
        y,
        limit,
        localizer.say(title),
        Paint::Strong.alone(),
    );
}

fn draw_harbour(surface: &mut Surface, view: &View, layout: &Layout, fleet: &Fleet) {
    let spot = match view.phase {
        Some(Phase::Place { .. }) => surface.scene.cursor.or(Some(view.hand.spot)),
        Some(Phase::Arranged(_)) => surface.scene.cursor,
        _ => None,
    };
    let hovered = spot.and_then(|it| view.hand.hovered(fleet, it));
    let held = spot.filter(|_| hovered.is_none()).and_then(|it| view.hand.preview(fleet, it));
    let cells = held.map_or(Cells::EMPTY, |it| it.cells());
    let fits = (cells - fleet.room()).is_empty();

    let marks = Marks::in_harbour(fleet).with(Mark::Ship, cells);
    let mut plot = Plot::new(view.dialect, marks);
    for &ship in fleet.ships() {
        plot.add(ship, Hull::Afloat);
    }
    if let Some(ship) = held {
        plot.add(ship, if fits { Hull::Held } else { Hull::Blocked });
    }
    plot.cursor = spot.and_then(|(x, y)| Cell::new(x, y));
    plot.frames[0] = match (held, hovered) {
        (Some(_), _) => (cells, if fits { Frame::Held } else { Frame::Blocked }),
        (None, Some(ship)) => (ship.cells(), Frame::Cursor),
        (None, None) => (plot.cursor.into_iter().collect(), Frame::Cursor),
    };
    plot.draw(surface, layout);
    surface.grid = Some(layout.grid);
    surface.follows_pointer = matches!(view.phase, Some(Phase::Place { .. }));
    draw_title(surface, view, layout, Message::OwnFleet, plot.cursor);
    if let Some(Phase::Place { .. } | Phase::Arranged(_)) = view.phase {
        panels::draw_dock(surface, view, layout, fleet);
    }
}

fn draw_sea(surface: &mut Surface, view: &View, layout: &Layout, sea: &Sea) {
    let mut plot = Plot::new(view.dialect, view.marks(sea));

    match &sea.fleet {
        Some(fleet) => fleet.ships().iter().for_each(|&ship| {
            let is_sunk = (ship.cells() - sea.chart.hits()).is_empty();
            plot.add(ship, if is_sunk { Hull::Wreck } else { Hull::Afloat });
        }),
        None => sea.chart.wrecks().for_each(|ship| plot.add(ship, Hull::Wreck)),
    }
    plot.marks = plot.marks.with(Mark::Sunk, plot.wrecks());
    let latest = sea.reports().take_while(|&(_, is_latest)| is_latest).map(|(it, _)| it);
    let mut is_open = true;
    let last_salvo = latest.take_while(|it| core::mem::replace(&mut is_open, !it.opens_salvo));
    plot.frames[1] = (last_salvo.map(|it| it.cell).collect(), Frame::LastShot);
    if view.aims_at(sea) {
        plot.heat = view.heat(sea);
        let pointed = surface.scene.cursor.and_then(|(x, y)| Cell::new(x, y));
        plot.cursor = pointed.or_else(|| plot.heat?.best());
        plot.frames[0] = (plot.cursor.into_iter().collect(), Frame::Aim);
        surface.grid = Some(layout.grid);
        // With a whole salvo aimed, Enter fires it unless there is a cursor.
        surface.follows_pointer = matches!(view.phase, Some(Phase::Shoot(_)));
        surface.canvas.put(layout.grid.x - 2, layout.title_row(), '>', Paint::Accent.alone());
    }
    plot.draw(surface, layout);
    draw_title(surface, view, layout, view.title(sea), plot.cursor);
    let rest = panels::draw_fleet(surface, view, layout, &sea.chart);
    let rest = if view.is_over { panels::draw_accuracy(surface, view, sea, rest) } else { rest };
    panels::draw_log(surface, view, sea, rest);
}
