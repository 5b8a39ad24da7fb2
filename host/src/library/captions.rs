//! The rows of many games in a table that is quick to load and to search. Each text is in it once.

use std::cell::OnceCell;
use std::collections::HashMap;

use memchr::memmem;
use parlour_core::console::Heading;
use parlour_core::console::app::folded;

use super::facts::Facts;
use super::game::Caption;

/// The numbers of a heading's six texts, and then its packed [`Facts`].
type Row = [u32; 9];

#[derive(Debug, Default)]
pub(crate) struct Captions {
    rows: Vec<Row>,
    /// Each text with a line feed after it, and where each begins.
    texts: String,
    starts: Vec<u32>,
    /// The texts as a search compares them. Each is as long as it was.
    folded: OnceCell<String>,
}

/// Fills a table.
#[derive(Debug, Default)]
pub(crate) struct Builder {
    table: Captions,
    numbers: HashMap<Box<str>, u32>,
}

impl Builder {
    pub(crate) fn push(&mut self, caption: &Caption) {
        let mut row = Row::default();
        for (cell, text) in row.iter_mut().zip(caption.texts.splitn(6, '\t')) {
            *cell = self.numbers.get(text).copied().unwrap_or_else(|| {
                let number = self.table.add_text(text);
                self.numbers.insert(text.into(), number);
                number
            });
        }
        row[6..].copy_from_slice(&caption.facts.pack());
        self.table.rows.push(row);
        self.table.folded.take();
    }

    pub(crate) fn so_far(&self) -> &Captions {
        &self.table
    }

    pub(crate) fn finish(self) -> Captions {
        self.table
    }
}

impl Captions {
    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn heading(&self, index: usize) -> Heading<'_> {
        let [date, game, white, black, result, opening] =
            self.numbers(index).map(|it| self.text(it));
        Heading { date, game, white, black, result, opening }
    }

    pub(crate) fn facts(&self, index: usize) -> Facts {
        let [.., date, time, ratings] = self.rows[index];
        Facts::unpack([date, time, ratings])
    }

    /// Gives a row another game, or with the next index adds one.
    pub(crate) fn set(&mut self, index: usize, caption: &Caption) {
        let mut row = Row::default();
        for (cell, text) in row.iter_mut().zip(caption.texts.splitn(6, '\t')) {
            *cell = self.add_text(text);
        }
        row[6..].copy_from_slice(&caption.facts.pack());
        self.rows.resize(self.rows.len().max(index + 1), row);
        (self.rows[index], self.folded) = (row, OnceCell::new());
    }

    pub(crate) fn remove(&mut self, index: usize) {
        self.rows.remove(index);
    }

    /// Which texts a row has, in the order of a heading's fields.
    pub(super) fn numbers(&self, index: usize) -> [usize; 6] {
        std::array::from_fn(|field| self.rows[index][field] as usize)
    }

    /// For each text, whether it holds `part` and `is_fit`. Both are in folded letters.
    pub(super) fn having(&self, part: &str, is_fit: impl Fn(&str) -> bool) -> Vec<bool> {
        let texts = self.folded.get_or_init(|| fold(&self.texts));
        let (mut marks, mut number) = (vec![false; self.starts.len()], 0);
        let finder = memmem::Finder::new(part);
        while let Some(&from) = self.starts.get(number)
            && let Some(found) = finder.find(&texts.as_bytes()[from as usize..])
        {
            let at = from + found as u32;
            number += self.starts[number..].partition_point(|&start| start <= at) - 1;
            marks[number] = is_fit(self.slice(texts, number));
            number += 1;
        }
        marks
    }

    fn text(&self, number: usize) -> &str {
        self.slice(&self.texts, number)
    }

    fn slice<'a>(&self, texts: &'a str, number: usize) -> &'a str {
        let end = self.starts.get(number + 1).map_or(texts.len(), |&it| it as usize);
        &texts[self.starts[number] as usize..end - 1]
    }

    fn add_text(&mut self, text: &str) -> u32 {
        self.starts.push(self.texts.len() as u32);
        self.texts.extend([text, "\n"]);
        self.starts.len() as u32 - 1
    }

    /// The rows, and the texts.
    pub(super) fn pack(&self) -> [Vec<u8>; 2] {
        let rows = self.rows.as_flattened().iter().flat_map(|it| it.to_le_bytes());
        [rows.collect(), self.texts.clone().into_bytes()]
    }

    pub(super) fn unpack(rows: &[u8], texts: Vec<u8>) -> Option<Self> {
        let rows: Vec<Row> = (rows.as_chunks().0.as_chunks().0.iter())
            .map(|row: &[[u8; 4]; 9]| row.map(u32::from_le_bytes))
            .collect();
        let mut starts = vec![0];
        starts.extend(memchr::memchr_iter(b'\n', &texts).map(|at| at as u32 + 1));
        let is_sound = starts.pop() == Some(texts.len() as u32)
            && rows.iter().all(|row| row[..6].iter().all(|&it| (it as usize) < starts.len()));
        let texts = String::from_utf8(texts).ok().filter(|_| is_sound)?;
        Some(Self { rows, texts, starts, folded: OnceCell::new() })
    }
}

/// The text in small letters and without accents, in as many bytes.
pub(super) fn fold(text: &str) -> String {
    let mut whole = String::with_capacity(text.len());
    if text.is_ascii() {
        whole.push_str(text);
    } else {
        for line in text.split_inclusive('\n') {
            if line.is_ascii() { whole.push_str(line) } else { whole.extend(folded(line)) }
        }
    }
    whole.make_ascii_lowercase();
    whole
}
