//! How games end: people's, and those between two imitations of their rating.

use std::fmt::{self, Display, Formatter};

use parlour_core::chess::human::Gesture;
use parlour_core::chess::{Color, Ending, Game, Position, Rules};
use tests::contest::Failure;
use tests::people::{Pace, Record};

use crate::Imitator;

const RATINGS: [u16; 4] = [900, 1200, 1600, 2000];
const NEAR: u16 = 200;
const LONE_KINGS: [(&str, &str); 2] =
    [("queen", "8/8/8/3k4/8/8/8/2Q1K3 w"), ("rook", "8/8/8/3k4/8/8/8/2R1K3 w")];

#[derive(Default)]
struct Ends {
    mates: u32,
    /// The file does not tell a resignation from a loss on time.
    other_wins: u32,
    draws: u32,
    moves: usize,
}

impl Ends {
    fn add(&mut self, game: &Game, is_decisive: bool) {
        self.moves += game.moves().len() / 2;
        match (game.position().is_checkmate(), is_decisive) {
            (true, _) => self.mates += 1,
            (false, true) => self.other_wins += 1,
            (false, false) => self.draws += 1,
        }
    }
}

impl Display for Ends {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let games = (self.mates + self.other_wins + self.draws).max(1);
        let [mates, others, draws] =
            [self.mates, self.other_wins, self.draws].map(|it| 100 * it / games);
        let moves = self.moves / games as usize;
        write!(
            f,
            "{games} games of {moves} moves: {mates}% mates, {others}% other wins, {draws}% draws"
        )
    }
}

pub(crate) fn compare(games: u64) -> Result<(), Failure> {
    let records = Record::all()?;
    for rating in RATINGS {
        let (mut people, mut ours) = (Ends::default(), Ends::default());
        let is_near = |it: &&Record| it.ratings.iter().all(|it| it.abs_diff(rating) <= NEAR);
        for record in records.iter().filter(|it| it.pace == Pace::Slow).filter(is_near) {
            people.add(&record.replay(|_, _, _| Ok(()))?, record.is_decisive);
        }
        for seed in 0..games {
            let game = play(Position::new(Rules::Fide), [rating; 2], seed, true)?;
            ours.add(&game, game.outcome().is_some_and(|it| it.winner.is_some()));
        }
        println!("{rating}, people: {people}\n{rating}, ours: {ours}");
    }
    for (name, fen) in LONE_KINGS {
        for rating in [400, 600, 1000, 1400, 1800, 2200] {
            let mut lengths = Vec::new();
            for seed in 0..games {
                let game = play(fen.parse()?, [rating, 1500], seed, false)?;
                let is_mate = game.outcome().is_some_and(|it| it.ending == Ending::Checkmate);
                lengths.extend(is_mate.then_some(game.moves().len().div_ceil(2)));
            }
            lengths.sort_unstable();
            let (mates, median) = (lengths.len(), lengths.get(lengths.len() / 2).unwrap_or(&0));
            println!(
                "{rating} with a {name}: {mates} mates of {games}, in {median} moves at the median"
            );
        }
    }
    Ok(())
}

/// With `has_manners` a side may resign, and a draw that it offers is taken.
fn play(start: Position, ratings: [u16; 2], seed: u64, has_manners: bool) -> Result<Game, Failure> {
    let mut game = Game::new(start);
    let mut players =
        Color::ALL.map(|it| Imitator::new(ratings[it as usize], 2 * seed + it as u64));
    while game.outcome().is_none() {
        let turn = game.position().turn();
        match players[turn as usize].think(&game) {
            (_, Some(Gesture::Resign)) if has_manners => game.resign(turn),
            (_, Some(Gesture::OfferDraw)) if has_manners => game.agree_draw(),
            (report, _) => game.play(report.best().ok_or("no move")?)?,
        }
        game.claim_draw();
    }
    Ok(game)
}
