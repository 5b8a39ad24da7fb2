//! Random rule sets against a naive model, which keeps lists of points and no bitboard.

use parlour_core::battleship::{
    Cell, Cells, Computer, Duel, Fleet, Player, Reveal, Rules, Shot, Skill, Target, Turns,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{cell, rng};

type Point = (u8, u8);
/// What a shot did, and the number of the ship if that is told.
type Answer = (Shot, Option<usize>);

const SKILLS: [Skill; 3] = [Skill::Easy, Skill::Medium, Skill::Hard];
const PLAYERS: [Player; 2] = [Player::One, Player::Two];

fn points(cells: Cells) -> Vec<Point> {
    cells.into_iter().map(|cell| (cell.x(), cell.y())).collect()
}

fn clash(one: &[Point], other: &[Point], may_touch: bool) -> bool {
    let reach = u8::from(!may_touch);
    one.iter().any(|a| other.iter().any(|b| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) <= reach))
}

/// Whether the ships fit, by trying every place of each. Equal ships go in order.
fn fits(size: u8, lengths: &[u8], may_touch: bool, taken: &[Point], from: u8) -> bool {
    let Some((&length, rest)) = lengths.split_first() else { return true };
    (from..2 * size * size).any(|place| {
        let (down, x, y) = (place % 2, place / 2 % size, place / 2 / size);
        let ship: Vec<_> = (0..length).map(|n| (x + n * (1 - down), y + n * down)).collect();
        let next = if rest.first() == Some(&length) { place } else { 0 };
        ship.iter().all(|&(x, y)| x < size && y < size)
            && !clash(&ship, taken, may_touch)
            && fits(size, rest, may_touch, &[taken, &ship].concat(), next)
    })
}

/// One player's waters.
struct Sea {
    /// By number.
    ships: Vec<Vec<Point>>,
    shots: Vec<Point>,
}

impl Sea {
    /// Checks that the fleet is legal.
    fn new(rules: &Rules, fleet: &Fleet) -> Self {
        let mut ships = vec![Vec::new(); rules.fleet().len()];
        for (number, ship) in fleet.numbered() {
            let ship = points(ship.cells());
            assert!(!clash(&ship, &ships.concat(), rules.may_touch()));
            assert!(ship.iter().all(|&(x, y)| x.max(y) < rules.size()));
            ships[number] = ship;
        }
        assert!(ships.iter().map(|ship| ship.len() as u8).eq(rules.fleet().iter().copied()));
        Self { ships, shots: Vec::new() }
    }

    fn is_sunk(&self, ship: &[Point]) -> bool {
        ship.iter().all(|point| self.shots.contains(point))
    }

    fn afloat(&self) -> Vec<u8> {
        self.ships.iter().filter(|ship| !self.is_sunk(ship)).map(|it| it.len() as u8).collect()
    }

    fn sunk(&self) -> Vec<Point> {
        self.ships.iter().filter(|ship| self.is_sunk(ship)).flatten().copied().collect()
    }

    fn unknown(&self, rules: &Rules) -> Vec<Point> {
        let (all, sunk) =
            ((0..rules.size()).flat_map(|y| (0..rules.size()).map(move |x| (x, y))), self.sunk());
        all.filter(|it| !self.shots.contains(it) && !clash(&[*it], &sunk, rules.may_touch()))
            .collect()
    }

    /// The answer, and the number of the ship that was hit.
    fn shoot(&mut self, point: Point) -> Answer {
        self.shots.push(point);
        match self.ships.iter().position(|ship| ship.contains(&point)) {
            None => (Shot::Miss, None),
            Some(ship) if self.is_sunk(&self.ships[ship]) => (Shot::Sunk, Some(ship)),
            ship => (Shot::Hit, ship),
        }
    }
}

fn any_rule_set() -> impl Strategy<Value = Rules> {
    let turns = select(vec![Turns::UntilMiss, Turns::Alternate, Turns::Salvo]);
    let reveal = select(vec![Reveal::Wreck, Reveal::NameOnSinking, Reveal::NameOnHit]);
    let fleet = prop::collection::vec(prop_oneof![4 => 1..=5u8, 1 => 6..=10u8], 1..=10);
    (5..=10u8, fleet, any::<bool>(), turns, reveal).prop_filter_map(
        "the fleet must fit",
        |(size, fleet, may_touch, turns, reveal)| {
            let rules = Rules::Classic.with_layout(size, &fleet, may_touch).ok()?;
            Some(rules.with_turns(turns).with_reveal(reveal))
        },
    )
}

/// The chart after these shots, and what was said at each.
fn answers(fleet: Fleet, shots: &[Cell]) -> Option<(Target, Vec<Answer>)> {
    let (mut target, mut sea) = (Target::new(fleet), Sea::new(fleet.rules(), &fleet));
    let mut said = Vec::new();
    for &cell in shots {
        target.shoot(cell).ok()?;
        let (shot, ship) = sea.shoot((cell.x(), cell.y()));
        said.push((
            shot,
            ship.filter(|_| shot == Shot::Sunk || fleet.rules().reveal() == Reveal::NameOnHit),
        ));
    }
    Some((target, said))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_fleet_is_accepted_exactly_if_it_fits(
        mut fleet in prop::collection::vec(1..=5u8, 3..=6),
        may_touch: bool,
    ) {
        let is_accepted = Rules::Classic.with_layout(5, &fleet, may_touch).is_ok();
        fleet.sort_by(|a, b| b.cmp(a));
        prop_assert_eq!(is_accepted, fleet.iter().sum::<u8>() <= 25 && fits(5, &fleet, may_touch, &[], 0));
    }

    #[test]
    fn every_level_plays_every_rule_set_as_the_model_does(
        rules in any_rule_set(),
        skills in [select(&SKILLS[..]), select(&SKILLS[..])],
        seed: u64,
    ) {
        let (rng, computers) = (&mut rng(seed), skills.map(Computer::new));
        let mut duel = Duel::new(rules, Player::One);
        let mut seas = PLAYERS.map(|player| {
            let fleet = computers[player as usize].arrange(rules, rng);
            duel.set_fleet(player, fleet).unwrap();
            Sea::new(&rules, &fleet)
        });
        let (mut replay, mut shooter) = (duel, 0);
        while seas.iter().all(|sea| !sea.afloat().is_empty()) {
            let (player, unknown) = (PLAYERS[shooter], seas[1 - shooter].unknown(&rules));
            let due = if rules.turns() == Turns::Salvo { seas[shooter].afloat().len() } else { 1 };
            prop_assert_eq!((duel.turn(), duel.winner()), (player, None));
            prop_assert_eq!(usize::from(duel.shots_due()), due.min(unknown.len()));
            prop_assert_eq!(points(duel.chart(player).unknown()), unknown);

            let salvo = computers[shooter].aim_salvo(&duel.chart(player), duel.shots_due(), rng);
            let (sea, mut is_hit) = (&mut seas[1 - shooter], false);
            for report in duel.fire(salvo).unwrap() {
                let (shot, ship) = sea.shoot((report.cell.x(), report.cell.y()));
                let told = ship.filter(|_| shot == Shot::Sunk || rules.reveal() == Reveal::NameOnHit);
                let name = |ship: usize| (rules.fleet()[ship], (rules.reveal() != Reveal::Wreck).then_some(ship));
                prop_assert_eq!((report.shot, report.ship.map(name)), (shot, told.map(name)));
                is_hit = shot != Shot::Miss;
            }

            let chart = duel.chart(player);
            let sunk: Cells = sea.sunk().into_iter().map(|(x, y)| cell(x, y)).collect();
            let is_plain = !rules.may_touch() || rules.reveal() != Reveal::NameOnSinking;
            prop_assert!((chart.sunk() - sunk).is_empty() && (!is_plain || chart.sunk() == sunk));
            prop_assert!(chart.wrecks().all(|wreck| duel.fleet(!player).ships().contains(&wreck)));
            prop_assert!(chart.afloat().eq(sea.afloat()));
            if !(is_hit && rules.turns() == Turns::UntilMiss) {
                shooter = 1 - shooter;
            }
        }
        prop_assert_eq!(duel.winner(), Some(PLAYERS[usize::from(seas[0].afloat().is_empty())]));
        for &cell in duel.shots() {
            replay.shoot(cell).unwrap();
        }
        prop_assert_eq!(replay, duel);
    }

    /// Moves one ship, and compares the charts for as long as the answers are the same.
    #[test]
    fn a_chart_tells_no_more_than_the_answers(rules in any_rule_set(), seed: u64) {
        let (rng, computer) = (&mut rng(seed), Computer::new(Skill::Medium));
        let rules = if rules.reveal() == Reveal::Wreck { rules.with_reveal(Reveal::NameOnSinking) } else { rules };
        let one = Computer::new(Skill::Hard).arrange(rules, rng);
        let mut other = one;
        other.pick_up(one.ships()[seed as usize % one.ships().len()].first());
        other.complete_at_random(rng).unwrap();

        let mut shots = Vec::new();
        while let Some(((a, said), (b, also_said))) = answers(one, &shots).zip(answers(other, &shots))
            && said == also_said
            && !a.is_sunk()
        {
            prop_assert_eq!(a.chart(), b.chart());
            shots.extend(computer.aim(&a.chart(), rng));
        }
    }
}
