//! The analysis on the full screen.

mod explorer;
mod palette;
mod panel;
mod standing;

use super::{Analysis, tree};
use crate::apps::chess::board::Board;
use crate::chess::review::{self, Evaluation};
use crate::chess::{Arrow, ArrowColor, Color, Move, Position};
use crate::console::app::Scene;
use crate::console::widgets::Surface;

/// What can be clicked in the panel. The list of moves numbers its own links, from 1.
#[derive(Clone, Copy, Debug)]
pub(super) enum Link {
    /// So many plies into the line on the board, or into the main line.
    Ply(usize),
    Graph(usize),
    Alternative(usize),
    /// One of the engine's.
    Line(usize),
    Explorer(usize),
}

/// The bits of a link's number that are not its kind. No tree has so many plies.
const INDEX_BITS: u32 = 28;

impl From<Link> for usize {
    fn from(link: Link) -> Self {
        let (kind, index) = match link {
            Link::Ply(index) => (0, index),
            Link::Graph(index) => (1, index),
            Link::Alternative(index) => (2, index),
            Link::Line(index) => (3, index),
            Link::Explorer(index) => (4, index),
        };
        kind << INDEX_BITS | index
    }
}

impl From<usize> for Link {
    fn from(number: usize) -> Self {
        let kinds = [Self::Ply, Self::Graph, Self::Alternative, Self::Line, Self::Explorer];
        kinds[(number >> INDEX_BITS) % kinds.len()](number % (1 << INDEX_BITS))
    }
}

pub(super) fn draw(analysis: &Analysis, surface: &mut Surface) {
    let position = analysis.shown(surface.scene);
    let area = analysis.board(&position, surface.scene).draw(surface);
    match &analysis.editor {
        Some(editor) => palette::draw(editor, surface, area),
        None => panel::draw(analysis, &position, surface, area),
    }
}

impl Analysis {
    pub(super) fn board<'a>(&self, position: &'a Position, scene: &Scene) -> Board<'a> {
        let (tree, mut board) = (tree(scene), Board::new(position, self.facing(scene)));
        if let Some(editor) = &self.editor {
            return Board { selected: editor.held, ..board };
        }
        if let Some((_, demo)) = self.running_demo() {
            return Board { last: demo.last(), ..board };
        }
        board.last = tree.mv(self.node).filter(|&mv| mv != Move::NULL);
        // An arrow could give away the move that the player is looking for.
        if self.attempt.is_none() {
            let is_fault = review::verdict(tree, self.node, !position.turn()).is_some();
            let better = review::better(tree, self.node).filter(|_| is_fault && self.is_reviewed());
            let better =
                better.and_then(|it| tree.mv(it)).map(|it| Arrow::of(it, ArrowColor::Green));
            board = board.with_arrows(better.into_iter().chain(tree.arrows(self.node)));
        }
        board = board.marked(self.marks).during(self.dialog);
        let written = Evaluation::at(&tree, self.node);
        let live = self.lines.latest.filter(|_| !self.lines.is_off && self.review.is_none());
        let score = if self.lines.depth > 0 { live.or(written) } else { written.or(live) };
        Board { gauge: score.map(|it| it.chance(Color::White).percent()), ..board }
    }
}
