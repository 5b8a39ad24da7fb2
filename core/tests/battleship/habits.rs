//! What `hard` learns from game to game. The `fleets` benchmark measures how much it gains.

use parlour_core::battleship::{Cells, Computer, Fleet, Habits, Rules, Skill, Target};
use rand_core::RngCore;

use crate::rng;

const HARD: Computer = Computer::new(Skill::Hard);

fn misses(computer: Computer, fleet: Fleet, rng: &mut dyn RngCore) -> u32 {
    let mut target = Target::new(fleet);
    while !target.is_sunk() {
        target.shoot(computer.aim(&target.chart(), rng).unwrap()).unwrap();
    }
    target.chart().misses().len()
}

fn uniform(rules: Rules, rng: &mut dyn RngCore) -> Fleet {
    Computer::new(Skill::Easy).arrange(rules, rng)
}

#[test]
fn a_fleet_that_never_moves_is_sunk_without_a_miss() {
    let rng = &mut rng(1);
    for rules in [Rules::Classic, Rules::American] {
        let (fleet, mut habits) = (uniform(rules, rng), Habits::new(rules));
        habits.learn(&fleet, []);
        assert_eq!(misses(HARD.knowing(&habits), fleet, rng), 0);
    }
}

#[test]
fn a_player_who_keeps_to_one_side_is_sought_there() {
    let (rules, rng) = (Rules::American, &mut rng(2));
    let mut habits = Habits::new(rules);
    let is_left = |fleet: &Fleet| fleet.cells().into_iter().all(|cell| cell.x() < 5);
    while habits.games() < 12 {
        Some(uniform(rules, rng)).filter(is_left).inspect(|fleet| habits.learn(fleet, []));
    }
    let chart = Target::new(uniform(rules, rng)).chart();
    assert!(HARD.knowing(&habits).aim_salvo(&chart, 5, rng).into_iter().all(|cell| cell.x() < 5));
}

#[test]
fn hard_hides_from_the_first_shots() {
    let rng = &mut rng(3);
    for rules in [Rules::Classic, Rules::American] {
        let opening: Cells = rules.board().into_iter().take(25).collect();
        let mut habits = Habits::new(rules);
        habits.learn(&uniform(rules, rng), rules.board());
        let [plain, wary] = [HARD, HARD.knowing(&habits)].map(|computer| {
            (0..40).map(|_| (computer.arrange(rules, rng).cells() & opening).len()).sum::<u32>()
        });
        assert!(3 * wary < 2 * plain, "{wary} against {plain}");
    }
}

#[test]
fn only_a_whole_fleet_of_the_same_layout_teaches() {
    let mut habits = Habits::new(Rules::American);
    habits.learn(&Fleet::new(Rules::American), []);
    habits.learn(&uniform(Rules::Classic, &mut rng(4)), []);
    assert_eq!(habits, Habits::new(Rules::American));
    habits.learn(&uniform(Rules::Salvo, &mut rng(4)), []);
    assert_eq!(habits.games(), 1);
}

#[test]
fn the_record_of_version_1_reads_back_and_a_damaged_one_does_no_harm() {
    let (rules, rng) = (Rules::American, &mut rng(5));
    let fleet = Fleet::read(rules, "a1-e1 j1-j4 a10-c10 h10-j10 a5-a6").unwrap();
    let mut habits = Habits::new(rules);
    habits.learn(&fleet, rules.board());
    let bytes = habits.to_bytes();
    assert_eq!(bytes[..19], [1, 1, 10, 1, 5, 4, 3, 3, 2, 0, 0, 0, 0, 0, 0, 137, 90, 97, 168]);
    assert_eq!((bytes.len(), bytes[62], bytes[162 + 24], bytes[162 + 25]), (262, 15, 15, 0));
    assert_eq!(Habits::from_bytes(rules, &bytes), Some(habits));
    assert_eq!(Habits::from_bytes(rules, &bytes[..100]), None);
    assert_eq!(Habits::from_bytes(Rules::Classic, &bytes), None);

    for rules in [Rules::Classic, Rules::American].repeat(10) {
        let mut bytes = Habits::new(rules).to_bytes();
        bytes[1] = 255;
        rng.fill_bytes(&mut bytes[14..]);
        let (mut habits, fleet) = (Habits::from_bytes(rules, &bytes).unwrap(), uniform(rules, rng));
        assert!(misses(HARD.knowing(&habits), fleet, rng) < 84);
        habits.learn(&fleet, rules.board());
    }
}
