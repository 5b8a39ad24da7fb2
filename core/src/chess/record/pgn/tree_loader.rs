//! One game of a file, with all its tags, comments and variations.

use core::ops::Range;

use super::{Answer, Error, ErrorKind, Reader, San, Summary, Text, Visitor, nag_sign};
use crate::chess::tree::{Builder, Tree, TreeError};
use crate::chess::{Game, Move, Position, Rules};

/// Reads one game of a PGN file into a [`Tree`], from slices that may end anywhere.
///
/// It borrows nothing between slices: pass the same tree each time, and leave it alone until the
/// game has ended. A game that is refused leaves the tree empty.
///
/// Several comments in one place are joined by a space. From a word that is no legal move, the rest
/// of its variation is kept as a comment.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::pgn::TreeLoader;
/// use parlour_core::chess::tree::{Node, Tree};
///
/// let (mut loader, mut tree) = (TreeLoader::nth(1), Tree::reopen([0; 512]));
/// let mut text = "[White \"Ann\"] 1. e4! {best by test} (1. d4) e5".as_bytes();
/// let answer = loader.read(&mut text, &mut tree);
/// answer.or_else(|| loader.finish(&mut tree)).expect("there is a game")?;
/// let e4 = tree.next(Node::ROOT).expect("it has moves");
/// assert_eq!((tree.tag("White"), tree.comment(e4)), (Some("Ann"), "best by test"));
/// assert_eq!(tree.children(Node::ROOT).count(), 2);
/// # Ok::<(), parlour_core::chess::pgn::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TreeLoader {
    pub(crate) reader: Reader,
    state: State,
}

#[derive(Clone, Debug)]
struct State {
    wanted: u32,
    /// The game that the parts are of. A comment between two is taken for the second's.
    present: u32,
    has_begun: bool,
    /// Whether the tree has been cleared for the wanted game, and whether for its tags.
    is_cleared: bool,
    has_tags: bool,
    is_in_tag: bool,
    builder: Builder,
    /// What went wrong with a comment before the game, which matters only if it has no tags.
    early_fault: Option<TreeError>,
    may_drop_notes: bool,
    overflow: Overflow,
}

/// What the tree had no room for, of a game that was also read into a [`Game`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Overflow {
    /// How many of the last moves are in the game alone.
    pub(crate) tail: usize,
    /// Whether notes were dropped, so that only the tree's tags are to be relied on.
    pub(crate) has_dropped_notes: bool,
}

impl TreeLoader {
    /// A loader of the game with this number, from 1. Faults in other games do not matter.
    pub fn nth(number: u32) -> Self {
        let state = State {
            wanted: number,
            present: 1,
            has_begun: false,
            is_cleared: false,
            has_tags: false,
            is_in_tag: false,
            builder: Builder::new(),
            early_fault: None,
            may_drop_notes: false,
            overflow: Overflow::default(),
        };
        Self { reader: Reader::new(), state }
    }

    /// Reads `text` until the game ends, and leaves the rest. `None` once all of it is read.
    /// After an answer it goes on with the file's next game.
    ///
    /// # Errors
    ///
    /// The answer is the game's first fault, if it has one.
    pub fn read(
        &mut self,
        text: &mut &[u8],
        tree: &mut Tree<impl AsRef<[u8]> + AsMut<[u8]>>,
    ) -> Option<Result<Summary, Error>> {
        self.load(Some(text), tree.view_mut(), None)
    }

    /// Ends the file. `None` if it has no such game.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read).
    pub fn finish(
        &mut self,
        tree: &mut Tree<impl AsRef<[u8]> + AsMut<[u8]>>,
    ) -> Option<Result<Summary, Error>> {
        self.load(None, tree.view_mut(), None)
    }

    /// Where the game is in the file; see [`Reader::span`].
    pub fn span(&self) -> Range<u64> {
        self.reader.span()
    }

    /// How many of the game's variations were kept, wholly or in part, as comments.
    pub const fn unplayable_variations(&self) -> u32 {
        self.state.builder.unplayable_variations
    }

    /// Notes that do not fit then no longer refuse the game.
    pub(crate) const fn allow_dropping_notes(&mut self) {
        self.state.may_drop_notes = true;
    }

    pub(crate) const fn overflow(&self) -> Overflow {
        self.state.overflow
    }

    /// Reads a slice, or the file's end. A main line that outgrows the tree goes on in `game` alone.
    pub(crate) fn load(
        &mut self,
        mut text: Option<&mut &[u8]>,
        tree: Tree<&mut [u8]>,
        game: Option<&mut Game>,
    ) -> Option<Answer> {
        let mut filler = Filler { state: &mut self.state, tree, game };
        loop {
            let answer = self.reader.advance(text.as_deref_mut(), &mut filler)?;
            let is_wanted = filler.is_wanted();
            if is_wanted && answer.is_err() {
                // A buffer too small to clear is the fault that is being reported.
                _ = filler.clear();
            }
            let state = &mut *filler.state;
            (state.present, state.has_begun) = (state.present.saturating_add(1), false);
            if is_wanted {
                (state.wanted, state.is_cleared) = (state.present, false);
                return Some(answer);
            }
        }
    }
}

type Outcome = Result<(), ErrorKind>;
type Edit<'s, 'b> =
    &'s mut dyn FnMut(&mut Builder, &mut Tree<&'b mut [u8]>) -> Result<(), TreeError>;

struct Filler<'a, 'b> {
    state: &'a mut State,
    tree: Tree<&'b mut [u8]>,
    game: Option<&'a mut Game>,
}

impl<'b> Filler<'_, 'b> {
    const fn is_wanted(&self) -> bool {
        self.state.present == self.state.wanted
    }

    fn clear(&mut self) -> Result<(), TreeError> {
        (self.state.builder, self.state.overflow) = (Builder::new(), Overflow::default());
        (self.state.is_cleared, self.state.early_fault) = (true, None);
        self.tree.restart(&Position::new(Rules::Fide))
    }

    fn build(&mut self, step: Edit<'_, 'b>) -> Outcome {
        if !self.is_wanted() {
            return Ok(());
        } else if !self.state.is_cleared {
            self.clear()?;
        }
        let outcome = match self.state.early_fault {
            Some(fault) => Err(fault),
            None => step(&mut self.state.builder, &mut self.tree),
        };
        self.state.early_fault = outcome.err().filter(|_| !self.state.has_begun);
        Ok(outcome?)
    }

    /// Builds something that the game can do without.
    fn note(&mut self, step: Edit<'_, 'b>) -> Outcome {
        self.state.is_in_tag = false;
        let built = match self.state.overflow {
            Overflow { has_dropped_notes: true, .. } => return Ok(()),
            Overflow { tail: 0, .. } => self.build(step),
            _ => Err(ErrorKind::Full),
        };
        let is_dropped = self.state.may_drop_notes && built == Err(ErrorKind::Full);
        self.state.overflow.has_dropped_notes = is_dropped;
        if is_dropped { Ok(()) } else { built }
    }

    fn is_keeping_text(&self) -> bool {
        self.state.builder.position().is_none()
    }

    fn game(&mut self) -> Option<&mut Game> {
        let is_wanted = self.is_wanted();
        self.game.as_deref_mut().filter(|_| is_wanted)
    }
}

impl Visitor for Filler<'_, '_> {
    fn begin_game(&mut self, _: u32) {
        (self.state.has_begun, self.state.has_tags) = (true, false);
    }

    fn tag(&mut self, name: &str, value: Text) -> Outcome {
        // A comment above the tags is the file's, not the game's.
        self.state.is_cleared &= core::mem::replace(&mut self.state.has_tags, true);
        self.state.is_in_tag = true;
        self.build(&mut |builder, tree| builder.tag(tree, name, &value))
    }

    fn begin_moves(&mut self, start: &Position) -> Outcome {
        if let Some(game) = self.game() {
            game.restart(*start);
        }
        self.build(&mut |builder, tree| builder.begin_moves(tree, start))
    }

    fn main_move(&mut self, mv: Move, _: &Position) -> Outcome {
        let Some(game) = self.game() else {
            return self.build(&mut |builder, tree| builder.play(tree, mv));
        };
        game.replay(mv).map_err(|why| ErrorKind::Move(why.into()))?;
        let is_in_tree =
            matches!(self.state.overflow, Overflow { tail: 0, has_dropped_notes: false })
                && self.build(&mut |builder, tree| builder.play(tree, mv)).is_ok();
        self.state.overflow.tail += usize::from(!is_in_tree);
        Ok(())
    }

    fn begin_variation(&mut self) -> Outcome {
        self.note(&mut |builder, tree| builder.open(tree))
    }

    fn variation_move(&mut self, san: San) -> Outcome {
        self.note(&mut |builder, tree| match builder.position().map(|it| san.read(it)) {
            Some(Ok(mv)) => builder.play(tree, mv),
            _ => builder.unplayable(tree, &san),
        })
    }

    fn variation_number(&mut self, text: &str) -> Outcome {
        if self.is_keeping_text() { self.comment(Text::comment(text.as_bytes())) } else { Ok(()) }
    }

    fn end_variation(&mut self) -> Outcome {
        self.note(&mut |builder, tree| builder.close(tree))
    }

    fn nag(&mut self, nag: u8) -> Outcome {
        let is_text = self.is_keeping_text();
        self.note(&mut |builder, tree| match nag_sign(nag) {
            _ if !is_text => builder.nag(tree, nag),
            Some(sign) => builder.comment(tree, &sign),
            None => builder.comment(tree, &format_args!("${nag}")),
        })
    }

    fn comment(&mut self, text: Text) -> Outcome {
        self.note(&mut |builder, tree| builder.comment(tree, &text))
    }

    fn more_text(&mut self, text: Text) -> Outcome {
        let step: Edit = &mut |builder, tree| builder.more(tree, &text);
        if self.state.is_in_tag { self.build(step) } else { self.note(step) }
    }

    fn end_game(&mut self, summary: &Summary) -> Outcome {
        let Some(result) = summary.result else { return Ok(()) };
        let noted = self.build(&mut |_, tree| tree.set_tag("Result", result.score()));
        // If the tree has no room for the result, the game still has it.
        self.game().map_or(noted, |game| {
            game.declare(result);
            Ok(())
        })
    }
}
