//! The words of a game: it plays the main line, and hands the rest on.

use heapless::String;

use super::lexer::Lexer;
use super::notation::{Notation, is_null_move};
use super::parser::{Lead, Next, Parser, Section, Turn};
use super::word::{self, Body, SpacedResult, Word};
use super::{Error, ErrorKind, San, Text, Visitor};
use crate::chess::board::outcome::is_dash;
use crate::chess::{Move, Position, Rules};

#[derive(Clone, Debug)]
pub(super) struct MainLine {
    pub(super) position: Position,
    pub(super) plies: u32,
    notation: Notation,
    pub(super) spaced_result: SpacedResult,
    /// Whether a move number came after the last move.
    is_numbered: bool,
    /// In a double forfeit, a `0-0` is castling only if something follows it.
    held_castling: Option<Move>,
    /// The line on which a game without tags began.
    bare_line: Option<u32>,
}

impl MainLine {
    pub(super) fn new(position: Position) -> Self {
        Self {
            position,
            plies: 0,
            notation: Notation::default(),
            spaced_result: SpacedResult::default(),
            is_numbered: false,
            held_castling: None,
            bare_line: None,
        }
    }
}

impl Parser {
    /// Takes the move numbers, plain SAN and short comments that make up most of a file. It stops
    /// at anything else, which then becomes a token.
    #[inline(never)] // A small loop keeps its state in registers.
    pub(super) fn take_plain_moves(&mut self, lexer: &mut Lexer, visitor: &mut dyn Visitor) {
        let line = &mut self.line;
        while let Some(ahead) = lexer.peek() {
            let (text, told) = if ahead[0] == b'{' {
                let Some(text) = lexer.short_comment() else { return };
                (text, if text.is_empty() { Ok(()) } else { visitor.comment(Text::comment(text)) })
            } else if ahead[0].is_ascii_digit() {
                // After a blank line, a number may begin another game.
                let len = word::number_len(ahead).filter(|_| !lexer.here().follows_blank_line);
                let Some(len) = len else { return };
                line.is_numbered = true;
                (lexer.take(len), Ok(()))
            } else {
                let reading = line.notation.read_plain(ahead, &line.position);
                let Some((len, role, mv)) = reading else { return };
                let told = visitor.main_move(mv, &line.position);
                line.position.play_role(role, mv);
                (line.plies, line.is_numbered) = (line.plies.saturating_add(1), false);
                (lexer.take(len), told)
            };
            self.span.end = lexer.offset();
            if let Err(kind) = told {
                return self.refuse(Error::new(self.number, lexer.here().line, text, kind));
            }
        }
    }

    /// Whether it is in a sound main line, with nothing held over from the last word.
    pub(super) fn expects_plain_moves(&self) -> bool {
        matches!((self.section, self.depth), (Section::Moves, 0))
            && self.fault.is_none()
            && self.diagram.is_none()
            && self.line.held_castling.is_none()
            && self.line.spaced_result.is_empty()
    }
}

impl Turn<'_> {
    pub(super) fn take_word(&mut self) -> Next {
        // Bad bytes make a word no move, but in a variation it is still kept as a comment.
        let lossy: Option<String<48>>;
        let text = match str::from_utf8(self.text) {
            Ok(text) => text,
            Err(_) => {
                lossy = heapless::format!("{}", Text::comment(self.text)).ok();
                lossy.as_deref().unwrap_or("\u{fffd}")
            }
        };
        if self.parser.depth > 0 {
            self.take_variation_word(text);
            return Next::Token;
        }
        self.parser.may_be_title = false;
        let section = self.parser.section;
        if let Section::Over(_) = section {
            // A draw that is written with spaces comes as three words.
            let is_more = matches!(text, "1/2" | "½") || text.chars().all(is_dash);
            return if is_more { Next::Token } else { Next::Game };
        }
        let Some(text) = self.parser.line.spaced_result.join(text) else { return Next::Token };
        let word = Word::new(text);
        match section {
            Section::Between if self.begins_bare_game(word) => {}
            Section::Between if matches!(word.body, Body::Move(_)) => return Next::Line,
            Section::Between => return Next::Token,
            Section::Tags => self.begin_moves(),
            _ if word.number == Some(1) && self.may_begin_next_game() => return Next::Game,
            _ => self.castle_if_held(),
        }
        self.parser.line.is_numbered |= word.number.is_some();
        match (word.body, self.parser.diagram) {
            (Body::Result(result), _) => self.parser.section = Section::Over(result),
            (Body::Move(_), Some(error)) => self.parser.refuse(error),
            (Body::Move(text), None) if self.parser.fault.is_none() => return self.take_move(text),
            (Body::Move(_), None) => {}
            (Body::Annotation(text), _) => self.annotate(text),
        }
        Next::Token
    }

    /// Whether a move 1 here would be another game's.
    fn may_begin_next_game(&self) -> bool {
        (self.parser.fault.is_some() || self.parser.line.plies > 1) && self.place.follows_blank_line
    }

    /// Begins a game without tags, if `word` is a legal first move or any move with a number.
    fn begins_bare_game(&mut self, word: Word) -> bool {
        let (place, lead) = (self.place, self.parser.lead);
        let numbered = word.number.map(|number| (number, place.offset));
        let Body::Move(text) = word.body else {
            let comment_at = lead.comment_at.filter(|_| word.number == Some(1));
            let number =
                if let Body::Result(_) = word.body { None } else { numbered.or(lead.number) };
            self.parser.lead = Lead { comment_at, number };
            return false;
        };
        let (number, offset) = numbered.or(lead.number).unzip();
        match Notation::default().read(text, &Position::new(Rules::Fide)) {
            Err(kind) if kind.is_no_move() => return false,
            reading if number.is_none() && (reading.is_err() || is_null_move(text)) => {
                return false;
            }
            _ => {}
        }
        self.begin_game(offset.unwrap_or(place.offset).min(lead.comment_at.unwrap_or(u64::MAX)));
        self.parser.line.bare_line = Some(place.line);
        self.begin_moves();
        if number.is_some_and(|number| number != 1) {
            self.refuse_at(text.as_bytes(), ErrorKind::NoStart);
        }
        true
    }

    fn take_move(&mut self, text: &str) -> Next {
        let (parser, at) = (&mut *self.parser, self.place.line);
        let reading = parser.line.notation.read(text, &parser.line.position);
        let is_numbered = core::mem::take(&mut parser.line.is_numbered);
        let may_be_result = parser.header.is_double_forfeit && word::is_double_zero(text);
        match reading {
            Ok(mv) if may_be_result && !is_numbered => parser.line.held_castling = Some(mv),
            Ok(mv) => {
                self.play(mv);
                self.annotate(word::suffix(text));
            }
            Err(_) if may_be_result => parser.section = Section::Over(None),
            Err(kind) => {
                parser.refuse(Error::new(parser.number, at, text.as_bytes(), kind));
                if kind.is_no_move() && parser.number == 1 && parser.line.bare_line == Some(at) {
                    parser.may_be_title = true;
                    return Next::Line;
                }
            }
        }
        Next::Token
    }

    pub(super) fn castle_if_held(&mut self) {
        if let Some(mv) = self.parser.line.held_castling.take() {
            self.play(mv);
        }
    }

    fn play(&mut self, mv: Move) {
        if let Err(kind) = self.visitor.main_move(mv, &self.parser.line.position) {
            self.refuse_at(self.text, kind);
        }
        self.parser.line.position.play_unchecked(mv);
        self.parser.line.plies = self.parser.line.plies.saturating_add(1);
    }

    fn take_variation_word(&mut self, text: &str) {
        let word = Word::new(text);
        let body = match word.body {
            Body::Result(None) => return,
            Body::Result(Some(_)) => {
                return self.tell(|visitor| visitor.comment(Text::comment(text.as_bytes())));
            }
            Body::Move(body) | Body::Annotation(body) => body,
        };
        if body.len() < text.len() {
            self.tell(|visitor| visitor.variation_number(&text[..text.len() - body.len()]));
        }
        if let Body::Move(text) = word.body {
            let signs = word::suffix(text);
            let has_glyph = word::annotations(signs).next().is_some_and(|it| it.is_ok());
            let (text, signs) = text.split_at(text.len() - if has_glyph { signs.len() } else { 0 });
            let notation = self.parser.line.notation;
            self.tell(|visitor| visitor.variation_move(San { text, notation }));
            self.annotate(signs);
        } else {
            self.annotate(body);
        }
    }

    /// Hands on signs as glyphs, and those that have no glyph as comments.
    #[inline]
    fn annotate(&mut self, signs: &str) {
        if matches!(signs, "" | "+") {
            return;
        }
        for annotation in word::annotations(signs) {
            self.tell(|visitor| match annotation {
                Ok(nag) => visitor.nag(nag),
                Err(text) => visitor.comment(Text::comment(text.as_bytes())),
            });
        }
    }
}
