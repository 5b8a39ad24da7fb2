//! An engine, asked what a position is worth and whether a second move will do.

use ::tests::searchers::go_on;
use parlour_core::chess::engine::{Report, Score, Search, Searcher, best_lines};
use parlour_core::chess::{Game, Move, Position};

/// The score of having mated. A mate in `n` moves is worth `MATE - n`.
pub(crate) const MATE: i32 = 100_000;

/// A move, and what it is worth to the mover: centipawns, or nearly [`MATE`].
#[derive(Clone, Copy)]
pub(crate) struct Opinion {
    pub(crate) best: Move,
    pub(crate) score: i32,
}

impl Opinion {
    pub(crate) fn of(report: &Report) -> Option<Self> {
        let score = match report.score() {
            Score::Centipawns(score) => score,
            Score::Mate(moves @ 1..) => MATE - moves,
            Score::Mate(moves) => -MATE - moves,
        };
        Some(Self { best: report.best()?, score })
    }
}

#[derive(Default)]
pub(crate) struct Analyst<S>(S);

impl<S: Searcher> Analyst<S> {
    /// `None` if there is no move.
    pub(crate) fn search(&mut self, search: &Search) -> Option<Opinion> {
        Opinion::of(&self.0.search(search, &mut go_on))
    }

    pub(crate) fn best(&mut self, position: &Position, nodes: u64) -> Option<Opinion> {
        self.search(&Search::new(&Game::new(*position)).nodes(nodes))
    }

    /// The best move, and the score of the next best if there is another.
    pub(crate) fn best_two(
        &mut self,
        position: &Position,
        nodes: u64,
    ) -> Option<(Opinion, Option<i32>)> {
        let search = Search::new(&Game::new(*position)).nodes(nodes).multi_pv(2);
        let mut lines = [None, None];
        best_lines(&mut self.0, &search, &mut lines, &mut go_on);
        let [best, rival] = lines.map(|line| Opinion::of(&line?));
        let rival = rival.map(|rival| match rival.score {
            // It may only repeat the position, and still win.
            0 => self.best(&after(position, rival.best), nodes / 2).map_or(0, |it| -it.score),
            score => score,
        });
        Some((best?, rival))
    }
}

pub(crate) fn after(position: &Position, mv: Move) -> Position {
    let mut next = *position;
    next.play(mv).expect("the move is legal");
    next
}
