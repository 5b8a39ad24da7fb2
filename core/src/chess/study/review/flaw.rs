//! What is wrong with a move, apart from the material that it loses or misses.

use super::stretch::Look;
use crate::chess::engine::Score;
use crate::chess::tactics::{Point, is_endgame, shelter};
use crate::chess::{Move, Position, Role};

/// The engine's leads in centipawns that are worth playing on for, that win, and that cannot.
const BETTER: i32 = 80;
const WINNING: i32 = 200;
const DRAWN: i32 = 25;
/// So many checks in a row, in a line that the engine calls drawn, go on for ever.
const PERPETUAL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Stalemates,
    /// By repetition, or by fifty moves.
    AllowsDraw,
    AllowsPerpetual,
    TradesIntoDraw,
    /// It moves a pawn away from a castled king, with the other queen on the board.
    WeakensKing,
    /// The best answer, and its point.
    Allows(Move, Point),
    /// The best move, and its point.
    Misses(Move, Point),
}

/// A bad move, with the engine's looks before and after it.
pub(super) struct Slip<'a> {
    pub(super) before: &'a Position,
    pub(super) played: Move,
    pub(super) after: &'a Position,
    pub(super) best: &'a Look,
    pub(super) later: &'a Look,
}

impl Slip<'_> {
    /// How it turns a better position into a draw.
    #[inline(never)] // Keeps the positions out of the caller's stack frame.
    pub(super) fn draw(&self) -> Option<Flaw> {
        let lead = match self.best.score {
            Score::Centipawns(lead) => lead,
            Score::Mate(moves) => moves.signum() * WINNING,
        };
        let Score::Centipawns(left) = self.later.score else { return None };
        let (mut end, mut checks) = (*self.after, 0);
        for (ply, &mv) in self.later.line.iter().enumerate() {
            end.play(mv).ok()?;
            checks += usize::from(ply == 2 * checks && end.in_check());
        }
        let mut traded = *self.after;
        self.later.line.iter().take(2).for_each(|&mv| traded.play_unchecked(mv));
        let pieces = |it: &Position, color| (it.by_color(color) & !it.by_role(Role::Pawn)).len();
        let has_traded = |color| pieces(&traded, color) < pieces(self.before, color);
        let is_trade = has_traded(self.before.turn()) && has_traded(self.after.turn());
        Some(match left.abs() {
            _ if lead < BETTER => return None,
            0 if !self.after.has_moves() => Flaw::Stalemates,
            0 if self.later.is_drawn => Flaw::AllowsDraw,
            0 if checks >= PERPETUAL && 2 * checks >= self.later.line.len() => {
                Flaw::AllowsPerpetual
            }
            ..=DRAWN if lead >= WINNING && is_trade && is_endgame(&traded) => Flaw::TradesIntoDraw,
            _ => return None,
        })
    }

    /// The most telling thing that the board shows.
    #[inline(never)] // As above.
    pub(super) fn on_board(&self) -> Option<Flaw> {
        let (before, best) = (self.before, self.best.line.first().copied());
        let allowed = Point::of(before, self.after, &self.later.line);
        let allowed = self.later.line.first().copied().zip(allowed);
        // A move does not miss what it does too.
        let own = Point::of(before, before, &[self.played]);
        let missed = Point::of(before, before, &self.best.line).filter(|&it| Some(it) != own);
        let missed = best.zip(missed);
        let either = |is_slight: bool| {
            let fits = |it: &(Move, Point)| it.1.is_slight() == is_slight;
            let allows = allowed.filter(fits).map(|(mv, point)| Flaw::Allows(mv, point));
            allows.or(missed.filter(fits).map(|(mv, point)| Flaw::Misses(mv, point)))
        };
        either(false)
            .or_else(|| self.weakens_king().then_some(Flaw::WeakensKing))
            .or_else(|| either(true))
            .or_else(|| Some(Flaw::Misses(best?, Point::neglected(before, best?, self.played)?)))
    }

    fn weakens_king(&self) -> bool {
        let side = self.before.turn();
        self.before.role_at(self.played.from()) == Some(Role::Pawn)
            && self.before.king(side).is_some_and(|it| !matches!(it.file(), 3 | 4))
            && !self.after.pieces(!side, Role::Queen).is_empty()
            && shelter(self.after, side) < shelter(self.before, side)
    }
}
