//! `parlour sink`: the shots with which the computer sinks each fleet of a file.

use std::path::Path;

use parlour_core::battleship::{Fleet, Rules, Skill, Target, aim};
use parlour_core::console::{Language, explain};
use rand_chacha::ChaCha8Rng;

use super::lines::{Line, Lines, MAX_LINE_BYTES};
use super::report::Report;
use crate::cli::Options;
use crate::environment;
use crate::failure::Failure;
use crate::message::Message;
use crate::source::Source;

/// Prints a line for each fleet. A bad fleet is reported, and the rest are still sunk.
pub(crate) fn sink(path: &Path, skill: Skill, options: Options) -> Result<(), Failure> {
    let language = options.language;
    let generator = environment::generator(options.seed, language)?;
    let mut source = Source::text(path, options)?;
    let mut report = Report::new(&source, language);
    let mut has_fleets = false;
    let mut note = |line: Line, report: &mut Report| {
        let Some(fleet) = read(&line, language).transpose() else { return Ok(()) };
        has_fleets = true;
        match fleet {
            Ok(fleet) => {
                // A stream of its own, so that no other line can change this fleet's shots.
                let mut generator = generator.clone();
                generator.set_stream(line.number);
                report.row(&shots(fleet, skill, &mut generator));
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
    if !has_fleets {
        report.fault(Message::NoFleets.text(language))?;
    }
    report.finish(&source)
}

/// The line's fleet, or `None` for a blank line or a `#` comment.
fn read(line: &Line, language: Language) -> Result<Option<Fleet>, String> {
    let too_long = || Message::LineTooLong(MAX_LINE_BYTES).text(language);
    let text = line.text.as_deref().ok_or_else(too_long)?;
    // The space tells a comment from a spreadsheet's `#REF!`, which must not hide a fleet.
    let text = text.split_once("# ").map_or(text, |(fleet, _comment)| fleet);
    if matches!(text.trim(), "" | "#") {
        return Ok(None);
    }
    let fleet =
        Fleet::read(Rules::Classic, text).map_err(|fault| explain(language, fault).to_string())?;
    if !fleet.is_complete() {
        let (found, expected) = (fleet.ships().len(), Rules::Classic.fleet().len());
        return Err(Message::ShipsMissing { found, expected }.text(language));
    }
    Ok(Some(fleet))
}

fn shots(fleet: Fleet, skill: Skill, generator: &mut ChaCha8Rng) -> String {
    let mut target = Target::new(fleet);
    let mut cells = Vec::new();
    while !target.is_sunk()
        && let Some(cell) = aim(&target.chart(), skill, generator)
        && target.shoot(cell).is_ok()
    {
        cells.push(cell.to_string());
    }
    cells.join(" ")
}
