//! The stand-in for Lichess, whose orders `tests/lichess/server.py` lists.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Home, Running, eventually};

pub(crate) struct Lichess {
    server: Running,
    pub(crate) address: String,
}

impl Lichess {
    pub(crate) fn start() -> Self {
        Self::with(&[])
    }

    /// It speaks TLS if it is given a certificate and its key.
    pub(crate) fn with(certificate: &[PathBuf]) -> Self {
        let mut server = Running::start(Self::script("server.py").args(certificate));
        let address = server.talk.expect("\n").trim().to_owned();
        Self { server, address }
    }

    pub(crate) fn script(name: &str) -> Command {
        let mut python = Command::new("python3");
        python.arg("-B").arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("lichess").join(name));
        python
    }

    /// `parlour` as Anna runs it.
    pub(crate) fn command(&self, home: &Home, arguments: &str) -> Command {
        let mut command = home.command(arguments);
        command.env("PARLOUR_LICHESS_URL", &self.address).env("LICHESS_TOKEN", "lip_anna");
        command
    }

    /// Gives an order that must succeed, and returns its answer.
    #[track_caller]
    pub(crate) fn order(&mut self, order: &str) -> String {
        let answer = self.ask(order);
        assert!(answer.starts_with(r#"{"ok""#), "{order}: {answer}");
        answer
    }

    /// Repeats an order until its answer has `text` in it.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, order: &str, text: &str) -> String {
        eventually(text, || Some(self.ask(order)).filter(|it| it.contains(text)))
    }

    fn ask(&mut self, order: &str) -> String {
        self.server.talk.say(order);
        self.server.talk.expect("\n")
    }
}
