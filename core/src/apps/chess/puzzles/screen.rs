//! The board, and beside it the player's rating and the moves.

use super::text::Message;
use super::{Exercise, Puzzles, Stage};
use crate::apps::chess::board::{Board, MoveList};
use crate::console::app::Scene;
use crate::console::widgets::{Area, Card, Paint, Surface};

const TITLE_ROWS: usize = 5;

impl Puzzles {
    pub(super) fn board(&self, scene: &Scene) -> Board<'_> {
        let mut board = Board::new(self.game.position(), self.facing(scene));
        board.last = self.game.moves().last().copied();
        board.marked(self.marks).during(self.dialog)
    }

    pub(super) fn draw_panel(&self, surface: &mut Surface, area: Area) {
        let mut card = Card::new(area);
        let mut heading = Card::new(card.rows(TITLE_ROWS));
        match &self.exercise {
            Some(Exercise::Puzzle(attempt)) => {
                let rating = self.record.rating;
                let paint = [Paint::Bad, Paint::Strong, Paint::Good]
                    [(attempt.change.signum() + 1) as usize];
                heading.line(surface, &Message::Rating(rating.points, attempt.change), paint);
                heading.line(surface, &Message::Tally(rating), Paint::Faint);
                heading.line(surface, &Message::Cards(self.record.cards), Paint::Faint);
                heading.rows(1);
                heading.line(surface, &attempt.title(), Paint::Plain);
            }
            Some(Exercise::Drill(drill)) => {
                heading.line(surface, &Message::DrillTitle(*drill), Paint::Strong)
            }
            None => {}
        }
        let task = if self.stage == Stage::Done {
            Message::SpaceAnalyses
        } else {
            Message::YouPlay(self.solver)
        };
        card.line(surface, &task, Paint::Accent);
        card.rows(1);
        let (start, length) = (self.game.start(), self.game.moves().len());
        let moves = MoveList { start, length, current: length, note: &|_| None };
        moves.draw(surface, card.rest, self.game.moves().iter().copied());
    }
}
