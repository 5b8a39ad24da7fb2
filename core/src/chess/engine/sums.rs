//! The evaluation's sums for a position, carried from move to move.

use super::candidate::Candidate;
use super::men::{self, Man, Roster, View};
use super::network::Network;
use super::neurons::{self, Layer};
use super::pairs::Worth;
use crate::chess::{Bitboard, Color, Move, Position, Role, Square};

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

/// `views` and `layers` have White's first.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Sums {
    views: [View; 2],
    phase: u8,
    /// The index of the square where a pawn can take en passant, or 0.
    crossed: u8,
    /// The linear part, for White.
    pub(super) worth: Worth,
    passed: Bitboard,
    roster: Roster,
    pub(super) layers: [Layer; 2],
}

impl Sums {
    pub(super) const ZERO: Self = Self {
        views: [View::PLAIN; 2],
        phase: 0,
        crossed: 0,
        worth: [0; 2],
        passed: Bitboard::EMPTY,
        roster: Roster::EMPTY,
        layers: [[[0; _]; _]; _],
    };

    pub(super) fn stage(&self) -> usize {
        stage(self.phase)
    }

    /// Sums `position` from nothing.
    pub(super) fn count(&mut self, network: &Network, position: &Position) {
        *self = Self::ZERO;
        (self.phase, self.crossed) = (phase(position), crossed(position));
        self.passed = men::passed(position);
        men::all(position, |man| self.enlist(network, man));
        for viewer in Color::ALL {
            self.count_layer(network, position, viewer);
        }
    }

    #[inline(never)]
    fn count_layer(&mut self, network: &Network, position: &Position, viewer: Color) {
        let (view, layer) = (View::of(position, viewer), &mut self.layers[viewer as usize]);
        (self.views[viewer as usize], *layer) = (view, [[0; _]; _]);
        for listing in self.roster.men() {
            neurons::add(layer, network.row(view, listing.man()));
        }
    }

    /// Takes over the sums of another position, in parts small enough to be copied in line.
    #[inline(never)]
    pub(super) fn copy(&mut self, other: &Self) {
        (self.views, self.phase, self.crossed) = (other.views, other.phase, other.crossed);
        (self.worth, self.passed) = (other.worth, other.passed);
        self.roster.copy(&other.roster);
        self.layers[0] = other.layers[0];
        self.layers[1] = other.layers[1];
    }

    /// Turns these into the sums of `after`, which the move has just led to.
    #[inline(never)]
    pub(super) fn follow(&mut self, network: &Network, candidate: Candidate, after: &Position) {
        let (Candidate { mv, role, victim }, mover) = (candidate, !after.turn());
        if role == Role::Pawn || victim == Some(Role::Pawn) {
            self.follow_pawns(network, candidate, after);
        } else {
            if let Some(victim) = victim {
                self.take(network, !mover, victim, mv.to());
            }
            self.carry(network, mover, role, mv);
        }
        self.crossed = crossed(after);
        if role == Role::King {
            self.follow_king(network, mv, after);
        }
    }

    /// Follows a move that may make or unmake passed pawns.
    #[inline(never)]
    fn follow_pawns(&mut self, network: &Network, candidate: Candidate, after: &Position) {
        let (Candidate { mv, role, victim }, mover) = (candidate, !after.turn());
        if let Some(victim) = victim {
            let in_passing = role == Role::Pawn && mv.to().index() == self.crossed.into();
            let rank = if in_passing && victim == Role::Pawn { mv.from() } else { mv.to() }.rank();
            self.take(network, !mover, victim, Square::at(mv.to().file(), rank));
        }
        let (were, are) = (self.passed, men::passed(after));
        let arrives = mv.promotion().unwrap_or(role);
        let left = Man::new(mover, role, mv.from(), &were);
        self.swap(network, left, Man::new(mover, arrives, mv.to(), &are));
        self.phase += PHASE[arrives as usize] - PHASE[role as usize];
        self.passed = are;
        for square in (were ^ are) & after.by_role(Role::Pawn) & !Bitboard::from(mv.to()) {
            let color = if after.by_color(mover).contains(square) { mover } else { !mover };
            let pawn = |passed| Man::new(color, Role::Pawn, square, passed);
            self.swap(network, pawn(&were), pawn(&are));
        }
    }

    #[inline(never)]
    fn follow_king(&mut self, network: &Network, mv: Move, after: &Position) {
        let mover = !after.turn();
        if let Some(castle) = after.castled_by(mv) {
            if castle.king.to() != mv.to() {
                self.carry(network, mover, Role::King, Move::new(mv.to(), castle.king.to(), None));
            }
            self.carry(network, mover, Role::Rook, castle.rook);
        }
        if View::of(after, mover) != self.views[mover as usize] {
            self.count_layer(network, after, mover);
        }
    }

    /// Moves a man that is no pawn.
    #[inline(always)]
    fn carry(&mut self, network: &Network, color: Color, role: Role, mv: Move) {
        let man = |square| Man::new(color, role, square, &Bitboard::EMPTY);
        self.swap(network, man(mv.from()), man(mv.to()));
    }

    #[inline(never)]
    fn take(&mut self, network: &Network, color: Color, role: Role, square: Square) {
        let man = Man::new(color, role, square, &self.passed);
        self.phase -= PHASE[role as usize];
        self.dismiss(network, man);
        for (layer, view) in self.layers.iter_mut().zip(self.views) {
            neurons::subtract(layer, network.row(view, man));
        }
    }

    #[inline(never)]
    fn swap(&mut self, network: &Network, old: Man, new: Man) {
        self.dismiss(network, old);
        self.enlist(network, new);
        for (layer, view) in self.layers.iter_mut().zip(self.views) {
            neurons::swap(layer, network.row(view, old), network.row(view, new));
        }
    }

    /// Adds a man to the roster and the linear part, but not to the layers.
    #[inline(never)]
    fn enlist(&mut self, network: &Network, man: Man) {
        let [middlegame, ending] = network.pairs.worth(man, self.roster.men());
        self.worth = [self.worth[0] + middlegame, self.worth[1] + ending];
        self.roster.push(man);
    }

    /// Undoes [`enlist`](Self::enlist).
    #[inline(never)]
    fn dismiss(&mut self, network: &Network, man: Man) {
        self.roster.remove(man);
        let [middlegame, ending] = network.pairs.worth(man, self.roster.men());
        self.worth = [self.worth[0] - middlegame, self.worth[1] - ending];
    }
}

/// Not an `Option`, whose `None` would keep a new `Engine` from being all zero bits.
#[inline(always)]
fn crossed(position: &Position) -> u8 {
    position.en_passant().map_or(0, |square| square.index() as u8)
}

#[cfg(test)]
mod tests {
    use rand_core::SeedableRng;
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;
    use crate::chess::Rules;
    use crate::chess::engine::network::NETWORK;
    use crate::random::below;

    fn gist(sums: &Sums) -> impl PartialEq + core::fmt::Debug {
        let mut men: std::vec::Vec<_> =
            sums.roster.men().iter().map(|man| View::PLAIN.number(man.man())).collect();
        men.sort_unstable();
        (men, sums.views, sums.phase, sums.worth, sums.passed, sums.layers)
    }

    #[test]
    fn sums_carried_through_a_game_equal_sums_counted_afresh() {
        let mut rng = Xoshiro128PlusPlus::seed_from_u64(1);
        for rules in [Rules::Fide, Rules::Fide, Rules::Simple].repeat(100) {
            let mut position = Position::new(rules);
            let mut sums = Sums::ZERO;
            sums.count(&NETWORK, &position);
            for _ in 0..200 {
                let choice = below(&mut rng, position.legal_moves().count() as u32);
                let Some(mv) = position.legal_moves().nth(choice as usize) else { break };
                let before = position;
                position.play(mv).unwrap();
                if position.king(position.turn()).is_none() {
                    break;
                }
                sums.follow(&NETWORK, Candidate::new(&before, mv), &position);
                let mut counted = Sums::ZERO;
                counted.count(&NETWORK, &position);
                assert_eq!(gist(&sums), gist(&counted), "{mv} in {}", before.fen());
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
