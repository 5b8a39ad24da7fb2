//! Puzzles in English.

use core::fmt::{self, Formatter};

use super::{Message, changed, title};
use crate::apps::chess::motifs::Allows;
use crate::chess::elo::Elo;
use crate::chess::puzzle::drill::Drill;
use crate::console::app::Localizer;
use crate::console::text;

pub(super) fn write(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let text = match message {
        M::Rules => {
            "Your opponent has just gone wrong: find the one move that wins, and then the \
             next. Any mate counts. A wrong move is answered and taken back. The first try \
             decides your rating, which picks the next puzzle. A failed puzzle comes back \
             after 3 others, and then after 9, 27 and 81. A review adds the tactics that you \
             missed in your own games."
        }

        M::AskTopic => "What do you want to train?",
        M::AskBestMove(side) => {
            side.pick("Find the best move for White:", "Find the best move for Black:")
        }
        M::AskMove(number) => return write!(f, "White, your move {number}:"),
        M::AskNext => "Press Enter for the next one.",
        M::AskAnyTopic => "Press Enter for puzzles of any theme, or leave by \"menu\".",

        M::ForMyRating => "Puzzles for my rating",
        M::OneTheme => "One theme",
        M::MyMistakes => "Mistakes from my games",
        M::Drills => "Endgame drills",
        M::DrillTitle(drill) => drill_texts(drill).0,
        M::Rating(rating, change) => return write!(f, "Your rating: {}", changed(rating, change)),
        M::Tally(it) => return write!(f, "Solved: {} of {}", it.solved, it.tried),
        M::Cards(count) => return write!(f, "To repeat: {count}"),
        M::YouPlay(side) => side.pick("You have White", "You have Black"),
        M::SpaceAnalyses => "Space: the analysis board",

        M::Puzzle { id, rating, is_repeat } => {
            return title(["Puzzle", "rated", "once more"], (id, rating, is_repeat), f);
        }
        M::FromYourGame => "From one of your games.",
        M::Right => "Right!",
        M::Refuted(san, Some(it), answer) => {
            return write!(f, "Wrong: {san} {} ({answer}).", localizer.say(Allows(it)));
        }
        M::Refuted(san, None, answer) => return write!(f, "Wrong: {san} is met by {answer}."),
        M::GoodButNotBest(san, answer) => {
            return write!(f, "{san} keeps you ahead ({answer}), but there is a stronger move.");
        }
        M::Stalemates(san) => return write!(f, "Wrong: {san} is stalemate."),
        M::TryAgain => "Try again.",
        M::Solved => "Solved!",
        M::ThatIsTheSolution => "That is the solution.",
        M::NewRating(rating, change) => {
            return write!(f, "Your rating is {}.", changed(rating, change));
        }
        M::Unrated => "With help it is not rated, and will come back.",
        M::Themes(names) => return write!(f, "Themes: {names}."),
        M::Topics(names) => return write!(f, "Type one of these: {names}."),
        M::Standing(Elo { points, tried, solved }, cards) => {
            return write!(
                f,
                "Your rating is {points}. Solved: {solved} of {tried}. To repeat: {cards}."
            );
        }
        M::NothingToSolve => "There is no move to find now.",
        M::NoMorePuzzles => "There are no more such puzzles.",
        M::NoMistakes => {
            "No mistake of yours is waiting. A review collects them, if it knows your side."
        }

        M::DrillTask(drill) => {
            let (title, method) = drill_texts(drill);
            return write!(f, "{title}. {method}");
        }
        M::DrillDone(moves, Some(par)) => {
            return write!(
                f,
                "Well done! Moves: {moves}. Perfect play never needs more than {par}."
            );
        }
        M::DrillDone(_, None) => "Well done!",
        M::DrillFailed => "Not this time. \"undo\" takes a move back, and \"retry\" starts again.",

        M::RecordDamaged => {
            "Your puzzle record was damaged. It is set aside, and a new one begins."
        }
        M::RecordNewer => {
            "Your puzzle record is from a newer Parlour. It stays as it is, and this training \
             is not kept."
        }
        M::RecordNotKept(error) => {
            return write!(
                f,
                "Your puzzle progress is not being saved: {}.",
                localizer.say(text::Message::StorageFault(error))
            );
        }
    };
    f.write_str(text)
}

/// The task, and the method.
const fn drill_texts(drill: Drill) -> (&'static str, &'static str) {
    match drill {
        Drill::TwoRooks => (
            "Mate with two rooks",
            "One rook holds a rank while the other checks on the next, rung by rung.",
        ),
        Drill::Queen => (
            "Mate with the queen",
            "Keep her a knight's move from the king until it is on the edge, leave it a \
             square, and bring your own king.",
        ),
        Drill::Rook => (
            "Mate with the rook",
            "Fence the king in, bring your own, and check when the two face each other.",
        ),
        Drill::TwoBishops => (
            "Mate with two bishops",
            "Side by side they make a wall. With your king, drive the other into a corner.",
        ),
        Drill::BishopAndKnight => (
            "Mate with bishop and knight",
            "Drive the king to the edge, then along it to a corner of the bishop's colour.",
        ),
        Drill::Pawn => (
            "Promote the pawn",
            "Your king goes first: two ranks ahead of the pawn, or facing the other king with \
             that one to move.",
        ),
        Drill::Opposition => (
            "Draw against the pawn",
            "Stay in front of it, step straight back, and face the other king whenever it \
             comes forward.",
        ),
    }
}
