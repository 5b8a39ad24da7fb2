//! A task on the chess board.

use super::text::Message;
use super::{Stage, commands};
pub(super) use crate::apps::chess::board::entry::CURSOR;
use crate::apps::chess::board::entry::{self, Dialog};
use crate::apps::chess::board::{Board, Facing, Marks, describe, notation};
use crate::apps::chess::motifs::Allows;
use crate::chess::engine::{Report, Search};
use crate::chess::lesson::{self, Attempt, Fault, Goal, Task, Verdict};
use crate::chess::tactics::Motif;
use crate::chess::{Arrow, ArrowColor, Bitboard, Color, Game, Move, Position, Role, Square};
use crate::console::app::{Context, Expects, Input, Player, Prompt, Scene, Show};
use crate::console::widgets::Form;

/// For answering a wrong move: half a second on a Pico.
const NODES: u64 = 12_000;

#[derive(Debug)]
pub(super) struct Desk {
    task: &'static Task,
    attempt: Attempt,
    /// What the board shows, which after a wrong move is not the attempt's position.
    pub(super) shown: Position,
    pub(super) last: Option<Move>,
    pub(super) dialog: Option<Dialog>,
    pub(super) marks: Marks,
    is_hinted: bool,
}

impl Desk {
    pub(super) fn new(task: &'static Task, cx: &mut Context) -> Option<Self> {
        let attempt = Attempt::new(task)?;
        let (shown, opening, marks) = (*attempt.position(), attempt.opening(), Marks::NONE);
        cx.cover.cast_computer(cx.port(), Player::Two);
        opening.iter().for_each(|(before, mv)| describe::say_move(before, *mv, cx));
        let last = opening.map(|it| it.1);
        Some(Self { task, attempt, shown, last, dialog: None, marks, is_hinted: false })
    }

    pub(super) fn board(&self, scene: &Scene) -> Board<'_> {
        let mut board = Board::new(&self.shown, facing(scene));
        let goals = self.attempt.unvisited() & !self.shown.by_color(Color::White);
        let rings =
            goals.into_iter().map(|it| Arrow { from: it, to: it, color: ArrowColor::Green });
        (board.last, board.hints) = (self.last, goals);
        board.with_arrows(rings).marked(self.marks).during(self.dialog)
    }

    pub(super) fn ask(&self, scene: &Scene, form: &mut Form) -> Prompt {
        if let Some(dialog) = self.dialog {
            return dialog.ask(scene, form);
        }
        form.ask(Message::AskMove(&self.attempt));
        Prompt::new(Expects::Move, commands::BUTTONS).on(CURSOR)
    }

    /// `None` until the input makes a legal move.
    pub(super) fn take(&mut self, input: Input, cx: &mut Context) -> Option<Stage> {
        let before = *self.attempt.position();
        let (from, to) = self.squares_of(input, &cx.scene());
        if let Some(mv) = to.filter(|_| from.is_none()).and_then(|it| self.unnamed_move(input, it))
        {
            cx.say(Message::PieceFirst(mv));
            return None;
        }
        let Some(mv) = entry::take(input, &before, facing(&cx.scene()), &mut self.dialog, cx)
        else {
            let attack =
                from.zip(to).and_then(|(from, to)| lesson::attack_on_king(&before, from, to))?;
            self.marks = Marks::arrow(attack, ArrowColor::Red);
            cx.say(Message::Attacks(attack));
            cx.show(Show::Detail);
            return None;
        };
        let verdict = self.attempt.judge(mv);
        (self.dialog, self.marks, self.is_hinted) = (None, Marks::NONE, false);
        cx.clear_notes();
        self.play(mv, cx);
        Some(match verdict {
            Verdict::Solved => {
                if self.shown.is_checkmate() {
                    cx.say(Message::Checkmate);
                }
                Stage::Solved
            }
            Verdict::Right(reply) => {
                reply.into_iter().for_each(|it| self.play(it, cx));
                self.attempt.advance(mv, reply);
                self.shown = *self.attempt.position();
                Stage::Asked
            }
            Verdict::Wrong(Fault::Unlisted, _) => Stage::Refuting,
            Verdict::Wrong(fault, reply) => {
                self.explain(fault, reply, cx);
                Stage::Wrong
            }
        })
    }

    /// From where and to where the input would move, legal or not, as far as it plainly says.
    fn squares_of(&self, input: Input, scene: &Scene) -> (Option<Square>, Option<Square>) {
        let held = if let Some(Dialog::Target(from)) = self.dialog { Some(from) } else { None };
        let text = match input {
            Input::Cell(x, y) => return (held, Some(facing(scene).square(x, y))),
            Input::Line(text) => text,
            Input::Enter | Input::Answer(_) => return (None, None),
        };
        let (head, tail) = text.split_at_checked(text.len().saturating_sub(2)).unwrap_or_default();
        let from = match head.trim_end_matches([' ', '-', 'x']) {
            "" => held,
            "K" => self.shown.king(Color::White),
            head => head.parse().ok(),
        };
        (from, tail.parse().ok())
    }

    /// A move to the square that is all of the input, where that alone is no move of a pawn.
    fn unnamed_move(&self, input: Input, to: Square) -> Option<Move> {
        let is_whole = match input {
            Input::Line(text) => text.len() == 2 && self.shown.read_move(text).is_err(),
            _ => true,
        };
        let mut moves = self.shown.legal_moves().filter(|it| it.to() == to);
        moves.find(|it| is_whole && self.dialog.is_none() && it.promotion().is_none())
    }

    #[inline(never)] // Keeps the game out of the caller's stack frame.
    pub(super) fn search(&self) -> Search {
        Search::new(&Game::new(self.shown)).pico().nodes(NODES)
    }

    /// Answers a move that is in no solution, by what the engine has found against it.
    pub(super) fn refute(&mut self, report: &Report, cx: &mut Context) {
        let (before, score) = (self.attempt.position(), report.score());
        let motif = self.last.and_then(|mv| Motif::after(before, mv, report.pv(), score));
        self.explain(Fault::Unlisted, report.best(), cx);
        if let Some(motif) = motif.filter(|_| self.attempt.goal() == Goal::Gain) {
            cx.say(Message::YourMove(&Allows(motif)));
        }
    }

    /// Plays the reply that shows a fault, or marks what does, and says it.
    fn explain(&mut self, fault: Fault, reply: Option<Move>, cx: &mut Context) {
        if let Some(reply) = reply {
            self.play(reply, cx);
            self.marks = Marks::arrow(reply, ArrowColor::Red);
        } else if matches!(fault, Fault::NoCheck | Fault::Stalemates) {
            self.marks = self.shown.pieces(Color::Black, Role::King).into();
        }
        cx.say(Message::Wrong(fault, self.attempt.goal()));
    }

    /// Goes back to before the wrong move. A tour starts again, as any of its moves may be at fault.
    pub(super) fn take_back(&mut self, cx: &mut Context) {
        if let (Goal::Tour(_), Some(fresh)) = (self.task.goal, Attempt::new(self.task)) {
            if fresh.position() != self.attempt.position() {
                cx.say(Message::FromTheStart);
                cx.show(Show::Board);
            }
            self.attempt = fresh;
        }
        let opening = self.attempt.opening().map(|it| it.1);
        let is_start =
            Attempt::new(self.task).is_some_and(|it| it.position() == self.attempt.position());
        (self.shown, self.last) = (*self.attempt.position(), opening.filter(|_| is_start));
        self.marks = Marks::NONE;
    }

    /// The piece, and then the move.
    pub(super) fn hint(&mut self, cx: &mut Context) {
        if self.attempt.hint().is_none() {
            self.take_back(cx);
        }
        let (position, Some(mv)) = (self.attempt.position(), self.attempt.hint()) else { return };
        if core::mem::replace(&mut self.is_hinted, true) {
            self.marks = Marks::arrow(mv, ArrowColor::Blue);
            cx.say(Message::HintMove(mv, &notation::san(&cx.scene(), position, mv)));
        } else {
            self.marks = Bitboard::from(mv.from()).into();
            cx.say(Message::HintPiece(mv.from()));
        }
        self.dialog = None;
        cx.show(Show::Detail);
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        describe::say_move(&self.shown, mv, cx);
        self.shown.play_unchecked(mv);
        self.last = Some(mv);
    }
}

fn facing(scene: &Scene) -> Facing {
    Facing::new(scene.style, false, false)
}
