//! Making moves, and stepping through those that were made.

use core::fmt;

use super::describe::say_move;
use super::text::Message;
use super::view::Dialog;
use super::{Chess, notation, player_of};
use crate::chess::{IllegalMove, Move, NotationError, Position, ReadMoveError, Role, Square};
use crate::mode::{Context, Mode, Reset};
use crate::terminal::input::is_word;

/// The answers to what a pawn becomes, in their order.
pub(super) const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

const PROMOTION_WORDS: [&[&str]; PROMOTIONS.len()] = [
    &["queen", "ферзь", "ферзя", "βασίλισσα"],
    &["rook", "ладья", "ладью", "πύργος"],
    &["bishop", "слон", "слона", "αξιωματικός"],
    &["knight", "конь", "коня", "ίππος"],
];

impl Chess {
    pub(super) fn move_typed(&mut self, text: &str, cx: &mut Context) {
        let (position, dialog) = (*self.game.position(), self.state(cx).dialog);
        let own = position.by_color(position.turn());
        // An answer is read as the end of the move that raised the question.
        let whole: Option<heapless::String<16>> = match (dialog, notation::read_square(text)) {
            (_, Some(square)) if own.contains(square) => return self.pick_square(square, cx),
            (Some(Dialog::Target(from)), Some(_)) => heapless::format!("{from}{text}").ok(),
            (Some(Dialog::Promotion(from, to)), _) => {
                promotion_letter(text).and_then(|it| heapless::format!("{from}{to}={it}").ok())
            }
            _ => None,
        };
        match notation::read_move(&cx.scene(), &position, whole.as_deref().unwrap_or(text)) {
            Ok(mv) => self.make_move(mv, cx),
            Err(NotationError::Move(ReadMoveError::PromotionNeeded { from, to })) => {
                self.ask(Dialog::Promotion(from, to), cx);
            }
            Err(NotationError::Move(ReadMoveError::Ambiguous(one, other))) => {
                self.ask(Dialog::Which([one, other]), cx);
            }
            Err(error @ NotationError::Move(ReadMoveError::Unreadable)) => {
                cx.complain(text, Message::from(error));
            }
            Err(error) => cx.say(Message::from(error)),
        }
    }

    fn ask(&mut self, dialog: Dialog, cx: &mut Context) {
        self.state(cx).dialog = Some(dialog);
        cx.drop_question();
    }

    /// Selects a piece, puts it down again, or moves the selected one. The king castles by going
    /// to its own square of arrival, or to the rook.
    pub(super) fn pick_square(&mut self, square: Square, cx: &mut Context) {
        if self.return_to_present(cx) {
            return;
        }
        let (position, state) = (*self.game.position(), self.state(cx));
        let chosen = match state.dialog {
            Some(Dialog::Target(from)) if from == square => return state.dialog = None,
            Some(Dialog::Target(from)) => Some(position.normalize(Move::new(from, square, None))),
            _ => None,
        };
        match (chosen, position.piece_at(square)) {
            (Some(mv), _) if position.is_legal(mv) => self.make_move(mv, cx),
            (_, Some(piece)) if piece.color == position.turn() => {
                state.dialog = say_targets(&position, square, cx).then_some(Dialog::Target(square));
            }
            (Some(mv), _) => self.make_move(mv, cx),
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

    pub(super) fn announce_move(&mut self, before: &Position, mv: Move, cx: &mut Context) {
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

/// The letter in an answer to what the pawn becomes, if the answer is a letter or a piece's name.
fn promotion_letter(text: &str) -> Option<char> {
    // The small beta is the classic board's queen. Only the capital looks like B.
    if text == "β" {
        return Some(Role::Queen.letter());
    }
    let named = PROMOTION_WORDS.iter().position(|words| words.iter().any(|it| is_word(text, it)));
    let letter = || text.trim_start_matches('=').parse().ok();
    named.map(|index| PROMOTIONS[index].letter()).or_else(letter)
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
