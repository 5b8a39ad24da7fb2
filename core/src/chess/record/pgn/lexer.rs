//! Cuts a slice of PGN into words, tags, comments and brackets.
//!
//! A token is judged by the first bytes from its start, up to a limit, and the lexer waits if it
//! has too few of them. So it makes no difference where the slices of a file end.

use memchr::{memchr2, memchr3};

use super::text::{piece_len, trim_end, wide_space};

/// How far past what seems to be the next game a comment's end is always looked for.
pub(super) const SURE_LOOKAHEAD: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Word,
    /// The start of a word that is past the limit.
    LongWord,
    /// What stands between square brackets, or a piece of it.
    Tag {
        is_first: bool,
        end: TagEnd,
    },
    /// A comment without the spaces round it, or a piece of one.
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

/// What the next byte is part of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Within {
    #[default]
    Nothing,
    Tag {
        is_first: bool,
        is_quoted: bool,
    },
    Comment {
        is_first: bool,
        has_braces: bool,
    },
    /// A line that is passed over. In prose a tag still counts.
    Line {
        is_prose: bool,
    },
}

/// Where a token begins.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) line: u32,
    pub(super) offset: u64,
    pub(super) follows_blank_line: bool,
}

/// What a lexer takes from one slice to the next.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct State {
    within: Within,
    /// The line ends so far, and those since the last token.
    pub(super) lines: u32,
    fresh_lines: u32,
    pub(super) token: Place,
}

impl State {
    pub(super) const fn is_in_comment(&self) -> bool {
        matches!(self.within, Within::Comment { has_braces: true, .. })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lexer<'a> {
    pub(super) rest: &'a [u8],
    /// The offset in the file at which `rest` ends, and whether the file ends there.
    pub(super) end: u64,
    pub(super) is_last: bool,
    /// The most bytes of a token or a piece.
    pub(super) limit: usize,
    pub(super) state: State,
}

type Found<'a> = Option<(Token, &'a [u8])>;

impl<'a> Lexer<'a> {
    pub(super) const fn offset(&self) -> u64 {
        self.end - self.rest.len() as u64
    }

    /// Where a token would be that begins at the next byte.
    pub(super) const fn here(&self) -> Place {
        let State { lines, fresh_lines, .. } = self.state;
        let line = lines.saturating_add(1);
        Place { line, offset: self.offset(), follows_blank_line: fresh_lines > 1 }
    }

    /// Drops what is left of the line, up to any tag.
    pub(super) const fn skip_prose(&mut self) {
        self.state.within = Within::Line { is_prose: true };
    }

    pub(super) const fn is_between_tokens(&self) -> bool {
        matches!(self.state.within, Within::Nothing)
    }

    /// The eight bytes at the next token, if they are at hand. It must be between tokens.
    #[inline]
    pub(super) fn peek(&mut self) -> Option<&'a [u8; 8]> {
        match self.rest {
            [b' ', rest @ ..] if rest.first().is_some_and(|&it| is_common_start(it)) => {
                self.rest = rest
            }
            _ => self.skip_space(),
        }
        self.rest.first_chunk()
    }

    /// The comment that the next byte opens, if it is one piece on one line.
    #[inline]
    pub(super) fn short_comment(&mut self) -> Option<&'a [u8]> {
        let len = memchr3(b'}', b'\n', b'\r', self.view().0).filter(|&at| self.rest[at] == b'}')?;
        Some(self.take(len + 1)[1..len].trim_ascii())
    }

    /// Takes bytes that hold no line end.
    #[inline]
    pub(super) fn take(&mut self, len: usize) -> &'a [u8] {
        let taken;
        (taken, self.rest) = self.rest.split_at(len);
        self.state.fresh_lines = 0;
        taken
    }

    /// The next token and its text. `None` if that takes more of the file.
    pub(super) fn next(&mut self) -> Found<'a> {
        loop {
            match self.state.within {
                Within::Nothing => self.skip_space(),
                Within::Tag { is_first, is_quoted } => return self.tag(is_first, is_quoted),
                Within::Comment { is_first, has_braces } => {
                    return self.comment(is_first, has_braces);
                }
                Within::Line { is_prose } => {
                    let end = memchr3(b'\n', b'\r', if is_prose { b'[' } else { b'\n' }, self.rest);
                    self.rest = &self.rest[end.unwrap_or(self.rest.len())..];
                    self.state.within = end.map(|_| Within::Nothing)?;
                    continue;
                }
            }
            self.state.token = self.here();
            self.state.within = match *self.rest.first()? {
                b'(' => return Some((Token::Open, self.take(1))),
                b')' => return Some((Token::Close, self.take(1))),
                b'[' => Within::Tag { is_first: true, is_quoted: false },
                mark @ (b'{' | b';') => {
                    Within::Comment { is_first: true, has_braces: mark == b'{' }
                }
                b'%' if self.state.fresh_lines > 0 || self.offset() == 0 => {
                    // It is as if the line were not there, so a blank one before it still counts.
                    self.state.fresh_lines = self.state.fresh_lines.saturating_sub(1);
                    self.state.within = Within::Line { is_prose: false };
                    continue;
                }
                _ => return self.word(),
            };
            self.take(1);
        }
    }

    fn skip_space(&mut self) {
        loop {
            let len = match *self.rest {
                [byte, ..] if is_common_start(byte) => return,
                // It may be half of a line end.
                [b'\r'] if !self.is_last => return,
                [b'\n', ..] | [b'\r', ..] if !self.rest.starts_with(b"\r\n") => {
                    self.state.lines = self.state.lines.saturating_add(1);
                    self.state.fresh_lines = self.state.fresh_lines.saturating_add(1);
                    1
                }
                [..=b' ' | b',' | b'}' | b']', ..] => 1,
                _ => match wide_space(self.rest) {
                    Some(len) => len,
                    None => return,
                },
            };
            self.rest = &self.rest[len..];
        }
    }

    /// The bytes that a token is judged by, and whether more of them may come.
    fn view(&self) -> (&'a [u8], bool) {
        let view = self.rest.get(..=self.limit);
        (view.unwrap_or(self.rest), view.is_none() && !self.is_last)
    }

    /// Takes bytes that may hold line ends.
    fn take_lines(&mut self, len: usize) -> &'a [u8] {
        let is_line_end = |&at: &usize| match self.rest[at] {
            b'\r' => self.rest.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        self.state.lines =
            self.state.lines.saturating_add((0..len).filter(is_line_end).count() as u32);
        self.take(len)
    }

    fn word(&mut self) -> Found<'a> {
        let (view, may_grow) = self.view();
        let end = (1..view.len()).find(|&at| match view[at] {
            // A move may be stuck to its number, or to an annotation as in `Nf3!Nc6`.
            byte if byte.is_ascii_alphabetic() && view[at - 1] == b'.' => {
                view[..at].iter().all(|it| matches!(it, b'0'..=b'9' | b'.'))
            }
            byte if byte.is_ascii_alphanumeric() => {
                matches!(view[..at], [_, _, .., b'!' | b'?' | b'+' | b'#'])
            }
            ..=b' ' | b'(' | b')' | b'{' | b'}' | b'[' | b']' | b';' | b',' | b'$' | b'*' => true,
            _ => wide_space(&view[at..]).is_some(),
        });
        let len = end.or((!may_grow).then_some(view.len()))?;
        Some((if len > self.limit { Token::LongWord } else { Token::Word }, self.take(len)))
    }

    /// People leave quotes in a value unescaped, so only `"]` or a line's last `]` closes a tag.
    fn tag(&mut self, is_first: bool, was_quoted: bool) -> Found<'a> {
        let (view, may_grow) = self.view();
        let opening = if was_quoted {
            Some(0)
        } else {
            view.iter().position(|&it| it == b'"').map(|at| at + 1)
        };
        let (mut from, mut has_lines) = (0, false);
        let (len, end) = loop {
            let stop = memchr3(b']', b'\n', b'\r', &view[from..]).map(|at| from + at);
            if stop.is_none() && view.len() > self.limit {
                break (piece_len(view), TagEnd::NotYet);
            }
            let stop = stop.or((!may_grow).then_some(view.len()))?;
            let text = trim_end(&view[..stop]);
            let value = opening.and_then(|at| text.get(at..));
            let is_outside = value.is_none_or(|value| {
                let escapes = value.iter().rev().skip(1).take_while(|&&it| it == b'\\');
                value.ends_with(b"\"") && escapes.count() % 2 == 0
            });
            from = stop + 1;
            if view.get(stop) == Some(&b']') {
                if is_outside {
                    break (from, TagEnd::Closed);
                }
            } else if text.ends_with(b"]") {
                break (text.len(), TagEnd::Closed);
            } else {
                // A tag may be broken before and after its value.
                let next = view[stop..].iter().position(|&it| it > b' ').filter(|_| is_outside);
                match next.map(|at| stop + at) {
                    Some(at) if view[at] == if value.is_some() { b']' } else { b'"' } => {
                        (from, has_lines) = (at, true)
                    }
                    None if is_outside && may_grow => return None,
                    _ => break (text.len(), TagEnd::Unclosed),
                }
            }
        };
        self.state.within = match end {
            TagEnd::NotYet => {
                Within::Tag { is_first: false, is_quoted: opening.is_some_and(|at| at <= len) }
            }
            _ => Within::Nothing,
        };
        let text = if has_lines { self.take_lines(len) } else { self.take(len) };
        Some((Token::Tag { is_first, end }, &text[..len - usize::from(end == TagEnd::Closed)]))
    }

    fn comment(&mut self, is_first: bool, has_braces: bool) -> Found<'a> {
        let (view, may_grow) = self.view();
        let (closer, is_long) = (if has_braces { b'}' } else { b'\n' }, view.len() > self.limit);
        let mut end = memchr3(closer, b'\n', b'\r', view);
        let is_one_line = !has_braces || end.is_some_and(|at| view[at] == closer);
        let mut doubt = None;
        if !is_one_line {
            end = view.iter().position(|&byte| byte == closer);
            doubt = next_game(&view[..end.unwrap_or(view.len())]);
        }
        // What seems to be the next game is that, unless a closing brace comes first and soon.
        let brace = doubt.and_then(|at| memchr2(b'{', b'}', &view[at..]).map(|it| view[at + it]));
        let (len, is_whole) = match (end, doubt, brace) {
            (_, Some(at), Some(b'{')) => return self.unclosed(at),
            (Some(end), ..) => (end, true),
            _ if may_grow => return None,
            (_, Some(at), _) if at + SURE_LOOKAHEAD <= self.limit || !is_long => {
                return self.unclosed(at);
            }
            // A piece ends well before any start of a game that is not all in view.
            _ if is_long => (piece_len(&view[..doubt.unwrap_or(self.limit - 16)]), false),
            _ if has_braces => return self.unclosed(view.len()),
            _ => (view.len(), true),
        };
        let mut text = if is_one_line { self.take(len) } else { self.take_lines(len) };
        if is_first {
            text = text.trim_ascii_start();
        }
        if is_whole {
            self.take(has_braces.into());
            (self.state.within, text) = (Within::Nothing, text.trim_ascii_end());
        } else {
            self.state.within =
                Within::Comment { is_first: is_first && text.is_empty(), has_braces };
        }
        Some((Token::Comment { is_first }, text))
    }

    fn unclosed(&mut self, len: usize) -> Found<'a> {
        self.take_lines(self.rest[..len].trim_ascii_end().len());
        self.state.within = Within::Nothing;
        Some((Token::UnclosedComment, b"{"))
    }
}

/// Whether a byte is surely no space, in a test that is the same for digits and letters.
const fn is_common_start(byte: u8) -> bool {
    matches!(byte, b'0'..=b'{') & (byte != b']')
}

/// Where an `Event` tag follows a blank line.
pub(super) fn next_game(text: &[u8]) -> Option<usize> {
    (0..text.len()).find(|&at| {
        matches!(text[..at], [.., b'\n', b'\n'] | [.., b'\n', b'\r', b'\n'] | [.., b'\r', b'\r'])
            && text[at..].starts_with(b"[Event \"")
    })
}
