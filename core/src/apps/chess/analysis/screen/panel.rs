//! Beside the board: the players, the graph, the opening, the moves and the engine's lines.

use super::{Link, standing};
use crate::apps::chess::analysis::engine::LINES;
use crate::apps::chess::analysis::navigate::{alternatives, named};
use crate::apps::chess::analysis::text::{LAST_SUFFIX, Message};
use crate::apps::chess::analysis::{Analysis, explorer, graph, tree};
use crate::apps::chess::board::MoveList;
use crate::chess::opening::Opening;
use crate::chess::pgn::nag_sign;
use crate::chess::review::{self, Verdict};
use crate::chess::tree::{Node, Tree};
use crate::chess::{Color, Outcome, Position};
use crate::console::Style;
use crate::console::widgets::{Area, Card, Ink, Paint, Surface};

/// The columns of a line's score.
const SCORE_WIDTH: usize = 7;

/// A panel of fewer rows gives the review's table those of all but the engine's best line.
const TALL: usize = 22;

pub(super) fn draw(analysis: &Analysis, position: &Position, surface: &mut Surface, area: Area) {
    let mut card = Card::new(area);
    let mut rows = |height| card.rows(height);
    for side in Color::ALL {
        standing::draw_player(side, (analysis.node, position.turn()), surface, rows(1));
    }
    let (mut graph_rows, mut line_rows) = (1, LINES);
    let may_advise = analysis.attempt.is_none() && analysis.running_demo().is_none();
    let is_explored = analysis.explorer.is_shown(position) && may_advise;
    // The explorer needs the rows of the review's table, and in a low panel those of its graph.
    let has_graph = analysis.is_reviewed() && (!is_explored || area.height >= TALL);
    if has_graph && !is_explored {
        rows(usize::from(area.height >= TALL));
        standing::draw_table(analysis.summaries, surface, rows(standing::TABLE_ROWS));
    }
    if has_graph {
        graph_rows = (area.height / 5).min(8);
    }
    if (has_graph || is_explored) && area.height < TALL {
        line_rows = 1;
    }
    match &analysis.review {
        Some(review) => draw_progress(review.percent(), surface, rows(graph_rows)),
        None if has_graph => draw_graph(analysis, surface, rows(graph_rows)),
        None => _ = rows(graph_rows),
    }
    draw_caption(analysis.node, surface, rows(1));
    let room = card.rest.height - line_rows - 1;
    let explorer_rows = if is_explored { (room * 3 / 4).min(1 + explorer::ROWS) } else { 0 };
    draw_moves(analysis, surface, card.rows(room - explorer_rows));
    draw_alternatives(analysis.node, surface, card.rows(1));
    if explorer_rows > 0 {
        super::explorer::draw(&analysis.explorer, position, surface, card.rows(explorer_rows));
    }
    if !analysis.lines.is_off && may_advise {
        draw_lines(analysis, position, surface, card.rest);
    }
}

pub(super) const fn paint(verdict: Verdict) -> Paint {
    match verdict {
        Verdict::Inaccuracy => Paint::Accent,
        Verdict::Mistake => Paint::Doubtful,
        Verdict::Blunder => Paint::Bad,
    }
}

fn draw_progress(percent: u8, surface: &mut Surface, row: Area) {
    let edge = row.x + row.width * usize::from(percent) / 100;
    let [done, due] = if surface.scene.style == Style::Ascii { ['#', '-'] } else { ['█', '─'] };
    surface.canvas.fill(row.x..edge, row.y, done, Paint::Accent.alone());
    surface.canvas.fill(edge..row.right(), row.y, due, Paint::Faint.alone());
}

/// Its last row has the signs of the bad moves, and of the one on the board.
fn draw_graph(analysis: &Analysis, surface: &mut Surface, area: Area) {
    let (tree, style, height) = (tree(surface.scene), surface.scene.style, area.height - 1);
    for (x, column) in
        (area.x..).zip(graph::columns(tree, area.width, Some(analysis.on_main_line(tree))))
    {
        let ink = if column.is_marked { Paint::Accent } else { Paint::Light }.on(Paint::Dark);
        for row in 0..height {
            surface.put_bar(x, area.y + row, column.glyph(row, height, style), ink);
        }
        let sign = if column.is_marked { '^' } else { column.sign() };
        surface.canvas.put(
            x,
            area.y + height,
            sign,
            column.verdict.map_or(Paint::Plain, paint).alone(),
        );
        (area.y..area.bottom())
            .for_each(|y| surface.link(x..x + 1, y, Link::Graph(column.ply).into()));
    }
}

/// The opening, and at the right the game's result.
fn draw_caption(node: Node, surface: &mut Surface, row: Area) {
    let (tree, mut limit) = (tree(surface.scene), row.right());
    if let Some(result) = tree.result().map(Outcome::score) {
        limit -= result.len() + 2;
        surface.canvas.text(limit + 1, row.y, result, Paint::Strong.alone());
    }
    if let Some(opening) =
        Opening::reached(&tree.start(), tree.path(node).filter_map(|it| tree.mv(it)))
    {
        surface.canvas.text_cut(row.x, row.y, limit, opening, Paint::Faint.alone());
    }
}

/// The line that the board is on, to its end.
fn draw_moves(analysis: &Analysis, surface: &mut Surface, area: Area) {
    let tree = tree(surface.scene);
    let (start, line) = (tree.start(), tree.path(tree.line_end(analysis.node)));
    let note = |index: usize| {
        let mover = if index.is_multiple_of(2) { start.turn() } else { !start.turn() };
        mark(tree, line.clone().nth(index)?, analysis.is_reviewed().then_some(mover))
    };
    let (length, current) = (line.clone().count(), tree.path(analysis.node).count());
    let list = MoveList { start: &start, length, current, note: &note };
    list.draw(surface, area, line.clone().filter_map(|it| tree.mv(it)));
}

/// A move's own glyph, or the verdict on its `mover`, or else a star if it has alternatives.
fn mark(tree: Tree<&[u8]>, node: Node, mover: Option<Color>) -> Option<(&'static str, Paint)> {
    let verdict = mover.and_then(|mover| review::verdict(tree, node, mover));
    match tree
        .nags(node)
        .filter(|nag| (1..=LAST_SUFFIX).contains(nag))
        .last()
        .or(verdict.map(Verdict::nag))
    {
        Some(nag) => {
            let verdict = Verdict::ALL.into_iter().find(|it| it.nag() == nag);
            Some((nag_sign(nag)?, verdict.map_or(Paint::Good, paint)))
        }
        None => alternatives(&tree, node).next().map(|_| ("*", Paint::Plain)),
    }
}

fn draw_alternatives(node: Node, surface: &mut Surface, row: Area) {
    let (scene, mut x) = (surface.scene, row.x);
    let tree = tree(scene);
    for (index, other) in alternatives(&tree, node).enumerate().take(row.width / 6) {
        if index == 0 {
            x = surface.say(x, row.y, Message::Or, Paint::Faint);
        }
        let from = x + 1;
        x = surface.canvas.text_within(
            from,
            row.y,
            row.right(),
            named(scene, other),
            Paint::Accent.alone(),
        ) + 1;
        surface.link(from..x, row.y, Link::Alternative(index).into());
    }
}

fn draw_lines(analysis: &Analysis, position: &Position, surface: &mut Surface, area: Area) {
    for rank in 0..area.height {
        let Some((evaluation, moves)) = analysis.lines.line(rank, position, surface.scene) else {
            break;
        };
        let (x, y) = (area.x + SCORE_WIDTH, area.y + rank);
        surface.canvas.text_within(
            area.x,
            y,
            x,
            format_args!("{evaluation:+}"),
            Paint::Strong.alone(),
        );
        surface.canvas.text_cut(x, y, area.right(), moves, Ink::PLAIN);
        surface.link(area.x..area.right(), y, Link::Line(rank).into());
    }
}
