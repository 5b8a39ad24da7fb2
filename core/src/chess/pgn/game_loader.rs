//! One game of a file, both to be played on and with all its notes.

use super::picker::Answer;
use super::tree_loader::Filler;
use super::{ErrorKind, San, Summary, Text, TreeLoader, Visitor};
use crate::chess::tree::Tree;
use crate::chess::{Game, Move, Position, ReadMoveError};

/// Fills a [`Game`] and a [`Tree`] at once. A main line that outgrows the tree goes on in the game
/// alone, so only notes can be too much for it.
#[derive(Clone, Debug)]
pub(crate) struct GameLoader {
    loader: TreeLoader,
    state: State,
}

#[derive(Clone, Copy, Debug)]
struct State {
    may_drop_notes: bool,
    has_dropped_notes: bool,
    is_in_tag: bool,
    tail: usize,
}

impl GameLoader {
    /// Notes that do not fit refuse the game, unless it `may_drop_notes`.
    pub(crate) fn nth(number: u32, may_drop_notes: bool) -> Self {
        let state = State { may_drop_notes, has_dropped_notes: false, is_in_tag: false, tail: 0 };
        Self { loader: TreeLoader::nth(number), state }
    }

    /// Takes a byte, or `None` for the file's end, and answers once the game has ended.
    pub(crate) fn read(
        &mut self,
        byte: Option<u8>,
        game: &mut Game,
        tree: Tree<&mut [u8]>,
    ) -> Option<Answer> {
        let (picker, tree) = self.loader.split(tree);
        picker.read(byte, &mut Both { state: &mut self.state, game, tree })
    }

    /// As [`read`](Self::read), for a game that is not wanted after all.
    pub(crate) fn skip(&mut self, byte: Option<u8>) -> Option<Answer> {
        self.loader.picker.read(byte, &mut ())
    }

    /// Reads on after the answer, and tells whether another game has begun.
    pub(crate) fn finds_more(&mut self, byte: Option<u8>) -> bool {
        let reader = &mut self.loader.picker.reader;
        let event = match byte {
            Some(byte) => reader.push(byte),
            None => reader.finish(),
        };
        event.is_some() || reader.is_in_game(self.loader.picker.wanted.saturating_add(1))
    }

    /// Whether the last byte was inside a comment or a variation.
    pub(crate) fn is_in_brackets(&self) -> bool {
        self.loader.picker.reader.is_in_brackets()
    }

    /// How many of the game's last moves are not in the tree.
    pub(crate) const fn tail(&self) -> usize {
        self.state.tail
    }

    /// Whether the tree ran out of room, so that only its tags are to be relied on.
    pub(crate) const fn has_dropped_notes(&self) -> bool {
        self.state.has_dropped_notes
    }

    pub(crate) const fn unplayable_variations(&self) -> u32 {
        self.loader.unplayable_variations()
    }
}

struct Both<'a, 'b> {
    state: &'a mut State,
    game: &'a mut Game,
    tree: Filler<'a, 'b>,
}

type Outcome = Result<(), ErrorKind>;

impl Both<'_, '_> {
    fn note(&mut self, add: impl FnOnce(&mut Filler) -> Outcome) -> Outcome {
        self.state.is_in_tag = false;
        let added = match (self.state.has_dropped_notes, self.state.tail) {
            (true, _) => Ok(()),
            (false, 0) => add(&mut self.tree),
            (false, _) => Err(ErrorKind::Full),
        };
        self.state.has_dropped_notes |= self.state.may_drop_notes && added == Err(ErrorKind::Full);
        if self.state.has_dropped_notes { Ok(()) } else { added }
    }
}

impl Visitor for Both<'_, '_> {
    fn begin_game(&mut self, number: u32) {
        self.tree.begin_game(number);
    }

    fn tag(&mut self, name: &str, value: Text) -> Outcome {
        self.state.is_in_tag = true;
        self.tree.tag(name, value)
    }

    fn begin_moves(&mut self, start: &Position) -> Outcome {
        if self.tree.is_in_wanted_game() {
            self.game.restart(*start);
        }
        self.tree.begin_moves(start)
    }

    fn main_move(&mut self, mv: Move, before: &Position) -> Outcome {
        if self.tree.is_in_wanted_game() {
            self.game.replay(mv).map_err(|why| ErrorKind::Move(ReadMoveError::Illegal(why)))?;
            let is_in_tree = self.state.tail == 0
                && !self.state.has_dropped_notes
                && self.tree.main_move(mv, before).is_ok();
            self.state.tail += usize::from(!is_in_tree);
        }
        Ok(())
    }

    fn begin_variation(&mut self) -> Outcome {
        self.note(|tree| tree.begin_variation())
    }

    fn variation_move(&mut self, san: San) -> Outcome {
        self.note(|tree| tree.variation_move(san))
    }

    fn variation_number(&mut self, text: &str) -> Outcome {
        self.note(|tree| tree.variation_number(text))
    }

    fn end_variation(&mut self) -> Outcome {
        self.note(|tree| tree.end_variation())
    }

    fn nag(&mut self, nag: u8) -> Outcome {
        self.note(|tree| tree.nag(nag))
    }

    fn comment(&mut self, text: Text) -> Outcome {
        self.note(|tree| tree.comment(text))
    }

    fn more_text(&mut self, text: Text) -> Outcome {
        if self.state.is_in_tag {
            self.tree.more_text(text)
        } else {
            self.note(|tree| tree.more_text(text))
        }
    }

    fn end_game(&mut self, summary: &Summary) -> Outcome {
        if let Some(result) = summary.result.filter(|_| self.tree.is_in_wanted_game()) {
            self.game.declare(result);
        }
        // If the tree has no room for the result, the game still has it.
        if !self.state.has_dropped_notes {
            _ = self.tree.end_game(summary);
        }
        Ok(())
    }
}
