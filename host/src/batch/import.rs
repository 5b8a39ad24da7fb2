//! `parlour import`: adding a source to the library, removing one, and listing them.

use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};
use parlour_core::apps::explain;

use super::print;
use crate::failure::Failure;
use crate::library::import::{self, Fault, Outcome, Source};
use crate::library::text::Message;
use crate::library::{Library, Query};
use crate::options::Options;
use crate::{escape, files, message};

fn source(text: &Path, options: Options) -> Result<Source, Failure> {
    Source::parse(text)
        .ok_or_else(|| Failure::about(text.display(), Message::BadAccount.text(options.language)))
}

/// A game that is refused is named, and the rest are still imported.
pub(crate) fn import(text: &Path, name: Option<&str>, options: Options) -> Result<(), Failure> {
    files::survive_size_limit();
    let (source, language) = (source(text, options)?, options.language);
    let (subject, mut library) = (source.name(options), Library::open(options));
    let style =
        ProgressStyle::with_template("{spinner} {msg}").unwrap_or(ProgressStyle::default_spinner());
    let bar = ProgressBar::no_length().with_style(style);
    let mut refuse = |fault: &Fault| {
        let reason = match fault {
            Fault::Pgn(error) => explain(language, error).to_string(),
            Fault::TooLarge(game) => Message::TooLarge(*game).text(language),
        };
        bar.suspend(|| Failure::about(&subject, reason).report());
    };
    let outcome = import::import(&mut library, &source, name, options, &bar, &mut refuse);
    bar.finish_and_clear();
    let Outcome { counts, is_resumed, end } = outcome?;

    let is_empty = counts.added + counts.known + counts.refused == 0;
    let guess = match end {
        Err(failure) if is_empty => return Err(failure),
        Ok(_) if is_empty && !is_resumed && matches!(source, Source::File(_)) => {
            return Err(Failure::about(subject, message::Message::NoGames.text(language)));
        }
        end => end,
    };
    let lines = [
        Some(Message::Imported(counts)),
        Some(Message::Enriched(counts.enriched)).filter(|_| counts.enriched > 0),
        Some(Message::Conflicting(counts.conflicting)).filter(|_| counts.conflicting > 0),
        Some(Message::RunAgain).filter(|_| guess.is_err()),
    ];
    lines.into_iter().flatten().try_for_each(|line| print(line.text(language), language))?;
    if let Some(guess) = guess? {
        Failure::about(&subject, explain(language, guess)).report();
    }
    if let Some(name) = name
        && library
            .view()
            .and_then(|it| it.find(&Query::of_player(name)))
            .is_ok_and(|it| it.is_empty())
    {
        Failure::about("--as", Message::NoSuchPlayer(name).text(language)).report();
    }
    if counts.refused > 0 { Err(Failure::Reported) } else { Ok(()) }
}

pub(crate) fn remove_import(text: &Path, options: Options) -> Result<(), Failure> {
    let (source, language) = (source(text, options)?, options.language);
    let mut library = Library::open(options);
    match import::remove(&mut library, &source.key()) {
        Ok(Some(removed)) => print(Message::Removed(removed).text(language), language),
        Ok(None) => Err(Failure::about(text.display(), Message::NoSuchImport.text(language))),
        Err(error) => Err(library.failure(&error, language)),
    }
}

/// A TSV row for each: the source, its games, and the user's name in them.
pub(crate) fn imports(options: Options) -> Result<(), Failure> {
    let (mut library, language) = (Library::open(options), options.language);
    let rows = library.view().map(|view| {
        let rows = view.imports().map(|(import, games)| {
            let [source, name] =
                [&*import.source, import.name.as_deref().unwrap_or("?")].map(escape::field);
            format!("{source}\t{games}\t{name}")
        });
        rows.collect::<Vec<_>>()
    });
    let rows = rows.map_err(|it| library.failure(&it, language))?;
    if rows.is_empty() {
        Failure::Error(Message::NoImports.text(language)).report();
    }
    rows.into_iter().try_for_each(|row| print(row, language))
}
