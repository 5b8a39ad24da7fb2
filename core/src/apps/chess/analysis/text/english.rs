//! The analysis board in English.

use core::fmt::{self, Formatter};

use super::Message;
use crate::apps::chess::motifs::{Allows, Does};
use crate::chess::review::Summary;
use crate::chess::tree::TreeError;
use crate::console::app::Localizer;
use crate::console::text::inert;

const EDITS: [&str; 6] = [
    "the move",
    "the deletion",
    "the variation's promotion",
    "the change of comment",
    "the change of glyph",
    "the change of tag",
];

pub(super) fn write(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    match message {
        Message::Help => f.write_str(
            "Make moves for either side. A new move in the middle of a line starts a variation, \
             which you can promote or delete. \"review\" finds the mistakes, \"setup\" sets up \
             a position, and \"play\" goes on against the computer. Your work is saved until \
             you close it.",
        ),
        Message::Keys => f.write_str(
            "Left, Right, Home, End and the wheel step through the moves, and Space goes to the \
             next mistake. Click a move, the graph or a line. -- passes.",
        ),
        Message::RunOn(text) => f.write_str(text),
        Message::AskMove(side) | Message::ToMove(side) => {
            write!(f, "{} to move.", side.pick("White", "Black"))
        }
        Message::AskBetter(side) => {
            write!(f, "Find a better move for {}.", side.pick("White", "Black"))
        }
        Message::AskPieces(side) => {
            write!(f, "Place {} pieces, then \"done\".", side.pick("white", "black"))
        }
        Message::Or => f.write_str("or"),
        Message::Alternatives(moves) => write!(f, "In its place: {moves}."),
        Message::NoAlternative => {
            f.write_str("This move has no alternative. Go back and make another to add one.")
        }
        Message::NoSuchMove(number) => write!(f, "This line has no such move {number}."),
        Message::NoMoveHere => f.write_str("This is the starting position. Go to a move first."),
        Message::IsMainLine => f.write_str("This is the main line."),
        Message::Promoted => f.write_str("The variation has moved up a level."),
        Message::Deleted(name) => write!(f, "Deleted {name} and all after it."),
        Message::Undone(kind) => write!(f, "Undone: {}.", EDITS[kind as usize]),
        Message::Redone(kind) => write!(f, "Redone: {}.", EDITS[kind as usize]),
        Message::NothingToUndo => f.write_str("There is nothing to undo."),
        Message::NothingToRedo => f.write_str("There is nothing to redo."),
        Message::AskToForget => f.write_str("The memory is full. Make room by forgetting the undo history? This change may be final too."),
        Message::OnlyADiagram => f.write_str("This is only a diagram, and cannot be played."),
        Message::NoComment => f.write_str("There is no comment here."),
        Message::NoTags => f.write_str("The game has no tags."),
        Message::NoSuchTag => f.write_str("The game has no such tag."),
        Message::BadResult => f.write_str("A result is 1-0, 0-1, 1/2-1/2 or *."),
        Message::NotChanged(TreeError::TagName) => {
            f.write_str("A tag's name is made of Latin letters, digits, _ and -.")
        }
        Message::NotChanged(TreeError::FixedTag) => {
            f.write_str("That tag follows from the starting position.")
        }
        Message::NotChanged(TreeError::Illegal(_)) => {
            f.write_str("A side that is in check cannot pass.")
        }
        Message::NotChanged(_) => {
            f.write_str("There is no room for that. Delete a variation or a comment first.")
        }
        Message::NothingToPlay => {
            f.write_str("The game is over in this position. Go back a move first.")
        }
        Message::TooLong => f.write_str("The game does not fit the memory of the analysis board."),
        Message::Engine(true) => f.write_str("The engine is on."),
        Message::Engine(false) => f.write_str("The engine is off."),
        Message::Chances(chance, depth) => {
            write!(f, "White's chances are {chance}, at depth {depth}.")
        }
        Message::Reviewing(percent) => write!(f, "Reviewing the game: {percent}%"),
        Message::NothingToReview => f.write_str("There are no moves to review."),
        Message::ReviewFirst => f.write_str("Type \"review\" first."),
        Message::ReviewCut => {
            f.write_str("The review is not whole: the memory for this game is full.")
        }
        Message::Summary(side, Summary { accuracy, counts: [slips, mistakes, blunders] }) => {
            write!(
                f,
                "{}: accuracy {accuracy}%, inaccuracies {slips}, mistakes {mistakes}, blunders \
             {blunders}.",
                side.pick("White", "Black")
            )
        }
        Message::SpaceFindsMistakes => {
            f.write_str("Space goes to the next mistake, and \"retry\" lets you try again.")
        }
        Message::Graph(chances) => write!(f, "White's chances: {chances}."),
        Message::ChanceAt(number, chance) => write!(f, "{chance} at move {number}"),
        Message::NoMistakes => f.write_str("The review found no such mistakes."),
        Message::Verdict(verdict, side, [before, after]) => write!(
            f,
            "{}: {}'s chances fall from {before} to {after}.",
            ["Inaccuracy", "Mistake", "Blunder"][verdict as usize],
            side.pick("White", "Black")
        ),
        Message::Allows(san, motif) => write!(f, "{san} {}.", localizer.say(Allows(motif))),
        Message::Misses(san, motif) => {
            write!(f, "It misses {san}, which {}.", localizer.say(Does(motif)))
        }
        Message::Better(line) => write!(f, "Better is {line}."),
        Message::NoBetterLine => f.write_str("No better line is known for this move."),
        Message::WhichSide => f.write_str("Which side was yours, \"white\" or \"black\"? Its missed tactics become puzzles."),
        Message::MistakesKept(count) => {
            write!(f, "Puzzles from this game, under the theme \"mistakes\": {count}.")
        }
        Message::WasPlayed(name) => write!(f, "The game went {name}"),
        Message::SameMove => f.write_str("That is the move of the game. Look for another."),
        Message::BestMove => {
            f.write_str("Yes, that is the best move. \"retry\" goes on to the next.")
        }
        Message::GoodMove(chance) => {
            write!(f, "Good: that keeps chances of {chance}. \"retry\" goes on to the next.")
        }
        Message::TryAgain => f.write_str("Try again."),
        Message::HowToSetUp => {
            f.write_str("Type pieces, as in \"white Ke1 Qd1 e2 black Ke8\", or -e2 to remove one.")
        }
        Message::ClickPlaces(true) => f.write_str("A click places that piece."),
        Message::ClickPlaces(false) => f.write_str("Choose a piece, or drag one."),
        Message::RightClickRemoves => f.write_str("A right click removes one."),
        Message::NotAPiece(word) => write!(
            f,
            "\"{}\" is not a side, a piece such as Ke1, or a square to empty such as -e2.",
            inert(word)
        ),
        Message::Castling(rights) => write!(f, "Castling: {rights}"),
        Message::FinishSetupFirst => {
            f.write_str("A position is being set up. Type \"done\" or \"cancel\" first.")
        }
    }
}
