//! Cuts a stream of bytes into words, tags and brackets, and drops the comments.

use heapless::Vec;

use super::MAX_TOKEN_BYTES;

/// A blank line and this tag inside a comment mean that its brace was never closed.
const NEXT_GAME: &[u8] = b"\n\n[Event \"";

/// The spaces that web pages and joined files leave between words, in UTF-8.
const WIDE_SPACES: [&str; 5] = ["\u{a0}", "\u{2009}", "\u{200b}", "\u{202f}", "\u{feff}"];

/// What the lexer found. Its text and line stay in the lexer until the next byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Word,
    /// The start of a word that outgrew the buffer. The rest is dropped.
    LongWord,
    /// What stands between square brackets.
    Tag {
        closed: bool,
        truncated: bool,
    },
    Open,
    Close,
    UnclosedComment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Space,
    Word,
    LongWord,
    Tag(Tag),
    /// In braces, having matched this much of [`NEXT_GAME`].
    Comment(usize),
    /// [`NEXT_GAME`] was seen: the tag's value comes next.
    EventTag,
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
    truncated: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Lexer {
    state: State,
    text: Vec<u8, MAX_TOKEN_BYTES>,
    /// The byte that ended the last word, to be read again once the word is dealt with.
    held: Option<u8>,
    current_line: u32,
    token_line: u32,
    /// Line ends since the last visible byte, and before the last token.
    line_ends: u8,
    token_line_ends: u8,
    after_cr: bool,
}

impl Lexer {
    pub(super) const fn new() -> Self {
        Self {
            state: State::Space,
            text: Vec::new(),
            held: None,
            current_line: 1,
            token_line: 1,
            line_ends: 1,
            token_line_ends: 0,
            after_cr: false,
        }
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.text
    }

    /// The line on which the last token began.
    pub(super) const fn line(&self) -> u32 {
        self.token_line
    }

    pub(super) const fn follows_blank_line(&self) -> bool {
        self.token_line_ends > 1
    }

    /// Drops what is left of the line of the last word, up to any tag.
    pub(super) fn skip_prose(&mut self) {
        self.state = State::Prose;
    }

    /// Reads the byte that ended the last word. Call it before the next [`push`](Self::push).
    #[inline]
    pub(super) fn resume(&mut self) -> Option<Token> {
        let byte = self.held.take()?;
        self.step(byte)
    }

    #[inline]
    pub(super) fn push(&mut self, byte: u8) -> Option<Token> {
        let after_cr = core::mem::replace(&mut self.after_cr, byte == b'\r');
        match byte {
            b'\n' if after_cr => None,
            b'\r' => self.step(b'\n'),
            _ => self.step(byte),
        }
    }

    /// The token that the end of the input cuts short.
    pub(super) fn finish(&mut self) -> Option<Token> {
        match core::mem::replace(&mut self.state, State::Space) {
            State::Word => Some(Token::Word),
            State::Tag(tag) => Some(tag.cut_short()),
            State::Comment(_) => Some(Token::UnclosedComment),
            _ => None,
        }
    }

    #[inline]
    fn step(&mut self, byte: u8) -> Option<Token> {
        let token = match self.state {
            State::Word | State::LongWord if ends_word(byte) => {
                self.held = Some(byte);
                return self.finish();
            }
            State::Word => self.in_word(byte),
            State::Space => self.in_space(byte),
            State::Tag(tag) => self.in_tag(tag, byte),
            State::Comment(matched) => self.in_comment(matched, byte),
            State::EventTag => {
                self.begin(State::Space, &NEXT_GAME[3..]);
                self.in_tag(Tag { quoted: true, ..Tag::default() }, byte)
            }
            State::Prose if byte == b'[' => self.in_space(byte),
            State::RestOfLine | State::Prose if byte == b'\n' => {
                self.state = State::Space;
                None
            }
            State::RestOfLine | State::Prose | State::LongWord => None,
        };
        if byte == b'\n' {
            self.current_line = self.current_line.saturating_add(1);
            self.line_ends = self.line_ends.saturating_add(1);
        } else if byte > b' ' {
            self.line_ends = 0;
        }
        token
    }

    fn begin(&mut self, state: State, text: &[u8]) {
        self.state = state;
        self.text.clear();
        self.text.extend(text.iter().copied());
        (self.token_line, self.token_line_ends) = (self.current_line, self.line_ends);
    }

    fn in_space(&mut self, byte: u8) -> Option<Token> {
        match byte {
            b'(' | b')' => {
                self.begin(State::Space, &[byte]);
                return Some(if byte == b'(' { Token::Open } else { Token::Close });
            }
            b'{' => self.begin(State::Comment(0), &[byte]),
            b'[' => self.begin(State::Tag(Tag::default()), &[]),
            b';' => self.state = State::RestOfLine,
            b'%' if self.line_ends > 0 => self.state = State::RestOfLine,
            ..=b' ' | b',' | b'}' | b']' | 0xa0 => {}
            _ => self.begin(State::Word, &[byte]),
        }
        None
    }

    fn in_word(&mut self, byte: u8) -> Option<Token> {
        if self.text.push(byte).is_err() {
            self.state = State::LongWord;
            return Some(Token::LongWord);
        }
        if byte.is_ascii() {
            return None;
        }
        let word = match *self.text {
            // A no-break space in Latin-1.
            [.., before, 0xa0] if before.is_ascii() => &self.text[..self.text.len() - 1],
            _ => WIDE_SPACES.iter().find_map(|space| self.text.strip_suffix(space.as_bytes()))?,
        };
        self.text.truncate(word.len());
        self.finish()
    }

    fn in_tag(&mut self, tag: Tag, byte: u8) -> Option<Token> {
        self.state = State::Space;
        if byte == b'\n' {
            return Some(tag.cut_short());
        }
        if byte == b']' && (tag.after_quote || !tag.quoted) {
            return Some(Token::Tag { closed: true, truncated: tag.truncated });
        }
        let (is_quote, is_space) = (byte == b'"' && !tag.escaped, byte <= b' ');
        self.state = State::Tag(Tag {
            quoted: tag.quoted || is_quote,
            escaped: byte == b'\\' && !tag.escaped,
            after_quote: is_quote && tag.quoted || is_space && tag.after_quote,
            after_bracket: byte == b']' || is_space && tag.after_bracket,
            truncated: self.text.push(byte).is_err(),
        });
        None
    }

    fn in_comment(&mut self, matched: usize, byte: u8) -> Option<Token> {
        self.state = match byte {
            b'}' => State::Space,
            b'\n' => State::Comment(if matches!(matched, 1 | 2) { 2 } else { 1 }),
            _ if NEXT_GAME.get(matched) != Some(&byte) => State::Comment(0),
            _ if matched + 1 < NEXT_GAME.len() => State::Comment(matched + 1),
            _ => State::EventTag,
        };
        (self.state == State::EventTag).then_some(Token::UnclosedComment)
    }
}

impl Tag {
    /// A line that ends in `]` still closes its tag, as in `[Site "C:\"]`.
    const fn cut_short(self) -> Token {
        Token::Tag { closed: self.after_bracket, truncated: self.truncated }
    }
}

const fn ends_word(byte: u8) -> bool {
    matches!(byte, 0..=b' ' | b'(' | b')' | b'{' | b'}' | b'[' | b']' | b';' | b',' | b'$' | b'*')
}
