//! The rules of the 10×10 brief, sentence by sentence, and what a game needs besides.

use std::collections::HashSet;

use parlour_core::battleship::PlacementError::{self, *};
use parlour_core::battleship::{
    Cell, Cells, Duel, Fleet, Player, Rules, SetFleetError, Ship, Shot, ShotError, Target,
};

use crate::{FLEET, cell, duel, fleet};

/// Types the next ship, and checks that a refusal changes nothing.
fn enter(fleet: &mut Fleet, text: &str) -> Result<(), PlacementError> {
    let before = *fleet;
    let ship = Rules::Classic.read_ship(text, fleet.next_length().unwrap());
    ship.and_then(|ship| fleet.place(ship)).inspect_err(|_| assert_eq!(*fleet, before))
}

#[test]
fn each_player_has_an_empty_board_of_ten_by_ten() {
    let duel = Duel::new(Rules::Classic, Player::One);
    for player in [Player::One, Player::Two] {
        assert!(duel.fleet(player).cells().is_empty());
        assert_eq!(duel.chart(player).unknown().len(), 100);
    }
    assert_eq!((Cell::new(10, 0), Cell::new(0, 10)), (None, None));
}

#[test]
fn the_ten_ships_are_entered_in_turn_from_the_longest() {
    let mut fleet = Fleet::new(Rules::Classic);
    for (text, length) in FLEET.split(' ').zip([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]) {
        assert_eq!(fleet.next_length(), Some(length));
        assert_eq!(enter(&mut fleet, text), Ok(()));
    }
    assert!(fleet.is_complete());
    assert_eq!(fleet.place(Rules::Classic.read_ship("7,7", 1).unwrap()), Err(FleetComplete));
}

#[test]
fn a_ship_lies_across_or_down_and_x_is_the_column() {
    let read = |text| Rules::Classic.read_ship(text, 2).ok();
    assert_eq!(read("3,1;4,1"), Rules::Classic.ship(cell(3, 1), 2, false));
    assert_eq!(read("3,1;3,2"), Rules::Classic.ship(cell(3, 1), 2, true));
}

#[test]
fn a_coordinate_is_two_numbers_from_0_to_9_split_by_a_comma() {
    for bad in
        ["10,0", "0,10", "-1,0", "0,-1", "+1,0", "0.3", "0 3", "03", "0,", ",3", "0,3,1", "a,b"]
    {
        let text = format!("{bad};0,1;0,2;0,3");
        assert_eq!(enter(&mut fleet(""), &text), Err(BadCoordinate), "{text}");
    }
}

#[test]
fn a_ship_has_as_many_coordinates_as_decks() {
    let wrong = |found| Err(WrongCount { expected: 4, found });
    assert_eq!(enter(&mut fleet(""), "0,0;0,1;0,2"), wrong(3));
    assert_eq!(enter(&mut fleet(""), "0,0;0,1;0,2;0,3;0,4"), wrong(5));
    assert_eq!(enter(&mut fleet(""), &"0,0;".repeat(260)), wrong(255));
}

#[test]
fn scattered_bent_diagonal_repeated_or_wrapping_cells_are_not_a_ship() {
    for text in [
        "0,0;5,5;2,7;9,1",
        "0,0;0,1;0,2;0,4",
        "0,0;0,1;0,2;1,2",
        "0,0;1,0;0,1;1,1",
        "0,0;1,1;2,2;3,3",
        "0,0;0,1;0,2;0,2",
        "8,0;9,0;0,1;1,1",
    ] {
        assert_eq!(enter(&mut fleet(""), text), Err(NotAShip), "{text}");
    }
}

#[test]
fn a_ship_goes_on_free_water() {
    assert_eq!(enter(&mut fleet("3,3-6,3"), "4,2;4,3;4,4"), Err(Occupied));
}

#[test]
fn ships_touch_neither_by_a_side_nor_by_a_corner() {
    for text in ["3,4;4,4;5,4", "7,3;8,3;9,3", "7,4;7,5;7,6", "0,2;1,2;2,2"] {
        assert_eq!(enter(&mut fleet("3,3-6,3"), text), Err(Touching), "{text}");
    }
}

#[test]
fn the_five_faults_are_tested_in_order_and_have_different_messages() {
    // Each line has the later faults as well.
    let lines = ["3,3;5,5;7,7;x", "3,3;5,5;7,7;4,4", "3,3;4,4;5,5", "3,3;3,4;3,5", "3,4;3,5;3,6"];
    let faults = lines.map(|text| enter(&mut fleet("3,3-6,3"), text).unwrap_err());
    let wrong_count = WrongCount { expected: 3, found: 4 };
    assert_eq!(faults, [BadCoordinate, wrong_count, NotAShip, Occupied, Touching]);
    assert_eq!(HashSet::from(faults.map(|fault| fault.to_string())).len(), 5);
}

#[test]
fn halos_may_overlap_and_never_wrap_round_an_edge() {
    let mut fleet = fleet("9,0-9,3");
    assert_eq!(fleet.halo().len(), 6);
    assert_eq!(enter(&mut fleet, "0,1-0,3"), Ok(()));
    assert_eq!(enter(&mut fleet, "7,0-7,2"), Ok(()));
}

#[test]
fn undo_takes_back_the_latest_ship() {
    let mut two = fleet("0,0-3,0 0,2-2,2");
    assert_eq!(two.undo().map(Ship::first), Some(cell(0, 2)));
    assert_eq!(two, fleet("0,0-3,0"));
    two.undo();
    assert_eq!((two.undo(), two), (None, Fleet::new(Rules::Classic)));
}

#[test]
fn a_ship_or_fleet_from_the_larger_board_is_refused_on_the_smaller() {
    let ship = Rules::Classic.read_ship("5,0-8,0", 4).unwrap();
    assert_eq!(Fleet::new(Rules::Small).place(ship), Err(BadCoordinate));
    let mut duel = Duel::new(Rules::Small, Player::One);
    assert_eq!(duel.set_fleet(Player::One, fleet(FLEET)), Err(SetFleetError::WrongRules));
}

#[test]
fn the_battle_starts_once_both_fleets_are_placed() {
    let mut duel = Duel::new(Rules::Classic, Player::One);
    duel.set_fleet(Player::Two, fleet(FLEET)).unwrap();
    duel.set_fleet(Player::One, fleet("0,0-3,0")).unwrap();
    assert_eq!((duel.shoot(cell(0, 0)), duel.winner()), (Err(ShotError::NotStarted), None));
    assert_eq!(Target::new(fleet("0,0-3,0")).shoot(cell(0, 0)), Err(ShotError::NotStarted));

    duel.set_fleet(Player::One, fleet(FLEET)).unwrap();
    assert!(duel.has_started());
    assert_eq!(duel.set_fleet(Player::One, fleet("")), Err(SetFleetError::TooLate));
}

#[test]
fn either_player_may_shoot_first_and_a_miss_passes_the_turn() {
    for first in [Player::One, Player::Two] {
        let mut duel = duel(first);
        assert_eq!(duel.turn(), first);
        assert_eq!((duel.shoot(cell(5, 5)), duel.turn()), (Ok(Shot::Miss), !first));
        assert_eq!(duel.first(), first);
    }
}

#[test]
fn a_hit_or_a_sinking_keeps_the_turn() {
    let mut duel = duel(Player::One);
    assert_eq!((duel.shoot(cell(9, 0)), duel.turn()), (Ok(Shot::Hit), Player::One));
    assert_eq!((duel.shoot(cell(9, 1)), duel.turn()), (Ok(Shot::Sunk), Player::One));
}

#[test]
fn a_shot_at_a_known_cell_is_refused_and_the_turn_stays() {
    let mut duel = duel(Player::One);
    duel.shoot(cell(9, 9)).unwrap();
    assert_eq!(
        duel.chart(Player::One).water(),
        Cells::from_iter([cell(8, 8), cell(9, 8), cell(8, 9)])
    );
    let before = duel;
    assert_eq!(duel.shoot(cell(9, 9)), Err(ShotError::AlreadyShot));
    assert_eq!(duel.shoot(cell(8, 8)), Err(ShotError::KnownWater));
    assert_eq!(duel, before);
}

#[test]
fn sinking_the_last_ship_wins_and_ends_the_game() {
    let mut duel = duel(Player::Two);
    for cell in fleet(FLEET).cells() {
        assert_eq!(duel.winner(), None);
        duel.shoot(cell).unwrap();
    }
    assert_eq!(duel.shoot(cell(0, 9)), Err(ShotError::GameOver));
    duel.resign(Player::Two);
    assert_eq!((duel.winner(), duel.resigned()), (Some(Player::Two), None));
}

#[test]
fn resigning_loses_even_while_placing() {
    let mut duel = Duel::new(Rules::Classic, Player::One);
    duel.resign(Player::One);
    assert_eq!((duel.winner(), duel.resigned()), (Some(Player::Two), Some(Player::One)));
    assert_eq!(duel.set_fleet(Player::One, fleet(FLEET)), Err(SetFleetError::TooLate));
    assert_eq!(duel.shoot(cell(0, 0)), Err(ShotError::GameOver));
}

#[test]
fn a_chart_does_not_tell_the_length_of_a_wounded_ship() {
    let other = FLEET.replace("0,0;1,0;2,0;3,0", "0,9;1,9;2,9;3,9").replace("2,2;3,2", "0,0;1,0");
    let charts = [FLEET, &other].map(|line| {
        let mut target = Target::new(fleet(line));
        assert_eq!(target.shoot(cell(0, 0)), Ok(Shot::Hit));
        target.chart()
    });
    assert_eq!(charts[0], charts[1]);
}
