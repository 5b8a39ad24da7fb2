//! Games of the engine against itself, their text form, and the samples drawn from them.

use std::fmt;
use std::str::FromStr;

use parlour_core::chess::engine::{Engine, Entry, Network, Score, Search, Signal};
use parlour_core::chess::{Color, Game, Move, Position, Rules};
use rand_core::RngCore;

use crate::model::{SCALE, sigmoid};

/// A third of these first plies are random, and none is learned from.
const OPENING_PLIES: usize = 10;
/// Stands for any mate.
const MATE: i32 = 5_000;
/// Most games end once a side has led by this much for [`DECIDED_PLIES`].
const DECIDED: i32 = 800;
const DECIDED_PLIES: usize = 4;
/// A position's target is the mean of the later scores, each weighing this much of the one before.
/// That sees further than one search, with far less noise than the result.
const FORESIGHT: f32 = 0.68;
/// The share of the target that is the game's result.
const RESULT_SHARE: f32 = 0.05;

/// A finished game: White's points, and each move with its search's score for White.
pub(crate) struct Record {
    points: f32,
    plies: Vec<(Move, i32)>,
}

impl Record {
    /// Plays a game in which each search ends with the iteration that passes `nodes`.
    pub(crate) fn play(network: &Network, nodes: u64, rng: &mut impl RngCore) -> Self {
        let (mut engine, mut table) = (Engine::new(), vec![Entry::EMPTY; 1 << 14]);
        let mut game = Game::new(Position::new(Rules::Fide));
        let mut plies: Vec<(Move, i32)> = Vec::new();
        // Some games are played out, so that won endings are seen too.
        let plays_out = rng.next_u32().is_multiple_of(6);
        let winner = loop {
            let position = game.position();
            if let Some(outcome) = game.outcome() {
                break outcome.winner;
            }
            let lasts = |count: usize, holds: fn(i32) -> bool| {
                plies.len() >= count
                    && plies.iter().rev().take(count).all(|&(_, score)| holds(score))
            };
            let stale = position.halfmove_clock() >= 24 && lasts(10, |score| score.abs() <= 25);
            if stale || game.claimable_draw().is_some() {
                break None;
            } else if !plays_out && lasts(DECIDED_PLIES, |score| score >= DECIDED) {
                break Some(Color::White);
            } else if !plays_out && lasts(DECIDED_PLIES, |score| score <= -DECIDED) {
                break Some(Color::Black);
            }

            let mut depth = 0;
            let search = Search::new(&game).nodes(8 * nodes);
            let report = engine.search_with(network, &search, &mut table, &mut |report| {
                let deeper = std::mem::replace(&mut depth, report.depth()) < report.depth();
                if deeper && report.nodes() >= nodes {
                    Signal::Stop
                } else {
                    Signal::Continue { elapsed_ms: 0 }
                }
            });
            let score = match report.score() {
                Score::Centipawns(score) => score,
                Score::Mate(moves) => MATE * moves.signum(),
            };
            let mv = if plies.len() < OPENING_PLIES && rng.next_u32().is_multiple_of(3) {
                position.legal_moves().nth(rng.next_u32() as usize % position.legal_moves().count())
            } else {
                report.best()
            };
            let mv = mv.expect("an unfinished game has a move");
            plies.push((mv, if position.turn() == Color::White { score } else { -score }));
            game.play(mv).expect("the move is legal");
        };
        Self { points: winner.map_or(0.5, |color| f32::from(color == Color::White)), plies }
    }

    /// The calm positions of the game, each with the share of a point that its mover can expect.
    ///
    /// The search settles the others without asking the evaluation.
    pub(crate) fn lessons(&self) -> Vec<(Position, f32)> {
        let mut outlook = self.points;
        let mut targets = Vec::new();
        for &(_, score) in self.plies.iter().rev() {
            outlook = FORESIGHT * outlook + (1.0 - FORESIGHT) * sigmoid(score as f32 / SCALE);
            targets.push((1.0 - RESULT_SHARE) * outlook + RESULT_SHARE * self.points);
        }
        let mut position = Position::new(Rules::Fide);
        let mut lessons = Vec::new();
        for (ply, (&(mv, score), &white)) in self.plies.iter().zip(targets.iter().rev()).enumerate()
        {
            let calm = !position.in_check()
                && position.captured_by(mv).is_none()
                && mv.promotion().is_none();
            if calm && ply >= OPENING_PLIES && score.abs() < MATE && position.halfmove_clock() < 40
            {
                let target = if position.turn() == Color::White { white } else { 1.0 - white };
                lessons.push((position, target));
            }
            if position.play(mv).is_err() {
                return Vec::new();
            }
        }
        lessons
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.points)?;
        self.plies.iter().try_for_each(|(mv, score)| write!(f, " {mv}:{score}"))
    }
}

impl FromStr for Record {
    type Err = Box<dyn std::error::Error>;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let mut words = line.split(' ');
        let points = words.next().unwrap_or_default().parse()?;
        let ply = |word: &str| {
            let (mv, score) = word.split_once(':').ok_or("a move has no score")?;
            Ok((mv.parse()?, score.parse()?))
        };
        Ok(Self { points, plies: words.map(ply).collect::<Result<_, Self::Err>>()? })
    }
}
