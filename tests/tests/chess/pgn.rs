//! Real PGN files, against what python-chess read from them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use parlour_core::chess::{Game, pgn};

/// Each game's number, plies and last position.
fn rows(file: &Path) -> Vec<String> {
    let text = fs::read(file).unwrap();
    let games = pgn::games(&text).map(|it| it.unwrap_or_else(|why| panic!("{file:?}: {why}")).game);
    let row = |(game, number): (Game, u32)| {
        format!("{number}\t{}\t{}", game.moves().len(), game.position().fen())
    };
    games.zip(1..).map(row).collect()
}

#[test]
#[cfg_attr(not(outside_data), ignore = "needs PARLOUR_DATA")]
fn every_game_has_the_expected_length_and_final_position() {
    let data = tests::data().expect("PARLOUR_DATA is set");
    let table = fs::read_to_string(data.join("pgn-expected.tsv")).unwrap();
    let mut expected = BTreeMap::<_, Vec<_>>::new();
    for (file, row) in table.lines().skip(1).filter_map(|line| line.split_once('\t')) {
        expected.entry(file).or_default().push(row);
    }
    assert!(!expected.is_empty());

    for (file, expected) in expected {
        assert_eq!(rows(&data.join(file)), expected, "{file}");
    }
}

#[test]
#[cfg_attr(not(outside_data), ignore = "needs PARLOUR_DATA")]
fn a_real_game_with_null_moves_is_read() {
    let data = tests::data().expect("PARLOUR_DATA is set");
    assert_eq!(
        rows(&data.join("pgn/chesslib/z0.pgn")),
        ["1\t58\tr4rk1/1NpNnppb/pb5p/1p4qP/3P1P2/PB2R1P1/1P6/2RQ2K1 w - - 1 30"]
    );
}
