//! Finds the games in a stream of tokens and plays their main lines.

use heapless::String;

use super::lexer::{Lexer, Token};
use super::tags::{Header, Tag};
use super::word::{Body, Word};
use super::{Error, ErrorKind, Event, MAX_NESTING, Summary, encoding};
use crate::chess::{Game, Outcome, Position, ReadMoveError, Rules};

/// A word in an eight-bit encoding that is longer than this as UTF-8 cannot be a move.
const MAX_LEGACY_WORD_BYTES: usize = 48;

/// What the parser wants to see next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Token,
    /// The rest of this line is prose.
    Line,
    /// The token ended a game. It begins the next once that game's names have been read.
    SameToken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Between,
    Tags,
    Moves,
}

#[derive(Clone, Debug)]
pub(super) struct Parser {
    pub(super) section: Section,
    pub(super) number: u32,
    pub(super) header: Header,
    position: Position,
    plies: u32,
    refused: bool,
    /// The open variations, and the line of the outermost.
    depth: u32,
    variation_line: u32,
    /// Between games: the move number that the next word follows.
    move_number: Option<u32>,
    /// The line on which a game without tags began.
    bare_line: Option<u32>,
    /// The fault of a first line such as `1. e4 openings`, which is a title if tags come next.
    doubt: Option<Error>,
    /// One byte can end a game and, by completing a token, refuse the next.
    pub(super) events: heapless::Deque<Event, 2>,
}

impl Parser {
    pub(super) fn new() -> Self {
        Self {
            section: Section::Between,
            number: 0,
            header: Header::new(),
            position: Position::new(Rules::Fide),
            plies: 0,
            refused: false,
            depth: 0,
            variation_line: 0,
            move_number: None,
            bare_line: None,
            doubt: None,
            events: heapless::Deque::new(),
        }
    }

    pub(super) fn take(&mut self, token: Token, lexer: &Lexer, log: Option<&mut Game>) -> Next {
        match token {
            Token::Word => return self.take_word(lexer, log),
            Token::Tag { closed, truncated } => {
                return self.take_tag(closed, truncated, lexer, log);
            }
            Token::LongWord | Token::UnclosedComment => {
                if self.section == Section::Between {
                    self.begin_game();
                }
                self.section = Section::Moves;
                let kind =
                    if token == Token::LongWord { ErrorKind::TooLong } else { ErrorKind::Unclosed };
                self.refuse_at(lexer, lexer.text(), kind);
            }
            Token::Open | Token::Close if self.section == Section::Between => return Next::Line,
            Token::Open => {
                if self.depth == 0 {
                    self.variation_line = lexer.line();
                }
                self.depth = self.depth.saturating_add(1);
                if self.depth == MAX_NESTING + 1 {
                    self.refuse_at(lexer, lexer.text(), ErrorKind::TooDeep);
                }
            }
            Token::Close => self.depth = self.depth.saturating_sub(1),
        }
        Next::Token
    }

    fn take_tag(
        &mut self,
        closed: bool,
        truncated: bool,
        lexer: &Lexer,
        log: Option<&mut Game>,
    ) -> Next {
        let Some(tag) = Tag::new(lexer.text()) else { return Next::Token };
        if self.doubt.take().is_some() {
            (self.section, self.number) = (Section::Between, 0);
        }
        match self.section {
            Section::Between => self.begin_game(),
            Section::Tags if !(lexer.follows_blank_line() && self.header.has(&tag)) => {}
            Section::Tags | Section::Moves => {
                self.end_game(None, log);
                return Next::SameToken;
            }
        }
        if !closed {
            self.refuse_at(lexer, lexer.text(), ErrorKind::Unclosed);
        } else if truncated && tag.is_used() {
            self.refuse_at(lexer, lexer.text(), ErrorKind::TooLong);
        } else if let Err(kind) = self.header.set(&tag, lexer.line()) {
            self.refuse_at(lexer, tag.value(), kind);
        }
        Next::Token
    }

    fn take_word(&mut self, lexer: &Lexer, mut log: Option<&mut Game>) -> Next {
        if self.depth > 0 || lexer.text().is_empty() {
            return Next::Token;
        }
        let mut decoded = String::<MAX_LEGACY_WORD_BYTES>::new();
        let word = Word::new(str::from_utf8(lexer.text()).unwrap_or_else(|_| {
            _ = encoding::decode(lexer.text()).try_for_each(|c| decoded.push(c));
            &decoded
        }));
        if let Some(error) = self.doubt.take() {
            self.refuse(error);
        }

        match self.section {
            Section::Between => {
                if !self.begins_bare_game(word, lexer, log.as_deref_mut()) {
                    return if let Body::Move(_) = word.body { Next::Line } else { Next::Token };
                }
            }
            Section::Tags => self.begin_moves(log.as_deref_mut()),
            Section::Moves => {
                let past_move_one = self.refused || self.position.fullmove_number() > 1;
                if word.number == Some(1) && past_move_one && lexer.follows_blank_line() {
                    self.end_game(None, log);
                    return Next::SameToken;
                }
            }
        }
        match word.body {
            Body::Result(result) => self.end_game(result, log),
            Body::NullMove(text) => self.refuse_at(lexer, text.as_bytes(), ErrorKind::NullMove),
            Body::Move(text) if !self.refused => return self.play(text, lexer, log),
            Body::Move(_) | Body::Nothing => {}
        }
        Next::Token
    }

    /// Begins a game without tags, if `word` is a legal first move or any move with a number.
    fn begins_bare_game(&mut self, word: Word, lexer: &Lexer, log: Option<&mut Game>) -> bool {
        let number = word.number.or(self.move_number.take());
        let text = match word.body {
            Body::Move(text) | Body::NullMove(text) => text,
            Body::Nothing => {
                self.move_number = number;
                return false;
            }
            Body::Result(_) => return false,
        };
        match Position::new(Rules::Fide).read_recorded_move(text) {
            Err(_) if number.is_none() => return false,
            Err(ReadMoveError::Unreadable) if word.body == Body::Move(text) => return false,
            _ => {}
        }
        self.begin_game();
        self.bare_line = Some(lexer.line());
        self.begin_moves(log);
        if number.is_some_and(|number| number != 1) {
            self.refuse_at(lexer, text.as_bytes(), ErrorKind::NoStart);
        }
        true
    }

    fn play(&mut self, text: &str, lexer: &Lexer, log: Option<&mut Game>) -> Next {
        match self.position.read_recorded_move(text) {
            Ok(mv) => {
                self.position.play_unchecked(mv);
                self.plies = self.plies.saturating_add(1);
                let logged = log.map_or(Ok(()), |game| game.replay(mv));
                debug_assert!(logged.is_ok(), "the log has followed every move");
            }
            Err(why) => {
                let error =
                    Error::new(self.number, lexer.line(), text.as_bytes(), ErrorKind::Move(why));
                let on_first_line = self.number == 1 && self.bare_line == Some(lexer.line());
                if on_first_line && why == ReadMoveError::Unreadable {
                    self.doubt = Some(error);
                    return Next::Line;
                }
                self.refuse(error);
            }
        }
        Next::Token
    }

    fn begin_game(&mut self) {
        self.section = Section::Tags;
        self.number = self.number.saturating_add(1);
        self.header.clear();
        (self.plies, self.refused, self.move_number, self.bare_line) = (0, false, None, None);
    }

    fn begin_moves(&mut self, log: Option<&mut Game>) {
        self.section = Section::Moves;
        match self.header.start(self.number) {
            Ok(start) => self.position = start,
            Err(error) => self.refuse(error),
        }
        if let Some(game) = log {
            game.restart(self.position);
        }
    }

    /// Ends the game, if one is open. A `Result` tag that names a result outranks `result`.
    pub(super) fn end_game(&mut self, result: Option<Outcome>, log: Option<&mut Game>) {
        match self.section {
            Section::Between => return,
            Section::Tags => self.begin_moves(log),
            Section::Moves => {}
        }
        if let Some(error) = self.doubt.take() {
            self.refuse(error);
        }
        if self.depth > 0 {
            self.refuse(Error::new(self.number, self.variation_line, b"(", ErrorKind::Unclosed));
        }
        let Self { number, plies, position, .. } = *self;
        self.report(Event::Game(Summary {
            number,
            plies,
            position,
            result: self.header.result.or(result),
        }));
        (self.section, self.depth) = (Section::Between, 0);
    }

    fn refuse_at(&mut self, lexer: &Lexer, token: &[u8], kind: ErrorKind) {
        self.refuse(Error::new(self.number, lexer.line(), token, kind));
    }

    fn refuse(&mut self, error: Error) {
        let first = self.doubt.take().unwrap_or(error);
        self.report(Event::Error(first));
        self.refused = true;
    }

    /// Queues the game's one event, unless it has had it.
    fn report(&mut self, event: Event) {
        if !self.refused {
            let queued = self.events.push_back(event);
            debug_assert!(queued.is_ok(), "an event leaves with every byte");
        }
    }
}
