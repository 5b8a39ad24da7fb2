//! The commands that run the console.

mod desktop;
mod guest;
mod input_reader;
mod local;
mod remote;
mod session;

use std::path::Path;

use parlour_core::battleship::Hunt;
use parlour_core::chess::pgn::Loader;
use parlour_core::chess::{Color, Game, Rules};
use parlour_core::console::{
    GameKind, Link, MAX_SAVE_BYTES, Platform, Setup, WINDOW_CANVAS, explain,
};
use parlour_core::modes::AllModes;
use rand_core::RngCore;

use crate::cli::{NewGame, Options, Side, Start};
use crate::failure::Failure;
use crate::message::Message;
use crate::net::Address;
use crate::source::{self, Source};
use crate::{batch, terminal};
use session::Session;

pub(crate) fn menu(options: Options) -> Result<(), Failure> {
    Session::new(terminal::link(), options)?.run()
}

type Console = parlour_core::console::Console<AllModes, [u8; MAX_SAVE_BYTES], 3, WINDOW_CANVAS>;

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
    let mut name = None;
    if let Some(file) = file {
        let mut source = Source::open(file, language)?;
        desktop.saves.give(read_save(&mut source)?);
        name = Some(source.name().to_owned());
    }
    // Bound first, so that a taken port leaves everything as it was.
    let listener = listen.map(|address| remote.bind(address)).transpose()?;
    console
        .resume(local::PORT, name.as_deref(), desktop)
        .map_err(|fault| Failure::Error(explain(language, fault).to_string()))?;
    if let Some(listener) = listener {
        remote.invite(listener, console, desktop)?;
    }
    remote.follow(console, desktop)?;
    session.run()
}

/// Reads on only until the file is too long to be a save.
fn read_save(source: &mut Source) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    while bytes.len() <= MAX_SAVE_BYTES
        && let Some(chunk) = source.chunk()?
    {
        bytes.extend(chunk);
    }
    Ok(bytes)
}

fn setup(game: &NewGame, rng: &mut dyn RngCore, options: Options) -> Result<Setup, Failure> {
    let usual = Setup::new(game.kind);
    let mut setup = match &game.start {
        Start::Usual => usual,
        Start::Map(map) => usual.hunt(Hunt::new(*map)),
        Start::RandomMap => usual.hunt(Hunt::random(rng)),
        Start::Chess960(number) => usual.chess960(*number),
        Start::Fen(fen) => {
            let rules =
                if game.kind == GameKind::SimpleChess { Rules::Simple } else { Rules::Fide };
            usual.game(&Game::new(batch::position(Some(fen), rules, options.language)?))
        }
        Start::Pgn { file, number } => {
            let loader = load(file, *number, options)?;
            usual.game(loader.game()).names(loader.white(), loader.black())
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

/// Reads a PGN file as far as the end of one game.
fn load(file: &Path, number: u32, options: Options) -> Result<Box<Loader>, Failure> {
    let (mut source, language) = (Source::text(file, options)?, options.language);
    let mut loader = Box::new(Loader::nth(number));
    let mut answer = None;
    while answer.is_none()
        && let Some(chunk) = source.chunk()?
    {
        answer = chunk.iter().find_map(|&byte| loader.push(byte));
    }
    // The games that follow must not reach the console as commands.
    while answer.is_some() && source::is_standard_input(file) && source.chunk()?.is_some() {}
    match answer.or_else(|| loader.finish()) {
        Some(Ok(())) => Ok(loader),
        Some(Err(fault)) => Err(source.fault(explain(language, &fault))),
        None if number == 1 => Err(source.fault(Message::NoGames.text(language))),
        None => Err(source.fault(Message::NoSuchGame(number).text(language))),
    }
}
