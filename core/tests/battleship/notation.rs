//! The ways to type cells, ships and fleets.

use parlour_core::battleship::{
    CellError, Computer, Fleet, PlacementError, Rules, Skill, read_cell, split_ships,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{BOTH_RULES, FLEET, cell, fleet, rng};

#[test]
fn every_cell_reads_back_from_its_name() {
    for rules in BOTH_RULES {
        for cell in rules.board() {
            assert_eq!(read_cell(rules, &cell.name(rules).to_string()), Ok(cell));
        }
    }
}

#[test]
fn paper_columns_are_latin_or_russian_in_either_case() {
    for columns in ["ABCDEFGHIJ", "abcdefghij", "АБВГДЕЖЗИК", "абвгдежзик"] {
        for (x, letter) in (0..).zip(columns.chars()) {
            assert_eq!(read_cell(Rules::Classic, &format!("{letter}1")), Ok(cell(x, 0)));
            assert_eq!(read_cell(Rules::Classic, &format!("{letter}-10")), Ok(cell(x, 9)));
        }
    }
    for text in ["Ё1", "Й1", "Л1", "K1", "A0", "A11"] {
        assert_eq!(read_cell(Rules::Classic, text), Err(CellError::OffBoard), "{text}");
    }
}

#[test]
fn cyrillic_letters_are_look_alikes_only_on_the_small_board() {
    let (ve, es, beta) = ("\u{412}1", "\u{421}1", "\u{392}1");
    let read = |rules| [ve, es, beta].map(|text| read_cell(rules, text).ok().map(|cell| cell.x()));
    assert_eq!(read(Rules::Small), [Some(1), Some(2), Some(1)]);
    assert_eq!(read(Rules::Classic), [Some(2), None, Some(1)]);
}

#[test]
fn all_spellings_of_a_ship_agree() {
    let ship = Rules::Classic.read_ship("1,4;1,5;1,6", 3).unwrap();
    for text in [
        "1,6;1,4;1,5",
        "\u{feff} 1 , 4 ; 1,5\t;1,6;\r\n",
        "1,4-1,6",
        "1,6 – 1,4",
        "b5-B7",
        "Б-5—Б-7",
        "b5, b6, b7",
        "b 5;1,5;б7",
    ] {
        assert_eq!(Rules::Classic.read_ship(text, 3), Ok(ship), "{text}");
        assert_eq!(split_ships(Rules::Classic, text).count(), 1, "{text}");
    }
}

#[test]
fn a_range_has_the_same_faults_as_a_list() {
    let fault = |text| Rules::Classic.read_ship(text, 3).unwrap_err();
    for text in ["0,8-0,10", "0,0-", "0,0-0,1-0,2", "0,0;0,1-0,2"] {
        assert_eq!(fault(text), PlacementError::BadCoordinate, "{text}");
    }
    assert_eq!(fault("0,0-0,9"), PlacementError::WrongCount { expected: 3, found: 10 });
    assert_eq!(fault("0,0-2,2"), PlacementError::NotAShip);
}

#[test]
fn a_fleet_is_written_as_it_is_read() {
    assert_eq!(fleet(FLEET).to_string(), FLEET);
}

#[test]
fn a_line_may_list_its_ships_in_any_order() {
    let backwards: Vec<_> = FLEET.rsplit(' ').collect();
    assert_eq!(fleet(&backwards.join(" ")).cells(), fleet(FLEET).cells());
}

#[test]
fn a_line_with_a_ship_too_many_or_a_long_ship_missing_is_refused() {
    let read = |rules, line: &str| Fleet::read(rules, line).unwrap_err();
    assert_eq!(read(Rules::Classic, &format!("{FLEET} 7,7")), PlacementError::FleetComplete);
    assert_eq!(read(Rules::Small, "A1-D1 F2-H2 C4-D4 G5 B6 H8"), PlacementError::FleetComplete);
    assert_eq!(
        read(Rules::Small, "F2-H2 G5"),
        PlacementError::WrongCount { expected: 4, found: 3 }
    );
}

#[test]
fn spaces_may_stand_between_the_cells_or_the_ends_of_a_ship() {
    let ship = Rules::Classic.read_ship("a1-a4", 4).unwrap();
    for text in ["A1 A4", "a4  a1", "а1 а2 а3 а4", "0,0 0,3", "0,0 0,1 0,2 0,3", "a1, a2, a3, a4"]
    {
        assert_eq!(Rules::Classic.read_ship(text, 4), Ok(ship), "{text}");
        let mut fleet = Fleet::new(Rules::Classic);
        assert_eq!((fleet.place_all(text), fleet.ships()), (Ok(()), &[ship][..]), "{text}");
    }
    for (text, found) in [("а3 б3 в3", 3), ("a1 a3", 3), ("0,0;0,3", 2), ("a1 d4", 2), ("a1", 1)]
    {
        let fault = Fleet::new(Rules::Classic).place_all(text);
        assert_eq!(fault, Err(PlacementError::WrongCount { expected: 4, found }), "{text}");
    }
}

#[test]
fn all_spellings_of_a_fleet_agree() {
    let plain = fleet("a1-a4 c1-c3 e1-e3 g1-g2 i1-i2 a6-a7 c6 e6 g6 i6");
    for line in [
        "a1-a4, c1-c3, e1-e3, g1-g2, i1-i2, a6-a7, c6, e6, g6, i6",
        "а1-а4, в1-в3, д1-д3, ж1-ж2, и1-и2, а6-а7, в6, д6, ж6, и6",
        "a1-a4,c1-c3,e1-e3,g1-g2,i1-i2,a6-a7,c6 e6 g6 i6",
        "a1-a4,c1-c3,e1-e3,g1-g2,i1-i2,a6-a7,c6,e6,g6,i6",
        "a1-a4; c1-c3; e1-e3; g1-g2; i1-i2; a6-a7; c6; e6; g6; i6",
        "c6, a1-a4, e6, c1-c3, g6, e1-e3, i6, g1-g2, i1-i2, a6-a7",
        "a1;a2;a3;a4, c1;c2;c3, e1,e2,e3, g1,g2, i1,i2, a6,a7, c6, e6, g6, i6",
        "a1 a4 c1 c2 c3 e1 e3 g1 g2 i1 i2 a6 a7 c6 e6 g6 i6",
    ] {
        assert_eq!(Fleet::read(Rules::Classic, line), Ok(plain), "{line}");
    }
    let touching = Fleet::read(Rules::Classic, "a1-a4, b1-b3, e1-e3");
    assert_eq!(touching, Err(PlacementError::Touching));
}

fn any_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(&BOTH_RULES[..])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn case_and_spaces_change_nothing(
        rules in any_rules(),
        seed: u64,
        pad in "[ \t\u{a0}]{0,2}",
        end in ";?(\r|\n|\r\n)?",
    ) {
        let fleet = Computer::new(Skill::Hard).arrange(rules, &mut rng(seed));
        let line = fleet.to_string().to_lowercase();
        let line = line.replace(',', &format!("{pad},{pad}")).replace(';', &format!("{pad};{pad}"));
        prop_assert_eq!(Fleet::read(rules, &format!("\u{feff}{pad}{line}{pad}{end}")), Ok(fleet));
    }

    #[test]
    fn whatever_is_read_lies_on_the_board(
        rules in any_rules(),
        text in "([0-9],[0-9]|[a-kА-Л][0-9]|[-–;, 0-9]|.){0,6}",
        length in prop_oneof![0..5u8, any::<u8>()],
    ) {
        if let Ok(cell) = read_cell(rules, &text) {
            prop_assert!(rules.board().contains(cell));
        }
        if let Ok(ship) = rules.read_ship(&text, length) {
            prop_assert_eq!((ship.cells() & rules.board()).len(), u32::from(length));
        }
        if let Ok(fleet) = Fleet::read(rules, &text) {
            prop_assert_eq!(Fleet::read(rules, &fleet.to_string()), Ok(fleet));
        }
    }

    #[test]
    fn splitting_drops_only_spaces(rules in any_rules(), line in "[-–;, \t0-9aбЯ🛥]{0,30}1") {
        let ships: Vec<_> = split_ships(rules, &line).collect();
        let squeeze = |text: &str| text.replace(char::is_whitespace, "");
        prop_assert_eq!(squeeze(&ships.concat()), squeeze(&line));
        prop_assert!(ships.iter().all(|ship| !ship.is_empty() && ship.trim() == *ship));
    }
}
