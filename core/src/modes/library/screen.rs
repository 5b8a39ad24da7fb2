//! The list as a table on the full screen, and as a line for each game.

use core::fmt::{self, Display};

use super::Games;
use super::text::{COLUMNS, Message};
use crate::mode::{Heading, Localize, Localizer, ModeList, Page, Paint, Surface};
use crate::modes::AllModes;
use crate::terminal::screen::MARGIN;
use crate::text::{inert, joined};

/// The widths of the number, the date and the result, with the gap after each.
const FIXED: [usize; 3] = [9, 13, 10];
/// A table any wider is hard to read across.
const MAX_WIDTH: usize = 140;

pub(super) fn print(games: &Games, page: &mut Page) {
    let localizer = page.scene.localizer;
    for (index, it) in games.window.games(page.scene.workspace) {
        let players = [it.white, it.black].map(|name| inert(or_unknown(name)));
        let players = fmt::from_fn(|f| write!(f, "{} - {}", players[0], players[1]));
        let (date, about) = (inert(or_unknown(it.date)), about(it, localizer));
        let parts: [&dyn Display; 4] = [&date, &players, &it.result, &about];
        page.paragraph(format_args!("{}. {}", index + 1, joined(parts.into_iter(), ", ")));
    }
    page.say(summary(games));
}

pub(super) fn draw(games: &Games, surface: &mut Surface) {
    let (scene, width) = (surface.scene, (surface.canvas.width - 2 * MARGIN).min(MAX_WIDTH));
    let (left, top) = ((surface.canvas.width - width) / 2, surface.height.saturating_sub(18) / 2);
    let [number, date, result] = FIXED;
    let name = (width - number - date - result) * 2 / 7;
    let widths = [number, date, name, name, result, width - number - date - result - 2 * name];
    let row = |surface: &mut Surface, y, cells: [&dyn Display; 6], paint: Paint| {
        let mut x = left;
        for (cell, width) in cells.into_iter().zip(widths) {
            surface.canvas.fill(x..x + width, y, ' ', paint.alone());
            surface.canvas.text_cut(x, y, x + width - 1, cell, paint.alone());
            x += width;
        }
    };

    surface.margin = left;
    surface.say(left, top, summary(games), Paint::Strong);
    if games.window.rows > 0 {
        let [date, white, black, result, game] = COLUMNS.map(|it| it.get(scene.localizer.language));
        row(surface, top + 2, [&"", &date, &white, &black, &result, &game], Paint::Faint);
    }
    for (at, (index, it)) in games.window.games(scene.workspace).enumerate() {
        let (y, is_pointed) = (top + 3 + at, games.pointed == Some(at));
        let [date, white, black] = [it.date, it.white, it.black].map(|it| inert(or_unknown(it)));
        let cells: [&dyn Display; 6] =
            [&(index + 1), &date, &white, &black, &it.result, &about(it, scene.localizer)];
        row(surface, y, cells, if is_pointed { Paint::Inverse } else { Paint::Plain });
        surface.link(left..left + width, y, at);
    }
}

fn summary(games: &Games) -> Message<'_> {
    match games.window {
        window if window.total == 0 => Message::NoGames,
        window if window.matches == 0 => Message::NoMatch(&games.search),
        window => Message::Shown(window),
    }
}

const fn or_unknown(text: &str) -> &str {
    if text.is_empty() { "?" } else { text }
}

/// The opening, or else the kind of game.
fn about<'a>(heading: Heading<'a>, localizer: Localizer<'a>) -> impl Display {
    fmt::from_fn(move |f| match AllModes::CATALOG.game_called(heading.game) {
        Some(game) if heading.opening.is_empty() => game.title.write(localizer, f),
        _ => inert(heading.opening).fmt(f),
    })
}
