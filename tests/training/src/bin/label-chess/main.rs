//! Makes the chess networks' training data: playouts from people's games, scored by Stockfish.
//!
//! Asking a question over UCI costs more than a search of depth 1 does. So each question asks for
//! a dozen lines, which scores a dozen quiet positions and also chooses the playout's next move.

mod playout;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::process::{Command, Stdio};

use parlour_core::chess::{Position, Rules};
use playout::{Line, Playout, below};
use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use tests::contest::{Failure, stockfish};

const USAGE: &str = "usage: label-chess FILE COUNT SEED

Writes COUNT positions to FILE, each as `FEN;CENTIPAWNS MOVES;CENTIPAWNS MOVES;...`.
PARLOUR_DATA names the folder with lichess/games.tsv and lichess/puzzles.csv.";

const LINES: usize = 12;
/// Playouts that advance together. Their questions must fit in a pipe's buffer.
const PLAYOUTS: usize = 128;

fn main() -> Result<(), Failure> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [path, count, seed] = &arguments[..] else { return Err(USAGE.into()) };
    let (count, starts): (usize, _) = (count.parse()?, starts()?);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.parse()?);
    let mut out = BufWriter::new(File::create(path)?);

    let mut teacher =
        Command::new(stockfish()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut questions = teacher.stdin.take().ok_or("no pipe")?;
    let mut answers = BufReader::new(teacher.stdout.take().ok_or("no pipe")?).lines();
    writeln!(questions, "setoption name Hash value 1\nsetoption name MultiPV value {LINES}")?;

    let mut playouts = Vec::new();
    for _ in 0..count.div_ceil(PLAYOUTS) {
        playouts.resize_with(PLAYOUTS, || Playout::new(starts[below(&mut rng, starts.len())]));
        let fens: Vec<String> = playouts.iter().map(Playout::fen).collect();
        let batch: String =
            fens.iter().flat_map(|fen| ["position fen ", fen, "\ngo depth 1\n"]).collect();
        questions.write_all(batch.as_bytes())?;
        for (mut playout, fen) in std::mem::take(&mut playouts).into_iter().zip(fens) {
            let mut lines = Vec::new();
            loop {
                let answer = answers.next().ok_or("Stockfish has ended")??;
                if answer.starts_with("bestmove") {
                    break;
                }
                lines.extend(Line::from_info(&answer));
            }
            write!(out, "{fen}")?;
            lines.iter().try_for_each(|line| write!(out, ";{} {}", line.score, line.moves))?;
            writeln!(out)?;
            if playout.advance(&lines, &mut rng) {
                playouts.push(playout);
            }
        }
    }
    drop(questions);
    teacher.wait()?;
    Ok(out.flush()?)
}

/// Where playouts begin: every eighth position of the games, and the one before each puzzle, thrice.
fn starts() -> Result<Vec<Position>, Failure> {
    let folder = tests::data().ok_or(USAGE)?.join("lichess");
    let mut starts = Vec::new();
    for (number, row) in fs::read_to_string(folder.join("games.tsv"))?.lines().enumerate().skip(1) {
        let mut position = Position::new(Rules::Fide);
        for (ply, mv) in row.rsplit('\t').next().unwrap_or_default().split_whitespace().enumerate()
        {
            if ply >= 4 && (ply + number) % 8 == 0 {
                starts.push(position);
            }
            position.play(mv.parse()?)?;
        }
    }
    for row in fs::read_to_string(folder.join("puzzles.csv"))?.lines().skip(1) {
        let fen = row.split(',').nth(1).ok_or("a puzzle has no FEN")?;
        starts.extend([Position::from_fen(fen, Rules::Fide)?; 3]);
    }
    Ok(starts)
}
