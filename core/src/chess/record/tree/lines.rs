//! The moves: adding them, their positions, and the order of the variations.

use core::iter::successors;

use heapless::Vec;

use super::arena::{Arena, ArenaMut, Link};
use super::notes::Kind;
use super::{MAX_VARIATIONS, Node, TreeError};
use crate::chess::{Color, Move, Position, Rules};

/// Every so many moves a node notes its position, so that none is far from one that is known.
const CHECKPOINT_MOVES: u32 = 32;

/// The last number of each run, because the move counter stops at 65,535.
const fn is_checkpoint(position: &Position) -> bool {
    matches!(position.turn(), Color::White)
        && position.fullmove_number() % CHECKPOINT_MOVES == CHECKPOINT_MOVES - 1
}

/// The position of a checkpoint: a letter for the rules, and FEN.
pub(super) fn read_checkpoint(text: &str) -> Option<Position> {
    match text.split_at_checked(1)? {
        ("f", fen) => Position::from_fen(fen, Rules::Fide).ok(),
        ("s", fen) => Position::from_fen(fen, Rules::Simple).ok(),
        ("9", fen) => Position::from_chess960_fen(fen).ok(),
        _ => None,
    }
}

/// A step of the walk through a tree in the order of PGN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::chess) enum Step {
    Move(Node),
    /// The variation that starts with this node begins.
    Open(Node),
    /// The variation that starts with this node has ended.
    Close(Node),
}

impl Arena<'_> {
    fn checkpoint(self, node: Node) -> Option<Position> {
        // The look at one byte spares a search through the comments of every move on the way.
        (self.notes(node).first() == Some(&(Kind::Checkpoint as u8)))
            .then(|| read_checkpoint(self.text(node, Kind::Checkpoint)))?
    }

    pub(super) fn position(self, mut node: Node) -> Position {
        let mut moves = Vec::<Move, { 2 * CHECKPOINT_MOVES as usize }>::new();
        let mut position = loop {
            if let Some(position) = self.checkpoint(node) {
                break position;
            }
            let Some((parent, mv)) = self.parent(node).zip(self.mv(node)) else {
                break self.checkpoint(Node::ROOT).unwrap_or_else(|| Position::new(Rules::Fide));
            };
            let pushed = moves.push(mv);
            debug_assert!(pushed.is_ok(), "a checkpoint is never far");
            node = parent;
        };
        moves.iter().rev().for_each(|&mv| position.play_unchecked(mv));
        position
    }

    pub(super) fn next(self, node: Node) -> Option<Node> {
        self.link(node, Link::FirstChild).filter(|_| self.contains(node))
    }

    pub(super) fn children(self, node: Node) -> impl Iterator<Item = Node> + Clone {
        successors(self.next(node), move |&child| self.link(child, Link::NextSibling))
    }

    pub(super) fn line_end(self, node: Node) -> Node {
        successors(Some(node), |&node| self.next(node)).last().unwrap_or(node)
    }

    /// The first move of the variation that a node is in. `None` on the main line.
    pub(super) fn variation_start(self, mut node: Node) -> Option<Node> {
        loop {
            let parent = self.parent(node)?;
            if self.next(parent) != Some(node) {
                return Some(node);
            }
            node = parent;
        }
    }

    /// The first move of the first variation that is entered on the way from `from` down to `to`.
    pub(super) fn first_turn(self, from: Node, to: Node) -> Option<Node> {
        let starts = successors(self.variation_start(to), |&start| {
            self.variation_start(self.parent(start)?)
        });
        starts.take_while(|&start| start != from).last()
    }

    pub(super) fn step_after(self, step: Step) -> Option<Step> {
        let sibling = |node| self.link(node, Link::NextSibling).map(Step::Open);
        let go_on = |node| match self.next(node) {
            Some(next) => Some(Step::Move(next)),
            None => self.variation_start(node).map(Step::Close),
        };
        let main_move = |node| self.next(self.parent(node)?);
        match step {
            Step::Open(node) => Some(Step::Move(node)),
            Step::Move(node) if main_move(node) == Some(node) => {
                sibling(node).or_else(|| go_on(node))
            }
            Step::Move(node) => go_on(node),
            Step::Close(node) => sibling(node).or_else(|| go_on(main_move(node)?)),
        }
    }
}

impl ArenaMut<'_> {
    pub(super) fn set_checkpoint(&mut self, node: Node, at: &Position) -> Result<(), TreeError> {
        let rules = match at.rules() {
            Rules::Simple => 's',
            Rules::Fide if at.is_chess960() => '9',
            Rules::Fide => 'f',
        };
        self.write(node, 0..0, Some(Kind::Checkpoint), &format_args!("{rules}{}", at.fen()))
    }

    /// Gives the root of a cleared tree its position.
    pub(super) fn set_start(&mut self, start: &Position) -> Result<(), TreeError> {
        let is_usual = *start == Position::new(Rules::Fide);
        if is_usual { Ok(()) } else { self.set_checkpoint(Node::ROOT, start) }
    }

    pub(super) fn add(&mut self, parent: Node, mv: Move) -> Result<Node, TreeError> {
        let arena = self.read();
        if !arena.contains(parent) {
            return Err(TreeError::NoSuchNode);
        } else if let Some(known) = arena.children(parent).find(|&it| arena.mv(it) == Some(mv)) {
            return Ok(known);
        }
        let mut position = arena.position(parent);
        position.replay(mv)?;
        let node = self.allocate()?;
        self.attach(parent, node, mv, &position).inspect_err(|_| self.free(node))?;
        Ok(node)
    }

    /// Makes a newly allocated node the last child of `parent`. Its move must be legal there.
    pub(super) fn attach(
        &mut self,
        parent: Node,
        node: Node,
        mv: Move,
        after: &Position,
    ) -> Result<(), TreeError> {
        let last = self.read().children(parent).enumerate().last();
        if last.is_some_and(|(variations, _)| variations >= MAX_VARIATIONS) {
            return Err(TreeError::TooManyVariations);
        }
        if is_checkpoint(after) {
            self.set_checkpoint(node, after)?;
        }
        self.set_move(node, mv);
        self.set_link(node, Link::Parent, Some(parent));
        self.link_after(parent, last.map(|(_, last)| last), Some(node));
        Ok(())
    }

    /// Makes `node` follow `before` among the children of `parent`, or come first.
    fn link_after(&mut self, parent: Node, before: Option<Node>, node: Option<Node>) {
        match before {
            Some(before) => self.set_link(before, Link::NextSibling, node),
            None => self.set_link(parent, Link::FirstChild, node),
        }
    }

    /// Takes a node out of its parent's children, and returns the parent and the place it had.
    pub(super) fn detach(&mut self, node: Node) -> Option<(Node, usize)> {
        let parent = self.read().parent(node)?;
        let before = self.read().children(parent).take_while(|&it| it != node).enumerate().last();
        let after = self.read().link(node, Link::NextSibling);
        self.link_after(parent, before.map(|(_, before)| before), after);
        Some((parent, before.map_or(0, |(place, _)| place + 1)))
    }

    /// Gives a detached node this place among its siblings.
    pub(super) fn insert(&mut self, node: Node, place: usize) {
        let Some(parent) = self.read().parent(node) else { return };
        let before = self.read().children(parent).take(place).last();
        let after = self.read().children(parent).nth(place);
        self.set_link(node, Link::NextSibling, after);
        self.link_after(parent, before, Some(node));
    }

    /// Moves a node up among its siblings by as many as `places`.
    pub(super) fn move_up(&mut self, node: Node, places: usize) {
        if let Some((_, place)) = self.detach(node) {
            self.insert(node, place.saturating_sub(places));
        }
    }

    /// Frees a detached node and all below it, from the leaves up, which needs no stack.
    pub(super) fn free_all(&mut self, top: Node) {
        let mut node = Some(top);
        while let Some(from) = node {
            let leaf = self.read().line_end(from);
            node = if leaf == top { None } else { self.detach(leaf).map(|(parent, _)| parent) };
            self.free(leaf);
        }
    }
}
