//! White's chances through the game: as columns on a screen or in lines, and in words.

use core::fmt::{self, Display, Write};

use super::text::Message;
use super::tree;
use crate::chess::review::{Moment, Verdict, WinChance, moments};
use crate::chess::tree::{Node, Tree};
use crate::console::Style;
use crate::console::app::Scene;
use crate::console::text::joined;

/// The size of the graph in scrolling lines.
const WIDTH: usize = 64;
const HEIGHT: usize = 4;
/// So many positions are named in words.
const SAMPLES: usize = 10;

/// One column. It stands for the worst of its moves, or else for the last.
#[derive(Clone, Copy, Debug)]
pub(super) struct Column {
    pub(super) ply: usize,
    pub(super) chance: WinChance,
    pub(super) verdict: Option<Verdict>,
    /// Whether the marked node is among its moves.
    pub(super) is_marked: bool,
}

impl Column {
    /// How much of the cell in `row` of `height`, counted from the top, is White's.
    pub(super) fn glyph(self, row: usize, height: usize, style: Style) -> char {
        let eighths = (8 * height * usize::from(self.chance.percent()) + 50) / 100;
        let level = eighths.saturating_sub(8 * (height - 1 - row)).min(8);
        match style {
            Style::Ascii => [' ', '.', '.', ':', ':', ':', '#', '#', '#'][level],
            _ => [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][level],
        }
    }

    /// The sign under it. Without colours, its shape tells the verdict.
    pub(super) fn sign(self) -> char {
        self.verdict.map_or(' ', |verdict| ['.', '?', 'X'][verdict as usize])
    }
}

/// The game stretched or squeezed to `width` columns.
pub(super) fn columns(
    tree: Tree<&[u8]>,
    width: usize,
    marked: Option<Node>,
) -> impl Iterator<Item = Column> {
    let count = moments(tree).count();
    let mut moments = moments(tree).enumerate().peekable();
    let column = move |(ply, Moment { node, chance, verdict, .. })| Column {
        ply,
        chance,
        verdict,
        is_marked: Some(node) == marked,
    };
    (0..width).scan(None, move |last: &mut Option<Column>, x| {
        let mut own: Option<Column> = None;
        while let Some(next) = moments.next_if(|&(ply, _)| ply * width / count <= x).map(column) {
            let worse = own.filter(|it| it.verdict > next.verdict).unwrap_or(next);
            own = Some(Column {
                is_marked: next.is_marked || own.is_some_and(|it| it.is_marked),
                ..worse
            });
        }
        *last = own.or(last.map(|it| Column { verdict: None, is_marked: false, ..it }));
        *last
    })
}

/// Writes a row in scrolling lines, and tells whether more follow.
pub(super) fn print_row(
    scene: &Scene,
    row: usize,
    out: &mut dyn Write,
) -> Result<bool, fmt::Error> {
    let label = match row {
        0 => "100% |",
        _ if row == HEIGHT / 2 => " 50% |",
        HEIGHT => "      ",
        _ => "     |",
    };
    out.write_str(label)?;
    for column in columns(tree(scene), WIDTH, None) {
        out.write_char(if row < HEIGHT {
            column.glyph(row, HEIGHT, scene.style)
        } else {
            column.sign()
        })?;
    }
    out.write_str(if row < HEIGHT { "|\n" } else { "\n" })?;
    Ok(row < HEIGHT)
}

pub(super) fn in_words<'a>(scene: &'a Scene) -> impl Display + 'a {
    fmt::from_fn(move |f| {
        let tree = tree(scene);
        let last = moments(tree).count() - 1;
        let step = 2 * last.div_ceil(2 * SAMPLES).max(1);
        let samples =
            moments(tree).enumerate().skip(1).filter(|(ply, _)| ply % step == 0 || *ply == last);
        let samples = samples.map(|(_, it)| {
            let number = tree.position(tree.parent(it.node).unwrap_or(it.node)).fullmove_number();
            scene.localizer.say(Message::ChanceAt(number, it.chance))
        });
        scene.localizer.say(Message::Graph(&joined(samples, ", "))).fmt(f)
    })
}
