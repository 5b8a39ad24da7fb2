//! What the chess apps say.

mod english;
mod greek;
mod record;
mod russian;

use core::fmt::{self, Display, Formatter};

pub(crate) use record::RecordMessage;

use crate::chess::{
    Castle, Color, Ending, FenError, Letters, Move, NotationError, Outcome, Piece, Position,
    ReadMoveError, Role, Rules, Square, pgn,
};
use crate::console::Language;
use crate::console::app::{Localize, Localizer};
use crate::console::text::joined;
use crate::player::Player;

#[derive(Clone, Copy)]
pub(crate) enum Message<'a> {
    // Help.
    Rules(Rules),
    Notation,

    // Questions.
    AskLevel,
    AskRating,
    AskSide,
    AskClock,
    AskTarget(Square),
    AskPromotion(Letters),
    AskWhich,
    YourMove(Player),
    Pasting,

    // Labels.
    AnyLevel,
    AnyRating,
    AnyStart,
    Chess960,
    /// A rating, after the level that has it.
    About(u16),
    Side(Option<Color>),
    NoClock,
    Role(Role),
    Pieces {
        color: Option<Color>,
        role: Role,
        are_many: bool,
    },
    Rank(u8),
    File(u8),
    Square(Square, Option<Piece>),
    Empty,

    // The terms of a game.
    RatedAbout(u16),
    /// It is Chess960, from the start with this number.
    Shuffled(Option<u16>),
    Letters(Letters),
    Untimed,

    // Play.
    /// With the move in SAN.
    Played(Player, Move, &'a dyn Display),
    PlayedInWords(Player, SpokenMove),
    Check,
    InCheck(Color),
    ForeignLetter(char),
    BadMove(ReadMoveError),
    BadFen(FenError),
    BadPgn(&'a pgn::Error),
    /// With the squares, each after a space.
    Targets(Square, &'a dyn Display),
    Stuck(Square),
    MoveCount(u32),
    BestMove(Move, &'a dyn Display),
    MayClaimDraw(Ending),
    NoDrawToClaim,
    TakenBack,
    BackToPresent,
    StartingPosition,
    NoGameInText,
    Ended(Outcome),
    OfferReview {
        has_key: bool,
    },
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
        matches!(self, Self::Check | Self::RatedAbout(_))
    }
}

impl From<NotationError> for Message<'_> {
    fn from(error: NotationError) -> Self {
        match error {
            NotationError::ForeignLetter(letter) => Self::ForeignLetter(letter),
            NotationError::Move(error) => Self::BadMove(error),
        }
    }
}

/// All that a move does, for someone who cannot see it.
#[derive(Clone, Copy)]
pub(crate) enum SpokenMove {
    Plain { role: Role, mv: Move, taken: Option<Role>, is_en_passant: bool },
    Castling(Castle),
}

impl SpokenMove {
    /// `None` if no piece moves.
    pub(crate) fn new(before: &Position, mv: Move) -> Option<Self> {
        let role = before.role_at(mv.from()).filter(|_| mv != Move::NULL)?;
        let (taken, is_en_passant) = (before.captured_by(mv), before.is_en_passant(mv));
        Some(
            before
                .castling(mv)
                .map_or(Self::Plain { role, mv, taken, is_en_passant }, Self::Castling),
        )
    }
}

/// The pieces that change squares in a castling. In Chess960 one of them may not.
fn castlers(castle: Castle) -> impl Iterator<Item = (Role, Move)> {
    let both = [(Role::King, castle.king), (Role::Rook, castle.rook)];
    both.into_iter().filter(|(_, mv)| mv.from() != mv.to())
}

/// The square of the pawn that a move takes en passant.
const fn passed_square(mv: Move) -> Square {
    Square::at(mv.to().file(), mv.from().rank())
}

/// The letters of what a pawn may become, the last of them after `or`.
fn promotions(letters: Letters, or: &'static str) -> impl Display {
    let [queen, rook, bishop, knight] =
        super::board::entry::PROMOTIONS.map(|role| letters.name(role));
    fmt::from_fn(move |f| write!(f, "{queen}, {rook}, {bishop} {or} {knight}"))
}

/// Each piece's letter and name, the king's first.
fn legend(letters: Letters, name: fn(Role) -> &'static str) -> impl Display {
    let entry =
        move |role| fmt::from_fn(move |f| write!(f, "{} {}", letters.name(role), name(role)));
    joined(Role::ALL.into_iter().skip(1).rev().map(entry), ", ")
}
