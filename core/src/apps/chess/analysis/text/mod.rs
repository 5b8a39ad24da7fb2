//! What the analysis board says.

mod english;
mod greek;
mod reason;
mod russian;

use core::fmt::{self, Display, Formatter};

pub(crate) use reason::{HARD_TO_FIND, Reason, Told};

use crate::chess::review::{Summary, Verdict, WinChance};
use crate::chess::tactics::Motif;
use crate::chess::tree::{EditKind, TreeError};
use crate::chess::{Color, Letters, Move, Position};
use crate::console::Language;
use crate::console::app::{Localize, Localizer, Scene};
use crate::console::text::clip;

/// The glyphs from 1 to this are written as suffixes, such as `!?`.
pub(super) const LAST_SUFFIX: u8 = 6;

#[derive(Clone, Copy)]
pub(crate) enum Message<'a> {
    Help,
    Keys,
    /// A text that is in the right language already, and shares a line with the one before.
    RunOn(&'a str),

    // Questions.
    AskMove(Color),
    AskBetter(Color),
    AskPieces(Color),
    AskToForget,

    // Moving about, and editing.
    Or,
    Alternatives(&'a dyn Display),
    NoAlternative,
    NoSuchMove(u32),
    NoMoveHere,
    IsMainLine,
    Promoted,
    Deleted(&'a dyn Display),
    Undone(EditKind),
    Redone(EditKind),
    NothingToUndo,
    NothingToRedo,
    OnlyADiagram,
    NoComment,
    NoTags,
    NoSuchTag,
    BadResult,
    NotChanged(TreeError),
    NothingToPlay,
    TooLong,

    // The engine.
    Engine(bool),
    /// White's, and the depth.
    Chances(WinChance, u8),

    // The review.
    Reviewing(u8),
    NothingToReview,
    ReviewFirst,
    ReviewCut,
    Summary(Color, Summary),
    SpaceFindsMistakes,
    Graph(&'a dyn Display),
    ChanceAt(u32, WinChance),
    NoMistakes,
    /// With the mover's chances before and after.
    Verdict(Verdict, Color, [WinChance; 2]),
    Allows(&'a dyn Display, Motif),
    Misses(&'a dyn Display, Motif),
    Better(&'a dyn Display),
    NoBetterLine,
    WhichSide,
    MistakesKept(usize),

    // Trying again.
    WasPlayed(&'a dyn Display),
    SameMove,
    BestMove,
    GoodMove(WinChance),
    TryAgain,

    // Setting up.
    HowToSetUp,
    /// Whether a piece is chosen in the palette.
    ClickPlaces(bool),
    RightClickRemoves,
    NotAPiece(&'a str),
    ToMove(Color),
    Castling(&'a str),
    FinishSetupFirst,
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
        matches!(self, Self::RunOn(_) | Self::Allows(..) | Self::TryAgain)
    }
}

/// Moves with their numbers, such as `12... Nf6 13. e5`.
pub(crate) fn numbered(
    letters: Letters,
    start: Position,
    moves: impl Iterator<Item = Move> + Clone,
) -> impl Display {
    fmt::from_fn(move |f| {
        let mut position = start;
        for (index, mv) in moves.clone().enumerate() {
            let (number, gap) = (position.fullmove_number(), if index == 0 { "" } else { " " });
            match position.turn() {
                Color::White => write!(f, "{gap}{number}. ")?,
                Color::Black if index == 0 => write!(f, "{number}... ")?,
                Color::Black => f.write_str(gap)?,
            }
            position.san_in(mv, letters).fmt(f)?;
            position.play_unchecked(mv);
        }
        Ok(())
    })
}

/// As much of a player's own text as a message holds, with dots if there is more.
pub(super) fn clipped<'a>(text: &'a dyn Display, scene: &Scene) -> impl Display + use<'a> {
    // Two rows of a screen. In lines, a character may take four bytes of the message's buffer.
    let room = if scene.is_full_screen() { 140 } else { 240 };
    fmt::from_fn(move |f| f.write_str(&clip::<{ 4 * 240 }>(text, room)))
}
