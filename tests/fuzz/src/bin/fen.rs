//! A FEN is refused, or gives a position that can be played, judged and written down again.

#![no_main]

use parlour_core::chess::{Position, Rules};

fn assert_reads_back(position: Position) {
    if position.is_chess960() {
        for fen in [position.fen().to_string(), position.shredder_fen().to_string()] {
            assert_eq!(Position::from_chess960_fen(&fen), Ok(position));
        }
    } else {
        assert_eq!(Position::from_fen(&position.fen().to_string(), position.rules()), Ok(position));
    }
}

libfuzzer_sys::fuzz_target!(|fen: &str| {
    let readings = [
        Position::from_fen(fen, Rules::Fide),
        Position::from_fen(fen, Rules::Simple),
        Position::from_chess960_fen(fen),
    ];
    for position in readings.into_iter().flatten() {
        assert_reads_back(position);
        let may_mate = !position.is_dead() && position.can_win(position.turn());
        for mv in position.legal_moves() {
            let mut next = position;
            assert_eq!(next.play(mv), Ok(()));
            assert_reads_back(next);
            assert!(may_mate || !next.in_check() || next.legal_moves().next().is_some());
        }
    }
});
