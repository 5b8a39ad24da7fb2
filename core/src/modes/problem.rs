//! Errors that a front end reports itself, in the player's language.

use core::fmt::{self, Display, Write};

use super::battleship::text::{Dialect, Message as AtSea};
use super::{analysis, chess};
use crate::battleship::{Axes, CellError, PlacementError, RuleSetError};
use crate::chess::{FenError, Letters, pgn, review};
use crate::mode::{FileFault, Wording};
use crate::session::save::ResumeFault;
use crate::session::{Guess, StorageError};
use crate::terminal::Language;
use crate::terminal::input::Line;
use crate::text::{Localize, Localizer, Message, inert};

/// Why a saved game was not resumed. [`explain`] puts it in the player's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResumeError {
    place: Line,
    fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Save(ResumeFault),
    File(FileFault),
}

impl From<ResumeFault> for Fault {
    fn from(fault: ResumeFault) -> Self {
        Self::Save(fault)
    }
}

impl From<FileFault> for Fault {
    fn from(fault: FileFault) -> Self {
        Self::File(fault)
    }
}

impl ResumeError {
    pub(crate) fn new(name: impl Display, fault: impl Into<Fault>) -> Self {
        struct Start(Line);
        impl Write for Start {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                text.chars().try_for_each(|c| self.0.write_char(c))
            }
        }
        let mut start = Start(Line::new());
        // A path too long for the message is cut short.
        _ = write!(start, "{name}");
        Self { place: start.0, fault: fault.into() }
    }
}

impl From<ResumeFault> for ResumeError {
    fn from(fault: ResumeFault) -> Self {
        Self::new("", fault)
    }
}

impl Localize for ResumeError {
    fn write(&self, localizer: Localizer, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fault = match self.fault {
            Fault::Save(fault) => fault,
            Fault::File(FileFault::Storage(error)) => ResumeFault::Storage(error),
            Fault::File(FileFault::Text(fault, Wording(explain))) => {
                write!(f, "{}: ", inert(&self.place))?;
                return explain(&fault, localizer, f);
            }
        };
        Message::NotResumed(&self.place, fault).write(localizer, f)
    }
}

impl Display for ResumeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(Localizer::plain(Language::English), f)
    }
}

impl core::error::Error for ResumeError {}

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
pub struct Problem<'a>(Cause<'a>);

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move a file's name to")]
enum Cause<'a> {
    Fen(FenError),
    Pgn(&'a pgn::Error),
    Fault(&'a review::Fault),
    Placement(PlacementError),
    Cell,
    Rules(RuleSetError),
    Resume(ResumeError),
    Storage(StorageError),
    Guess(Guess),
}

impl From<FenError> for Problem<'_> {
    fn from(error: FenError) -> Self {
        Self(Cause::Fen(error))
    }
}

impl<'a> From<&'a pgn::Error> for Problem<'a> {
    fn from(error: &'a pgn::Error) -> Self {
        Self(Cause::Pgn(error))
    }
}

impl<'a> From<&'a review::Fault> for Problem<'a> {
    fn from(fault: &'a review::Fault) -> Self {
        Self(Cause::Fault(fault))
    }
}

impl From<PlacementError> for Problem<'_> {
    fn from(error: PlacementError) -> Self {
        Self(Cause::Placement(error))
    }
}

impl From<RuleSetError> for Problem<'_> {
    fn from(error: RuleSetError) -> Self {
        Self(Cause::Rules(error))
    }
}

/// For a cell of the 8×8 board.
impl From<CellError> for Problem<'_> {
    fn from(_: CellError) -> Self {
        Self(Cause::Cell)
    }
}

impl From<ResumeError> for Problem<'_> {
    fn from(error: ResumeError) -> Self {
        Self(Cause::Resume(error))
    }
}

impl From<StorageError> for Problem<'_> {
    fn from(error: StorageError) -> Self {
        Self(Cause::Storage(error))
    }
}

impl From<Guess> for Problem<'_> {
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
/// use parlour_core::console::{Language, explain};
///
/// assert!(explain(Language::Russian, FenError::Kings).to_string().contains("король"));
/// ```
pub fn explain<'a>(language: Language, problem: impl Into<Problem<'a>>) -> impl Display {
    let Problem(cause) = problem.into();
    let localizer = Localizer::plain(language);
    fmt::from_fn(move |f| match &cause {
        Cause::Fen(error) => chess::text::Message::BadFen(*error).write(localizer, f),
        Cause::Pgn(error) => chess::text::Message::BadPgn(error).write(localizer, f),
        Cause::Fault(fault) => analysis::text::Reason(fault, Letters::English).write(localizer, f),
        Cause::Placement(error) => AtSea::BadShip(*error).anywhere().write(localizer, f),
        Cause::Cell => AtSea::BadCell(Axes::Latin).under(Dialect::SMALL).write(localizer, f),
        Cause::Rules(error) => AtSea::BadRules(*error).anywhere().write(localizer, f),
        Cause::Resume(error) => error.write(localizer, f),
        Cause::Guess(guess) => guess.write(localizer, f),
        Cause::Storage(error) => Message::StorageFault(*error).write(localizer, f),
    })
}
