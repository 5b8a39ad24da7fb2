//! The stand-in that plays the Pico 2's matches.

use parlour_core::chess::engine::{Report, Search, Searcher};
use parlour_core::chess::{Game, Move};
use tests::searchers::{Pico2, go_on};

/// The emulator's tests hold the image to the same rows.
const SEARCHES: &str = include_str!("../../emulator/test/golden/wide.tsv");

fn think(fen: &str, limit: impl FnOnce(Search) -> Search) -> Report {
    Pico2::default().search(&limit(Search::new(&Game::new(fen.parse().unwrap()))), &mut go_on)
}

#[test]
fn one_core_takes_the_pinned_nodes_and_finds_the_pinned_line() {
    let searched = SEARCHES.lines().map(|row| {
        let [fen, depth, ..] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let report = think(fen, |it| it.depth(depth.parse().unwrap()));
        let line: Vec<_> = report.pv().iter().map(Move::to_string).collect();
        format!("{fen}\t{depth}\t{}\t{}\n", report.nodes(), line.join(" "))
    });
    assert_eq!(searched.collect::<String>(), SEARCHES);
}

#[test]
fn two_cores_share_one_budget_of_nodes_and_repeat_their_search() {
    let fen = SEARCHES.split('\t').next().unwrap();
    let [first, second] = [(); 2].map(|()| think(fen, |it| it.threads(None).nodes(40_000)));
    assert!((40_000..40_300).contains(&first.nodes()), "{}", first.nodes());
    assert_eq!(first, second);
}
