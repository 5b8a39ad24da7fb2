//! A game with all that is written about it: tags, comments, variations and clock times.

use core::fmt::{self, Display};
use core::iter::successors;

use super::pgn::{Answer, Overlay, TreeLoader};
use super::tree::{Arrow, Node, Tree, TreeError};
use crate::chess::{Game, Move, Position};

/// A [`Game`], and how it lies in a [`Tree`] whose memory the caller lends to each call.
///
/// A move enters the tree only when something must hang on it. So play goes on when the tree is
/// full, and most games need none.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) game: Game,
    /// `None` while the game is only its moves, and the memory holds nothing.
    joint: Option<Joint>,
}

#[derive(Clone, Copy, Debug)]
struct Joint {
    /// The game's last move that is in the tree. It is on the main line, and whatever follows it
    /// there was taken back.
    end: Node,
    /// How many moves were played after it.
    tail: usize,
    is_full: bool,
}

/// What a record could not keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    /// The game's log has forgotten the moves that join it to the tree.
    Outgrown,
    /// The tree takes no more clock times.
    Full,
}

impl Record {
    pub(crate) fn new(start: Position) -> Self {
        Self { game: Game::new(start), joint: None }
    }

    pub(crate) const fn has_tree(&self) -> bool {
        self.joint.is_some()
    }

    /// Joins the game to a tree at `end`, after which it has `tail` moves more.
    const fn join(&mut self, end: Node, tail: usize) {
        self.joint = Some(Joint { end, tail, is_full: false });
    }

    /// How many moves of the tree's main line stand, and how many of the game's follow them.
    pub(crate) fn extent(&self, tree: Tree<&[u8]>) -> Option<(usize, usize)> {
        self.joint.map(|it| (tree.path(it.end).count(), it.tail))
    }

    /// Takes up a tree by its [`extent`](Self::extent). `None` if it does not lead to the game.
    pub(crate) fn rejoin(
        &mut self,
        tree: Tree<&[u8]>,
        (plies, tail): (usize, usize),
    ) -> Option<()> {
        let end = [Node::ROOT].into_iter().chain(tree.main_line()).nth(plies)?;
        let position = self.game.position_at(self.game.moves().len().checked_sub(tail)?)?;
        let fits =
            tree.position(end).key() == position.key() && (tail == 0 || tree.next(end).is_none());
        fits.then(|| self.join(end, tail))
    }

    /// Reads a piece of PGN, or else its end.
    pub(crate) fn read(
        &mut self,
        loader: &mut TreeLoader,
        text: Option<&mut &[u8]>,
        memory: &mut [u8],
    ) -> Option<Answer> {
        loader.load(text, Tree::reopen(memory), Some(&mut self.game))
    }

    /// Takes up the tree that `loader` has filled, if that is whole.
    pub(crate) fn settle(&mut self, loader: &TreeLoader, memory: &[u8]) {
        let overflow = loader.overflow();
        if !overflow.has_dropped_notes && overflow.tail <= self.game.moves().len() {
            self.join(Tree::reopen(memory).line_end(Node::ROOT), overflow.tail);
        }
    }

    /// Plays on from `end` in a copy of `tree`, whose other lines become variations.
    pub(crate) fn follow(
        &mut self,
        tree: Tree<&[u8]>,
        end: Node,
        memory: &mut [u8],
    ) -> Result<(), TreeError> {
        tree.copy_to(memory)?.make_main_line(end);
        tree.replay(end, &mut self.game);
        self.join(end, 0);
        Ok(())
    }

    /// Becomes `other`, whose memory is `from`, with `tags` in place of its own.
    pub(crate) fn copy(
        &mut self,
        other: &Self,
        from: &[u8],
        tags: Tree<&[u8]>,
        memory: &mut [u8],
    ) -> Result<(), TreeError> {
        self.game.clone_from(&other.game);
        self.joint = other.joint;
        if self.has_tree() {
            Tree::reopen(from).copy_to(&mut *memory)?;
        }
        self.fill_tree(memory)?;
        tags.tags().try_for_each(|(name, value)| Tree::reopen(&mut *memory).set_tag(name, value))
    }

    /// Puts every move in the tree, as far as there is room.
    pub(crate) fn fill_tree(&mut self, memory: &mut [u8]) -> Result<(), TreeError> {
        if !self.has_tree() {
            Tree::new(&mut *memory, self.game.start())?;
            self.join(Node::ROOT, self.game.moves().len());
        }
        let (Some(joint), mut tree) = (&mut self.joint, Tree::reopen(memory)) else {
            return Ok(());
        };
        for &mv in last(self.game.moves(), joint.tail) {
            let is_fork = tree.next(joint.end).is_some();
            (joint.end, joint.tail) = (tree.add(joint.end, mv)?, joint.tail - 1);
            if is_fork {
                tree.make_main_line(joint.end);
            }
        }
        Ok(())
    }

    /// Notes the move that has just been made in the game, with the `seconds` that its player has left.
    pub(crate) fn note_move(
        &mut self,
        seconds: Option<u32>,
        memory: &mut [u8],
    ) -> Result<(), Loss> {
        match &mut self.joint {
            Some(joint) if joint.tail < self.game.moves().len() => joint.tail += 1,
            Some(_) => {
                self.joint = None;
                return Err(Loss::Outgrown);
            }
            None if seconds.is_some() && Tree::new(&mut *memory, self.game.start()).is_ok() => {
                self.join(Node::ROOT, self.game.moves().len());
            }
            None => {}
        }
        let is_due = |it: Joint| {
            Tree::reopen(&*memory).next(it.end).is_some() || seconds.is_some() && !it.is_full
        };
        if !self.joint.is_some_and(is_due) {
            return Ok(());
        }
        let filled = self.fill_tree(memory);
        let (Some(joint), mut tree) = (&mut self.joint, Tree::reopen(memory)) else {
            return Ok(());
        };
        let note = |it| tree.set_command(joint.end, "clk", hours_and_minutes(it));
        if filled.and_then(|()| seconds.map_or(Ok(()), note)).is_err() {
            while let Some(taken_back) = tree.next(joint.end).filter(|_| joint.tail > 0) {
                tree.delete(taken_back);
            }
            joint.is_full = true;
            return Err(Loss::Full);
        }
        Ok(())
    }

    /// Sets tags, and the `seconds` that the player of each ply had left, where those are known.
    pub(crate) fn annotate(
        &mut self,
        tags: &mut dyn Iterator<Item = (&str, &str)>,
        seconds: &dyn Fn(usize) -> Option<u32>,
        memory: &mut [u8],
    ) -> Result<(), TreeError> {
        self.fill_tree(memory)?;
        let (mut tree, mut node) = (Tree::reopen(memory), Node::ROOT);
        for (name, value) in tags {
            tree.set_tag(name, value)?;
        }
        for ply in 0..self.game.moves().len() {
            let Some(next) = tree.next(node) else { break };
            node = next;
            seconds(ply)
                .map_or(Ok(()), |it| tree.set_command(node, "clk", hours_and_minutes(it)))?;
        }
        Ok(())
    }

    /// Takes the last move back. If anything hangs on it, it stays as a variation.
    pub(crate) fn undo(&mut self, memory: &mut [u8]) -> Option<Move> {
        let (mv, mut tree) = (self.game.undo()?, Tree::reopen(memory));
        match &mut self.joint {
            Some(joint) if joint.tail > 0 => joint.tail -= 1,
            Some(joint) => {
                let last = joint.end;
                (joint.end, joint.is_full) = (tree.parent(last).unwrap_or(Node::ROOT), false);
                let is_bare = tree.prose(last).is_none()
                    && tree.starting_comment(last).is_empty()
                    && tree.closing_comment(last).is_empty()
                    && tree.arrows(last).next().is_none()
                    && tree.nags(last).next().is_none();
                if is_bare && tree.next(last).is_none() && tree.children(joint.end).count() == 1 {
                    tree.delete(last);
                }
            }
            None => {}
        }
        Some(mv)
    }

    /// The node of the move that ends so many plies of the game, if the tree has it.
    pub(crate) fn node_at(&self, plies: usize, tree: Tree<&[u8]>) -> Option<Node> {
        let (joint, back) = (self.joint?, self.game.moves().len() - plies);
        successors(Some(joint.end), |&it| tree.parent(it)).nth(back.checked_sub(joint.tail)?)
    }

    /// Draws an arrow on the position after so many plies, or rubs it out if it is there.
    pub(crate) fn toggle_arrow(
        &mut self,
        plies: usize,
        arrow: Arrow,
        memory: &mut [u8],
    ) -> Result<(), TreeError> {
        self.fill_tree(memory)?;
        let node = self.node_at(plies, Tree::reopen(memory)).ok_or(TreeError::NoSuchNode)?;
        Tree::reopen(memory).toggle_arrow(node, arrow)
    }

    /// The tree to write as PGN, and what play has added to it. `tags` begins at the game's start.
    pub(crate) fn to_write<'a>(
        &'a self,
        memory: &'a [u8],
        tags: Tree<&'a [u8]>,
    ) -> (Tree<&'a [u8]>, Overlay<'a>) {
        let (tree, end, tail) = match self.joint {
            Some(joint) => (Tree::reopen(memory), joint.end, joint.tail),
            None => (tags, Node::ROOT, usize::MAX),
        };
        (tree, Overlay { tags, end: Some(end), moves: last(self.game.moves(), tail) })
    }
}

fn last(moves: &[Move], count: usize) -> &[Move] {
    &moves[moves.len().saturating_sub(count)..]
}

fn hours_and_minutes(seconds: u32) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, "{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    })
}
