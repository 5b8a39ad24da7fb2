//! Parlour on the desktop: arguments, the terminal, files and the network.
//!
//! Every rule and every game screen is in `parlour_core`.

#![forbid(unsafe_code)]

mod apps;
mod batch;
mod cli;
mod environment;
mod escape;
mod failure;
mod files;
mod http;
mod library;
mod lichess;
mod message;
mod net;
mod options;
mod play;
mod puzzles;
mod saves;
mod searcher;
mod source;
mod terminal;
mod text;
mod waker;
mod zstd;

use std::io::{self, Write};
use std::process::ExitCode;

use cli::Task;
use failure::Failure;
use options::Options;
use parlour_core::start::Start;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    match cli::parse(&arguments).and_then(|(task, options)| run(task, options)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(task: Task, options: Options) -> Result<(), Failure> {
    let language = options.language;
    match task {
        Task::Menu => play::menu(options),
        Task::Play(game) => play::game(&game, options),
        Task::Resume { file, route } => play::resume(file.as_deref(), route.as_ref(), options),
        Task::Learn(lesson) => play::app(Start::Lessons(lesson), options),
        Task::Puzzles(training) => play::puzzles(&training, options),
        Task::ExportPuzzles(theme) => puzzles::export(theme, language),
        Task::Lichess(wish) => play::lichess(wish, options),
        Task::LichessLogin => lichess::login(language),
        Task::LichessLogout => lichess::logout(language),
        Task::Uci => play::uci(options),
        Task::Join(target) => play::join(&target, options),
        Task::Shoot { map, shots } => batch::shoot(map, &shots, language),
        Task::Games(words) => batch::games(&words, options),
        Task::Insights(name) => play::app(Start::Insights(&name), options),
        Task::Repertoire { file, side } => play::repertoire(file.as_deref(), side, options),
        Task::Library(request) => batch::library(request, options),
        Task::Pgn(file) => batch::pgn(&file, options),
        Task::Review { file, number, nodes, threads } => {
            batch::review(&file, number, nodes, threads, options)
        }
        Task::Sink(sinking) => batch::sink(&sinking, options),
        Task::Perft { depth, fen } => batch::perft(depth, fen.as_deref(), language),
        Task::Man(folder) => cli::man(&folder, language),
        Task::Print(text) => io::stdout()
            .write_all(text.as_bytes())
            .map_err(|error| Failure::output(&error, language)),
    }
}
