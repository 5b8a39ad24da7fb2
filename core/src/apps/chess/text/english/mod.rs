//! Chess in English.

mod faults;

use core::fmt::{self, Formatter};

use super::{Message, SpokenMove, castlers, legend, passed_square, promotions};
use crate::apps::chess::color_of;
use crate::chess::human::Rating;
use crate::chess::{Color, Ending, Move, Outcome, Role, Rules};
use crate::console::app::Localizer;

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

        M::AskLevel => "Which level? 1 is a beginner, and max the strongest.",
        M::AskRating => {
            return write!(
                f,
                "Which rating? You can also type any from {} to {}.",
                Rating::MIN,
                Rating::MAX
            );
        }
        M::AskSide => "Which side do you take?",
        M::AskClock => "Which clock? You can also type minutes+seconds.",
        M::AskTarget(from) => return write!(f, "From {from} to which square?"),
        M::AskPromotion(it) => {
            return write!(f, "What does the pawn become? ({})", promotions(it, "or"));
        }
        M::AskWhich => "That could be more than one move. Which?",
        M::YourMove(it) if localizer.is_you(it) => {
            return write!(f, "Your move ({}):", color_of(it).pick("White", "Black"));
        }
        M::YourMove(it) => {
            return write!(f, "{} ({}), your move:", who(it), color_of(it).pick("White", "Black"));
        }
        M::Pasting => "Reading PGN. End it with its result and Enter; Ctrl-C cancels.",

        M::AnyLevel => "The computer: a level from 1 to 8, or max",
        M::AnyRating => "The computer: like a person of some rating",
        M::AnyStart => "Chess960: shuffle the pieces first",
        M::Chess960 => "Chess960",
        M::About(rating) => return write!(f, " (about {rating})"),
        M::Side(Some(color)) => color.pick("White", "Black"),
        M::Side(None) => "Toss a coin",
        M::NoClock => "No clock",
        M::Role(it) => role(it),
        M::Pieces { color, role: it, .. } => {
            color.map_or(Ok(()), |it| f.write_str(it.pick("white ", "black ")))?;
            role(it)
        }
        M::Rank(rank) => return write!(f, "Rank {}", rank + 1),
        M::File(file) => return write!(f, "File {}", char::from(b'a' + file)),
        M::Square(square, None) => return write!(f, "{square}: empty."),
        M::Square(square, Some(it)) => {
            return write!(f, "{square}: {} {}.", it.color.pick("white", "black"), role(it.role));
        }
        M::Empty => "empty",

        M::RatedAbout(rating) => return write!(f, "It is rated about {rating}."),
        M::Shuffled(start) => {
            f.write_str("Chess960")?;
            start.map_or(Ok(()), |number| write!(f, ", start {number}"))?;
            ". To castle, move the king onto its rook, or type O-O or O-O-O."
        }
        M::Letters(it) => return write!(f, "Moves are shown with {}.", legend(it, role)),
        M::Untimed => "This game has no clock.",

        M::Played(it, mv, san) if localizer.is_you(it) => {
            return write!(f, "You play {san} ({}-{}).", mv.from(), mv.to());
        }
        M::Played(it, mv, san) => {
            return write!(f, "{} plays {san} ({}-{}).", who(it), mv.from(), mv.to());
        }
        M::PlayedInWords(player, spoken) => {
            write!(f, "{}: ", localizer.label(player))?;
            return spoken_move(spoken, f);
        }
        M::Check => "Check!",
        M::InCheck(color) => color.pick("White is in check.", "Black is in check."),
        M::ForeignLetter(it) => {
            return write!(
                f,
                "{it} is no piece in English, German, Russian or Greek. Try two squares: e2 e4."
            );
        }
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
        M::NoDrawToClaim => {
            "That move makes neither a threefold repetition nor fifty moves, and was not played."
        }
        M::TakenBack => "Taken back.",
        M::BackToPresent => "That was an earlier position. Here is the present one.",
        M::OfferReview { has_key: true } => "Press Space to review the game.",
        M::OfferReview { has_key: false } => "Type \"review\" to see the mistakes.",
        M::StartingPosition => "This is the starting position.",
        M::NoGameInText => "That text holds no game of chess.",
        M::Ended(outcome) => ending(outcome),
    };
    f.write_str(text)
}

fn spoken_move(spoken: SpokenMove, f: &mut Formatter<'_>) -> fmt::Result {
    let step = |it, mv: Move| {
        fmt::from_fn(move |f| write!(f, "{} from {} to {}", role(it), mv.from(), mv.to()))
    };
    match spoken {
        SpokenMove::Castling(castle) => {
            castlers(castle).try_for_each(|(it, mv)| write!(f, "{}, ", step(it, mv)))?;
            f.write_str("castling.")
        }
        SpokenMove::Plain { role: it, mv, is_en_passant: true, .. } => {
            write!(f, "{}, takes a pawn on {} en passant.", step(it, mv), passed_square(mv))
        }
        SpokenMove::Plain { role: it, mv, taken, .. } => {
            write!(f, "{}", step(it, mv))?;
            taken.map_or(Ok(()), |it| write!(f, ", takes a {}", role(it)))?;
            mv.promotion().map_or(Ok(()), |it| write!(f, ", becomes a {}", role(it)))?;
            f.write_str(".")
        }
    }
}

const fn role(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role as usize]
}

const fn ending(outcome: Outcome) -> &'static str {
    match (outcome.ending, outcome.winner) {
        (Ending::Checkmate, _) => "Checkmate.",
        (Ending::KingTaken, _) => "The king is taken.",
        (Ending::Resignation, None) => "A player resigns, but the other side cannot mate.",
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
