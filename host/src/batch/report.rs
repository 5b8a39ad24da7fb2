//! The output of a long job: rows, faults, and a progress bar that keeps out of their way.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_core::apps::explain;
use parlour_core::console::Language;

use crate::failure::Failure;
use crate::source::Source;

/// Collects the results of reading one source. The bar shows only if standard error is a terminal.
pub(super) struct Report {
    name: String,
    language: Language,
    bar: ProgressBar,
    rows: String,
    has_faults: bool,
}

impl Report {
    pub(super) fn new(source: &Source, language: Language) -> Self {
        Self::up_to(source.length(), source, language)
    }

    /// With a bar that ends at `length`, rather than at the source's.
    pub(super) fn up_to(length: Option<u64>, source: &Source, language: Language) -> Self {
        // Figures only, so that there is nothing to translate.
        let (bar, template) = match length {
            Some(length) => (ProgressBar::new(length), "{wide_bar} {percent:>3}% {eta_precise}"),
            None => (ProgressBar::no_length(), "{spinner} {bytes}"),
        };
        let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        Self { name: source.name().into(), language, bar, rows: String::new(), has_faults: false }
    }

    /// Adds a row, which is printed by the next call of any other method.
    pub(super) fn row(&mut self, row: impl Display) {
        // A string takes all that is written.
        _ = writeln!(self.rows, "{row}");
    }

    /// Reports a fault in the source. The job goes on, but will end with status 1.
    pub(super) fn fault(&mut self, reason: impl Display) -> Result<(), Failure> {
        self.has_faults = true;
        self.warn(reason)
    }

    /// Reports something odd in the source, which changes no status.
    pub(super) fn warn(&mut self, reason: impl Display) -> Result<(), Failure> {
        self.flush()?;
        self.bar.suspend(|| Failure::about(&self.name, reason).report());
        Ok(())
    }

    /// Notes that more of the source is dealt with.
    pub(super) fn advance(&mut self, bytes: usize) -> Result<(), Failure> {
        self.flush()?;
        self.bar.inc(bytes as u64);
        Ok(())
    }

    pub(super) fn stand_at(&self, position: u64) {
        self.bar.set_position(position);
    }

    /// A guess at the encoding is named last, where it is seen.
    pub(super) fn finish(mut self, source: &Source) -> Result<(), Failure> {
        self.flush()?;
        if let Some(guess) = source.guess() {
            self.warn(explain(self.language, guess))?;
        }
        if self.has_faults { Err(Failure::Reported) } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<(), Failure> {
        if !self.rows.is_empty() {
            let written = self.bar.suspend(|| io::stdout().write_all(self.rows.as_bytes()));
            written.map_err(|error| Failure::output(&error, self.language))?;
            self.rows.clear();
        }
        Ok(())
    }
}
