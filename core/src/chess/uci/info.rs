//! The `info` line.

use core::fmt;

use crate::chess::engine::{Report, Score};

/// The lead in centipawns that wins every other game between engines.
const EVEN_CHANCE: i32 = 150;
/// The centipawns that double the odds of such a win.
const DOUBLING: i32 = 45;

pub(super) struct Info<'a> {
    pub(super) report: &'a Report,
    pub(super) elapsed_ms: u32,
    pub(super) shows_wdl: bool,
}

impl fmt::Display for Info<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { report, elapsed_ms, shows_wdl } = *self;
        write!(f, "info depth {}", report.depth())?;
        if report.listed.is_some() {
            write!(f, " multipv {}", report.rank() + 1)?;
        }
        match report.score() {
            Score::Centipawns(score) => write!(f, " score cp {score}")?,
            Score::Mate(moves) => write!(f, " score mate {moves}")?,
        }
        if shows_wdl {
            let (wins, losses) = match report.score() {
                Score::Centipawns(_) if report.best().is_none() => (0, 0),
                Score::Centipawns(score) => (wins(score), wins(-score)),
                Score::Mate(1..) => (1000, 0),
                Score::Mate(_) => (0, 1000),
            };
            write!(f, " wdl {wins} {} {losses}", 1000 - wins - losses)?;
        }
        write!(f, " nodes {}", report.nodes())?;
        if let Some(speed) = report.nodes().saturating_mul(1000).checked_div(elapsed_ms.into()) {
            write!(f, " nps {speed}")?;
        }
        write!(f, " time {elapsed_ms}")?;
        if report.best().is_some() {
            f.write_str(" pv")?;
        }
        report.pv().iter().try_for_each(|mv| write!(f, " {mv}"))
    }
}

/// How many of a thousand games a `lead` wins: a logistic curve, whose odds are powers of two with
/// straight lines between them.
fn wins(lead: i32) -> i32 {
    let distance = (lead - EVEN_CHANCE).abs();
    let odds = (DOUBLING + distance % DOUBLING) << (distance / DOUBLING).min(12);
    let upsets = 1000 * DOUBLING / (DOUBLING + odds);
    if lead < EVEN_CHANCE { upsets } else { 1000 - upsets }
}
