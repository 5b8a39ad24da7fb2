//! Whether a move meets a goal, and if not, the reply that shows it.

use super::Verdict::{Right, Solved, Wrong};
use super::{Attempt, Fault, Goal, Verdict, after};
use crate::chess::tactics::{best_capture, exchange, lead};
use crate::chess::{Bitboard, Color, Move, Position, Role};

impl Attempt {
    /// What becomes of a legal move.
    pub fn judge(&self, mv: Move) -> Verdict {
        let (before, next) = (&self.position, &after(&self.position, mv));
        let only_if = |is_met, fault| if is_met { Solved } else { Wrong(fault, None) };
        let role = before.role_at(mv.from());
        match self.goal() {
            Goal::Tour(_) => self.judge_tour(mv, next),
            Goal::Check => only_if(next.in_check(), Fault::NoCheck),
            Goal::Escape => Solved,
            Goal::Castle => only_if(before.castling(mv).is_some(), Fault::OffGoal),
            Goal::EnPassant => only_if(before.is_en_passant(mv), Fault::OffGoal),
            Goal::Promote => only_if(mv.promotion().is_some(), Fault::OffGoal),
            Goal::Stalemate => match next.legal_moves().next() {
                None => only_if(!next.in_check(), Fault::Mates),
                reply => Wrong(Fault::OffGoal, reply),
            },
            _ if !next.has_moves() => {
                only_if(next.in_check() || self.goal() == Goal::Draw, Fault::Stalemates)
            }
            Goal::Mate => self.judge_mate(mv, next),
            Goal::Capture => judge_capture(before, mv),
            Goal::Centre if role != Some(Role::Pawn) || !is_central(mv) => {
                Wrong(Fault::OffGoal, None)
            }
            Goal::Develop if !develops(role, mv) => Wrong(Fault::OffGoal, None),
            Goal::Develop if matches!(mv.to().file(), 0 | 7) => Wrong(Fault::Edge, None),
            Goal::Safe | Goal::Centre | Goal::Develop => match (mate(next), balance(before, mv)) {
                (reply @ Some(_), _) => Wrong(Fault::Mated, reply),
                (None, (..0, reply)) => Wrong(Fault::Loses, reply),
                (None, _) => Solved,
            },
            Goal::Gain | Goal::Win | Goal::Draw => match self.listed().find(|it| it.0 == mv) {
                Some((_, None)) => Solved,
                Some((_, reply)) => Right(reply),
                None => Wrong(Fault::Unlisted, None),
            },
        }
    }

    fn judge_tour(&self, mv: Move, next: &Position) -> Verdict {
        match next.legal_moves().find(|&it| next.captured_by(it).is_some()) {
            reply @ Some(_) => Wrong(Fault::Loses, reply),
            None if (self.unvisited & !Bitboard::from(mv.to())).is_empty() => Solved,
            None if self.moves_left <= 1 || next.is_checkmate() => Wrong(Fault::OutOfMoves, None),
            None => Right(next.legal_moves().next().filter(|_| next.in_check())),
        }
    }

    /// Black has a move in `next`.
    fn judge_mate(&self, mv: Move, next: &Position) -> Verdict {
        // A capture is the plainest way out.
        let replies = || {
            let captures = next.legal_moves().filter(|&it| next.captured_by(it).is_some());
            captures.chain(next.legal_moves().filter(|&it| next.captured_by(it).is_none()))
        };
        if self.moves_left <= 1 && next.in_check() {
            Wrong(Fault::Escapes, replies().next())
        } else if self.moves_left <= 1 {
            Wrong(Fault::NoCheck, None)
        } else if let Some(defence) = replies().find(|&it| mate(&after(next, it)).is_none()) {
            Wrong(Fault::NoMate, Some(defence))
        } else {
            Right(self.listed().find(|it| it.0 == mv).and_then(|it| it.1).or(replies().next()))
        }
    }
}

fn judge_capture(before: &Position, mv: Move) -> Verdict {
    let captures = before.legal_moves().filter(|&it| before.captured_by(it).is_some());
    let most = captures.map(|it| balance(before, it).0).max().unwrap_or(0);
    match balance(before, mv) {
        (gain, _) if gain >= most => Solved,
        (..0, reply) => Wrong(Fault::Loses, reply),
        (_, reply) => Wrong(Fault::GainsLess(most as u8), reply),
    }
}

/// What a move gains in pawns' worth once Black has made its best capture, and that capture.
fn balance(before: &Position, mv: Move) -> (i32, Option<Move>) {
    let next = after(before, mv);
    let (taken, reply) =
        (lead(&next, Color::White) - lead(before, Color::White), best_capture(&next));
    (taken - reply.map_or(0, |it| exchange(&next, it)), reply)
}

fn mate(position: &Position) -> Option<Move> {
    position.legal_moves().find(|&mv| after(position, mv).is_checkmate())
}

fn is_central(mv: Move) -> bool {
    matches!((mv.to().file(), mv.to().rank()), (3 | 4, 3 | 4))
}

fn develops(role: Option<Role>, mv: Move) -> bool {
    matches!(role, Some(Role::Knight | Role::Bishop)) && mv.from().rank() == 0
}
