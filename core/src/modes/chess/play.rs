//! Making moves, and stepping through those that were made.

use core::fmt;

use super::text::Message;
use super::view::Dialog;
use super::{Chess, player_of};
use crate::chess::{IllegalMove, Move, Position, ReadMoveError, Role, Square};
use crate::mode::{Context, Mode, Reset};
use crate::terminal::Style;
use crate::terminal::input::is_word;
use crate::typing;

/// The answers to what a pawn becomes, in their order.
pub(super) const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

const PROMOTION_WORDS: [&[&str]; PROMOTIONS.len()] = [
    &["queen", "ферзь", "ф", "βασίλισσα"],
    &["rook", "ладья", "л", "πύργος", "π"],
    &["bishop", "слон", "с", "αξιωματικός", "α"],
    &["knight", "конь", "к", "ίππος", "ι"],
];

impl Chess {
    pub(super) fn move_typed(&mut self, text: &str, cx: &mut Context) {
        let (position, dialog) = (*self.game.position(), self.state(cx).dialog);
        if let (Some(Dialog::Promotion(from, to)), Some(role)) = (dialog, read_promotion(text)) {
            self.state(cx).dialog = None;
            return self.make_move(Move::new(from, to, Some(role)), cx);
        }
        if let Ok(square) = text.parse::<Square>()
            && (matches!(dialog, Some(Dialog::Target(_)))
                || position.by_color(position.turn()).contains(square))
        {
            return self.pick_square(square, cx);
        }
        match position.read_move(text) {
            Ok(mv) => self.make_move(mv, cx),
            Err(ReadMoveError::PromotionNeeded { from, to }) => {
                self.ask(Dialog::Promotion(from, to), cx)
            }
            Err(ReadMoveError::Ambiguous(one, other)) => self.ask(Dialog::Which([one, other]), cx),
            Err(error @ ReadMoveError::Unreadable) => cx.complain(text, Message::BadMove(error)),
            Err(error) => cx.say(Message::BadMove(error)),
        }
    }

    fn ask(&mut self, dialog: Dialog, cx: &mut Context) {
        self.state(cx).dialog = Some(dialog);
        cx.drop_question();
    }

    /// Selects a piece, puts it down again, or moves the selected one.
    pub(super) fn pick_square(&mut self, square: Square, cx: &mut Context) {
        if self.return_to_present(cx) {
            return;
        }
        let (position, state) = (*self.game.position(), self.state(cx));
        let selected =
            if let Some(Dialog::Target(from)) = state.dialog { Some(from) } else { None };
        match (selected, position.piece_at(square)) {
            (Some(from), _) if from == square => state.dialog = None,
            (_, Some(piece)) if piece.color == position.turn() => {
                state.dialog = say_targets(&position, square, cx).then_some(Dialog::Target(square));
            }
            (Some(from), _) => self.make_move(Move::new(from, square, None), cx),
            (None, Some(_)) => refuse(IllegalMove::OpponentsPiece, cx),
            (None, None) => refuse(IllegalMove::EmptySquare, cx),
        }
    }

    /// A move must not be made by someone who is looking at an earlier position. True if so.
    pub(super) fn return_to_present(&mut self, cx: &mut Context) -> bool {
        let was_away = self.state(cx).earlier.take().is_some();
        if was_away {
            cx.say(Message::BackToPresent);
            cx.show_change();
        }
        was_away
    }

    pub(super) fn make_move(&mut self, mv: Move, cx: &mut Context) {
        if self.return_to_present(cx) {
            return;
        }
        let before = *self.game.position();
        match self.game.play(mv) {
            Ok(()) => self.announce_move(&before, mv, cx),
            Err(IllegalMove::PromotionNeeded) => {
                self.ask(Dialog::Promotion(mv.from(), mv.to()), cx)
            }
            Err(reason) => refuse(reason, cx),
        }
    }

    fn announce_move(&mut self, before: &Position, mv: Move, cx: &mut Context) {
        if let Some(clock) = &mut cx.session.clock {
            clock.add_increment(player_of(before.turn()));
        }
        cx.changed();
        cx.at_every_seat(|cx| say_move(before, mv, cx));
        if self.game.position().in_check() && !self.is_over() {
            cx.announce(Message::Check);
        }
        if let Some(ending) = self.game.claimable_draw() {
            cx.announce(Message::MayClaimDraw(ending));
        }
    }

    pub(super) fn flip(&mut self, cx: &mut Context) {
        self.state(cx).is_flipped ^= true;
        cx.show_change();
    }

    /// Shows another ply of the game, which does not change.
    pub(super) fn step(&mut self, to: fn(usize) -> usize, cx: &mut Context) {
        let (last, state) = (self.game.moves().len(), self.state(cx));
        let ply = to(state.earlier.unwrap_or(last));
        state.reset(Reset::Position);
        state.earlier = (ply < last).then_some(ply);
        cx.drop_question();
        cx.output().clear_notes();
        self.describe_last(cx);
        cx.show_change();
    }
}

fn read_promotion(text: &str) -> Option<Role> {
    // On the classic board the small beta is the queen, but the capital looks like B.
    if text == "β" {
        return Some(Role::Queen);
    }
    let letters =
        text.trim_start_matches('=').chars().map(|c| typing::latin(c).to_ascii_uppercase());
    let is_called = |(role, words): &(Role, &[&str])| {
        words.iter().any(|word| is_word(text, word)) || letters.clone().eq([role.letter()])
    };
    PROMOTIONS.into_iter().zip(PROMOTION_WORDS).find(is_called).map(|(role, _)| role)
}

pub(super) fn refuse(reason: IllegalMove, cx: &mut Context) {
    cx.say(Message::BadMove(ReadMoveError::Illegal(reason)));
}

/// Returns whether there are any.
pub(super) fn say_targets(position: &Position, from: Square, cx: &mut Context) -> bool {
    let targets = position.targets(from);
    let squares = fmt::from_fn(|f| targets.into_iter().try_for_each(|it| write!(f, " {it}")));
    cx.say(if targets.is_empty() {
        Message::Stuck(from)
    } else {
        Message::Targets(from, &squares)
    });
    !targets.is_empty()
}

pub(super) fn say_move(before: &Position, mv: Move, cx: &mut Context) {
    let player = player_of(before.turn());
    match before.piece_at(mv.from()) {
        Some(piece) if cx.style() == Style::Text => {
            let (role, taken) = (piece.role, before.captured_by(mv));
            cx.say(Message::PlayedInWords { player, role, mv, taken });
        }
        _ => cx.say(Message::Played(player, mv, &before.san(mv))),
    }
}
