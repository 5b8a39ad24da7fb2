//! The waters in sentences: the last shot, a row, a column, a cell.

use core::fmt::{self, Display};

use super::Battleship;
use super::text::{Message, SeaLocalizer};
use super::view::{Board, Mark};
use crate::battleship::{Cell, Cells, Rules, read_cell};
use crate::mode::{CommandSpec, Context, Mode, Verbatim};
use crate::modes::common::{FILE, RANK, SQUARE, completed};
use crate::text::{self, joined};

impl Battleship {
    pub(super) fn describe_last(&mut self, cx: &mut Context) {
        let last = match self.game.board(None) {
            Board::Battle(seas) => seas.iter().find_map(|it| Some((it.shooter(), it.last_shot()?))),
            Board::Harbour(_) | Board::Hidden => None,
        };
        let Some((shooter, (cell, shot))) = last else { return self.say(Message::NoMovesYet, cx) };
        self.say(Message::Fires(shooter, cell), cx);
        self.say(Message::Shot(shot), cx);
    }

    pub(super) fn describe_row(&mut self, argument: &str, cx: &mut Context) {
        let rules = self.game.rules();
        let prefix = if rules == Rules::Classic { "0," } else { "A" };
        let cell =
            completed(argument, |f| write!(f, "{prefix}{argument}"), |it| read_cell(rules, it));
        let row =
            |y| (Message::Row(y), rules.board().into_iter().filter(|it| it.y() == y).collect());
        self.describe(&RANK, cell.map(Cell::y).map(row), cx);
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
        let cell = read_cell(self.game.rules(), argument).ok();
        self.describe(&SQUARE, cell.map(|it| (Message::Square, Cells::from(it))), cx);
    }

    /// Says what is known of some cells: in the waters that the port fires into, or in its harbour.
    fn describe(&self, command: &CommandSpec, part: Option<(Message, Cells)>, cx: &mut Context) {
        let Some((title, cells)) = part else { return cx.say(command.usage()) };
        let (view, shooter) =
            (self.view(&cx.scene()), cx.session.player_at(cx.port(), self.turn()));
        let localizer = SeaLocalizer { base: cx.localizer(), rules: view.rules };
        let sentences = fmt::from_fn(|f| match &view.board {
            Board::Harbour(fleet) => {
                marks(localizer, title, &Mark::in_harbour(fleet), cells, true).fmt(f)
            }
            Board::Battle(seas) => (seas.iter().filter(|sea| sea.shooter() == shooter))
                .try_for_each(|sea| {
                    marks(localizer, title, &Mark::at_sea(sea), cells, true).fmt(f)
                }),
            Board::Hidden => localizer.base.say(text::Message::PressEnterFirst).fmt(f),
        });
        let text = localizer.base.render(&Verbatim(sentences));
        cx.say(Verbatim(&text));
    }
}

/// `cells` grouped by what they show. A whole board is too long to hear with its water.
pub(super) fn marks<'a>(
    localizer: SeaLocalizer<'a>,
    title: Message,
    mark_at: &'a dyn Fn(Cell) -> Mark,
    cells: Cells,
    with_water: bool,
) -> impl Display {
    fmt::from_fn(move |f| {
        let kinds = [Mark::Ship, Mark::Hit, Mark::Sunk, Mark::Miss, Mark::Halo, Mark::Water];
        let mut is_empty = true;
        write!(f, "{}.", localizer.say(title))?;
        for &mark in &kinds[..if with_water { 6 } else { 4 }] {
            let found: Cells = cells.into_iter().filter(|&cell| mark_at(cell) == mark).collect();
            if !found.is_empty() {
                let names = found.into_iter().map(|cell| cell.name(localizer.rules));
                write!(
                    f,
                    " {}: {}.",
                    localizer.say(Message::Mark(mark)),
                    joined(names, localizer.base.semicolon())
                )?;
                is_empty = false;
            }
        }
        if is_empty { write!(f, " {}", localizer.say(Message::NothingThere)) } else { Ok(()) }
    })
}
