//! A game whose record is kept elsewhere, by an arbiter such as a site.
//!
//! The board shows what it is told, and no law of its own ends the game. An app of the front end's
//! own holds the [`Chess`], and calls these.

use super::Chess;
use crate::apps::chess::board::describe::say_move;
use crate::apps::chess::text::Message;
use crate::chess::tree::TreeError;
use crate::chess::{Game, Move, Outcome};
use crate::console::app::Context;

impl Chess {
    /// From now on only [`rule`](Self::rule) ends the game, and until then no opening is named.
    pub const fn submit_to_arbiter(&mut self) {
        self.record.game.submit_to_arbiter();
    }

    /// The game on the board.
    pub const fn game(&self) -> &Game {
        &self.record.game
    }

    /// Takes back and plays moves until the game has these, as far as they are legal. The last is
    /// announced, and the remote seat is told of none.
    pub fn follow(&mut self, moves: &[Move], cx: &mut Context) {
        let shared = self.game().moves().iter().zip(moves).take_while(|(a, b)| a == b).count();
        if self.game().moves().len() > shared {
            while self.game().moves().len() > shared && self.record.undo(cx.workspace).is_some() {}
            cx.announce(Message::TakenBack);
        }
        for (ply, &mv) in moves.iter().enumerate().skip(shared) {
            let before = *self.game().position();
            if self.record.game.play(mv).is_err() {
                break;
            }
            // A tree that is full loses notes, and no move.
            _ = self.record.note_move(None, cx.workspace);
            if ply + 1 == moves.len() {
                cx.at_every_seat(|cx| say_move(&before, mv, cx));
                self.announce_position(cx);
            }
        }
        cx.next.changed();
    }

    /// Writes PGN tags, and the seconds that the players of some plies had left.
    ///
    /// # Errors
    ///
    /// The workspace is full.
    pub fn annotate(
        &mut self,
        tags: &mut dyn Iterator<Item = (&str, &str)>,
        seconds: &dyn Fn(usize) -> Option<u32>,
        cx: &mut Context,
    ) -> Result<(), TreeError> {
        self.record.annotate(tags, seconds, cx.workspace)
    }

    /// Ends the game, whatever its position.
    pub fn rule(&mut self, outcome: Outcome, cx: &mut Context) {
        self.record.game.rule(outcome);
        cx.next.changed();
    }
}
