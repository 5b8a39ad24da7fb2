//! What there is to say about a game: its terms, its last move, and what is written about that.

use core::fmt::{self, Display};

use super::{Chess, computer};
use crate::apps::chess::board::{describe, notation};
use crate::apps::chess::text::{self, RecordMessage};
use crate::apps::chess::{color_of, kind_of};
use crate::chess::Position;
use crate::chess::pgn::nag_sign;
use crate::chess::tree::Tree;
use crate::console::app::{Context, Game as _, Verbatim};
use crate::console::text::{clip, joined};

/// So much of a comment fits the full screen under its move, and so much a message in any alphabet.
const BRIEF_CHARACTERS: usize = 120;
const MESSAGE_BYTES: usize = 1200;

impl Chess {
    /// Says what the record has about the move that led to the port's position.
    pub(super) fn say_notes(&self, is_brief: bool, cx: &mut Context) {
        let (scene, tree) = (cx.scene(), Tree::reopen(&*cx.workspace));
        let Some(node) = self.record.node_at(self.view(&scene).ply, tree) else { return };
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
        let text =
            clip::<MESSAGE_BYTES>(&notes, if is_brief { BRIEF_CHARACTERS } else { MESSAGE_BYTES });
        if !text.is_empty() {
            cx.say(Verbatim(text.trim_end()));
        }
    }

    /// Says what the console's welcome leaves out: the computer's rating, and the start's number.
    pub(super) fn describe_terms(&self, cx: &mut Context) {
        let computer = self.table.seats.computer();
        if let Some(rating) = computer
            .and_then(|(_, it)| computer::rating_of(it, kind_of(self.record.game.start().rules())))
        {
            cx.say(text::Message::RatedAbout(rating));
        }
        if self.record.game.start().is_chess960() {
            cx.say(text::Message::Shuffled(self.record.game.start().chess960_number()));
        }
    }

    pub(super) fn describe_last(&mut self, cx: &mut Context) {
        self.describe_move(false, cx);
    }

    /// Says the move that led to the port's position, and its notes.
    pub(super) fn describe_move(&self, is_brief: bool, cx: &mut Context) {
        let ply = self.view(&cx.scene()).ply.checked_sub(1);
        match ply.and_then(|ply| {
            Some((self.record.game.position_at(ply)?, *self.record.game.moves().get(ply)?))
        }) {
            Some((before, mv)) => describe::say_move(&before, mv, cx),
            None => cx.say(text::Message::StartingPosition),
        }
        self.say_notes(is_brief, cx);
        if !cx.scene().is_full_screen() && !self.view(&cx.scene()).board().arrows.is_empty() {
            self.say_arrows(cx);
        }
    }

    /// The position on the port's screen.
    pub(super) fn shown(&self, cx: &Context) -> Position {
        self.view(&cx.scene()).position
    }

    pub(super) fn describe_pieces(&mut self, argument: &str, cx: &mut Context) {
        let own = color_of(self.table.seats.player_at(cx.port(), self.turn()));
        describe::side(&self.shown(cx), argument, own, cx);
    }

    pub(super) fn list_moves(&mut self, argument: &str, cx: &mut Context) {
        if let Some(targets) = describe::moves(&self.shown(cx), argument, cx) {
            self.state(cx).marks = targets.into();
        }
    }
}
