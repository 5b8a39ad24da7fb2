//! The accumulator: a network's sums for a position, updated incrementally from move to move.

use super::features::{self, Feature, Perspective, PieceList};
use super::network::Network;
use super::neurons::{self, Kernel, Layer};
use super::pairs::{self, Tapered};
use crate::chess::engine::ordering::candidate::Candidate;
use crate::chess::{Bitboard, Color, Move, Position, Role, Square};

/// Stage 0 is a pawn ending, and the last is a full board.
pub(crate) const STAGES: usize = 9;
/// The scale that leaves a score as it is, and the least and most there can be.
pub(crate) const WHOLE: i32 = 256;
pub(crate) const SCALES: [i32; 2] = [WHOLE / 16, 4 * WHOLE];

/// How far each role moves the game from a pawn ending, where the phase is 0, to a full board.
static PHASE: [u8; 6] = [0, 1, 1, 2, 4, 0];
const FULL_PHASE: u8 = 24;

pub(crate) fn phase(position: &Position) -> u8 {
    Role::ALL.iter().map(|&role| PHASE[role as usize] * position.by_role(role).len() as u8).sum()
}

/// A third of the phase, rounded up, without dividing.
pub(crate) fn stage(phase: u8) -> usize {
    (usize::from(phase.min(FULL_PHASE) + 2) * 11) >> 5
}

/// `perspectives` and `layers` have White's first.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Accumulator<const WORDS: usize> {
    perspectives: [Perspective; 2],
    phase: u8,
    /// The index of the square where a pawn can take en passant, or 0.
    en_passant: u8,
    /// The linear part, for White.
    linear: Tapered,
    passed: Bitboard,
    pieces: PieceList,
    layers: [Layer<WORDS>; 2],
}

impl<const WORDS: usize> Accumulator<WORDS> {
    pub(crate) const EMPTY: Self = Self {
        perspectives: [Perspective::PLAIN; 2],
        phase: 0,
        en_passant: 0,
        linear: [0; 2],
        passed: Bitboard::EMPTY,
        pieces: PieceList::EMPTY,
        layers: [[[0; _]; _]; 2],
    };

    /// What the position is worth to `mover`, in centipawns.
    #[inline]
    pub(crate) fn evaluate<K: Kernel<WORDS>>(&self, network: &Network<WORDS>, mover: Color) -> i32 {
        let (stage, tempo) = (stage(self.phase), network.pairs.tempo);
        let layers = [&self.layers[mover as usize], &self.layers[!mover as usize]];
        let [bonus, scale] = network.output::<K>(layers, stage);
        let [middlegame, ending] =
            [0, 1].map(|i| self.linear[i] * mover.pick(1, -1) + i32::from(tempo[i]));
        let linear = ending + (middlegame - ending) * stage as i32 / (STAGES as i32 - 1);
        (linear / pairs::GRAIN + bonus) * (WHOLE + scale).clamp(SCALES[0], SCALES[1]) / WHOLE
    }

    /// Sums `position` from nothing.
    pub(crate) fn refresh(&mut self, network: &Network<WORDS>, position: &Position) {
        (self.linear, self.pieces) = ([0; 2], PieceList::EMPTY);
        (self.phase, self.en_passant) = (phase(position), en_passant(position));
        self.passed = features::passed(position);
        features::all(position, |feature| self.add_piece(network, feature));
        for viewer in Color::ALL {
            self.refresh_layer(network, position, viewer);
        }
    }

    #[inline(never)]
    fn refresh_layer(&mut self, network: &Network<WORDS>, position: &Position, viewer: Color) {
        let (perspective, layer) =
            (Perspective::of(position, viewer), &mut self.layers[viewer as usize]);
        (self.perspectives[viewer as usize], *layer) = (perspective, [[0; _]; _]);
        for packed in self.pieces.features() {
            neurons::add(layer, &network.rows[perspective.number(packed.feature())]);
        }
    }

    /// Becomes the accumulator of `after`, which the move has just led to from that of `before`.
    #[inline(never)]
    pub(crate) fn follow<K: Kernel<WORDS>>(
        &mut self,
        network: &Network<WORDS>,
        before: &Self,
        candidate: Candidate,
        after: &Position,
    ) {
        let (Candidate { mv, role, victim }, mover) = (candidate, !after.turn());
        self.copy_pieces(before);
        let moves_pawns = role == Role::Pawn || victim == Some(Role::Pawn);
        if moves_pawns {
            self.passed = features::passed(after);
        }
        let arrives = mv.promotion().unwrap_or(role);
        let old = Feature::new(mover, role, mv.from(), &before.passed);
        let new = Feature::new(mover, arrives, mv.to(), &self.passed);
        for side in 0..2 {
            let row = |feature| &network.rows[before.perspectives[side].number(feature)];
            K::follow(&mut self.layers[side], &before.layers[side], row(old), row(new));
        }
        if let Some(victim) = victim {
            self.take::<K>(network, before.victim(mover, candidate, victim));
            self.phase -= PHASE[victim as usize];
        }
        self.remove_piece(network, old);
        self.add_piece(network, new);
        self.en_passant = en_passant(after);
        if moves_pawns {
            self.phase += PHASE[arrives as usize] - PHASE[role as usize];
            self.update_passed::<K>(network, &before.passed, mv.to(), after);
        } else if role == Role::King {
            self.castle::<K>(network, mv, after);
        }
        if role == Role::King && Perspective::of(after, mover) != self.perspectives[mover as usize]
        {
            self.refresh_layer(network, after, mover);
        }
    }

    /// Takes over all but the layers, in parts small enough to be copied in line.
    #[inline(never)]
    fn copy_pieces(&mut self, other: &Self) {
        (self.perspectives, self.phase) = (other.perspectives, other.phase);
        (self.linear, self.passed) = (other.linear, other.passed);
        self.pieces.copy(&other.pieces);
    }

    /// The piece that a capture takes from this position.
    #[inline(always)]
    fn victim(&self, mover: Color, Candidate { mv, role, .. }: Candidate, victim: Role) -> Feature {
        let is_en_passant =
            role == Role::Pawn && victim == Role::Pawn && mv.to().index() == self.en_passant.into();
        let rank = if is_en_passant { mv.from() } else { mv.to() }.rank();
        Feature::new(!mover, victim, Square::at(mv.to().file(), rank), &self.passed)
    }

    /// Follows the pawns that have become passed or ceased to be, but for the one that has `moved`.
    #[inline(never)]
    fn update_passed<K: Kernel<WORDS>>(
        &mut self,
        network: &Network<WORDS>,
        were: &Bitboard,
        moved: Square,
        after: &Position,
    ) {
        let (are, whites) = (self.passed, after.by_color(Color::White));
        for square in (*were ^ are) & after.by_role(Role::Pawn) & !Bitboard::from(moved) {
            let color = if whites.contains(square) { Color::White } else { Color::Black };
            let pawn = |passed| Feature::new(color, Role::Pawn, square, passed);
            self.swap::<K>(network, pawn(were), pawn(&are));
        }
    }

    /// Follows the rest of a king's move, if it castles.
    #[inline(never)]
    fn castle<K: Kernel<WORDS>>(&mut self, network: &Network<WORDS>, mv: Move, after: &Position) {
        let Some(castle) = after.castled_by(mv) else { return };
        let feature = |role, square| Feature::new(!after.turn(), role, square, &Bitboard::EMPTY);
        // In Chess960 the move names the rook's square, not the king's.
        for (role, from, to) in [
            (Role::King, mv.to(), castle.king.to()),
            (Role::Rook, castle.rook.from(), castle.rook.to()),
        ] {
            if from != to {
                self.swap::<K>(network, feature(role, from), feature(role, to));
            }
        }
    }

    #[inline(never)]
    fn take<K: Kernel<WORDS>>(&mut self, network: &Network<WORDS>, feature: Feature) {
        self.remove_piece(network, feature);
        for (layer, perspective) in self.layers.iter_mut().zip(self.perspectives) {
            K::subtract(layer, &network.rows[perspective.number(feature)]);
        }
    }

    #[inline(never)]
    fn swap<K: Kernel<WORDS>>(&mut self, network: &Network<WORDS>, old: Feature, new: Feature) {
        self.remove_piece(network, old);
        self.add_piece(network, new);
        for (layer, perspective) in self.layers.iter_mut().zip(self.perspectives) {
            let row = |feature| &network.rows[perspective.number(feature)];
            K::swap(layer, row(old), row(new));
        }
    }

    /// Adds a piece to the list and the linear part, but not to the layers.
    #[inline(never)]
    fn add_piece(&mut self, network: &Network<WORDS>, feature: Feature) {
        let [middlegame, ending] = network.pairs.value(feature, self.pieces.features());
        self.linear = [self.linear[0] + middlegame, self.linear[1] + ending];
        self.pieces.push(feature);
    }

    /// Undoes [`add_piece`](Self::add_piece).
    #[inline(never)]
    fn remove_piece(&mut self, network: &Network<WORDS>, feature: Feature) {
        self.pieces.remove(feature);
        let [middlegame, ending] = network.pairs.value(feature, self.pieces.features());
        self.linear = [self.linear[0] - middlegame, self.linear[1] - ending];
    }
}

/// What `position` is worth to its mover, worked out from nothing.
#[cfg(any(test, feature = "tuning"))]
pub(crate) fn evaluate<const WORDS: usize>(network: &Network<WORDS>, position: &Position) -> i32 {
    let mut accumulator = Accumulator::EMPTY;
    accumulator.refresh(network, position);
    accumulator.evaluate::<neurons::Portable>(network, position.turn())
}

/// Not an `Option`, whose `None` would keep a new `Engine` from being all zero bits.
#[inline(always)]
fn en_passant(position: &Position) -> u8 {
    position.en_passant().map_or(0, |square| square.index() as u8)
}

#[cfg(test)]
mod tests {
    use rand_core::SeedableRng;
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;
    use crate::chess::Rules;
    use crate::chess::engine::eval::network::{NETWORK, SMALL};
    use crate::random::below;

    fn gist(updated: &Accumulator<SMALL>) -> impl PartialEq + core::fmt::Debug {
        let mut features: std::vec::Vec<_> = updated
            .pieces
            .features()
            .iter()
            .map(|feature| Perspective::PLAIN.number(feature.feature()))
            .collect();
        features.sort_unstable();
        (
            features,
            updated.perspectives,
            updated.phase,
            updated.linear,
            updated.passed,
            updated.layers,
        )
    }

    #[test]
    fn an_accumulator_updated_through_a_game_equals_one_refreshed() {
        let mut rng = Xoshiro128PlusPlus::seed_from_u64(1);
        for rules in [Rules::Fide, Rules::Fide, Rules::Simple].repeat(100) {
            let mut position = Position::new(rules);
            let mut updated = Accumulator::EMPTY;
            updated.refresh(&NETWORK, &position);
            for _ in 0..200 {
                let choice = below(&mut rng, position.legal_moves().count() as u32);
                let Some(mv) = position.legal_moves().nth(choice as usize) else { break };
                let before = position;
                position.play(mv).unwrap();
                if position.king(position.turn()).is_none() {
                    break;
                }
                let (last, mv) = (updated, Candidate::new(&before, mv));
                updated.follow::<neurons::Portable>(&NETWORK, &last, mv, &position);
                let mut refreshed = Accumulator::EMPTY;
                refreshed.refresh(&NETWORK, &position);
                assert_eq!(gist(&updated), gist(&refreshed), "{mv:?} in {}", before.fen());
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
