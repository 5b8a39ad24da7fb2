//! Texts of any length, which go out a piece at a time.

use core::fmt::{self, Write};

use super::{Analysis, graph, review, tree};
use crate::chess::pgn::TreeWriter;
use crate::chess::review::{moments, was_hard_to_find};
use crate::chess::tree::{Excerpt, Node};
use crate::console::Style;
use crate::console::app::{Context, Scene};
use crate::console::widgets::Page;

/// The bytes of a comment or a tag in one piece.
const PIECE: usize = 200;

/// What goes out next.
#[derive(Clone, Copy, Debug)]
pub(super) enum Listing {
    Pgn(TreeWriter),
    Comment(Excerpt),
    Tags(usize),
    /// This row of the graph, and then the moves that the review has marked.
    Graph(usize),
    Fault(usize),
}

impl Listing {
    pub(super) fn pgn(scene: &Scene) -> Self {
        Self::Pgn(TreeWriter::new(&tree(scene)))
    }

    /// `None` if there is none.
    pub(super) fn comment(scene: &Scene, node: Node) -> Option<Self> {
        let tree = tree(scene);
        Excerpt::of(&tree, tree.comment(node)).map(Self::Comment)
    }

    /// Writes a piece, and returns what is left.
    pub(super) fn write(self, out: &mut Page) -> Result<Option<Self>, fmt::Error> {
        let (scene, tree) = (out.scene, tree(out.scene));
        Ok(match self {
            Self::Pgn(mut writer) => writer.write_piece(&tree, out)?.then_some(Self::Pgn(writer)),
            Self::Comment(comment) => {
                let (piece, rest) = comment.split(&tree, PIECE);
                write!(out, "{piece}{}", if rest.is_none() { "\n" } else { "" })?;
                rest.map(Self::Comment)
            }
            Self::Tags(index) => {
                let Some((name, value)) = tree.tags().nth(index) else { return Ok(None) };
                writeln!(out, "{}", super::text::clipped(&format_args!("{name}: {value}"), scene))?;
                Some(Self::Tags(index + 1))
            }
            Self::Graph(_) if scene.style == Style::Text => {
                out.paragraph(graph::in_words(scene));
                Some(Self::Fault(0))
            }
            Self::Graph(row) => {
                let has_more = graph::print_row(scene, row, out)?;
                Some(if has_more { Self::Graph(row + 1) } else { Self::Fault(0) })
            }
            Self::Fault(index) => {
                let marked = moments(tree).skip(1);
                let fault = marked
                    .filter(|it| it.verdict.is_some() || was_hard_to_find(tree, it.node))
                    .nth(index);
                let Some(fault) = fault else { return Ok(None) };
                out.paragraph(review::fault_in_full(scene, fault.node));
                Some(Self::Fault(index + 1))
            }
        })
    }
}

impl Analysis {
    pub(super) fn begin_listing(&mut self, listing: Listing, cx: &mut Context) {
        self.listing = Some(listing);
        cx.begin_listing();
    }
}
