//! What is said about Lichess, in English.

use parlour_core::chess::Color;
use parlour_core::console::Language;

use super::{Matter, Message, Opponent, Pace, Wish, challenged, challenger, ratings};

const LANGUAGE: Language = Language::English;

pub(super) fn text(message: &Message) -> String {
    let terms = |it| super::terms(it, LANGUAGE);
    match message {
        Message::OpenThis(address) => {
            format!("Agree on this page, in any browser:\n\n{address}\n\nIf the browser is on another machine, it ends on a page that does not load. Paste that page's address here.")
        }
        Message::SeeBrowser => {
            "Agree in your browser. If none has opened, quit and run \"parlour lichess login\".".into()
        }
        Message::BackToTerminal => {
            "Parlour has the answer. You can close this page and return to the terminal.".into()
        }
        Message::NotThatAddress => "That is not the address that this sign-in ends on.".into(),
        Message::NotAgreed => "Lichess was not given your consent, so nothing has changed.".into(),
        Message::SignedIn(name) => format!("Signed in to Lichess as {name}"),
        Message::SignedOut => "Signed out. The token is revoked.".into(),
        Message::NoStoredToken => "No token is stored here.".into(),
        Message::VariableStands => {
            "LICHESS_TOKEN is set, and is used until you unset it. A personal token is revoked on the site.".into()
        }
        Message::NotSignedIn => {
            "You are not signed in. Run \"parlour lichess login\", or set LICHESS_TOKEN.".into()
        }
        Message::NoHome => {
            "There is no folder for the token. Set PARLOUR_HOME, or LICHESS_TOKEN.".into()
        }
        Message::Rejected(error) => {
            format!("Lichess: {}. A token in LICHESS_TOKEN needs the scope board:play.", error.text(LANGUAGE))
        }

        Message::SignedOutHere => "You are not signed in to Lichess".into(),
        Message::SignIn => "Sign in through the browser".into(),
        Message::Connecting => "Connecting to Lichess...".into(),
        Message::Ratings(account) => {
            ratings(account, ["Blitz", "Rapid", "Classical", "Correspondence"]).unwrap_or_else(|| "No rating yet".into())
        }
        Message::FindOpponent | Message::Against(Opponent::Anyone) => "Find an opponent".into(),
        Message::ChallengeFriend => "Challenge a friend".into(),
        Message::PlayComputer | Message::Against(Opponent::Computer(_)) => {
            "Play the site's computer".into()
        }
        Message::Against(Opponent::Named(name)) => format!("Challenge {name}"),
        Message::Row(Matter::Game(game)) => {
            let state = match (game.is_playable(), game.is_my_turn) {
                (false, _) => "not playable here",
                (_, true) => "your move",
                (_, false) => "their move",
            };
            format!("Game with {}: {state}", game.opponent)
        }
        Message::Row(Matter::Incoming(it)) => {
            format!("Accept from {}: {}", challenger(it), terms(it.terms()))
        }
        Message::Row(Matter::Outgoing(it)) => {
            format!("Withdraw your challenge to {}: {}", challenged(it), terms(it.terms()))
        }
        Message::Row(Matter::Seek(wish)) => {
            format!("Stop looking for an opponent: {}", terms(wish.terms))
        }
        Message::Pace(Pace::RealTime(clock)) => clock.to_string(),
        Message::Pace(Pace::Days(1)) => "1 day a move".into(),
        Message::Pace(Pace::Days(days)) => format!("{days} days a move"),
        Message::Pace(Pace::Unlimited) => "no clock".into(),
        Message::Level(level) => format!("Level: {level} of 8"),
        Message::Rated(true) => "Rated: yes".into(),
        Message::Rated(false) => "Rated: no".into(),
        Message::Chess960(true) => "Chess960: yes".into(),
        Message::Chess960(false) => "Chess960: no".into(),
        Message::Color(None) => "Your side: by lot".into(),
        Message::Color(Some(Color::White)) => "Your side: White".into(),
        Message::Color(Some(Color::Black)) => "Your side: Black".into(),
        Message::AskRow => "Which number?".into(),
        Message::AskName => "What is your friend called on Lichess?".into(),
        Message::AskClock => "Pick a clock, or type one such as 20+10.".into(),

        Message::NoSuchRow => "The list has no such number.".into(),
        Message::WhichChallenge => "Give the number of a challenge in the list.".into(),
        Message::NotAName => "A name on Lichess has 2 to 30 Latin letters, digits, - and _.".into(),
        Message::NoSuchLevel => "The level is from 1 to 8, as in \"challenge ai 3 10+5\".".into(),
        Message::UnknownTerm(word) => {
            format!("\"{word}\" is none of: a clock such as 10+5 or 3d, rated, casual, white, black, 960.")
        }
        Message::SeekTooFast => {
            "Lichess allows a seek from here only at rapid or slower, such as 8+0 or 6+3. A challenge may be blitz.".into()
        }
        Message::NoBullet => {
            "Lichess allows no bullet from here. The fastest clocks are such as 3+0 or 2+2.".into()
        }
        Message::NoSuchClock(most) => {
            format!("Lichess takes whole minutes up to 180, and up to {most} seconds a move.")
        }
        Message::NoSuchDays => "Lichess takes 1, 2, 3, 5, 7, 10 or 14 days a move.".into(),
        Message::ComputerIsCasual => "A game with the site's computer is never rated.".into(),
        Message::OneAtATime => "Finish your real-time game first.".into(),
        Message::NotPlayable => {
            "That game's variant or clock can be played only on the site.".into()
        }

        Message::Waiting(Wish { opponent: Opponent::Named(name), terms: it }) => {
            format!("Waiting for {name} to accept: {}.", terms(*it))
        }
        Message::Waiting(wish) => format!("Looking for an opponent: {}.", terms(wish.terms)),
        Message::Posted(Wish { opponent: Opponent::Named(name), terms: it }) => {
            format!("Your challenge to {name} stands until it is answered: {}.", terms(*it))
        }
        Message::Posted(wish) => {
            format!("Your seek stands until someone takes it: {}. Only the site can withdraw it.", terms(wish.terms))
        }
        Message::Withdrawn => "You are no longer waiting for a game.".into(),
        Message::NoGameCame => {
            "Lichess has ended the wait without a game. You can ask again.".into()
        }
        Message::NoLongerOpen => "That challenge is no longer open.".into(),
        Message::Challenges(player, it) => {
            format!("{player} challenges you: {}. It is in the Lichess lobby.", terms(*it))
        }
        Message::HasWithdrawn(name) => format!("{name} has withdrawn the challenge."),
        Message::HasDeclined(name, reason) => format!("{name} declines your challenge. {reason}"),
        Message::DeclinedVariant(name, variant) => {
            format!("Declined a challenge from {name}: Parlour does not play {variant}.")
        }
        Message::DeclinedClock(name, it) => {
            format!("Declined a challenge from {name}: Lichess does not allow it from here ({}).", terms(*it))
        }
        Message::HasBegun(player) => {
            format!("A game with {player} has begun. It is in the Lichess lobby.")
        }
        Message::PlayedElsewhere(player) => {
            format!("Your game with {player} can be played only on the site. Until it is over, the rest of Parlour is shut.")
        }

        Message::About(it, [own, other]) => format!("{own} against {other}: {}.", terms(*it)),
        Message::FirstMoveWithin(seconds) => format!("Lichess allows {seconds} s for your first move."),
        Message::HoursLeft(0) => "You have less than an hour for this move.".into(),
        Message::HoursLeft(hours) => format!("You have {hours} h for this move."),
        Message::Chat(name, text) => format!("{name}: {text}"),
        Message::HasLeft(name, 0) => format!("{name} has left the game."),
        Message::HasLeft(name, seconds) => {
            format!("{name} has left the game. In {seconds} s you may claim the win.")
        }
        Message::IsBack(name) => format!("{name} is back."),
        Message::MayClaim => {
            "Your opponent has left: \"claim\" wins, and \"claim draw\" draws.".into()
        }
        Message::NothingToClaim => {
            "There is nothing to claim until your opponent has been gone for a while.".into()
        }
        Message::TooLateToAbort => {
            "Both sides have moved, so the game cannot be called off. You can resign.".into()
        }
        Message::NoHelp => {
            "Fair play: no help in a game on Lichess. Review it when it is over.".into()
        }
        Message::ClockRuns => {
            "Your game is on, and its clock does not stop. \"lobby\" leaves the board all the same.".into()
        }
        Message::GoesOn => "Your game goes on, and so does its clock. \"parlour lichess\" returns to it.".into(),
        Message::Abandoned => "A player has left the game.".into(),
        Message::Aborted => "The game was called off.".into(),
        Message::EndedAs(status) => format!("Lichess has ended the game ({status})."),
        Message::RatingChange(change) => format!("Your rating: {change:+}."),
        Message::Kept => "A game that has ended on Lichess is now among your games.".into(),

        Message::Fault(error) => format!("Lichess: {}", error.text(LANGUAGE)),
        Message::Retrying(error) => format!("Lichess: {}. Trying again.", error.text(LANGUAGE)),
        Message::Reconnecting => "Reconnecting to Lichess. The clock goes on.".into(),
        Message::Reconnected => "Connected again.".into(),
        Message::SignInAgain => {
            "Lichess has signed you out. \"lobby\" leads to signing in again.".into()
        }
        Message::NotAsked(error) => {
            format!("No game is being sought. Lichess: {}.", error.text(LANGUAGE))
        }
        Message::NotOpened(error) => {
            format!("That game cannot be opened here. Lichess: {}.", error.text(LANGUAGE))
        }
        Message::NotDone(error) => {
            format!("That did not go through. Lichess: {}.", error.text(LANGUAGE))
        }
        Message::MoveWaits(error) => {
            format!("Lichess: {}. If your move has not arrived, it will be sent again.", error.text(LANGUAGE))
        }
        Message::MoveRefused(error) => {
            format!("Your move was not played. Lichess: {}.", error.text(LANGUAGE))
        }
        Message::MoveUnconfirmed => {
            "Lichess has not confirmed your last move. \"parlour lichess\" shows whether it arrived.".into()
        }
    }
}
