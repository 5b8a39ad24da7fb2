//! The reasons against a move.

use crate::chess::Role;

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Nothing stands on the first square.
    #[error("there is no piece on that square")]
    EmptySquare,
    /// The piece is the other side's.
    #[error("that piece is the opponent's")]
    OpponentsPiece,
    /// A piece of this role never moves like that.
    #[error("that is not how the piece moves")]
    WrongPattern(Role),
    /// A piece stands in the way, or in front of the pawn.
    #[error("the path is blocked")]
    Blocked,
    /// The mover's own piece stands on the target.
    #[error("one's own piece stands on that square")]
    OwnPiece,
    /// A pawn would go diagonally without taking.
    #[error("a pawn moves diagonally only to take")]
    NothingToTake,
    /// The mover's king would be in check afterwards.
    #[error("the king would be in check")]
    KingInCheck,
    /// A pawn reaches the last rank, and the move does not say what it becomes.
    #[error("the pawn must be promoted")]
    PromotionNeeded,
    /// The move names a promotion where there is none, or one to a king or a pawn.
    #[error("only a pawn on the last rank is promoted, to a queen, rook, bishop or knight")]
    BadPromotion,
    /// The simple rules have no double step.
    #[error("under these rules a pawn moves only one square")]
    NoDoubleStep,
    /// The simple rules have no castling.
    #[error("there is no castling under these rules")]
    NoCastling,
    /// The king or that rook has moved, or the rook was taken.
    #[error("castling is barred: the king or the rook has moved")]
    CastlingRightLost,
    /// A piece stands between the king and the rook.
    #[error("castling is barred: a piece stands between the king and the rook")]
    CastlingBlocked,
    /// The king is in check.
    #[error("castling is barred: the king is in check")]
    CastlingOutOfCheck,
    /// The king would cross an attacked square.
    #[error("castling is barred: the king would cross an attacked square")]
    CastlingThroughCheck,
    /// The king would land on an attacked square.
    #[error("castling is barred: the king would land in check")]
    CastlingIntoCheck,
}
