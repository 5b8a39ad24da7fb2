//! `parlour sink`: the shots with which the computer sinks each fleet of a file.

use parlour_core::apps::explain;
use parlour_core::battleship::{Computer, Fleet, Habits, Rules, Target};
use parlour_core::console::Language;
use rand_chacha::ChaCha8Rng;

use super::lines::{Line, Lines, MAX_LINE_BYTES};
use super::report::Report;
use crate::cli::Sinking;
use crate::environment;
use crate::failure::Failure;
use crate::message::Message;
use crate::options::Options;
use crate::source::Source;

/// Prints a line for each fleet. A bad fleet is reported, and the rest are still sunk.
pub(crate) fn sink(task: &Sinking, options: Options) -> Result<(), Failure> {
    let language = options.language;
    let rules = task.rules.map_err(|fault| Failure::Error(explain(language, fault).to_string()))?;
    let mut habits = Habits::new(rules);
    let generator = environment::generator(options.seed, language)?;
    let mut source = Source::text(&task.file, options)?;
    let mut report = Report::new(&source, language);
    let mut fleets = 0;
    let mut note = |line: Line, report: &mut Report| {
        let Some(fleet) = read(&line, &rules, language).transpose() else { return Ok(()) };
        fleets += 1;
        match fleet {
            Ok(fleet) => {
                // A stream of its own, so that no other fleet can change this fleet's shots.
                let mut generator = generator.clone();
                generator.set_stream(fleets);
                let computer = Computer::new(task.skill).knowing(&habits);
                report.row(shots(fleet, computer, &mut generator));
                if task.learns {
                    habits.learn(&fleet, []);
                }
                Ok(())
            }
            Err(reason) => report
                .fault(format_args!("{}: {reason}", Message::Line(line.number).text(language))),
        }
    };

    let mut lines = Lines::default();
    while let Some(chunk) = source.chunk()? {
        for piece in chunk.split_inclusive(|&byte| byte == b'\n') {
            for line in piece.iter().filter_map(|&byte| lines.push(byte)) {
                note(line, &mut report)?;
            }
            report.advance(piece.len())?;
        }
    }
    note(lines.finish(), &mut report)?;
    if fleets == 0 {
        report.fault(Message::NoFleets.text(language))?;
    }
    report.finish(&source)
}

/// The line's fleet, or `None` for a blank line or a `#` comment.
fn read(line: &Line, rules: &Rules, language: Language) -> Result<Option<Fleet>, String> {
    let too_long = || Message::LineTooLong(MAX_LINE_BYTES).text(language);
    let text = line.text.as_deref().ok_or_else(too_long)?;
    let text = match text.split_once('#') {
        Some((fleet, comment)) if !is_spreadsheet_error(comment) => fleet,
        _ => text,
    };
    if text.trim().is_empty() {
        return Ok(None);
    }
    let fleet = Fleet::read(*rules, text).map_err(|fault| explain(language, fault).to_string())?;
    if !fleet.is_complete() {
        let (found, expected) = (fleet.ships().len(), rules.fleet().len());
        return Err(Message::ShipsMissing { found, expected }.text(language));
    }
    Ok(Some(fleet))
}

/// Whether the text after a `#` begins like `#REF!` or `#N/A`, which must not hide a fleet.
fn is_spreadsheet_error(text: &str) -> bool {
    let word = text.split([' ', '\t', ',', ';']).next().unwrap_or_default();
    let is_shouted = word.starts_with(char::is_uppercase) && !word.contains(char::is_lowercase);
    is_shouted && word.contains(['!', '?', '/'])
}

fn shots(fleet: Fleet, computer: Computer, generator: &mut ChaCha8Rng) -> String {
    let mut target = Target::new(fleet);
    let mut cells = Vec::new();
    while !target.is_sunk()
        && let Some(cell) = computer.aim(&target.chart(), generator)
        && target.shoot(cell).is_ok()
    {
        cells.push(cell.to_string());
    }
    cells.join(" ")
}
