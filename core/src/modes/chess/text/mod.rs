//! What the chess mode says.

mod english;
mod greek;
mod russian;

use core::fmt::{self, Display, Formatter};

use crate::chess::{
    Color, Ending, FenError, Move, Outcome, Piece, ReadMoveError, Role, Rules, Square, pgn,
};
use crate::player::Player;
use crate::terminal::Language;
use crate::text::{Localize, Localizer};

#[derive(Clone, Copy)]
pub(crate) enum Message<'a> {
    // Help.
    Rules(Rules),
    Notation,

    // Questions.
    AskLevel,
    AskSide,
    AskClock,
    AskTarget(Square),
    AskPromotion,
    AskWhich,
    YourMove(Player),
    Pasting,

    // Labels.
    AnyLevel,
    Side(Option<Color>),
    NoClock,
    Role(Role),
    Piece(Piece),
    Rank(u8),
    File(u8),
    Square,
    Empty,

    // Play.
    /// With the move in SAN.
    Played(Player, Move, &'a dyn Display),
    PlayedInWords {
        player: Player,
        role: Role,
        mv: Move,
        taken: Option<Role>,
    },
    Check,
    BadMove(ReadMoveError),
    BadFen(FenError),
    BadPgn(&'a pgn::Error),
    /// With the squares, each after a space.
    Targets(Square, &'a dyn Display),
    Stuck(Square),
    MoveCount(u32),
    BestMove(Move, &'a dyn Display),
    MayClaimDraw(Ending),
    TakenBack,
    BackToPresent,
    StartingPosition,
    NoGameInText,
    Ended(Outcome),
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
        matches!(self, Self::Check)
    }
}

fn is_castling(role: Role, mv: Move) -> bool {
    role == Role::King && mv.from().file().abs_diff(mv.to().file()) == 2
}
