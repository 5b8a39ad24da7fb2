//! One game of a file, with all its tags, comments and variations.

use core::ops::Range;

use super::picker::{Answer, Picker};
use super::{Error, ErrorKind, San, Summary, Text, Visitor, nag_sign};
use crate::chess::tree::{Builder, Tree, TreeError};
use crate::chess::{Move, Position, Rules};

/// Reads one game of a PGN file into a [`Tree`], a byte at a time.
///
/// It borrows nothing between bytes: pass the same tree each time, and leave it alone until the
/// answer. Like [`Loader`](super::Loader) it answers once, when that game ends. A game that is
/// refused leaves the tree empty.
///
/// Several comments on one move are joined by a space. From a word that is no legal move, the rest
/// of its variation is kept as a comment.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::pgn::TreeLoader;
/// use parlour_core::chess::tree::{Node, Tree};
///
/// let (mut loader, mut tree) = (TreeLoader::nth(1), Tree::reopen([0; 512]));
/// let mut file = "[White \"Ann\"] 1. e4! {best by test} (1. d4) e5".bytes();
/// let answer = file.find_map(|byte| loader.push(byte, &mut tree));
/// answer.or_else(|| loader.finish(&mut tree)).expect("there is a game")?;
/// let e4 = tree.next(Node::ROOT).expect("it has moves");
/// assert_eq!((tree.tag("White"), tree.comment(e4)), (Some("Ann"), "best by test"));
/// assert_eq!(tree.children(Node::ROOT).count(), 2);
/// # Ok::<(), parlour_core::chess::pgn::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TreeLoader {
    pub(super) picker: Picker,
    state: State,
}

#[derive(Clone, Debug)]
struct State {
    builder: Builder,
    /// The last game that has begun, and whether it has ended.
    game: u32,
    is_between_games: bool,
    /// Whether the tree has been cleared for the wanted game, and whether for its tags.
    is_cleared: bool,
    has_tags: bool,
    /// What went wrong with a comment before the game, which matters only if it has no tags.
    early_fault: Option<TreeError>,
}

impl TreeLoader {
    /// A loader of the game with this number, from 1. Faults in other games do not matter.
    pub fn nth(number: u32) -> Self {
        let state = State {
            builder: Builder::new(),
            game: 0,
            is_between_games: true,
            is_cleared: false,
            has_tags: false,
            early_fault: None,
        };
        Self { picker: Picker::nth(number), state }
    }

    /// Takes the file's next byte, and answers if it ends the game. Later bytes are ignored.
    ///
    /// # Errors
    ///
    /// The answer is the game's first fault, if it has one.
    pub fn push(
        &mut self,
        byte: u8,
        tree: &mut Tree<impl AsRef<[u8]> + AsMut<[u8]>>,
    ) -> Option<Result<Summary, Error>> {
        self.read(Some(byte), tree.view_mut())
    }

    /// Ends the file. `None` if it had no such game, or if [`push`](Self::push) has answered.
    ///
    /// # Errors
    ///
    /// The answer is the game's first fault, if it has one.
    pub fn finish(
        &mut self,
        tree: &mut Tree<impl AsRef<[u8]> + AsMut<[u8]>>,
    ) -> Option<Result<Summary, Error>> {
        self.read(None, tree.view_mut())
    }

    /// After an answer, goes on to load the file's next game.
    pub fn next_game(&mut self) {
        self.picker.next_game();
        self.state.is_between_games = true;
        (self.state.is_cleared, self.state.early_fault) = (false, None);
    }

    /// Where the game is in the file; see [`Reader::span`](super::Reader::span).
    pub fn span(&self) -> Range<u64> {
        self.picker.reader.span()
    }

    /// Whether a game's moves have begun and not ended.
    pub fn in_movetext(&self) -> bool {
        self.picker.reader.in_movetext()
    }

    /// How many of the game's variations were kept, wholly or in part, as comments.
    pub const fn unplayable_variations(&self) -> u32 {
        self.state.builder.unplayable_variations
    }

    pub(super) fn split<'b>(&mut self, tree: Tree<&'b mut [u8]>) -> (&mut Picker, Filler<'_, 'b>) {
        let filler = Filler { state: &mut self.state, wanted: self.picker.wanted, tree };
        (&mut self.picker, filler)
    }

    fn read(&mut self, byte: Option<u8>, tree: Tree<&mut [u8]>) -> Option<Answer> {
        let (picker, mut filler) = self.split(tree);
        let answer = picker.read(byte, &mut filler);
        if let Some(Err(_)) = answer {
            // A buffer too small to clear is the fault that is being reported.
            _ = filler.clear();
        }
        answer
    }
}

type Step<'s, 'b> =
    &'s mut dyn FnMut(&mut Builder, &mut Tree<&'b mut [u8]>) -> Result<(), TreeError>;

pub(super) struct Filler<'a, 'b> {
    state: &'a mut State,
    wanted: u32,
    tree: Tree<&'b mut [u8]>,
}

impl<'b> Filler<'_, 'b> {
    fn clear(&mut self) -> Result<(), TreeError> {
        (self.state.builder, self.state.early_fault) = (Builder::new(), None);
        self.tree.restart(&Position::new(Rules::Fide))
    }

    /// Builds, if this is the wanted game or the gap before it.
    fn build(&mut self, step: Step<'_, 'b>) -> Result<(), ErrorKind> {
        let is_early = self.state.is_between_games;
        if self.state.game.saturating_add(is_early.into()) != self.wanted {
            return Ok(());
        }
        if !self.state.is_cleared {
            self.clear()?;
            self.state.is_cleared = true;
        }
        let outcome = match self.state.early_fault {
            Some(fault) => Err(fault),
            None => step(&mut self.state.builder, &mut self.tree),
        };
        self.state.early_fault = outcome.err().filter(|_| is_early);
        Ok(outcome?)
    }

    pub(super) const fn is_in_wanted_game(&self) -> bool {
        self.state.game == self.wanted
    }

    fn is_keeping_text(&self) -> bool {
        self.state.builder.position().is_none()
    }
}

impl Visitor for Filler<'_, '_> {
    fn begin_game(&mut self, number: u32) {
        (self.state.game, self.state.is_between_games, self.state.has_tags) =
            (number, false, false);
    }

    fn tag(&mut self, name: &str, value: Text) -> Result<(), ErrorKind> {
        // A comment above the tags is the file's, not the game's.
        self.state.is_cleared &= core::mem::replace(&mut self.state.has_tags, true);
        self.build(&mut |builder, tree| builder.tag(tree, name, &value))
    }

    fn begin_moves(&mut self, start: &Position) -> Result<(), ErrorKind> {
        self.build(&mut |builder, tree| builder.begin_moves(tree, start))
    }

    fn main_move(&mut self, mv: Move, _: &Position) -> Result<(), ErrorKind> {
        self.build(&mut |builder, tree| builder.play(tree, mv))
    }

    fn begin_variation(&mut self) -> Result<(), ErrorKind> {
        self.build(&mut |builder, tree| builder.open(tree))
    }

    fn variation_move(&mut self, san: San) -> Result<(), ErrorKind> {
        self.build(&mut |builder, tree| match builder.position().map(|it| san.read(it)) {
            Some(Ok(mv)) => builder.play(tree, mv),
            _ => builder.unplayable(tree, &san),
        })
    }

    fn variation_number(&mut self, text: &str) -> Result<(), ErrorKind> {
        if self.is_keeping_text() { self.comment(Text::comment(text.as_bytes())) } else { Ok(()) }
    }

    fn end_variation(&mut self) -> Result<(), ErrorKind> {
        self.build(&mut |builder, tree| builder.close(tree))
    }

    fn nag(&mut self, nag: u8) -> Result<(), ErrorKind> {
        let is_text = self.is_keeping_text();
        self.build(&mut |builder, tree| match nag_sign(nag) {
            _ if !is_text => builder.nag(tree, nag),
            Some(sign) => builder.comment(tree, &sign),
            None => builder.comment(tree, &format_args!("${nag}")),
        })
    }

    fn comment(&mut self, text: Text) -> Result<(), ErrorKind> {
        self.build(&mut |builder, tree| builder.comment(tree, &text))
    }

    fn more_text(&mut self, text: Text) -> Result<(), ErrorKind> {
        self.build(&mut |builder, tree| builder.more(tree, &text))
    }

    fn end_game(&mut self, summary: &Summary) -> Result<(), ErrorKind> {
        let noted = self.build(&mut |_, tree| match summary.result {
            Some(result) => tree.set_tag("Result", result.score()),
            None => Ok(()),
        });
        self.state.is_between_games = true;
        noted
    }
}
