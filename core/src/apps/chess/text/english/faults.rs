//! Why a move, a position or a game was refused, in English.

use core::fmt::{self, Formatter};

use super::role;
use crate::chess::pgn::{self, ErrorKind};
use crate::chess::tree::MAX_VARIATIONS;
use crate::chess::{FenError, IllegalMove, ReadMoveError};

pub(super) fn chess_move(error: ReadMoveError, f: &mut Formatter<'_>) -> fmt::Result {
    use IllegalMove as I;
    let reason = match error {
        ReadMoveError::Unreadable => {
            return f.write_str("That is not a move. Try e2 e4, Nf3 or \"help\".");
        }
        ReadMoveError::NoSuchPiece { role: it, to } => {
            return write!(f, "No {} can go to {to}.", role(it));
        }
        ReadMoveError::Ambiguous(one, other) => {
            return write!(f, "That could be {one} or {other}.");
        }
        ReadMoveError::PromotionNeeded { .. } => I::PromotionNeeded,
        ReadMoveError::Illegal(reason) => reason,
    };
    f.write_str(match reason {
        I::GameOver => "The game is over.",
        I::EmptySquare => "There is no piece on that square.",
        I::OpponentsPiece => "That piece is your opponent's.",
        I::WrongPattern(it) => return write!(f, "That is not how a {} moves.", role(it)),
        I::Blocked => "The path is blocked.",
        I::OwnPiece => "Your own piece stands on that square.",
        I::NothingToTake => "A pawn moves diagonally only to take.",
        I::KingInCheck => "That would leave your king in check.",
        I::PromotionNeeded => "The pawn must be promoted.",
        I::BadPromotion => {
            "Only a pawn on the last rank is promoted: to a queen, rook, bishop or knight."
        }
        I::NoDoubleStep => "In simple chess a pawn moves only one square.",
        I::NoCastling => "Simple chess has no castling.",
        I::CastlingRightLost => "You cannot castle: the king or that rook has moved.",
        I::CastlingBlocked => "You cannot castle: a piece stands between the king and the rook.",
        I::CastlingOutOfCheck => "You cannot castle out of check.",
        I::CastlingThroughCheck => "You cannot castle: the king would cross an attacked square.",
        I::CastlingIntoCheck => "You cannot castle into check.",
    })
}

pub(super) const fn fen(error: FenError) -> &'static str {
    match error {
        FenError::Board => "the board must be eight ranks of eight squares, split by /",
        FenError::Turn => "the side to move must be w or b",
        FenError::Castling => "the castling rights do not fit the kings and rooks",
        FenError::EnPassant => "no pawn can just have crossed the en passant square",
        FenError::Counters => "it must end with at most two move counters",
        FenError::Kings => "each side must have one king",
        FenError::PawnOnBackRank => "a pawn stands on the first or last rank",
        FenError::TooManyPieces => "a side has more than 8 pawns or 16 pieces",
        FenError::OpponentInCheck => "the side that is not to move is in check",
        FenError::ImpossibleCheck => "no move can have given that check",
    }
}

pub(super) fn pgn(error: &pgn::Error, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "game {}, line {}, at \"{}\": ", error.game(), error.line(), error.token())?;
    match error.kind() {
        ErrorKind::Move(ReadMoveError::Unreadable) => f.write_str("That is not a move."),
        ErrorKind::Move(error) => chess_move(error, f),
        ErrorKind::NullMove => f.write_str("The main line has a null move."),
        ErrorKind::Variant => f.write_str("This variant is not supported."),
        ErrorKind::Fen(error) => write!(f, "Bad FEN: {}.", fen(error)),
        ErrorKind::NoStart => f.write_str("The start of the game is missing."),
        ErrorKind::Unclosed => f.write_str("This bracket is never closed."),
        ErrorKind::TooLong => write!(f, "It is longer than {} bytes.", pgn::MAX_TOKEN_BYTES),
        ErrorKind::TooManyVariations => {
            write!(f, "A move has more than {MAX_VARIATIONS} variations.")
        }
        ErrorKind::Full => f.write_str("The game does not fit in its memory."),
        ErrorKind::ForeignLetter(it) => {
            write!(f, "{it} is no piece in English, German, Russian or Greek.")
        }
        ErrorKind::TooDeep => write!(f, "Variations nest deeper than {}.", pgn::MAX_NESTING),
    }
}
