//! Premoves: a move that is chosen on the opponent's time, and made at once if it is legal then.

use core::fmt::{self, Formatter};

use super::Chess;
use crate::apps::chess::board::entry::{CURSOR, Dialog};
use crate::apps::chess::board::{Board, notation};
use crate::apps::chess::text;
use crate::chess::{
    Arrow, ArrowColor, Bitboard, Color, Move, NotationError, Position, ReadMoveError, Role, Square,
};
use crate::console::app::{
    Context, Expects, Game as _, Input, Localize, Localizer, Prompt, Scene, Show, Words,
};
use crate::console::text::Message as Shared;
use crate::console::widgets::Form;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Plan {
    /// A piece, and where it may be able to go.
    Picked(Square, Bitboard),
    Queued(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Premove {
    plan: Plan,
    /// The turn that it is meant for, so that it does not outlive a move taken back.
    side: Color,
    number: u16,
}

impl Premove {
    fn new(plan: Plan, position: &Position) -> Self {
        let number = position.fullmove_number() as u16;
        let number = number.saturating_add(position.turn().pick(0, 1));
        Self { plan, side: !position.turn(), number }
    }

    fn is_due(self, position: &Position) -> bool {
        (self.side, u32::from(self.number)) == (position.turn(), position.fullmove_number())
    }

    /// What is left of it in a position that the game has come to: the move, or the piece in hand.
    pub(super) fn carry_over(self, position: &Position) -> (Option<Self>, Option<Dialog>) {
        match self.plan {
            _ if !self.is_due(position) => (None, None),
            Plan::Queued(_) => (Some(self), None),
            Plan::Picked(from, _) => {
                (None, (!position.targets(from).is_empty()).then_some(Dialog::Target(from)))
            }
        }
    }

    pub(super) fn show(self, board: Board) -> Board {
        match self.plan {
            Plan::Picked(from, targets) => Board { selected: Some(from), targets, ..board },
            Plan::Queued(mv) => board.with_arrows([Arrow::of(mv, ArrowColor::Blue)]),
        }
    }
}

impl Chess {
    /// Whether the port's input is about its next turn. A script's waits for that turn instead.
    pub(super) fn takes_premoves(&self, scene: &Scene) -> bool {
        let state = &self.ports[scene.port as usize];
        let is_waiting =
            !self.table.seats.holds(scene.port, self.turn()) || state.premove.is_some();
        is_waiting && scene.has_keys() && state.request.is_none() && !self.is_over()
    }

    pub(super) fn ask_for_premove(&self, scene: &Scene, form: &mut Form) -> Prompt {
        let premove = self.ports[scene.port as usize].premove;
        if let Some(Premove { plan: Plan::Queued(mv), .. }) =
            premove.filter(|_| scene.is_full_screen())
        {
            form.notice(Message::Queued(mv));
            // An app that holds the board may add a notice of its own.
            form.notice(Words::same(" "));
        }
        match self.table.seats.computer() {
            Some(_) => form.ask(Shared::Thinking),
            None => form.ask(Shared::Wait(!self.table.seats.player_at(scene.port, self.turn()))),
        }
        let buttons = if premove.is_some() { &["cancel"] } else { self.buttons(scene) };
        Prompt::new(Expects::Premove, buttons).on(CURSOR)
    }

    pub(super) fn has_due_premove(&self, scene: &Scene) -> bool {
        let premove = self.ports[scene.port as usize].premove;
        premove.is_some_and(|it| it.is_due(self.record.game.position())) && !self.is_over()
    }

    pub(super) fn play_premove(&mut self, cx: &mut Context) {
        let Some(Premove { plan: Plan::Queued(mv), .. }) = self.state(cx).premove.take() else {
            return;
        };
        if self.record.game.position().is_legal(mv) {
            self.submit_move(mv, cx);
        } else {
            cx.say(Message::Dropped(mv));
            cx.show(Show::Prompt);
        }
    }

    /// False if the port has none.
    pub(super) fn cancel_premove(&mut self, cx: &mut Context) -> bool {
        self.state(cx).premove.take().is_some()
    }

    #[inline(never)] // Keeps the positions out of the callers' stack frames.
    pub(super) fn enter_premove(&mut self, input: Input, cx: &mut Context) {
        let (position, old) = (*self.record.game.position(), self.state(cx).premove);
        let (own, old) = (position.by_color(!position.turn()), old.map(|it| it.plan));
        let is_picked = matches!(old, Some(Plan::Picked(..)));
        let plan = match input {
            Input::Cell(x, y) => pick(self.view(&cx.scene()).facing.square(x, y), old, &position),
            Input::Line(text) => match notation::read_square(text) {
                Some(square) if is_picked || own.contains(square) => pick(square, old, &position),
                _ => read(text, &position, cx).map(Plan::Queued).or(old),
            },
            Input::Enter | Input::Answer(_) => return,
        };
        self.state(cx).premove = plan.map(|plan| Premove::new(plan, &position));
        match plan {
            _ if cx.scene().is_full_screen() => {}
            Some(Plan::Queued(mv)) => cx.say(Message::Queued(mv)),
            Some(Plan::Picked(from, _)) => cx.say(text::Message::AskTarget(from)),
            None if old.is_some() => cx.say(Message::Cancelled),
            None => {}
        }
    }
}

/// Queues the picked piece's move to `square`, or picks up the piece there. Else nothing is left.
fn pick(square: Square, old: Option<Plan>, position: &Position) -> Option<Plan> {
    if let Some(Plan::Picked(from, _)) = old {
        let legal = |after: Position| {
            let moves = [None, Some(Role::Queen)]
                .map(|role| after.normalize(Move::new(from, square, role)));
            moves.into_iter().find(|&mv| after.is_legal(mv))
        };
        match position.after_any_reply().find_map(legal) {
            _ if from == square => return None,
            Some(mv) => return Some(Plan::Queued(mv)),
            None => {}
        }
    }
    let is_own = position.by_color(!position.turn()).contains(square);
    is_own.then(|| Plan::Picked(square, position.premove_targets(square)))
}

/// Reads a move that some reply would allow, or says why none does. A pawn becomes a queen unless
/// another piece is named.
fn read(text: &str, position: &Position, cx: &mut Context) -> Option<Move> {
    let mut fault = None;
    for after in position.after_any_reply() {
        match notation::read_move(&cx.scene(), &after, text) {
            Ok(mv) => return Some(mv),
            Err(NotationError::Move(ReadMoveError::PromotionNeeded { from, to })) => {
                return Some(Move::new(from, to, Some(Role::Queen)));
            }
            Err(NotationError::Move(
                ReadMoveError::Illegal(_) | ReadMoveError::NoSuchPiece { .. },
            )) => {}
            Err(error) => {
                fault = Some(error);
                break;
            }
        }
    }
    match fault {
        Some(error @ NotationError::Move(ReadMoveError::Unreadable)) => {
            cx.complain(text, text::Message::from(error))
        }
        Some(error) => cx.say(text::Message::from(error)),
        None => cx.say(Message::NeverLegal),
    }
    None
}

#[derive(Clone, Copy)]
enum Message {
    Queued(Move),
    Dropped(Move),
    Cancelled,
    NeverLegal,
}

impl Localize for Message {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        if let Self::Queued(mv) | Self::Dropped(mv) = self {
            let name = Words::new("Premove", "Предход", "Προκίνηση");
            write!(f, "{} {}-{}", localizer.say(name), mv.from(), mv.to())?;
            let letters = notation::letters_of(localizer.language);
            mv.promotion().map_or(Ok(()), |role| write!(f, "={}", letters.name(role)))?;
        }
        let words = match self {
            Self::Queued(_) => Words::new(
                " is waiting. Esc cancels it.",
                " ждёт своей очереди. Esc его отменит.",
                " σε αναμονή. Το Esc την ακυρώνει.",
            ),
            Self::Dropped(_) => Words::new(
                " is not legal now, and was dropped.",
                " теперь невозможен и отменён.",
                ": δεν επιτρέπεται τώρα, και ακυρώθηκε.",
            ),
            Self::Cancelled => {
                Words::new("No premove is waiting.", "Предход отменён.", "Η προκίνηση ακυρώθηκε.")
            }
            Self::NeverLegal => Words::new(
                "It is not your turn, and no reply would make that move legal.",
                "Сейчас не ваш ход, а этот ход невозможен при любом ответе.",
                "Δεν είναι η σειρά σας, και καμία απάντηση δεν επιτρέπει αυτή την κίνηση.",
            ),
        };
        words.write(localizer, f)
    }
}
