//! The board, and beside it the player's rating and the moves.

use super::text::Message;
use super::{Exercise, Puzzles, Stage};
use crate::mode::{Localize, Scene, Surface};
use crate::modes::chess::screen::{Board, MoveList};
use crate::terminal::screen::{Area, Paint};

/// The rows above the moves.
const HEADING: usize = 7;

impl Puzzles {
    pub(super) fn board(&self, scene: &Scene) -> Board<'_> {
        let mut board = Board::new(self.game.position(), self.facing(scene));
        (board.last, board.hints) = (self.game.moves().last().copied(), self.marks);
        board.during(self.dialog)
    }

    pub(super) fn draw_panel(&self, surface: &mut Surface, area: Area) {
        let mut row = |row: usize, message: &dyn Localize, paint: Paint| {
            let text = surface.scene.localizer.say(message);
            surface.canvas.text_cut(area.x, area.y + row, area.right(), text, paint.alone());
        };
        match &self.exercise {
            Some(Exercise::Puzzle(attempt)) => {
                let rating = self.record.rating;
                let paint = [Paint::Bad, Paint::Strong, Paint::Good]
                    [(attempt.change.signum() + 1) as usize];
                row(0, &Message::Rating(rating.points, attempt.change), paint);
                row(1, &Message::Tally(rating), Paint::Faint);
                row(2, &Message::Cards(self.record.cards), Paint::Faint);
                row(4, &attempt.title(), Paint::Plain);
            }
            Some(Exercise::Drill(drill)) => row(0, &Message::DrillTitle(*drill), Paint::Strong),
            None => {}
        }
        if self.stage == Stage::Done {
            row(5, &Message::SpaceAnalyses, Paint::Accent);
        } else {
            row(5, &Message::YouPlay(self.solver), Paint::Accent);
        }
        let (start, length) = (self.game.start(), self.game.moves().len());
        let list = Area { y: area.y + HEADING, height: area.height - HEADING, ..area };
        let moves = MoveList { start, length, current: length, note: &|_| None };
        moves.draw(surface, list, self.game.moves().iter().copied());
    }
}
