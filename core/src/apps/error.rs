//! Errors that a front end reports itself, in the player's language.

use core::fmt::{self, Display};

use super::battleship::text::{Dialect, Message as AtSea};
use super::chess::{self, analysis};
use crate::battleship::{Axes, CellError, PlacementError, RulesError};
use crate::chess::{FenError, Letters, ReadMoveError, pgn, review};
use crate::console::app::{Localize, Localizer};
use crate::console::text::Message;
use crate::console::{Guess, Language, OpenError, StorageError};

impl Localize for Guess {
    fn write(&self, localizer: Localizer, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.encoding;
        match (localizer.language, self.bad_line) {
            (Language::English, None) => write!(f, "The file was read as {name}, by a guess."),
            (Language::Russian, None) => write!(f, "Кодировка файла, по-видимому, {name}."),
            (Language::Greek, None) => write!(f, "Το αρχείο διαβάστηκε ως {name}, κατ' εκτίμηση."),
            (Language::English, Some(line)) => write!(f, "Line {line} is not {name} text."),
            (Language::Russian, Some(line)) => write!(f, "Строка {line} не в кодировке {name}."),
            (Language::Greek, Some(line)) => write!(f, "Η γραμμή {line} δεν είναι κείμενο {name}."),
        }?;
        f.write_str(match localizer.language {
            Language::English => " If letters look wrong, use --encoding.",
            Language::Russian => " Если буквы искажены, укажите --encoding.",
            Language::Greek => " Αν τα γράμματα φαίνονται λάθος, δώστε --encoding.",
        })
    }
}

/// An error that [`explain`] can translate. Each of them converts into it.
#[derive(Clone, Debug)]
pub struct Error<'a>(Cause<'a>);

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move a file's name to")]
enum Cause<'a> {
    Fen(FenError),
    Move(ReadMoveError),
    Pgn(&'a pgn::Error),
    Fault(&'a review::Fault),
    Story(&'a review::Story),
    Placement(PlacementError),
    Cell,
    Rules(RulesError),
    Resume(OpenError),
    Storage(StorageError),
    Guess(Guess),
}

impl From<FenError> for Error<'_> {
    fn from(error: FenError) -> Self {
        Self(Cause::Fen(error))
    }
}

impl From<ReadMoveError> for Error<'_> {
    fn from(error: ReadMoveError) -> Self {
        Self(Cause::Move(error))
    }
}

impl<'a> From<&'a pgn::Error> for Error<'a> {
    fn from(error: &'a pgn::Error) -> Self {
        Self(Cause::Pgn(error))
    }
}

impl<'a> From<&'a review::Fault> for Error<'a> {
    fn from(fault: &'a review::Fault) -> Self {
        Self(Cause::Fault(fault))
    }
}

impl<'a> From<&'a review::Story> for Error<'a> {
    fn from(story: &'a review::Story) -> Self {
        Self(Cause::Story(story))
    }
}

impl From<PlacementError> for Error<'_> {
    fn from(error: PlacementError) -> Self {
        Self(Cause::Placement(error))
    }
}

impl From<RulesError> for Error<'_> {
    fn from(error: RulesError) -> Self {
        Self(Cause::Rules(error))
    }
}

/// For a cell of the 8×8 board.
impl From<CellError> for Error<'_> {
    fn from(_: CellError) -> Self {
        Self(Cause::Cell)
    }
}

impl From<OpenError> for Error<'_> {
    fn from(error: OpenError) -> Self {
        Self(Cause::Resume(error))
    }
}

impl From<StorageError> for Error<'_> {
    fn from(error: StorageError) -> Self {
        Self(Cause::Storage(error))
    }
}

impl From<Guess> for Error<'_> {
    fn from(guess: Guess) -> Self {
        Self(Cause::Guess(guess))
    }
}

/// Says what went wrong, as the console would. The text holds no control codes.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::FenError;
/// use parlour_core::apps::explain;
/// use parlour_core::console::Language;
///
/// assert!(explain(Language::Russian, FenError::Kings).to_string().contains("король"));
/// ```
pub fn explain<'a>(language: Language, error: impl Into<Error<'a>>) -> impl Display {
    let Error(cause) = error.into();
    let localizer = Localizer::plain(language);
    fmt::from_fn(move |f| match &cause {
        Cause::Fen(error) => chess::text::Message::BadFen(*error).write(localizer, f),
        Cause::Move(error) => chess::text::Message::BadMove(*error).write(localizer, f),
        Cause::Pgn(error) => chess::text::Message::BadPgn(error).write(localizer, f),
        Cause::Fault(fault) => analysis::text::Reason(fault, Letters::English).write(localizer, f),
        Cause::Story(story) => analysis::text::Told(story, Letters::English).write(localizer, f),
        Cause::Placement(error) => AtSea::BadShip(*error).anywhere().write(localizer, f),
        Cause::Cell => AtSea::BadCell(Axes::Latin).under(Dialect::SMALL).write(localizer, f),
        Cause::Rules(error) => AtSea::BadRules(*error).anywhere().write(localizer, f),
        Cause::Resume(error) => error.write(localizer, f),
        Cause::Guess(guess) => guess.write(localizer, f),
        Cause::Storage(error) => Message::StorageFault(*error).write(localizer, f),
    })
}
