//! A FEN is refused, or gives a position that can be played and written down again.

#![no_main]

use parlour_core::chess::{Position, Rules};

fn assert_reads_back(position: Position) {
    assert_eq!(Position::from_fen(&position.fen().to_string(), position.rules()), Ok(position));
}

libfuzzer_sys::fuzz_target!(|fen: &str| {
    for rules in [Rules::Fide, Rules::Simple] {
        let Ok(position) = Position::from_fen(fen, rules) else { continue };
        assert_reads_back(position);
        for mv in position.legal_moves() {
            let mut next = position;
            assert_eq!(next.play(mv), Ok(()));
            assert_reads_back(next);
        }
    }
});
