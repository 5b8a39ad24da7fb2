//! A game: a position with its history.

use heapless::Vec;

use crate::chess::{Color, Ending, IllegalMove, Move, Outcome, Position, Rules};

/// Plies without a capture or a pawn move after which a draw may be claimed.
const FIFTY_MOVES: u32 = 100;

/// Plies without a capture or a pawn move that end a game. No repetition reaches further back.
pub(crate) const MAX_REVERSIBLE_PLIES: usize = 150;

/// Whether the log holds the longest game that the laws allow, for 35 KB instead of 2.
const HAS_FULL_LOG: bool = cfg!(any(feature = "full-log", not(target_os = "none")));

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
#[derive(Debug)]
pub struct Game {
    start: Position,
    position: Position,
    moves: Vec<Move, LOG_PLIES>,
    /// The keys of the earlier positions since the last capture or pawn move, oldest first.
    keys: Vec<u64, MAX_REVERSIBLE_PLIES>,
    /// An end that the moves do not show.
    declared: Option<Outcome>,
    /// The position's own outcome, which screens ask for often and a proof may take long to find.
    /// The outer `None` is a game fresh from [`new`](Self::new), which as a `const fn` cannot look.
    verdict: Option<Option<Outcome>>,
    has_arbiter: bool,
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self { moves: self.moves.clone(), keys: self.keys.clone(), ..*self }
    }

    /// It copies only the part of the log that is used, and nothing by way of the stack.
    fn clone_from(&mut self, other: &Self) {
        let Self { start, position, ref moves, ref keys, declared, verdict, has_arbiter } = *other;
        self.restart(start);
        self.moves.extend(moves.iter().copied());
        self.keys.extend(keys.iter().copied());
        (self.position, self.declared) = (position, declared);
        (self.verdict, self.has_arbiter) = (verdict, has_arbiter);
    }
}

/// The other fields follow from these.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.start, &self.moves, self.declared) == (&other.start, &other.moves, other.declared)
    }
}

impl Eq for Game {}

impl Game {
    /// The plies that the log holds: 17,697, the longest legal game. On bare metal it is 1,024,
    /// unless a board that has the RAM turns the feature `full-log` on.
    pub const MAX_PLIES: usize = LOG_PLIES;

    /// A game that starts from `start`.
    pub const fn new(start: Position) -> Self {
        Self {
            start,
            position: start,
            moves: Vec::new(),
            keys: Vec::new(),
            declared: None,
            verdict: None,
            has_arbiter: false,
        }
    }

    /// Starts again from `start`, without a second game on the stack.
    pub(crate) fn restart(&mut self, start: Position) {
        (self.start, self.position, self.declared) = (start, start, None);
        self.moves.clear();
        self.keys.clear();
        self.judge();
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
        self.judge();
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
        self.judge();
        Some(last)
    }

    /// How the game ended, if it has. Mate comes before any draw.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.has_arbiter() {
            return None;
        }
        self.declared
            .or_else(|| self.verdict.unwrap_or_else(|| self.position.outcome()))
            .or_else(|| self.forced_draw().map(Outcome::draw))
    }

    /// The draw that may be claimed now: threefold repetition or fifty moves, under the FIDE laws.
    pub fn claimable_draw(&self) -> Option<Ending> {
        claim_in(&self.position, self.occurrences()).filter(|_| self.outcome().is_none())
    }

    /// The draw that may be claimed by naming `mv` as the move that one intends (9.2.1.1, 9.3.1).
    pub fn claimable_draw_after(&self, mv: Move) -> Option<Ending> {
        let mut next = self.position;
        next.play(mv).ok().filter(|()| self.outcome().is_none())?;
        let occurrences = 1 + self.keys.iter().filter(|&&key| key == next.key()).count();
        claim_in(&next, occurrences).filter(|_| next.outcome().is_none())
    }

    /// Plays the intended move and ends the game, if there is a
    /// [draw to claim after it](Self::claimable_draw_after). Otherwise nothing changes.
    pub fn claim_draw_after(&mut self, mv: Move) -> Option<Ending> {
        let ending = self.claimable_draw_after(mv)?;
        self.replay(mv).ok()?;
        self.end(Outcome::draw(ending));
        Some(ending)
    }

    /// Ends the game by the [`claimable_draw`](Self::claimable_draw), if there is one.
    pub fn claim_draw(&mut self) -> Option<Ending> {
        let ending = self.claimable_draw()?;
        self.end(Outcome::draw(ending));
        Some(ending)
    }

    /// Ends the game because `loser` gives up, unless it has ended.
    ///
    /// That is a loss, or a draw if the other side [cannot win](Position::can_win).
    pub fn resign(&mut self, loser: Color) {
        self.forfeit(loser, Ending::Resignation);
    }

    /// Takes a resignation that was made elsewhere before this game's end was known there, and says
    /// whether that changes the result. If both sides have resigned, White's stands.
    pub(crate) fn yield_to_resignation(&mut self, loser: Color) -> bool {
        let Some(known) = self.outcome() else { return false };
        // A last move that ended the game had not arrived there.
        let plies = self.moves.len().saturating_sub(self.declared.is_none().into());
        let can_win = self.position_at(plies).is_some_and(|it| it.can_win(!loser));
        let winner = can_win.then_some(!loser);
        let gives_way = known.ending != Ending::Resignation || loser == Color::White;
        // It takes no win from a side that has mated, or whose opponent's time ran out.
        let is_changed = gives_way && known.winner != winner && known.winner != Some(!loser);
        if is_changed {
            self.declared = Some(Outcome { winner, ending: Ending::Resignation });
        }
        is_changed
    }

    /// Ends the game as a draw, unless it has ended.
    pub fn agree_draw(&mut self) {
        self.end(Outcome::draw(Ending::Agreement));
    }

    /// Ends the game because `late` ran out of time, unless it has ended.
    ///
    /// That is a loss, or a draw if the other side [cannot win](Position::can_win).
    pub fn flag(&mut self, late: Color) {
        self.forfeit(late, Ending::Timeout);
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

    /// Whether it goes on until an arbiter [rules](Self::rule), whatever the laws say. A board has
    /// no such games, and so carries no code for them.
    pub(crate) const fn has_arbiter(&self) -> bool {
        cfg!(feature = "desktop") && self.has_arbiter
    }

    pub(crate) const fn submit_to_arbiter(&mut self) {
        self.has_arbiter = true;
    }

    pub(crate) const fn rule(&mut self, outcome: Outcome) {
        (self.declared, self.has_arbiter) = (Some(outcome), false);
    }

    fn end(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.declared = Some(outcome);
        }
    }

    fn forfeit(&mut self, loser: Color, ending: Ending) {
        self.end(Outcome { winner: self.position.can_win(!loser).then_some(!loser), ending });
    }

    fn judge(&mut self) {
        self.verdict = Some(self.position.outcome());
    }

    fn forced_draw(&self) -> Option<Ending> {
        if self.position.halfmove_clock() >= MAX_REVERSIBLE_PLIES as u32 {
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

/// The draw that may be claimed in a position that has stood so many times.
fn claim_in(position: &Position, occurrences: usize) -> Option<Ending> {
    if position.rules() == Rules::Simple {
        None
    } else if occurrences >= 3 {
        Some(Ending::Threefold)
    } else {
        (position.halfmove_clock() >= FIFTY_MOVES).then_some(Ending::FiftyMoves)
    }
}

#[cfg(test)]
mod tests;

/// A game of FIDE chess, before its first move.
impl Default for Game {
    fn default() -> Self {
        Self::new(Position::default())
    }
}
