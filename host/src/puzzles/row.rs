//! One row of a puzzle file, as Lichess or a spreadsheet wrote it.

use parlour_core::apps::explain;
use parlour_core::chess::puzzle::{Puzzle, PuzzleError};
use parlour_core::chess::tactics::{Theme, Themes};
use parlour_core::chess::{Move, Position, Rules};
use parlour_core::console::Language;

use crate::batch::lines::MAX_LINE_BYTES;
use crate::message::Message;

/// The columns that are used, and where they stand in a file with no header.
const COLUMNS: [(&str, usize); 5] =
    [("PuzzleId", 0), ("FEN", 1), ("Moves", 2), ("Rating", 3), ("Themes", 7)];
const DELIMITERS: [u8; 3] = *b",;\t";
const MAX_RATING: u16 = 4000;

/// Splits lines into fields, by what the lines so far have shown of the file's form.
#[derive(Debug)]
pub(super) struct Splitter {
    /// `None` until a line has had a delimiter.
    csv: Option<csv_core::Reader>,
    places: [Option<usize>; COLUMNS.len()],
    text: Vec<u8>,
    ends: Vec<usize>,
}

/// The used fields. One that the row lacks is empty.
#[derive(Debug)]
pub(super) struct Row<'a> {
    id: &'a str,
    fen: &'a str,
    moves: &'a str,
    rating: &'a str,
    themes: &'a str,
}

impl Splitter {
    pub(super) fn new() -> Self {
        let (text, ends) = (vec![0; 3 * MAX_LINE_BYTES + 1], vec![0; MAX_LINE_BYTES + 2]);
        Self { csv: None, places: COLUMNS.map(|(_, place)| Some(place)), text, ends }
    }

    /// `None` for a header, a spreadsheet's `sep=` line, a comment, and a row of empty fields.
    pub(super) fn split(&mut self, line: &str) -> Option<Row<'_>> {
        let line = line.trim_matches([' ', '\u{a0}', '\u{1a}']);
        if line.starts_with("# ") || line.trim_start_matches('"').starts_with("sep=") {
            return None;
        }
        if self.csv.is_none() {
            let count = |delimiter: &u8| line.bytes().filter(|it| it == delimiter).count();
            let delimiter = DELIMITERS.into_iter().max_by_key(count).filter(|it| count(it) > 0);
            self.csv = delimiter.map(|it| csv_core::ReaderBuilder::new().delimiter(it).build());
        }
        let Some(csv) = &mut self.csv else {
            return (!line.is_empty()).then_some(Row {
                id: "",
                fen: "",
                moves: "",
                rating: "",
                themes: "",
            });
        };
        // Each line is read afresh, so that a stray quote spoils no other.
        csv.reset();
        let (_, _, length, count) =
            csv.read_record(line.as_bytes(), &mut self.text, &mut self.ends);
        self.ends[count] = length;
        let (text, ends) = (&self.text, &self.ends[..=count]);
        let field = |index: usize| {
            let start = index.checked_sub(1).map_or(Some(&0), |before| ends.get(before))?;
            Some(str::from_utf8(&text[*start..*ends.get(index)?]).ok()?.trim())
        };
        let fields = || (0..=count).map(|index| field(index).unwrap_or_default());
        let [id, fen, moves, rating, themes] =
            self.places.map(|place| place.and_then(field).unwrap_or_default());
        if !fen.contains('/') {
            let names =
                |field: &str, name| field.replace([' ', '_', '-'], "").eq_ignore_ascii_case(name);
            let place = |(name, _)| fields().position(|it| names(it, name));
            if let places @ [_, Some(_), Some(_), ..] = COLUMNS.map(place) {
                self.places = places;
                return None;
            }
        }
        fields().any(|it| !it.is_empty()).then_some(Row { id, fen, moves, rating, themes })
    }
}

impl Row<'_> {
    /// Whether it lists this theme, which need not be one that Parlour knows.
    pub(super) fn lists(&self, theme: &str) -> bool {
        self.themes.split_whitespace().any(|it| it.eq_ignore_ascii_case(theme))
    }

    pub(super) const fn has_no_themes(&self) -> bool {
        self.themes.is_empty()
    }

    pub(super) fn themes(&self) -> Themes {
        self.themes.split_whitespace().filter_map(Theme::from_key).collect()
    }

    /// A spreadsheet may group the thousands, or add decimals.
    pub(super) fn rating(&self) -> Option<u16> {
        let whole = match self.rating.rsplit_once([',', '.']) {
            Some((whole, decimals)) if decimals.len() < 3 => whole,
            _ => self.rating,
        };
        let digits = whole.chars().filter(|&it| !it.is_whitespace() && !",.'".contains(it));
        digits.collect::<String>().parse().ok().filter(|it| (1..=MAX_RATING).contains(it))
    }

    /// The puzzle, or why there is none. Where the row has no themes, they are found in its moves.
    pub(super) fn puzzle(&self, language: Language) -> Result<Puzzle, String> {
        let fault = |message: Message| message.text(language);
        if self.fen.is_empty() || self.moves.is_empty() {
            return Err(fault(Message::PuzzleFields));
        }
        let start = Position::from_fen(self.fen, Rules::Fide)
            .map_err(|error| explain(language, error).to_string())?;
        let read = |word: &str| word.parse::<Move>().map_err(|_| fault(Message::PuzzleMove(word)));
        let moves = self.moves.split_whitespace().map(read).collect::<Result<Vec<_>, _>>()?;
        let puzzle = Puzzle::new(start, &moves).map_err(|error| match error {
            PuzzleError::Illegal(mv) => fault(Message::PuzzleMove(&mv.to_string())),
            _ => fault(Message::PuzzleLength(Puzzle::MAX_PLIES)),
        })?;
        let puzzle = match self.rating() {
            Some(rating) => puzzle.with_rating(rating),
            None if self.rating.is_empty() => puzzle,
            None => return Err(fault(Message::PuzzleRating(self.rating))),
        };
        let puzzle = puzzle.with_id(self.id);
        Ok(if self.themes.is_empty() { puzzle } else { puzzle.with_themes(self.themes()) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FEN: &str = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 30";

    fn read(file: &str) -> Vec<Result<Puzzle, String>> {
        let (mut splitter, file) = (Splitter::new(), file.replace('@', FEN));
        file.lines().filter_map(|it| Some(splitter.split(it)?.puzzle(Language::English))).collect()
    }

    #[test]
    fn a_spreadsheets_forms_give_the_same_puzzle() {
        let clean = read("a1,@,a8a7 d1d8,1784,77,95,9822,mateIn1 short,,");
        assert_eq!(clean[0].as_ref().unwrap().rating(), Some(1784));
        for file in [
            "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes\na1,@,a8a7 d1d8,1784,,,,mateIn1",
            "sep=;\na1;@;a8a7 d1d8;1.784;77;95;9822;mateIn1;;\n;;;;;;;;;",
            "\n\"a1\"\t\"@\"\t\"a8a7 d1d8\"\t1784,00\t77\t95\t9822\tmateIn1",
            "a1, @, A8A7  D1D8 ,\"1,784\",77,95,9822, MATEIN1",
            "themes,rating,moves,fen,puzzleid\nmateIn1,1784.0,a8a7 d1d8,@,a1",
            "Puzzle Id,FEN,Moves,Rating,Themes\na1,@,a8a7 d1d8,1784,mateIn1",
        ] {
            assert_eq!(read(file), clean, "{file}");
        }
    }

    #[test]
    fn each_fault_is_named_and_spoils_no_other_row() {
        let rows = read(
            "a,@\nb,8/8 w,a8a7 d1d8\nc,@,a8a7 d1e2\nd,@,a8a7\ne,@,a8a7 d1d8,high\nf,\"@,a8a7 d1d8\ng,@,a8a7 d1d8",
        );
        for (row, word) in
            rows.iter().zip(["FEN and", "Bad FEN", "d1e2", "even", "high", "FEN and"])
        {
            assert!(row.as_ref().unwrap_err().contains(word), "{row:?}");
        }
        assert!(rows[6].as_ref().unwrap().themes().contains(Theme::BackRank));
    }
}
