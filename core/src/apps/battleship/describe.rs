//! The waters in sentences: the last shot, a row, a column, a cell.

use core::fmt::{self, Display};

use super::Battleship;
use super::text::{Message, SeaLocalizer};
use super::view::{Board, Mark, Marks};
use crate::apps::common::{FILE, RANK, SQUARE, completed};
use crate::battleship::read_cell;
use crate::battleship::{Cell, Cells};
use crate::console::app::{CommandSpec, Context, Verbatim};
use crate::console::text::{self, joined};

impl Battleship {
    pub(super) fn describe_last(&mut self, cx: &mut Context) {
        let step = self.state(cx).step;
        self.say_last(step.map_or(self.game.shots(), usize::from), cx);
    }

    pub(super) fn describe_row(&mut self, argument: &str, cx: &mut Context) {
        let dialect = self.dialect(&cx.scene());
        let y = (0..dialect.rules.size()).find(|&y| argument.parse() == Ok(dialect.axes.row(y)));
        let row = |y| {
            (Message::Row(y), dialect.rules.board().into_iter().filter(|it| it.y() == y).collect())
        };
        self.describe(&RANK, y.map(row), cx);
    }

    pub(super) fn describe_column(&mut self, argument: &str, cx: &mut Context) {
        let rules = self.game.rules();
        let suffix = if argument.parse::<u8>().is_ok() { ",0" } else { "1" };
        let cell =
            completed(argument, |f| write!(f, "{argument}{suffix}"), |it| read_cell(rules, it));
        let column =
            |x| (Message::Column(x), rules.board().into_iter().filter(|it| it.x() == x).collect());
        self.describe(&FILE, cell.map(Cell::x).map(column), cx);
    }

    pub(super) fn describe_cell(&mut self, argument: &str, cx: &mut Context) {
        match (read_cell(self.game.rules(), argument), self.known_marks(cx)) {
            (Err(_), _) => cx.say(SQUARE.usage()),
            (Ok(cell), Some(marks)) => self.say(Message::CellIs(cell, marks.at(cell)), cx),
            (Ok(_), None) => cx.say(text::Message::PressEnterFirst),
        }
    }

    fn describe(&self, command: &CommandSpec, part: Option<(Message, Cells)>, cx: &mut Context) {
        let Some((title, cells)) = part else { return cx.say(command.usage()) };
        let Some(known) = self.known_marks(cx) else {
            return cx.say(text::Message::PressEnterFirst);
        };
        let localizer = self.dialect(&cx.scene()).localizer(cx.scene().localizer);
        let text = localizer.base.render(&Verbatim(marks(localizer, title, &known, cells, true)));
        cx.say(Verbatim(&text));
    }

    /// The waters that the port fires into, or its harbour.
    fn known_marks(&self, cx: &Context) -> Option<Marks> {
        let (view, shooter) =
            (self.view(&cx.scene()), self.table.seats.player_at(cx.port(), self.game.turn()));
        match &view.board {
            Board::Harbour(fleet) => Some(Marks::in_harbour(fleet)),
            Board::Battle(seas) => {
                seas.iter().find(|it| it.shooter() == shooter).map(|it| view.marks(it))
            }
            Board::Hidden => None,
        }
    }
}

/// `cells` grouped by what they show. A whole board is too long to hear with its water.
pub(super) fn marks<'a>(
    localizer: SeaLocalizer<'a>,
    title: Message,
    marks: &'a Marks,
    cells: Cells,
    with_water: bool,
) -> impl Display {
    use Mark::*;
    fmt::from_fn(move |f| {
        let kinds = [Aimed, Ship, Hit, Sunk, Miss, Halo, Water];
        let mut is_empty = true;
        write!(f, "{}.", localizer.say(title))?;
        for &mark in &kinds[..if with_water { 7 } else { 5 }] {
            let found: Cells = cells.into_iter().filter(|&cell| marks.at(cell) == mark).collect();
            if !found.is_empty() {
                let names = found.into_iter().map(|cell| cell.label(localizer.dialect.axes));
                let names = joined(names, localizer.base.semicolon());
                write!(f, " {}: {names}.", localizer.say(Message::Mark(mark)))?;
                is_empty = false;
            }
        }
        if is_empty { write!(f, " {}", localizer.say(Message::NothingThere)) } else { Ok(()) }
    })
}
