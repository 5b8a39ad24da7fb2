//! Random games, saved to a file and opened by another console.

use crc::{CRC_32_ISO_HDLC, Crc};
use parlour_core::chess::{Position, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::rig::Rig;

const STARTS: [&str; 7] = [
    "new chess",
    "new chess 5+3\nname 1 Anna\nname 2 Борис",
    "new simple-chess",
    "new battleship\nauto\nauto",
    "new battleship easy\nauto",
    "new battleship8\nauto\nauto",
    "new battleship8 solo",
];

/// A game after a move or a shot for each of `picks`.
fn played(start: &str, picks: &[usize], resigns: bool) -> Rig {
    let mut rig = Rig::pipe();
    rig.enter(start);
    let rules = if start.contains("simple") { Rules::Simple } else { Rules::Fide };
    let mut position = Position::new(rules);
    for &pick in picks {
        if !start.contains("chess") {
            rig.enter(&format!("{}{}", (b'a' + pick as u8 % 8) as char, pick / 8 % 8 + 1));
        } else if let Some(mv) = position.legal_moves().nth(pick % 20) {
            position.play(mv).unwrap();
            rig.enter(&mv.to_string());
        }
    }
    if resigns {
        rig.enter("resign");
    }
    rig
}

fn saved(rig: &mut Rig) -> Option<Vec<u8>> {
    rig.enter("save out");
    rig.machine.memory.files.remove("out")
}

fn opened(bytes: &[u8]) -> Rig {
    let mut rig = Rig::pipe();
    rig.machine.memory.files.insert("in".to_owned(), bytes.to_vec());
    rig.enter("resume in");
    rig
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_comes_back_exactly(
        start in prop::sample::select(&STARTS),
        picks in prop::collection::vec(0..64_usize, 0..150),
        resigns in prop::bool::weighted(0.2),
    ) {
        let mut rig = played(start, &picks, resigns);
        let bytes = saved(&mut rig).unwrap();
        let mut other = opened(&bytes);
        prop_assert_eq!(other.enter("board"), rig.enter("board"));
        prop_assert_eq!(saved(&mut other), Some(bytes));
    }

    #[test]
    fn a_forged_save_is_refused_or_is_a_real_game(
        start in prop::sample::select(&STARTS),
        picks in prop::collection::vec(0..64_usize, 30),
        forgeries: [(prop::sample::Index, u8); 4],
    ) {
        let honest = saved(&mut played(start, &picks, false)).unwrap();
        for (at, byte) in forgeries {
            let mut bytes = honest.clone();
            let (content, checksum) = bytes.split_last_chunk_mut().unwrap();
            content[at.index(content.len())] = byte;
            *checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(content).to_le_bytes();
            if let Some(bytes) = saved(&mut opened(&bytes)) {
                prop_assert_eq!(saved(&mut opened(&bytes)), Some(bytes));
            }
        }
    }
}
