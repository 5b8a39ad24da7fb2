//! The text of a move, parsed without a look at the board.

use super::letters::{RUSSIAN_KING, capital};
use crate::chess::board::square::{file_of, rank_of};
use crate::chess::{CastlingSide, Square};
use crate::typing;

/// The letters and digits of a move, without its separators and annotations.
pub(super) struct MoveText {
    /// The longest is a piece, two squares and a promotion.
    symbols: heapless::Vec<char, 6>,
    captures: bool,
}

/// What a text says about the squares of a move that is not castling.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub(super) file: Option<u8>,
    pub(super) rank: Option<u8>,
    pub(super) captures: bool,
    pub(super) to: Square,
    pub(super) promotion: Option<char>,
}

/// How the files are lettered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Files {
    /// `a` to `h`, or letters that look like those.
    Latin,
    /// `α` to `θ`. The two differ on `η`, which is the seventh but looks like the eighth.
    Greek,
}

impl Files {
    fn read(self, letter: char) -> Option<u8> {
        match (self, capital(letter)) {
            (Self::Greek, greek @ 'Α'..='Θ') => Some((greek as u32 - 'Α' as u32) as u8),
            _ => file_of(letter),
        }
    }
}

impl MoveText {
    pub(super) fn new(text: &str) -> Option<Self> {
        let mut parsed = Self { symbols: heapless::Vec::new(), captures: false };
        for c in without_suffixes(text).chars() {
            match typing::latin(c) {
                'x' | 'X' | '×' | ':' => parsed.captures = true,
                '-' | '\u{2010}'..='\u{2015}' | '−' | '>' | '→' | ',' | '=' | '/' | '(' => {}
                // Keyboards add a variation selector to a figurine.
                '\u{fe0e}' | '\u{fe0f}' => {}
                RUSSIAN_KING => return None,
                // Either letter of `Кр` may have been typed in Latin.
                'р' | 'Р' | 'p' | 'P' if matches!(*parsed.symbols, ['К' | 'к' | 'K' | 'k']) => {
                    parsed.symbols[0] = RUSSIAN_KING;
                }
                _ if c.is_whitespace() => {}
                _ => parsed.symbols.push(c).ok()?,
            }
        }
        Some(parsed)
    }

    pub(super) fn first(&self) -> Option<char> {
        self.symbols.first().copied()
    }

    pub(in crate::chess) fn castling(&self) -> Option<CastlingSide> {
        let all_round = self.symbols.iter().all(|&c| matches!(typing::latin(c), 'O' | 'o' | '0'));
        match self.symbols.len() {
            2 if all_round => Some(CastlingSide::King),
            3 if all_round => Some(CastlingSide::Queen),
            _ => None,
        }
    }

    /// Whether a file may be a Greek letter that means another file than it looks like, or none.
    pub(super) fn has_greek_files(&self) -> bool {
        self.symbols.iter().any(|&c| matches!(capital(c), 'Γ' | 'Δ' | 'Ζ' | 'Η' | 'Θ'))
    }

    /// The parse in which the first symbol names a piece.
    pub(super) fn after_piece(&self, files: Files) -> Option<Pattern> {
        self.pattern(self.symbols.get(1..)?, files)
    }

    /// The parse in which no piece is named: two squares, or a pawn's move.
    pub(super) fn without_piece(&self, files: Files) -> Option<Pattern> {
        self.pattern(&self.symbols, files).filter(|pattern| match (pattern.file, pattern.rank) {
            (Some(file), None) => file != pattern.to.file(),
            (file, rank) => file.is_some() == rank.is_some(),
        })
    }

    fn pattern(&self, symbols: &[char], files: Files) -> Option<Pattern> {
        let (promotion, symbols) = match *symbols {
            [ref rest @ .., last] if !last.is_ascii_digit() => (Some(last), rest),
            _ => (None, symbols),
        };
        let [ref origin @ .., to_file, to_rank] = *symbols else { return None };
        let to = Square::new(files.read(to_file)?, rank_of(to_rank)?)?;
        let (file, rank) = match *origin {
            [] => (None, None),
            [digit] if digit.is_ascii_digit() => (None, Some(rank_of(digit)?)),
            [letter] => (Some(files.read(letter)?), None),
            [letter, digit] => (Some(files.read(letter)?), Some(rank_of(digit)?)),
            _ => return None,
        };
        Some(Pattern { file, rank, captures: self.captures, to, promotion })
    }

    /// Whether the target's file is a small letter, so that the first letter's case means something.
    pub(super) fn minds_case(&self) -> bool {
        self.symbols
            .windows(2)
            .rfind(|pair| pair[1].is_ascii_digit())
            .is_some_and(|pair| capital(pair[0]) != pair[0])
    }

    pub(super) fn starts_with_capital(&self) -> bool {
        self.first().is_some_and(|first| capital(first) == first)
    }
}

/// Whether a character can be part of a move, rather than an annotation such as `+`, `!?` or `±`.
pub(in crate::chess) fn is_symbol(c: char) -> bool {
    // The range is Greek and Cyrillic. `char::is_alphanumeric` would cost its tables.
    c.is_ascii_alphanumeric() || matches!(c, '\u{370}'..='\u{4ff}' | '♔'..='♟')
}

/// Strips check marks, annotations and `e.p.` from the end of a move.
pub(in crate::chess) fn without_suffixes(text: &str) -> &str {
    let text = typing::trim(text).trim_end_matches(|c| !is_symbol(c));
    let before_en_passant = text
        .strip_suffix(['p', 'P'])
        .and_then(|rest| rest.trim_end_matches(['.', ' ']).strip_suffix(['e', 'E']));
    before_en_passant.map_or(text, |rest| rest.trim_end_matches(|c| !is_symbol(c)))
}
