//! The parser's complaints, in the user's language.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use parlour_core::console::Language;

use crate::failure::Failure;
use crate::message::Message;

pub(super) fn explain(error: &Error, language: Language) -> Failure {
    let context = |kind| error.get(kind).map(ContextValue::to_string).unwrap_or_default();
    let command = context(ContextKind::InvalidSubcommand);
    let argument = context(ContextKind::InvalidArg);
    let other = context(ContextKind::PriorArg);
    let value = context(ContextKind::InvalidValue);
    let expected = error.source().map_or_else(|| context(ContextKind::ValidValue), <_>::to_string);

    let problem = match error.kind() {
        ErrorKind::InvalidSubcommand => Message::UnknownCommand(&command),
        ErrorKind::UnknownArgument => Message::UnknownArgument(&argument),
        ErrorKind::TooManyValues => Message::UnknownArgument(&value),
        ErrorKind::MissingRequiredArgument => Message::MissingArgument(&argument),
        ErrorKind::InvalidValue if value.is_empty() => Message::MissingValue(&argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            Message::BadValue { argument: &argument, value: &value, expected: &expected }
        }
        ErrorKind::ArgumentConflict => Message::Conflict(&argument, &other),
        _ => Message::WrongUsage,
    };
    let advice = suggestion(error).map_or(Message::SeeHelp, Message::DidYouMean);
    Failure::Usage { problem: problem.text(language), advice: advice.text(language) }
}

/// The known word nearest to a mistyped one.
fn suggestion(error: &Error) -> Option<&str> {
    let kinds =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    match kinds.into_iter().find_map(|kind| error.get(kind))? {
        ContextValue::String(word) => Some(word),
        // The parser ranks them with the best last.
        ContextValue::Strings(words) => words.last().map(String::as_str),
        _ => None,
    }
}
