//! The published move counts in `perft/*.epd` and `chess960.epd`.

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

/// Checks the counts of `chess960.epd` up to `most_nodes`, from Shredder-FEN and from X-FEN.
fn assert_chess960_counts(most_nodes: u64) {
    let data = tests::data().expect("PARLOUR_DATA is set");
    let text = fs::read_to_string(data.join("chess960.epd")).unwrap();
    assert_eq!(text.lines().count(), 960);
    for line in text.lines() {
        let position = Position::from_chess960_fen(line).unwrap();
        assert!(line.starts_with(&position.shredder_fen().to_string()), "{line}");
        assert_eq!(Position::from_chess960_fen(&position.fen().to_string()), Ok(position));
        let unannounced = Position::from_fen(line, Rules::Fide).unwrap();
        assert_eq!(unannounced.perft(2), position.perft(2), "{line}");
        for (depth, nodes) in line.split(";D").skip(1).filter_map(|count| count.split_once(' ')) {
            let (depth, nodes) = (depth.parse().unwrap(), nodes.trim().parse().unwrap());
            if nodes <= most_nodes {
                assert_eq!(position.perft(depth), nodes, "{line} at depth {depth}");
            }
        }
    }
}

#[test]
#[cfg_attr(not(outside_data), ignore = "needs PARLOUR_DATA")]
fn chess960_counts_up_to_half_a_million_match() {
    assert_chess960_counts(500_000);
}

#[test]
#[ignore = "counts billions of nodes; run it with --release"]
fn chess960_counts_up_to_fifty_million_match() {
    assert_chess960_counts(50_000_000);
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
