//! Makes the chess engine's weights from nothing but its own games.
//!
//! `train GAMES_FILE COUNT WEIGHTS_FILE` plays until the first file holds `COUNT` games, learning
//! after every round, and then writes the weights. Games already in the file are kept, so a run can
//! be stopped and taken up again.

mod games;
mod model;

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};

use games::Record;
use model::{Model, Sample};
use parlour_core::chess::engine::Network;
use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

/// One game in this many is kept from the model, to measure it by.
const HELD_OUT: usize = 32;

#[derive(Default)]
struct Library {
    games: usize,
    lessons: Vec<Sample>,
    exam: Vec<Sample>,
}

impl Library {
    fn add(&mut self, record: &Record) {
        self.games += 1;
        let shelf =
            if self.games.is_multiple_of(HELD_OUT) { &mut self.exam } else { &mut self.lessons };
        shelf.extend(record.samples());
    }

    fn teach(&self, model: &mut Model, draws: usize, rate: f32, rng: &mut Xoshiro256PlusPlus) {
        let (lessons, exam) = (recent(&self.lessons), recent(&self.exam));
        if lessons.is_empty() {
            return;
        }
        model.fit(lessons, draws, rate, rng);
        let (count, loss) = (lessons.len(), model.loss(exam));
        eprintln!("{} games, {count} positions in use, held-out error {loss:.6}", self.games);
    }
}

/// The first games were played by a much weaker engine, and are outgrown.
fn recent(samples: &[Sample]) -> &[Sample] {
    &samples[samples.len() / 5 * 2..]
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [games_path, count, weights_path] = &arguments[..] else {
        return Err("usage: train GAMES_FILE COUNT WEIGHTS_FILE".into());
    };
    let count: usize = count.parse()?;
    let mut file = File::options().read(true).append(true).create(true).open(games_path)?;
    let mut library = Library::default();
    for line in BufReader::new(&file).lines() {
        library.add(&line?.parse()?);
    }

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(library.games as u64);
    let mut model = Model::new(&mut rng);
    library.teach(&mut model, 12 * library.lessons.len(), 0.004, &mut rng);
    loop {
        let bytes = model.to_bytes();
        fs::write(weights_path, &bytes)?;
        if library.games >= count {
            return Ok(());
        }
        let network = Network::from_bytes(bytes[..].try_into()?);
        // Early on there is much to learn from little, so rounds are short and searches shallow.
        let round = (200 + library.games / 6).min(4_000).min(count - library.games);
        let nodes = (200 + library.games as u64 / 100).min(600);
        for _ in 0..round {
            let record = Record::play(&network, nodes, &mut rng);
            file.write_all(format!("{record}\n").as_bytes())?;
            library.add(&record);
        }
        library.teach(&mut model, 2_000 * round, 0.001, &mut rng);
    }
}
