//! A hint in three steps: the idea, the piece, the move.

use super::text::Message;
use crate::apps::chess::board::{Marks, notation};
use crate::apps::chess::text;
use crate::chess::engine::Report;
use crate::chess::tactics::{Motif, is_en_prise};
use crate::chess::{ArrowColor, Bitboard, Move, Position, Role};
use crate::console::app::Context;

/// What a move is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    Tactic(Motif),
    Check,
    Rescue,
    Forcing,
    Castle,
    Develop,
    Pawn,
    Quiet,
}

impl Idea {
    /// `motif` is that of the line which `mv` begins.
    pub(crate) fn of(position: &Position, mv: Move, motif: Option<Motif>) -> Self {
        let mut after = *position;
        after.play_unchecked(mv);
        let is_at_home = mv.from().rank() == position.turn().pick(0, 7);
        match (motif, position.role_at(mv.from())) {
            (Some(motif), _) => Self::Tactic(motif),
            _ if position.in_check() => Self::Check,
            _ if position.captured_by(mv).is_some() || after.in_check() => Self::Forcing,
            _ if position.castling(mv).is_some() => Self::Castle,
            (_, Some(Role::Pawn)) => Self::Pawn,
            _ if is_en_prise(position, mv.from()) => Self::Rescue,
            (_, Some(Role::Knight | Role::Bishop)) if is_at_home => Self::Develop,
            _ => Self::Quiet,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    mv: Move,
    idea: Idea,
    /// How many steps have been given.
    given: u8,
}

impl Hint {
    pub(crate) const fn new(mv: Move, idea: Idea) -> Self {
        Self { mv, idea, given: 0 }
    }

    /// For the best move of a search of `position`.
    pub(crate) fn of(position: &Position, report: &Report) -> Option<Self> {
        let (mv, motif) = (report.best()?, Motif::of(position, report.pv(), report.score()));
        Some(Self::new(mv, Idea::of(position, mv, motif)))
    }

    pub(super) const fn without_idea(self) -> Self {
        Self { idea: Idea::Quiet, ..self }
    }

    /// Says the next step, and returns what to point out.
    pub(crate) fn give(&mut self, position: &Position, cx: &mut Context) -> Marks {
        self.given = self.given.saturating_add(1);
        match self.given {
            1 => {
                cx.say(Message::Idea(self.idea));
                cx.say(Message::AskAgain);
                Marks::NONE
            }
            2 => {
                cx.say(Message::Piece(self.mv.from()));
                Bitboard::from(self.mv.from()).into()
            }
            _ => self.give_move(position, cx),
        }
    }

    /// Says the last step.
    pub(super) fn give_move(&self, position: &Position, cx: &mut Context) -> Marks {
        cx.say(text::Message::BestMove(self.mv, &notation::san(&cx.scene(), position, self.mv)));
        if let Idea::Tactic(motif) = self.idea {
            cx.say(Message::ItDoes(motif));
        }
        Marks::arrow(self.mv, ArrowColor::Blue)
    }
}
