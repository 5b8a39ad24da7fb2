//! Turns the engine's centipawns into Lichess's, which the formulas are made for.

/// Our scores at which the curve bends.
pub const KNOTS: [i32; 7] = [0, 50, 100, 200, 400, 800, 1600];

/// What each is worth. `review fit` writes the file.
const WORTHS: [i32; 7] = include!("scale.txt");

/// A lead by the engine, on Lichess's scale.
pub(super) fn scaled(lead: i32) -> i32 {
    along(&WORTHS, lead)
}

/// Another engine's lead, which is taken to be on Lichess's scale, on ours.
#[cfg(feature = "desktop")]
pub(crate) fn unscaled(lead: i32) -> i32 {
    let nearer = |guess: i32, bit: i32| {
        guess | i32::from(scaled(guess | 1 << bit) <= lead.saturating_abs()) << bit
    };
    lead.signum() * (0..14).rev().fold(0, nearer)
}

/// Reads `lead` off the curve through `worths`, whose last stretch goes on without end.
pub fn along(worths: &[i32; KNOTS.len()], lead: i32) -> i32 {
    let size = lead.saturating_abs().min(i16::MAX.into());
    let end = KNOTS.partition_point(|&knot| knot <= size).min(KNOTS.len() - 1);
    let (rise, run) = (worths[end] - worths[end - 1], KNOTS[end] - KNOTS[end - 1]);
    lead.signum() * (worths[end - 1] + (size - KNOTS[end - 1]) * rise / run)
}
