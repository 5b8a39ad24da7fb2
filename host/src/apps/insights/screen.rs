//! The charts in two columns on the full screen, and one after another in scrolling lines.

use parlour_core::console::Style;
use parlour_core::console::app::{Scene, Verbatim};
use parlour_core::console::widgets::{Area, Card, MARGIN, Page, Paint, Surface, width, wrap};

use super::Insights;
use super::charts::{Body, Chart, Figure, Label, Row, Unit, smoothed};
use super::text::{self, Message};

/// Charts any wider are hard to read across.
const MAX_WIDTH: usize = 150;
const GUTTER: usize = 3;
/// The most rows of a trend.
const TREND_ROWS: usize = 5;
/// The columns of a trend in scrolling lines.
const LINE_WIDTH: usize = 40;

/// Returns the numbers of the findings that there was room for.
pub(super) fn draw(insights: &Insights, surface: &mut Surface) -> Vec<usize> {
    let whole = (surface.canvas.width - 2 * MARGIN).min(MAX_WIDTH);
    let left = (surface.canvas.width - whole) / 2;
    surface.margin = left;
    let mut card = Card::new(Area { x: left, y: 0, width: whole, height: surface.height });
    if insights.career.games.is_empty() {
        card.rows(surface.height / 3);
        for paragraph in excuse(insights, surface.scene) {
            wrap(&paragraph, whole)
                .for_each(|line| card.line(surface, &Verbatim(line), Paint::Plain));
            card.rows(1);
        }
        return Vec::new();
    }
    card.line(surface, &insights.count(), Paint::Plain);
    card.rows(usize::from(surface.height > 20));
    let (column, mut drawn) = ((whole - GUTTER) / 2, Vec::new());
    for (x, charts) in [left, left + column + GUTTER].into_iter().zip(&insights.charts) {
        let mut card = Card::new(Area { x, width: column, ..card.rest });
        let (heights, gap) = share_out(charts, card.rest.height);
        for (chart, height) in charts.iter().zip(heights) {
            if card.rest.height <= height {
                break;
            }
            card.line(surface, &Verbatim(title(chart, surface.scene)), Paint::Strong);
            let area = card.rows(height);
            match &chart.body {
                Body::Rows(rows) if !rows.is_empty() => {
                    draw_rows(rows, insights.pointed, surface, area);
                    drawn.extend(rows.iter().take(height).map(|it| it.number));
                }
                Body::Trend(values, _, unit) if !values.is_empty() => {
                    draw_trend(values, *unit, surface, area)
                }
                _ => _ = surface.say(area.x + 3, area.y, text::NOTHING, Paint::Faint),
            }
            card.rows(gap);
        }
    }
    drawn
}

/// Why there are no charts.
fn excuse(insights: &Insights, scene: &Scene) -> Vec<String> {
    match &insights.fault {
        _ if !insights.is_loaded => Vec::new(),
        Some(fault) => vec![fault.clone()],
        None if insights.name.is_empty() => [text::NO_GAMES.get(scene.localizer.language)]
            .into_iter()
            .chain(text::IMPORTS)
            .map(String::from)
            .collect(),
        None => vec![scene.localizer.say(Message::NoSuchPlayer(&insights.name)).to_string()],
    }
}

/// The rows of each chart under its title, and those between two charts.
fn share_out(charts: &[Chart], height: usize) -> (Vec<usize>, usize) {
    let wish = |chart: &Chart| match &chart.body {
        Body::Rows(rows) => rows.len(),
        Body::Trend(values, ..) => TREND_ROWS.min(values.len()),
    };
    let needed: usize = charts.iter().map(|it| 2 + wish(it).clamp(1, 3)).sum();
    let gap = usize::from(height + 1 >= needed);
    let (mut heights, mut left) =
        (vec![1; charts.len()], (height + gap).saturating_sub(charts.len() * (2 + gap)));
    for round in 1..10 {
        for (height, chart) in heights.iter_mut().zip(charts) {
            if left > 0 && wish(chart) > round {
                (*height, left) = (*height + 1, left - 1);
            }
        }
    }
    (heights, gap)
}

fn title(chart: &Chart, scene: &Scene) -> String {
    let (language, title) = (scene.localizer.language, chart.title.get(scene.localizer.language));
    match chart.body {
        Body::Trend(_, Some(speed), _) => format!("{title}, {}", speed.words().get(language)),
        _ => title.into(),
    }
}

fn draw_rows(rows: &[Row], pointed: Option<usize>, surface: &mut Surface, area: Area) {
    const FIGURE_WIDTH: usize = 9;
    let is_ascii = surface.scene.style == Style::Ascii;
    let figures = rows.iter().map(|it| width(&text::short(it.figure))).max().unwrap_or(0);
    let is_results = matches!(rows[0].figure, Figure::Results(_));
    let end = area.right() - 1 - figures.max(if is_results { FIGURE_WIDTH } else { 4 });
    let largest = rows.iter().map(|it| it.figure.size()).max().unwrap_or(0).max(1);
    for (y, row) in (area.y..area.bottom()).zip(rows) {
        let start =
            if let Label::Slip(..) = row.label { end } else { area.x + area.width * 11 / 20 };
        let paint = if pointed == Some(row.number) { Paint::Inverse } else { Paint::Plain };
        surface.canvas.text(area.x, y, row.number, Paint::Faint.alone());
        let label = text::label(&row.label, true, surface.scene);
        surface.canvas.text_cut(area.x + 3, y, start - 1, label, paint.alone());
        let room = end.saturating_sub(start) as u64;
        let mut bar = |from: u64, to: u64, whole: u64, glyph, paint: Paint| {
            let [from, to] =
                [from, to].map(|it| start + ((it * room + whole / 2) / whole) as usize);
            surface.canvas.fill(from..to, y, glyph, paint.alone());
        };
        if let Figure::Results(results) = row.figure {
            let glyphs = if is_ascii { ['#', '=', '.'] } else { ['■', '=', '·'] };
            let mut games = 0;
            for (part, paint) in [Paint::Good, Paint::Plain, Paint::Bad].into_iter().enumerate() {
                let glyph = if surface.scene.has_colors() { glyphs[0] } else { glyphs[part] };
                bar(
                    games,
                    games + u64::from(results[part]),
                    row.figure.size().into(),
                    glyph,
                    paint,
                );
                games += u64::from(results[part]);
            }
        } else {
            bar(
                0,
                row.figure.size().into(),
                largest.into(),
                if is_ascii { '#' } else { '■' },
                Paint::Doubtful,
            );
        }
        let figure = text::short(row.figure);
        surface.text(area.right() - width(&figure), y, figure);
        surface.link(area.x..area.right(), y, row.number);
    }
}

/// Its scale stands on the left, and its latest value on the right.
fn draw_trend(values: &[u32], unit: Unit, surface: &mut Surface, area: Area) {
    const SCALE_WIDTH: usize = 5;
    let room = area.width - 2 * SCALE_WIDTH;
    let columns = smoothed(values, room);
    let (low, high) = range(&columns);
    if area.height > 1 {
        surface.canvas.text(area.x, area.y, unit.show(high), Paint::Faint.alone());
        surface.canvas.text(area.x, area.bottom() - 1, unit.show(low), Paint::Faint.alone());
    }
    for (at, &value) in columns.iter().enumerate() {
        let [from, to] = [at, at + 1].map(|it| area.x + SCALE_WIDTH + it * room / columns.len());
        for row in 0..area.height {
            let glyph =
                glyph(value, (low, high), area.height - 1 - row, area.height, surface.scene.style);
            surface.canvas.fill(from..to, area.y + row, glyph, Paint::Accent.alone());
        }
    }
    let latest = unit.show(values.last().copied().unwrap_or(0));
    surface.text(area.right() - width(&latest), area.y, latest);
}

fn range(values: &[u32]) -> (u32, u32) {
    (values.iter().copied().min().unwrap_or(0), values.iter().copied().max().unwrap_or(0))
}

/// What a column has in a row, counted from the bottom. The lowest value still shows.
fn glyph(value: u32, (low, high): (u32, u32), row: usize, rows: usize, style: Style) -> char {
    const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    const SIGNS: [char; 9] = [' ', '_', '_', '.', '-', '-', '=', '#', '#'];
    let eighths = ((value - low) as usize * (8 * rows - 1))
        .checked_div((high - low) as usize)
        .map_or(4 * rows, |it| it + 1);
    (if style == Style::Ascii { SIGNS } else { BLOCKS })[eighths.saturating_sub(8 * row).min(8)]
}

pub(super) fn print_count(insights: &Insights, page: &mut Page) {
    if insights.career.games.is_empty() {
        excuse(insights, page.scene).into_iter().for_each(|it| page.paragraph(it));
    } else {
        page.say(insights.count());
    }
}

/// Nothing, if it has nothing in it.
pub(super) fn print(chart: &Chart, page: &mut Page) {
    let (scene, title) = (page.scene, title(chart, page.scene));
    match &chart.body {
        Body::Rows(rows) if !rows.is_empty() => {
            page.paragraph(format_args!("{title}:"));
            for Row { number, label, figure, .. } in rows {
                let (label, figure) = (
                    text::label(label, false, scene),
                    scene.localizer.say(Message::Figure(*figure)),
                );
                page.paragraph(format_args!("{number}. {label}: {figure}."));
            }
        }
        Body::Trend(values, _, unit) if !values.is_empty() => {
            let (low, high) = range(values);
            let trend = Message::Trend(*unit, [values[0], values[values.len() - 1], low, high]);
            page.paragraph(format_args!("{title}: {}.", scene.localizer.say(trend)));
            if scene.style != Style::Text && values.len() > 1 {
                let columns = smoothed(values, LINE_WIDTH);
                let line: String = columns
                    .iter()
                    .map(|&it| glyph(it, range(&columns), 0, 1, scene.style))
                    .collect();
                page.paragraph(line);
            }
        }
        _ => {}
    }
}
