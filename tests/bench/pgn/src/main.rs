//! Races `parlour pgn` against pgn-reader with shakmaty, which print the same rows.
//!
//! `pgn-race PARLOUR [FILE.pgn]...` times both on each file. Without files it makes some from the
//! later half of the Lichess games in `PARLOUR_DATA`, bare and with clock times.

mod peer;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use shakmaty::Chess;
use shakmaty::san::SanPlus;
use shakmaty::uci::UciMove;
use wait4::Wait4;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Runs of each program. They alternate, so that a busy machine slows both alike.
const ROUNDS: usize = 11;

fn main() -> Outcome<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    match &arguments[..] {
        [word, file] if word == Path::new("pgn") => peer::list(file),
        [parlour] => samples()?.iter().try_for_each(|file| race(parlour, file)),
        [parlour, files @ ..] => files.iter().try_for_each(|file| race(parlour, file)),
        [] => Err("usage: pgn-race PARLOUR [FILE.pgn]...".into()),
    }
}

fn race(parlour: &Path, file: &Path) -> Outcome<()> {
    let [mut ours, mut theirs] = [parlour, &env::current_exe()?].map(Command::new);
    if ours.arg("pgn").arg(file).output()?.stdout != theirs.arg("pgn").arg(file).output()?.stdout {
        return Err(format!("{}: the rows differ", file.display()).into());
    }
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (command, times) in [&mut ours, &mut theirs].into_iter().zip(&mut times) {
            let used = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?.rusage;
            times.push(used.utime + used.stime);
        }
    }
    let [ours, theirs] = times.map(|mut times| {
        times.sort();
        times[ROUNDS / 2].as_secs_f64() * 1e3
    });
    let (name, megabytes) = (file.display(), file.metadata()?.len() as f64 / 1e6);
    println!(
        "{name}: {megabytes:.2} MB, {ours:.1} ms against {theirs:.1} ms, {:.2}",
        theirs / ours
    );
    Ok(())
}

/// Files of 100 games, of 10,000, and of those ten times over.
fn samples() -> Outcome<Vec<PathBuf>> {
    let table =
        fs::read_to_string(Path::new(&env::var("PARLOUR_DATA")?).join("lichess/games.tsv"))?;
    let mut files = Vec::new();
    for (name, has_clocks) in [("bare", false), ("clocks", true)] {
        let games = table.lines().rev().take(10_000).map(|row| pgn(row, has_clocks));
        let games = games.collect::<Outcome<Vec<_>>>()?;
        for count in [100, 10_000, 100_000] {
            let file = env::current_exe()?.with_file_name(format!("{name}-{count}.pgn"));
            fs::write(
                &file,
                games.iter().cycle().take(count).map(String::as_str).collect::<String>(),
            )?;
            files.push(file);
        }
    }
    Ok(files)
}

/// A row of the table, laid out as Lichess exports a game.
fn pgn(row: &str, has_clocks: bool) -> Outcome<String> {
    let [white, black, event, result, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
        return Err(format!("not a game: {row}").into());
    };
    let mut text = format!(
        "[Event \"{event}\"]\n[Site \"?\"]\n[Date \"2024.01.03\"]\n[Round \"-\"]\n\
         [White \"white{white}\"]\n[Black \"black{black}\"]\n[Result \"{result}\"]\n\
         [WhiteElo \"{white}\"]\n[BlackElo \"{black}\"]\n[TimeControl \"600+0\"]\n\
         [Termination \"Normal\"]\n\n"
    );
    let mut position = Chess::default();
    for (ply, mv) in moves.split_whitespace().enumerate() {
        let mv = mv.parse::<UciMove>()?.to_move(&position)?;
        if ply % 2 == 0 || has_clocks {
            write!(text, "{}{} ", ply / 2 + 1, if ply % 2 == 0 { "." } else { "..." })?;
        }
        write!(text, "{} ", SanPlus::from_move_and_play_unchecked(&mut position, mv))?;
        if has_clocks {
            let seconds = 600_usize.saturating_sub(3 * ply);
            write!(text, "{{ [%clk 0:{:02}:{:02}] }} ", seconds / 60, seconds % 60)?;
        }
    }
    Ok(text + result + "\n\n")
}
