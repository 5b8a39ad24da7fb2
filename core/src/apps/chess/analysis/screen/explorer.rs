//! The explorer's part of the panel: whose games it counts, and a bar of results for each move.

use super::Link;
use crate::apps::chess::analysis::explorer::{CHOICES, Explorer, GAMES, NONE, shares};
use crate::apps::chess::board::notation;
use crate::chess::Position;
use crate::console::Style;
use crate::console::app::inert;
use crate::console::widgets::{Area, Paint, Surface, width};

/// The columns of a move, and the most of a bar.
const MOVE_WIDTH: usize = 7;
const BAR_WIDTH: usize = 50;

pub(super) fn draw(explorer: &Explorer, position: &Position, surface: &mut Surface, area: Area) {
    draw_heading(explorer, surface, area);
    if explorer.replies.is_empty() && area.height > 1 {
        let text = surface.scene.localizer.say(NONE);
        surface.canvas.text_cut(area.x, area.y + 1, area.right(), text, Paint::Faint.alone());
    }
    let digits = explorer.replies.first().map_or(0, |it| it.games.max(1).ilog10() as usize + 1);
    for (row, reply) in explorer.replies.iter().enumerate().take(area.height - 1) {
        let y = area.y + 1 + row;
        surface.canvas.text(
            area.x,
            y,
            notation::san(surface.scene, position, reply.mv),
            Paint::Strong.alone(),
        );
        let x = surface.text(area.x + MOVE_WIDTH, y, format_args!("{:>digits$} ", reply.games));
        draw_bar(
            reply.results,
            surface,
            Area { x, y, width: area.right().saturating_sub(x).min(BAR_WIDTH), height: 1 },
        );
        surface.link(area.x..area.right(), y, Link::Explorer(CHOICES.len() + 1 + row).into());
    }
}

/// Words that were typed stand in place of the choices for a side.
fn draw_heading(explorer: &Explorer, surface: &mut Surface, area: Area) {
    let (language, mut x) = (surface.scene.localizer.language, area.x);
    let games = GAMES.get(language);
    let limit = area.right().saturating_sub(width(games));
    let is_typed = CHOICES.iter().all(|it| it.1 != explorer.words);
    for (number, (label, words)) in
        CHOICES.iter().enumerate().take(if is_typed { 1 } else { CHOICES.len() })
    {
        let paint = if *words == explorer.words { Paint::Inverse } else { Paint::Faint };
        let end = surface.canvas.text_within(x, area.y, limit, label.get(language), paint.alone());
        surface.link(x..end, area.y, Link::Explorer(number).into());
        x = end + 2;
    }
    if is_typed {
        surface.canvas.text_cut(
            x,
            area.y,
            limit.saturating_sub(1),
            inert(&explorer.words),
            Paint::Inverse.alone(),
        );
    }
    surface.canvas.text(limit, area.y, games, Paint::Accent.alone());
    surface.link(limit..area.right(), area.y, Link::Explorer(CHOICES.len()).into());
}

/// White's wins, the draws and Black's wins, each with its percentage if that fits.
fn draw_bar(results: [u32; 3], surface: &mut Surface, row: Area) {
    let inks =
        [Paint::Dark.on(Paint::Light), Paint::Dark.on(Paint::Hull), Paint::Light.on(Paint::Dark)];
    let fills = match surface.scene.style {
        _ if surface.scene.has_colors() => [' '; 3],
        Style::Ascii => ['#', '=', '.'],
        _ => ['█', '▒', '░'],
    };
    let (widths, percents, mut x) = (shares(results, row.width), shares(results, 100), row.x);
    for part in 0..3 {
        let (width, percent) = (widths[part], percents[part]);
        let ink = if surface.scene.has_colors() { inks[part] } else { Paint::Plain.alone() };
        surface.canvas.fill(x..x + width, row.y, fills[part], ink);
        let length = percent.max(1).ilog10() as usize + 2;
        if length < width {
            surface.canvas.text(x + (width - length) / 2, row.y, format_args!("{percent}%"), ink);
        }
        x += width;
    }
}
