//! What the user's environment says about language, colour, the data folder and chance.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use parlour_core::console::{Colors, Language};
use rand_chacha::ChaCha8Rng;
use rand_core::SeedableRng;

use crate::failure::Failure;
use crate::message::Message;

/// The language of the user's locale, or English.
pub(crate) fn language() -> Language {
    let locale = sys_locale::get_locale().unwrap_or_default();
    locale.split(['-', '_']).next().and_then(|code| code.parse().ok()).unwrap_or(Language::English)
}

/// The colours that the terminal has and the user wants.
pub(crate) fn colors() -> Colors {
    if variable("NO_COLOR").is_some() {
        return Colors::None;
    }
    let term = env::var("TERM").unwrap_or_default();
    let is_rich = term.contains("256color") || term.ends_with("-direct");
    if is_rich || variable("COLORTERM").is_some() || cfg!(windows) {
        Colors::Extended
    } else {
        Colors::Basic
    }
}

/// Whether the terminal's font can be trusted with figurines. The consoles of Linux and of Windows
/// have one small font and no other to fall back on. Other terminals on Windows name themselves.
pub(crate) fn has_symbols() -> bool {
    match variable("TERM") {
        Some(term) => !term.to_string_lossy().starts_with("linux"),
        None => !cfg!(windows) || variable("WT_SESSION").or(variable("TERM_PROGRAM")).is_some(),
    }
}

/// The data folder. An account without a home folder has none.
pub(crate) fn home() -> Option<PathBuf> {
    let standard = || Some(etcetera::choose_base_strategy().ok()?.data_dir().join("parlour"));
    variable("PARLOUR_HOME").map(PathBuf::from).or_else(standard)
}

/// The generator behind every choice in a game.
pub(crate) fn generator(seed: Option<u64>, language: Language) -> Result<ChaCha8Rng, Failure> {
    if let Some(seed) = seed {
        return Ok(ChaCha8Rng::seed_from_u64(seed));
    }
    let mut key = [0; 32];
    getrandom::fill(&mut key)
        .map_err(|error| Failure::about(Message::NoRandomness.text(language), error))?;
    Ok(ChaCha8Rng::from_seed(key))
}

/// An empty variable counts as unset, as `NO_COLOR` specifies.
pub(crate) fn variable(name: &str) -> Option<std::ffi::OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}
