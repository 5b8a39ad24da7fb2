//! From the command line to a task.

mod battleship;
mod grammar;
mod library;
mod lichess;
mod repertoire;
mod training;
mod usage;
mod values;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use clap_complete::Shell;
use parlour_core::battleship::{Rules, RulesError, Skill};
use parlour_core::chess::Color;
use parlour_core::chess::tactics::Theme;
use parlour_core::console::{Difficulty, GameKind, Language, TimeControl};
use parlour_core::start::{Waters, names_text};

pub(crate) use library::Request;
pub(crate) use training::Training;

use crate::environment;
use crate::failure::Failure;
use crate::files::{self, Access};
use crate::lichess::terms::Wish;
use crate::message::Message;
use crate::net::{RelayUrl, Route, Target};
use crate::options::Options;

/// What the user asked for.
#[derive(Debug)]
pub(crate) enum Task {
    Menu,
    Play(NewGame),
    Resume { file: Option<PathBuf>, route: Option<Route> },
    Puzzles(Training),
    Learn(Option<u8>),
    ExportPuzzles(Option<Theme>),
    Lichess(Option<Wish>),
    LichessLogin,
    LichessLogout,
    Uci,
    Join(Target),
    Shoot { map: u64, shots: Vec<String> },
    Games(Vec<String>),
    Library(Request),
    Insights(String),
    Repertoire { file: Option<PathBuf>, side: Option<Color> },
    Pgn(PathBuf),
    Review { file: PathBuf, number: Option<u32>, nodes: Option<u64>, threads: Option<u8> },
    Sink(Sinking),
    Perft { depth: u8, fen: Option<String> },
    Print(String),
    Man(PathBuf),
}

/// A file of fleets, and who sinks them by what rules.
#[derive(Debug)]
pub(crate) struct Sinking {
    pub(crate) file: PathBuf,
    pub(crate) skill: Skill,
    pub(crate) rules: Result<Rules, RulesError>,
    /// Whether the fleets are one opponent's, game after game.
    pub(crate) learns: bool,
}

/// A game to set up.
#[derive(Debug)]
pub(crate) struct NewGame {
    pub(crate) kind: GameKind,
    pub(crate) from: Beginning,
    pub(crate) computer: Option<Difficulty>,
    pub(crate) route: Option<Route>,
    pub(crate) side: Option<Side>,
    pub(crate) clock: Option<TimeControl>,
}

/// What a new game starts from.
#[derive(Debug)]
pub(crate) enum Beginning {
    /// Without one, the usual position.
    Fen(Option<String>),
    /// A start by its number, or by lot.
    Chess960(Option<u16>),
    Pgn {
        file: PathBuf,
        number: Option<u32>,
    },
    Sea(Result<Waters, RulesError>),
}

/// The local player's side in chess.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Side {
    White,
    Black,
    Random,
}

/// Reads the arguments, the program's name included.
pub(crate) fn parse(arguments: &[OsString]) -> Result<(Task, Options), Failure> {
    let chosen = chosen_language(arguments);
    let (language, is_language_chosen) =
        (chosen.unwrap_or_else(environment::language), chosen.is_some());
    let mut options = Options {
        language,
        is_language_chosen,
        style: None,
        has_letters: None,
        seed: None,
        no_save: false,
        encoding: None,
        relay: None,
        engine: None,
    };
    let matches = match grammar::parlour(language).try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(usage::explain(&error, language)),
        Err(help_or_version) => return Ok((Task::Print(help_or_version.to_string()), options)),
    };
    options.style = value(&matches, "style");
    options.has_letters = matches.subcommand().and_then(|(_, matches)| value(matches, "axes"));
    options.relay = value::<RelayUrl>(&matches, "relay").map(|it| &*Box::leak(Box::new(it)));
    let engine = matches.subcommand().and_then(|(_, it)| value::<PathBuf>(it, "engine"));
    options.engine = engine.map(|it| &*it.leak());
    options.seed = value(&matches, "seed");
    options.encoding = value(&matches, "encoding");
    options.no_save = matches.get_flag("no-save");
    let task = match matches.subcommand() {
        Some(("learn", matches)) => Some(Task::Learn(value(matches, "lesson"))),
        Some(("lichess", matches)) => Some(lichess::task(matches, language)?),
        Some(("join", matches)) => Some(Task::Join(target(matches, language)?)),
        Some(("puzzles", matches)) => Some(training::task(matches, language)?),
        command => command.and_then(|(name, matches)| task(name, matches, language)),
    };
    Ok((task.unwrap_or(Task::Menu), options))
}

/// Finds `--lang` ahead of the parser, whose help and complaints are in that language.
fn chosen_language(arguments: &[OsString]) -> Option<Language> {
    let words: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    let options = words.split(|word| word == "--").next()?;
    options.iter().enumerate().rev().find_map(|(index, word)| {
        let name = match word.strip_prefix("--lang")? {
            "" => options.get(index + 1)?,
            rest => rest.strip_prefix('=')?,
        };
        name.parse().ok()
    })
}

/// The task of a command. The grammar has made sure that its required arguments are there.
fn task(name: &str, matches: &ArgMatches, language: Language) -> Option<Task> {
    Some(match name {
        "resume" => match value::<PathBuf>(matches, "file") {
            // `save game.pgn` writes PGN, so `resume game.pgn` reads it.
            Some(file) if names_text(&file.to_string_lossy()) => {
                let from = Beginning::Pgn { file, number: None };
                Task::Play(NewGame { from, ..new_game(GameKind::Chess, matches) })
            }
            file => Task::Resume { file, route: route(matches) },
        },
        "help" => Task::Print(help(value(matches, "topic"), language)),
        "uci" => Task::Uci,
        "pgn" => Task::Pgn(value(matches, "file")?),
        "games" => Task::Games(matches.get_many("words").unwrap_or_default().cloned().collect()),
        "import" | "export" | "explore" | "insights" => library::task(name, matches),
        "repertoire" => repertoire::task(matches),
        "analyse" => Task::Play(new_game(GameKind::Analysis, matches)),
        "review" => Task::Review {
            file: value(matches, "file")?,
            number: value(matches, "game"),
            nodes: value(matches, "nodes"),
            threads: value(matches, "threads"),
        },
        "sink" => Task::Sink(Sinking {
            file: value(matches, "file")?,
            skill: value(matches, "vs").and_then(Difficulty::skill).unwrap_or(Skill::Hard),
            rules: battleship::rules(matches),
            learns: matches.get_flag("learn"),
        }),
        "perft" => Task::Perft { depth: value(matches, "depth")?, fen: value(matches, "fen") },
        "completions" => Task::Print(completions(value(matches, "shell")?, language)),
        "man" => Task::Man(value(matches, "folder")?),
        game => match matches.try_get_many("shots") {
            Ok(Some(shots)) => {
                Task::Shoot { map: value(matches, "map")?, shots: shots.cloned().collect() }
            }
            _ => Task::Play(new_game(game.parse().ok()?, matches)),
        },
    })
}

fn new_game(kind: GameKind, matches: &ArgMatches) -> NewGame {
    let from = if let Some(file) = value(matches, "pgn") {
        Beginning::Pgn { file, number: value(matches, "game") }
    } else if matches.try_contains_id("960").unwrap_or(false) {
        Beginning::Chess960(value(matches, "960"))
    } else if value::<u64>(matches, "map").is_some() || value(matches, "solo") == Some(true) {
        Beginning::Sea(Ok(Waters::Hunt(value(matches, "map"))))
    } else if kind == GameKind::Battleship {
        Beginning::Sea(battleship::rules(matches).map(Waters::Duel))
    } else if kind == GameKind::Battleship8 {
        Beginning::Sea(Ok(Waters::Duel(parlour_core::battleship::Rules::Small)))
    } else {
        Beginning::Fen(value(matches, "fen"))
    };
    NewGame {
        kind,
        from,
        computer: value(matches, "vs")
            .or_else(|| Difficulty::rated(value(matches, "rating")?))
            .or_else(|| {
                value::<PathBuf>(matches, "engine")
                    .filter(|_| kind == GameKind::Chess)
                    .and(Some(Difficulty::MAX))
            }),
        route: route(matches),
        side: value(matches, "side"),
        clock: value(matches, "clock"),
    }
}

fn route(matches: &ArgMatches) -> Option<Route> {
    let by_relay = (value(matches, "invite") == Some(true)).then_some(Route::Relay);
    by_relay.or(value(matches, "listen").map(Route::Listen))
}

/// A code that is typed with spaces comes as several words.
fn target(matches: &ArgMatches, language: Language) -> Result<Target, Failure> {
    let words: Vec<String> = matches.get_many("target").unwrap_or_default().cloned().collect();
    let (value, expected) = (words.join(" "), Message::ExpectedTarget.text(language));
    Target::parse(&value).ok_or_else(|| Failure::Usage {
        problem: Message::BadValue { argument: "<CODE>", value: &value, expected: &expected }
            .text(language),
        advice: Message::SeeHelp.text(language),
    })
}

/// An argument's value, if this command has the argument and it was given.
fn value<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, id: &str) -> Option<T> {
    matches.try_get_one(id).ok().flatten().cloned()
}

fn help(topic: Option<String>, language: Language) -> String {
    let mut parlour = grammar::parlour(language);
    parlour.build();
    match topic.and_then(|name| parlour.find_subcommand_mut(name.to_lowercase())) {
        Some(command) => command.render_help().to_string(),
        None => parlour.render_help().to_string(),
    }
}

/// Writes a man page for the program, and one for each command.
pub(crate) fn man(folder: &Path, language: Language) -> Result<(), Failure> {
    let mut parlour = grammar::parlour(language).disable_help_subcommand(true);
    parlour.build();
    let commands = parlour.get_subcommands().filter(|it| !it.is_hide_set()).chain([&parlour]);
    let written = commands.cloned().map(clap_mangen::Man::new).try_for_each(|man| {
        let mut page = Vec::new();
        man.render(&mut page)?;
        files::write(&folder.join(man.get_filename()), &page, Access::Usual)
    });
    written.map_err(|error| Failure::io(folder.display(), &error, language))
}

fn completions(shell: Shell, language: Language) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar::parlour(language), "parlour", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
