//! The move picker. Moves are generated in stages, since the first one often ends the node.

use super::candidate::Candidate;
use super::captures::Captures;
use super::history::{Continuation, History};
use super::move_stack::{MoveStack, ScoredMove};
use super::threats::{LEAST_CHECK, Threats};
use crate::chess::board::movegen::{Kinds, MoveSet};
use crate::chess::{Bitboard, Move, Position};

/// Which of the quiet moves a node still wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quiets {
    All,
    /// The killer and the checks, which are much cheaper to list than all.
    Forcing,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    TtMove,
    ListCaptures,
    Captures,
    Killer,
    ListQuiets,
    Quiets,
    LosingCaptures,
}

/// Hands out each legal move once, the likeliest first.
///
/// Promotions count as captures here: to a queen as good ones, and to less as losing ones.
pub(crate) struct MovePicker {
    stage: Stage,
    pub(crate) quiets: Quiets,
    tt_move: Move,
    killer: Move,
    continuation: Continuation,
    /// Losing captures are set aside in `base..losing`; `next..end` are still to be chosen from.
    base: usize,
    losing: usize,
    next: usize,
    end: usize,
}

impl MovePicker {
    /// `tt_move` and `killer` are guesses, and need not be legal.
    pub(crate) fn new(
        base: usize,
        tt_move: Move,
        killer: Move,
        continuation: Continuation,
    ) -> Self {
        Self {
            stage: Stage::TtMove,
            quiets: Quiets::All,
            tt_move,
            killer,
            continuation,
            base,
            losing: base,
            next: base,
            end: base,
        }
    }

    /// Where the next node's moves may begin.
    pub(crate) fn end(&self) -> usize {
        self.end
    }

    /// Whether the quiet move last handed out, and so each one after it, is neither killer nor check.
    pub(crate) fn is_plain(&self, stack: &MoveStack) -> bool {
        self.stage == Stage::Quiets && stack.0[self.next - 1].priority() < LEAST_CHECK
    }

    /// Whether the last move handed out is a capture that loses material.
    pub(crate) fn is_losing(&self) -> bool {
        self.stage == Stage::LosingCaptures
    }

    #[inline(never)]
    pub(crate) fn next(
        &mut self,
        position: &Position,
        stack: &mut MoveStack,
        history: &History,
    ) -> Option<Candidate> {
        loop {
            match self.stage {
                Stage::TtMove => {
                    self.stage = Stage::ListCaptures;
                    if self.tt_move != Move::NONE && position.is_legal(self.tt_move) {
                        return Some(Candidate::new(position, self.tt_move));
                    }
                }
                Stage::ListCaptures => {
                    self.end = Captures::list(position, self.base, stack, history).end();
                    self.stage = Stage::Captures;
                }
                Stage::Captures => match self.take(stack) {
                    Some(next) if next.to_capture().is_good_capture(position) => {
                        return Some(next.to_capture());
                    }
                    Some(next) => stack.push(&mut self.losing, next),
                    None => self.stage = Stage::Killer,
                },
                Stage::Killer => {
                    self.stage = Stage::ListQuiets;
                    if self.quiets != Quiets::None
                        && self.killer != Move::NONE
                        && self.killer != self.tt_move
                    {
                        let killer = Candidate::new(position, self.killer);
                        if killer.is_quiet() && position.is_legal(killer.mv) {
                            return Some(killer);
                        }
                    }
                }
                Stage::ListQuiets => {
                    if self.quiets != Quiets::None {
                        self.list_quiets(position, stack, history);
                    }
                    self.stage = Stage::Quiets;
                }
                Stage::Quiets => {
                    if self.quiets != Quiets::None
                        && let Some(quiet) = self.take(stack)
                    {
                        if quiet.mv() != self.killer {
                            return Some(quiet.to_quiet());
                        }
                    } else {
                        self.next = self.base;
                        self.stage = Stage::LosingCaptures;
                    }
                }
                Stage::LosingCaptures => {
                    let entry = stack.0.get(self.next..self.losing)?.first()?;
                    self.next += 1;
                    return Some(entry.to_capture());
                }
            }
        }
    }

    #[inline(always)]
    fn take(&mut self, stack: &mut MoveStack) -> Option<ScoredMove> {
        while self.next < self.end {
            let best = stack.select(self.next, self.end)?;
            self.next += 1;
            if best.mv() != self.tt_move {
                return Some(best);
            }
        }
        None
    }

    #[inline(never)]
    fn list_quiets(&mut self, position: &Position, stack: &mut MoveStack, history: &History) {
        let mut threats = Threats::checks(position);
        if self.quiets == Quiets::All {
            threats.add_threats(position);
        }
        position.generate(Kinds::Quiet, |set| {
            if !set.targets.is_empty() {
                self.rank_quiets(&set, &threats, stack, (history, position));
            }
        });
    }

    #[inline(never)]
    fn rank_quiets(
        &mut self,
        set: &MoveSet,
        threats: &Threats,
        stack: &mut MoveStack,
        (history, position): (&History, &Position),
    ) {
        let scores = history.scores(self.continuation, position.turn(), set.role);
        threats.sort(set, |targets, priority| {
            self.end = push_quiets(stack, self.end, set, &scores, targets, priority);
        });
    }
}

/// Returns the new `end`.
#[inline(never)]
fn push_quiets(
    stack: &mut MoveStack,
    mut end: usize,
    set: &MoveSet,
    [main, reply, sequel]: &[&[i16; 64]; 3],
    targets: Bitboard,
    priority: i32,
) -> usize {
    for to in targets {
        let history_score = |part: &[i16; 64]| i32::from(part[to.index()]);
        let history_score = history_score(main) + history_score(reply) + history_score(sequel);
        let mv = Move::new(set.source(to), to, None);
        stack.push(&mut end, ScoredMove::quiet(mv, set.role, priority + (history_score >> 4)));
    }
    end
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use rand_core::{RngCore, SeedableRng};
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;
    use crate::chess::Rules;
    use crate::chess::engine::ordering::history::PieceTo;
    use crate::chess::engine::ordering::move_stack::WIDEST;
    use crate::random::below;

    #[test]
    fn each_legal_move_is_picked_once_whatever_the_guesses() {
        let mut rng = Xoshiro128PlusPlus::seed_from_u64(2);
        let mut moves = [ScoredMove::NONE; 7 + WIDEST];
        let mut slots = [0; History::length(0)];
        let (mut stack, history) = (MoveStack(&mut moves), History(&mut slots));
        let continuation = Continuation([PieceTo::NONE; 2]);
        for rules in [Rules::Fide, Rules::Simple].repeat(100) {
            let mut position = Position::new(rules);
            let mut guesses = Vec::from([0]);
            for _ in 0..200 {
                let mut legal: Vec<_> = position.legal_moves().map(Move::to_bits).collect();
                guesses.drain(..guesses.len().saturating_sub(60));
                guesses.extend(legal.iter().chain(&[rng.next_u32() as u16]));
                let mut guess =
                    || Move::from_bits(guesses[below(&mut rng, guesses.len() as u32) as usize]);
                let mut picker = MovePicker::new(7, guess(), guess(), continuation);
                let mut picked: Vec<_> =
                    core::iter::from_fn(|| picker.next(&position, &mut stack, &history))
                        .map(|next| next.mv.to_bits())
                        .collect();
                picked.sort_unstable();
                legal.sort_unstable();
                assert_eq!(picked, legal, "{}", position.fen());
                let Some(&bits) = legal.get(below(&mut rng, legal.len() as u32) as usize) else {
                    break;
                };
                position.play(Move::from_bits(bits)).unwrap();
            }
        }
    }
}
