//! A long text of a tree, read a piece at a time with no borrow in between.

use super::Tree;

/// What is left of a text: its place in the tree's memory. To find the text again for each piece
/// would take as long as reading all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    start: usize,
    end: usize,
}

impl Excerpt {
    /// `None` unless `text` is borrowed from `tree`.
    pub(crate) fn of(tree: &Tree<&[u8]>, text: &str) -> Option<Self> {
        let start = tree.buffer.element_offset(text.as_bytes().first()?)?;
        Some(Self { start, end: start + text.len() })
    }

    /// The next so many `bytes` at most, and what is then left. An edit of the tree garbles it.
    pub(crate) fn split<'a>(self, tree: &Tree<&'a [u8]>, bytes: usize) -> (&'a str, Option<Self>) {
        let piece = tree.buffer.get(self.start..self.end.min(self.start + bytes));
        let piece = piece.and_then(|it| it.utf8_chunks().next()).map_or("", |it| it.valid());
        let rest = Self { start: self.start + piece.len(), ..self };
        (piece, (!piece.is_empty() && rest.start < rest.end).then_some(rest))
    }
}
