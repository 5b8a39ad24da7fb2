//! A stretch of a game whose moves are drawn from the teacher's best lines.

use parlour_core::chess::Position;
use rand_core::RngCore;

const MAX_PLIES: u32 = 60;
/// A playout ends after so many plies without a capture or a pawn move.
const MAX_IDLE_PLIES: u32 = 14;
/// Past this lead in centipawns, a playout ends with one chance in [`DECIDED_PLIES`] at each ply.
const DECIDED: i32 = 450;
const DECIDED_PLIES: usize = 3;
/// The most that chance adds to a line's score. The leader gets more, which keeps games close.
const NOISE: usize = 25;
const LEADER_NOISE: usize = 110;
const LEAD: i32 = 150;
/// Captures and pawn moves are favoured, since neighbours that differ more teach more.
const PROGRESS_BONUS: i32 = 14;

pub(crate) fn below(rng: &mut impl RngCore, bound: usize) -> usize {
    (rng.next_u64() % bound as u64) as usize
}

/// One of the teacher's lines: a move, and the captures that follow it.
pub(crate) struct Line {
    /// For the side that plays the first move.
    pub(crate) score: i32,
    pub(crate) moves: String,
}

impl Line {
    /// Reads a UCI `info` line, unless it has no score in centipawns.
    pub(crate) fn from_info(info: &str) -> Option<Self> {
        let (_, rest) = info.split_once(" score cp ")?;
        let score = rest.split(' ').next()?.parse().ok()?;
        Some(Self { score, moves: rest.rsplit_once(" pv ")?.1.to_owned() })
    }
}

pub(crate) struct Playout {
    position: Position,
    plies: u32,
    idle_plies: u32,
}

impl Playout {
    pub(crate) fn new(position: Position) -> Self {
        Self { position, plies: 0, idle_plies: 0 }
    }

    /// The position with its clocks at nought, since the teacher shrinks scores as they run.
    pub(crate) fn fen(&self) -> String {
        let fen = self.position.fen().to_string();
        format!("{} 0 1", fen.rsplitn(3, ' ').last().unwrap_or_default())
    }

    /// Plays the first move of one of `lines`. Returns whether the playout goes on.
    pub(crate) fn advance(&mut self, lines: &[Line], rng: &mut impl RngCore) -> bool {
        let Some(best) = lines.first() else { return false };
        let noise = if best.score > LEAD { LEADER_NOISE } else { NOISE };
        let choices = lines.iter().filter_map(|line| {
            let mut next = self.position;
            next.play(line.moves.split(' ').next()?.parse().ok()?).ok()?;
            let bonus = PROGRESS_BONUS * i32::from(next.halfmove_clock() == 0);
            Some((line.score + bonus + below(rng, noise) as i32, next))
        });
        let Some((_, next)) = choices.max_by_key(|&(score, _)| score) else { return false };
        self.position = next;
        self.plies += 1;
        self.idle_plies = if next.halfmove_clock() == 0 { 0 } else { self.idle_plies + 1 };
        let decided = best.score.abs() > DECIDED && below(rng, DECIDED_PLIES) == 0;
        self.plies < MAX_PLIES && self.idle_plies < MAX_IDLE_PLIES && !decided
    }
}
