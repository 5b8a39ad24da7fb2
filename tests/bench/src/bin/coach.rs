//! Measures which of the moves of beginners the coach holds back, with Stockfish as the judge.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use clap::Parser;
use parlour_core::chess::{Move, Position};
use tests::contest::Failure;
use tests::judge::{Judge, win_chance};
use tests::people::{Pace, Record};

/// No player is rated higher.
const BEGINNER: u16 = 1200;

/// Plays each move of held-out games before the coach, and prints each blunder that it lets by.
#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 40)]
    games: usize,
    /// A binary that is built, in place of this checkout's.
    #[arg(long)]
    parlour: Option<PathBuf>,
}

fn main() -> Result<(), Failure> {
    let Arguments { games, parlour } = Arguments::parse();
    let parlour = parlour.unwrap_or_else(|| tests::binary::path().into());
    let (mut judge, mut moves) = (Judge::start("nodes 100000", 8)?, Vec::new());
    let beginners = Record::all()?.into_iter().filter(|it| {
        it.is_held_out()
            && it.pace != Pace::Bullet
            && it.ratings.iter().all(|&rating| rating <= BEGINNER)
            && (30..=100).contains(&it.moves.len())
    });
    for record in beginners.take(games) {
        judge.forget()?;
        let mut before = win_chance(judge.score([])?);
        record.replay(|game, _, mv| {
            let after = judge.chance_after(game, mv)?;
            let (cost, is_held) = (before - after, warns(&parlour, game.position(), mv)?);
            if cost >= 20.0 && !is_held {
                println!("{} {mv}: {cost:.0} points", game.position().fen());
            }
            moves.push((cost, is_held));
            before = 100.0 - after;
            Ok(())
        })?;
    }
    for costs in [f64::NEG_INFINITY..5.0, 5.0..10.0, 10.0..20.0, 20.0..f64::INFINITY] {
        let moves = moves.iter().filter(|it| costs.contains(&it.0));
        let (count, held) = (moves.clone().count(), moves.filter(|it| it.1).count());
        let share = 100.0 * held as f64 / count as f64;
        println!("{held} of {count} moves ({share:.1}%) that cost {costs:?} points are held back");
    }
    Ok(())
}

fn warns(parlour: &Path, position: &Position, mv: Move) -> Result<bool, Failure> {
    let mut command = Command::new(parlour);
    command.args(["chess", "--no-save", "--lang", "en", "--fen", &position.fen().to_string()]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("no pipe")?.write_all(format!("coach on\n{mv}\n").as_bytes())?;
    Ok(String::from_utf8(child.wait_with_output()?.stdout)?.contains("Careful:"))
}
