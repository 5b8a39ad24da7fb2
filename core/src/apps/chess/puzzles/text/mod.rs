//! What the puzzles say.

mod english;
mod greek;
mod russian;

use core::fmt::{self, Display, Formatter};

use crate::chess::Color;
use crate::chess::elo::Elo;
use crate::chess::puzzle::drill::Drill;
use crate::chess::tactics::Motif;
use crate::console::app::{Localize, Localizer};
use crate::console::{Language, StorageError};

#[derive(Clone, Copy)]
pub(super) enum Message<'a> {
    Rules,

    // Questions.
    AskTopic,
    AskBestMove(Color),
    /// With its number.
    AskMove(u32),
    AskNext,
    AskAnyTopic,

    // Labels.
    ForMyRating,
    OneTheme,
    MyMistakes,
    Drills,
    DrillTitle(Drill),
    /// With its last change.
    Rating(u16, i16),
    Tally(Elo),
    Cards(u16),
    YouPlay(Color),
    SpaceAnalyses,

    // Puzzles. A wrong move comes with its SAN, and then the line that answers it.
    Puzzle {
        id: &'a str,
        rating: Option<u16>,
        is_repeat: bool,
    },
    FromYourGame,
    Right,
    Refuted(&'a dyn Display, Option<Motif>, &'a dyn Display),
    GoodButNotBest(&'a dyn Display, &'a dyn Display),
    Stalemates(&'a dyn Display),
    TryAgain,
    Solved,
    ThatIsTheSolution,
    NewRating(u16, i16),
    Unrated,
    Themes(&'a dyn Display),
    Topics(&'a dyn Display),
    /// With the number of puzzles that will come back.
    Standing(Elo, u16),
    NothingToSolve,
    NoMorePuzzles,
    NoMistakes,

    // Drills.
    DrillTask(Drill),
    /// With the moves that it took, and the most that a mate needs.
    DrillDone(u32, Option<u8>),
    DrillFailed,

    // The record.
    RecordDamaged,
    RecordNewer,
    RecordNotKept(StorageError),
}

impl Localize for Message<'_> {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        match localizer.language {
            Language::English => english::write(localizer, *self, f),
            Language::Russian => russian::write(localizer, *self, f),
            Language::Greek => greek::write(localizer, *self, f),
        }
    }

    fn runs_on(&self) -> bool {
        matches!(self, Self::Right | Self::NewRating(..) | Self::Unrated | Self::TryAgain)
    }
}

/// A rating, and its change if there was one.
fn changed(rating: u16, change: i16) -> impl Display {
    fmt::from_fn(move |f| match change {
        0 => write!(f, "{rating}"),
        _ => write!(f, "{rating} ({change:+})"),
    })
}

/// A puzzle's title, from the words for "Puzzle", "rated" and "again".
fn title(
    [puzzle, rated, again]: [&str; 3],
    (id, rating, is_repeat): (&str, Option<u16>, bool),
    f: &mut Formatter<'_>,
) -> fmt::Result {
    write!(f, "{puzzle}{}{id}", if id.is_empty() { "" } else { " " })?;
    rating.map_or(Ok(()), |rating| write!(f, ", {rated} {rating}"))?;
    if is_repeat { write!(f, ", {again}.") } else { f.write_str(".") }
}
