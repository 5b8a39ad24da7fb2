//! `parlour games` and `parlour export`: the games that match, as TSV rows or as PGN.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use parlour_core::apps::explain;
use parlour_core::console::Heading;
use parlour_core::start::names_text;

use crate::failure::Failure;
use crate::library::{Library, Query};
use crate::message::Message;
use crate::options::Options;
use crate::saves::Saves;
use crate::{environment, escape};

/// If the first word names a PGN file, the games are that file's.
pub(crate) fn games(words: &[String], options: Options) -> Result<(), Failure> {
    let language = options.language;
    let mut saves = Saves::new(environment::home(), options.no_save, options.encoding);
    let (file, words) = match words.split_first() {
        Some((path, words)) if names_text(path) => (Some(path), words),
        _ => (None, words),
    };
    if let Some(path) = file {
        let mut scanned = saves.list_file(Path::new(path));
        while scanned.as_ref().is_ok_and(|it| it.has_more) {
            scanned = saves.read_on();
        }
        if let Some(guess) = scanned.map_err(|it| Failure::io(path, &it, language))?.guess {
            Failure::about(path, explain(language, guess)).report();
        }
    } else {
        saves.list_kept();
    }
    let (mut out, mut written) = (BufWriter::new(io::stdout().lock()), Ok(()));
    let found = saves.rows(&words.join(" "), 0, &mut |index, heading: &Heading, source| {
        let fields = heading.fields().map(|it| escape::field(if it.is_empty() { "?" } else { it }));
        written = writeln!(out, "{}\t{}\t{}", index + 1, fields.join("\t"), escape::field(source));
        written.is_ok()
    });
    written.and_then(|()| out.flush()).map_err(|error| Failure::output(&error, language))?;
    if let Some(path) = file.filter(|_| found.total == 0) {
        Failure::about(path, Message::NoGames.text(language)).report();
    }
    saves.take_fault(language).map_or(Ok(()), Err)
}

/// Prints the finished and imported games of chess that match, with all their notes.
pub(crate) fn export(words: &[String], options: Options) -> Result<(), Failure> {
    let (mut library, language) = (Library::open(options), options.language);
    let (mut out, mut written) = (BufWriter::new(io::stdout().lock()), Ok(()));
    let read = library.view().and_then(|view| {
        let hits = view.find(&Query::parse(&words.join(" ")))?;
        let games: Vec<_> = hits.into_iter().map(|it| it.game).collect();
        view.texts(&games, &mut |game, text| {
            let result = view.captions(game).map_or("*", |it| it.heading(game.index.into()).result);
            written = write_game(&mut out, text, result);
            written.is_ok()
        })
    });
    written.and_then(|()| out.flush()).map_err(|error| Failure::output(&error, language))?;
    read.map_err(|it| library.failure(&it, language))
}

/// Writes it as it came, but with a tag and a result, so that it cannot run into its neighbours.
fn write_game(out: &mut impl Write, text: &str, result: &str) -> io::Result<()> {
    if text.is_empty() {
        return Ok(());
    }
    if !text.starts_with('[') {
        out.write_all(b"[Event \"?\"]\n\n")?;
    }
    for line in text.lines().flat_map(|it| it.split('\r')) {
        writeln!(out, "{}", line.replace(|it| it != '\t' && escape::is_control(it), " "))?;
    }
    let has_end = ["1-0", "0-1", "1/2", "½", "0-0", "*", "}"].iter().any(|it| text.ends_with(it));
    let gap = if text.ends_with(']') { "\n" } else { "" };
    if has_end { writeln!(out) } else { writeln!(out, "{gap}{result}\n") }
}
