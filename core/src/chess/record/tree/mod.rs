//! A game with its tags, comments, glyphs and variations, in a buffer that the caller lends.
//!
//! [`pgn::TreeLoader`](super::pgn::TreeLoader) fills a [`Tree`] from PGN, and [`Tree::pgn`] writes
//! it back with nothing lost.
//!
//! # Room
//!
//! A move takes 10 bytes in a buffer of under 64 KB and 18 in a larger one, and about one more for
//! the positions that are noted on the way. A comment takes its length and 5 or 9 bytes. An edit
//! that does not fit is refused with [`TreeError::Full`] and changes nothing.
//!
//! # Examples
//!
//! ```
//! use parlour_core::chess::tree::{Node, Tree};
//! use parlour_core::chess::{Position, Rules};
//!
//! let mut tree = Tree::new([0; 512], &Position::new(Rules::Fide))?;
//! let e4 = tree.add(Node::ROOT, "e2e4".parse()?)?;
//! let e5 = tree.add(e4, "e7e5".parse()?)?;
//! let c5 = tree.add(e4, "c7c5".parse()?)?;
//! tree.set_comment(e5, "solid")?;
//! tree.add_nag(c5, 1)?;
//! tree.make_main_line(c5);
//! assert!(tree.pgn().to_string().ends_with("1. e4 c5 $1 (1... e5 {solid}) *\n\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arena;
mod arrows;
mod builder;
mod comments;
mod excerpt;
mod history;
mod lines;
mod notes;
mod save;
mod tags;
#[cfg(test)]
mod tests;

use core::iter::successors;

use arena::{Arena, ArenaMut};
pub use arrows::{Arrow, ArrowColor};
pub(super) use builder::Builder;
pub(crate) use excerpt::Excerpt;
pub(crate) use history::{Edit, EditKind};
pub(super) use lines::Step;
pub(super) use tags::is_in_tag_name;

use crate::chess::{Game, IllegalMove, Move, Position};

/// How many variations one move may have. No position has more than 218 moves.
pub const MAX_VARIATIONS: usize = 255;

/// A move in a [`Tree`], or its root. It stays valid until that move is deleted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Node(u32);

impl Node {
    /// The position before the first move.
    pub const ROOT: Self = Self(0);

    const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Why a tree was not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum TreeError {
    /// The buffer has no room.
    #[error("the game does not fit in its memory")]
    Full,
    /// The move is not legal there.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// A move has [`MAX_VARIATIONS`] already.
    #[error("a move has more than {MAX_VARIATIONS} variations")]
    TooManyVariations,
    /// The node was deleted, or is another tree's.
    #[error("there is no such move")]
    NoSuchNode,
    /// A tag's name is 1 to 255 Latin letters, digits, `_` and `-`.
    #[error("that is not a tag's name")]
    TagName,
    /// `FEN`, `SetUp` and `Variant` follow from the start.
    #[error("that tag follows from the starting position")]
    FixedTag,
    /// The bytes are not a saved tree.
    #[error("the saved game is damaged")]
    Damaged,
}

/// A game tree. All of it is in the buffer `B`, such as a `&mut [u8]`, an array or a `Vec<u8>`.
///
/// A node's first child goes on with its line, and the others start variations.
#[derive(Clone, Copy)]
pub struct Tree<B> {
    buffer: B,
}

impl<B: AsRef<[u8]>> Tree<B> {
    /// Takes up, at no cost, the tree that was left in `buffer` or in a copy of the same length.
    /// Zeros are a game with no moves from the usual start.
    ///
    /// Nothing is checked, and on any other bytes the tree may panic or loop. For bytes from
    /// outside there are [`save`](Self::save) and [`load`](Self::load).
    pub const fn reopen(buffer: B) -> Self {
        Self { buffer }
    }

    /// The same tree, for reading.
    pub fn view(&self) -> Tree<&[u8]> {
        Tree { buffer: self.buffer.as_ref() }
    }

    /// A copy with the same [`Node`]s and no history, at the cost of what the tree holds. Unless there are no
    /// moves, the buffers must be of one length.
    pub(crate) fn copy_to<'a>(
        &self,
        buffer: &'a mut [u8],
    ) -> Result<Tree<&'a mut [u8]>, TreeError> {
        let mut copy = Tree { buffer };
        if self.next(Node::ROOT).is_none() {
            copy.arena_mut().copy_root(self.arena())?;
        } else {
            copy.arena_mut().copy(self.arena())?;
            copy.arena_mut().forget_history();
        }
        Ok(copy)
    }

    fn arena(&self) -> Arena<'_> {
        Arena::new(self.buffer.as_ref())
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.position(Node::ROOT)
    }

    /// The position after a node's move. It replays at most 64 plies, however long the game.
    pub fn position(&self, node: Node) -> Position {
        self.arena().position(node)
    }

    /// Whether a node is in the tree. A later move may take the place of a deleted one.
    pub fn contains(&self, node: Node) -> bool {
        self.arena().contains(node)
    }

    /// Whether so many more bytes are sure to fit.
    pub(in crate::chess) fn has_room(&self, bytes: usize) -> bool {
        self.arena().has_room(bytes)
    }

    /// A node's move, which may be [`Move::NULL`]. `None` for the root.
    pub fn mv(&self, node: Node) -> Option<Move> {
        self.arena().mv(node)
    }

    /// The node before. `None` for the root.
    pub fn parent(&self, node: Node) -> Option<Node> {
        self.arena().parent(node)
    }

    /// The move that goes on with a node's line.
    pub fn next(&self, node: Node) -> Option<Node> {
        self.arena().next(node)
    }

    /// The moves from a node: the [`next`](Self::next) one, and then its variations.
    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> + Clone + use<'_, B> {
        self.arena().children(node)
    }

    /// The moves of the game itself.
    pub fn main_line(&self) -> impl Iterator<Item = Node> + Clone + use<'_, B> {
        let arena = self.arena();
        successors(arena.next(Node::ROOT), move |&node| arena.next(node))
    }

    /// The last node of the line that goes on from `node`.
    pub fn line_end(&self, node: Node) -> Node {
        self.arena().line_end(node)
    }

    /// The first move of the variation that a node is in. `None` on the main line.
    pub fn variation_start(&self, node: Node) -> Option<Node> {
        self.arena().variation_start(node)
    }

    /// Whether a node is the root or a move of the game itself.
    pub fn is_main_line(&self, node: Node) -> bool {
        self.variation_start(node).is_none()
    }

    /// The moves that lead from the start to `end`, which is the last of them.
    pub fn path(&self, end: Node) -> impl Iterator<Item = Node> + Clone + use<'_, B> {
        let arena = self.arena();
        let (mut node, mut turn) = (Node::ROOT, arena.first_turn(Node::ROOT, end));
        core::iter::from_fn(move || {
            if node == end || !arena.contains(end) {
                return None;
            }
            match turn.filter(|&turn| arena.parent(turn) == Some(node)) {
                Some(start) => (node, turn) = (start, arena.first_turn(start, end)),
                None => node = arena.next(node)?,
            }
            Some(node)
        })
    }

    /// Makes `game` the game that leads to `end`, to be played on. If that is the end of the main
    /// line, it gets the [`result`](Self::result) too.
    pub fn replay(&self, end: Node, game: &mut Game) {
        game.restart(self.start());
        let replayed =
            self.path(end).filter_map(|it| self.mv(it)).try_for_each(|mv| game.replay(mv));
        debug_assert!(replayed.is_ok(), "a tree's moves are legal");
        if let Some(result) = self.result().filter(|_| end == self.line_end(Node::ROOT)) {
            game.declare(result);
        }
    }

    pub(super) fn step_after(&self, step: Step) -> Option<Step> {
        self.arena().step_after(step)
    }
}

impl<B: AsRef<[u8]> + AsMut<[u8]>> Tree<B> {
    /// A game with no moves, whatever `buffer` held. Only the ends of the buffer are touched.
    ///
    /// # Errors
    ///
    /// The buffer must hold the start, which takes at most 120 bytes.
    pub fn new(buffer: B, start: &Position) -> Result<Self, TreeError> {
        let mut tree = Self { buffer };
        tree.restart(start)?;
        Ok(tree)
    }

    /// Forgets everything, and starts again from `start`.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new).
    pub fn restart(&mut self, start: &Position) -> Result<(), TreeError> {
        self.arena_mut().clear()?;
        self.arena_mut().set_start(start)
    }

    /// The same tree, lent on for editing.
    pub fn view_mut(&mut self) -> Tree<&mut [u8]> {
        Tree { buffer: self.buffer.as_mut() }
    }

    fn arena_mut(&mut self) -> ArenaMut<'_> {
        ArenaMut::new(self.buffer.as_mut())
    }

    /// The child of `parent` with this move. If there is none, it is added as the last.
    ///
    /// # Errors
    ///
    /// The move must be legal or null, and there must be room.
    pub fn add(&mut self, parent: Node, mv: Move) -> Result<Node, TreeError> {
        self.arena_mut().add(parent, mv)
    }

    /// Moves the variation that a node is in up by one place. The first takes the place of the line
    /// that it branches from. Returns `false` on the main line.
    pub fn promote(&mut self, node: Node) -> bool {
        let start = self.variation_start(node);
        start.inspect(|&start| self.arena_mut().move_up(start, 1)).is_some()
    }

    /// Makes the line through a node the main line.
    pub fn make_main_line(&mut self, mut node: Node) {
        while let Some(start) = self.variation_start(node) {
            self.arena_mut().move_up(start, usize::MAX);
            node = start;
        }
    }

    /// Deletes a move and all that follows it. Its first variation, if any, takes its place.
    /// The root stays.
    pub fn delete(&mut self, node: Node) {
        if self.arena_mut().detach(node).is_some() {
            self.arena_mut().free_all(node);
        }
    }
}
