//! The published move counts in `perft/*.epd`.

use std::fs;

use parlour_core::chess::{FenError, Position, Rules};

/// Two bishops give check along one diagonal.
const IMPOSSIBLE: &str = "B6b/8/8/8/2K5/5k2/8/b6B b - - 0 1";

/// Checks the counts up to `most_nodes`.
fn assert_counts(most_nodes: u64) {
    let data = tests::data().expect("PARLOUR_DATA is set");
    let mut checked = 0;
    for file in ["double-checks.epd", "whittington.epd"] {
        // Some of the lines end in a NUL.
        let text = fs::read_to_string(data.join("perft").join(file)).unwrap().replace('\0', "");
        for (fen, counts) in text.lines().filter_map(|line| line.split_once(';')) {
            let position = Position::from_fen(fen, Rules::Fide);
            if fen == IMPOSSIBLE {
                assert_eq!(position, Err(FenError::ImpossibleCheck));
                continue;
            }
            let position = position.unwrap_or_else(|why| panic!("{fen}: {why}"));
            for (depth, nodes) in counts.split(';').filter_map(|count| count.trim().split_once(' '))
            {
                let (depth, nodes) = (depth[1..].parse().unwrap(), nodes.parse().unwrap());
                if nodes <= most_nodes {
                    assert_eq!(position.perft(depth), nodes, "{fen} at depth {depth}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 900, "only {checked} counts were found");
}

#[test]
#[cfg_attr(not(outside_data), ignore = "needs PARLOUR_DATA")]
fn counts_up_to_ten_million_match() {
    assert_counts(10_000_000);
}

#[test]
#[ignore = "counts 15 billion nodes; run it with --release"]
fn every_count_matches() {
    assert_counts(u64::MAX);
}
