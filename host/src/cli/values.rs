//! Parsers for the values of arguments.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, StringValueParser, TypedValueParser};
use encoding_rs::Encoding;
use parlour_core::console::Language;

use crate::message::Message;

/// One of a few names, in any letter case. Shell completions offer them.
pub(super) fn one_of<T: FromStr + Clone + Send + Sync + 'static>(
    names: impl IntoIterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(|name| name.parse().map_err(|_| name))
}

/// Whatever `read` accepts. A refusal says what was `expected`.
pub(super) fn checked<T: Clone + Send + Sync + 'static>(
    read: impl Fn(&str) -> Option<T> + Clone + Send + Sync + 'static,
    expected: String,
) -> impl TypedValueParser<Value = T> {
    StringValueParser::new().try_map(move |text| read(text.trim()).ok_or_else(|| expected.clone()))
}

/// A whole number within bounds.
pub(super) fn number<T: FromStr + Into<u64> + PartialOrd + Copy + Send + Sync + 'static>(
    least: T,
    most: T,
    language: Language,
) -> impl TypedValueParser<Value = T> {
    let expected = Message::ExpectedNumber { least: least.into(), most: most.into() };
    let read = move |text: &str| text.parse().ok().filter(|n| (least..=most).contains(n));
    checked(read, expected.text(language))
}

/// An encoding by any of its names on the web, such as `cp1251` or `koi8-r`.
pub(super) fn encoding(name: &str) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(name.as_bytes())
}
