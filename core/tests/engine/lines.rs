//! Principal variations, and several of them at once.

use parlour_core::chess::engine::{Engine, Entry, Report, Score, Search, best_lines};

use crate::{GO_ON, MIDDLEGAME, game, think};

fn lines_of(search: &Search) -> (Report, Vec<Report>) {
    let (mut engine, mut table) = (Engine::new(), vec![Entry::EMPTY; 1 << 14]);
    let mut lines = [const { None }; 8];
    let best = best_lines(&mut engine.with_table(&mut table), search, &mut lines, &mut |_| GO_ON);
    (best, lines.into_iter().flatten().collect())
}

fn assert_ends_in_mate(fen: &str, report: &Report) {
    let Score::Mate(moves) = report.score() else { panic!("{fen}: {report:?}") };
    let plies = if moves > 0 { 2 * moves - 1 } else { -2 * moves };
    assert_eq!(report.pv().len(), plies as usize, "{report:?}");
    let mut game = game(fen);
    report.pv().iter().for_each(|&mv| game.replay(mv).unwrap());
    assert!(game.position().in_check() && game.position().legal_moves().next().is_none());
}

#[test]
fn the_line_of_a_mate_ends_in_mate() {
    for (fen, nodes) in [
        ("8/8/8/8/8/Q7/3k4/6K1 w - - 0 1", 500_000),
        ("8/8/8/8/4K3/8/R7/7k w - - 0 1", 20_000),
        ("r3R1k1/5ppp/8/8/8/8/8/4R1K1 b - - 0 1", 20_000),
        ("r5k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1", 200),
    ] {
        assert_ends_in_mate(fen, &think(&Search::new(&game(fen)).nodes(nodes)));
    }
}

#[test]
fn a_mate_that_the_search_had_no_time_to_follow_is_not_announced() {
    let fen = "8/8/8/3k4/8/8/8/Q3K3 w - - 0 1";
    for nodes in [500_000, 1_500_000, 3_000_000] {
        let report = think(&Search::new(&game(fen)).nodes(nodes));
        if !matches!(report.score(), Score::Centipawns(1000..)) {
            assert_ends_in_mate(fen, &report);
        }
    }
}

#[test]
fn several_lines_come_best_first() {
    let fork = game("q3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1");
    let (best, lines) = lines_of(&Search::new(&fork).depth(6).multi_pv(3));
    assert_eq!((best.pv(), best.best()), (lines[0].pv(), "d5c7".parse().ok()));
    let scores = lines.iter().map(|line| match line.score() {
        Score::Centipawns(score) => score,
        Score::Mate(moves) => 10_000 * moves,
    });
    let [first, second, third] = scores.collect::<Vec<_>>()[..] else { panic!("{lines:?}") };
    assert!(first > second + 300 && second >= third, "{lines:?}");
}

#[test]
fn lines_are_legal_and_begin_differently_wherever_the_search_stops() {
    for nodes in (0..6_000).step_by(397) {
        let (_, lines) = lines_of(&Search::new(&game(MIDDLEGAME)).nodes(nodes).multi_pv(5));
        assert_eq!(lines.len(), 5);
        for (rank, line) in lines.iter().enumerate() {
            assert_eq!(line.rank(), rank);
            assert!(lines[..rank].iter().all(|other| other.best() != line.best()), "{lines:?}");
            let mut game = game(MIDDLEGAME);
            line.pv().iter().for_each(|&mv| game.replay(mv).unwrap());
        }
    }
}

#[test]
fn there_are_no_more_lines_than_moves() {
    for (fen, moves) in [("7k/8/8/8/8/8/8/K7 w - - 0 1", 3), ("7k/5Q2/8/8/8/8/8/K7 b - - 0 1", 0)] {
        assert_eq!(lines_of(&Search::new(&game(fen)).depth(2).multi_pv(8)).1.len(), moves);
    }
}
