//! Grows a tree from the parts of a game in the order of PGN. It needs no stack for the nesting.

use core::fmt::Display;

use super::arena::ArenaMut;
use super::notes::{self, Kind};
use super::tags::is_tag_name;
use super::{Node, Tree, TreeError};
use crate::chess::{Move, Position, Rules};

/// The state between two parts. Texts that it is given must be free of control codes.
///
/// A variation that stops making sense is kept from there on as a comment, so that a slip in an
/// annotation, or prose in brackets, neither spoils the game nor is lost.
#[derive(Clone, Debug)]
pub(in crate::chess) struct Builder {
    /// The last move of the present line, or the one that a variation is about to replace.
    node: Node,
    position: Position,
    /// The node for the first move of a variation, which may get notes before it gets the move.
    fresh: Option<Node>,
    /// The first move of the variation that has just ended, which takes the comments after it.
    closed: Option<Node>,
    /// The open brackets whose content is kept as a comment, the variation's own included.
    text_depth: u32,
    /// Whether those brackets began with moves that are in the tree.
    text_ends_line: bool,
    /// Whether the last note of the annotated node is its comment.
    is_in_comment: bool,
    pub(in crate::chess) unplayable_variations: u32,
}

type Outcome = Result<(), TreeError>;
type Target<'a, 'b> = &'a mut Tree<&'b mut [u8]>;

impl Builder {
    pub(in crate::chess) fn new() -> Self {
        Self {
            node: Node::ROOT,
            position: Position::new(Rules::Fide),
            fresh: None,
            closed: None,
            text_depth: 0,
            text_ends_line: false,
            is_in_comment: false,
            unplayable_variations: 0,
        }
    }

    pub(in crate::chess) fn tag(
        &mut self,
        tree: Target,
        name: &str,
        value: &dyn Display,
    ) -> Outcome {
        if !is_tag_name(name) {
            return Err(TreeError::TagName);
        }
        self.is_in_comment = false;
        append(&mut tree.arena_mut(), Node::ROOT, Some(Kind::Tag), &format_args!("{name} {value}"))
    }

    /// Adds to the tag or the comment just given.
    pub(in crate::chess) fn more(&mut self, tree: Target, text: &dyn Display) -> Outcome {
        append(&mut tree.arena_mut(), self.commented().0, None, text)
    }

    pub(in crate::chess) fn begin_moves(&mut self, tree: Target, start: &Position) -> Outcome {
        self.position = *start;
        tree.arena_mut().set_start(start)
    }

    /// The position in which the next move is played. `None` if it will be kept as text.
    pub(in crate::chess) fn position(&self) -> Option<&Position> {
        (self.text_depth == 0).then_some(&self.position)
    }

    /// Adds a legal move.
    pub(in crate::chess) fn play(&mut self, tree: Target, mv: Move) -> Outcome {
        let mut arena = tree.arena_mut();
        let (parent, node) = match self.fresh.take() {
            Some(fresh) => (arena.read().parent(self.node).unwrap_or(Node::ROOT), fresh),
            None => (self.node, arena.allocate()?),
        };
        self.position.play_unchecked(mv);
        arena.attach(parent, node, mv, &self.position)?;
        // A variation of a variation's first move is its sibling, and must find the way back.
        if parent != self.node && arena.read().next(parent) != Some(self.node) {
            arena.set(node, Kind::Origin, &self.node.0)?;
        }
        (self.node, self.closed, self.is_in_comment) = (node, None, false);
        Ok(())
    }

    /// Keeps a word that is no legal move, and with it the rest of its variation, as text.
    pub(in crate::chess) fn unplayable(&mut self, tree: Target, word: &dyn Display) -> Outcome {
        if self.text_depth > 0 {
            return self.comment(tree, word);
        }
        self.unplayable_variations = self.unplayable_variations.saturating_add(1);
        (self.text_depth, self.text_ends_line) = (1, self.fresh.is_none());
        self.abandon_fresh(tree)?;
        self.comment(tree, word)
    }

    pub(in crate::chess) fn comment(&mut self, tree: Target, text: &dyn Display) -> Outcome {
        let (mut arena, (node, kind)) = (tree.arena_mut(), self.commented());
        if !core::mem::replace(&mut self.is_in_comment, true) {
            let Some(earlier) = arena.read().note(node, kind).map(|note| note.range) else {
                return append(&mut arena, node, Some(kind), text);
            };
            arena.move_to_end(node, earlier);
        }
        append(&mut arena, node, None, &format_args!(" {text}"))
    }

    pub(in crate::chess) fn nag(&mut self, tree: Target, nag: u8) -> Outcome {
        self.is_in_comment = false;
        tree.arena_mut().add_nag(self.annotated(), nag)
    }

    pub(in crate::chess) fn open(&mut self, tree: Target) -> Outcome {
        match tree.parent(self.node).filter(|_| self.text_depth == 0 && self.fresh.is_none()) {
            Some(parent) => {
                self.fresh = Some(tree.arena_mut().allocate()?);
                (self.position, self.is_in_comment) = (tree.position(parent), false);
                Ok(())
            }
            None if self.text_depth > 0 => {
                self.text_depth += 1;
                Ok(())
            }
            // There is no move to vary.
            None => {
                self.unplayable_variations = self.unplayable_variations.saturating_add(1);
                (self.text_depth, self.text_ends_line) = (1, false);
                Ok(())
            }
        }
    }

    pub(in crate::chess) fn close(&mut self, tree: Target) -> Outcome {
        if self.text_depth > 0 {
            self.text_depth -= 1;
            if self.text_depth > 0 || !self.text_ends_line {
                return Ok(());
            }
        } else if self.fresh.is_some() {
            return self.abandon_fresh(tree);
        }
        let Some(start) = tree.variation_start(self.node) else { return Ok(()) };
        self.closed = Some(start);
        let main_move = tree.parent(start).and_then(|parent| tree.next(parent));
        let origin = tree.arena().note(start, Kind::Origin);
        let origin = origin.map(|note| (note.text().parse().ok().map(Node), note.range));
        self.node = origin.as_ref().map_or(main_move, |it| it.0).unwrap_or(Node::ROOT);
        if let Some((_, range)) = origin {
            tree.arena_mut().cut(start, range);
        }
        (self.position, self.is_in_comment) = (tree.position(self.node), false);
        Ok(())
    }

    fn annotated(&self) -> Node {
        self.fresh.unwrap_or(self.node)
    }

    /// Where a comment goes.
    const fn commented(&self) -> (Node, Kind) {
        match (self.fresh, self.closed) {
            (Some(fresh), _) => (fresh, Kind::StartingComment),
            (None, Some(start)) => (start, Kind::ClosingComment),
            (None, None) => (self.node, Kind::Comment),
        }
    }

    /// Ends a variation that never got a move. Its notes go to the move that it stood after.
    fn abandon_fresh(&mut self, tree: Target) -> Outcome {
        let Some(fresh) = self.fresh.take() else { return Ok(()) };
        (self.position, self.is_in_comment) = (tree.position(self.node), false);
        let nag_at = |tree: Target, index| tree.nags(fresh).nth(index);
        for index in 0.. {
            let Some(nag) = nag_at(tree, index) else { break };
            self.nag(tree, nag)?;
        }
        let comment = notes::split(tree.arena().notes(fresh), 0).find(|it| !it.is(Kind::Nags));
        let mut left = comment.map_or(0..0, |note| note.range.start + 1..note.range.end);
        if !left.is_empty() {
            // The first character comes by way of `comment`, which knows where it goes.
            let first = tree.starting_comment(fresh).chars().next().unwrap_or(' ');
            self.comment(tree, &first)?;
            left.start += first.len_utf8();
        }
        let (mut arena, (node, _)) = (tree.arena_mut(), self.commented());
        while !left.is_empty() {
            let mut chunk = [0; 64];
            let chunk = &mut chunk[..left.len().min(64)];
            chunk.copy_from_slice(&arena.read().notes(fresh)[left.start..][..chunk.len()]);
            arena.splice(node, arena.read().end(node), chunk.len())?.copy_from_slice(chunk);
            left.start += chunk.len();
        }
        arena.free(fresh);
        Ok(())
    }
}

fn append(arena: &mut ArenaMut, node: Node, kind: Option<Kind>, text: &dyn Display) -> Outcome {
    arena.write(node, arena.read().end(node), kind, text)
}
