//! The list as a table on the full screen, and as a line for each game.

use core::fmt::{self, Display};

use super::Games;
use super::heading::NOBODY;
use super::page::HEAD_ROWS;
use super::text::{COLUMNS, Message};
use crate::apps::AllApps;
use crate::console::Heading;
use crate::console::app::{AppList, GameKind, Localize, Localizer, Player};
use crate::console::text::{self, inert, joined};
use crate::console::widgets::{MARGIN, Page, Paint, Sheet, Surface};

/// The widths of the number, the date and the result, with the gap after each.
const FIXED: [usize; 3] = [9, 13, 10];
/// A result any further from its players is hard to read across to.
const MAX_NAMES: usize = 56;

pub(super) fn print(games: &Games, page: &mut Page) {
    let localizer = page.scene.localizer;
    for (index, it) in games.window.games(page.scene.workspace) {
        let players = players(it, localizer, usize::MAX);
        let (date, about) = (inert(or_unknown(it.date)), about(it, localizer));
        let parts: [&dyn Display; 4] = [&date, &players, &it.result, &about];
        page.paragraph(format_args!("{}. {}", index + 1, joined(parts.into_iter(), ", ")));
    }
    page.say(summary(games));
}

pub(super) fn draw(games: &Games, surface: &mut Surface) {
    let (scene, width) = (surface.scene, surface.canvas.width - 2 * MARGIN);
    let [number, date, result] = FIXED;
    let names = ((width - number - date - result) * 4 / 7).min(MAX_NAMES);
    let widths = [number, date, names, result, width - number - date - result - names];
    let sheet = Sheet { x: MARGIN, widths };

    surface.say(MARGIN, 0, summary(games), Paint::Strong);
    if games.window.rows > 0 {
        let [date, players, result, game] = COLUMNS.map(|it| it.get(scene.localizer.language));
        sheet.draw_row(
            surface,
            HEAD_ROWS - 1,
            [&"", &date, &players, &result, &game],
            Paint::Faint,
            None,
        );
    }
    for (at, (index, it)) in
        games.window.games(scene.workspace).take(surface.height - HEAD_ROWS).enumerate()
    {
        let (y, is_pointed) = (HEAD_ROWS + at, games.pointed == Some(at));
        let (date, players) =
            (inert(or_unknown(it.date)), players(it, scene.localizer, (names - 4) / 2));
        let cells: [&dyn Display; 5] =
            [&(index + 1), &date, &players, &it.result, &about(it, scene.localizer)];
        sheet.draw_row(
            surface,
            y,
            cells,
            if is_pointed { Paint::Inverse } else { Paint::Plain },
            Some(at),
        );
    }
}

fn summary(games: &Games) -> Message<'_> {
    match games.window {
        window if games.scanned.has_more => Message::Reading(window.total),
        window if window.total == 0 => Message::NoGames,
        window if window.matches == 0 => Message::NoMatch(&games.search),
        window => Message::Shown(window),
    }
}

const fn or_unknown(text: &str) -> &str {
    if text.is_empty() { "?" } else { text }
}

/// White or player 1, in at most `room` characters, and then the other.
fn players<'a>(heading: Heading<'a>, localizer: Localizer<'a>, room: usize) -> impl Display {
    let name = move |name: &'a str, player| {
        fmt::from_fn(move |f| match name {
            "" if matches!(
                heading.game.parse(),
                Ok(GameKind::Battleship | GameKind::Battleship8)
            ) =>
            {
                text::Message::Player(player).write(localizer, f)
            }
            _ => inert(or_unknown(name)).fmt(f),
        })
    };
    let (first, is_cut) = match heading.white.char_indices().nth(room) {
        Some((end, _)) => (&heading.white[..end], true),
        None => (heading.white, false),
    };
    fmt::from_fn(move |f| {
        write!(f, "{}{}", name(first, Player::One), if is_cut { "." } else { "" })?;
        if heading.black == NOBODY {
            Ok(())
        } else {
            write!(f, " - {}", name(heading.black, Player::Two))
        }
    })
}

/// The opening, or else the kind of game.
fn about<'a>(heading: Heading<'a>, localizer: Localizer<'a>) -> impl Display {
    fmt::from_fn(move |f| match AllApps::CATALOG.entry_called(heading.game) {
        Some(game) if heading.opening.is_empty() => game.title.write(localizer, f),
        _ => inert(heading.opening).fmt(f),
    })
}
