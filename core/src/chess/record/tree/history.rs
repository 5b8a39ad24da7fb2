//! Undo and redo, in the tree's own buffer.
//!
//! The journal is the block of a hidden node. Each record holds the other version of one thing:
//! a move's place among its siblings, or its notes. Undo and redo both exchange the two versions,
//! which needs no room. A move that has no place keeps its room until its record is forgotten.

use core::iter::successors;
use core::ops::Range;

use heapless::String;

use super::arena::{Arena, ArenaMut, Link};
use super::{Arrow, Node, Tree, TreeError};
use crate::chess::Move;

/// The glyphs `!` to `?!`, of which a move has only one.
const VERDICTS: core::ops::RangeInclusive<u8> = 1..=6;

/// The place of a move that is out of the tree.
const NOWHERE: usize = 0xffff;

/// Flags in a record's first byte, above its [`EditKind`].
const UNDONE: u8 = 0x80;
/// The record is part of the edit before it.
const JOINED: u8 = 0x40;

/// A change at one node, with texts of type `T`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit<T> {
    /// Adds a move that the node does not have yet.
    Add(Move),
    /// Deletes the move and all after it.
    Delete,
    /// Puts its variation in place of the line that it leaves.
    Promote,
    /// Replaces the words of its comment.
    Comment(T),
    /// Draws an arrow in its comment, or rubs it out if it is there.
    Arrow(Arrow),
    /// Adds a glyph, or removes it if it is there.
    Nag(u8),
    /// Sets or removes a tag of the game.
    Tag(T, Option<T>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditKind {
    Add,
    Delete,
    Promote,
    Comment,
    Nag,
    Tag,
}

impl EditKind {
    const ALL: [Self; 6] =
        [Self::Add, Self::Delete, Self::Promote, Self::Comment, Self::Nag, Self::Tag];

    const fn changes_notes(self) -> bool {
        matches!(self, Self::Comment | Self::Nag | Self::Tag)
    }
}

impl<T> Edit<T> {
    pub(crate) fn map<U>(self, mut convert: impl FnMut(T) -> U) -> Edit<U> {
        match self {
            Self::Add(mv) => Edit::Add(mv),
            Self::Delete => Edit::Delete,
            Self::Promote => Edit::Promote,
            Self::Comment(text) => Edit::Comment(convert(text)),
            Self::Arrow(arrow) => Edit::Arrow(arrow),
            Self::Nag(nag) => Edit::Nag(nag),
            Self::Tag(name, value) => Edit::Tag(convert(name), value.map(convert)),
        }
    }
}

/// A byte, a word for the node, and a word for its other place or for the length of its other
/// block, which then follows.
#[derive(Clone, Debug)]
struct Change {
    flags: u8,
    kind: EditKind,
    node: Node,
    value: usize,
    /// Where it is in the buffer.
    span: Range<usize>,
}

impl Change {
    const fn is_undone(&self) -> bool {
        self.flags & UNDONE != 0
    }

    fn holds_moves(&self) -> bool {
        self.kind == if self.is_undone() { EditKind::Add } else { EditKind::Delete }
    }
}

impl<B: AsRef<[u8]>> Tree<B> {
    /// Whether [`edit_for_good`](Self::edit_for_good) may find room where `edit` found none.
    pub(crate) fn may_fit(&self, node: Node, edit: Edit<&str>) -> bool {
        let arena = self.arena();
        let growth = |node, text: &str| text.len().saturating_sub(arena.notes(node).len());
        arena.records().next().is_some()
            || match edit {
                Edit::Add(_) => arena.can_allocate(),
                Edit::Comment(text) => arena.has_room(growth(node, text)),
                _ => true,
            }
    }
}

impl<B: AsRef<[u8]> + AsMut<[u8]>> Tree<B> {
    /// Makes an edit that can be undone, and returns the node that it leads to. If the main line
    /// now ends the game, the `Result` tag follows. An edit that is refused changes nothing.
    pub(crate) fn edit(&mut self, node: Node, edit: Edit<&str>) -> Result<Node, TreeError> {
        self.view_mut().apply(node, edit, true)
    }

    /// Forgets the history to make room. If that is too little, the edit cannot be undone either.
    pub(crate) fn edit_for_good(
        &mut self,
        node: Node,
        edit: Edit<&str>,
    ) -> Result<Node, TreeError> {
        self.arena_mut().forget_history();
        self.edit(node, edit).or_else(|_| self.view_mut().apply(node, edit, false))
    }

    /// Takes back the last edit, and tells what it was and where it shows.
    pub(crate) fn undo(&mut self) -> Option<(EditKind, Node)> {
        let mut arena = self.arena_mut();
        loop {
            let record = arena.read().records().take_while(|it| !it.is_undone()).last()?;
            let node = arena.exchange(&record);
            if record.flags & JOINED == 0 {
                return Some((record.kind, node));
            }
        }
    }

    /// Makes the last edit that was taken back again.
    pub(crate) fn redo(&mut self) -> Option<(EditKind, Node)> {
        let mut arena = self.arena_mut();
        let next = |arena: Arena| arena.records().find(Change::is_undone);
        let first = next(arena.read())?;
        let node = arena.exchange(&first);
        if let Some(joined) = next(arena.read()).filter(|it| it.flags & JOINED != 0) {
            arena.exchange(&joined);
        }
        Some((first.kind, node))
    }
}

impl Tree<&mut [u8]> {
    fn apply(&mut self, node: Node, edit: Edit<&str>, is_kept: bool) -> Result<Node, TreeError> {
        let (count, end) = (self.arena().records().count(), self.line_end(Node::ROOT));
        let keep = |tree: &mut Self, flags, node, place| match is_kept {
            true => tree.arena_mut().record(flags, node, place),
            false => Ok(()),
        };
        let reached = self.change(node, edit, &keep).inspect_err(|_| {
            self.arena_mut().cut_records(count..usize::MAX);
        })?;
        if self.line_end(Node::ROOT) != end
            && let Some(outcome) = self.position(self.line_end(Node::ROOT)).final_outcome()
            && keep(self, EditKind::Tag as u8 | JOINED, Node::ROOT, None).is_ok()
        {
            // Without room for the tag, the final position still shows the result.
            _ = self.set_tag("Result", outcome.score());
        }
        let done = self.arena().records().take_while(|it| !it.is_undone()).count().min(count);
        self.arena_mut().forget(done..count);
        if !is_kept && edit == Edit::Delete {
            self.arena_mut().free_all(node);
        }
        Ok(reached)
    }

    fn change(
        &mut self,
        node: Node,
        edit: Edit<&str>,
        keep: Keep<Self>,
    ) -> Result<Node, TreeError> {
        match edit {
            Edit::Add(mv) => {
                let added = self.add(node, mv)?;
                keep(self, EditKind::Add as u8, added, Some(NOWHERE))
                    .inspect_err(|_| self.delete(added))?;
                return Ok(added);
            }
            Edit::Delete => {
                let parent = self.parent(node).ok_or(TreeError::NoSuchNode)?;
                keep(self, EditKind::Delete as u8, node, self.arena().place_among_siblings(node))?;
                self.arena_mut().detach(node);
                return Ok(parent);
            }
            Edit::Promote => {
                let start = self.variation_start(node).ok_or(TreeError::NoSuchNode)?;
                let place = self.arena().place_among_siblings(start);
                keep(self, EditKind::Promote as u8, start, place)?;
                self.arena_mut().move_up(start, usize::MAX);
            }
            Edit::Comment(text) => {
                keep(self, EditKind::Comment as u8, node, None)?;
                self.set_prose(node, text)?;
            }
            Edit::Arrow(arrow) => {
                keep(self, EditKind::Comment as u8, node, None)?;
                self.toggle_arrow(node, arrow)?;
            }
            Edit::Nag(nag) => {
                keep(self, EditKind::Nag as u8, node, None)?;
                if self.nags(node).any(|it| it == nag) {
                    self.remove_nag(node, nag);
                } else {
                    self.add_nag(node, nag)?;
                    let rivals = VERDICTS.filter(|&it| it != nag && VERDICTS.contains(&nag));
                    rivals.for_each(|rival| self.remove_nag(node, rival));
                }
            }
            Edit::Tag(name, value) => {
                super::tags::check_name(name)?;
                keep(self, EditKind::Tag as u8, Node::ROOT, None)?;
                match value {
                    Some(value) => self.set_tag(name, value)?,
                    None => self.remove_tag(name)?,
                }
            }
        }
        Ok(node)
    }
}

/// Notes a node's place, or else its notes, under a record's first byte.
type Keep<'a, T> = &'a dyn Fn(&mut T, u8, Node, Option<usize>) -> Result<(), TreeError>;

impl<'a> Arena<'a> {
    /// The root has no siblings, so that link is free for it.
    fn journal(self) -> Option<Node> {
        self.link(Node::ROOT, Link::NextSibling)
    }

    const fn record_head(self) -> usize {
        1 + 2 * self.width()
    }

    fn records(self) -> impl Iterator<Item = Change> + use<'a> {
        let body = self.journal().map_or(0..0, |journal| self.body(journal));
        let record_at = move |at: usize| {
            let flags = *self.0[..body.end].get(at)?;
            let kind = *EditKind::ALL.get(usize::from(flags & !(UNDONE | JOINED)))?;
            let (node, value) = (Node(self.word(at + 1) as u32), self.word(at + 1 + self.width()));
            let len = self.record_head() + if kind.changes_notes() { value } else { 0 };
            Some(Change { flags, kind, node, value, span: at..at + len })
        };
        successors(record_at(body.start), move |record| record_at(record.span.end))
    }

    fn place_among_siblings(self, node: Node) -> Option<usize> {
        self.children(self.parent(node)?).position(|it| it == node)
    }
}

impl ArenaMut<'_> {
    fn record(&mut self, flags: u8, node: Node, place: Option<usize>) -> Result<(), TreeError> {
        let journal = self.read().journal().map_or_else(|| self.allocate(), Ok)?;
        self.set_link(Node::ROOT, Link::NextSibling, Some(journal));
        let copied = |arena: Arena| arena.block(node).filter(|_| place.is_none()).unwrap_or(0..0);
        let (head, len) = (self.read().record_head(), copied(self.read()).len());
        self.splice(journal, self.read().end(journal), head + len)?;
        let (at, block) = (self.read().body(journal).end - head - len, copied(self.read()));
        self.0[at] = flags;
        self.set_word(at + 1, node.index());
        self.set_word(at + 1 + self.read().width(), place.unwrap_or(len));
        self.0.copy_within(block, at + head);
        Ok(())
    }

    /// Undoes or redoes a record, and returns the node that shows it.
    fn exchange(&mut self, record: &Change) -> Node {
        let &Change { node, value, span: Range { start, end }, .. } = record;
        let (arena, value_at) = (self.read(), start + 1 + self.read().width());
        let (journal, head) = (arena.journal().unwrap_or_default(), arena.record_head());
        let other = match record.kind.changes_notes() {
            true => arena.block(node).map_or(0, |block| block.len()),
            false => arena.place_among_siblings(node).unwrap_or(NOWHERE),
        };
        self.0[start] ^= UNDONE;
        self.set_word(value_at, other);
        if record.kind.changes_notes() {
            let body = self.read().body(journal).start;
            self.swap_notes(node, journal, start + head - body..end - body);
            return node;
        }
        if other != NOWHERE {
            self.detach(node);
        }
        if value == NOWHERE {
            return self.read().parent(node).unwrap_or_default();
        }
        self.insert(node, value);
        node
    }

    /// A review is no edit, so the evaluation that it has written since then stays, if it fits.
    fn swap_notes(&mut self, node: Node, journal: Node, range: Range<usize>) {
        let evaluation = |arena: &Self| {
            let tree = Tree::reopen(&*arena.0);
            String::<16>::try_from(tree.command(node, "eval")?).ok()
        };
        let latest = evaluation(self);
        self.swap_block(node, journal, range);
        if let Some(latest) = latest.filter(|it| evaluation(self).as_ref() != Some(it)) {
            _ = Tree::reopen(&mut *self.0).set_command(node, "eval", latest);
        }
    }

    pub(super) fn forget_history(&mut self) {
        self.forget(0..usize::MAX);
    }

    /// Drops the records with these indexes, and the moves that only they hold.
    fn forget(&mut self, indexes: Range<usize>) {
        let mut next = indexes.start;
        let holder = |arena: Arena, from| {
            let mut records = arena.records().enumerate().take(indexes.end).skip(from);
            records.find(|(_, record)| record.holds_moves())
        };
        while let Some((index, record)) = holder(self.read(), next) {
            self.free_all(record.node);
            next = index + 1;
        }
        self.cut_records(indexes);
    }

    fn cut_records(&mut self, indexes: Range<usize>) {
        let Some(journal) = self.read().journal() else { return };
        let body = self.read().body(journal);
        let offset = |index| self.read().records().nth(index).map_or(body.end, |it| it.span.start);
        let range = offset(indexes.start) - body.start..offset(indexes.end) - body.start;
        self.cut(journal, range);
        if self.read().notes(journal).is_empty() {
            self.set_link(Node::ROOT, Link::NextSibling, None);
            self.free(journal);
        }
    }
}
