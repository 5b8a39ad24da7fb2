//! The puzzles of a file, of which only a part is ever in memory.
//!
//! Lichess's rows are in no order of rating or theme, so any stretch of them is a fair sample. Each
//! puzzle that is asked for reads one more stretch.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use parlour_core::chess::puzzle::{Puzzle, Wish, best_fit};
use parlour_core::chess::tactics::Theme;
use parlour_core::console::Language;
use parlour_core::job::PuzzleSource;
use rand_chacha::ChaCha8Rng;

use super::Seen;
use super::row::Splitter;
use crate::batch::lines::{Line, Lines, MAX_LINE_BYTES};
use crate::failure::Failure;
use crate::message::{self, Message};
use crate::options::Options;
use crate::text::{self, Text};
use crate::zstd;
use crate::{environment, escape, source};

/// The lines of a stretch.
const STRETCH: u64 = 30_000;
/// So many more are skimmed for a puzzle near the rating, in a file that has been sorted.
const SKIMMED: u64 = 400_000;
/// About 20 MB.
const MAX_PUZZLES: usize = 3 * STRETCH as usize;
/// Of the bad rows met at one time, the rest are only counted.
const MAX_NAMED: usize = 20;

pub(crate) struct Pool {
    name: String,
    language: Language,
    generator: ChaCha8Rng,
    /// A theme that every row must list.
    required: Option<String>,
    /// `None` after the end.
    file: Option<(Text, Lines)>,
    splitter: Splitter,
    /// Those not yet played, oldest first.
    puzzles: VecDeque<Puzzle>,
    seen: Seen,
    /// Whether no puzzle has been taken since the last stretch was read.
    is_fresh: bool,
    has_good_row: bool,
    faults: VecDeque<String>,
    unnamed: u64,
}

impl Pool {
    /// Reads as far as the first puzzle with the `required` theme, and a stretch at the least.
    pub(crate) fn open(
        path: &Path,
        required: Option<&str>,
        seen: Seen,
        options: Options,
    ) -> Result<Self, Failure> {
        let language = options.language;
        let source::Bytes { name, reader: file, .. } = source::Bytes::open(path, language)?;
        let bytes =
            zstd::open(BufReader::new(file)).map_err(|it| Failure::io(&name, &it, language))?;
        let mut pool = Self {
            name,
            language,
            generator: environment::generator(options.seed, language)?,
            required: required.map(str::to_owned),
            file: Some((text::decode(bytes, options.encoding), Lines::default())),
            splitter: Splitter::new(),
            puzzles: VecDeque::new(),
            seen,
            is_fresh: true,
            has_good_row: false,
            faults: VecDeque::new(),
            unnamed: 0,
        };
        pool.read_stretch();
        while pool.puzzles.is_empty() && pool.has_good_row && pool.read_line(None).is_some() {}
        if source::is_standard_input(path) {
            // The rows that follow must not reach the console as commands.
            pool.file = None;
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
        }
        if pool.puzzles.is_empty() {
            while let Some(fault) = pool.next_fault() {
                Failure::Error(fault).report();
            }
            let message = Message::NoPuzzles(required.filter(|_| pool.has_good_row));
            return Err(Failure::about(&pool.name, message.text(language)));
        }
        Ok(pool)
    }

    fn read_stretch(&mut self) {
        (0..STRETCH).map_while(|_| self.read_line(None)).for_each(drop);
    }

    /// Reads on for a puzzle that fits better than any so far, and to the end if there is none.
    fn skim(&mut self, wish: Wish) {
        let misfit = |it: &Puzzle| wish.misfit(it.rating(), it.themes());
        let mut least = self.puzzles.iter().filter_map(misfit).min();
        for count in 0.. {
            if least == Some(0) || least.is_some() && count >= SKIMMED {
                break;
            }
            match self.read_line(Some((wish, least.unwrap_or(u16::MAX)))) {
                Some(true) => least = self.puzzles.back().and_then(misfit).or(least),
                Some(false) => {}
                None => break,
            }
        }
    }

    /// Whether the line gave a puzzle, or `None` at the end. With a wish and a misfit to beat, a
    /// row that does not beat it is not looked into.
    fn read_line(&mut self, to_beat: Option<(Wish, u16)>) -> Option<bool> {
        let (Line { number, text }, language) = (self.next_line()?, self.language);
        let puzzle = match text.as_deref().map(|text| self.splitter.split(text)) {
            None => Err(Message::LineTooLong(MAX_LINE_BYTES).text(language)),
            Some(None) => return Some(false),
            Some(Some(row)) => {
                let beats = |(wish, least): (Wish, u16)| {
                    wish.misfit(row.rating(), row.themes()).is_some_and(|it| it < least)
                };
                let is_listed = self.required.as_deref().is_none_or(|it| row.lists(it));
                if self.has_good_row
                    && !(to_beat.is_none_or(beats) && (is_listed || row.has_no_themes()))
                {
                    return Some(false);
                }
                let theme = self.required.as_deref().and_then(Theme::from_key);
                let has_theme =
                    |it: &Puzzle| theme.is_some_and(|theme| it.themes().contains(theme));
                row.puzzle(language).map(|it| (is_listed || has_theme(&it)).then_some(it))
            }
        };
        self.has_good_row |= puzzle.is_ok();
        match puzzle {
            Ok(Some(puzzle)) => {
                if self.puzzles.len() == MAX_PUZZLES {
                    self.puzzles.pop_front();
                }
                self.puzzles.push_back(puzzle);
                return Some(true);
            }
            Ok(None) => {}
            Err(_) if self.faults.len() >= MAX_NAMED => self.unnamed += 1,
            Err(reason) => {
                self.faults
                    .push_back(format!("{}: {reason}", Message::Line(number).text(language)));
            }
        }
        Some(false)
    }

    fn next_line(&mut self) -> Option<Line> {
        loop {
            let (text, lines) = self.file.as_mut()?;
            let chunk = match text.fill_buf() {
                Ok([]) => return self.file.take().map(|(_, lines)| lines.finish()),
                Ok(chunk) => chunk,
                Err(error) => {
                    self.faults.push_back(match error.kind() {
                        io::ErrorKind::InvalidData => Message::BadZstd.text(self.language),
                        _ => message::reason(&error, self.language),
                    });
                    self.file = None;
                    return None;
                }
            };
            let mut taken = 0;
            let line = chunk.iter().inspect(|_| taken += 1).find_map(|&byte| lines.push(byte));
            text.consume(taken);
            if line.is_some() {
                return line;
            }
        }
    }

    fn next_fault(&mut self) -> Option<String> {
        let fault = match self.faults.pop_front() {
            Some(fault) => fault,
            None if self.unnamed == 0 => return None,
            None => Message::MoreBadRows(std::mem::take(&mut self.unnamed)).text(self.language),
        };
        Some(format!("{}: {fault}", self.name))
    }
}

impl PuzzleSource for Pool {
    fn take(&mut self, wish: Wish) -> Option<Puzzle> {
        if !std::mem::take(&mut self.is_fresh) {
            self.read_stretch();
        }
        self.skim(wish);
        let misfits = self.puzzles.iter().map(|it| wish.misfit(it.rating(), it.themes()));
        let fitting = misfits.enumerate().filter_map(|(index, misfit)| Some((index, misfit?)));
        let index = best_fit(fitting, &mut self.generator)?;
        self.puzzles.remove(index)
    }

    fn has_seen(&self, puzzle: &Puzzle) -> bool {
        self.seen.contains(puzzle)
    }

    fn mark_seen(&mut self, puzzle: &Puzzle) {
        self.seen.insert(puzzle);
    }

    fn write_fault(&mut self, out: &mut dyn fmt::Write) {
        // A fault too long for the message is cut short.
        let fault = escape::line(&self.next_fault().unwrap_or_default());
        let _ = fault.chars().try_for_each(|it| out.write_char(it));
    }
}
