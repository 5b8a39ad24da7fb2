//! English. It keeps to ASCII, for terminals that know nothing else.

mod faults;
mod help;

use core::fmt::{self, Display, Formatter};

use super::{Message, Voice, inert, number, percent};
use crate::battleship::{Shot, Skill};
use crate::chess::{Color, Ending, Outcome, Role};
use crate::console::input::LineError;
use crate::console::input::MAX_LINE_BYTES;
use crate::console::prompt::{Deal, Dialog, Prompt};
use crate::console::{Difficulty, GameKind, Style};
use crate::table::{Mark, color_of};

pub(super) fn write(voice: Voice, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let who = |player| voice.who(player);
    let text = match message {
        M::Verbatim(text) => return text.fmt(f),
        M::Question(prompt) => return question(voice, prompt, f),

        M::Tagline => "Parlour: Battleship and chess",
        M::Subtitle => "Battleship and chess",
        M::Game(kind) => game(kind),
        M::SavedGame(kind, moves) if kind.is_chess() => {
            return write!(f, "Continue: {}, move {moves}", game(kind));
        }
        M::SavedGame(kind, 0) => return write!(f, "Continue: {}, no shots yet", game(kind)),
        M::SavedGame(kind, n) => return write!(f, "Continue: {}, {}", game(kind), shots(n)),
        M::TwoPeople => "Two people",
        M::Computer(difficulty) => return write!(f, "The computer: {}", level(difficulty)),
        M::AnyLevel => "The computer: a level from 1 to 8",
        M::Solo => "Alone: hunt a hidden fleet",
        M::Side(Some(color)) => color.pick("White", "Black"),
        M::Side(None) => "Toss a coin",
        M::NoClock => "No clock",
        M::Style(Style::Classic) => "classic: each game's original glyphs",
        M::Style(Style::Unicode) => "unicode: figurines and shapes",
        M::Style(Style::Ascii) => "ascii: letters and signs",
        M::Style(Style::Text) => "text: sentences, for screen readers",
        M::Yes => "yes",
        M::No => "no",
        M::Player(player) => return write!(f, "Player {}", number(player)),
        M::TheComputer => "Computer",
        M::Role(it) => role(it),
        M::Piece(it) => return write!(f, "{} {}", it.color.pick("white", "black"), role(it.role)),
        M::Row(y) if voice.kind.is_chess() => return write!(f, "Rank {}", voice.row(y)),
        M::Row(y) => return write!(f, "Row {}", voice.row(y)),
        M::Column(x) if voice.kind.is_chess() => return write!(f, "File {}", voice.column(x)),
        M::Column(x) => return write!(f, "Column {}", voice.column(x)),
        M::Square => "That square",
        M::Empty => "empty",
        M::Mark(Mark::Water) => "Open",
        M::Mark(Mark::Ship) => "Ship",
        M::Mark(Mark::Halo) => "Halo",
        M::Mark(Mark::Miss) => "Missed",
        M::Mark(Mark::Hit) => "Damaged",
        M::Mark(Mark::Sunk) => "Wreck",
        M::NothingThere => "Nothing yet.",

        M::About => help::ABOUT,
        M::Rules(kind) => help::rules(kind),
        M::Notation(kind) => help::notation(kind),
        M::Keys => help::KEYS,
        M::CommandsAre(list) => {
            return write!(f, "Commands: {list}. \"help commands\" explains them.");
        }
        M::Purpose(command) => help::purpose(command),
        M::Usage(command) => {
            return write!(f, "{}: {}.", voice.word(command), help::purpose(command));
        }
        M::BackToScreen => "Press Enter to go back.",
        M::TryScreen => "On an ANSI terminal, \"screen\" draws the game in place.",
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
        M::NotAChoice => "That is not one of the choices. Type a number, or \"help\".",
        M::AnswerYesOrNo => "Please answer \"yes\" or \"no\".",
        M::PressEnterFirst => "Press Enter first.",
        M::NoGame => "No game is being played. Start one first.",
        M::NotInThisGame => "This game has no use for that.",
        M::NotForGuests => "Only the host can do that.",
        M::NotYourTurn => "It is not your turn.",
        M::NotYourSeat => "That seat is not yours.",
        M::GameIsOver => "The game is over.",
        M::GameGoesOn => "The game is not over yet.",
        M::HintOnYourTurn => "Hints come when it is your turn to move or shoot.",
        M::NothingToUndo => "There is nothing to take back.",

        M::Welcome => return write!(f, "{}. Type \"help\" for the rules.", game(voice.kind)),
        M::ComputerPlays(player, it) => {
            return write!(f, "Player {} is the computer: {}.", number(player), level(it));
        }
        M::YouPlay(player) => return write!(f, "You are Player {}.", number(player)),
        M::Renamed(it) => return write!(f, "Player {} is now {}.", number(it), who(it)),
        M::Invite(it) => {
            let (address, code) = (it.address(), it.code());
            return write!(f, "Your guest runs: parlour join {address}\nJoin code: {code}");
        }
        M::Away(it) => return write!(f, "{} is away, and can \"join\" from their port.", who(it)),
        M::Joined(player) => return write!(f, "{} has joined.", who(player)),
        M::Left(player) => return write!(f, "{} is not at the table.", who(player)),
        M::SeatIsFree => "Another port has a game with a free seat: type \"join\".",
        M::NoFreeSeat => "There is no free seat.",
        M::AlreadySeated => "You already have a seat.",
        M::TableTaken => "Another port is in the middle of a game. That must end first.",
        M::OwnGameOpen => {
            "Your game is still open: \"resume\" returns to it, and \"resign\" ends it."
        }
        M::HostAway => "The game goes on when the host is back.",
        M::TableCleared => "The other player has started a different game.",
        M::OfferSent(player) => return write!(f, "{} has been asked.", who(player)),
        M::OfferIsOpen => "An offer is still waiting for its answer.",
        M::Declined(player) => return write!(f, "{} declines.", who(player)),
        M::Resigned(player) => return write!(f, "{} resigns.", who(player)),
        M::Won(it) if voice.name(it).is_some() => return write!(f, "{} wins!", who(it)),
        M::Won(player) => return write!(f, "Player {} wins!", number(player)),
        M::Drawn => "The game is drawn.",

        M::GameKept => "The game is saved: \"resume\" continues it.",
        M::NotSaved(place, error) => {
            let (place, reason) = (inert(place), faults::storage(error));
            return write!(
                f,
                "Warning: the game cannot be saved in {place}: {reason}. Play goes on."
            );
        }
        M::NotResumed(error) => return faults::resume(error, f),
        M::Exported(path) => return write!(f, "Saved as {}", inert(path)),
        M::NotExported(path, it) => {
            return write!(f, "{}: not saved: {}.", inert(path), faults::storage(it));
        }
        M::StorageFault(error) => faults::storage(error),

        M::OwnFleet => "Your fleet",
        M::Waters(Some(owner)) => return write!(f, "Waters: {}", who(owner)),
        M::Waters(None) => "The hidden fleet",
        M::ToPlace => "To place:",
        M::PlacingKeys => "Arrows  move the ship\nSpace   turns it\nEnter   puts it down",
        M::Afloat => "Afloat:",
        M::Placed(ship) => return write!(f, "Placed at {}.", voice.ship(ship)),
        M::ShipRemoved => "The last ship is taken back.",
        M::BadShip(error) => return faults::ship(voice, error, f),
        M::NonePlaced { faulty } => {
            return write!(f, "That is ship {faulty} of the line. None of the line was placed.");
        }
        M::RefusedEarlier(error) => {
            return write!(f, "An earlier line was refused. {}", voice.say(M::BadShip(error)));
        }
        M::NoRoomLeft => "The remaining ships cannot fit. Take one back with \"undo\".",
        M::BattleBegins(it) => return write!(f, "The fleets are ready. {} shoots first.", who(it)),
        M::Fires(it, cell) => return write!(f, "{} fires at {}.", who(it), voice.cell(cell)),
        M::Shot(Shot::Miss) => "Miss!",
        M::Shot(Shot::Hit) => "Hit!",
        M::Shot(Shot::Sunk) => "Sunk!",
        M::BadShot(cell, it) => return write!(f, "{}: {}", voice.cell(cell), faults::shot(it)),
        M::ShotsStand => "Once the battle has begun, nothing can be taken back.",
        M::BestCell(cell) => return write!(f, "The best cell is {}.", voice.cell(cell)),
        M::HeatLegend => "Higher digits mark better shots.",
        M::Accuracy { hits, shots: n } => {
            return write!(f, "accuracy {}%, {hits} of {}", percent(hits, n), shots(n));
        }
        M::HuntWon { shots: n } => return write!(f, "The fleet is sunk, in {}!", shots(n)),
        M::HuntGivenUp => "You give up. Here is the fleet.",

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
        M::NoMovesYet => "No move has been made.",
        M::StartingPosition => "This is the starting position.",
        M::NoGameInText => "That text holds no game of chess.",
        M::Ended(outcome) => ending(outcome),
    };
    f.write_str(text)
}

fn question(voice: Voice, prompt: Prompt, f: &mut Formatter<'_>) -> fmt::Result {
    let who = |player| voice.who(player);
    f.write_str(match prompt {
        Prompt::Menu => "Choose a game, or type \"help\". Language: \"lang ru\", \"lang el\".",
        Prompt::Ask(Dialog::Opponent(_)) => "Who is playing?",
        Prompt::Ask(Dialog::Level(_)) => "Which level? 1 is a beginner, and 8 the strongest.",
        Prompt::Ask(Dialog::Side(_)) => "Which side do you take?",
        Prompt::Ask(Dialog::Clock(_)) => "Which clock? You can also type minutes+seconds.",
        Prompt::Ask(Dialog::Language) => "Which language?",
        Prompt::Ask(Dialog::Style) => "Which style?",
        Prompt::Ask(Dialog::Replace) => "An unfinished game would be lost. Go on? (yes/no)",
        Prompt::Ask(Dialog::Overwrite) => "That file exists. Replace it? (yes/no)",
        Prompt::Ask(Dialog::Resign) => "Really resign? (yes/no)",
        Prompt::Ask(Dialog::Target(from)) => return write!(f, "From {from} to which square?"),
        Prompt::Ask(Dialog::Promotion(..)) => "What does the pawn become? (Q, R, B or N)",
        Prompt::Ask(Dialog::Which(..)) => "That could be more than one move. Which?",
        Prompt::Ask(Dialog::Peek) => "Press Enter.",
        Prompt::Ask(Dialog::Ready(it)) => {
            return write!(f, "Hand the keys to {}, and press Enter.", who(it));
        }
        Prompt::Consent(offer) => {
            let wish = match offer.deal {
                Deal::Undo => "asks to take a move back",
                Deal::Draw => "offers a draw",
                Deal::Rematch => "offers a rematch",
            };
            return write!(f, "{} {wish}. Do you agree? (yes/no)", who(offer.from));
        }
        Prompt::HandOver(it) => {
            return write!(f, "{}, look away. {}, press Enter.", who(!it), who(it));
        }
        Prompt::Hide(player) => {
            return write!(f, "{}, press Enter to hide your fleet.", who(player));
        }
        Prompt::Place { player, length } => {
            let sample = voice.sample_ship(length);
            return write!(f, "{}, place a ship of length {length} ({sample}):", who(player));
        }
        Prompt::Shoot(it) => {
            return write!(f, "{}, your shot ({}):", who(it), voice.sample_ship(1));
        }
        Prompt::Move(it) => {
            return write!(f, "{} ({}), your move:", who(it), color_of(it).pick("White", "Black"));
        }
        Prompt::WaitForFleet(it) => return write!(f, "{} is still placing ships.", who(it)),
        Prompt::Wait(player) => return write!(f, "Waiting for {}.", who(player)),
        Prompt::Thinking => "The computer is thinking. Any key hurries it.",
        Prompt::Over => "Play again? (yes/no)",
        Prompt::Pasting => "Reading PGN. End it with its result and Enter; Ctrl-C cancels.",
    })
}

const fn game(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Battleship => "Battleship",
        GameKind::Battleship8 => "Battleship 8x8",
        GameKind::Chess => "Chess",
        GameKind::SimpleChess => "Simple chess",
    }
}

fn level(difficulty: Difficulty) -> impl Display {
    fmt::from_fn(move |f| match difficulty.skill() {
        Some(Skill::Easy) => f.write_str("easy"),
        Some(Skill::Medium) => f.write_str("medium"),
        Some(Skill::Hard) => f.write_str("hard"),
        None => write!(f, "level {}", difficulty.level().get()),
    })
}

const fn role(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role as usize]
}

fn shots(count: u32) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{count} {}", if count == 1 { "shot" } else { "shots" }))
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
