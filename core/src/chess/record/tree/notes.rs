//! A node's block of notes: texts, each after a byte that tells its kind and that UTF-8 never has.

use core::fmt::{self, Display, Write};
use core::ops::Range;

use super::arena::{Arena, ArenaMut};
use super::{Node, TreeError};

/// The kinds of note. The numbers are part of the saved form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Kind {
    /// The position after the move. It comes first in its block.
    Checkpoint = 0xf8,
    /// A name, a space and a value.
    Tag = 0xf9,
    Comment = 0xfa,
    StartingComment = 0xfb,
    /// A character for each glyph, from U+0000 to U+00FF.
    Nags = 0xfc,
    /// While a variation is read: the node at which its bracket was opened.
    Origin = 0xfd,
    /// On the first move of a variation: the comment after its closing bracket.
    ClosingComment = 0xfe,
}

const fn is_marker(byte: u8) -> bool {
    byte >= Kind::Checkpoint as u8
}

#[derive(Clone, Debug)]
pub(super) struct Note<'a> {
    pub(super) marker: u8,
    /// Its place in the block, marker included.
    pub(super) range: Range<usize>,
    pub(super) bytes: &'a [u8],
}

impl<'a> Note<'a> {
    pub(super) const fn is(&self, kind: Kind) -> bool {
        self.marker == kind as u8
    }

    pub(super) fn text(&self) -> &'a str {
        str::from_utf8(self.bytes).unwrap_or_default()
    }
}

/// The notes of a block, from the one at offset `at`.
pub(super) fn split(block: &[u8], mut at: usize) -> impl Iterator<Item = Note<'_>> + Clone {
    core::iter::from_fn(move || {
        let (&marker, rest) = block.get(at..)?.split_first()?;
        let len = rest.iter().position(|&byte| is_marker(byte)).unwrap_or(rest.len());
        let range = at..at + 1 + len;
        at = range.end;
        Some(Note { marker, range, bytes: &rest[..len] })
    })
}

impl<'a> Arena<'a> {
    pub(super) fn note(self, node: Node, kind: Kind) -> Option<Note<'a>> {
        split(self.notes(node), 0).find(|note| note.is(kind))
    }

    pub(super) fn text(self, node: Node, kind: Kind) -> &'a str {
        self.note(node, kind).map_or("", |note| note.text())
    }

    /// The empty range after a node's notes.
    pub(super) fn end(self, node: Node) -> Range<usize> {
        let len = self.notes(node).len();
        len..len
    }

    /// Where a node's note of this kind is, or else where it would go.
    pub(super) fn place_of(self, node: Node, kind: Kind) -> Range<usize> {
        self.note(node, kind).map_or(self.end(node), |note| note.range)
    }
}

impl ArenaMut<'_> {
    /// Replaces `range` of a node's notes by `text`, which begins a note if it has a `kind`.
    /// An empty text takes no room, not even for its marker.
    pub(super) fn write(
        &mut self,
        node: Node,
        range: Range<usize>,
        kind: Option<Kind>,
        text: &dyn Display,
    ) -> Result<(), TreeError> {
        let mut measure = Filler { room: &mut [], len: 0 };
        // A filler never fails, and a `Display` that does has written all that it will.
        _ = write!(measure, "{text}");
        let marker = kind.filter(|_| measure.len > 0).map(|kind| kind as u8);
        let room = self.splice(node, range, marker.as_slice().len() + measure.len)?;
        let (first, room) = room.split_at_mut(marker.as_slice().len());
        first.copy_from_slice(marker.as_slice());
        room.fill(b' ');
        _ = write!(Filler { room, len: 0 }, "{text}");
        Ok(())
    }

    /// Replaces or adds a node's one note of this kind.
    pub(super) fn set(
        &mut self,
        node: Node,
        kind: Kind,
        text: &dyn Display,
    ) -> Result<(), TreeError> {
        self.write(node, self.read().place_of(node, kind), Some(kind), text)
    }

    pub(super) fn cut(&mut self, node: Node, range: Range<usize>) {
        // It fails only for a node that is gone.
        _ = self.splice(node, range, 0);
    }

    pub(super) fn add_nag(&mut self, node: Node, nag: u8) -> Result<(), TreeError> {
        let (range, kind) = match self.read().note(node, Kind::Nags) {
            Some(note) if note.text().contains(char::from(nag)) => return Ok(()),
            Some(note) => (note.range.end..note.range.end, None),
            None => (self.read().end(node), Some(Kind::Nags)),
        };
        self.write(node, range, kind, &char::from(nag))
    }
}

/// Counts what is written, and keeps what there is room for.
struct Filler<'a> {
    room: &'a mut [u8],
    len: usize,
}

impl Write for Filler<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = self.len.saturating_add(text.len());
        if let Some(room) = self.room.get_mut(self.len..end) {
            room.copy_from_slice(text.as_bytes());
        }
        self.len = end;
        Ok(())
    }
}

/// `text` with each character passed through `map`.
pub(super) fn mapped(text: &dyn Display, map: fn(char) -> char) -> impl Display {
    struct Mapper<'a>(&'a mut dyn Write, fn(char) -> char);
    impl Write for Mapper<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().try_for_each(|c| self.0.write_char(self.1(c)))
        }
    }
    fmt::from_fn(move |f| write!(Mapper(f, map), "{text}"))
}
