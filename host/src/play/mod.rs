//! The commands that run the console.

mod desktop;
mod guest;
mod input_reader;
mod local;
mod remote;
mod session;

use std::io::{self, BufRead};
use std::iter;
use std::path::Path;

use parlour_core::battleship::Hunt;
use parlour_core::chess::pgn::Reader;
use parlour_core::chess::{Color, Game, Rules};
use parlour_core::console::{
    GameKind, Language, Link, Platform, Problem, PuzzleFile, Setup, WINDOW_CANVAS, explain,
};
use parlour_core::modes::AllModes;
use rand_core::RngCore;

use crate::cli::{NewGame, Side, Start, Training};
use crate::failure::Failure;
use crate::net::Address;
use crate::options::Options;
use crate::puzzles::{Pool, Seen};
use crate::source::{self, Source};
use crate::{batch, terminal};
use desktop::Desktop;
use session::Session;

pub(crate) fn menu(options: Options) -> Result<(), Failure> {
    Session::new(terminal::link(), options)?.run()
}

type Console = parlour_core::console::Console<AllModes, Vec<u8>, 3, WINDOW_CANVAS>;

/// Speaks UCI in plain lines, even to a terminal.
pub(crate) fn uci(options: Options) -> Result<(), Failure> {
    let mut session = Session::new(Link::Pipe, options)?;
    session.console.start_uci(local::PORT, &mut session.desktop);
    session.run()
}

/// Starts a game. Everything that can be refused is tried before anything is shown or saved.
pub(crate) fn game(game: &NewGame, options: Options) -> Result<(), Failure> {
    let mut session = Session::new(terminal::link(), options)?;
    let mut setup = setup(game, session.desktop.rng(), options)?;
    if let Some(address) = &game.listen {
        setup = setup.invite(session.remote.listen(address)?);
    }
    if let (GameKind::Analysis, Start::Pgn { file, number: None }) = (game.kind, &game.start)
        && terminal::link() != Link::Pipe
        && has_second_game(file, options)
    {
        setup = Setup::new(GameKind::Library);
    }
    let Session { console, desktop, .. } = &mut session;
    match &game.start {
        Start::Pgn { file, number } => open(file, desktop, options.language, |name, desktop| {
            let started = console.start_from_pgn(local::PORT, setup, name, *number, desktop);
            started.map_err(|it| refusal(it, options.language))
        })?,
        _ => console.start(local::PORT, setup, desktop),
    }
    session.run()
}

/// Trains on a file's puzzles, or else on the built-in set.
pub(crate) fn puzzles(training: &Training, options: Options) -> Result<(), Failure> {
    let mut session = Session::new(terminal::link(), options)?;
    if let Some(file) = &training.file {
        let seen = Seen { folder: session.desktop.saves.records(), is_read_only: options.no_save };
        let pool = Pool::open(file, training.foreign_theme.as_deref(), seen, options)?;
        session.desktop.puzzles = Some(PuzzleFile(Box::leak(Box::new(pool))));
    }
    let setup = Setup::new(GameKind::Puzzles).puzzles(training.topic, training.rating);
    session.console.start(local::PORT, setup, &mut session.desktop);
    session.run()
}

/// Continues the game in `file`, or else the latest unfinished one.
pub(crate) fn resume(
    file: Option<&Path>,
    listen: Option<&Address>,
    options: Options,
) -> Result<(), Failure> {
    let language = options.language;
    let mut session = Session::new(terminal::link(), options)?;
    let Session { console, desktop, remote, .. } = &mut session;
    // Bound first, so that a taken port leaves everything as it was.
    let listener = listen.map(|address| remote.bind(address)).transpose()?;
    match file {
        Some(file) => open(file, desktop, language, |name, desktop| {
            console.resume(local::PORT, Some(name), desktop).map_err(|it| refusal(it, language))
        })?,
        None => console.resume(local::PORT, None, desktop).map_err(|it| refusal(it, language))?,
    }
    if let Some(listener) = listener {
        remote.invite(listener, console, desktop)?;
    }
    remote.follow(console, desktop)?;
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

fn refusal<'a>(fault: impl Into<Problem<'a>>, language: Language) -> Failure {
    Failure::Error(explain(language, fault).to_string())
}

fn setup(game: &NewGame, rng: &mut dyn RngCore, options: Options) -> Result<Setup, Failure> {
    let usual = Setup::new(game.kind);
    let mut setup = match &game.start {
        Start::Usual | Start::Pgn { .. } => usual,
        Start::Rules(rules) => usual.rules(rules.map_err(|it| refusal(it, options.language))?),
        Start::Map(map) => usual.hunt(Hunt::new(*map)),
        Start::RandomMap => usual.hunt(Hunt::random(rng)),
        Start::Chess960(number) => usual.chess960(*number),
        Start::Fen(fen) => {
            let rules =
                if game.kind == GameKind::SimpleChess { Rules::Simple } else { Rules::Fide };
            usual.game(&Game::new(batch::position(Some(fen), rules, options.language)?))
        }
    };
    if let Some(difficulty) = game.computer {
        setup = setup.against(difficulty);
    }
    if let Some(control) = game.clock {
        setup = setup.clock(control);
    }
    Ok(match game.side {
        None => setup,
        Some(Side::White) => setup.side(Color::White),
        Some(Side::Random) if rng.next_u32().is_multiple_of(2) => setup.side(Color::White),
        Some(Side::Black | Side::Random) => setup.side(Color::Black),
    })
}
