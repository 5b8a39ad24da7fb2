//! Answers about one part of the board, in sentences: the last move, a rank, a file, a square.

use core::fmt;

use super::Control;
use crate::battleship::{self, Cell, Cells, Rules};
use crate::chess::{Bitboard, Color, Position, Square};
use crate::console::Console;
use crate::console::input::{Command, Word};
use crate::console::output::sentences;
use crate::console::text::Message;
use crate::table::{Board, Game, Table, color_of};

impl Control<'_> {
    pub(super) fn describe(&mut self, command: Command, argument: &str) {
        let Some(table) = self.table() else { return };
        let is_understood = match (command, table.kind().sea(), self.shown_position()) {
            (Command::Last, ..) => return self.describe_last(),
            (_, Some(rules), _) => self.describe_cells(rules, command, argument),
            (_, _, Some(position)) => self.describe_squares(&position, command, argument),
            _ => None,
        };
        if is_understood.is_none() {
            self.say(Message::Usage(command));
        }
    }

    fn describe_last(&mut self) {
        let Some(table) = self.table() else { return };
        if let Game::Chess(game) = &table.game {
            let shown = self.room().client(self.port).look.review.unwrap_or(game.moves().len());
            let last = shown
                .checked_sub(1)
                .and_then(|ply| Some((game.position_at(ply)?, *game.moves().get(ply)?)));
            return match last {
                Some((before, mv)) => self.say_move(&before, mv),
                None => self.say(Message::StartingPosition),
            };
        }
        let last = match table.view(None).board {
            Board::Battle(seas) => {
                seas.iter().find_map(|sea| Some((sea.shooter(), sea.last_shot()?)))
            }
            _ => None,
        };
        match last {
            Some((shooter, (cell, shot))) => {
                self.say(Message::Fires(shooter, cell));
                self.say(Message::Shot(shot));
            }
            None => self.say(Message::NoMovesYet),
        }
    }

    fn describe_squares(
        &mut self,
        position: &Position,
        command: Command,
        argument: &str,
    ) -> Option<()> {
        let own = self.table().map(|table| color_of(table.player_at(self.port)));
        let side = |color: Color| (Message::Side(Some(color)), position.by_color(color));
        let (title, squares) = match command {
            Command::Rank => {
                let rank =
                    completed(argument, |f| write!(f, "a{argument}"), str::parse::<Square>)?.rank();
                (Message::Row(rank), Bitboard::rank(rank))
            }
            Command::File => {
                let file =
                    completed(argument, |f| write!(f, "{argument}1"), str::parse::<Square>)?.file();
                (Message::Column(file), Bitboard::file(file))
            }
            Command::Square => {
                let square: Square = argument.parse().ok()?;
                (Message::Square, Bitboard::from(square))
            }
            _ => match Word::read(argument) {
                Some(Word::Side(Some(color))) => side(color),
                _ => side(own.filter(|_| argument.is_empty())?),
            },
        };
        let voice = self.room().voice(self.port);
        let text =
            voice.render(Message::Verbatim(&sentences::pieces(voice, title, position, squares)));
        self.say(Message::Verbatim(&text));
        Some(())
    }

    fn describe_cells(&mut self, rules: Rules, command: Command, argument: &str) -> Option<()> {
        let read = |text: &str| battleship::read_cell(rules, text);
        let line = |is_in: &dyn Fn(Cell) -> bool| {
            rules.board().into_iter().filter(|&it| is_in(it)).collect()
        };
        let (title, cells): (_, Cells) = match command {
            Command::Rank => {
                let prefix = if rules == Rules::Classic { "0," } else { "A" };
                let y = completed(argument, |f| write!(f, "{prefix}{argument}"), read)?.y();
                (Message::Row(y), line(&|cell| cell.y() == y))
            }
            Command::File => {
                let suffix = if argument.parse::<u8>().is_ok() { ",0" } else { "1" };
                let x = completed(argument, |f| write!(f, "{argument}{suffix}"), read)?.x();
                (Message::Column(x), line(&|cell| cell.x() == x))
            }
            _ => (Message::Square, Cells::from(read(argument).ok()?)),
        };
        let Console { room, .. } = &*self.console;
        let (voice, table): (_, &Table) = (room.voice(self.port), self.table()?);
        let view = table.view(room.viewer(self.port));
        let shooter = table.player_at(self.port);
        let text = voice.render(Message::Verbatim(&sentences::cells(
            voice,
            title,
            &view.board,
            shooter,
            cells,
        )));
        self.say(Message::Verbatim(&text));
        Some(())
    }
}

/// Reads half a coordinate by completing it to a whole one, so that the notation stays in one place.
fn completed<T, E>(
    half: &str,
    whole: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result,
    read: impl Fn(&str) -> Result<T, E>,
) -> Option<T> {
    let text: heapless::String<8> = heapless::format!("{}", fmt::from_fn(whole)).ok()?;
    read(&text).ok().filter(|_| half.chars().count() == 1)
}
