//! Cuts a stream of bytes into words, tags, comments and brackets.

use heapless::Vec;

use super::MAX_TOKEN_BYTES;
use super::encoding::{piece_len, wide_space};

/// A blank line and this tag inside a comment suggest that its brace was never closed.
const NEXT_GAME: &[u8] = b"\n\n[Event \"";

/// What the lexer found. Its text and line stay in the lexer until the next byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Word,
    /// The start of a word that outgrew the buffer. The rest is dropped.
    LongWord,
    /// What stands between square brackets, or a piece of it.
    Tag {
        is_first: bool,
        end: TagEnd,
    },
    /// A comment, or a piece of one.
    Comment {
        is_first: bool,
    },
    Open,
    Close,
    UnclosedComment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TagEnd {
    Closed,
    Unclosed,
    /// Another piece follows.
    NotYet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Space,
    Word,
    LongWord,
    Tag(Tag),
    /// A tag's line has ended before or after its value.
    TagBreak(Tag),
    /// In braces, having matched this much of [`NEXT_GAME`].
    Comment(u8),
    /// All of [`NEXT_GAME`] was seen. Only a look ahead can [`settle`](Lexer::settle) it.
    Doubt,
    /// [`NEXT_GAME`] began a game: the tag's value comes next.
    EventTag,
    LineComment,
    RestOfLine,
    /// As `RestOfLine`, but a tag still counts.
    Prose,
}

/// How far a tag has come. People leave quotes in a value unescaped, so only `"]` closes one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Tag {
    quoted: bool,
    escaped: bool,
    after_quote: bool,
    after_bracket: bool,
}

/// Where a token is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) line: u32,
    pub(super) offset: u64,
    /// Line ends since the last visible byte.
    line_ends: u8,
}

impl Place {
    pub(super) const fn follows_blank_line(self) -> bool {
        self.line_ends > 1
    }
}

#[derive(Clone, Debug)]
pub(super) struct Lexer {
    state: State,
    text: Vec<u8, MAX_TOKEN_BYTES>,
    /// How much of the text was given as a piece. The rest begins the next.
    piece: Option<usize>,
    is_first_piece: bool,
    /// The byte that ended the last token, to be read again once the token is dealt with.
    held: Option<u8>,
    /// Its offset is that of the byte after the one being read.
    here: Place,
    token: Place,
    visible_end: u64,
    after_cr: bool,
}

impl Lexer {
    pub(super) const fn new() -> Self {
        let start = Place { line: 1, offset: 0, line_ends: 1 };
        Self {
            state: State::Space,
            text: Vec::new(),
            piece: None,
            is_first_piece: true,
            held: None,
            here: start,
            token: start,
            visible_end: 0,
            after_cr: false,
        }
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.text[..self.piece.unwrap_or(self.text.len())]
    }

    /// Where the last token began.
    pub(super) const fn place(&self) -> Place {
        self.token
    }

    /// The offset after the last token.
    pub(super) const fn end(&self) -> u64 {
        self.visible_end
    }

    /// Drops what is left of the line of the last word, up to any tag.
    pub(super) fn skip_prose(&mut self) {
        self.state = State::Prose;
    }

    /// Whether it waits to be told if its comment is ever closed.
    pub(super) const fn is_in_doubt(&self) -> bool {
        matches!(self.state, State::Doubt)
    }

    pub(super) const fn is_in_comment(&self) -> bool {
        matches!(self.state, State::Comment(_) | State::Doubt)
    }

    pub(super) fn settle(&mut self, is_closed: bool) -> Option<Token> {
        self.state = if is_closed { State::Comment(0) } else { State::EventTag };
        (!is_closed).then_some(Token::UnclosedComment)
    }

    pub(super) const fn holds_byte(&self) -> bool {
        self.held.is_some()
    }

    /// Reads the byte that ended the last token. Call it before the next [`push`](Self::push).
    pub(super) fn resume(&mut self) -> Option<Token> {
        if let Some(given) = self.piece.take() {
            self.text.copy_within(given.., 0);
            self.text.truncate(self.text.len() - given);
            self.is_first_piece = false;
        }
        let byte = self.held.take()?;
        self.step(byte)
    }

    #[inline]
    pub(super) fn push(&mut self, byte: u8) -> Option<Token> {
        self.here.offset += 1;
        let after_cr = core::mem::replace(&mut self.after_cr, byte == b'\r');
        match byte {
            b'\n' if after_cr => None,
            _ => self.step(if byte == b'\r' { b'\n' } else { byte }),
        }
    }

    /// The token that the end of the input cuts short.
    pub(super) fn finish(&mut self) -> Option<Token> {
        match core::mem::replace(&mut self.state, State::Space) {
            State::Word => Some(Token::Word),
            State::Tag(tag) | State::TagBreak(tag) => Some(self.cut_short(tag)),
            State::Comment(_) | State::Doubt => Some(Token::UnclosedComment),
            State::LineComment => Some(self.end_comment()),
            _ => None,
        }
    }

    #[inline]
    fn step(&mut self, byte: u8) -> Option<Token> {
        let token = match self.state {
            State::Word if !self.ends_word(byte) => self.in_word(byte),
            State::Space => self.in_space(byte),
            _ => self.in_other(byte),
        };
        if self.held.is_some() {
            // It is counted when it is read again.
        } else if byte > b' ' {
            (self.here.line_ends, self.visible_end) = (0, self.here.offset);
        } else if byte == b'\n' {
            self.here.line = self.here.line.saturating_add(1);
            self.here.line_ends = self.here.line_ends.saturating_add(1);
        }
        token
    }

    fn in_other(&mut self, byte: u8) -> Option<Token> {
        match self.state {
            State::Word | State::LongWord if self.ends_word(byte) => self.end_before(byte),
            State::Tag(tag) => self.in_tag(tag, byte),
            State::TagBreak(_) if byte <= b' ' => None,
            State::TagBreak(tag) if byte == if tag.quoted { b']' } else { b'"' } => {
                self.in_tag(tag, byte)
            }
            State::TagBreak(_) => self.end_before(byte),
            State::Comment(_) if byte == b'}' => Some(self.end_comment()),
            State::Comment(matched) => self.in_comment(byte).or_else(|| {
                self.state = after_comment_byte(matched, byte);
                None
            }),
            State::LineComment if byte == b'\n' => Some(self.end_comment()),
            State::LineComment => self.in_comment(byte),
            State::EventTag => {
                self.begin(State::Space, &NEXT_GAME[3..]);
                self.token.offset -= NEXT_GAME[2..].len() as u64;
                self.in_tag(Tag { quoted: true, ..Tag::default() }, byte)
            }
            State::Prose if byte == b'[' => self.in_space(byte),
            State::RestOfLine | State::Prose if byte == b'\n' => {
                self.state = State::Space;
                None
            }
            _ => None,
        }
    }

    #[inline]
    fn begin(&mut self, state: State, text: &[u8]) {
        (self.state, self.is_first_piece) = (state, true);
        self.text.clear();
        self.text.extend(text.iter().copied());
        self.token = Place { offset: self.here.offset - 1, ..self.here };
    }

    /// Ends the token. Its next byte waits, unless that is a plain space, which changes nothing.
    fn end_before(&mut self, byte: u8) -> Option<Token> {
        self.held = (byte != b' ').then_some(byte);
        self.finish()
    }

    #[inline]
    fn in_space(&mut self, byte: u8) -> Option<Token> {
        match byte {
            b'(' | b')' => {
                self.begin(State::Space, &[byte]);
                return Some(if byte == b'(' { Token::Open } else { Token::Close });
            }
            b'{' => self.begin(State::Comment(0), &[]),
            b'[' => self.begin(State::Tag(Tag::default()), &[]),
            b';' => self.begin(State::LineComment, &[]),
            b'%' if self.here.line_ends > 0 => self.state = State::RestOfLine,
            ..=b' ' | b',' | b'}' | b']' | 0xa0 => {}
            _ => self.begin(State::Word, &[byte]),
        }
        None
    }

    #[inline]
    fn ends_word(&self, byte: u8) -> bool {
        match byte {
            // The next move may be stuck to an annotation, as in `Nf3!Nc6`.
            b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => {
                matches!(*self.text, [_, _, .., b'!' | b'?' | b'+' | b'#'])
            }
            ..=b' ' | b'(' | b')' | b'{' | b'}' | b'[' | b']' | b';' | b',' | b'$' | b'*' => true,
            _ => false,
        }
    }

    #[inline]
    fn in_word(&mut self, byte: u8) -> Option<Token> {
        if self.text.push(byte).is_err() {
            self.state = State::LongWord;
            return Some(Token::LongWord);
        } else if byte.is_ascii() {
            return None;
        }
        self.text.truncate(wide_space(&self.text)?.start);
        self.finish()
    }

    fn in_tag(&mut self, tag: Tag, mut byte: u8) -> Option<Token> {
        let is_outside_value = tag.after_quote || !tag.quoted;
        if byte == b'\n' && is_outside_value && !tag.after_bracket {
            self.state = State::TagBreak(tag);
            return None;
        } else if byte == b'\n' || byte == b']' && is_outside_value {
            self.state = State::Space;
            return Some(
                self.cut_short(Tag { after_bracket: tag.after_bracket || byte == b']', ..tag }),
            );
        } else if self.text.push(byte).is_err() {
            self.state = State::Tag(tag);
            return Some(Token::Tag { is_first: self.cut_piece(byte), end: TagEnd::NotYet });
        }
        if let Some(space) = wide_space(&self.text) {
            self.text.truncate(space.start);
            self.text.extend(space.has_width.then_some(b' '));
            byte = b' ';
        }
        let (is_quote, is_space) = (byte == b'"' && !tag.escaped, byte <= b' ');
        let may_be_space = is_space || matches!(*self.text, [.., 0xc2 | 0xe2] | [.., 0xe2, 0x80]);
        self.state = State::Tag(Tag {
            quoted: tag.quoted || is_quote,
            escaped: byte == b'\\' && !tag.escaped,
            after_quote: is_quote && tag.quoted || may_be_space && tag.after_quote,
            after_bracket: byte == b']' || is_space && tag.after_bracket,
        });
        None
    }

    /// A line that ends in `]` still closes its tag, as in `[Site "C:\"]`.
    const fn cut_short(&self, tag: Tag) -> Token {
        let end = if tag.after_bracket { TagEnd::Closed } else { TagEnd::Unclosed };
        Token::Tag { is_first: self.is_first_piece, end }
    }

    fn in_comment(&mut self, byte: u8) -> Option<Token> {
        let is_leading_space = self.text.is_empty() && byte.is_ascii_whitespace();
        let is_full = !is_leading_space && self.text.push(byte).is_err();
        is_full.then(|| Token::Comment { is_first: self.cut_piece(byte) })
    }

    fn end_comment(&mut self) -> Token {
        self.state = State::Space;
        self.text.truncate(self.text.trim_ascii_end().len());
        Token::Comment { is_first: self.is_first_piece }
    }

    /// Gives most of a full buffer as a piece, and returns whether it is the first.
    fn cut_piece(&mut self, next: u8) -> bool {
        (self.piece, self.held) = (Some(piece_len(&self.text)), Some(next));
        self.is_first_piece
    }
}

fn after_comment_byte(matched: u8, byte: u8) -> State {
    match byte {
        b'\n' => State::Comment(if matches!(matched, 1 | 2) { 2 } else { 1 }),
        _ if NEXT_GAME.get(usize::from(matched)) != Some(&byte) => State::Comment(0),
        _ if usize::from(matched) + 1 < NEXT_GAME.len() => State::Comment(matched + 1),
        _ => State::Doubt,
    }
}
