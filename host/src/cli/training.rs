//! The arguments of `parlour puzzles`, whose themes depend on whether a file is named.

use std::path::PathBuf;

use clap::ArgMatches;
use parlour_core::chess::puzzle::Topic;
use parlour_core::console::Language;

use super::{Task, value};
use crate::failure::Failure;
use crate::message::Message;

/// What to train on.
#[derive(Debug)]
pub(crate) struct Training {
    pub(crate) file: Option<PathBuf>,
    pub(crate) topic: Topic,
    /// A theme that only the file knows.
    pub(crate) foreign_theme: Option<String>,
    pub(crate) rating: Option<u16>,
}

pub(super) fn task(matches: &ArgMatches, language: Language) -> Result<Task, Failure> {
    let (file, name) = (value::<PathBuf>(matches, "file"), value::<String>(matches, "theme"));
    let is_export = matches.get_flag("export");
    // Only a theme can pick among the rows of a file, or of the export.
    let needs_theme = is_export || file.is_some();
    let fits =
        |topic: &Topic| !needs_theme || topic.theme().is_some() || *topic == Topic::default();
    let topic = name.as_deref().map_or(Ok(Topic::default()), str::parse).ok().filter(fits);
    match (topic, &file) {
        (Some(topic), _) if is_export => Ok(Task::ExportPuzzles(topic.theme())),
        (None, None) => {
            let keys: Vec<_> = Topic::all().filter(fits).map(Topic::key).collect();
            let (value, expected) = (&name.unwrap_or_default(), &keys.join(", "));
            let problem = Message::BadValue { argument: "--theme <THEME>", value, expected };
            let (problem, advice) = (problem.text(language), Message::SeeHelp.text(language));
            Err(Failure::Usage { problem, advice })
        }
        _ => Ok(Task::Puzzles(Training {
            file,
            topic: topic.unwrap_or_default(),
            foreign_theme: name.filter(|_| topic.is_none()),
            rating: value(matches, "rating"),
        })),
    }
}
