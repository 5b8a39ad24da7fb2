//! When the search ends, and what it can do without.

use parlour_core::chess::engine::{
    Engine, Entry, Level, PICO_PLIES, PICO_TABLE_ENTRIES, Search, Signal,
};

use crate::{GO_ON, MIDDLEGAME, game, think, watch};

#[test]
fn a_node_budget_is_spent_exactly_and_always_gives_a_legal_move() {
    let game = game(MIDDLEGAME);
    for nodes in [0, 1, 2, 37, 1024, 1025, 5000] {
        let report = think(&Search::new(&game).nodes(nodes));
        assert_eq!((report.nodes(), report.percent()), (nodes, 100));
        assert!(game.clone().play(report.best().unwrap()).is_ok());
    }
}

#[test]
fn stop_returns_at_once_with_the_best_move_so_far() {
    for calls in 0..20 {
        let mut seen = Vec::new();
        let report = watch(&Search::new(&game(MIDDLEGAME)), &mut |report| {
            seen.push(report.clone());
            if seen.len() > calls { Signal::Stop } else { GO_ON }
        });
        assert!(report.best().is_some() && report.best() == seen[calls].best());
        assert!(report.nodes() - seen[calls].nodes() < 50, "{report:?}");
    }
}

#[test]
fn the_watcher_sees_every_iteration_and_steady_progress() {
    let (mut depth, mut percent, mut nodes) = (0, 0, 0);
    watch(&Search::new(&game(MIDDLEGAME)).level(Level::HARD, 0), &mut |report| {
        assert!(report.depth() - depth <= 1 && report.percent() >= percent);
        assert!(report.nodes() - nodes <= 1024);
        (depth, percent, nodes) = (report.depth(), report.percent(), report.nodes());
        GO_ON
    });
    assert!(depth >= 8 && percent == 100);
}

#[test]
fn a_clock_is_used_but_never_runs_out() {
    for (start_ms, increment_ms) in [(5_000, 0), (1_000, 100), (150, 1_000)] {
        let (mut remaining_ms, mut longest_ms) = (start_ms, 0);
        for _ in 0..60 {
            let search = Search::new(&game(MIDDLEGAME)).clock(remaining_ms, increment_ms);
            let time = |nodes| (nodes / 50) as u32;
            let spent_ms = time(
                watch(&search, &mut |report| Signal::Continue { elapsed_ms: time(report.nodes()) })
                    .nodes(),
            );
            assert!(spent_ms < remaining_ms);
            remaining_ms = (remaining_ms - spent_ms + increment_ms).min(start_ms);
            longest_ms = spent_ms.max(longest_ms);
        }
        assert!(longest_ms > start_ms / 50);
    }
}

#[test]
fn a_forced_move_is_played_without_a_long_think() {
    let report =
        think(&Search::new(&game("r3k3/8/8/8/8/8/1P6/K7 w - - 0 1")).level(Level::HARD, 0));
    assert!(report.nodes() < Level::HARD.nodes() / 10);
}

#[test]
fn an_engine_of_the_picos_size_searches_as_a_larger_one_told_to() {
    let search = Search::new(&game("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1")).nodes(20_000);
    let mut table = vec![Entry::EMPTY; PICO_TABLE_ENTRIES];
    let small = Engine::<PICO_PLIES, 1>::sized().search(&search, &mut table, &mut |_| GO_ON);
    assert_eq!(small, think(&search.pico()));
}

#[test]
fn any_size_of_table_will_do() {
    let search = Search::new(&game("q3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1")).depth(7);
    for entries in [0, 1, 2, 3, 100] {
        let report =
            Engine::new().search(&search, &mut vec![Entry::EMPTY; entries], &mut |_| GO_ON);
        assert_eq!(report.best(), "d5c7".parse().ok());
    }
}

#[test]
fn crowded_boards_and_endless_lines_stay_within_the_fixed_memory() {
    for fen in [
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
        "rrqqqqqk/bnqqqqbn/8/8/8/8/BNQQQQBN/RRQQQQQK w - - 0 1",
        "8/8/k7/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 0 1",
        "k7/8/8/8/8/8/8/K7 w - - 0 1",
    ] {
        let search = Search::new(&game(fen)).nodes(150_000);
        for search in [search.clone().pico(), search] {
            let mut game = game(fen);
            for &mv in think(&search).pv() {
                assert_eq!(game.replay(mv), Ok(()), "{fen}");
            }
            assert!(!game.moves().is_empty());
        }
    }
}
