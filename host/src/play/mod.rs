//! The commands that run the console.

mod desktop;
mod input_reader;
mod join;
mod local;
mod outside;
mod session;

use std::io::{self, BufRead};
use std::iter;
use std::path::Path;

use parlour_core::apps::{Error, explain};
use parlour_core::chess::pgn::Reader;
use parlour_core::chess::{Color, Rules};
use parlour_core::console::app::{Player, Verbatim};
use parlour_core::console::{GameKind, Language, Launch, Link, Platform, WINDOW_CANVAS};
use parlour_core::start::{self, Shelf, Start, Study};
use rand_core::RngCore;

use crate::apps::{DesktopApps, repertoire};
use crate::cli::{Beginning, NewGame, Side, Training};
use crate::failure::Failure;
use crate::lichess::terms::Wish;
use crate::message::Message;
use crate::net::{Friend, Route};
use crate::options::Options;
use crate::puzzles::{Pool, Seen};
use crate::source::{self, Source};
use crate::{batch, terminal};
pub(crate) use desktop::Desktop;
pub(crate) use join::join;
pub(crate) use outside::Outside;
use session::Session;

pub(crate) fn menu(options: Options) -> Result<(), Failure> {
    Session::new(terminal::link(), options)?.run()
}

pub(crate) type Console = parlour_core::console::Console<DesktopApps, Vec<u8>, 3, WINDOW_CANVAS>;

/// Speaks UCI in plain lines, even to a terminal.
pub(crate) fn uci(options: Options) -> Result<(), Failure> {
    let mut session = Session::new(Link::Pipe, options)?;
    session.console.dedicate(local::PORT, "uci", &mut session.desktop);
    session.run()
}

/// Starts a game. Everything that can be refused is tried before anything is shown or saved.
pub(crate) fn game(game: &NewGame, options: Options) -> Result<(), Failure> {
    let mut session = Session::new(terminal::link(), options)?;
    let Session { console, desktop, friend, engine, .. } = &mut session;
    let language = options.language;
    let mut launch = |start: Start, desktop: &mut Desktop| {
        let mut launch = seated(game, Launch::new(start), desktop.rng());
        if let Some(engine) = engine {
            launch = launch.naming_other(engine.name());
        }
        if let Some(route) = &game.route {
            friend.plan(route, &mut desktop.network, language)?;
            launch = launch.invite();
        }
        console.launch(local::PORT, launch, desktop).map_err(|it| refusal(it, language))
    };
    let rules = if game.kind == GameKind::SimpleChess { Rules::Simple } else { Rules::Fide };
    match &game.from {
        Beginning::Pgn { file, number } => {
            let is_listed = (game.kind, number) == (GameKind::Analysis, &None)
                && terminal::link() != Link::Pipe
                && has_second_game(file, options);
            open(file, desktop, language, |path, desktop| {
                let source = start::Source::File { path, number: *number };
                launch(
                    if is_listed {
                        Start::Games(Shelf::File(path))
                    } else {
                        of_kind(game.kind, source)
                    },
                    desktop,
                )
            })
        }
        Beginning::Fen(fen) => {
            let position = batch::position(fen.as_deref(), rules, language)?;
            launch(of_kind(game.kind, start::Source::Position(position)), desktop)
        }
        Beginning::Chess960(number) => {
            launch(Start::Chess(start::Source::Chess960(*number)), desktop)
        }
        Beginning::Sea(waters) => {
            launch(Start::Battleship(waters.map_err(|it| refusal(it, language))?), desktop)
        }
    }?;
    session.run()
}

fn of_kind(kind: GameKind, source: start::Source) -> Start {
    if kind == GameKind::Analysis {
        Start::Analysis(Study::of(source))
    } else {
        Start::Chess(source)
    }
}

/// Trains on a file's puzzles, or else on the built-in set.
pub(crate) fn puzzles(training: &Training, options: Options) -> Result<(), Failure> {
    let mut session = Session::new(terminal::link(), options)?;
    if let Some(file) = &training.file {
        let seen = Seen { folder: session.desktop.saves.records(), is_read_only: options.no_save };
        let pool = Pool::open(file, training.foreign_theme.as_deref(), seen, options)?;
        session.desktop.puzzles = Some(pool);
    }
    let launch = Launch::new(Start::Puzzles(start::Training {
        topic: training.topic,
        rating: training.rating,
    }));
    session
        .console
        .launch(local::PORT, launch, &mut session.desktop)
        .map_err(|it| refusal(it, options.language))?;
    session.run()
}

/// Opens an app that needs nothing else of the command line.
pub(crate) fn app(start: Start, options: Options) -> Result<(), Failure> {
    let mut session = Session::new(terminal::link(), options)?;
    session
        .console
        .launch(local::PORT, Launch::new(start), &mut session.desktop)
        .map_err(|it| refusal(it, options.language))?;
    session.run()
}

/// Trains a side's repertoire, once all of `file` has been added to it.
pub(crate) fn repertoire(
    file: Option<&Path>,
    side: Option<Color>,
    options: Options,
) -> Result<(), Failure> {
    let Some(file) = file else { return app(Start::Repertoire(side), options) };
    let (mut source, mut text) = (Source::text(file, options)?, Vec::new());
    while text.len() <= repertoire::MAX_FILE_BYTES
        && let Some(chunk) = source.chunk()?
    {
        text.extend_from_slice(chunk);
    }
    let mut session = Session::new(terminal::link(), options)?;
    let (Session { console, desktop, .. }, language) = (&mut session, options.language);
    console
        .launch(local::PORT, Launch::new(Start::Repertoire(side)), desktop)
        .map_err(|it| refusal(it, language))?;
    if let DesktopApps::Repertoire(trainer) = console.app_mut() {
        trainer.equip(options);
        let summary = trainer.add_text(source.name(), &text, language).map_err(Failure::Error)?;
        console.say(local::PORT, &Verbatim(summary));
        source.guess().into_iter().for_each(|guess| console.say(local::PORT, &guess));
    }
    session.run()
}

/// Opens the lobby, and asks for the game of `wish`.
pub(crate) fn lichess(wish: Option<Wish>, options: Options) -> Result<(), Failure> {
    let mut session = Session::new(terminal::link(), options)?;
    session.lichess.begin(wish)?;
    session
        .console
        .launch(local::PORT, Launch::new(Start::Lichess(())), &mut session.desktop)
        .map_err(|it| refusal(it, options.language))?;
    session.run()
}

/// Continues the game in `file`, or else the latest unfinished one.
pub(crate) fn resume(
    file: Option<&Path>,
    route: Option<&Route>,
    options: Options,
) -> Result<(), Failure> {
    let language = options.language;
    let mut session = Session::new(terminal::link(), options)?;
    let Session { console, desktop, friend, .. } = &mut session;
    route.iter().try_for_each(|it| friend.plan(it, &mut desktop.network, language))?;
    match file {
        Some(file) => open(file, desktop, language, |name, desktop| {
            console.resume(local::PORT, Some(name), desktop).map_err(|it| refusal(it, language))
        })?,
        None => console.resume(local::PORT, None, desktop).map_err(|it| refusal(it, language))?,
    }
    if !Friend::reroute(options.relay.is_some(), console, desktop) {
        let option = if let Some(Route::Relay) = route { "--invite" } else { "--listen" };
        return Err(Failure::about(option, Message::NoSeatForGuest.text(language)));
    }
    session.run()
}

/// Has the console read a file of the command line, which `read` gets by its name.
fn open(
    file: &Path,
    desktop: &mut Desktop,
    language: Language,
    read: impl FnOnce(&str, &mut Desktop) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let source::Bytes { name, length, reader } = source::Bytes::open(file, language)?;
    if length.is_none() || file.to_str().is_none() {
        let mut stream = io::BufReader::new(reader);
        stream.fill_buf().map_err(|it| Failure::io(&name, &it, language))?;
        desktop.saves.give(stream);
    }
    read(&name, desktop)?;
    desktop.saves.forget_given();
    if source::is_standard_input(file) {
        // The games that follow must not reach the console as commands.
        io::copy(&mut io::stdin(), &mut io::sink())
            .map_err(|it| Failure::io(name, &it, language))?;
    }
    Ok(())
}

/// Only a regular file can be read again for the game that the player picks.
fn has_second_game(file: &Path, options: Options) -> bool {
    let source = (file.is_file() && file.to_str().is_some()).then(|| Source::text(file, options));
    let Some(Ok(mut source)) = source else { return false };
    let (mut reader, mut games) = (Reader::new(), 0);
    while games < 2
        && let Ok(Some(mut chunk)) = source.chunk()
    {
        games += iter::from_fn(|| reader.read(&mut chunk, &mut ())).take(2).count();
    }
    games + iter::from_fn(|| reader.finish(&mut ())).count() > 1
}

fn refusal<'a>(fault: impl Into<Error<'a>>, language: Language) -> Failure {
    Failure::Error(explain(language, fault).to_string())
}

fn seated<'a>(game: &NewGame, mut launch: Launch<'a>, rng: &mut dyn RngCore) -> Launch<'a> {
    if let Some(difficulty) = game.computer {
        launch = launch.against(difficulty);
    }
    if let Some(control) = game.clock {
        launch = launch.clock(control);
    }
    launch.taking(match game.side {
        None | Some(Side::White) => Player::One,
        Some(Side::Random) if rng.next_u32().is_multiple_of(2) => Player::One,
        Some(Side::Black | Side::Random) => Player::Two,
    })
}
