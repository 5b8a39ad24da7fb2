//! The network's sums for a position, carried from move to move by adding and taking away rows.

use super::candidate::Candidate;
use super::network::{Network, PASSED, Pair, Row, Scales, View};
use super::terms::Pawns;
use crate::chess::{Color, Position, Role};

/// How far each role moves the game from a pawn ending, where the phase is 0, to a full board.
static PHASE: [u8; 6] = [0, 1, 1, 2, 4, 0];
const FULL_PHASE: u8 = 24;

pub(super) fn phase(position: &Position) -> u8 {
    Role::ALL.iter().map(|&role| PHASE[role as usize] * position.by_role(role).len() as u8).sum()
}

/// A third of the phase, rounded up, without dividing.
pub(super) fn stage(phase: u8) -> usize {
    (usize::from(phase.min(FULL_PHASE) + 2) * 11) >> 5
}

/// Each array has White's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub(super) struct Sums {
    views: [View; 2],
    phase: u8,
    /// White's less Black's.
    pub(super) pawn_terms: Pair,
    pub(super) pawns: [Pawns; 2],
    pub(super) rows: [Row; 2],
}

impl Sums {
    pub(super) const ZERO: Self = Self {
        views: [View::PLAIN; 2],
        phase: 0,
        pawn_terms: 0,
        pawns: [Pawns::NONE; 2],
        rows: [[0; Network::SUMS / 2]; 2],
    };

    pub(super) fn stage(&self) -> usize {
        stage(self.phase)
    }

    /// Sums `position` from nothing.
    pub(super) fn count(&mut self, network: &Network, position: &Position) {
        self.phase = phase(position);
        self.count_pawns(network, position);
        for viewer in Color::ALL {
            self.count_rows(network, position, viewer);
        }
    }

    #[inline(never)]
    fn count_pawns(&mut self, network: &Network, position: &Position) {
        let mut scales = [network.scales(); 2];
        for color in Color::ALL {
            self.pawns[color as usize] = Pawns::of(position, color, &mut scales[color as usize]);
        }
        self.pawn_terms = Scales::balance(scales);
    }

    #[inline(never)]
    fn count_rows(&mut self, network: &Network, position: &Position, viewer: Color) {
        self.views[viewer as usize] = View::of(position, viewer);
        let sums = &mut self.rows[viewer as usize];
        *sums = [0; Network::SUMS / 2];
        Network::inputs(position, viewer, |row| add(sums, &network.rows[row]));
    }

    /// Sums `after`, which a move made of `before`, starting from `before`'s `sums`.
    #[inline(always)]
    pub(super) fn follow(
        &mut self,
        network: &Network,
        sums: &Self,
        before: &Position,
        Candidate { mv, role, victim }: Candidate,
        after: &Position,
    ) {
        let (mover, from, to) = (before.turn(), mv.from(), mv.to());
        let arrives = mv.promotion().unwrap_or(role);
        self.views = sums.views;
        self.phase = sums.phase + PHASE[arrives as usize] - PHASE[role as usize];
        let left = View::PLAIN.row(role as usize, mover, from);
        let reached = View::PLAIN.row(arrives as usize, mover, to);
        for side in 0..2 {
            let view = sums.views[side];
            shift(
                &mut self.rows[side],
                &sums.rows[side],
                &network.rows[view.turn(left)],
                &network.rows[view.turn(reached)],
            );
        }
        if role == Role::Pawn && before.en_passant() == Some(to) {
            self.follow_other(network, Role::Pawn, !mover, before, after);
        } else if let Some(victim) = victim {
            self.phase -= PHASE[victim as usize];
            self.toggle(network, View::PLAIN.row(victim as usize, !mover, to), false);
        } else if role == Role::King && from.file().abs_diff(to.file()) == 2 {
            self.follow_other(network, Role::Rook, mover, before, after);
        }
        if role == Role::Pawn || victim == Some(Role::Pawn) {
            self.follow_pawns(network, sums, after);
        } else {
            (self.pawns, self.pawn_terms) = (sums.pawns, sums.pawn_terms);
        }
        if role == Role::King && (from.file() < 4) != (to.file() < 4) {
            self.count_rows(network, after, mover);
        }
    }

    #[inline(never)]
    fn follow_pawns(&mut self, network: &Network, sums: &Self, after: &Position) {
        self.count_pawns(network, after);
        for color in Color::ALL {
            let passed = self.pawns[color as usize].passed;
            for square in passed ^ sums.pawns[color as usize].passed {
                self.toggle(
                    network,
                    View::PLAIN.row(PASSED, color, square),
                    passed.contains(square),
                );
            }
        }
    }

    /// Follows the second piece that castling or en passant moves.
    #[cold]
    fn follow_other(
        &mut self,
        network: &Network,
        role: Role,
        color: Color,
        before: &Position,
        after: &Position,
    ) {
        let now = after.pieces(color, role);
        for square in before.pieces(color, role) ^ now {
            self.toggle(
                network,
                View::PLAIN.row(role as usize, color, square),
                now.contains(square),
            );
        }
    }

    #[inline(never)]
    fn toggle(&mut self, network: &Network, plain_row: usize, on: bool) {
        for (sums, view) in self.rows.iter_mut().zip(self.views) {
            let row = &network.rows[view.turn(plain_row)];
            if on { add(sums, row) } else { subtract(sums, row) }
        }
    }
}

// Each loop is a function of its own so that, with eight registers, none of it spills.

#[inline(never)]
fn add(sums: &mut Row, row: &Row) {
    for (sum, &weight) in sums.iter_mut().zip(row) {
        *sum = sum.wrapping_add(weight);
    }
}

#[inline(never)]
fn subtract(sums: &mut Row, row: &Row) {
    for (sum, &weight) in sums.iter_mut().zip(row) {
        *sum = sum.wrapping_sub(weight);
    }
}

#[inline(never)]
fn shift(sums: &mut Row, before: &Row, left: &Row, reached: &Row) {
    for (i, sum) in sums.iter_mut().enumerate() {
        *sum = before[i].wrapping_sub(left[i]).wrapping_add(reached[i]);
    }
}

#[cfg(test)]
mod tests {
    use rand_core::SeedableRng;
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;
    use crate::chess::Rules;
    use crate::chess::engine::network::NETWORK;
    use crate::random::below;

    #[test]
    fn sums_carried_through_a_game_equal_sums_counted_afresh() {
        let mut rng = Xoshiro128PlusPlus::seed_from_u64(1);
        for _ in 0..200 {
            let mut position = Position::new(Rules::Fide);
            let mut sums = Sums::ZERO;
            sums.count(&NETWORK, &position);
            for _ in 0..200 {
                let choice = below(&mut rng, position.legal_moves().count() as u32);
                let Some(mv) = position.legal_moves().nth(choice as usize) else { break };
                let (before, carried) = (position, sums);
                position.play(mv).unwrap();
                sums.follow(&NETWORK, &carried, &before, Candidate::new(&before, mv), &position);
                let mut counted = Sums::ZERO;
                counted.count(&NETWORK, &position);
                assert_eq!(sums, counted, "{mv} in {}", before.fen());
            }
        }
    }

    #[test]
    fn the_stage_is_a_third_of_the_phase() {
        for phase in 0..=u8::MAX {
            assert_eq!(stage(phase), usize::from(phase.min(FULL_PHASE).div_ceil(3)));
        }
    }
}
