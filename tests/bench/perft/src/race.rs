//! The positions, and each side's way of counting them.

use core::hint::black_box;

use cozy_chess::Board;
use parlour_core::chess::{Position, Rules};

/// A standard position, with a depth that takes the desktop some tens of milliseconds.
pub(crate) struct Course {
    pub(crate) name: &'static str,
    pub(crate) depth: u32,
    fen: &'static str,
}

const fn course(name: &'static str, depth: u32, fen: &'static str) -> Course {
    Course { name, depth, fen }
}

pub(crate) const COURSES: [Course; 6] = [
    course("start", 5, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    course("kiwipete", 5, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
    course("position 3", 6, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
    course("position 4", 5, "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"),
    course("position 5", 5, "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"),
    course(
        "position 6",
        5,
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
    ),
];

/// One count by each side, and what it cost in the clock's unit.
pub(crate) struct Lap {
    pub(crate) nodes: u64,
    pub(crate) ours: u64,
    pub(crate) cozy: u64,
}

impl Course {
    /// Counts to `depth` with each generator in turn.
    ///
    /// # Panics
    ///
    /// If the counts differ.
    pub(crate) fn lap(&self, depth: u32, now: impl Fn() -> u64) -> Lap {
        let position = Position::from_fen(self.fen, Rules::Fide).expect("a standard position");
        let board = Board::from_fen(self.fen, false).expect("a standard position");
        let start = now();
        let nodes = black_box(black_box(&position).perft(black_box(depth)));
        let between = now();
        let cozy_nodes = black_box(cozy_perft(black_box(&board), black_box(depth)));
        let end = now();
        assert_eq!(nodes, cozy_nodes, "{}", self.name);
        Lap { nodes, ours: between - start, cozy: end - between }
    }
}

/// Bulk counting, the way that cozy-chess documents it.
fn cozy_perft(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                nodes += cozy_perft(&next, depth - 1);
            }
            false
        });
    }
    nodes
}
