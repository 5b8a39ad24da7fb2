//! `parlour explore`: a TSV row for each move that was played in a position.

use parlour_core::apps::explain;
use parlour_core::chess::{Position, Rules};
use parlour_core::job::Reply;

use super::{position, print};
use crate::failure::Failure;
use crate::library::Library;
use crate::options::Options;

/// `moves` lead on from the FEN, and `words` choose the games.
pub(crate) fn explore(
    fen: Option<&str>,
    moves: &[String],
    words: &str,
    options: Options,
) -> Result<(), Failure> {
    let language = options.language;
    let position = play(position(fen, Rules::Fide, language)?, moves, options)?;
    let mut library = Library::open(options);
    let replies = library.view().and_then(|view| view.explore(&position, words));
    for Reply { mv, games, results: [white, draws, black] } in
        replies.map_err(|it| library.failure(&it, language))?
    {
        print(format_args!("{}\t{games}\t{white}\t{draws}\t{black}", position.san(mv)), language)?;
    }
    Ok(())
}

/// They may be one argument or many, and may have their numbers: `1.e4 e5 2. Nf3`.
fn play(mut position: Position, moves: &[String], options: Options) -> Result<Position, Failure> {
    for word in moves.iter().flat_map(|it| it.split([' ', ',', '\n', '\t'])) {
        let after_number = word.trim_start_matches(|it: char| it.is_ascii_digit());
        let text = if after_number.starts_with(['.', '…']) {
            after_number.trim_start_matches(['.', '…'])
        } else {
            word
        };
        if !text.is_empty() {
            let played = position.read_move(text).and_then(|mv| Ok(position.play(mv)?));
            played.map_err(|fault| Failure::about(text, explain(options.language, fault)))?;
        }
    }
    Ok(position)
}
