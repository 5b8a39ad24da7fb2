//! Finds where the games in a stream of tokens begin and end, and reads their tags.

use core::ops::Range;

use super::lexer::{Lexer, Place, TagEnd, Token};
use super::movetext::MainLine;
use super::tags::{Header, Tag, without_closing_quote};
use super::{Answer, Error, ErrorKind, MAX_NESTING, Summary, Text, Visitor};
use crate::chess::{Outcome, Position, Rules};

/// What the parser wants to see next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Token,
    /// The rest of this line is prose.
    Line,
    /// The token is the next game's, so this one has ended.
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Between,
    Tags,
    Moves,
    /// After this result. Comments are the game's until a blank line.
    Over(Option<Outcome>),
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
    /// The game's first fault.
    pub(super) fault: Option<Error>,
    /// Whether that is in a first line such as `1. e4 openings`, which is a title if tags follow.
    pub(super) may_be_title: bool,
    /// Whether an impossible start is taken, and what is wrong with it should a move follow.
    pub(super) takes_diagrams: bool,
    pub(super) diagram: Option<Error>,
    /// The open variations, and the line of the outermost.
    pub(super) depth: u32,
    variation_line: u32,
    pub(super) lead: Lead,
    /// Whether the square brackets being read hold a tag, rather than a remark.
    is_in_tag: bool,
}

/// The parser at work on one token.
pub(super) struct Turn<'a> {
    pub(super) parser: &'a mut Parser,
    pub(super) visitor: &'a mut dyn Visitor,
    pub(super) text: &'a [u8],
    pub(super) place: Place,
}

impl Parser {
    pub(super) fn new() -> Self {
        Self {
            section: Section::Between,
            number: 0,
            span: 0..0,
            header: Header::new(),
            line: MainLine::new(Position::new(Rules::Fide)),
            fault: None,
            may_be_title: false,
            takes_diagrams: false,
            diagram: None,
            depth: 0,
            variation_line: 0,
            lead: Lead::default(),
            is_in_tag: false,
        }
    }

    /// Takes tokens until a game ends, or the lexer has no more.
    pub(super) fn read(&mut self, lexer: &mut Lexer, visitor: &mut dyn Visitor) -> Option<Answer> {
        loop {
            if self.expects_plain_moves() && lexer.is_between_tokens() {
                self.take_plain_moves(lexer, visitor);
            }
            let before = *lexer;
            let token = lexer.next();
            let (text, place) = (token.map_or(&[][..], |it| it.1), lexer.state.token);
            let mut turn = Turn { parser: self, visitor, text, place };
            let Some((token, _)) = token else {
                let is_over = match turn.parser.section {
                    Section::Between => false,
                    Section::Over(_) => lexer.is_last || lexer.here().follows_blank_line,
                    Section::Tags | Section::Moves => lexer.is_last,
                };
                return is_over.then(|| turn.end_game());
            };
            match turn.take(token) {
                Next::Token => {}
                Next::Line => lexer.skip_prose(),
                Next::Game => {
                    *lexer = before;
                    return Some(turn.end_game());
                }
            }
            self.span.end = lexer.offset();
        }
    }

    pub(super) fn refuse(&mut self, error: Error) {
        self.fault.get_or_insert(error);
    }

    /// Mate or stalemate outranks the `Result` tag, which outranks the movetext's `marker`.
    fn summarize(&self, marker: Option<Outcome>) -> Summary {
        let MainLine { plies, position, .. } = self.line;
        let claims = [self.header.result, marker];
        let result = self.header.result.or(marker).map(|claimed| {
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

impl Turn<'_> {
    fn take(&mut self, token: Token) -> Next {
        let section = self.parser.section;
        if let Section::Over(_) = section
            && (self.place.follows_blank_line
                || !matches!(token, Token::Comment { .. } | Token::Word))
        {
            return Next::Game;
        }
        let next = match token {
            Token::Word => self.take_word(),
            Token::Tag { is_first: true, end } => self.take_tag(end),
            Token::Tag { is_first: false, end } => self.take_rest_of_tag(end),
            Token::Comment { is_first } => self.take_comment(is_first),
            Token::LongWord => self.spoil(ErrorKind::TooLong),
            Token::UnclosedComment => self.spoil(ErrorKind::Unclosed),
            Token::Open | Token::Close if section == Section::Between => Next::Line,
            Token::Open => self.open_variation(),
            Token::Close if self.parser.depth == 0 => Next::Token,
            Token::Close => {
                self.parser.depth -= 1;
                self.tell(|visitor| visitor.end_variation());
                Next::Token
            }
        };
        if next == Next::Line {
            self.parser.lead = Lead::default();
        }
        next
    }

    /// Hands something to the visitor, which may refuse the game.
    #[inline]
    pub(super) fn tell(&mut self, call: impl FnOnce(&mut dyn Visitor) -> Result<(), ErrorKind>) {
        if self.parser.fault.is_none()
            && let Err(kind) = call(self.visitor)
        {
            self.refuse_at(self.text, kind);
        }
    }

    /// Between games there is nothing to refuse.
    #[cold]
    pub(super) fn refuse_at(&mut self, token: &[u8], kind: ErrorKind) {
        if self.parser.section != Section::Between {
            self.parser.refuse(Error::new(self.parser.number, self.place.line, token, kind));
        }
    }

    fn spoil(&mut self, kind: ErrorKind) -> Next {
        if self.parser.section == Section::Between {
            self.begin_game(self.place.offset);
        }
        (self.parser.section, self.parser.may_be_title) = (Section::Moves, false);
        self.refuse_at(self.text, kind);
        Next::Token
    }

    fn open_variation(&mut self) -> Next {
        if self.parser.depth == 0 {
            self.parser.variation_line = self.place.line;
            self.castle_if_held();
        }
        self.parser.depth = self.parser.depth.saturating_add(1);
        if self.parser.depth == MAX_NESTING + 1 {
            self.refuse_at(self.text, ErrorKind::TooDeep);
        }
        self.tell(|visitor| visitor.begin_variation());
        Next::Token
    }

    fn take_comment(&mut self, is_first: bool) -> Next {
        let text = self.text;
        if self.parser.section == Section::Between {
            self.parser.lead.comment_at.get_or_insert(self.place.offset);
        }
        if !is_first {
            self.tell(|visitor| visitor.more_text(Text::comment(text)));
        } else if !text.is_empty() {
            self.tell(|visitor| visitor.comment(Text::comment(text)));
        }
        Next::Token
    }

    fn take_tag(&mut self, end: TagEnd) -> Next {
        let (text, place) = (self.text, self.place);
        let tag = Tag::new(text, end != TagEnd::NotYet);
        self.parser.is_in_tag = tag.is_some();
        let Some(tag) = tag else {
            self.remark(|visitor| visitor.comment(Text::comment(b"[")));
            return self.take_rest_of_tag(end);
        };
        if core::mem::take(&mut self.parser.may_be_title) {
            (self.parser.section, self.parser.number) = (Section::Between, 0);
        }
        match self.parser.section {
            Section::Between => self.begin_game(place.offset),
            Section::Tags if !(place.follows_blank_line && self.parser.header.has(&tag)) => {}
            _ => return Next::Game,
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
        let text = self.text;
        if !self.parser.is_in_tag {
            let text = if end == TagEnd::NotYet { text } else { text.trim_ascii_end() };
            self.remark(|visitor| visitor.more_text(Text::comment(text)));
            if end == TagEnd::Closed {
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
        (parser.fault, parser.diagram, parser.depth) = (None, None, 0);
        (parser.number, parser.lead) = (parser.number.saturating_add(1), Lead::default());
        parser.header.clear();
        parser.line = MainLine::new(parser.line.position);
        self.visitor.begin_game(parser.number);
    }

    pub(super) fn begin_moves(&mut self) {
        let parser = &mut *self.parser;
        parser.section = Section::Moves;
        let start = parser.header.start(parser.number).unwrap_or_else(|error| {
            match error.kind() {
                ErrorKind::Fen(why) if parser.takes_diagrams && why.is_readable() => {
                    parser.diagram = Some(error)
                }
                _ => parser.refuse(error),
            }
            Position::new(Rules::Fide)
        });
        parser.line.position = start;
        self.tell(|visitor| visitor.begin_moves(&start));
    }

    fn end_game(&mut self) -> Answer {
        if self.parser.section == Section::Tags {
            self.begin_moves();
        }
        let parser = &mut *self.parser;
        if parser.depth > 0 {
            let line = parser.variation_line;
            parser.refuse(Error::new(parser.number, line, b"(", ErrorKind::Unclosed));
        }
        let summary = parser.summarize(if let Section::Over(marker) = parser.section {
            marker
        } else {
            None
        });
        self.tell(|visitor| visitor.end_game(&summary));
        let parser = &mut *self.parser;
        (parser.section, parser.depth, parser.may_be_title) = (Section::Between, 0, false);
        parser.line.spaced_result.clear();
        parser.fault.take().map_or(Ok(summary), Err)
    }
}
