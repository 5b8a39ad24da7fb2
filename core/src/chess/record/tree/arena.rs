//! The layout of a tree in its buffer: `[header][notes →]  free  [← nodes]`.
//!
//! Nodes have one size and never move, so a [`Node`] stays valid. A node's notes are one block of
//! bytes, which moves to the top of the notes when it is edited; the gaps are closed when room runs
//! out. Every link is an index or an offset, and zeros are an empty tree.

use core::ops::Range;

use super::{Node, TreeError};
use crate::chess::Move;

/// The numbers in the header.
#[derive(Clone, Copy)]
enum Header {
    NoteBytes,
    /// The highest index of a node.
    LastNode,
    /// The first of the deleted nodes, which are chained as siblings.
    FreeNode,
}

const HEADER_WORDS: usize = 3;

/// A node's links to other nodes. The root is nobody's child, so its index, 0, means none.
#[derive(Clone, Copy)]
pub(super) enum Link {
    /// A deleted node is its own parent.
    Parent,
    FirstChild,
    NextSibling,
}

/// A node is its three links, the offset of its block, and its move.
const BLOCK_WORD: usize = 3;
const NODE_WORDS: usize = 4;
const MOVE_BYTES: usize = 2;

/// A block starts with its owner and its length.
const BLOCK_HEAD_WORDS: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Arena<'a>(pub(super) &'a [u8]);

#[derive(Debug)]
pub(super) struct ArenaMut<'a>(pub(super) &'a mut [u8]);

fn usable(len: usize) -> usize {
    u32::try_from(len).unwrap_or(u32::MAX) as usize
}

impl<'a> Arena<'a> {
    pub(super) fn new(buffer: &'a [u8]) -> Self {
        Self(&buffer[..usable(buffer.len())])
    }

    /// The bytes of a word. A small buffer has short links, and so holds nearly twice the moves.
    pub(super) const fn width(self) -> usize {
        if self.0.len() <= u16::MAX as usize { 2 } else { 4 }
    }

    const fn node_bytes(self) -> usize {
        NODE_WORDS * self.width() + MOVE_BYTES
    }

    pub(super) fn word(self, at: usize) -> usize {
        match self.0.get(at..).and_then(|rest| rest.get(..self.width())) {
            Some(&[a, b]) => u16::from_le_bytes([a, b]).into(),
            Some(&[a, b, c, d]) => u32::from_le_bytes([a, b, c, d]) as usize,
            _ => 0,
        }
    }

    fn header(self, field: Header) -> usize {
        self.word(field as usize * self.width())
    }

    /// Where a word of a node is.
    fn place(self, node: Node, word: usize) -> usize {
        let from_end = (node.index() + 1) * self.node_bytes();
        self.0.len().saturating_sub(from_end) + word * self.width()
    }

    fn notes_end(self) -> usize {
        HEADER_WORDS * self.width() + self.header(Header::NoteBytes)
    }

    /// The bytes in use, counting gaps that have not been closed.
    fn used(self) -> usize {
        self.notes_end() + (self.header(Header::LastNode) + 1) * self.node_bytes()
    }

    pub(super) fn has_room(self, bytes: usize) -> bool {
        self.used().saturating_add(bytes) <= self.0.len()
    }

    pub(super) fn can_allocate(self) -> bool {
        self.header(Header::FreeNode) != 0 || self.has_room(self.node_bytes())
    }

    fn is_allocated(self, node: Node) -> bool {
        node.index() <= self.header(Header::LastNode)
    }

    pub(super) fn contains(self, node: Node) -> bool {
        self.is_allocated(node) && self.link(node, Link::Parent) != Some(node)
    }

    pub(super) fn link(self, node: Node, link: Link) -> Option<Node> {
        let index = self.field(node, link as usize);
        (index != 0).then_some(Node(index as u32))
    }

    fn field(self, node: Node, word: usize) -> usize {
        if self.is_allocated(node) { self.word(self.place(node, word)) } else { 0 }
    }

    pub(super) fn parent(self, node: Node) -> Option<Node> {
        let is_move = node != Node::ROOT && self.contains(node);
        is_move.then(|| self.link(node, Link::Parent).unwrap_or(Node::ROOT))
    }

    pub(super) fn mv(self, node: Node) -> Option<Move> {
        self.parent(node)?;
        let bits = self.0.get(self.place(node, NODE_WORDS)..)?.first_chunk()?;
        Some(Move::from_bits(u16::from_le_bytes(*bits)))
    }

    /// The block that starts at `at`, with its head.
    fn block_at(self, at: usize) -> Range<usize> {
        at..at + BLOCK_HEAD_WORDS * self.width() + self.word(at + self.width())
    }

    pub(super) fn block(self, node: Node) -> Option<Range<usize>> {
        let at = self.field(node, BLOCK_WORD);
        (at != 0).then(|| self.block_at(at))
    }

    /// Where a node's notes are.
    pub(super) fn body(self, node: Node) -> Range<usize> {
        self.block(node).map_or(0..0, |it| it.start + BLOCK_HEAD_WORDS * self.width()..it.end)
    }

    pub(super) fn notes(self, node: Node) -> &'a [u8] {
        self.0.get(self.body(node)).unwrap_or_default()
    }
}

impl<'a> ArenaMut<'a> {
    pub(super) fn new(buffer: &'a mut [u8]) -> Self {
        let len = usable(buffer.len());
        Self(&mut buffer[..len])
    }

    pub(super) const fn read(&self) -> Arena<'_> {
        Arena(self.0)
    }

    /// Leaves the root alone, with no notes. It touches only the two ends of the buffer.
    pub(super) fn clear(&mut self) -> Result<(), TreeError> {
        let (header, root) = (HEADER_WORDS * self.read().width(), self.read().node_bytes());
        let root_at = self.0.len().checked_sub(root).filter(|&at| at >= header);
        self.0[root_at.ok_or(TreeError::Full)?..].fill(0);
        self.0[..header].fill(0);
        Ok(())
    }

    /// Copies the two ends of an arena of the same length.
    pub(super) fn copy(&mut self, from: Arena) -> Result<(), TreeError> {
        if self.0.len() != from.0.len() {
            return Err(TreeError::Full);
        }
        let (notes, nodes) = (from.notes_end(), from.0.len() - (from.used() - from.notes_end()));
        self.0[..notes].copy_from_slice(&from.0[..notes]);
        self.0[nodes..].copy_from_slice(&from.0[nodes..]);
        Ok(())
    }

    /// Leaves the root alone, with the notes of another arena's.
    pub(super) fn copy_root(&mut self, from: Arena) -> Result<(), TreeError> {
        let notes = from.notes(Node::ROOT);
        self.clear()?;
        self.splice(Node::ROOT, 0..0, notes.len())?.copy_from_slice(notes);
        Ok(())
    }

    pub(super) fn set_word(&mut self, at: usize, value: usize) {
        let width = self.read().width();
        self.0[at..at + width].copy_from_slice(&(value as u32).to_le_bytes()[..width]);
    }

    fn set_header(&mut self, field: Header, value: usize) {
        self.set_word(field as usize * self.read().width(), value);
    }

    fn set_notes_end(&mut self, end: usize) {
        self.set_header(Header::NoteBytes, end - HEADER_WORDS * self.read().width());
    }

    fn set_block(&mut self, node: Node, at: usize) {
        self.set_word(self.read().place(node, BLOCK_WORD), at);
    }

    pub(super) fn set_link(&mut self, node: Node, link: Link, to: Option<Node>) {
        self.set_word(self.read().place(node, link as usize), to.map_or(0, Node::index));
    }

    pub(super) fn set_move(&mut self, node: Node, mv: Move) {
        let at = self.read().place(node, NODE_WORDS);
        self.0[at..at + MOVE_BYTES].copy_from_slice(&mv.to_bits().to_le_bytes());
    }

    /// A blank node, which nothing links to yet.
    pub(super) fn allocate(&mut self) -> Result<Node, TreeError> {
        let size = self.read().node_bytes();
        let mut node = Node(self.read().header(Header::FreeNode) as u32);
        if node == Node::ROOT {
            if !self.read().has_room(size) {
                self.compact();
            }
            if !self.read().has_room(size) {
                return Err(TreeError::Full);
            }
            node = Node(self.read().header(Header::LastNode) as u32 + 1);
            self.set_header(Header::LastNode, node.index());
        } else {
            self.set_header(Header::FreeNode, self.read().field(node, Link::NextSibling as usize));
        }
        let at = self.read().place(node, 0);
        self.0[at..at + size].fill(0);
        Ok(node)
    }

    /// Frees a node that nothing links to, and its notes.
    pub(super) fn free(&mut self, node: Node) {
        let next = Node(self.read().header(Header::FreeNode) as u32);
        self.set_link(node, Link::NextSibling, Some(next));
        self.set_link(node, Link::Parent, Some(node));
        self.set_block(node, 0);
        self.set_header(Header::FreeNode, node.index());
    }

    /// Replaces `range` of a node's notes by `len` bytes, which the caller fills.
    /// Making the notes shorter never fails.
    pub(super) fn splice(
        &mut self,
        node: Node,
        range: Range<usize>,
        len: usize,
    ) -> Result<&mut [u8], TreeError> {
        if !self.read().contains(node) {
            return Err(TreeError::NoSuchNode);
        } else if range.is_empty() && len == 0 {
            return Ok(&mut []);
        }
        let width = self.read().width();
        let block = self.lift(node, len.saturating_sub(range.len()))?;
        let body = block.start + BLOCK_HEAD_WORDS * width;
        let (start, end) = (body + range.start, block.end - range.len() + len);
        self.0.copy_within(body + range.end..block.end, start + len);
        self.set_word(block.start + width, end - body);
        self.set_notes_end(if end == body { block.start } else { end });
        self.set_block(node, if end == body { 0 } else { block.start });
        Ok(&mut self.0[start..start + len])
    }

    /// Moves `range` of a node's notes to their end.
    pub(super) fn move_to_end(&mut self, node: Node, range: Range<usize>) {
        if let Some(block) = self.read().block(node) {
            let body = block.start + BLOCK_HEAD_WORDS * self.read().width();
            self.0[body + range.start..block.end].rotate_left(range.len());
        }
    }

    /// Exchanges a node's block with the copy of one at `range` of the notes of `keeper`.
    /// Either may be empty, and it needs no room.
    pub(super) fn swap_block(&mut self, node: Node, keeper: Node, range: Range<usize>) {
        self.compact();
        self.rotate_to_top(keeper);
        self.rotate_to_top(node);
        let (body, end) = (self.read().body(keeper), self.read().notes_end());
        let (kept, live) = (range.len(), end - body.end);
        self.0[body.start + range.start..end].rotate_left(kept);
        self.0[body.start + range.start..end - kept].rotate_right(live);
        self.set_word(body.start - self.read().width(), body.len() - kept + live);
        self.set_block(node, if kept == 0 { 0 } else { end - kept });
    }

    /// Makes a node's block the top one, with `extra` free bytes above it.
    fn lift(&mut self, node: Node, extra: usize) -> Result<Range<usize>, TreeError> {
        let head = BLOCK_HEAD_WORDS * self.read().width();
        let cost = |arena: Arena| match arena.block(node) {
            Some(block) if block.end == arena.notes_end() => extra,
            Some(block) => extra.saturating_add(block.len()),
            None => extra.saturating_add(head),
        };
        if !self.read().has_room(cost(self.read())) {
            self.compact();
            self.rotate_to_top(node);
        }
        if !self.read().has_room(cost(self.read())) {
            return Err(TreeError::Full);
        }
        let top = self.read().notes_end();
        match self.read().block(node) {
            Some(block) if block.end == top => return Ok(block),
            Some(block) => self.0.copy_within(block, top),
            None => {
                self.set_word(top, node.index());
                self.set_word(top + self.read().width(), 0);
            }
        }
        Ok(self.read().block_at(top))
    }

    /// Closes the gaps that edits and deletions have left between the blocks.
    fn compact(&mut self) {
        let mut from = HEADER_WORDS * self.read().width();
        let (mut to, end) = (from, self.read().notes_end());
        while from < end {
            let (block, owner) = (self.read().block_at(from), Node(self.read().word(from) as u32));
            if self.read().field(owner, BLOCK_WORD) == from {
                self.0.copy_within(block.clone(), to);
                self.set_block(owner, to);
                to += block.len();
            }
            from = block.end;
        }
        if to < end {
            self.set_notes_end(to);
        }
    }

    /// Brings a node's block to the top without needing room. There must be no gaps.
    fn rotate_to_top(&mut self, node: Node) {
        let Some(block) = self.read().block(node) else { return };
        let (mut at, end) = (block.start, self.read().notes_end());
        self.0[at..end].rotate_left(block.len());
        while at < end {
            self.set_block(Node(self.read().word(at) as u32), at);
            at = self.read().block_at(at).end;
        }
    }
}
