//! Entering a move: typed whole, or square by square, with the questions that may come up.

use core::fmt;

use super::facing::Facing;
use super::notation;
use crate::apps::chess::text::Message;
use crate::chess::{IllegalMove, Move, NotationError, Position, ReadMoveError, Role, Square};
use crate::console::app::{Context, Cursor, Expects, Input, Prompt, Scene, is_word, phrase};
use crate::console::widgets::Form;

/// The cursor first appears on the king's pawn of the side that is drawn below.
pub const CURSOR: Cursor = Cursor { size: 8, home: (4, 6), previews: false };

/// The answers to what a pawn becomes, in their order.
pub(crate) const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

const PROMOTION_WORDS: [&[&str]; PROMOTIONS.len()] = [
    &["queen", "ферзь", "ферзя", "βασίλισσα"],
    &["rook", "ладья", "ладью", "πύργος"],
    &["bishop", "слон", "слона", "αξιωματικός"],
    &["knight", "конь", "коня", "ίππος"],
];

/// A question that the port's own input raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Target(Square),
    Promotion(Square, Square),
    Which([Move; 2]),
}

impl Dialog {
    pub fn ask(self, scene: &Scene, form: &mut Form) -> Prompt {
        let (prompt, letters) = (Prompt::dialog(Expects::Answer), notation::board_letters(scene));
        match self {
            Self::Target(from) => {
                form.ask(Message::AskTarget(from));
                return prompt.on(CURSOR);
            }
            Self::Promotion(..) => {
                form.ask(Message::AskPromotion(letters));
                PROMOTIONS.into_iter().for_each(|role| form.answer(Message::Role(role)));
                return prompt.on(CURSOR);
            }
            Self::Which(moves) => {
                form.ask(Message::AskWhich);
                for mv in moves {
                    form.answer(phrase(|_, f| {
                        write!(f, "{}-{}", mv.from(), mv.to())?;
                        mv.promotion().map_or(Ok(()), |role| write!(f, "={}", letters.name(role)))
                    }));
                }
            }
        }
        prompt
    }
}

/// Where each piece is offered to a pawn that reaches `to`: there, and on down its file.
pub(super) fn promotion_choices(to: Square) -> impl Iterator<Item = (Square, Role)> {
    (0..).map(move |step| Square::at(to.file(), to.rank().abs_diff(step))).zip(PROMOTIONS)
}

/// The legal move that `input` completes. Otherwise it says what is wrong, or asks in `dialog`.
pub fn take(
    input: Input,
    position: &Position,
    facing: Facing,
    dialog: &mut Option<Dialog>,
    cx: &mut Context,
) -> Option<Move> {
    let mv = match input {
        Input::Line(text) => read(text, position, dialog, cx)?,
        Input::Cell(x, y) if let Some(Dialog::Promotion(from, to)) = *dialog => {
            // Any other square puts the pawn back.
            *dialog = None;
            let (_, role) = promotion_choices(to).find(|it| it.0 == facing.square(x, y))?;
            Move::new(from, to, Some(role))
        }
        Input::Cell(x, y) => pick(facing.square(x, y), position, dialog, cx)?,
        Input::Answer(index) => match dialog.take()? {
            Dialog::Promotion(from, to) => Move::new(from, to, Some(PROMOTIONS[index])),
            Dialog::Which(moves) => moves[index],
            Dialog::Target(_) => return None,
        },
        Input::Enter => return None,
    };
    match position.check(mv) {
        Ok(_) => return Some(mv),
        Err(IllegalMove::PromotionNeeded) => ask(Dialog::Promotion(mv.from(), mv.to()), dialog, cx),
        Err(reason) => refuse(reason, cx),
    }
    None
}

fn read(
    text: &str,
    position: &Position,
    dialog: &mut Option<Dialog>,
    cx: &mut Context,
) -> Option<Move> {
    let own = position.by_color(position.turn());
    // An answer is read as the end of the move that raised the question.
    let whole: Option<heapless::String<16>> = match (*dialog, notation::read_square(text)) {
        (_, Some(square)) if own.contains(square) => return pick(square, position, dialog, cx),
        (Some(Dialog::Target(from)), Some(_)) => heapless::format!("{from}{text}").ok(),
        (Some(Dialog::Promotion(from, to)), _) => {
            promotion_letter(text).and_then(|it| heapless::format!("{from}{to}={it}").ok())
        }
        _ => None,
    };
    match notation::read_move(&cx.scene(), position, whole.as_deref().unwrap_or(text)) {
        Ok(mv) => return Some(mv),
        Err(NotationError::Move(ReadMoveError::PromotionNeeded { from, to })) => {
            ask(Dialog::Promotion(from, to), dialog, cx);
        }
        Err(NotationError::Move(ReadMoveError::Ambiguous(one, other))) => {
            ask(Dialog::Which([one, other]), dialog, cx);
        }
        Err(error @ NotationError::Move(ReadMoveError::Unreadable)) => {
            cx.complain(text, Message::from(error));
        }
        Err(error) => cx.say(Message::from(error)),
    }
    None
}

/// Selects a piece, puts it down again, or moves the selected one. The king castles by going
/// to its own square of arrival, or to the rook.
fn pick(
    square: Square,
    position: &Position,
    dialog: &mut Option<Dialog>,
    cx: &mut Context,
) -> Option<Move> {
    let chosen = match *dialog {
        Some(Dialog::Target(from)) if from == square => {
            *dialog = None;
            return None;
        }
        Some(Dialog::Target(from)) => Some(position.normalize(Move::new(from, square, None))),
        _ => None,
    };
    match (chosen, position.piece_at(square)) {
        (Some(mv), _) if position.is_legal(mv) => return chosen,
        (_, Some(piece)) if piece.color == position.turn() => {
            *dialog = say_targets(position, square, cx).then_some(Dialog::Target(square));
        }
        (Some(_), _) => return chosen,
        (None, Some(_)) => refuse(IllegalMove::OpponentsPiece, cx),
        (None, None) => refuse(IllegalMove::EmptySquare, cx),
    }
    None
}

fn ask(question: Dialog, dialog: &mut Option<Dialog>, cx: &mut Context) {
    *dialog = Some(question);
    cx.drop_question();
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

pub(crate) fn refuse(reason: IllegalMove, cx: &mut Context) {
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
