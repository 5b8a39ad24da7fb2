//! What the computer players must and must not do. The `fleets` benchmark measures their strength.

use std::collections::HashSet;

use parlour_core::battleship::{Cell, Cells, Chart, Computer, Hunt, Rules, Skill, Target, aim};
use rand_core::RngCore;

use crate::{BOTH_RULES, FLEET, cell, fleet, rng};

const SKILLS: [Skill; 3] = [Skill::Easy, Skill::Medium, Skill::Hard];

fn chart_after(shots: &[(u8, u8)]) -> Chart {
    let mut target = Target::new(fleet(FLEET));
    for &(x, y) in shots {
        target.shoot(cell(x, y)).unwrap();
    }
    target.chart()
}

fn choices(chart: &Chart, skill: Skill) -> HashSet<Cell> {
    (0..40).map(|seed| aim(chart, skill, &mut rng(seed)).unwrap()).collect()
}

#[test]
fn no_shooter_fires_at_known_water_and_more_skill_needs_fewer_shots() {
    for rules in BOTH_RULES {
        let totals = SKILLS.map(|skill| {
            let sink = |seed| {
                let mut rng = rng(seed);
                let mut target =
                    Target::new(Computer::new(SKILLS[seed as usize % 3]).arrange(rules, &mut rng));
                while !target.is_sunk() {
                    let shot = aim(&target.chart(), skill, &mut rng).unwrap();
                    let is_diagonal = |hit: Cell| {
                        (hit.x().abs_diff(shot.x()), hit.y().abs_diff(shot.y())) == (1, 1)
                    };
                    assert!(!target.chart().hits().into_iter().any(is_diagonal), "{shot}");
                    target.shoot(shot).expect("an unknown cell");
                }
                target.chart().shots()
            };
            (0..90).map(sink).sum::<u32>()
        });
        assert!(totals[0] > totals[1] && totals[1] > totals[2], "{rules:?}: {totals:?}");
    }
}

#[test]
fn easy_wanders_off_from_a_hit() {
    assert!(choices(&chart_after(&[(1, 0)]), Skill::Easy).iter().any(|cell| cell.y() > 4));
}

#[test]
fn medium_and_hard_follow_a_hit_and_then_its_line() {
    for skill in [Skill::Medium, Skill::Hard] {
        let round = HashSet::from([cell(0, 0), cell(2, 0), cell(1, 1)]);
        assert!(choices(&chart_after(&[(1, 0)]), skill).is_subset(&round));
        let ends = HashSet::from([cell(0, 0), cell(3, 0)]);
        assert!(choices(&chart_after(&[(1, 0), (2, 0)]), skill).is_subset(&ends));
    }
}

#[test]
fn hard_tries_only_where_a_ship_afloat_fits() {
    // With the three short ships sunk, the one hit at 5,0 cannot end at 5,1.
    let mut target = Target::new(fleet(&FLEET.replace("5,2;5,3", "5,4;5,5")));
    for (x, y) in [(9, 0), (9, 1), (2, 2), (3, 2), (5, 4), (5, 5), (5, 2), (5, 0)] {
        target.shoot(cell(x, y)).unwrap();
    }
    assert_eq!(
        Computer::new(Skill::Hard)
            .heat(&target.chart(), Cells::EMPTY, &mut rng(1))
            .level(cell(5, 1)),
        Some(0)
    );
    assert!(!choices(&target.chart(), Skill::Hard).contains(&cell(5, 1)));
}

#[test]
fn hard_searches_only_where_a_ship_afloat_fits() {
    let mut rng = rng(4);
    for rules in BOTH_RULES.repeat(10) {
        let mut target = Target::new(Computer::new(Skill::Hard).arrange(rules, &mut rng));
        while !target.is_sunk() {
            let chart = target.chart();
            let shot = aim(&chart, Skill::Hard, &mut rng).unwrap();
            let (length, room) = (chart.afloat().last().unwrap(), chart.unknown() | chart.hits());
            let fits = room
                .into_iter()
                .flat_map(|first| [false, true].map(|down| rules.ship(first, length, down)))
                .flatten()
                .any(|ship| ship.cells().contains(shot) && (ship.cells() - room).is_empty());
            assert!(fits, "{shot} on {chart:?}");
            target.shoot(shot).unwrap();
        }
    }
}

/// Misses in halos are the shots that skill can save, and they vary far less than a game's length.
#[test]
fn hard_seldom_fires_next_to_the_long_ships_of_a_packed_fleet() {
    const GAMES: u32 = 60;
    let mut rng = rng(5);
    let mut wasted = 0;
    for _ in 0..GAMES {
        let fleet = Computer::new(Skill::Hard).arrange(Rules::Classic, &mut rng);
        let mut target = Target::new(fleet);
        while !target.is_sunk() {
            target.shoot(aim(&target.chart(), Skill::Hard, &mut rng).unwrap()).unwrap();
        }
        let long_ships = fleet.ships().iter().filter(|ship| ship.length() > 1);
        let halos: Cells = long_ships.flat_map(|ship| ship.halo(Rules::Classic)).collect();
        wasted += (halos & target.chart().misses()).len();
    }
    assert!(wasted < 7 * GAMES, "{wasted} shots in {GAMES} games");
}

#[test]
fn hard_varies_its_opening() {
    assert!(choices(&chart_after(&[]), Skill::Hard).len() >= 4);
}

#[test]
fn a_hint_points_at_the_gap_between_two_hits_in_line() {
    let hint =
        Computer::new(Skill::Hard).heat(&chart_after(&[(1, 0), (3, 0)]), Cells::EMPTY, &mut rng(1));
    assert_eq!(hint.best(), Some(cell(2, 0)));
}

/// Careless play leaves many ships wounded at once, which `hard` itself never does.
#[test]
fn a_hint_is_sound_after_any_play() {
    let mut rng = rng(2);
    for rules in BOTH_RULES.repeat(20) {
        let fleet = Computer::new(SKILLS[rng.next_u32() as usize % 3]).arrange(rules, &mut rng);
        let mut target = Target::new(fleet);
        while !target.is_sunk() {
            let chart = target.chart();
            let hint = Computer::new(Skill::Hard).heat(&chart, Cells::EMPTY, &mut rng);
            assert_eq!(hint.level(hint.best().unwrap()), Some(9));
            for cell in Rules::Classic.board() {
                assert_eq!(hint.level(cell).is_some(), chart.unknown().contains(cell));
                assert!(hint.level(cell) <= Some(9));
            }
            target
                .shoot(chart.unknown().into_iter().max_by_key(|_| rng.next_u32()).unwrap())
                .unwrap();
        }
    }
}

#[test]
fn every_skill_finishes_a_map_that_follows_no_rules() {
    let mut rng = rng(3);
    for skill in SKILLS {
        for map in [1, u64::MAX, rng.next_u64(), rng.next_u64() & rng.next_u64()] {
            let mut hunt = Hunt::new(map);
            while !hunt.is_won() {
                hunt.shoot(aim(&hunt.chart(), skill, &mut rng).unwrap()).expect("an unknown cell");
            }
            let is_full = hunt.chart().unknown().is_empty();
            assert_eq!(aim(&hunt.chart(), skill, &mut rng).is_none(), is_full);
        }
    }
}
