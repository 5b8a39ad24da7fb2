//! Builds the three races, runs them, and prints their tables.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use cpu_time::ThreadTime;

use crate::race::{COURSES, Lap};

type Failure = Box<dyn std::error::Error>;

const PICO: &str = "thumbv6m-none-eabi";

/// Laps of each position. The two sides alternate, so that a busy machine slows both alike.
const ROUNDS: usize = 9;

pub(crate) fn main() -> ExitCode {
    let mut races: Vec<String> = std::env::args().skip(1).collect();
    if races.is_empty() {
        races = ["default", "native", "pico"].map(String::from).into();
    }
    for race in &races {
        let result = match race.as_str() {
            "default" => race_here(),
            "native" => race_natively(),
            "pico" => race_on_pico(),
            _ => Err("the races are default, native and pico".into()),
        };
        if let Err(error) = result {
            eprintln!("{race}: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn race_here() -> Result<(), Failure> {
    let start = ThreadTime::try_now()?;
    let nanoseconds = || start.elapsed().as_nanos() as u64;
    let rounds: Vec<_> = (0..ROUNDS)
        .map(|_| COURSES.each_ref().map(|course| course.lap(course.depth, nanoseconds)))
        .collect();

    let flags = if cfg!(target_feature = "bmi2") { "Native code" } else { "Default flags" };
    print_heading(&format!("{flags}: million nodes a second of thread time, median of {ROUNDS}"));
    for (i, course) in COURSES.iter().enumerate() {
        let median =
            |of: fn(&Lap) -> f64| sorted(rounds.iter().map(|laps| of(&laps[i])))[ROUNDS / 2];
        let ours = median(|lap| 1e3 * lap.nodes as f64 / lap.ours as f64);
        let cozy = median(|lap| 1e3 * lap.nodes as f64 / lap.cozy as f64);
        print_row(course.name, course.depth.into(), [ours, cozy, median(ratio)]);
    }
    let means = sorted(rounds.iter().map(|laps| mean_ratio(laps)));
    let (least, median, most) = (means[0], means[ROUNDS / 2], means[ROUNDS - 1]);
    println!("geometric mean {median:.2} (rounds from {least:.2} to {most:.2})\n");
    Ok(())
}

fn race_natively() -> Result<(), Failure> {
    let has_pext = cfg!(target_arch = "x86_64");
    let status = cargo("run", "-Ctarget-cpu=native")
        .args(if has_pext { &["--features", "cozy-chess/pext"][..] } else { &[] })
        .arg("--target-dir")
        .arg(workspace().join("target/perft-native"))
        .args(["--", "default"])
        .status()?;
    if status.success() { Ok(()) } else { Err("the native build failed".into()) }
}

fn race_on_pico() -> Result<(), Failure> {
    let emulator = workspace().join("tests/emulator");
    let target = workspace().join("target/perft-pico");
    let script = format!("-Clink-arg=-T{}", emulator.join("bare.x").display());
    let mut build = cargo("build", &script);
    if !build.args(["--target", PICO, "--target-dir"]).arg(&target).status()?.success() {
        return Err(format!("the build failed; is the target {PICO} installed?").into());
    }
    let run = Command::new("node")
        .arg(emulator.join("run.js"))
        .arg(target.join(PICO).join("release/perft"))
        .stderr(Stdio::inherit())
        .output()?;
    let output = String::from_utf8(run.stdout)?;
    let rows: Option<Vec<_>> = output.lines().map(read_row).collect();
    let rows = rows.filter(|rows| rows.len() == COURSES.len()).ok_or_else(|| {
        format!("the emulator gave no result; was `npm ci` run in tests/emulator?\n{output}")
    })?;

    print_heading("Emulated Pico: cycles a node");
    let (depths, laps): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    for ((course, depth), lap) in COURSES.iter().zip(depths).zip(&laps) {
        let per_node = |cycles| cycles as f64 / lap.nodes as f64;
        print_row(course.name, depth, [per_node(lap.ours), per_node(lap.cozy), ratio(lap)]);
    }
    println!("geometric mean {:.2}\n", mean_ratio(&laps));
    Ok(())
}

fn read_row(line: &str) -> Option<(u64, Lap)> {
    let numbers: Vec<u64> = line.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [depth, nodes, ours, cozy] = numbers.try_into().ok()?;
    Some((depth, Lap { nodes, ours, cozy }))
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

fn cargo(verb: &str, rustc_flag: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(workspace()).env("CARGO_ENCODED_RUSTFLAGS", rustc_flag);
    cargo.args([verb, "--quiet", "--release", "--package", "perft"]);
    cargo
}

/// How many times faster Parlour was.
fn ratio(lap: &Lap) -> f64 {
    lap.cozy as f64 / lap.ours as f64
}

fn mean_ratio(laps: &[Lap]) -> f64 {
    laps.iter().map(ratio).product::<f64>().powf(1.0 / laps.len() as f64)
}

fn sorted(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values
}

fn print_heading(title: &str) {
    println!("{title}\n{:12}{:>6}{:>10}{:>12}{:>8}", "", "depth", "Parlour", "cozy-chess", "ratio");
}

fn print_row(name: &str, depth: u64, [ours, cozy, ratio]: [f64; 3]) {
    println!("{name:12}{depth:6}{ours:10.1}{cozy:12.1}{ratio:8.2}");
}
