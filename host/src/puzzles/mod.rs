//! `parlour puzzles`: files in the format that Lichess publishes, read and written.

mod pool;
mod row;
mod seen;

use std::io::{self, BufWriter, Write};

use parlour_core::chess::puzzle::{self, Puzzle};
use parlour_core::chess::tactics::Theme;
use parlour_core::console::Language;
pub(crate) use pool::Pool;
pub(crate) use seen::Seen;

use crate::failure::Failure;

const HEADER: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";
/// The rating model's error, as `docs/figures.md` gives it.
const RATING_DEVIATION: u16 = 310;

/// Prints the built-in set, or the part of it that has `theme`.
pub(crate) fn export(theme: Option<Theme>, language: Language) -> Result<(), Failure> {
    let set = puzzle::built_in().filter(|it| theme.is_none_or(|theme| it.themes().contains(theme)));
    write(set, &mut BufWriter::new(io::stdout().lock()))
        .map_err(|error| Failure::output(&error, language))
}

fn write(puzzles: impl Iterator<Item = Puzzle>, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{HEADER}")?;
    for puzzle in puzzles {
        let moves: Vec<String> = puzzle.moves().iter().map(ToString::to_string).collect();
        let (id, fen, moves) = (puzzle.id(), puzzle.start().fen(), moves.join(" "));
        let (rating, themes) = (puzzle.rating().unwrap_or_default(), puzzle.themes());
        writeln!(out, "{id},{fen},{moves},{rating},{RATING_DEVIATION},0,0,{themes},,")?;
    }
    out.flush()
}
