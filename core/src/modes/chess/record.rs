//! What a game of chess has beside its moves: tags, comments, variations and clock times.
//!
//! They are a [`Tree`] in the workspace. A move enters it only when something must hang on that
//! move, so play goes on when the tree is full, and most games need none.

use core::fmt::{self, Display, Write};
use core::iter::successors;

use super::text::RecordMessage;
use super::{Chess, notation};
use crate::chess::pgn::nag_sign;
use crate::chess::tree::{Node, Tree, TreeError};
use crate::chess::{Game, Move};
use crate::mode::{Context, Draft, Player, Verbatim};
use crate::text::joined;
use crate::typing::visible;

/// So much of a comment fits the full screen under its move, and so much a message in any alphabet.
const BRIEF_CHARACTERS: usize = 120;
const MESSAGE_BYTES: usize = 1200;

/// How a game lies in its tree.
#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    /// The game's last move that is in the tree. It is on the main line, and whatever follows it
    /// there was taken back.
    pub(super) end: Node,
    /// How many moves were played after it.
    pub(super) tail: usize,
    is_full: bool,
}

impl Record {
    pub(super) const fn new(end: Node, tail: usize) -> Self {
        Self { end, tail, is_full: false }
    }

    /// The moves that are not in the tree.
    pub(super) fn tail_of(self, game: &Game) -> &[Move] {
        &game.moves()[game.moves().len().saturating_sub(self.tail)..]
    }

    /// Moves the tail into the tree, as far as there is room.
    pub(super) fn catch_up(
        &mut self,
        game: &Game,
        tree: &mut Tree<&mut [u8]>,
    ) -> Result<(), TreeError> {
        for &mv in self.tail_of(game) {
            let is_fork = tree.next(self.end).is_some();
            (self.end, self.tail) = (tree.add(self.end, mv)?, self.tail - 1);
            if is_fork {
                tree.make_main_line(self.end);
            }
        }
        Ok(())
    }
}

impl Chess {
    /// Plays on from `end` in a copy of `tree`, whose other lines become variations.
    pub(in crate::modes) fn take_up_tree(
        &mut self,
        tree: Tree<&[u8]>,
        end: Node,
        draft: &mut Draft,
    ) -> Result<(), TreeError> {
        let mut copy = tree.copy_to(&mut *draft.workspace)?;
        tree.replay(end, &mut self.game);
        copy.make_main_line(end);
        self.record = Some(Record::new(end, 0));
        Ok(())
    }

    /// Notes the move that `player` has just made, with the time that is left.
    pub(super) fn record_move(&mut self, player: Player, cx: &mut Context) {
        let seconds = cx.session.clock.map(|clock| clock.seconds_left(player));
        self.findings = None;
        match &mut self.record {
            Some(record) if record.tail < self.game.moves().len() => record.tail += 1,
            // The game's log has forgotten the moves that join it to the tree.
            Some(_) => {
                self.record = None;
                return cx.announce(RecordMessage::Outgrown);
            }
            None if seconds.is_some()
                && Tree::new(&mut *cx.workspace, self.game.start()).is_ok() =>
            {
                self.record = Some(Record::new(Node::ROOT, self.game.moves().len()));
            }
            None => {}
        }
        let (Some(record), mut tree) = (&mut self.record, Tree::reopen(&mut *cx.workspace)) else {
            return;
        };
        if tree.next(record.end).is_none() && (seconds.is_none() || record.is_full) {
            return;
        }
        let noted = record.catch_up(&self.game, &mut tree).and_then(|()| {
            seconds.map_or(Ok(()), |it| tree.set_command(record.end, "clk", hours_and_minutes(it)))
        });
        if noted.is_err() {
            while let Some(taken_back) = tree.next(record.end).filter(|_| record.tail > 0) {
                tree.delete(taken_back);
            }
            record.is_full = true;
            cx.announce(RecordMessage::Full);
        }
    }

    /// Notes that the last move was taken back. If anything hangs on it, it stays as a variation.
    pub(super) fn record_undo(&mut self, workspace: &mut [u8]) {
        let (Some(record), mut tree) = (&mut self.record, Tree::reopen(workspace)) else { return };
        if record.tail > 0 {
            return record.tail -= 1;
        }
        let last = record.end;
        (record.end, record.is_full) = (tree.parent(last).unwrap_or(Node::ROOT), false);
        let is_bare = tree.prose(last).is_none()
            && tree.closing_comment(last).is_empty()
            && tree.starting_comment(last).is_empty()
            && tree.nags(last).next().is_none();
        if is_bare && tree.next(last).is_none() && tree.children(record.end).count() == 1 {
            tree.delete(last);
        }
    }

    /// Says what the record has about the move that led to the port's position.
    pub(super) fn say_notes(&self, is_brief: bool, cx: &mut Context) {
        let (scene, tree) = (cx.scene(), Tree::reopen(&*cx.workspace));
        let back = self.game.moves().len() - self.view(&scene).ply;
        let node = self.record.and_then(|record| {
            successors(Some(record.end), |&it| tree.parent(it)).nth(back.checked_sub(record.tail)?)
        });
        let Some(node) = node else { return };
        let parent = tree.parent(node).map(|parent| (parent, tree.position(parent)));
        let notes = fmt::from_fn(|f| {
            tree.nags(node).try_for_each(|nag| match nag_sign(nag) {
                Some(sign) => write!(f, "{sign} "),
                None => write!(f, "${nag} "),
            })?;
            tree.remarks(node).try_for_each(|words| write!(f, "{words} "))?;
            let Some((parent, before)) = &parent else { return Ok(()) };
            let mut others = tree.children(*parent).skip(1).filter_map(|it| tree.mv(it)).peekable();
            if others.peek().is_some() {
                let moves = joined(others.map(|mv| notation::san(&scene, before, mv)), ", ");
                scene.localizer.say(RecordMessage::Variations(&moves)).fmt(f)?;
            }
            Ok(())
        });
        let text = cut(&notes, if is_brief { BRIEF_CHARACTERS } else { MESSAGE_BYTES });
        if !text.is_empty() {
            cx.say(Verbatim(text.trim_end()));
        }
    }
}

/// The start of a text, in at most so many characters, with dots if there is more.
fn cut(text: &dyn Display, characters: usize) -> heapless::String<MESSAGE_BYTES> {
    struct Start(heapless::String<MESSAGE_BYTES>, usize);
    impl Write for Start {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            visible(text).try_for_each(|c| {
                let has_room = self.0.len() + c.len_utf8() + "...".len() <= MESSAGE_BYTES;
                self.1 = self.1.checked_sub(1).filter(|_| has_room).ok_or(fmt::Error)?;
                self.0.write_char(c)
            })
        }
    }
    let mut start = Start(heapless::String::new(), characters);
    if write!(start, "{text}").is_err() {
        _ = start.0.push_str("...");
    }
    start.0
}

fn hours_and_minutes(seconds: u32) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, "{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    })
}
