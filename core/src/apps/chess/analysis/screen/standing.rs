//! The head of the panel: who played, with what time left, and how well.

use core::fmt::{self, Display};

use heapless::String;

use super::panel::paint;
use crate::apps::chess::analysis::{Analysis, tree};
use crate::apps::chess::board::players;
use crate::apps::chess::text::Message;
use crate::chess::review::{Summary, Verdict};
use crate::chess::tree::Node;
use crate::chess::{Color, Outcome};
use crate::console::app::{Scene, Words};
use crate::console::widgets::{Area, Paint, Surface, width};

/// The rows of the review's table.
pub(super) const TABLE_ROWS: usize = 1 + Verdict::ALL.len();

/// The columns of a rating with its space, and of a side's figure with its name.
const RATING_WIDTH: usize = 5;
const FIGURE_WIDTH: usize = 12;

const ACCURACY: Words = Words::new("Accuracy", "Точность", "Ακρίβεια");

/// For each [`Verdict`].
const COUNTS: [Words; Verdict::ALL.len()] = [
    Words::new("Inaccuracies", "Неточности", "Ανακρίβειες"),
    Words::new("Mistakes", "Ошибки", "Λάθη"),
    Words::new("Blunders", "Зевки", "Γκάφες"),
];

fn name<'a>(scene: &Scene<'a>, side: Color) -> impl Display + use<'a> {
    let (tree, unnamed) = (tree(scene), scene.localizer.say(Message::Side(Some(side))));
    fmt::from_fn(move |f| match tree.tag(side.pick("White", "Black")).filter(|&it| it != "?") {
        Some(name) => name.fmt(f),
        None => unnamed.fmt(f),
    })
}

/// A side's name and rating, and at the right its clock. It is the `turn` of either after `node`.
pub(super) fn draw_player(
    side: Color,
    (node, turn): (Node, Color),
    surface: &mut Surface,
    row: Area,
) {
    let (tree, mut limit) = (tree(surface.scene), row.right());
    if let Some(clock) = players::clock(tree, node, side != turn) {
        let reading: String<20> = heapless::format!(" {clock} ").unwrap_or_default();
        limit -= reading.len() + 1;
        surface.canvas.text(limit + 1, row.y, reading, Paint::Plain.on(Paint::Card));
    }
    let (name, rating) = (name(surface.scene, side), players::rating(tree, side));
    let end = limit - rating.map_or(0, |_| RATING_WIDTH);
    let x = surface.canvas.text_within(row.x, row.y, end, name, Paint::Strong.alone());
    if let Some(rating) = rating {
        surface.canvas.text_within(x + 1, row.y, limit, rating, Paint::Faint.alone());
    }
}

/// A column for each side, and a row for its accuracy and for each verdict.
pub(super) fn draw_table(summaries: [Option<Summary>; 2], surface: &mut Surface, area: Area) {
    let localizer = surface.scene.localizer;
    surface.say(area.x, area.y, ACCURACY, Paint::Plain);
    for (y, verdict) in (area.y + 1..).zip(Verdict::ALL) {
        surface.canvas.text(area.x, y, verdict.symbol(), paint(verdict).alone());
        surface.say(area.x + 3, y, COUNTS[verdict as usize], Paint::Plain);
    }
    for (side, summary) in Color::ALL.into_iter().zip(summaries) {
        let Some(Summary { accuracy, counts }) = summary else { continue };
        let end = area.right() - side.pick(FIGURE_WIDTH, 0);
        let (side, percent) =
            (localizer.say(Message::Side(Some(side))), (accuracy.basis_points() + 50) / 100);
        let heading: String<24> = heapless::format!("{side} {percent}%").unwrap_or_default();
        surface.canvas.text(end - width(&heading), area.y, heading, Paint::Strong.alone());
        for ((y, verdict), count) in (area.y + 1..).zip(Verdict::ALL).zip(counts) {
            let paint = if count == 0 { Paint::Faint } else { paint(verdict) };
            surface.canvas.text(end - 4, y, format_args!("{count:>3}"), paint.alone());
        }
    }
}

impl Analysis {
    /// For scrolling lines, if the game has a rating or a result: `Ann 2114 - Bob 1987, 1-0`.
    pub(in crate::apps::chess::analysis) fn write_heading(
        scene: &Scene,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        let tree = tree(scene);
        let (ratings, result) = (Color::ALL.map(|it| players::rating(tree, it)), tree.result());
        if ratings == [None; 2] && result.is_none() {
            return Ok(());
        }
        for (side, rating) in Color::ALL.into_iter().zip(ratings) {
            write!(f, "{}{}", side.pick("", " - "), name(scene, side))?;
            rating.map_or(Ok(()), |rating| write!(f, " {rating}"))?;
        }
        result.map(Outcome::score).map_or(Ok(()), |score| write!(f, ", {score}"))
    }

    /// For scrolling lines, if the game has them: `White 2:30, Black 2:41`.
    pub(in crate::apps::chess::analysis) fn write_clocks(
        &self,
        scene: &Scene,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        let (turn, localizer) = (self.shown(scene).turn(), scene.localizer);
        let [Some(white), Some(black)] =
            Color::ALL.map(|it| players::clock(tree(scene), self.node, it != turn))
        else {
            return Ok(());
        };
        let [first, second] = Color::ALL.map(|it| localizer.say(Message::Side(Some(it))));
        write!(f, "{first} {white}, {second} {black}")
    }
}
