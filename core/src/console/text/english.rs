//! English. It keeps to ASCII, for terminals that know nothing else.

use core::fmt::{self, Display, Formatter};

use super::{Localizer, Message, inert, number};
use crate::console::StorageError;
use crate::console::store::save::{DecodeError, ResumeFault};
use crate::console::table::{Deal, Difficulty, Strength, Tier};
use crate::console::terminal::Style;
use crate::console::terminal::input::{LineError, MAX_LINE_BYTES};

pub(super) fn write(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let who = |player| localizer.who(player);
    let text = match message {
        M::AskGame => "Choose a game, or type \"help\". Language: \"lang ru\", \"lang el\".",
        M::AskOpponent => "Who is playing?",
        M::AskLanguage => "Which language?",
        M::AskStyle => "Which style?",
        M::AskReplace => "An unfinished game would be lost. Go on? (yes/no)",
        M::AskOverwrite => "That file exists. Replace it? (yes/no)",
        M::AskTakeSlot => {
            "This game is not being saved. Save it over the other unfinished one? (yes/no)"
        }
        M::AskResign => "Really resign? (yes/no)",
        M::AskQuit => "The game could not be saved, and would be lost. Quit? (yes/no)",
        M::AskLeave(it, word) => {
            return write!(f, "{} asks to use \"{word}\". Do you agree? (yes/no)", who(it));
        }
        M::AskConsent(offer) => {
            let wish = match offer.deal {
                Deal::Undo => "asks to take a move back",
                Deal::Draw => "offers a draw",
                Deal::Rematch => "offers a rematch",
                Deal::Leave(word) => return write(localizer, M::AskLeave(offer.from, word), f),
            };
            return write!(f, "{} {wish}. Do you agree? (yes/no)", who(offer.from));
        }
        M::Wait(player) => return write!(f, "Waiting for {}.", who(player)),
        M::Thinking => "The computer is thinking. Space hurries it.",
        M::AskRematch => "Play again? (yes/no)",

        M::SavedGame(title, progress) => {
            return write!(f, "Continue: {}, {progress}", localizer.say(title));
        }
        M::MoveNumber(moves) => return write!(f, "move {moves}"),
        M::TwoPeople => "Two people",
        M::Computer(difficulty) => return write!(f, "The computer: {}", level(difficulty)),
        M::AsLastTime => " (as last time)",
        M::Style(Style::Classic) => "classic: each game's original glyphs",
        M::Style(Style::Unicode) => "unicode: figurines and shapes",
        M::Style(Style::Ascii) => "ascii: letters and signs",
        M::Style(Style::Text) => "text: sentences, for screen readers",
        M::DefaultStyle => "default: each game's usual style",
        M::Yes => "yes",
        M::No => "no",
        M::Player(player) => return write!(f, "Player {}", number(player)),
        M::Level(difficulty) => return level(difficulty).fmt(f),
        M::TheComputer => "Computer",

        M::Keys => "Tab completes a command, and Page Up recalls a line.",
        M::CommandsAre(list) => {
            return write!(f, "Commands: {list}. \"help commands\" explains them.");
        }
        M::Usage { command, purpose } => {
            return write!(f, "{}: {}.", localizer.say(command), localizer.say(purpose));
        }
        M::BackToScreen => "Press Enter to go back.",
        M::TryScreen => "On an ANSI terminal, \"screen\" draws the game in place.",
        M::NoPictures => "This terminal has not said that it shows pictures, so it gets none.",
        M::NoScreen => {
            "The full screen needs an ANSI terminal of 80x24, and a style other than text."
        }

        M::LineRefused(LineError::TooLong) => {
            return write!(f, "That line is longer than {MAX_LINE_BYTES} bytes, and was ignored.");
        }
        M::LineRefused(LineError::Garbled) => "That line is not valid UTF-8, and was ignored.",
        M::LineRefused(LineError::Overrun) => {
            "Part of that input was lost, so all of it was ignored."
        }
        M::DidYouMean(word) => {
            return write!(f, "There is no such command. Did you mean \"{word}\"?");
        }
        M::NotAValue => "That is no value for this row. Esc goes back to the list.",
        M::NotAChoice => "That is not one of the choices. Type a number, or \"help\".",
        M::AnswerYesOrNo => "Please answer \"yes\" or \"no\".",
        M::PressEnterFirst => "Press Enter first.",
        M::NoGame => "No game is being played. Start one first.",
        M::NotInThisGame => "This game has no use for that.",
        M::NotYourTurn => "It is not your turn.",
        M::NotYourSeat => "That seat is not yours.",
        M::GameIsOver => "The game is over.",
        M::GameGoesOn => "The game is not over yet.",
        M::HintOnYourTurn => "Hints come when it is your turn to move or shoot.",
        M::NothingToUndo => "There is nothing to take back.",

        M::Opened(title) => return write!(f, "{}. Type \"help\" for more.", localizer.say(title)),
        M::Welcome(title) => {
            return write!(f, "{}. Type \"help\" for the rules.", localizer.say(title));
        }
        M::ComputerPlays(player, it) => {
            return write!(f, "Player {} is the computer: {}.", number(player), level(it));
        }
        M::YouFace(it) => return write!(f, "You play the computer: {}.", level(it)),
        M::YouPlay(player) => return write!(f, "You are Player {}.", number(player)),
        M::Renamed(it) => return write!(f, "Player {} is now {}.", number(it), who(it)),
        M::Invite(it) => {
            let (target, code) = (it.target(), it.code());
            return write!(f, "Your friend runs: parlour join {target}\nJoin code: {code}");
        }
        M::Away(it) => return write!(f, "{} is away, and can \"join\" from their port.", who(it)),
        M::Joined(player) => return write!(f, "{} has joined.", who(player)),
        M::Left(player) => return write!(f, "{} is not at the table.", who(player)),
        M::OutOfReach(it) => return write!(f, "{} is away: the link is down.", who(it)),
        M::HasQuit(player) => return write!(f, "{} has quit.", who(player)),
        M::SeatIsFree => "Another port has a game with a free seat: type \"join\".",
        M::NoFreeSeat => "There is no free seat.",
        M::AlreadySeated => "You already have a seat.",
        M::TableTaken => "Another port is in the middle of a game. That must end first.",
        M::OwnGameOpen => {
            "Your game is still open: \"resume\" returns to it, and \"resign\" ends it."
        }
        M::NotConnected(it) => return write!(f, "{} is not connected. The game waits.", who(it)),
        M::NoSeatToOffer => "This game has no seat that a friend could take.",
        M::TableCleared => "The other player has started a different game.",
        M::OfferSent(player) => return write!(f, "{} has been asked.", who(player)),
        M::TakenOver => "Another port has taken the table. Your game is saved.",
        M::NobodyListens => "Nobody is playing on another port.",
        M::Says(it, line) => return write!(f, "{} says: {line}", who(it)),
        M::OfferIsOpen => "An offer is still waiting for its answer.",
        M::Declined(player) => return write!(f, "{} declines.", who(player)),
        M::LowOnTime(it, 1) => return write!(f, "{} has 1 second left.", who(it)),
        M::LowOnTime(it, seconds) => return write!(f, "{} has {seconds} seconds left.", who(it)),
        M::Resigned(player) => return write!(f, "{} resigns.", who(player)),
        M::Won(player) => return write!(f, "{} wins!", who(player)),
        M::YouWin => "You win!",
        M::YouLose => "You lose.",
        M::YouResign => "You resign.",
        M::YourTime(1) => "You have 1 second left.",
        M::YourTime(seconds) => return write!(f, "You have {seconds} seconds left."),
        M::Drawn => "The game is drawn.",
        M::Score(it) => return write!(f, "The score is {}.", localizer.score(it)),

        M::SaveKeepsIt => {
            "To keep it, type \"save FILE\" first, such as \"save game.pgn\" for chess."
        }
        M::GameKept => "The game is saved: \"resume\" continues it.",
        M::NotSaved(place, error) => {
            let (place, reason) = (inert(place), storage(error));
            return write!(
                f,
                "Warning: the game cannot be saved in {place}: {reason}. Play goes on."
            );
        }
        M::NotResumed(place, fault) => return resume(place, fault, f),
        M::OldestGone(1) => "The list of games was full, so its oldest game has gone.",
        M::OldestGone(games) => {
            return write!(f, "The list of games was full, so its {games} oldest games have gone.");
        }
        M::ListFull => "The list of games is full of analyses. Type \"games\" and delete some.",
        M::Exported(path) => return write!(f, "Saved as {}", inert(path)),
        M::BackedUp(path) => return write!(f, "What the file held is kept as {}.bak", inert(path)),
        M::Added(path) => return write!(f, "Saved as a new game at the end of {}", inert(path)),
        M::Unlinked => "The file's other names (hard links) keep the old content.",
        M::NotExported(path, it) => {
            return write!(f, "{}: not saved: {}.", inert(path), storage(it));
        }
        M::StorageFault(error) => storage(error),
    };
    f.write_str(text)
}

fn level(difficulty: Difficulty) -> impl Display {
    fmt::from_fn(move |f| match difficulty.0 {
        Strength::Named(Tier::Easy) => f.write_str("easy"),
        Strength::Named(Tier::Medium) => f.write_str("medium"),
        Strength::Named(Tier::Hard) => f.write_str("hard"),
        Strength::Level(level) => write!(f, "level {level}"),
        Strength::Max => f.write_str("level max"),
        Strength::Rating(rating) => write!(f, "like a person rated {rating}"),
    })
}

const fn storage(error: StorageError) -> &'static str {
    match error {
        StorageError::NotFound => "there is no such file or folder",
        StorageError::Exists => "the file exists",
        StorageError::Busy => "another copy of Parlour is playing it",
        StorageError::Full => "the storage is full",
        StorageError::Denied => "the place is read-only or forbidden",
        StorageError::Unsupported => "there are no files here",
        StorageError::Changed => "another program has changed the file meanwhile",
        StorageError::Encoding => {
            "the file's encoding lacks some of the game's letters; use --encoding, or another file"
        }
        StorageError::Other => "reading or writing failed",
    }
}

fn resume(place: &str, fault: ResumeFault, f: &mut Formatter<'_>) -> fmt::Result {
    let reason = match fault {
        ResumeFault::NothingSaved => return f.write_str("There is no unfinished game."),
        ResumeFault::TableTaken => return f.write_str("Another port is in the middle of a game."),
        ResumeFault::Storage(error) => storage(error),
        ResumeFault::Decode(DecodeError::NotASave) => "this is not a saved game",
        ResumeFault::Decode(DecodeError::Newer) => "a newer version of Parlour saved this game",
        ResumeFault::Decode(DecodeError::Damaged) => {
            "the saved game is damaged, and is left as it is"
        }
        ResumeFault::OtherPorts => "this game is between two other ports",
    };
    write!(f, "{}: {reason}.", inert(place))
}
