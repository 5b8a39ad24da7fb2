//! Real PGN files, against what python-chess read from them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use parlour_core::chess::pgn::{Event, Reader};

fn events(file: &Path) -> Vec<Event> {
    let mut reader = Reader::new();
    let mut events: Vec<_> =
        fs::read(file).unwrap().into_iter().filter_map(|byte| reader.push(byte)).collect();
    events.extend(std::iter::from_fn(|| reader.finish()));
    events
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
        let row = |event| match event {
            Event::Game(game) => {
                format!("{}\t{}\t{}", game.number, game.plies, game.position.fen())
            }
            Event::Error(error) => panic!("{file}: {error}"),
        };
        assert_eq!(
            events(&data.join(file)).into_iter().map(row).collect::<Vec<_>>(),
            expected,
            "{file}"
        );
    }
}

#[test]
#[cfg_attr(not(outside_data), ignore = "needs PARLOUR_DATA")]
fn a_real_game_with_null_moves_is_read() {
    let data = tests::data().expect("PARLOUR_DATA is set");
    let [Event::Game(game)] = events(&data.join("pgn/chesslib/z0.pgn"))[..] else {
        panic!("not one game")
    };
    assert_eq!(
        (game.plies, game.position.fen().to_string()),
        (58, "r4rk1/1NpNnppb/pb5p/1p4qP/3P1P2/PB2R1P1/1P6/2RQ2K1 w - - 1 30".into())
    );
}
