//! Scores: plain integers inside the search, [`Score`] outside.

/// The score of having mated. A mate `n` plies from the root is worth `MATE - n`.
pub(super) const MATE: i32 = 30_000;
/// Beyond every score, and still an `i16`.
pub(super) const INFINITE: i32 = MATE + 1;
/// Scores from here up are mates. The hash table can join several lines into one.
pub(super) const WON: i32 = MATE - 1_000;

pub(super) const fn is_mate(score: i32) -> bool {
    score.abs() >= WON
}

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Score {
    /// An estimate, in hundredths of a pawn.
    Centipawns(i32),
    /// A forced win in this many moves; a forced loss if it is zero or negative.
    Mate(i32),
}

impl Score {
    pub(super) const fn from_search(score: i32) -> Self {
        if score >= WON {
            Self::Mate((MATE - score + 1) / 2)
        } else if score <= -WON {
            Self::Mate(-(MATE + score) / 2)
        } else {
            Self::Centipawns(score)
        }
    }
}
