//! Comments, the commands such as `[%clk 0:05:00]` inside them, and glyphs.

use core::fmt::{self, Display};
use core::ops::Range;

use super::arena::ArenaMut;
use super::notes::{Kind, mapped};
use super::{Node, Tree, TreeError};
use crate::typing::{inert, inert_in_lines};

impl<B: AsRef<[u8]>> Tree<B> {
    /// The comment after a move, or before the game for the root. Empty if there is none.
    /// Its only control code is `\n`.
    pub fn comment(&self, node: Node) -> &str {
        self.arena().text(node, Kind::Comment)
    }

    /// The comment before the first move of a variation. Empty if there is none.
    pub fn starting_comment(&self, node: Node) -> &str {
        self.arena().text(node, Kind::StartingComment)
    }

    /// The comment after the closing bracket of the variation that starts with this move.
    pub fn closing_comment(&self, node: Node) -> &str {
        self.arena().text(node, Kind::ClosingComment)
    }

    /// The words of the comments before a move, after it, and after its variations.
    pub(crate) fn remarks(&self, node: Node) -> impl Iterator<Item = impl Display> {
        let fork = self.parent(node).filter(|&parent| self.next(parent) == Some(node));
        let siblings = fork.into_iter().flat_map(|fork| self.children(fork));
        let own = [self.starting_comment(node), self.comment(node)];
        own.into_iter().chain(siblings.map(|it| self.closing_comment(it))).filter_map(prose)
    }

    /// What a person reads of the [`comment`](Self::comment): its words on one line, without its
    /// commands. `None` if there are no words.
    pub fn prose(&self, node: Node) -> Option<impl Display + use<'_, B>> {
        prose(self.comment(node))
    }

    /// The value of a command in the comment: `0:05:00` for `clk` in `[%clk 0:05:00]`.
    pub fn command(&self, node: Node, name: &str) -> Option<&str> {
        find_command(self.comment(node), name).map(|(_, value)| value)
    }

    /// A move's Numeric Annotation Glyphs, such as 2 for `?`, in the order in which they were added.
    pub fn nags(&self, node: Node) -> impl Iterator<Item = u8> + Clone + use<'_, B> {
        self.arena().text(node, Kind::Nags).chars().map(|nag| nag as u8)
    }
}

/// # Errors
///
/// An edit is refused if there is no room for it or no such node, and then changes nothing.
impl<B: AsRef<[u8]> + AsMut<[u8]>> Tree<B> {
    /// Replaces the whole comment. An empty text removes it.
    pub fn set_comment(&mut self, node: Node, text: impl Display) -> Result<(), TreeError> {
        self.arena_mut().set(node, Kind::Comment, &mapped(&text, inert_in_lines))
    }

    /// Adds words to the end of the comment.
    pub(in crate::chess) fn extend_comment(
        &mut self,
        node: Node,
        text: impl Display,
    ) -> Result<(), TreeError> {
        let Some(end) = self.arena().note(node, Kind::Comment).map(|note| note.range.end) else {
            return self.set_comment(node, text);
        };
        self.arena_mut().write(node, end..end, None, &mapped(&format_args!(" {text}"), inert))
    }

    /// Replaces the comment before the move. An empty text removes it.
    pub fn set_starting_comment(
        &mut self,
        node: Node,
        text: impl Display,
    ) -> Result<(), TreeError> {
        self.arena_mut().set(node, Kind::StartingComment, &mapped(&text, inert_in_lines))
    }

    /// Replaces the words of the comment, and keeps its commands.
    pub fn set_prose(&mut self, node: Node, text: impl Display) -> Result<(), TreeError> {
        self.arena_mut().set_prose(node, &mapped(&text, inert_in_lines))
    }

    /// Replaces or adds one command in the comment, and keeps the rest.
    pub fn set_command(
        &mut self,
        node: Node,
        name: &str,
        value: impl Display,
    ) -> Result<(), TreeError> {
        self.arena_mut().set_command(node, name, &value)
    }

    /// Removes a command from the comment, with the space that set it apart.
    pub(super) fn remove_command(&mut self, node: Node, name: &str) {
        let Some(note) = self.arena().note(node, Kind::Comment) else { return };
        let (text, start) = (note.text(), note.range.start + 1);
        let Some((found, _)) = find_command(text, name) else { return };
        let range = match (text[..found.start].ends_with(' '), text[found.end..].starts_with(' ')) {
            _ if found.len() == text.len() => note.range,
            (true, _) => start + found.start - 1..start + found.end,
            (_, is_spaced) => start + found.start..start + found.end + usize::from(is_spaced),
        };
        self.arena_mut().cut(node, range);
    }

    /// Adds a glyph, unless the move has it.
    pub fn add_nag(&mut self, node: Node, nag: u8) -> Result<(), TreeError> {
        self.arena_mut().add_nag(node, nag)
    }

    /// Removes a glyph, if the move has it.
    pub fn remove_nag(&mut self, node: Node, nag: u8) {
        let Some(note) = self.arena().note(node, Kind::Nags) else { return };
        let (nag, text) = (char::from(nag), note.text());
        let Some(at) = text.find(nag).map(|at| note.range.start + 1 + at) else { return };
        let range = if text.len() == nag.len_utf8() { note.range } else { at..at + nag.len_utf8() };
        self.arena_mut().cut(node, range);
    }
}

impl ArenaMut<'_> {
    fn set_command(
        &mut self,
        node: Node,
        name: &str,
        value: &dyn Display,
    ) -> Result<(), TreeError> {
        let (range, kind, gap) = match self.read().note(node, Kind::Comment) {
            None => (self.read().end(node), Some(Kind::Comment), ""),
            Some(note) => match (note.range.start + 1, find_command(note.text(), name)) {
                (text, Some((old, _))) => (text + old.start..text + old.end, None, ""),
                (_, None) => (note.range.end..note.range.end, None, " "),
            },
        };
        self.write(node, range, kind, &mapped(&format_args!("{gap}[%{name} {value}]"), inert))
    }

    /// Puts the new words in front, which alone can fail, and then cuts the old ones.
    fn set_prose(&mut self, node: Node, text: &dyn Display) -> Result<(), TreeError> {
        let comment = self.read().note(node, Kind::Comment);
        let Some(old) = comment.filter(|note| commands(note.text()).next().is_some()) else {
            return self.set(node, Kind::Comment, text);
        };
        let (start, mut left) = (old.range.start + 1, old.bytes.len());
        self.write(node, start..start, None, &format_args!("{text} "))?;
        let mut at = self.read().place_of(node, Kind::Comment).end - left;
        if at == start + 1 {
            self.cut(node, start..at);
            at = start;
        }
        while left > 0 {
            let rest = str::from_utf8(&self.read().notes(node)[at..at + left]).unwrap_or_default();
            let command = commands(rest).next().unwrap_or(left..left);
            self.cut(node, at..at + command.start);
            (at, left) = (at + command.len(), left - command.end);
        }
        Ok(())
    }
}

/// Where the commands of a comment are, brackets included.
fn commands(comment: &str) -> impl Iterator<Item = Range<usize>> + Clone {
    let (bytes, mut at) = (comment.as_bytes(), 0);
    core::iter::from_fn(move || {
        let start = at + bytes[at..].windows(2).position(|pair| pair == b"[%")?;
        at = start + 1 + bytes[start..].iter().position(|&byte| byte == b']')?;
        Some(start..at)
    })
}

fn find_command<'a>(comment: &'a str, name: &str) -> Option<(Range<usize>, &'a str)> {
    commands(comment).find_map(|range| {
        let value = comment[range.start + 2..range.end - 1].strip_prefix(name)?;
        value.starts_with([' ', '\n']).then(|| (range, value.trim_ascii()))
    })
}

fn prose(comment: &str) -> Option<impl Display> {
    let ends = commands(comment).chain(core::iter::once(comment.len()..comment.len()));
    let stretches = ends.scan(0, move |start, command| {
        Some(&comment[core::mem::replace(start, command.end)..command.start])
    });
    let mut words = stretches.flat_map(str::split_ascii_whitespace);
    let first = words.next()?;
    Some(fmt::from_fn(move |f| {
        f.write_str(first)?;
        words.clone().try_for_each(|word| write!(f, " {word}"))
    }))
}
