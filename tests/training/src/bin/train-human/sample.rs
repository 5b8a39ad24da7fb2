//! One decision of one person, as features.

use ::tests::contest::Failure;
use ::tests::people::{Pace, Record};
use parlour_core::chess::human::Rating;
use parlour_core::chess::human::tuning::{Glance, MOVE_GROUPS, POSITION_GROUPS};

/// Earlier moves are mostly the book's business, so only one game in four teaches them.
const BOOK_PLIES: usize = 6;

pub(crate) struct Sample {
    pub(crate) pace: Pace,
    pub(crate) position: [u16; POSITION_GROUPS],
    /// The legal moves, beginning with the one that was played.
    pub(crate) moves: Box<[[u16; MOVE_GROUPS]]>,
}

impl Sample {
    pub(crate) fn of_games(records: &[Record]) -> Result<Vec<Self>, Failure> {
        let mut samples = Vec::new();
        for record in records {
            record.replay(|game, rating, played| {
                let (position, past) = (game.position(), game.moves());
                if past.len() < BOOK_PLIES && !record.number.is_multiple_of(4) {
                    return Ok(());
                }
                let ago = |plies| past.len().checked_sub(plies).map(|ply: usize| past[ply]);
                let glance = Glance::new(position, [ago(2), ago(1)]);
                let others = position.legal_moves().filter(|&mv| mv != played);
                samples.push(Self {
                    pace: record.pace,
                    position: glance.of_position(Rating::nearest(rating)),
                    moves: [played]
                        .into_iter()
                        .chain(others)
                        .map(|mv| glance.of_move(mv))
                        .collect(),
                });
                Ok(())
            })?;
        }
        Ok(samples)
    }
}
