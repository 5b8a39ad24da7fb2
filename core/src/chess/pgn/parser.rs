//! Finds where the games in a stream of tokens begin and end, and reads their tags.

use core::ops::Range;

use super::lexer::{Lexer, TagEnd, Token};
use super::movetext::MainLine;
use super::tags::{Header, Tag, without_closing_quote};
use super::{Error, ErrorKind, Event, MAX_NESTING, Summary, Text, Visitor};
use crate::chess::{Outcome, Position, Rules};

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

/// What stands between games and would be the start of a game without tags.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lead {
    pub(super) comment_at: Option<u64>,
    /// The move number that the next word follows, and its offset.
    pub(super) number: Option<(u32, u64)>,
}

#[derive(Clone, Debug)]
pub(super) struct Parser {
    pub(super) section: Section,
    pub(super) number: u32,
    pub(super) span: Range<u64>,
    pub(super) header: Header,
    pub(super) line: MainLine,
    pub(super) refused: bool,
    /// The open variations, and the line of the outermost.
    pub(super) depth: u32,
    variation_line: u32,
    pub(super) lead: Lead,
    /// Whether the square brackets being read hold a tag, rather than a remark.
    is_in_tag: bool,
    /// The fault of a first line such as `1. e4 openings`, which is a title if tags come next.
    pub(super) doubt: Option<Error>,
    /// One token can both refuse a game and end it. The end of a refused game is a `None`, so that
    /// the reader stops there too.
    pub(super) events: heapless::Deque<Option<Event>, 2>,
}

/// The parser at work on one token.
pub(super) struct Turn<'a> {
    pub(super) parser: &'a mut Parser,
    pub(super) lexer: &'a Lexer,
    pub(super) visitor: &'a mut dyn Visitor,
}

impl Parser {
    pub(super) fn new() -> Self {
        Self {
            section: Section::Between,
            number: 0,
            span: 0..0,
            header: Header::new(),
            line: MainLine::new(Position::new(Rules::Fide)),
            refused: false,
            depth: 0,
            variation_line: 0,
            lead: Lead::default(),
            is_in_tag: false,
            doubt: None,
            events: heapless::Deque::new(),
        }
    }

    pub(super) fn refuse(&mut self, error: Error) {
        let first = self.doubt.take().unwrap_or(error);
        if !core::mem::replace(&mut self.refused, true) {
            self.report(Some(Event::Error(first)));
        }
    }

    fn report(&mut self, event: Option<Event>) {
        let queued = self.events.push_back(event);
        debug_assert!(queued.is_ok(), "no token is read while an event waits");
    }
}

impl Turn<'_> {
    pub(super) fn take(&mut self, token: Token) -> Next {
        let next = match token {
            Token::Word => self.take_word(),
            Token::Tag { is_first: true, end } => self.take_tag(end),
            Token::Tag { is_first: false, end } => self.take_rest_of_tag(end),
            Token::Comment { is_first } => self.take_comment(is_first),
            Token::LongWord => self.spoil(self.lexer.text(), ErrorKind::TooLong),
            Token::UnclosedComment => self.spoil(b"{", ErrorKind::Unclosed),
            Token::Open | Token::Close if self.parser.section == Section::Between => Next::Line,
            Token::Open => self.open_variation(),
            Token::Close if self.parser.depth == 0 => Next::Token,
            Token::Close => {
                self.parser.depth -= 1;
                self.tell(|visitor| visitor.end_variation());
                Next::Token
            }
        };
        if self.parser.section != Section::Between {
            self.parser.span.end = self.lexer.end();
        } else if next == Next::Line {
            self.parser.lead = Lead::default();
        }
        next
    }

    /// Hands something to the visitor, which may refuse the game.
    #[inline]
    pub(super) fn tell(&mut self, call: impl FnOnce(&mut dyn Visitor) -> Result<(), ErrorKind>) {
        if self.parser.section == Section::Between {
            // There is no game to refuse.
            _ = call(self.visitor);
        } else if !self.parser.refused
            && let Err(kind) = call(self.visitor)
        {
            self.refuse_at(self.lexer.text(), kind);
        }
    }

    pub(super) fn refuse_at(&mut self, token: &[u8], kind: ErrorKind) {
        self.parser.refuse(Error::new(self.parser.number, self.lexer.place().line, token, kind));
    }

    fn spoil(&mut self, token: &[u8], kind: ErrorKind) -> Next {
        if self.parser.section == Section::Between {
            self.begin_game(self.lexer.place().offset);
        }
        self.parser.section = Section::Moves;
        self.refuse_at(token, kind);
        Next::Token
    }

    fn open_variation(&mut self) -> Next {
        if self.parser.depth == 0 {
            self.parser.variation_line = self.lexer.place().line;
            self.castle_if_held();
        }
        self.parser.depth = self.parser.depth.saturating_add(1);
        if self.parser.depth == MAX_NESTING + 1 {
            self.refuse_at(b"(", ErrorKind::TooDeep);
        }
        self.tell(|visitor| visitor.begin_variation());
        Next::Token
    }

    fn take_comment(&mut self, is_first: bool) -> Next {
        let text = self.lexer.text();
        if self.parser.section == Section::Between {
            self.parser.lead.comment_at.get_or_insert(self.lexer.place().offset);
        }
        if !is_first {
            self.tell(|visitor| visitor.more_text(Text::comment(text)));
        } else if !text.is_empty() {
            self.tell(|visitor| visitor.comment(Text::comment(text)));
        }
        Next::Token
    }

    fn take_tag(&mut self, end: TagEnd) -> Next {
        let (text, place) = (self.lexer.text(), self.lexer.place());
        let tag = Tag::new(text, end != TagEnd::NotYet);
        self.parser.is_in_tag = tag.is_some();
        let Some(tag) = tag else {
            self.remark(|visitor| visitor.comment(Text::comment(b"[")));
            return self.take_rest_of_tag(end);
        };
        if self.parser.doubt.take().is_some() {
            (self.parser.section, self.parser.number) = (Section::Between, 0);
        }
        match self.parser.section {
            Section::Between => self.begin_game(place.offset),
            Section::Tags if !(place.follows_blank_line() && self.parser.header.has(&tag)) => {}
            Section::Tags | Section::Moves => {
                self.end_game(None);
                return Next::SameToken;
            }
        }
        if end == TagEnd::Unclosed {
            self.refuse_at(text, ErrorKind::Unclosed);
        } else if end == TagEnd::NotYet && tag.is_used() {
            self.refuse_at(text, ErrorKind::TooLong);
        } else if let Err(kind) = self.parser.header.set(&tag, place.line) {
            self.refuse_at(tag.value(), kind);
        }
        self.tell(|visitor| visitor.tag(tag.name, Text::tag(tag.value())));
        Next::Token
    }

    fn take_rest_of_tag(&mut self, end: TagEnd) -> Next {
        let text = self.lexer.text();
        if !self.parser.is_in_tag {
            let text = if end == TagEnd::NotYet { text } else { text.trim_ascii_end() };
            self.remark(|visitor| visitor.more_text(Text::comment(text)));
            if end == TagEnd::Closed && !text.ends_with(b"]") {
                self.remark(|visitor| visitor.more_text(Text::comment(b"]")));
            }
        } else if end == TagEnd::Unclosed {
            self.refuse_at(text, ErrorKind::Unclosed);
        } else {
            let value = if end == TagEnd::Closed { without_closing_quote(text) } else { text };
            self.tell(|visitor| visitor.more_text(Text::tag(value)));
        }
        Next::Token
    }

    /// Square brackets that hold no tag, such as `[%clk 0:03]`, are a comment inside a game.
    fn remark(&mut self, call: impl FnOnce(&mut dyn Visitor) -> Result<(), ErrorKind>) {
        if self.parser.section == Section::Between {
            self.parser.lead = Lead::default();
        } else {
            self.tell(call);
        }
    }

    pub(super) fn begin_game(&mut self, offset: u64) {
        let parser = &mut *self.parser;
        (parser.section, parser.span) = (Section::Tags, offset..offset);
        parser.number = parser.number.saturating_add(1);
        parser.header.clear();
        (parser.refused, parser.lead) = (false, Lead::default());
        parser.line = MainLine::new(parser.line.position);
        self.visitor.begin_game(parser.number);
    }

    pub(super) fn begin_moves(&mut self) {
        self.parser.section = Section::Moves;
        match self.parser.header.start(self.parser.number) {
            Ok(start) => {
                self.parser.line.position = start;
                self.tell(|visitor| visitor.begin_moves(&start));
            }
            Err(error) => self.parser.refuse(error),
        }
    }

    /// Ends the game, if one is open, with the result that its movetext gives.
    pub(super) fn end_game(&mut self, marker: Option<Outcome>) {
        match self.parser.section {
            Section::Between => return,
            Section::Tags => self.begin_moves(),
            Section::Moves => {}
        }
        let parser = &mut *self.parser;
        if let Some(error) = parser.doubt.take() {
            parser.refuse(error);
        }
        if parser.depth > 0 {
            let line = parser.variation_line;
            parser.refuse(Error::new(parser.number, line, b"(", ErrorKind::Unclosed));
        }
        let summary = parser.summarize(marker);
        self.tell(|visitor| visitor.end_game(&summary));
        self.parser.report((!self.parser.refused).then_some(Event::Game(summary)));
        (self.parser.section, self.parser.depth) = (Section::Between, 0);
    }
}

impl Parser {
    /// Mate or stalemate outranks the `Result` tag, which outranks the movetext's `marker`.
    fn summarize(&self, marker: Option<Outcome>) -> Summary {
        let MainLine { plies, position, .. } = self.line;
        let claims = [self.header.result, marker];
        let claimed = self.header.result.or(marker).filter(|_| !self.refused);
        let result = claimed.map(|claimed| {
            position.final_outcome().filter(|it| it.winner != claimed.winner).unwrap_or(claimed)
        });
        let differs = |claim: &Outcome| result.is_some_and(|result| result.winner != claim.winner);
        Summary {
            number: self.number,
            plies,
            position,
            result,
            overruled: claims.into_iter().flatten().find(differs),
            is_double_forfeit: self.header.is_double_forfeit && result.is_none(),
        }
    }
}
