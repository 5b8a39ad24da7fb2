//! What stands round a sea: its fleet, the log of the shots into it, and the editor's dock.

use super::layout::{Layout, Medium};
use super::pictures::{self, Sketch};
use super::plot::Hull;
use crate::apps::battleship::text::Message;
use crate::apps::battleship::view::{Sea, View};
use crate::battleship::{Chart, Fleet, Shot};
use crate::console::Style;
use crate::console::app::Words;
use crate::console::widgets::{Area, Ink, Paint, Patch, Surface, wrap};

/// Enough for a cell and the answer to a shot there, and for the name of a ship after them.
const CALL_COLUMNS: usize = 15;
const NAME_COLUMNS: usize = 14;

const EDITOR_KEYS: Words = Words::new(
    "Arrows  move\nSpace   turns\nEnter   puts down, picks up\nTab     another ship\nThe mouse drags ships.",
    "Стрелки  двигать\nПробел   повернуть\nEnter    поставить, взять\nTab      другой корабль\nКорабли можно тянуть мышью.",
    "Βέλη   μετακίνηση\nΚενό   περιστροφή\nEnter  αφήνει, πιάνει\nTab    άλλο πλοίο\nΣύρετε πλοία με το ποντίκι.",
);

/// A ship as a picture, or as a sign for each cell. Returns the column after it.
fn draw_ship(
    surface: &mut Surface,
    layout: &Layout,
    (x, y): (usize, usize),
    length: u8,
    hull: Hull,
    paint: Paint,
) -> usize {
    let columns = layout.deck_columns();
    if columns > 1 {
        let key = |number, _| Sketch::listed(hull, length, number).key();
        surface.put_pictures(Patch::new((x, y), (columns, 1), (length, 1)), pictures::paint, &key);
        return x + columns * usize::from(length);
    }
    let is_gone = hull == Hull::Wreck;
    let signs = if layout.tiling.medium == Medium::Signs(Style::Ascii) {
        ['#', 'x']
    } else {
        ['■', '✕']
    };
    (0..length).fold(x, |x, _| surface.canvas.put(x, y, signs[usize::from(is_gone)], paint.alone()))
}

/// The ships afloat and sunk. Returns what is left of the room under the sea.
pub(super) fn draw_fleet(
    surface: &mut Surface,
    view: &View,
    layout: &Layout,
    chart: &Chart,
) -> Area {
    let (grid, lengths, mut rest) = (layout.grid, view.dialect.rules.fleet(), layout.below());
    // A hunted map that follows no rules has no ships to list.
    if chart.afloat().next().is_none()
        && chart.wrecks().next().is_none()
        && !view.dialect.has_names()
    {
        return rest;
    }
    let localizer = view.dialect.localizer(surface.scene.localizer);
    let name_width = |ship| localizer.ship_name(ship).chars().count();
    let (longest, widest) = (
        layout.deck_columns() * usize::from(lengths[0]),
        (0..lengths.len()).map(name_width).max().unwrap_or(0),
    );
    let left = grid.x + layout.width() + 1;
    let (room, pitch) =
        (layout.right.saturating_sub(left), (layout.height() / lengths.len()).min(3));
    let list = |x, y, pitch, name| List { x, y, pitch, name };
    let (name_beside, line) = (Some((longest + 1, 0)), longest + 1 + widest);
    let may_go_below = view.dialect.has_names() && !view.is_over && lengths.len() <= rest.height;

    let list = if pitch > 0 && room > line {
        list(left + 1, grid.y, pitch, name_beside)
    } else if pitch > 1 && room >= widest.max(longest) {
        list(left + usize::from(room > widest.max(longest)), grid.y, pitch, Some((0, 1)))
    } else if may_go_below && rest.width >= line + CALL_COLUMNS {
        // The log moves left, to make room for a rule between the two.
        (rest.x, rest.width) = (rest.x - 1, rest.width - line - 1);
        let rule = if layout.tiling.medium == Medium::Signs(Style::Ascii) { '|' } else { '│' };
        for y in rest.y..rest.y + lengths.len() {
            surface.canvas.put(rest.right() + 1, y, rule, Paint::Faint.alone());
        }
        list(rest.right() + 2, rest.y, 1, name_beside)
    } else if pitch > 0 && room >= longest {
        list(left, grid.y, pitch, None)
    } else {
        return draw_fleet_in_rows(surface, layout, chart, rest);
    };
    for (ship, &length) in lengths.iter().enumerate() {
        let (y, is_sunk) = (list.y + ship * list.pitch, !chart.is_afloat(ship));
        draw_listed_ship(surface, layout, (list.x, y), length, is_sunk);
        if let Some((right, down)) = list.name {
            let paint = if is_sunk { Paint::Faint } else { Paint::Plain };
            surface.canvas.text(list.x + right, y + down, localizer.ship_name(ship), paint.alone());
        }
    }
    rest
}

/// Where the ships of a fleet are listed.
struct List {
    x: usize,
    y: usize,
    /// The rows from one ship to the next.
    pitch: usize,
    /// How far right of a ship and below it its name is, if there is room for names.
    name: Option<(usize, usize)>,
}

fn draw_listed_ship(
    surface: &mut Surface,
    layout: &Layout,
    place: (usize, usize),
    length: u8,
    is_sunk: bool,
) -> usize {
    let (hull, paint) =
        if is_sunk { (Hull::Wreck, Paint::Bad) } else { (Hull::Afloat, Paint::Deck) };
    draw_ship(surface, layout, place, length, hull, paint)
}

/// Lines the ships up at the top of an area, and returns the rest of it.
fn draw_fleet_in_rows(surface: &mut Surface, layout: &Layout, chart: &Chart, area: Area) -> Area {
    let (mut x, mut y) = (area.x, area.y);
    for (ship, &length) in chart.rules().fleet().iter().enumerate() {
        if x + layout.deck_columns() * usize::from(length) > area.right() {
            (x, y) = (area.x, y + 1);
        }
        let is_sunk = !chart.is_afloat(ship);
        if y < area.bottom() {
            x = draw_listed_ship(surface, layout, (x, y), length, is_sunk) + 1;
        }
    }
    below(area, y + 1 - area.y)
}

/// An area without its top `rows`.
const fn below(area: Area, rows: usize) -> Area {
    Area { y: area.y + rows, height: area.height.saturating_sub(rows), ..area }
}

/// How well the shots into a sea went, at the top of an area. Returns the rest of it.
pub(super) fn draw_accuracy(surface: &mut Surface, view: &View, sea: &Sea, mut area: Area) -> Area {
    let localizer = view.dialect.localizer(surface.scene.localizer);
    if area.height > 3 {
        let who = localizer.label(sea.shooter());
        surface.canvas.text_within(
            area.x,
            area.y,
            area.right(),
            format_args!("{who}:"),
            Paint::Strong.alone(),
        );
        area = below(area, 1);
    }
    let par = view.par[sea.shooter() as usize].map(Message::Par);
    for message in [Message::accuracy(&sea.chart)].into_iter().chain(par) {
        let text = localizer.base.render(&message.under(view.dialect));
        let rows = wrap(&text, area.width - 1).count();
        if rows <= area.height {
            for (y, line) in (area.y..).zip(wrap(&text, area.width - 1)) {
                surface.canvas.text(area.x, y, line, Ink::PLAIN);
            }
            area = below(area, rows);
        }
    }
    below(area, usize::from(area.height > 2))
}

/// The shots into one sea, the latest first. The other player's shots never push them away.
pub(super) fn draw_log(surface: &mut Surface, view: &View, sea: &Sea, area: Area) {
    let localizer = view.dialect.localizer(surface.scene.localizer);
    let least = if view.dialect.has_names() { CALL_COLUMNS + NAME_COLUMNS } else { CALL_COLUMNS };
    let columns = (area.width / least).clamp(1, 2);
    let pitch = (area.width / columns).min(CALL_COLUMNS + NAME_COLUMNS);
    let places = (0..columns)
        .flat_map(|column| (area.y..area.bottom()).map(move |y| (area.x + column * pitch, y)));
    for ((x, y), (report, is_latest)) in places.zip(sea.reports()) {
        let paint = match report.shot {
            _ if !is_latest => Paint::Faint,
            Shot::Miss => Paint::Plain,
            Shot::Hit | Shot::Sunk => Paint::Strong,
        };
        surface.canvas.text(x, y, report.cell.label(view.dialect.axes), paint.alone());
        let name = report.ship.filter(|_| view.dialect.has_names());
        let end =
            surface.canvas.text(x + 4, y, localizer.say(Message::Call(report.shot)), paint.alone());
        let name = name.map_or("", |ship| localizer.ship_name(ship));
        if end + 1 + name.chars().count() <= x + pitch {
            surface.canvas.text(end + 1, y, name, paint.alone());
        }
    }
}

/// The ships that are placed and to be placed, and the editor's keys.
pub(super) fn draw_dock(surface: &mut Surface, view: &View, layout: &Layout, fleet: &Fleet) {
    let (localizer, lengths) =
        (view.dialect.localizer(surface.scene.localizer), view.dialect.rules.fleet());
    let (x, held) = (
        layout.grid.x
            + layout.width()
            + if layout.tiling.medium == Medium::Classic { 4 } else { 6 },
        view.hand.ship(fleet),
    );
    let pitch = if layout.height() >= 2 * lengths.len() + 6 { 2 } else { 1 };
    for (ship, &length) in lengths.iter().enumerate() {
        let y = layout.axis_row() + ship * pitch;
        let paint = match fleet.missing().any(|(it, _)| it == ship) {
            _ if held == Some(ship) => Paint::Accent,
            true => Paint::Plain,
            false => Paint::Faint,
        };
        let sign = match paint {
            Paint::Accent => '>',
            Paint::Faint if layout.tiling.medium == Medium::Signs(Style::Ascii) => '+',
            Paint::Faint => '✓',
            _ => ' ',
        };
        surface.canvas.put(x - 2, y, sign, paint.alone());
        let hull = if held == Some(ship) { Hull::Held } else { Hull::Afloat };
        draw_ship(surface, layout, (x, y), length, hull, paint);
        let end = surface.canvas.text(
            x + layout.deck_columns() * usize::from(lengths[0]) + 2,
            y,
            localizer.ship_name(ship),
            paint.alone(),
        );
        surface.link(x - 2..end, y, ship);
    }
    let top = layout.axis_row() + 1 + lengths.len() * pitch;
    // The legend runs on under the dock, so beside classic glyphs the keys have a column of their own.
    let (x, top) = match layout.tiling.medium {
        Medium::Classic => (x + usize::from(lengths[0]) + NAME_COLUMNS + 2, layout.axis_row()),
        _ => (x, top),
    };
    for (y, line) in (top..surface.height).zip(EDITOR_KEYS.get(localizer.base.language).lines()) {
        surface.canvas.text(x, y, line, Paint::Faint.alone());
    }
}
