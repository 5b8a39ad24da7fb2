//! The American game and Salvo.

use std::error::Error;
use std::fs;

use parlour_core::battleship::{Computer, Duel, Fleet, Player, Rules, Skill};
use rand_core::RngCore;

use crate::density::Density;
use crate::people::People;
use crate::{HEADER, print_row, summarise};

pub(crate) fn print(games: usize, rng: &mut dyn RngCore) -> Result<(), Box<dyn Error>> {
    println!("American fleets: mean shots ± standard error, {games} fleets a row.\n\n{HEADER}");
    for (name, skill) in [("uniform", Skill::Medium), ("`hard`'s own", Skill::Hard)] {
        let draw = |_| Computer::new(skill).arrange(Rules::American, rng);
        print_row(name, &(0..games).map(draw).collect::<Vec<_>>(), rng);
    }
    if let Some(data) = tests::data() {
        let text = fs::read_to_string(data.join("fleets/people.txt"))?;
        let percents = text.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
        let people = People::fit(percents.as_slice().try_into()?, rng);
        let fleets: Vec<Fleet> = (0..games).map(|_| people.draw(rng)).collect();
        print_row("as people's", &fleets, rng);
    }
    let wins = summarise((0..games).map(|game| 100.0 * f64::from(wins_salvo(game, rng))));
    println!("\nIn Salvo on uniform fleets, `hard` beats the densest cells in {wins}% of games.\n");
    Ok(())
}

/// Whether `hard` wins. It shoots first in every other game.
pub(crate) fn wins_salvo(game: usize, rng: &mut dyn RngCore) -> bool {
    let (rules, players) = (Rules::Salvo, [Player::One, Player::Two]);
    let (hard, peer) = (Computer::new(Skill::Hard), Density::new(&rules));
    let mut duel = Duel::new(rules, players[game % 2]);
    for player in players {
        let fleet = Computer::new(Skill::Medium).arrange(rules, rng);
        duel.set_fleet(player, fleet).expect("the battle has not begun");
    }
    while duel.winner().is_none() {
        let (chart, shots) = (duel.chart(duel.turn()), duel.shots_due());
        let salvo = match duel.turn() {
            Player::One => hard.aim_salvo(&chart, shots, rng),
            Player::Two => peer.aim(&chart, shots, rng),
        };
        _ = duel.fire(salvo).expect("the cells are unknown, and as many as are due");
    }
    duel.winner() == Some(Player::One)
}
