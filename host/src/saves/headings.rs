//! The headings of the games in a PGN text, kept small so that a large file can be listed.

use std::io;

use parlour_core::chess::opening::Opening;
use parlour_core::chess::pgn::{ErrorKind, Event, Reader, Text, Visitor};
use parlour_core::chess::{Move, Position, Rules};
use parlour_core::console::{GameKind, Heading};

use crate::text;

/// The characters of a tag that a list shows and searches.
const MAX_CHARACTERS: usize = 100;
/// No named opening takes so many moves.
const OPENING_PLIES: usize = 60;

/// A heading's texts in one allocation, with tabs between them. No text has a control code.
#[derive(Debug)]
pub(crate) struct Fields(Box<str>);

impl Fields {
    pub(crate) fn heading(&self) -> Heading<'_> {
        let mut fields = self.0.split('\t');
        let [date, game, white, black, result, opening] =
            [(); 6].map(|()| fields.next().unwrap_or_default());
        Heading { date, game, white, black, result, opening }
    }
}

impl From<&Heading<'_>> for Fields {
    fn from(heading: &Heading<'_>) -> Self {
        Self(heading.fields().join("\t").into())
    }
}

/// Hands `each` the number and the heading of every game. One that is refused has the result `?`.
pub(super) fn read(mut text: text::Text, mut each: impl FnMut(u32, Fields)) -> io::Result<()> {
    let (mut reader, mut game) = (Reader::new(), Game::default());
    let mut note = |event, game: &Game| match event {
        Event::Game(summary) => each(summary.number, game.fields(summary.score())),
        Event::Error(error) => each(error.game(), game.fields("?")),
    };
    text.pour(&mut |bytes| {
        for &byte in bytes {
            if let Some(event) = reader.visit(byte, &mut game) {
                note(event, &game);
            }
        }
        true
    })?;
    while let Some(event) = reader.finish_visit(&mut game) {
        note(event, &game);
    }
    Ok(())
}

/// What has been read of one game.
#[derive(Default)]
struct Game {
    tags: [String; TAGS.len()],
    start: Option<Position>,
    first_moves: Vec<Move>,
}

const TAGS: [&str; 5] = ["Date", "White", "Black", "ECO", "Opening"];

impl Game {
    fn fields(&self, result: &str) -> Fields {
        let [date, white, black, eco, name] = self.tags.each_ref().map(|value| {
            if value.trim_matches(['?', '.']).is_empty() { "" } else { value.as_str() }
        });
        let reached = || Opening::reached(self.start.as_ref()?, self.first_moves.iter().copied());
        let named = if name.is_empty() { reached() } else { None };
        let opening = named.map_or_else(|| format!("{eco} {name}"), |it| it.to_string());
        let is_simple = self.start.is_some_and(|it| it.rules() != Rules::Fide);
        let game = if is_simple { GameKind::SimpleChess } else { GameKind::Chess }.name();
        (&Heading { date, game, white, black, result, opening: opening.trim() }).into()
    }
}

impl Visitor for Game {
    fn begin_game(&mut self, _: u32) {
        *self = Self::default();
    }

    fn tag(&mut self, name: &str, value: Text) -> Result<(), ErrorKind> {
        if let Some(index) = TAGS.iter().position(|&it| it == name) {
            self.tags[index] = value.chars().take(MAX_CHARACTERS).collect();
        }
        Ok(())
    }

    fn begin_moves(&mut self, start: &Position) -> Result<(), ErrorKind> {
        self.start = Some(*start);
        Ok(())
    }

    fn main_move(&mut self, mv: Move, _: &Position) -> Result<(), ErrorKind> {
        if self.first_moves.len() < OPENING_PLIES {
            self.first_moves.push(mv);
        }
        Ok(())
    }
}
