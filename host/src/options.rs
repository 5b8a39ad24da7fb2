//! The options that every command takes.

use encoding_rs::Encoding;
use parlour_core::console::{Language, Style};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub(crate) language: Language,
    /// Whether `--lang` gave it, rather than the locale.
    pub(crate) is_language_chosen: bool,
    pub(crate) style: Option<Style>,
    /// From `--axes`, which only Battleship takes.
    pub(crate) has_letters: Option<bool>,
    pub(crate) seed: Option<u64>,
    pub(crate) no_save: bool,
    /// The encoding of text files, if it is not to be guessed.
    pub(crate) encoding: Option<&'static Encoding>,
}
