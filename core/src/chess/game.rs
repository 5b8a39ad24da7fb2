//! A game: a position with its history.

use heapless::Vec;

use super::{Color, Ending, IllegalMove, Move, Outcome, Position, Rules};

/// Plies without a capture or a pawn move after which a draw may be claimed.
const FIFTY_MOVES: u32 = 100;

/// Plies without a capture or a pawn move that end a game. No repetition reaches further back.
pub(crate) const MAX_REVERSIBLE_PLIES: usize = 150;

/// Whether the log holds the longest game that the laws allow, for 35 KB instead of 2.
const HAS_FULL_LOG: bool = cfg!(not(target_os = "none"));

/// Unit tests take the short log, so that they reach its checkpoint.
const LOG_PLIES: usize = if HAS_FULL_LOG && !cfg!(test) { 17_697 } else { 1024 };

/// A game of chess: where it started, its moves, and how it ended.
///
/// The log never refuses a move. When it is full, [`start`](Self::start) moves forward and the
/// oldest moves are forgotten; see [`MAX_PLIES`](Self::MAX_PLIES).
///
/// # Examples
///
/// ```
/// use parlour_core::chess::{Color, Ending, Game, Outcome, Position, Rules};
///
/// let mut game = Game::new(Position::new(Rules::Fide));
/// for text in ["f2f3", "e7e5", "g2g4", "d8h4"] {
///     game.play(text.parse()?)?;
/// }
/// let mate = Outcome { winner: Some(Color::Black), ending: Ending::Checkmate };
/// assert_eq!(game.outcome(), Some(mate));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    position: Position,
    moves: Vec<Move, LOG_PLIES>,
    /// The keys of the earlier positions since the last capture or pawn move, oldest first.
    keys: Vec<u64, MAX_REVERSIBLE_PLIES>,
    /// An end that the moves do not show.
    declared: Option<Outcome>,
}

impl Game {
    /// The plies that the log holds: 17,697, the longest legal game. On bare metal it is 1,024.
    pub const MAX_PLIES: usize = LOG_PLIES;

    /// A game that starts from `start`.
    pub const fn new(start: Position) -> Self {
        Self { start, position: start, moves: Vec::new(), keys: Vec::new(), declared: None }
    }

    /// Starts again from `start`, without a second game on the stack.
    pub(crate) fn restart(&mut self, start: Position) {
        (self.start, self.position, self.declared) = (start, start, None);
        self.moves.clear();
        self.keys.clear();
    }

    /// The position before the first of [`moves`](Self::moves).
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The moves played, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after `ply` moves of the log, if it has that many.
    pub fn position_at(&self, ply: usize) -> Option<Position> {
        let mut position = self.start;
        for &mv in self.moves.get(..ply)? {
            position.play_unchecked(mv);
        }
        Some(position)
    }

    /// The keys of the earlier positions that could still recur, oldest first.
    pub(crate) fn repetition_keys(&self) -> &[u64] {
        &self.keys
    }

    /// The end that was declared, if the moves alone do not show it.
    pub(crate) const fn declared(&self) -> Option<Outcome> {
        self.declared
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// An illegal move, or any move once the game has ended, is refused and changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.position.check(mv)?;
        self.replay(mv)
    }

    /// Plays a move from a record, in which play may have gone on past a draw or a declared end.
    /// It may be the [null move](Move::NULL).
    ///
    /// # Errors
    ///
    /// An illegal move is refused and changes nothing.
    pub fn replay(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.position.check_recorded(mv)?;
        if self.moves.is_full() {
            self.checkpoint();
        }
        let pushed = self.moves.push(mv);
        debug_assert!(pushed.is_ok(), "the checkpoint makes room");
        self.advance(mv);
        self.declared = None;
        Ok(())
    }

    /// Takes back the last move, and with it any end of the game. `None` if the log is empty.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.declared = None;
        self.position = self.start;
        self.keys.clear();
        for ply in 0..self.moves.len() {
            self.advance(self.moves[ply]);
        }
        Some(last)
    }

    /// How the game ended, if it has. Mate comes before any draw.
    pub fn outcome(&self) -> Option<Outcome> {
        self.declared
            .or_else(|| self.position.final_outcome())
            .or_else(|| self.forced_draw().map(Outcome::draw))
    }

    /// The draw that may be claimed now: threefold repetition or fifty moves, under the FIDE laws.
    pub fn claimable_draw(&self) -> Option<Ending> {
        if self.position.rules() == Rules::Simple || self.outcome().is_some() {
            None
        } else if self.occurrences() >= 3 {
            Some(Ending::Threefold)
        } else {
            (self.position.halfmove_clock() >= FIFTY_MOVES).then_some(Ending::FiftyMoves)
        }
    }

    /// Ends the game by the [`claimable_draw`](Self::claimable_draw), if there is one.
    pub fn claim_draw(&mut self) -> Option<Ending> {
        let ending = self.claimable_draw()?;
        self.end(Outcome::draw(ending));
        Some(ending)
    }

    /// Ends the game as a loss for `loser`, unless it has ended.
    pub fn resign(&mut self, loser: Color) {
        self.end(Outcome { winner: Some(!loser), ending: Ending::Resignation });
    }

    /// Ends the game as a draw, unless it has ended.
    pub fn agree_draw(&mut self) {
        self.end(Outcome::draw(Ending::Agreement));
    }

    /// Ends the game because `late` ran out of time, unless it has ended.
    ///
    /// That is a loss, or a draw if the other side lacks the material to mate.
    pub fn flag(&mut self, late: Color) {
        let winner = self.position.can_win(!late).then_some(!late);
        self.end(Outcome { winner, ending: Ending::Timeout });
    }

    /// Sets the result that a record gives.
    ///
    /// It overrides a draw that the players played on from, but not mate or stalemate. If the game
    /// has already ended with the same winner, the reason it ended for stays.
    pub fn declare(&mut self, outcome: Outcome) {
        let agrees = self.outcome().is_some_and(|known| known.winner == outcome.winner);
        if !agrees && self.position.has_moves() {
            self.declared = Some(outcome);
        }
    }

    fn end(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.declared = Some(outcome);
        }
    }

    fn forced_draw(&self) -> Option<Ending> {
        if self.position.is_dead() {
            Some(Ending::DeadPosition)
        } else if self.position.halfmove_clock() >= MAX_REVERSIBLE_PLIES as u32 {
            Some(Ending::SeventyFiveMoves)
        } else {
            (self.occurrences() >= 5).then_some(Ending::Fivefold)
        }
    }

    /// How often the position has stood, this time included.
    fn occurrences(&self) -> usize {
        1 + self.keys.iter().filter(|&&key| key == self.position.key()).count()
    }

    fn advance(&mut self, mv: Move) {
        if self.keys.is_full() {
            self.keys.remove(0);
        }
        let pushed = self.keys.push(self.position.key());
        debug_assert!(pushed.is_ok(), "the oldest key made room");
        self.position.play_unchecked(mv);
        if self.position.halfmove_clock() == 0 {
            self.keys.clear();
        }
    }

    /// Forgets the oldest quarter of the log, and on to the next capture or pawn move.
    ///
    /// No earlier position can recur after such a move, so the new start and the moves that are
    /// left still tell every repetition. A legal game has one every 150 plies.
    fn checkpoint(&mut self) {
        let least = LOG_PLIES / 4;
        let mut dropped = 0;
        for &mv in &self.moves[..least + MAX_REVERSIBLE_PLIES] {
            self.start.play_unchecked(mv);
            dropped += 1;
            if dropped >= least && self.start.halfmove_clock() == 0 {
                break;
            }
        }
        self.moves.copy_within(dropped.., 0);
        self.moves.truncate(LOG_PLIES - dropped);
    }
}

#[cfg(test)]
mod tests {
    use rand_core::SeedableRng;
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;
    use crate::chess::Role;
    use crate::random::below;

    /// A random move that puts off captures and pawn moves for as long as the laws allow.
    fn dawdle(game: &Game, rng: &mut Xoshiro256PlusPlus) -> Option<Move> {
        let position = game.position();
        let resets_clock = |&mv: &Move| {
            position.captured_by(mv).is_some() || position.role_at(mv.from()) == Some(Role::Pawn)
        };
        let is_late = position.halfmove_clock() > 120;
        let wanted: std::vec::Vec<_> =
            position.legal_moves().filter(|mv| resets_clock(mv) == is_late).collect();
        let choice = wanted.get(below(rng, wanted.len() as u32) as usize);
        choice.copied().or_else(|| position.legal_moves().next())
    }

    #[test]
    fn a_full_log_moves_its_start_and_still_tells_the_whole_state() {
        let mut checkpoints = 0;
        for seed in 0..8 {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut game = Game::new(Position::new(Rules::Fide));
            let mut expected = *game.position();
            while let Some(mv) = dawdle(&game, &mut rng).filter(|_| game.outcome().is_none()) {
                let was_full = game.moves().len() == Game::MAX_PLIES;
                game.play(mv).unwrap();
                expected.play(mv).unwrap();
                assert_eq!(*game.position(), expected);
                if was_full {
                    checkpoints += 1;
                    assert_eq!(game.start().halfmove_clock(), 0);
                    assert!(game.moves().len() > Game::MAX_PLIES / 2);
                    let mut replayed = Game::new(*game.start());
                    game.moves().iter().try_for_each(|&mv| replayed.play(mv)).unwrap();
                    assert_eq!(replayed, game);
                }
            }
        }
        assert!(checkpoints >= 8, "{checkpoints}");
    }
}
