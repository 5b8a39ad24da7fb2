//! The Battleship grids in plain lines, side by side.

use heapless::Vec;

use super::text::{Message, SeaLocalizer};
use super::view::{Board, Mark, Sea, View};
use super::{describe, glyphs};
use crate::battleship::{Cell, Fleet, Heat, Rules};
use crate::mode::{Page, Verbatim};
use crate::terminal::Style;
use crate::terminal::output::glyphs::spelled;
use crate::terminal::output::wrap;
use crate::text::joined;

/// The columns from one grid to the next. A title may fill them.
const GRID_PITCH: usize = 38;

struct Grid<'a> {
    title: Message,
    mark_at: &'a dyn Fn(Cell) -> Mark,
    heat: Option<Heat>,
}

pub(super) fn board(page: &mut Page, view: &View) {
    match &view.board {
        Board::Harbour(fleet) => harbour(page, fleet),
        Board::Battle(seas) => battle(page, view, seas),
        Board::Hidden => {}
    }
}

fn harbour(page: &mut Page, fleet: &Fleet) {
    let grid = Grid { title: Message::OwnFleet, mark_at: &Mark::in_harbour(fleet), heat: None };
    grids(page, fleet.rules(), &[grid]);
}

fn battle(page: &mut Page, view: &View, seas: &[Sea]) {
    let marks: Vec<_, 2> = seas.iter().map(Mark::at_sea).collect();
    let all: Vec<Grid, 2> = (seas.iter().zip(&marks))
        .map(|(sea, mark_at)| Grid {
            title: Message::Waters(sea.owner),
            mark_at,
            heat: view.heat(sea),
        })
        .collect();
    grids(page, view.rules, &all);
    for sea in seas {
        let localizer = view.localizer(page.scene);
        if view.is_over {
            let accuracy = Message::accuracy(&sea.chart);
            page.paragraph(format_args!(
                "{}: {}",
                localizer.who(sea.shooter()),
                localizer.say(accuracy)
            ));
        } else if page.scene.style == Style::Text && sea.chart.afloat().next().is_some() {
            let lengths = joined(sea.chart.afloat(), ", ");
            let (title, afloat) =
                (localizer.say(Message::Waters(sea.owner)), localizer.say(Message::Afloat));
            page.paragraph(format_args!("{title}. {afloat} {lengths}."));
        }
    }
}

fn grids(page: &mut Page, rules: Rules, grids: &[Grid]) {
    let localizer = SeaLocalizer { base: page.scene.localizer, rules };
    if page.scene.style == Style::Text {
        for grid in grids {
            page.paragraph(describe::marks(
                localizer,
                grid.title,
                grid.mark_at,
                rules.board(),
                false,
            ));
        }
        return;
    }
    let size = rules.size();
    let grid_width = 2 + 2 * usize::from(size);
    side_by_side(page, grids, |page, grid, _| {
        let title = localizer.base.render(&Verbatim(localizer.say(grid.title)));
        page.queue.print(format_args!("{title}"));
        wrap::width(&title)
    });
    side_by_side(page, grids, |page, _, _| {
        page.queue.print(format_args!(" "));
        (0..size)
            .for_each(|x| page.queue.print(format_args!(" {}", glyphs::column_label(rules, x))));
        grid_width - 1
    });
    for y in 0..size {
        side_by_side(page, grids, |page, grid, left| row(page, rules, grid, y, left));
    }
}

/// One line across all grids. `part` prints a grid's share at a column, and returns its width.
fn side_by_side(page: &mut Page, grids: &[Grid], part: impl Fn(&mut Page, &Grid, usize) -> usize) {
    let mut gap = 0;
    for (index, grid) in grids.iter().enumerate() {
        page.queue.print(format_args!("{:gap$}", ""));
        gap = GRID_PITCH.saturating_sub(part(page, grid, index * GRID_PITCH)).max(1);
    }
    page.queue.push_line("");
}

fn row(page: &mut Page, rules: Rules, grid: &Grid, y: u8, left: usize) -> usize {
    let style = page.scene.style;
    let is_emoji = glyphs::is_emoji(style, rules);
    // Where a terminal's idea of an emoji's width differs from ours, the error must not add up.
    let sets_columns = is_emoji && page.scene.client.size.is_some();
    page.queue.print(format_args!(
        "{}{}",
        glyphs::row_label(rules, y),
        if is_emoji { " " } else { "" }
    ));
    let mut width = if is_emoji { 2 } else { 1 };
    for cell in (0..rules.size()).filter_map(|x| Cell::new(x, y)) {
        let glyph = glyphs::mark(style, rules, (grid.mark_at)(cell));
        match (grid.heat.and_then(|heat| heat.level(cell)), is_emoji) {
            (Some(level), true) => page.queue.print(format_args!("{level} ")),
            (Some(level), false) => page.queue.print(format_args!(" {level}")),
            (None, true) => page.queue.print(format_args!("{}", spelled(glyph))),
            (None, false) => page.queue.print(format_args!(" {glyph}")),
        }
        width += 2;
        if sets_columns {
            page.queue.print(format_args!("\x1b[{}G", left + width + 1));
        }
    }
    width
}
