//! Win chances, and what a drop in one says about a move. The formulas are Lichess's.

use core::fmt;
use core::ops::Not;

use super::Evaluation;
use crate::chess::Color;
use crate::chess::engine::Score;
use crate::chess::study::exponential::{ONE, decay};

/// A certainty, in hundredths of a percent.
pub(super) const CERTAIN: u16 = 10_000;
/// A greater lead, or a mate, is no surer.
const DECISIVE_CENTIPAWNS: i32 = 1_000;

/// One side's chance of winning, where a draw counts half. `!` gives the other side's.
///
/// # Examples
/// ```
/// use parlour_core::chess::review::{Verdict, WinChance};
///
/// let (before, after) = (WinChance::from_centipawns(100), WinChance::from_centipawns(-100));
/// assert_eq!(before.to_string(), "59%");
/// assert_eq!(Verdict::of(before, after), Some(Verdict::Blunder));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct WinChance(u16);

impl WinChance {
    /// The chance in a level position.
    pub const EVEN: Self = Self(CERTAIN / 2);

    /// The chance of the side to move, by a score of Parlour's engine.
    pub fn of(score: Score) -> Self {
        Evaluation::of(score, Color::White).chance(Color::White)
    }

    /// The chance of a side that leads by so much, on Lichess's scale.
    pub fn from_centipawns(lead: i32) -> Self {
        let size = lead.unsigned_abs().min(DECISIVE_CENTIPAWNS as u32);
        // 241.309 is 0.00368208 in fixed point.
        let divisor = ONE + decay(size * 241_309 / 1_000);
        let leader = Self(((u32::from(CERTAIN) * ONE + divisor / 2) / divisor) as u16);
        if lead < 0 { !leader } else { leader }
    }

    /// The chance in hundredths of a percent.
    pub const fn basis_points(self) -> u16 {
        self.0
    }

    /// The chance in whole percent.
    pub const fn percent(self) -> u8 {
        ((self.0 + 50) / 100) as u8
    }

    /// How much lower `after` is, in hundredths of a point.
    pub(super) const fn drop_to(self, after: Self) -> u16 {
        self.0.saturating_sub(after.0)
    }
}

impl Not for WinChance {
    type Output = Self;

    fn not(self) -> Self {
        Self(CERTAIN - self.0)
    }
}

impl fmt::Display for WinChance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.percent())
    }
}

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Verdict {
    /// `?!`: it drops the win chance by 5 points or more.
    Inaccuracy,
    /// `?`: by 10 or more.
    Mistake,
    /// `??`: by 15 or more.
    Blunder,
}

impl Verdict {
    /// Every verdict, mildest first.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The verdict on a move that took the mover's chance from `before` to `after`, if it is bad.
    pub fn of(before: WinChance, after: WinChance) -> Option<Self> {
        Self::ALL.into_iter().rfind(|verdict| before.drop_to(after) >= verdict.least_drop())
    }

    /// The verdict on a move of `mover`'s, by the evaluations before and after it.
    ///
    /// To allow a forced mate or to lose one is always bad, but less so in a game that is decided
    /// anyway. A slower mate is no fault.
    pub fn between(before: Evaluation, after: Evaluation, mover: Color) -> Option<Self> {
        use Evaluation::{Lead, Mate};
        let margin = match (before, after) {
            (Lead(lead), Mate(winner, _)) if winner != mover => mover.pick(-lead, lead),
            (Mate(winner, _), Lead(lead)) if winner == mover => mover.pick(lead, -lead),
            _ => return Self::of(before.chance(mover), after.chance(mover)),
        };
        Some(match margin {
            1000.. => Self::Inaccuracy,
            701.. => Self::Mistake,
            _ => Self::Blunder,
        })
    }

    /// Its numeric annotation glyph in PGN.
    pub const fn nag(self) -> u8 {
        [6, 2, 4][self as usize]
    }

    /// What is written after the move: `?!`, `?` or `??`.
    pub const fn symbol(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }

    pub(super) const fn least_drop(self) -> u16 {
        500 * (self as u16 + 1)
    }
}
