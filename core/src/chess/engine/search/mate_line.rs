//! Completing the line of a mate, whose end the search often takes from the hash table.

use super::worker::SearchWorker;
use crate::chess::engine::score::{MATE, is_mate};
use crate::chess::{Move, Position, Rules};

impl SearchWorker<'_> {
    /// Follows each line that ends short of its mate, for as long as the table knows the way.
    #[inline(never)]
    pub(super) fn complete_mate_lines(&mut self) {
        for rank in 0..self.lines.len() {
            let (score, mut position) = (self.lines[rank].score(), *self.request.position());
            if !is_mate(score) || position.rules() != Rules::Fide {
                continue;
            }
            self.lines[rank].moves().iter().for_each(|&mv| position.play_unchecked(mv));
            for plies in (0..MATE - score.abs() - self.lines[rank].moves().len() as i32).rev() {
                let mut moves = position.legal_moves();
                let next = moves.find(|&mv| self.is_mate_in(plies, &after(&position, mv)));
                let Some(mv) = next.filter(|&mv| self.lines[rank].push(mv)) else { break };
                position.play_unchecked(mv);
            }
        }
        self.report.variation = self.lines[0];
    }

    /// Whether it is known that mate comes in so many `plies`. If they are odd, the mover gives it.
    fn is_mate_in(&self, plies: i32, position: &Position) -> bool {
        let score = if plies % 2 == 1 { MATE - plies } else { plies - MATE };
        match plies {
            0 => position.is_checkmate(),
            1 => position.legal_moves().any(|mv| self.is_mate_in(0, &after(position, mv))),
            _ => self.table.probe(position.key(), 0).is_some_and(|hit| hit.score == score),
        }
    }
}

fn after(position: &Position, mv: Move) -> Position {
    let mut after = *position;
    after.play_unchecked(mv);
    after
}
