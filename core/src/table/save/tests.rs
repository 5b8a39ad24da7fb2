use std::string::ToString;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use super::{CHECKSUM, DecodeError, MAX_SAVE_BYTES, encode};
use crate::battleship::{Fleet, Hunt};
use crate::chess::{self, Position};
use crate::table::{GameKind, Invitation, PLAYERS, Port, Setup, Table};

fn decode(bytes: &[u8]) -> Result<Table, DecodeError> {
    let mut table = Table::blank();
    super::decode(bytes, &mut table).map(|()| table)
}

fn laid(setup: Setup, rng: &mut dyn RngCore) -> Table {
    let mut table = Table { date: Some((u16::MAX, 12, 31)), ..Table::blank() };
    setup.lay(&mut table, Port::First, rng);
    table
}

/// A table after up to `steps` random ships, shots or moves.
fn played(seed: u64, steps: usize) -> Table {
    let rng = &mut Xoshiro128PlusPlus::seed_from_u64(seed);
    let setup = Setup::new(GameKind::ALL[rng.next_u32() as usize % GameKind::ALL.len()]);
    let setup = match rng.next_u32() % 4 {
        0 => setup.against("hard".parse().unwrap()).clock("5+3".parse().unwrap()),
        1 => setup.hunt(Hunt::new(rng.next_u64())),
        2 => setup.invite(Invitation::new("code", "[::1]:7").unwrap()).names("Anna", "Борис"),
        _ => setup,
    };
    let mut table = laid(setup, rng);
    if let Some(rules) = table.duel().map(|duel| duel.rules()) {
        for player in PLAYERS {
            let mut fleet = Fleet::new(rules);
            fleet.complete_at_random(rng).unwrap();
            (steps..8).for_each(|_| _ = fleet.undo());
            table.set_fleet(player, fleet);
        }
    }
    for _ in 0..steps {
        let pick = rng.next_u32() as usize;
        if let Some(rules) = table.kind().sea() {
            let _ = table.shoot(rules.board().into_iter().cycle().nth(pick % 100).unwrap());
        } else if let Some(mv) =
            table.chess().and_then(|it| it.position().legal_moves().nth(pick % 20))
        {
            let _ = table.play(mv);
        }
    }
    if seed.is_multiple_of(5) {
        table.resign(table.turn());
    }
    table
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_table_comes_back_exactly(seed: u64, steps in prop_oneof![0..10_usize, 0..300_usize]) {
        let table = played(seed, steps);
        prop_assert_eq!(decode(encode(&table, &mut [0; MAX_SAVE_BYTES]).unwrap()), Ok(table));
    }

    #[test]
    fn a_forged_save_is_refused_or_is_a_real_game(seed: u64, at: prop::sample::Index, byte: u8) {
        let mut bytes = encode(&played(seed, 30), &mut [0; MAX_SAVE_BYTES]).unwrap().to_vec();
        let (content, checksum) = bytes.split_last_chunk_mut().unwrap();
        content[at.index(content.len())] = byte;
        *checksum = CHECKSUM.checksum(content).to_le_bytes();
        if let Ok(table) = decode(&bytes) {
            prop_assert_eq!(decode(encode(&table, &mut [0; MAX_SAVE_BYTES]).unwrap()), Ok(table));
        }
    }
}

#[test]
fn the_largest_table_fits_and_survives_the_checkpoint() {
    let fen =
        "r1b1k1n1/1p1p1p1p/p1p1p1p1/1q1b1r1n/1Q1B1R1N/P1P1P1P1/1P1P1P1P/R1B1K1N1 w Qq - 99 9999";
    let mut game = chess::Game::new(Position::from_fen(fen, chess::Rules::Fide).unwrap());
    let name = "ж".repeat(40);
    let invitation = Invitation::new(&"c".repeat(12), &"a".repeat(64)).unwrap();
    for (ply, mv) in ["a1a2", "a8a7", "a2a1", "a7a8"].iter().cycle().take(1500).enumerate() {
        game.replay(mv.parse().unwrap()).unwrap();
        if ply + 1 == chess::Game::MAX_PLIES || ply == 1499 {
            let setup = Setup::new(GameKind::Chess).game(&game).names(&name, &name);
            let setup = setup.clock("600+600".parse().unwrap()).invite(invitation.clone());
            let table = laid(setup, &mut Xoshiro128PlusPlus::seed_from_u64(0));
            let back = decode(encode(&table, &mut [0; MAX_SAVE_BYTES]).unwrap()).unwrap();
            let back = back.chess().unwrap();
            assert_eq!(back.position().fen().to_string(), game.position().fen().to_string());
            assert_eq!((back.moves(), back.outcome()), (game.moves(), game.outcome()));
        }
    }
}
