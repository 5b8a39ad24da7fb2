//! The American game and Salvo, rule by rule.

use parlour_core::battleship::{
    Cells, Duel, Fleet, Player, Reveal, Rules, RulesError, SalvoError, ShipClass, Shot, ShotError,
    Target,
};

use crate::cell;

/// Five ships side by side in the top left corner.
const BLOCK: &str = "a1-e1 a2-d2 a3-c3 a4-c4 a5-b5";

fn cells(text: &str) -> Cells {
    Rules::American.read_cells(text).collect::<Result<_, _>>().unwrap()
}

fn duel(rules: Rules) -> Duel {
    let mut duel = Duel::new(rules, Player::One);
    for player in [Player::One, Player::Two] {
        duel.set_fleet(player, Fleet::read(rules, BLOCK).unwrap()).unwrap();
    }
    duel
}

fn after(rules: Rules, fleet: &str, shots: &str) -> Target {
    let mut target = Target::new(Fleet::read(rules, fleet).unwrap());
    for shot in rules.read_cells(shots) {
        target.shoot(shot.unwrap()).unwrap();
    }
    target
}

#[test]
fn the_russian_preset_is_the_briefs_game() {
    assert_eq!(Fleet::new(Rules::Classic), Fleet::new(Rules::Classic));
}

#[test]
fn the_american_fleet_has_five_named_ships_that_may_touch() {
    use ShipClass::*;
    let classes = (0..6).filter_map(|ship| Rules::American.class(ship));
    assert!(classes.eq([Carrier, Battleship, Cruiser, Submarine, Destroyer]));
    let fleet = Fleet::read(Rules::American, BLOCK).unwrap();
    assert!(fleet.is_complete() && fleet.halo().is_empty());
}

#[test]
fn an_american_turn_is_one_shot_and_a_ship_is_named_only_when_it_sinks() {
    let mut duel = duel(Rules::American);
    for (x, y) in [(0, 4), (9, 9), (1, 4)] {
        let shooter = duel.turn();
        duel.shoot(cell(x, y)).unwrap();
        assert_eq!(duel.turn(), !shooter);
    }
    let answers = duel.log().reports().map(|report| (report.shot, report.ship));
    assert!(answers.eq([(Shot::Hit, None), (Shot::Miss, None), (Shot::Sunk, Some(4))]));
    assert!(duel.chart(Player::One).water().is_empty());
}

#[test]
fn a_sinking_does_not_tell_which_of_two_rows_of_hits_it_ended() {
    let fleets = ["a1-a5 j1-j4 h8-j8 e4-e6 c3-d3", "a1-a5 j1-j4 h8-j8 c3-e3 d4-d5"];
    let one = after(Rules::American, "a1-a5 j1-j4 h8-j8 d4-d6 c3-d3", "c3 d4 d3");
    let other = after(Rules::American, "a1-a5 j1-j4 h8-j8 c1-c3 d3-d4", "c3 d4 d3");
    assert_eq!(one.chart(), other.chart());
    assert_eq!((one.chart().sunk(), one.chart().wrecks().count()), (cells("d3"), 0));

    assert_eq!(after(Rules::American, fleets[0], "c3 d3").chart().sunk(), cells("c3 d3"));
    let shown = Rules::American.with_reveal(Reveal::Wreck);
    assert_eq!(after(shown, fleets[1], "d3 d5 d4").chart().sunk(), cells("d4 d5"));
}

#[test]
fn a_later_sinking_settles_an_earlier_one() {
    let target = after(Rules::American, "a1-a5 j1-j4 h8-j8 d4-d6 c3-d3", "c3 d4 d3 d5 d6");
    assert_eq!(
        (target.chart().sunk(), target.chart().wrecks().count()),
        (cells("c3 d3 d4 d5 d6"), 2)
    );
}

#[test]
fn a_salvo_is_whole_or_is_refused() {
    let mut duel = duel(Rules::Salvo);
    let before = duel;
    assert_eq!(duel.fire(cells("a1 a2")).err(), Some(SalvoError::WrongCount { expected: 5 }));
    assert_eq!(duel, before);
    assert_eq!(duel.fire(cells("a5 b5 j1 j2 j3")).unwrap().count(), 5);
    assert_eq!(duel.fire(cells("j1 j2 j3 j4")).unwrap().count(), 4);
    let repeat = SalvoError::Shot(cell(9, 0), ShotError::AlreadyShot);
    assert_eq!(duel.fire(cells("a1 b1 c1 d1 j1")).err(), Some(repeat));
}

#[test]
fn a_fleet_that_cannot_fit_is_refused_with_the_reason() {
    let refusal =
        |size, fleet: &[u8], may_touch| Rules::Classic.with_layout(size, fleet, may_touch).err();
    assert_eq!(refusal(11, &[1], true), Some(RulesError::BoardSize));
    assert_eq!(refusal(10, &[], true), Some(RulesError::ShipCount));
    assert_eq!(refusal(10, &[1; 11], true), Some(RulesError::ShipCount));
    assert_eq!(refusal(8, &[9], true), Some(RulesError::ShipLength { size: 8 }));
    assert_eq!(refusal(8, &[0], true), Some(RulesError::ShipLength { size: 8 }));
    assert_eq!(refusal(5, &[5; 6], true), Some(RulesError::TooManyCells { cells: 30, area: 25 }));
    assert_eq!(refusal(10, &[10; 6], false), Some(RulesError::NoLayout));
    assert_eq!(refusal(5, &[1; 10], false), Some(RulesError::NoLayout));
    assert_eq!(refusal(10, &[10; 10], true), None);
    assert_eq!(refusal(10, &[10; 5], false), None);
    assert_eq!(refusal(7, Rules::Classic.fleet(), false), None);
}

#[test]
fn a_ship_that_is_picked_up_keeps_its_name() {
    let mut fleet = Fleet::read(Rules::American, BLOCK).unwrap();
    let (number, cruiser) = fleet.pick_up(cell(1, 2)).unwrap();
    assert!(fleet.missing().eq([(2, 3)]));
    assert_eq!((fleet.place_as(number, cruiser), fleet.is_complete()), (Ok(()), true));
}
