//! `parlour pgn`: a TSV row for each game of a file.

use std::fmt::{self, Display};
use std::path::Path;

use parlour_core::apps::explain;
use parlour_core::chess::pgn::{Error, Reader, Summary};

use super::report::Report;
use crate::escape;
use crate::failure::Failure;
use crate::message::Message;
use crate::options::Options;
use crate::source::Source;

/// Lists the games in constant memory. A refused game is reported, and the rest are still listed.
pub(crate) fn pgn(path: &Path, options: Options) -> Result<(), Failure> {
    let (mut source, language) = (Source::text(path, options)?, options.language);
    let mut report = Report::new(&source, language);
    let mut reader = Reader::new();
    let mut has_games = false;
    let mut note = |answer: Result<Summary, Error>, reader: &Reader, report: &mut Report| {
        has_games = true;
        match answer {
            Ok(game) => {
                report.row(row(&game, reader));
                if let Some(other) = game.overruled {
                    let (given, taken) = (other.score(), game.score());
                    let warning = Message::Overruled { game: game.number, given, taken };
                    report.warn(warning.text(language))?;
                }
            }
            Err(fault) => report.fault(explain(language, &fault))?,
        }
        Ok(())
    };

    while let Some(chunk) = source.chunk()? {
        let mut text = chunk;
        while let Some(answer) = reader.read(&mut text, &mut ()) {
            note(answer, &reader, &mut report)?;
        }
        report.advance(chunk.len())?;
    }
    while let Some(answer) = reader.finish(&mut ()) {
        note(answer, &reader, &mut report)?;
    }
    if !has_games {
        report.fault(Message::NoGames.text(language))?;
    }
    report.finish(&source)
}

fn row(game: &Summary, reader: &Reader) -> impl Display {
    // `?` is how PGN itself writes an unknown player.
    let name = |name: &str| escape::field(if name.is_empty() { "?" } else { name });
    let (white, black) = (name(reader.white()), name(reader.black()));
    let result = game.score();
    let Summary { number, plies, position, .. } = game;
    fmt::from_fn(move |f| {
        write!(f, "{number}\t{white}\t{black}\t{result}\t{plies}\t{}", position.fen())
    })
}
