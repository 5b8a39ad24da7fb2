//! Each line is refused, or is a legal move whose SAN and squares are accepted too.

#![no_main]

use parlour_core::chess::{Letters, NotationError, Position, ReadMoveError, Rules};

const LETTERS: [Letters; 6] = [
    Letters::English,
    Letters::German,
    Letters::Russian,
    Letters::Greek,
    Letters::Classic,
    Letters::Figurines,
];

libfuzzer_sys::fuzz_target!(|lines: &str| {
    let letters = LETTERS[lines.len() % LETTERS.len()];
    let shuffled = Position::chess960(lines.len() as u16 % Position::CHESS960_STARTS);
    for mut position in [Rules::Fide, Rules::Simple].map(Position::new).into_iter().chain(shuffled)
    {
        for line in lines.lines() {
            let Ok(mv) = position.read_move_in(line, letters) else { continue };
            assert!(position.legal_moves().any(|legal| legal == mv));
            assert_eq!(position.read_move(&mv.to_string()), Ok(mv));
            assert_eq!(position.read_move(&position.san(mv).to_string()), Ok(mv));
            // A letter that is also a file may raise a question, but never gives another move.
            match position.read_move_in(&position.san_in(mv, letters).to_string(), letters) {
                Err(NotationError::Move(ReadMoveError::Ambiguous(..))) => {}
                reading => assert_eq!(reading, Ok(mv)),
            }
            assert_eq!(position.play(mv), Ok(()));
        }
    }
});
