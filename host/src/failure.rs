//! Why a command stopped, and the exit status that says so.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use parlour_core::console::Language;

use crate::escape;
use crate::message::{self, Message};

/// The end of a command that did not run through. Its texts are already translated.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// Bad data or a failed operation.
    Error(String),
    /// The command line is wrong.
    Usage { problem: String, advice: String },
    /// Faults in the data were reported as they were met.
    Reported,
    /// Nobody reads the output any more, as after `| head`.
    OutputClosed,
}

impl Failure {
    /// A fault in a file, an address or a value.
    pub(crate) fn about(subject: impl Display, reason: impl Display) -> Self {
        Self::Error(format!("{subject}: {reason}"))
    }

    /// A failed operation on a file or an address.
    pub(crate) fn io(subject: impl Display, error: &io::Error, language: Language) -> Self {
        Self::about(subject, message::reason(error, language))
    }

    /// A failed write to standard output.
    pub(crate) fn output(error: &io::Error, language: Language) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::io(Message::StandardOutput.text(language), error, language),
        }
    }

    /// Says what went wrong on standard error, and gives the exit status.
    pub(crate) fn report(&self) -> ExitCode {
        match self {
            Self::Error(text) => {
                tell(&format!("parlour: {text}"));
                ExitCode::FAILURE
            }
            Self::Usage { problem, advice } => {
                tell(&format!("parlour: {problem}"));
                tell(advice);
                ExitCode::from(2)
            }
            Self::Reported => ExitCode::FAILURE,
            Self::OutputClosed => ExitCode::SUCCESS,
        }
    }
}

/// Writes a line to standard error. Every message passes here, so none carries a control code.
pub(crate) fn tell(text: &str) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{}", escape::line(text));
}
