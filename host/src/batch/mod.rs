//! The commands that print a result and end. Their output is meant for scripts.

mod explore;
mod games;
mod import;
pub(crate) mod lines;
mod pgn;
mod report;
mod review;
mod sink;

use std::fmt::Display;
use std::io::{self, Write};

use parlour_core::apps::explain;
use parlour_core::battleship::Battleship8x8;
use parlour_core::chess::{Position, Rules};
use parlour_core::console::Language;

use crate::cli::Request;
use crate::failure::Failure;
use crate::options::Options;

pub(crate) use games::games;
pub(crate) use pgn::pgn;
pub(crate) use review::review;
pub(crate) use sink::sink;

pub(crate) fn library(request: Request, options: Options) -> Result<(), Failure> {
    match request {
        Request::Imports => import::imports(options),
        Request::Import { source, name } => import::import(&source, name.as_deref(), options),
        Request::Remove(source) => import::remove_import(&source, options),
        Request::Export(words) => games::export(&words, options),
        Request::Explore { fen, moves, words } => {
            explore::explore(fen.as_deref(), &moves, &words, options)
        }
    }
}

/// Fires the shots at an 8×8 map and prints its state. A bad shot prints nothing.
pub(crate) fn shoot(map: u64, shots: &[String], language: Language) -> Result<(), Failure> {
    let mut battle = Battleship8x8::new(map);
    let cells = shots.iter().flat_map(|list| list.split([',', ';', '\n'])).map(str::trim);
    for cell in cells.filter(|cell| !cell.is_empty()) {
        // Spaces may lie inside one cell (`A 1`) or between several (`A1 B2`).
        if battle.shoot(cell).is_err() {
            for word in cell.split_whitespace() {
                battle
                    .shoot(word)
                    .map_err(|fault| Failure::about(cell, explain(language, fault)))?;
            }
        }
    }
    print(battle.state(), language)
}

/// Prints the count below each move as soon as it is known, and then the total.
pub(crate) fn perft(depth: u8, fen: Option<&str>, language: Language) -> Result<(), Failure> {
    let position = position(fen, Rules::Fide, language)?;
    let Some(below) = depth.checked_sub(1) else { return print(1, language) };
    let mut moves: Vec<_> = position.legal_moves().collect();
    moves.sort_by_cached_key(ToString::to_string);
    let mut total = 0;
    for legal in moves {
        let mut next = position;
        next.play(legal).map_err(|fault| Failure::about(legal, fault))?;
        let count = next.perft(below.into());
        print(format_args!("{legal}: {count}"), language)?;
        total += count;
    }
    print(total, language)
}

/// The position of `--fen`, or else the usual start.
pub(crate) fn position(
    fen: Option<&str>,
    rules: Rules,
    language: Language,
) -> Result<Position, Failure> {
    fen.map_or(Ok(Position::new(rules)), |fen| Position::from_fen(fen, rules))
        .map_err(|fault| Failure::about("--fen", explain(language, fault)))
}

fn print(line: impl Display, language: Language) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}").map_err(|error| Failure::output(&error, language))
}
