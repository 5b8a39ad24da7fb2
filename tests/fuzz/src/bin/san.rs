//! Each line is refused, or is a legal move whose SAN and squares are accepted too.

#![no_main]

use parlour_core::chess::{Position, Rules};

libfuzzer_sys::fuzz_target!(|lines: &str| {
    for rules in [Rules::Fide, Rules::Simple] {
        let mut position = Position::new(rules);
        for line in lines.lines() {
            let Ok(mv) = position.read_move(line) else { continue };
            assert!(position.legal_moves().any(|legal| legal == mv));
            assert_eq!(position.read_move(&mv.to_string()), Ok(mv));
            assert_eq!(
                position.read_move(&position.san(mv).to_string()).map(|it| it.to()),
                Ok(mv.to())
            );
            assert_eq!(position.play(mv), Ok(()));
        }
    }
});
