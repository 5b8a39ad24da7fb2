//! The engine, asked what a position is worth and whether a second move will do.

use parlour_core::chess::engine::{Engine, Entry, Report, Score, Search, Signal, best_lines};
use parlour_core::chess::{Game, Position};

/// The score of having mated. A mate in `n` moves is worth `MATE - n`.
pub(crate) const MATE: i32 = 100_000;
const TABLE_ENTRIES: usize = 1 << 16;

pub(crate) struct Analyst {
    engine: Box<Engine>,
    table: Vec<Entry>,
}

impl Analyst {
    pub(crate) fn new() -> Self {
        Self { engine: Box::default(), table: vec![Entry::EMPTY; TABLE_ENTRIES] }
    }

    pub(crate) fn search(&mut self, search: &Search) -> Report {
        self.engine.search(search, &mut self.table, &mut go_on)
    }

    pub(crate) fn best(&mut self, position: &Position, nodes: u64) -> Report {
        self.search(&Search::new(&Game::new(*position)).nodes(nodes))
    }

    pub(crate) fn best_two(&mut self, position: &Position, nodes: u64) -> [Option<Report>; 2] {
        let search = Search::new(&Game::new(*position)).nodes(nodes).multi_pv(2);
        let mut lines = [None, None];
        best_lines(&mut self.engine.with_table(&mut self.table), &search, &mut lines, &mut go_on);
        lines
    }
}

fn go_on(_: &Report) -> Signal {
    Signal::Continue { elapsed_ms: 0 }
}

/// Centipawns for the side to move, or nearly [`MATE`].
pub(crate) fn score(report: &Report) -> i32 {
    match report.score() {
        Score::Centipawns(score) => score,
        Score::Mate(moves @ 1..) => MATE - moves,
        Score::Mate(moves) => -MATE - moves,
    }
}
