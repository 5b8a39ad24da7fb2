//! The sample of Lichess's puzzles in the outside data.

use parlour_core::chess::puzzle::Puzzle;
use parlour_core::chess::tactics::{Theme, Themes};
use parlour_core::chess::{Move, Position, Rules};

use crate::contest::{Failure, read_data};

/// Each puzzle with Lichess's rating and our themes, and beside it Lichess's themes.
///
/// # Errors
/// The file is missing, or has a bad row.
pub fn lichess() -> Result<Vec<(Puzzle, Themes)>, Failure> {
    let read = |row: &str| {
        let [id, fen, moves, rating, _, _, _, themes, ..] = row.split(',').collect::<Vec<_>>()[..]
        else {
            return Err(format!("too few fields: {row}").into());
        };
        let puzzle = read(fen, moves)?.with_id(id).with_rating(rating.parse()?);
        Ok((puzzle, themes.split(' ').filter_map(Theme::from_key).collect()))
    };
    read_data("lichess/puzzles.csv")?.lines().skip(1).map(read).collect()
}

/// The puzzle of a FEN and moves in UCI.
///
/// # Errors
/// They are not one.
pub fn read(fen: &str, moves: &str) -> Result<Puzzle, Failure> {
    let moves: Vec<Move> = moves.split(' ').map(str::parse).collect::<Result<_, _>>()?;
    Ok(Puzzle::new(Position::from_fen(fen, Rules::Fide)?, &moves)?)
}
