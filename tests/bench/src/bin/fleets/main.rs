//! Measures the Battleship players: the shots that each needs, and how `hard`'s own fleets hold up.

mod american;
mod density;
mod learning;
mod people;

use std::error::Error;
use std::fs;

use clap::Parser;
use parlour_core::battleship::{Cell, Cells, Chart, Computer, Fleet, Rules, Skill, Target, aim};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tests::layouts;

use density::Density;

const HEADER: &str = "\
| Fleets | `easy` | `medium` | plain density | `hard` | Most used cell |
|---|---|---|---|---|---|";

type Generator = fn(&mut dyn RngCore) -> Fleet;

const GENERATORS: [(&str, Generator); 9] = [
    ("uniform", |rng| layouts::uniform(Rules::Classic, rng)),
    ("packed", |rng| layouts::packed(60, rng)),
    ("loosely packed", |rng| layouts::packed(54, rng)),
    ("edge-hugging", |rng| layouts::edge_hugging(Rules::Classic, rng)),
    ("edge-shy", |rng| layouts::edge_shy(Rules::Classic, rng)),
    ("`hard`'s own", |rng| Computer::new(Skill::Hard).arrange(Rules::Classic, rng)),
    ("8×8 uniform", |rng| layouts::uniform(Rules::Small, rng)),
    ("8×8 edge-hugging", |rng| layouts::edge_hugging(Rules::Small, rng)),
    ("8×8 `hard`'s own", |rng| Computer::new(Skill::Hard).arrange(Rules::Small, rng)),
];

/// Prints tables in Markdown. With PARLOUR_DATA set, the fleets in its fleets/ are played too.
#[derive(Parser)]
struct Arguments {
    #[arg(default_value_t = 2000, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    #[arg(default_value_t = 2)]
    seed: u64,
    #[arg(value_enum, default_values = ["russian", "american", "learning"])]
    tables: Vec<Table>,
}

#[derive(Clone, clap::ValueEnum)]
enum Table {
    Russian,
    American,
    Learning,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { games, seed, tables } = Arguments::parse();
    for table in tables {
        let (games, rng) = (games as usize, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        match table {
            Table::Russian => print_russian(games, rng)?,
            Table::American => american::print(games, rng)?,
            Table::Learning => learning::print(games, rng),
        }
    }
    Ok(())
}

fn print_russian(games: usize, rng: &mut dyn RngCore) -> Result<(), Box<dyn Error>> {
    println!("Russian fleets: mean shots ± standard error, {games} fleets a row.\n\n{HEADER}");
    for (name, generate) in GENERATORS {
        let fleets: Vec<Fleet> = (0..games).map(|_| generate(rng)).collect();
        print_row(name, &fleets, rng);
    }
    match tests::data() {
        Some(data) => {
            for name in ["fleets/uniform.txt", "fleets/packed.txt"] {
                let text =
                    fs::read_to_string(data.join(name)).map_err(|e| format!("{name}: {e}"))?;
                let lines = text.lines().take(games).map(|line| Fleet::read(Rules::Classic, line));
                print_row(&format!("`{name}`"), &lines.collect::<Result<Vec<_>, _>>()?, rng);
            }
        }
        None => eprintln!("PARLOUR_DATA is not set, so its fleets are passed over."),
    }

    let given_away = summarise((0..games).map(|_| {
        let target = with_long_ships_sunk(layouts::packed(60, rng));
        sink(target, |chart| aim(chart, Skill::Hard, rng))
    }));
    println!("\nTold where the long ships of a packed fleet lie, `hard` needs {given_away}.\n");
    Ok(())
}

fn print_row(name: &str, fleets: &[Fleet], rng: &mut dyn RngCore) {
    let Some(rules) = fleets.first().map(Fleet::rules) else { return };
    let density = Density::new(rules);
    let figures = [Some(Skill::Easy), Some(Skill::Medium), None, Some(Skill::Hard)].map(|skill| {
        summarise(fleets.iter().map(|&fleet| {
            sink(Target::new(fleet), |chart| match skill {
                Some(skill) => aim(chart, skill, rng),
                None => density.aim(chart, 1, rng).into_iter().next(),
            })
        }))
    });

    let maps: Vec<Cells> = fleets.iter().map(Fleet::cells).collect();
    let uses = |cell| maps.iter().filter(|map| map.contains(cell)).count();
    let most_used = rules.board().into_iter().map(uses).max().unwrap_or(0);
    let percent = 100.0 * most_used as f64 / fleets.len() as f64;
    println!("| {name} | {} | {percent:.0}% |", figures.join(" | "));
}

fn with_long_ships_sunk(fleet: Fleet) -> Target {
    let mut target = Target::new(fleet);
    for cell in fleet.ships().iter().filter(|ship| ship.length() > 1).flat_map(|ship| ship.cells())
    {
        target.shoot(cell).expect("a ship's cell is unknown until it is hit");
    }
    target
}

/// The number of shots that `target` has taken when it is sunk.
fn sink(mut target: Target, mut shooter: impl FnMut(&Chart) -> Option<Cell>) -> f64 {
    while !target.is_sunk() {
        let cell = shooter(&target.chart()).expect("a cell is unknown while a ship floats");
        target.shoot(cell).expect("the fleet is complete and the cell unknown");
    }
    target.chart().shots().into()
}

/// The mean and its standard error.
fn summarise(shots: impl Iterator<Item = f64>) -> String {
    let shots: Vec<f64> = shots.collect();
    let count = shots.len() as f64;
    let mean = shots.iter().sum::<f64>() / count;
    let variance = shots.iter().map(|n| (n - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.2} ± {:.2}", (variance / count).sqrt())
}
