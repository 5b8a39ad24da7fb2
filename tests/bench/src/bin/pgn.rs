//! Measures `parlour pgn` beside pgn-extract on files of 10 MB and 100 MB.
//!
//! `cargo run --release -p bench --bin pgn -- [SAMPLE.pgn]` repeats the sample up to each size.
//! Without one it makes up random games.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use parlour_core::chess::pgn::{Tags, Writer};
use parlour_core::chess::{Game, Position, Rules};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tempfile::NamedTempFile;
use wait4::Wait4;

const MEGABYTES: [usize; 2] = [10, 100];

/// Runs of each program. They alternate, so that a busy machine slows both alike.
const ROUNDS: usize = 3;

/// What one run took.
#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    peak_bytes: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let sample = match std::env::args_os().nth(1) {
        Some(path) => [fs::read(path)?, b"\n\n".to_vec()].concat(),
        None => random_games()?.into_bytes(),
    };
    println!("CPU seconds: the median of {ROUNDS} runs, and their range");
    for megabytes in MEGABYTES {
        let mut file = NamedTempFile::new()?;
        for _ in 0..(megabytes * 1_000_000).div_ceil(sample.len()) {
            file.write_all(&sample)?;
        }
        let size = file.as_file().metadata()?.len() as f64 / 1e6;

        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            ours.push(measure(tests::binary::command().arg("pgn"), file.path())?);
            // `-r` checks every game and writes none, which is the least that it can be asked.
            theirs.push(measure(
                Command::new("pgn-extract").args(["--quiet", "-s", "-r"]),
                file.path(),
            )?);
        }
        print_row("parlour pgn", size, &mut ours);
        print_row("pgn-extract", size, &mut theirs);
    }
    Ok(())
}

fn measure(command: &mut Command, file: &Path) -> Result<Cost, Box<dyn Error>> {
    let child = command.arg(file).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let used = child.map_err(|why| format!("{command:?}: {why}"))?.wait4()?;
    if !used.status.success() {
        return Err(format!("{command:?}: {}", used.status).into());
    }
    let seconds = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    Ok(Cost { seconds, peak_bytes: used.rusage.maxrss })
}

fn print_row(program: &str, megabytes: f64, runs: &mut [Cost]) {
    runs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    let [least, median, most] = [0, ROUNDS / 2, ROUNDS - 1].map(|i| runs[i].seconds);
    let peak = runs.iter().map(|run| run.peak_bytes).max().unwrap_or(0) as f64 / 1e6;
    let speed = megabytes / median;
    println!(
        "{program} {megabytes:6.1} MB {median:6.2} s ({least:.2} to {most:.2}) {speed:6.1} MB/s, peak memory {peak:.1} MB"
    );
}

/// Five hundred games of the usual forty moves.
fn random_games() -> Result<String, Box<dyn Error>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut text = String::new();
    for _ in 0..500 {
        let mut game = Game::new(Position::new(Rules::Fide));
        while game.outcome().is_none() && game.moves().len() < 80 {
            let moves: Vec<_> = game.position().legal_moves().collect();
            game.play(moves[rng.next_u32() as usize % moves.len()])?;
        }
        let mut writer = Writer::new(&game);
        while writer.write_line(&game, &Tags::default(), &mut text)? {}
    }
    Ok(text)
}
