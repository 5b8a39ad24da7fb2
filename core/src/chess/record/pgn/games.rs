//! The games of a text that is in memory whole.

use core::iter::from_fn;

use super::lexer::{Lexer, State, Token};
use super::tags::Tag;
use super::{Error, ErrorKind, Reader, Text, Visitor};
use crate::chess::{Game, Move, Position, Rules};

/// The games of a PGN text, in their order. One that is refused does not spoil the others.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::pgn;
///
/// let text = r#"[White "Ann"] 1. e4 {best by test} e5 (1... c5) 2. Nf3 1-0
///               [White "Bob"] 1. e4 e4 *"#;
/// let mut games = pgn::games(text);
///
/// let first = games.next().unwrap()?;
/// assert_eq!(first.tag("White").unwrap().to_string(), "Ann");
/// let moves: Vec<_> = first.game.moves().iter().map(ToString::to_string).collect();
/// assert_eq!(moves, ["e2e4", "e7e5", "g1f3"]);
///
/// let error = games.next().unwrap().unwrap_err();
/// assert_eq!((error.line(), error.token()), (2, "e4"));
/// # Ok::<(), pgn::Error>(())
/// ```
pub fn games(
    text: &(impl AsRef<[u8]> + ?Sized),
) -> impl Iterator<Item = Result<TaggedGame<'_>, Error>> {
    let text = text.as_ref();
    let (mut reader, mut rest) = (Reader::new(), text);
    from_fn(move || {
        let mut record = TaggedGame { game: Game::new(Position::new(Rules::Fide)), text };
        let answer = reader.read(&mut rest, &mut record).or_else(|| reader.finish(&mut record))?;
        Some(answer.map(|summary| {
            if let Some(result) = summary.result {
                record.game.declare(result);
            }
            record.text = &text[reader.span().start as usize..reader.span().end as usize];
            record
        }))
    })
}

/// One of the [`games`] of a text.
#[derive(Clone, Debug)]
pub struct TaggedGame<'a> {
    /// The start, the main line and the result.
    pub game: Game,
    /// Its part of the text, from which a [`TreeLoader`](super::TreeLoader) reads all its notes.
    pub text: &'a [u8],
}

impl<'a> TaggedGame<'a> {
    /// The names and values of the tags, in their order.
    pub fn tags(&self) -> impl Iterator<Item = (&'a str, Text<'a>)> + use<'a> {
        let (rest, limit) = (self.text, self.text.len());
        let mut lexer =
            Lexer { rest, end: limit as u64, is_last: true, limit, state: State::default() };
        // The tags end at the first word that is outside any brackets.
        let mut has_brackets = false;
        from_fn(move || lexer.next())
            .take_while(move |&(token, _)| {
                has_brackets |= token == Token::Open;
                has_brackets || token != Token::Word
            })
            .filter(|(token, _)| matches!(token, Token::Tag { .. }))
            .filter_map(|(_, text)| Tag::new(text, true))
            .map(|tag| (tag.name, Text::tag(tag.value())))
    }

    /// A tag's value. Letter case does not matter, and of a repeated tag the last counts.
    pub fn tag(&self, name: &str) -> Option<Text<'a>> {
        self.tags().filter(|tag| tag.0.eq_ignore_ascii_case(name)).last().map(|tag| tag.1)
    }
}

impl Visitor for TaggedGame<'_> {
    fn begin_moves(&mut self, start: &Position) -> Result<(), ErrorKind> {
        self.game.restart(*start);
        Ok(())
    }

    fn main_move(&mut self, mv: Move, _: &Position) -> Result<(), ErrorKind> {
        self.game.replay(mv).map_err(|why| ErrorKind::Move(why.into()))
    }
}
