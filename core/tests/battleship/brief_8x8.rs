//! The 8×8 brief, and the solo hunt on its maps.

use parlour_core::battleship::{
    Battleship8x8, Cell, CellError, Hunt, Rules, Shot, ShotError, read_cell,
};

use crate::{cell, rng};

const EXAMPLE: u64 = -1_150_950_973_573_693_440_i64 as u64;

fn at(text: &str) -> Cell {
    read_cell(Rules::Small, text).unwrap()
}

#[test]
fn the_example_gives_the_briefs_picture() {
    assert_eq!(EXAMPLE, 0b11110000_00000111_00000000_00110000_00000010_01000000_00000000_00000000);
    let mut battle = Battleship8x8::new(EXAMPLE);
    let answers = ["A1", "B2", "C3", "D4"].map(|shot| battle.shoot(shot).unwrap());
    assert_eq!(answers, [true, false, false, true]);
    assert_eq!(
        battle.state().to_string(),
        "☒☐☐☐....\n.×...☐☐☐\n..×.....\n..☐☒....\n......☐.\n.☐......\n........\n........"
    );
}

#[test]
fn there_are_no_fields_but_ships_and_shots() {
    assert_eq!(Battleship8x8::new(5), Battleship8x8 { ships: 5, shots: 0 });
}

#[test]
fn letters_are_columns_and_digits_are_rows_from_the_top_bit_down() {
    let names = ('1'..='8').flat_map(|row| ('A'..='H').map(move |column| format!("{column}{row}")));
    for (bit, name) in (0..64).rev().zip(names) {
        let mut battle = Battleship8x8::new(1 << bit);
        assert_eq!((battle.shoot(&name), battle.shots), (Ok(true), 1 << bit), "{name}");
    }
}

#[test]
fn a_repeated_shot_gets_the_same_answer() {
    let mut battle = Battleship8x8::new(EXAMPLE);
    let answers = ["A1", "A1", "B2", "B2"].map(|shot| battle.shoot(shot).unwrap());
    assert_eq!((answers, battle.shots.count_ones()), ([true, true, false, false], 2));
}

#[test]
fn a_bad_cell_is_an_error_that_changes_nothing() {
    let mut battle = Battleship8x8::new(EXAMPLE);
    for text in ["I1", "A0", "A9", "A10", "A257", "Б1"] {
        assert_eq!(battle.shoot(text), Err(CellError::OffBoard), "{text}");
    }
    for text in ["", "A", "1", "1A", "0,0", "AA1", "A1B2", "A+1"] {
        assert_eq!(battle.shoot(text), Err(CellError::Unreadable), "{text}");
    }
    assert_eq!(battle, Battleship8x8::new(EXAMPLE));
}

#[test]
fn the_briefs_cyrillic_a_is_column_a() {
    assert_eq!(Battleship8x8::new(1 << 63).shoot("\u{410}1"), Ok(true));
}

#[test]
fn a_hunt_for_a_legal_fleet_sinks_ships_and_marks_halos() {
    let mut hunt = Hunt::new(EXAMPLE);
    assert_eq!(hunt.shoot(at("C4")), Ok(Shot::Hit));
    assert_eq!(hunt.shoot(at("D4")), Ok(Shot::Sunk));
    assert_eq!(hunt.shoot(at("E5")), Err(ShotError::KnownWater));
    assert_eq!(hunt.shoot(cell(8, 0)), Err(ShotError::OffBoard));
    assert!(hunt.chart().afloat().eq([4, 3, 1, 1]));
    assert_eq!((hunt.shots(), hunt.cells_left()), (&[at("C4"), at("D4")][..], 9));
}

#[test]
fn a_hunt_on_any_other_map_has_only_hits_and_misses() {
    let extra_ship = EXAMPLE | 1;
    let missing_ship = EXAMPLE & (EXAMPLE - 1);
    let bent_ship = EXAMPLE ^ 1 << 60 ^ 1 << 55;
    let touching_ships = missing_ship | 1 << 16;
    for map in [extra_ship, missing_ship, bent_ship, touching_ships, u64::MAX] {
        let mut hunt = Hunt::new(map);
        assert_eq!((hunt.map(), hunt.chart().afloat().count()), (map, 0));
        for cell in hunt.ships() {
            assert!(!hunt.is_won());
            assert_eq!(hunt.shoot(cell), Ok(Shot::Hit));
        }
        assert!(hunt.is_won() && hunt.chart().water().is_empty());
    }
}

#[test]
fn an_empty_map_is_won_from_the_start() {
    let mut hunt = Hunt::new(0);
    assert!(hunt.is_won());
    assert_eq!(hunt.shoot(at("A1")), Err(ShotError::GameOver));
}

#[test]
fn a_random_hunt_is_for_the_examples_fleet() {
    for seed in 0..50 {
        assert!(Hunt::random(&mut rng(seed)).chart().afloat().eq([4, 3, 2, 1, 1]));
    }
}

#[test]
fn a_map_is_signed_or_unsigned_in_three_bases() {
    for text in [
        "-1150950973573693440L",
        "17295793100135858176",
        "0xF007_0030_0240_0000",
        "0b11110000_00000111_00000000_00110000_00000010_01000000_00000000_00000000L;",
    ] {
        assert_eq!(Battleship8x8::read_map(text), Some(0xf007_0030_0240_0000), "{text}");
    }
}

#[test]
fn a_map_has_64_bits_and_no_more() {
    assert_eq!(Battleship8x8::read_map("-9223372036854775808"), Some(1 << 63));
    assert_eq!(Battleship8x8::read_map("18446744073709551615"), Some(u64::MAX));
    assert_eq!(Battleship8x8::read_map("-9223372036854775809"), None);
    assert_eq!(Battleship8x8::read_map("18446744073709551616"), None);
}

#[test]
fn half_a_number_is_no_map() {
    for text in ["", "L", "-", "0x", "0b2", "--1", "-+1", "0x+1", "1LL", "1.5", "1é"] {
        assert_eq!(Battleship8x8::read_map(text), None, "{text}");
    }
}
