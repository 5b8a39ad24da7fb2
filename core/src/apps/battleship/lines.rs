//! The Battleship grids in plain lines, side by side.

use core::fmt::Display;

use heapless::Vec;

use super::text::{Dialect, Message};
use super::view::{Board, Marks, Sea, View};
use super::{describe, glyphs};
use crate::battleship::{Cell, Heat};
use crate::console::Style;
use crate::console::text::joined;
use crate::console::widgets::{self, Page};

/// The columns from one grid to the next. A title may fill them.
const GRID_PITCH: usize = 38;

struct Grid {
    title: Message,
    marks: Marks,
    heat: Option<Heat>,
}

pub(super) fn board(page: &mut Page, view: &View) {
    match &view.board {
        Board::Harbour(fleet) => {
            let grid =
                Grid { title: Message::OwnFleet, marks: Marks::in_harbour(fleet), heat: None };
            grids(page, view.dialect, &[grid]);
        }
        Board::Battle(seas) => battle(page, view, seas),
        Board::Hidden => {}
    }
}

/// One grid of digits.
pub(super) fn heat(page: &mut Page, dialect: Dialect, heat: Heat, title: &dyn Display) {
    page.paragraph(title);
    cells(
        page,
        dialect,
        &[Grid { title: Message::OwnFleet, marks: Marks::default(), heat: Some(heat) }],
    );
}

fn battle(page: &mut Page, view: &View, seas: &[Sea]) {
    let grid =
        |sea: &Sea| Grid { title: view.title(sea), marks: view.marks(sea), heat: view.heat(sea) };
    let all: Vec<Grid, 2> = seas.iter().map(grid).collect();
    grids(page, view.dialect, &all);
    let localizer = view.dialect.localizer(page.scene.localizer);
    for sea in seas {
        if view.is_over {
            let accuracy = localizer.say(Message::accuracy(&sea.chart));
            page.paragraph(format_args!("{}: {accuracy}", localizer.label(sea.shooter())));
            if let Some(par) = view.par[sea.shooter() as usize].filter(|_| view.step.is_none()) {
                page.paragraph(format_args!("({})", localizer.say(Message::Par(par))));
            }
        } else if page.scene.style == Style::Text && sea.chart.afloat().next().is_some() {
            let (title, afloat) = (localizer.say(view.title(sea)), localizer.say(Message::Afloat));
            let ships = (0..view.dialect.rules.fleet().len()).filter(|&it| sea.chart.is_afloat(it));
            let ships = joined(ships.map(|it| localizer.listed_ship(it)), ", ");
            page.paragraph(format_args!("{title}. {afloat} {ships}."));
        }
    }
}

fn grids(page: &mut Page, dialect: Dialect, grids: &[Grid]) {
    let localizer = dialect.localizer(page.scene.localizer);
    if page.scene.style == Style::Text {
        for grid in grids {
            page.paragraph(describe::marks(
                localizer,
                grid.title,
                &grid.marks,
                dialect.rules.board(),
                false,
            ));
        }
        return;
    }
    side_by_side(page, grids, |page, grid, _| {
        let title = localizer.base.render(&grid.title.under(dialect));
        page.put(format_args!("{title}"));
        widgets::width(&title)
    });
    cells(page, dialect, grids);
}

fn cells(page: &mut Page, dialect: Dialect, grids: &[Grid]) {
    let (axes, size) = (dialect.axes, dialect.rules.size());
    let margin = if axes.row(size - 1) < 10 { 1 } else { 2 };
    side_by_side(page, grids, |page, _, _| {
        page.put(format_args!("{:margin$}", ""));
        (0..size).for_each(|x| page.put(format_args!(" {}", axes.column(x))));
        margin + 2 * usize::from(size)
    });
    for y in 0..size {
        side_by_side(page, grids, |page, grid, left| {
            page.put(format_args!("{:margin$}", axes.row(y)));
            margin + row(page, dialect, grid, y, left + margin)
        });
    }
}

/// One line across all grids. `part` prints a grid's share at a column, and returns its width.
fn side_by_side(page: &mut Page, grids: &[Grid], part: impl Fn(&mut Page, &Grid, usize) -> usize) {
    let mut gap = 0;
    for (index, grid) in grids.iter().enumerate() {
        page.put(format_args!("{:gap$}", ""));
        gap = GRID_PITCH.saturating_sub(part(page, grid, index * GRID_PITCH)).max(1);
    }
    page.end_line();
}

fn row(page: &mut Page, Dialect { rules, .. }: Dialect, grid: &Grid, y: u8, left: usize) -> usize {
    let style = page.scene.style;
    let is_emoji = glyphs::is_emoji(style, &rules);
    // Where a terminal's idea of an emoji's width differs from ours, the error must not add up.
    let sets_columns = is_emoji && page.is_ansi();
    let mut width = usize::from(is_emoji);
    page.put(format_args!("{:width$}", ""));
    for cell in (0..rules.size()).filter_map(|x| Cell::new(x, y)) {
        let glyph = glyphs::mark(style, &rules, grid.marks.at(cell));
        match (grid.heat.and_then(|heat| heat.level(cell)), is_emoji) {
            (Some(level), true) => page.put(format_args!("{level} ")),
            (Some(level), false) => page.put(format_args!(" {level}")),
            (None, true) => page.put_glyph(glyph),
            (None, false) => page.put(format_args!(" {glyph}")),
        }
        width += 2;
        if sets_columns {
            page.set_column(left + width);
        }
    }
    width
}
