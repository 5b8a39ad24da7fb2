//! A game's tags, which are notes of the root.

use core::fmt::Display;
use core::ops::Range;

use super::arena::{Arena, ArenaMut};
use super::notes::{self, Kind, mapped};
use super::{Node, Tree, TreeError};
use crate::chess::board::outcome::read_score;
use crate::chess::{FenError, Outcome, Position};
use crate::typing::inert;

/// The tags that describe the start, which the moves depend on.
const FIXED: [&str; 3] = ["FEN", "SetUp", "Variant"];

/// The standard's limit on a symbol.
const MAX_NAME_BYTES: usize = 255;

pub(in crate::chess) const fn is_in_tag_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-')
}

pub(super) fn is_tag_name(name: &str) -> bool {
    (1..=MAX_NAME_BYTES).contains(&name.len()) && name.bytes().all(is_in_tag_name)
}

/// A tag, and where it is kept.
#[derive(Clone, Debug)]
pub(in crate::chess) struct Tag<'a> {
    pub(in crate::chess) name: &'a str,
    pub(in crate::chess) value: &'a str,
    pub(in crate::chess) place: Range<usize>,
}

impl<'a> Arena<'a> {
    fn tags_from(self, at: usize) -> impl Iterator<Item = Tag<'a>> + Clone {
        notes::split(self.notes(Node::ROOT), at).filter(|it| it.is(Kind::Tag)).filter_map(|note| {
            let (name, value) = note.text().split_once(' ')?;
            Some(Tag { name, value, place: note.range })
        })
    }

    fn tag(self, name: &str) -> Option<Tag<'a>> {
        self.tags_from(0).filter(|tag| tag.name.eq_ignore_ascii_case(name)).last()
    }
}

impl ArenaMut<'_> {
    fn set_tag(&mut self, name: &str, value: &dyn Display) -> Result<(), TreeError> {
        check_name(name)?;
        let value = mapped(value, inert);
        match self.read().tag(name).map(|old| old.place.end - old.value.len()..old.place.end) {
            Some(old_value) => self.write(Node::ROOT, old_value, None, &value),
            None => {
                let end = self.read().end(Node::ROOT);
                self.write(Node::ROOT, end, Some(Kind::Tag), &format_args!("{name} {value}"))
            }
        }
    }
}

pub(super) fn check_name(name: &str) -> Result<(), TreeError> {
    if !is_tag_name(name) {
        Err(TreeError::TagName)
    } else if FIXED.iter().any(|fixed| fixed.eq_ignore_ascii_case(name)) {
        Err(TreeError::FixedTag)
    } else {
        Ok(())
    }
}

impl<B: AsRef<[u8]>> Tree<B> {
    /// The names and values of the tags, in the order in which they were added.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> + Clone + use<'_, B> {
        self.arena().tags_from(0).map(|tag| (tag.name, tag.value))
    }

    /// A tag's value. Letter case does not matter, and of a repeated tag the last counts.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.find_tag(name).map(|tag| tag.value)
    }

    /// The result that the `Result` tag names.
    pub fn result(&self) -> Option<Outcome> {
        read_score(self.tag("Result")?.trim_ascii()).flatten()
    }

    /// A study may show pieces as no game can have them. This is the `FEN` tag of such a diagram,
    /// to be drawn and described only, and what is wrong with it. Its tree has no moves.
    pub(crate) fn diagram(&self) -> Option<(Position, FenError)> {
        let fen = self.tag("FEN").filter(|_| self.next(Node::ROOT).is_none())?;
        Position::sketch(fen).zip(Position::from_fen(fen, self.start().rules()).err())
    }

    pub(in crate::chess) fn find_tag(&self, name: &str) -> Option<Tag<'_>> {
        self.arena().tag(name)
    }

    /// The first tag at or after `place`, which is 0 or an end of another tag's place.
    pub(in crate::chess) fn tag_from(&self, place: usize) -> Option<Tag<'_>> {
        self.arena().tags_from(place).next()
    }
}

impl<B: AsRef<[u8]> + AsMut<[u8]>> Tree<B> {
    /// Replaces or adds a tag.
    ///
    /// # Errors
    ///
    /// It is refused if there is no room, if PGN cannot hold the name, or if the tag is `FEN`,
    /// `SetUp` or `Variant`, which follow from the [`start`](Self::start).
    pub fn set_tag(&mut self, name: &str, value: impl Display) -> Result<(), TreeError> {
        self.arena_mut().set_tag(name, &value)
    }

    /// Removes a tag, if the game has it.
    ///
    /// # Errors
    ///
    /// It refuses the names that [`set_tag`](Self::set_tag) does.
    pub fn remove_tag(&mut self, name: &str) -> Result<(), TreeError> {
        check_name(name)?;
        while let Some(place) = self.find_tag(name).map(|tag| tag.place) {
            self.arena_mut().cut(Node::ROOT, place);
        }
        Ok(())
    }
}
