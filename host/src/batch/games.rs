//! `parlour games`: a TSV row for each saved or finished game that matches.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use parlour_core::apps::explain;
use parlour_core::console::Library;
use parlour_core::start::names_text;

use crate::failure::Failure;
use crate::message::Message;
use crate::options::Options;
use crate::saves::Saves;
use crate::{environment, escape};

/// If the first word names a PGN file, the games are that file's.
pub(crate) fn games(words: &[String], options: Options) -> Result<(), Failure> {
    let mut saves = Saves::new(environment::home(), true, options.encoding);
    let (in_file, guess);
    let (entries, words) = match words.split_first() {
        Some((path, words)) if names_text(path) => {
            let failure = |error| Failure::io(path, &error, options.language);
            (in_file, guess) = saves.games_in(Path::new(path)).map_err(failure)?;
            if let Some(guess) = guess {
                Failure::about(path, explain(options.language, guess)).report();
            }
            if in_file.is_empty() {
                Failure::about(path, Message::NoGames.text(options.language)).report();
            }
            (&in_file[..], words)
        }
        _ => {
            // A folder that is not there holds no games.
            _ = saves.scan(None);
            (saves.entries(), words)
        }
    };
    let (words, mut out) = (words.join(" "), BufWriter::new(io::stdout().lock()));
    let mut found = (1..).zip(entries).filter(|(_, it)| it.fields.heading().matches(&words));
    let written = found.try_for_each(|(number, entry): (usize, _)| {
        let heading = entry.fields.heading();
        let fields = heading.fields().map(|it| escape::field(if it.is_empty() { "?" } else { it }));
        let file = escape::field(&entry.file.to_string_lossy());
        writeln!(out, "{number}\t{}\t{file}", fields.join("\t"))
    });
    written.and_then(|()| out.flush()).map_err(|error| Failure::output(&error, options.language))
}
