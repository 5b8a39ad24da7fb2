//! A level's deliberate slips: evaluation noise and blunders.

use super::worker::{SearchWorker, in_danger};
use crate::chess::engine::ordering::candidate::piece_value;
use crate::chess::engine::score::{MATE, WON, is_mate};
use crate::chess::{Color, Move, Position, Role};

/// Until this move every level has at least [`OPENING_NOISE`], so that openings vary. Full
/// strength has half of that, if it has a seed.
const OPENING_MOVES: u32 = 5;
const OPENING_NOISE: u32 = 30;

impl SearchWorker<'_> {
    /// The centipawns by which the level overrates `mv`.
    pub(super) fn eval_noise(&self, mv: Move) -> i32 {
        if self.request.seed.is_none() {
            return 0;
        }
        let position = &self.request.line.position;
        let level = self.request.level;
        let mut range = level.map_or(0, |level| level.handicap().eval_noise.into());
        if position.fullmove_number() <= OPENING_MOVES {
            range = range.max(if level.is_some() { OPENING_NOISE } else { OPENING_NOISE / 2 });
        }
        // Against a lone king noise would drown the small steps that lead to mate.
        if position.by_color(!position.turn()).len() == 1 {
            range /= 16;
        }
        self.roll(mv.to_bits(), range) as i32
    }

    /// Now and then, the move that looks best to someone who forgets that there is a reply.
    pub(super) fn blunder(&self) -> Option<Move> {
        if self.roll(0, 100) >= self.request.level?.handicap().blunder_rate.into()
            || self.report.variation.score() == MATE - 1
        {
            return None;
        }
        let position = &self.request.line.position;
        self.root_moves().max_by_key(|&mv| appeal(position, mv) + self.eval_noise(mv))
    }

    /// A number below `bound`, fixed by the seed, the point in the game, and `salt`.
    fn roll(&self, salt: u16, bound: u32) -> u32 {
        let position = &self.request.line.position;
        let moment = u64::from(position.fullmove_number()) << 16 | u64::from(salt);
        let mut bits = position.key();
        for word in [self.request.seed.unwrap_or(0), moment, 0] {
            bits = (bits ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            bits ^= bits >> 32;
        }
        ((bits >> 48) as u32 * bound) >> 16
    }
}

/// Mates keep their order, and stay apart from every other score.
pub(super) fn add_noise(score: i32, eval_noise: i32) -> i32 {
    if is_mate(score) { score } else { (score + eval_noise).clamp(1 - WON, WON - 1) }
}

/// What catches a beginner's eye: a capture, a check, and a piece going forward.
fn appeal(position: &Position, mv: Move) -> i32 {
    let mut after = *position;
    after.play_unchecked(mv);
    let victim_value =
        position.role_at(mv.to()).map_or(0, piece_value) + mv.promotion().map_or(0, piece_value);
    let climb = i32::from(mv.to().rank()) - i32::from(mv.from().rank());
    let advance = match (position.role_at(mv.from()), position.turn()) {
        (Some(Role::King), _) => -2,
        (_, Color::White) => climb,
        (_, Color::Black) => -climb,
    };
    victim_value + 60 * i32::from(in_danger(&after)) + 15 * advance
}
