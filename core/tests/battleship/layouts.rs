//! Fleets laid out at random.

use std::collections::HashMap;

use parlour_core::battleship::{Cells, Computer, Fleet, Rules, Ship, Skill};
use rand_core::{RngCore, impls};

use crate::{BOTH_RULES, FLEET, cell, fleet, rng};

fn places(rules: Rules, length: u8) -> Vec<Ship> {
    let directions: &[bool] = if length == 1 { &[false] } else { &[false, true] };
    let from = |first| directions.iter().filter_map(move |&down| rules.ship(first, length, down));
    rules.board().into_iter().flat_map(from).collect()
}

/// Every way to go on from `fleet`, by trying every place of every ship.
fn completions(fleet: Fleet) -> Vec<Fleet> {
    let Some(length) = fleet.next_length() else { return vec![fleet] };
    let with = |ship| {
        let mut next = fleet;
        next.place(ship).is_ok().then_some(next)
    };
    places(*fleet.rules(), length).into_iter().filter_map(with).flat_map(completions).collect()
}

#[test]
fn every_completion_is_equally_likely() {
    const EACH: usize = 20;
    let small = Fleet::read(Rules::Small, "B2-E2 B5-B7").unwrap();
    let crowded = fleet("b2-e2 g2-i2 b5-d5 f5-g5 i5-i6 b8-b9 e8");
    for start in [small, crowded] {
        let mut counts: HashMap<_, _> =
            completions(start).into_iter().map(|end| (end, 0.0)).collect();
        let mut rng = rng(1);
        for _ in 0..counts.len() * EACH {
            let mut fleet = start;
            fleet.complete_at_random(&mut rng).unwrap();
            *counts.get_mut(&fleet).expect("a legal completion") += 1.0;
        }
        // Pearson's statistic has mean n and variance 2n.
        let (n, each) = (counts.len() as f64, EACH as f64);
        let statistic: f64 =
            counts.values().map(|count| (count - each) * (count - each) / each).sum();
        assert!((statistic - n).abs() < 4.0 * (2.0 * n).sqrt(), "{statistic} for {n} layouts");
    }
}

/// Placed first and freely, the longest ship would lie on the border in 56 places of 140.
#[test]
fn the_first_ship_feels_the_crowding_of_the_later_ones() {
    let rules = Rules::Classic;
    let mut rng = rng(2);
    let on_border = (0..1000)
        .filter(|_| {
            Computer::new(Skill::Medium).arrange(rules, &mut rng).ships()[0].halo(rules).len() < 14
        })
        .count();
    assert!((575..675).contains(&on_border), "{on_border}");
}

/// A counting proof. Some places for a length are picked so far apart that each ship before it
/// blocks only a few; they outnumber all that can be blocked.
#[test]
fn ships_placed_longest_first_always_leave_room_for_the_next() {
    for rules in BOTH_RULES {
        for (placed, &length) in rules.fleet().iter().enumerate() {
            let spaced = |ship: &Ship| {
                let first = ship.first();
                !ship.is_vertical()
                    && first.y().is_multiple_of(3)
                    && first.x().is_multiple_of(length + 2)
            };
            let spots: Vec<Ship> = places(rules, length).into_iter().filter(spaced).collect();
            let most_blocked = |&earlier: &u8| {
                let blocked = |ship: Ship| {
                    let zone = ship.cells() | ship.halo(rules);
                    spots.iter().filter(|spot| !(spot.cells() & zone).is_empty()).count()
                };
                places(rules, earlier).into_iter().map(blocked).max().unwrap()
            };
            let blocked: usize = rules.fleet()[..placed].iter().map(most_blocked).sum();
            assert!(blocked < spots.len(), "{rules:?}, ship {placed}: {blocked}");
        }
    }
}

#[test]
fn any_start_can_be_completed_and_keeps_its_ships() {
    let mut start = fleet(FLEET);
    loop {
        let mut end = start;
        assert!(start.can_be_completed());
        assert_eq!(end.complete_at_random(&mut rng(3)), Ok(()));
        assert!(end.is_complete() && end.ships().starts_with(start.ships()));
        if start.undo().is_none() {
            break;
        }
    }
}

struct Stuck(u32);

impl RngCore for Stuck {
    fn next_u32(&mut self) -> u32 {
        self.0
    }

    fn next_u64(&mut self) -> u64 {
        impls::next_u64_via_u32(self)
    }

    fn fill_bytes(&mut self, bytes: &mut [u8]) {
        impls::fill_bytes_via_next(self, bytes);
    }
}

#[test]
fn a_stuck_generator_still_gives_a_legal_fleet() {
    for rules in BOTH_RULES {
        for (skill, stuck) in [(Skill::Easy, 0), (Skill::Easy, u32::MAX), (Skill::Hard, 0)] {
            let fleet = Computer::new(skill).arrange(rules, &mut Stuck(stuck));
            assert!(fleet.is_complete());
            assert_eq!(Fleet::read(rules, &fleet.to_string()), Ok(fleet));
        }
    }
}

#[test]
fn hard_uses_every_cell_and_none_in_more_than_half_its_fleets() {
    let mut rng = rng(4);
    for rules in BOTH_RULES {
        let fleets: Vec<Cells> = (0..2000)
            .map(|_| Computer::new(Skill::Hard).arrange(rules, &mut rng).cells())
            .collect();
        for (x, y) in (0..rules.size()).flat_map(|x| (0..rules.size()).map(move |y| (x, y))) {
            let used = fleets.iter().filter(|ships| ships.contains(cell(x, y))).count();
            assert!((50..=1000).contains(&used), "{rules:?} {x},{y}: {used}");
        }
    }
}
