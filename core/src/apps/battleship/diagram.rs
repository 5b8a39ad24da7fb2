//! One chart outside any game, as a lesson shows it.

use super::text::{Dialect, Message};
use super::view::{Board, Phase, Sea, View};
use super::{lines, screen};
use crate::battleship::{Cell, Cells, Chart, Log, Player, Shot, read_cell};
use crate::console::app::{Context, Input, Scene};
use crate::console::widgets::{Area, Page, Surface};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Diagram {
    pub(crate) chart: Chart,
    /// The cells that are pointed out.
    pub(crate) marks: Cells,
}

impl Diagram {
    /// Draws it where a game has the first of its two seas, and returns the room of the second.
    pub(crate) fn draw(&self, surface: &mut Surface) -> Area {
        screen::draw_beside_panel(surface, &self.view(surface.scene), &self.sea())
    }

    pub(crate) fn print(&self, page: &mut Page) {
        lines::board(page, &self.view(page.scene));
    }

    /// The cell that `input` names, if it can be shot at. Otherwise it says what is wrong.
    pub(crate) fn take(&self, input: Input, cx: &mut Context) -> Option<Cell> {
        let dialect = self.dialect(&cx.scene());
        let cell = match input {
            Input::Cell(x, y) => Cell::new(x, y)?,
            Input::Line(text) => read_cell(dialect.rules, text)
                .inspect_err(|_| cx.complain(text, dialect.bad_cell(text).under(dialect)))
                .ok()?,
            Input::Enter | Input::Answer(_) => return None,
        };
        let refuse = |&error: &_| cx.say(Message::BadShot(cell, error).under(dialect));
        self.chart.check(cell).inspect_err(refuse).ok().map(|()| cell)
    }

    pub(crate) fn say_answer(&self, cell: Cell, shot: Shot, cx: &mut Context) {
        let answer = Message::Answer { at: Some(cell), shot, ship: None, is_own: false };
        cx.say(answer.under(self.dialect(&cx.scene())));
    }

    fn dialect(&self, scene: &Scene) -> Dialect {
        Dialect::of(*self.chart.rules(), scene)
    }

    const fn sea(&self) -> Sea<'static> {
        let (chart, ships, log) = (self.chart, Cells::EMPTY, &Log::EMPTY);
        Sea { owner: None, chart, fleet: None, ships, log, shots: 0 }
    }

    fn view(&self, scene: &Scene) -> View<'static> {
        View {
            dialect: self.dialect(scene),
            board: Board::Battle([self.sea()].into_iter().collect()),
            is_over: false,
            phase: Some(Phase::Shoot(Player::One)),
            hand: Default::default(),
            aimed: self.marks,
            heat: None,
            step: None,
            holds: [true, false],
            par: [None; 2],
        }
    }
}
