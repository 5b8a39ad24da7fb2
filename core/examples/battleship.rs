//! The rules of Battleship as a library: the computer sinks a fleet that it cannot see.
//!
//! `cargo run -p core --example battleship`

use parlour_core::battleship::{Fleet, Rules, Skill, Target, aim};
use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro128PlusPlus;

const SHIPS: &str = "0,0-3,0 5,0-7,0 0,2-2,2 4,2-5,2 7,2-8,2 0,4-1,4 3,4 5,4 7,4 9,4";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut target = Target::new(Fleet::read(Rules::Classic, SHIPS)?);
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(7);
    while !target.is_sunk() {
        // The chart holds the answers so far, and no live ship.
        let cell = aim(&target.chart(), Skill::Hard, &mut rng).ok_or("no cell is left")?;
        println!("{},{} {:?}", cell.x(), cell.y(), target.shoot(cell)?);
    }
    println!("The fleet sank in {} shots.", target.chart().shots());
    Ok(())
}
