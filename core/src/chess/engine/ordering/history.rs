//! The history heuristic: which moves have caused cut-offs.
//!
//! A quiet move is scored by itself (main history) and after each of the last two moves
//! (continuation history). A capture is scored by what it takes (capture history).

use super::candidate::Candidate;
use crate::chess::{Color, Role, Square};

/// A role and a square, of either colour.
pub(crate) const PIECE_TOS: usize = 768;
/// How far apart the scores after two earlier moves begin. Where they wrap round in a small table,
/// this step spreads them evenly.
const STRIDE: usize = 967;
/// No score grows beyond this, so three of them add up within an `i16`.
const HISTORY_LIMIT: i32 = 8192;

/// A piece arriving on a square.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PieceTo(u16);

impl PieceTo {
    /// Stands for a null move, and for the moves before the root. No pawn ever arrives on a1 for White.
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn new(color: Color, role: Role, to: Square) -> Self {
        Self((role as u16) << 7 | (color as u16) << 6 | to.index() as u16)
    }

    pub(crate) fn is_none(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// The two moves that led to a position, the last one first.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub(crate) struct Continuation(pub(crate) [PieceTo; 2]);

/// A move as the histories know it: a [`PieceTo`] in ten bits, under a number for what it gains.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HistoryMove(u16);

impl HistoryMove {
    #[inline(always)]
    pub(crate) fn new(color: Color, candidate: Candidate) -> Self {
        let gain = match candidate.victim {
            Some(victim) => 2 + victim as u16,
            None => candidate.mv.promotion().is_some().into(),
        };
        Self(gain << 10 | PieceTo::new(color, candidate.role, candidate.mv.to()).0)
    }

    pub(crate) fn is_quiet(self) -> bool {
        self.gain().is_none()
    }

    fn piece_to(self) -> PieceTo {
        PieceTo(self.0 % 1024)
    }

    /// What a capture is filed under, in place of an earlier move: a pawn on its own first rank.
    fn gain(self) -> PieceTo {
        PieceTo(self.0 / 1024)
    }
}

/// The main history, and then slots for pairs, which they share if there are too few.
pub(crate) struct History<'a>(pub(crate) &'a mut [i16]);

impl History<'_> {
    /// The length that has 2^`bits` slots for pairs, and room for a row to begin at the last one.
    pub(crate) const fn length(bits: u32) -> usize {
        PIECE_TOS + (1 << bits) + 63
    }

    /// The slot of `later` after `earlier`. The squares of one piece lie in a row.
    #[inline(always)]
    fn pair(&self, earlier: PieceTo, later: PieceTo) -> usize {
        let row = earlier.index() * STRIDE + later.index() / 64 * 64;
        PIECE_TOS + (row & (self.0.len() - Self::length(0))) + later.index() % 64
    }

    #[inline(always)]
    fn quiet_slots(&self, Continuation([last, before]): Continuation, mv: PieceTo) -> [usize; 3] {
        [mv.index(), self.pair(last, mv), self.pair(before, mv)]
    }

    #[inline(always)]
    fn capture_slot(&self, mv: HistoryMove) -> usize {
        self.pair(mv.gain(), mv.piece_to())
    }

    /// How well a capture or promotion has done, within `HISTORY_LIMIT` of zero.
    #[inline(always)]
    pub(crate) fn capture_score(&self, mv: HistoryMove) -> i32 {
        self.0[self.capture_slot(mv)].into()
    }

    /// How well any move has done, within three times `HISTORY_LIMIT` of zero.
    #[inline(never)]
    pub(crate) fn score(&self, continuation: Continuation, mv: HistoryMove) -> i32 {
        if !mv.is_quiet() {
            return 2 * self.capture_score(mv);
        }
        let [main, reply, sequel] = self.quiet_slots(continuation, mv.piece_to());
        i32::from(self.0[main]) + i32::from(self.0[reply]) + i32::from(self.0[sequel])
    }

    /// The three parts of the score of each quiet move of one piece, by the square that it goes to.
    #[inline(always)]
    pub(crate) fn scores(
        &self,
        continuation: Continuation,
        color: Color,
        role: Role,
    ) -> [&[i16; 64]; 3] {
        let row = |first: usize| self.0[first..].first_chunk().unwrap_or(&[0; 64]);
        let first = PieceTo::new(color, role, Square::at(0, 0));
        let [main, reply, sequel] = self.quiet_slots(continuation, first);
        [row(main), row(reply), row(sequel)]
    }

    #[inline(never)]
    pub(crate) fn update(&mut self, continuation: Continuation, mv: HistoryMove, bonus: i32) {
        if mv.is_quiet() {
            for slot in self.quiet_slots(continuation, mv.piece_to()) {
                self.apply_gravity(slot, bonus);
            }
        } else {
            self.apply_gravity(self.capture_slot(mv), bonus);
        }
    }

    /// Updates a quiet move's main history alone.
    #[inline(always)]
    pub(crate) fn update_main(&mut self, mv: PieceTo, bonus: i32) {
        self.apply_gravity(mv.index(), bonus);
    }

    /// Moves a score towards a limit: the nearer it is, the smaller the step.
    #[inline]
    fn apply_gravity(&mut self, slot: usize, bonus: i32) {
        let score = &mut self.0[slot];
        *score += (bonus - i32::from(*score) * bonus.abs() / HISTORY_LIMIT) as i16;
    }
}

#[cfg(test)]
mod tests {
    use std::vec;

    use super::*;

    fn knight(to: &str, victim: Option<Role>) -> HistoryMove {
        let mv = std::format!("e4{to}").parse().unwrap();
        HistoryMove::new(Color::White, Candidate { mv, role: Role::Knight, victim })
    }

    #[test]
    fn a_move_is_known_by_its_square_its_victim_and_what_came_before() {
        let after = |role| Continuation([PieceTo::new(Color::Black, role, Square::at(3, 4)); 2]);
        let (here, elsewhere) = (after(Role::Pawn), after(Role::Queen));
        for bits in [12, 19] {
            let mut slots = vec![0; History::length(bits)];
            let mut history = History(&mut slots);
            history.update(here, knight("f6", None), 100);
            history.update(here, knight("f6", Some(Role::Rook)), -50);
            assert!(history.score(here, knight("f6", None)) >= 300);
            assert_eq!(history.score(elsewhere, knight("f6", None)), 100);
            assert_eq!(history.score(here, knight("d6", None)), 0);
            assert_eq!(history.capture_score(knight("f6", Some(Role::Rook))), -50);
            assert_eq!(history.capture_score(knight("f6", Some(Role::Pawn))), 0);
        }
    }
}
