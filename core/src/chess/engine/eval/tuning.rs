//! What training needs to see a position as the engine does.

use super::accumulator::{self, STAGES};
use super::features::{self, Feature, Perspective};
use super::network::{Network, SCALING, SMALL};
use super::neurons::ONE;
use super::pairs;
use crate::chess::engine::ordering::captures::Captures;
use crate::chess::engine::ordering::history::History;
use crate::chess::engine::ordering::move_stack::{MoveStack, ScoredMove};
use crate::chess::{Bitboard, Color, Move, Position, Role, Square};

impl Network<SMALL> {
    /// The six roles, and passed pawns.
    pub const KINDS: usize = features::KINDS;
    /// The width of the Pico's network, in words of four neurons.
    pub const WORDS: usize = SMALL;
    /// How many of a side's neurons scale the score. The rest add to it.
    pub const SCALERS: usize = 4 * SCALING;
    /// The sum at which a neuron is fully on.
    pub const ONE: i32 = ONE;
    /// Stage 0 is a pawn ending, and the last is a full board.
    pub const STAGES: usize = STAGES;
    /// The scale that leaves a score as it is.
    pub const WHOLE: i32 = accumulator::WHOLE;
    /// The least and the most scale.
    pub const SCALES: [i32; 2] = accumulator::SCALES;
    /// The linear weights are in these fractions of a centipawn.
    pub const GRAIN: i32 = pairs::GRAIN;

    /// Calls `each` with `128 * kind + 64 * colour + square` for every piece, as White sees it.
    pub fn features(position: &Position, mut each: impl FnMut(usize)) {
        let perspective = Perspective::of(position, Color::White);
        features::all(position, |feature| each(perspective.number(feature)));
    }

    /// The bits to flip in the number of one of those features, to see it as Black does.
    pub fn flip(position: &Position) -> usize {
        let any = Feature::new(Color::White, Role::King, Square::at(0, 0), &Bitboard::EMPTY);
        let [white, black] = Color::ALL.map(|color| Perspective::of(position, color).number(any));
        white ^ black
    }

    /// The promotion or capture that a quiescence search would try first, if one wins material.
    pub fn winning_capture(position: &Position) -> Option<Move> {
        let mut moves = [ScoredMove::NONE; 96];
        let mut stack = MoveStack(&mut moves);
        let mut captures =
            Captures::list(position, 0, &mut stack, &History(&mut [0; History::length(0)]));
        core::iter::from_fn(|| captures.next(&mut stack))
            .find(|it| it.see_ge(position, i32::from(it.mv.promotion().is_none())))
            .map(|it| it.mv)
    }

    /// The number, below 64, of how a piece so many files aside and ranks ahead lies.
    pub const fn bearing(files: i32, ranks: i32) -> usize {
        pairs::bearing(files, ranks)
    }

    /// The stage whose weights evaluate `position`.
    pub fn stage(position: &Position) -> usize {
        accumulator::stage(accumulator::phase(position))
    }
}

impl<const WORDS: usize> Network<WORDS> {
    /// The worth of `position` to its mover, in centipawns.
    pub fn evaluate(&self, position: &Position) -> i32 {
        accumulator::evaluate(self, position)
    }
}
