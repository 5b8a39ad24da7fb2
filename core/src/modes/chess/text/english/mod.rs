//! Chess in English.

mod faults;

use core::fmt::{self, Formatter};

use super::Message;
use crate::chess::{Color, Ending, Outcome, Role, Rules};
use crate::modes::chess::color_of;
use crate::text::Localizer;

pub(super) fn write(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let who = |player| localizer.who(player);
    let text = match message {
        M::Rules(Rules::Fide) => {
            "White moves first. The king moves one square; the rook along ranks and files; the \
             bishop along diagonals; the queen both ways; the knight jumps in an L. A pawn steps \
             forward, two squares at first, takes diagonally, also en passant, and is promoted on \
             the last rank. No move may leave your king attacked. Attack the enemy king so that it \
             cannot escape, and you win. Stalemate and too little material are draws. Threefold \
             repetition and fifty quiet moves let you claim one; fivefold and seventy-five end the \
             game."
        }
        M::Rules(Rules::Simple) => {
            "Player 1 has White and moves first. The king moves one square; the rook along ranks \
             and files; the bishop along diagonals; the queen both ways; the knight jumps in an L. \
             A pawn steps one square forward, takes diagonally, and is promoted on the last rank. \
             There is no check, castling or en passant: take the king, and you win. Having no \
             move, fivefold repetition and seventy-five quiet moves are draws."
        }
        M::Notation => {
            "\nType a move as two squares, e2 e3, or in algebraic notation: Nf3, exd5, O-O, e8=Q. \
             The letters are K king, Q queen, R rook, B bishop, N knight. The square of one of \
             your pieces shows where it can go.\n\n"
        }

        M::AskLevel => "Which level? 1 is a beginner, and 8 the strongest.",
        M::AskSide => "Which side do you take?",
        M::AskClock => "Which clock? You can also type minutes+seconds.",
        M::AskTarget(from) => return write!(f, "From {from} to which square?"),
        M::AskPromotion => "What does the pawn become? (Q, R, B or N)",
        M::AskWhich => "That could be more than one move. Which?",
        M::YourMove(it) => {
            return write!(f, "{} ({}), your move:", who(it), color_of(it).pick("White", "Black"));
        }
        M::Pasting => "Reading PGN. End it with its result and Enter; Ctrl-C cancels.",

        M::AnyLevel => "The computer: a level from 1 to 8",
        M::Side(Some(color)) => color.pick("White", "Black"),
        M::Side(None) => "Toss a coin",
        M::NoClock => "No clock",
        M::Role(it) => role(it),
        M::Piece(it) => return write!(f, "{} {}", it.color.pick("white", "black"), role(it.role)),
        M::Rank(rank) => return write!(f, "Rank {}", rank + 1),
        M::File(file) => return write!(f, "File {}", char::from(b'a' + file)),
        M::Square => "That square",
        M::Empty => "empty",

        M::Played(it, mv, san) => {
            return write!(f, "{} plays {san} ({}-{}).", who(it), mv.from(), mv.to());
        }
        M::PlayedInWords { player, role: it, mv, taken } => {
            write!(f, "{}: {} from {} to {}", who(player), role(it), mv.from(), mv.to())?;
            taken.map_or(Ok(()), |it| write!(f, ", takes a {}", role(it)))?;
            mv.promotion().map_or(Ok(()), |it| write!(f, ", becomes a {}", role(it)))?;
            if super::is_castling(it, mv) { ", castling." } else { "." }
        }
        M::Check => "Check!",
        M::BadMove(error) => return faults::chess_move(error, f),
        M::BadFen(error) => return write!(f, "Bad FEN: {}.", faults::fen(error)),
        M::BadPgn(error) => return faults::pgn(error, f),
        M::Targets(from, squares) => return write!(f, "From {from}:{squares}"),
        M::Stuck(square) => return write!(f, "The piece on {square} has no legal move."),
        M::MoveCount(count) => return write!(f, "Legal moves: {count}."),
        M::BestMove(mv, san) => return write!(f, "Try {san} ({}-{}).", mv.from(), mv.to()),
        M::MayClaimDraw(Ending::Threefold) => {
            "This position has come up three times: \"draw\" claims a draw."
        }
        M::MayClaimDraw(_) => "Fifty moves with no capture or pawn move: \"draw\" claims a draw.",
        M::TakenBack => "Taken back.",
        M::BackToPresent => "That was an earlier position. Here is the present one.",
        M::StartingPosition => "This is the starting position.",
        M::NoGameInText => "That text holds no game of chess.",
        M::Ended(outcome) => ending(outcome),
    };
    f.write_str(text)
}

const fn role(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role as usize]
}

const fn ending(outcome: Outcome) -> &'static str {
    match (outcome.ending, outcome.winner) {
        (Ending::Checkmate, _) => "Checkmate.",
        (Ending::KingTaken, _) => "The king is taken.",
        (Ending::Resignation, Some(Color::White)) => "Black resigns.",
        (Ending::Resignation, _) => "White resigns.",
        (Ending::Timeout, Some(_)) => "Time is up.",
        (Ending::Timeout, None) => "Time is up, but the other side cannot mate.",
        (Ending::Stalemate, _) => "Stalemate: there is no move.",
        (Ending::DeadPosition, _) => "Neither side can mate.",
        (Ending::Threefold, _) => "Threefold repetition.",
        (Ending::Fivefold, _) => "Fivefold repetition.",
        (Ending::FiftyMoves, _) => "Fifty moves with no capture or pawn move.",
        (Ending::SeventyFiveMoves, _) => "Seventy-five moves with no capture or pawn move.",
        (Ending::Agreement, _) => "The players agree.",
        (Ending::Declared, _) => "The record ends here.",
    }
}
