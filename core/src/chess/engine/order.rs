//! Move ordering. Moves are generated in stages, since the first one often ends the node.

use core::hint::select_unpredictable;

use super::MAX_PLY;
use super::candidate::{Candidate, worth};
use super::hints::{Hints, LEAST_CHECK};
use super::history::{Context, Gesture, History};
use crate::chess::movegen::{Kinds, MoveSet};
use crate::chess::{Bitboard, Color, Move, Position, Role};

/// Most nodes on a line never list their quiet moves. If the stack does fill, the line ends there.
const MOVES_PER_PLY: usize = 24;
const CAPACITY: usize = MOVES_PER_PLY * MAX_PLY;
/// More moves than any position has.
const WIDEST: usize = 320;

/// The waiting moves of every node on the current line. A move's priority is above its bits.
pub(super) struct MoveStack([i32; CAPACITY]);

impl MoveStack {
    pub(super) const fn new() -> Self {
        Self([0; CAPACITY])
    }

    /// Whether a node whose moves begin at `base` is sure to fit, in a search of so many `plies`.
    pub(super) fn has_room(base: usize, plies: usize) -> bool {
        base + WIDEST <= MOVES_PER_PLY * plies
    }

    fn push(&mut self, end: &mut usize, mv: Move, priority: i32) {
        if let Some(slot) = self.0.get_mut(*end) {
            *slot = priority << 16 | i32::from(mv.to_bits());
            *end += 1;
        }
    }
}

/// Brings the greatest of `moves` to the front, and returns its bits.
#[inline(never)]
fn select(moves: &mut [i32]) -> Option<u16> {
    let (mut best, mut place) = (*moves.first()?, 0);
    for (index, &other) in moves.iter().enumerate().skip(1) {
        place = select_unpredictable(other > best, index, place);
        best = best.max(other);
    }
    moves.swap(0, place);
    Some(best as u16)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Hashed,
    ListCaptures,
    Captures,
    Killer,
    ListQuiets,
    Quiets,
    LosingCaptures,
}

/// Hands out each legal move once, the likeliest first.
///
/// Promotions count as captures here: to a queen as sound ones, and to less as losing ones.
pub(super) struct Picker {
    stage: Stage,
    /// Cleared when the node wants no more quiet moves.
    pub(super) wants_quiets: bool,
    wants_losing_captures: bool,
    hashed: Move,
    killer: Move,
    context: Context,
    /// Losing captures are set aside in `base..losing`; `next..end` are still to be chosen from.
    base: usize,
    losing: usize,
    next: usize,
    end: usize,
}

impl Picker {
    /// All moves. `hashed` and `killer` are guesses, and need not be legal.
    pub(super) fn all(base: usize, hashed: Move, killer: Move, context: Context) -> Self {
        Self {
            stage: Stage::Hashed,
            wants_quiets: true,
            wants_losing_captures: true,
            hashed,
            killer,
            context,
            base,
            losing: base,
            next: base,
            end: base,
        }
    }

    /// Only the captures that lose no material.
    pub(super) fn captures(base: usize) -> Self {
        let all =
            Self::all(base, Move::NONE, Move::NONE, Context::new(Gesture::NONE, Gesture::NONE));
        Self {
            stage: Stage::ListCaptures,
            wants_quiets: false,
            wants_losing_captures: false,
            ..all
        }
    }

    /// Where the next node's moves may begin.
    pub(super) fn end(&self) -> usize {
        self.end
    }

    /// Whether the quiet move last handed out, and so each one after it, is neither killer nor check.
    pub(super) fn is_plain(&self, stack: &MoveStack) -> bool {
        self.stage == Stage::Quiets && stack.0[self.next - 1] >> 16 < LEAST_CHECK
    }

    /// Whether the last move handed out is a capture that loses material.
    pub(super) fn is_losing(&self) -> bool {
        self.stage == Stage::LosingCaptures
    }

    #[inline(never)]
    pub(super) fn next(
        &mut self,
        position: &Position,
        stack: &mut MoveStack,
        history: &History,
    ) -> Option<Candidate> {
        loop {
            match self.stage {
                Stage::Hashed => {
                    self.stage = Stage::ListCaptures;
                    if self.hashed != Move::NONE && position.is_legal(self.hashed) {
                        return Some(Candidate::new(position, self.hashed));
                    }
                }
                Stage::ListCaptures => {
                    self.list_captures(position, stack);
                    self.stage = Stage::Captures;
                }
                Stage::Captures => match self.take(position, stack) {
                    Some(capture) if is_sound(position, capture) => return Some(capture),
                    Some(capture) => stack.push(&mut self.losing, capture.mv, 0),
                    None if self.wants_losing_captures => self.stage = Stage::Killer,
                    None => return None,
                },
                Stage::Killer => {
                    self.stage = Stage::ListQuiets;
                    if self.wants_quiets && self.killer != Move::NONE && self.killer != self.hashed
                    {
                        let killer = Candidate::new(position, self.killer);
                        if killer.is_quiet() && position.is_legal(killer.mv) {
                            return Some(killer);
                        }
                    }
                }
                Stage::ListQuiets => {
                    if self.wants_quiets {
                        self.list_quiets(position, stack, history);
                    }
                    self.stage = Stage::Quiets;
                }
                Stage::Quiets => {
                    if self.wants_quiets
                        && let Some(quiet) = self.take(position, stack)
                    {
                        if quiet.mv != self.killer {
                            return Some(quiet);
                        }
                    } else {
                        self.next = self.base;
                        self.stage = Stage::LosingCaptures;
                    }
                }
                Stage::LosingCaptures => {
                    let entry = stack.0.get(self.next..self.losing)?.first()?;
                    self.next += 1;
                    return Some(Candidate::new(position, Move::from_bits(*entry as u16)));
                }
            }
        }
    }

    #[inline(always)]
    fn take(&mut self, position: &Position, stack: &mut MoveStack) -> Option<Candidate> {
        while self.next < self.end {
            let mv = Move::from_bits(select(stack.0.get_mut(self.next..self.end)?)?);
            self.next += 1;
            if mv != self.hashed {
                return Some(Candidate::new(position, mv));
            }
        }
        None
    }

    #[inline(never)]
    fn list_captures(&mut self, position: &Position, stack: &mut MoveStack) {
        position.generate(Kinds::Noisy, |set| {
            if !set.targets.is_empty() {
                self.rank_captures(position, stack, set);
            }
        });
    }

    /// The greatest victim first, by the least attacker.
    #[inline(never)]
    fn rank_captures(&mut self, position: &Position, stack: &mut MoveStack, set: MoveSet) {
        for mv in set {
            let gain = position.captured_by(mv).map_or(0, worth) + mv.promotion().map_or(0, worth);
            stack.push(&mut self.end, mv, gain - set.role as i32);
        }
    }

    #[inline(never)]
    fn list_quiets(&mut self, position: &Position, stack: &mut MoveStack, history: &History) {
        let hints = &Hints::of(position);
        let mut list = QuietList {
            mover: position.turn(),
            context: self.context,
            end: self.end,
            stack,
            history,
            hints,
        };
        position.generate(Kinds::Quiet, |set| {
            if !set.targets.is_empty() {
                list.rank(&set);
            }
        });
        self.end = list.end;
    }
}

/// Quiet moves on their way onto the stack.
struct QuietList<'a> {
    mover: Color,
    context: Context,
    end: usize,
    stack: &'a mut MoveStack,
    history: &'a History,
    hints: &'a Hints,
}

impl QuietList<'_> {
    #[inline(never)]
    fn rank(&mut self, set: &MoveSet) {
        self.hints.sort(set, |targets, priority| self.push(set, targets, priority));
    }

    #[inline(never)]
    fn push(&mut self, set: &MoveSet, targets: Bitboard, priority: i32) {
        let mut end = self.end;
        for to in targets {
            let merit = self.history.merit(self.context, Gesture::new(self.mover, set.role, to));
            self.stack.push(&mut end, Move::new(set.source(to), to, None), priority + (merit >> 2));
        }
        self.end = end;
    }
}

fn is_sound(position: &Position, capture: Candidate) -> bool {
    capture.mv.promotion().is_none_or(|role| role == Role::Queen) && capture.wins(position, 0)
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use rand_core::{RngCore, SeedableRng};
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;
    use crate::chess::Rules;
    use crate::random::below;

    #[test]
    fn each_legal_move_is_picked_once_whatever_the_guesses() {
        let mut rng = Xoshiro128PlusPlus::seed_from_u64(2);
        let (mut stack, history) = (MoveStack::new(), History::new());
        let context = Context::new(Gesture::NONE, Gesture::NONE);
        for rules in [Rules::Fide, Rules::Simple].repeat(100) {
            let mut position = Position::new(rules);
            let mut guesses = Vec::from([0]);
            for _ in 0..200 {
                let mut legal: Vec<_> = position.legal_moves().map(Move::to_bits).collect();
                guesses.drain(..guesses.len().saturating_sub(60));
                guesses.extend(legal.iter().chain(&[rng.next_u32() as u16]));
                let mut guess =
                    || Move::from_bits(guesses[below(&mut rng, guesses.len() as u32) as usize]);
                let mut picker = Picker::all(CAPACITY - WIDEST, guess(), guess(), context);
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
