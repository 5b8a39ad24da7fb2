//! `parlour pgn`: a TSV row for each game of a file.

use std::path::Path;

use parlour_core::chess::pgn::{Event, Reader, Summary};
use parlour_core::console::explain;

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
    let mut note = |event, reader: &Reader, report: &mut Report| {
        has_games = true;
        match event {
            Event::Game(game) => {
                report.row(&row(&game, reader));
                if let Some(other) = game.overruled {
                    let (given, taken) = (other.score(), game.score());
                    let warning = Message::Overruled { game: game.number, given, taken };
                    report.warn(warning.text(language))?;
                }
            }
            Event::Error(fault) => report.fault(explain(language, &fault))?,
        }
        Ok(())
    };

    while let Some(chunk) = source.chunk()? {
        for &byte in chunk {
            if let Some(event) = reader.push(byte) {
                note(event, &reader, &mut report)?;
            }
        }
        report.advance(chunk.len())?;
    }
    while let Some(event) = reader.finish() {
        note(event, &reader, &mut report)?;
    }
    if !has_games {
        report.fault(Message::NoGames.text(language))?;
    }
    report.finish(&source)
}

fn row(game: &Summary, reader: &Reader) -> String {
    // `?` is how PGN itself writes an unknown player.
    let name = |name: &str| escape::field(if name.is_empty() { "?" } else { name });
    let (white, black) = (name(reader.white()), name(reader.black()));
    let result = game.score();
    let Summary { number, plies, position, .. } = game;
    format!("{number}\t{white}\t{black}\t{result}\t{plies}\t{}", position.fen())
}
