//! `parlour lichess`.

use clap::{ArgMatches, Command};
use parlour_core::console::Language;
use parlour_core::console::app::Words;

use super::grammar::Grammar;
use super::values::checked;
use super::{Task, value};
use crate::failure::Failure;
use crate::lichess::terms::{Opponent, Pace, Terms, Wish};
use crate::message::Message;

const ABOUT: Words = Words::new("Play on Lichess", "Играть на Lichess", "Παιχνίδι στο Lichess");
const LOGIN: Words = Words::new(
    "Sign in through the browser",
    "Войти через браузер",
    "Σύνδεση μέσω του προγράμματος περιήγησης",
);
const LOGOUT: Words = Words::new(
    "Revoke the stored token",
    "Отозвать сохранённый токен",
    "Ανάκληση του αποθηκευμένου διακριτικού",
);
const SEEK: Words = Words::new(
    "Find an opponent, with a clock such as 10+5, or 3d for three days a move",
    "Найти соперника: часы вроде 10+5, или 3d — три дня на ход",
    "Εύρεση αντιπάλου, με ρολόι όπως 10+5, ή 3d για τρεις ημέρες ανά κίνηση",
);
const CHALLENGE: Words =
    Words::new("Challenge this player", "Вызвать этого игрока", "Πρόκληση αυτού του παίκτη");
const CLOCK: Words = Words::new(
    "The challenge's clock, if not 10+5",
    "Часы для вызова, если не 10+5",
    "Το ρολόι της πρόκλησης, αν δεν είναι 10+5",
);
const RATED: Words = Words::new("Play for rating", "Играть на рейтинг", "Παρτίδα για βαθμούς");
const SHUFFLED: Words = Words::new("Play Chess960", "Играть в шахматы 960", "Παρτίδα Chess960");
const A_CLOCK: Words = Words::new(
    "a clock such as 10+5, or days such as 3d",
    "часы вроде 10+5 или дни вроде 3d",
    "ρολόι όπως 10+5, ή ημέρες όπως 3d",
);
const A_NAME: Words = Words::new("a name on Lichess", "имя на Lichess", "όνομα στο Lichess");

pub(super) fn command(grammar: Grammar) -> Command {
    let say = Message::Words;
    let clock = |name, help| {
        grammar
            .option(name, "M+S", say(help))
            .value_parser(checked(Pace::parse, grammar.say(say(A_CLOCK))))
    };
    let name = checked(Opponent::named, grammar.say(say(A_NAME)));
    grammar
        .command("lichess", say(ABOUT))
        .subcommand_help_heading(grammar.say(Message::Commands))
        .subcommands([grammar.command("login", say(LOGIN)), grammar.command("logout", say(LOGOUT))])
        .args([
            clock("seek", SEEK).group("wish"),
            grammar.option("challenge", "NAME", say(CHALLENGE)).value_parser(name).group("wish"),
            clock("clock", CLOCK).requires("challenge").conflicts_with("seek"),
            grammar.flag("rated", say(RATED)).requires("wish"),
            grammar.flag("960", say(SHUFFLED)).requires("wish"),
        ])
}

pub(super) fn task(matches: &ArgMatches, language: Language) -> Result<Task, Failure> {
    let seek: Option<Pace> = value(matches, "seek");
    let terms = Terms {
        pace: seek.or(value(matches, "clock")).unwrap_or(Terms::USUAL.pace),
        is_rated: matches.get_flag("rated"),
        is_chess960: matches.get_flag("960"),
        color: None,
    };
    let opponent = seek.map(|_| Opponent::Anyone).or(value(matches, "challenge"));
    let wish = opponent.map(|opponent| Wish { opponent, terms });
    let problem = match (matches.subcommand_name(), &wish) {
        (Some("login"), None) => return Ok(Task::LichessLogin),
        (Some(_), None) => return Ok(Task::LichessLogout),
        (Some(name), Some(_)) => {
            Message::Conflict(name, if seek.is_some() { "--seek" } else { "--challenge" })
                .text(language)
        }
        (None, _) => match wish.as_ref().and_then(Wish::objection) {
            Some(objection) => objection.text(language),
            None => return Ok(Task::Lichess(wish)),
        },
    };
    Err(Failure::Usage { problem, advice: Message::SeeHelp.text(language) })
}
