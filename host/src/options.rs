//! The options that every command takes.

use std::path::Path;

use encoding_rs::Encoding;
use parlour_core::console::{Language, Style};

use crate::failure::Failure;
use crate::net::RelayUrl;
use crate::searcher::UciEngine;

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
    /// From `--relay`.
    pub(crate) relay: Option<&'static RelayUrl>,
    /// From `--engine`.
    pub(crate) engine: Option<&'static Path>,
}

impl Options {
    /// Starts the outside engine, if one was asked for.
    pub(crate) fn start_engine(self) -> Result<Option<UciEngine>, Failure> {
        self.engine.map(UciEngine::start).transpose().map_err(|it| it.failure(self.language))
    }
}
