//! A user with a data folder of their own.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;

use tempfile::TempDir;

use super::{Process, Running, Terminal};

/// A working folder, with the data folder `data` inside it.
pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    /// The unfinished games.
    pub(crate) fn saves(&self) -> Vec<PathBuf> {
        self.files("data/saves", "parlour")
    }

    pub(crate) fn files(&self, folder: &str, extension: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
    }

    /// `parlour` with the arguments, which are split at spaces.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = tests::binary::command();
        command.args(arguments.split_whitespace());
        command.current_dir(self.0.path()).env("PARLOUR_HOME", self.path("data"));
        command
    }

    #[track_caller]
    pub(crate) fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(arguments), input)
    }

    pub(crate) fn start(&self, arguments: &str) -> Running {
        Running::start(&mut self.command(arguments))
    }

    pub(crate) fn terminal(&self, arguments: &str) -> Terminal {
        Terminal::start(self.command(arguments))
    }
}

/// A finished run through pipes.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) output: String,
    pub(crate) errors: String,
}

impl Run {
    #[track_caller]
    pub(crate) fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = Process(command.spawn().unwrap());
        let (mut stdin, input) = (process.0.stdin.take().unwrap(), input.as_ref().to_vec());
        let (stdout, stderr) = (process.0.stdout.take().unwrap(), process.0.stderr.take().unwrap());
        thread::spawn(move || stdin.write_all(&input));
        let output = thread::spawn(|| io::read_to_string(stdout).unwrap());
        let errors = thread::spawn(|| io::read_to_string(stderr).unwrap());
        let status = process.wait().code();
        Self { status, output: output.join().unwrap(), errors: errors.join().unwrap() }
    }

    /// The output of a run that must have gone well.
    #[track_caller]
    pub(crate) fn success(self) -> String {
        assert_eq!((self.status, self.errors.as_str()), (Some(0), ""), "{}", self.output);
        self.output
    }

    /// The complaint of a run that must have ended with this status and printed nothing else.
    #[track_caller]
    pub(crate) fn failure(self, status: i32) -> String {
        assert_eq!((self.status, self.output.as_str()), (Some(status), ""), "{}", self.errors);
        assert!(self.errors.starts_with("parlour: "), "{}", self.errors);
        self.errors
    }
}
