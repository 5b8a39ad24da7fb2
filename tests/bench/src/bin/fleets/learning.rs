//! What `hard` gains by remembering an opponent.

use parlour_core::battleship::{Computer, Fleet, Habits, Rules, Skill, Target};
use rand_core::RngCore;

use crate::{sink, summarise};

/// The game that is measured.
const GAME: usize = 10;

/// Given the number of ships, the numbers of those that stay for the next game.
type Keeps = fn(usize, &mut dyn RngCore) -> Vec<usize>;

const OPPONENTS: [(&str, Keeps); 4] = [
    ("no ship", |_, _| Vec::new()),
    ("the shorter half", |ships, _| (ships.div_ceil(2)..ships).collect()),
    ("the longer half", |ships, _| (0..ships / 2).collect()),
    ("a random half", |ships, rng| {
        let mut numbers: Vec<_> = (0..ships).collect();
        numbers.sort_by_cached_key(|_| rng.next_u32());
        numbers[..(ships + rng.next_u32() as usize % 2) / 2].to_vec()
    }),
];

pub(crate) fn print(games: usize, rng: &mut dyn RngCore) {
    println!(
        "Shots that learning saves in game {GAME} ± standard error, {games} opponents a cell.\n"
    );
    println!("| The opponent leaves in place | Russian | American |\n|---|---|---|");
    for (name, keeps) in OPPONENTS {
        let [russian, american] = [Rules::Classic, Rules::American]
            .map(|rules| summarise((0..games).map(|_| saving(rules, keeps, rng))));
        println!("| {name} | {russian} | {american} |");
    }
    let most = summarise((0..games).map(|_| saving_if_told(rng)));
    println!("\nBeing told where the longer half of an American fleet lies saves {most}.");
}

fn saving_if_told(rng: &mut dyn RngCore) -> f64 {
    let fleet = Computer::new(Skill::Medium).arrange(Rules::American, rng);
    let mut told = Target::new(fleet);
    for cell in fleet.ships()[..2].iter().flat_map(|ship| ship.cells()) {
        told.shoot(cell).expect("a ship's cell is unknown until it is hit");
    }
    let [without, with] = [Target::new(fleet), told]
        .map(|target| sink(target, |chart| Computer::new(Skill::Hard).aim(chart, rng)));
    without - with
}

fn saving(rules: Rules, keeps: Keeps, rng: &mut dyn RngCore) -> f64 {
    let mut habits = Habits::new(rules);
    let mut fleet = Computer::new(Skill::Medium).arrange(rules, rng);
    for _ in 1..GAME {
        habits.learn(&fleet, []);
        let (kept, mut next) = (keeps(rules.fleet().len(), rng), Fleet::new(rules));
        for (number, ship) in fleet.numbered().filter(|(number, _)| kept.contains(number)) {
            next.place_as(number, ship).expect("the ships lay so before");
        }
        next.complete_at_random(rng).expect("the others fitted before");
        fleet = next;
    }
    let hard = Computer::new(Skill::Hard);
    let [without, with] = [hard, hard.knowing(&habits)]
        .map(|computer| sink(Target::new(fleet), |chart| computer.aim(chart, rng)));
    without - with
}
