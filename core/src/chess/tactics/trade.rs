//! What a line of play leaves each side with, once the taking has stopped.

use heapless::Vec;

use super::material::{best_capture, lead, worth};
use crate::chess::{Color, Move, Position, Role};

/// An engine's line is a guess beyond so many plies.
pub(crate) const PLIES: usize = 12;
/// A gain that takes more plies than this is no longer a tactic that a player could be shown.
const HORIZON: usize = 8;

/// How many there are of each piece but the king.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pieces([u8; 5]);

impl Pieces {
    /// Those of `color` that `before` has and `after` lacks.
    fn gone(before: &Position, after: &Position, color: Color) -> Self {
        let count = |position: &Position, role| position.pieces(color, role).len() as u8;
        Self(core::array::from_fn(|at| {
            count(before, Role::ALL[at]).saturating_sub(count(after, Role::ALL[at]))
        }))
    }

    /// Each role that there is and its count, the greatest first.
    pub(crate) fn iter(self) -> impl Iterator<Item = (Role, u8)> + Clone {
        Role::ALL.into_iter().zip(self.0).rev().filter(|&(_, count)| count > 0)
    }

    fn worth(self) -> i32 {
        self.iter().map(|(role, count)| worth(role) * i32::from(count)).sum()
    }
}

/// The pieces that one side won and gave. Like for like is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trade {
    pub(crate) won: Pieces,
    pub(crate) given: Pieces,
}

impl Trade {
    /// That of `side`. A promoted piece which is still there is not counted.
    pub(super) fn between(before: &Position, after: &Position, side: Color) -> Self {
        use Role::{Bishop, Knight};
        let [mut won, mut given] = [!side, side].map(|color| Pieces::gone(before, after, color));
        let alike = Role::ALL[..5].iter().map(|&role| (role, role));
        for (ours, theirs) in alike.chain([(Knight, Bishop), (Bishop, Knight)]) {
            let traded = given.0[ours as usize].min(won.0[theirs as usize]);
            given.0[ours as usize] -= traded;
            won.0[theirs as usize] -= traded;
        }
        // Pawns are often won back, so no more of them are claimed than it takes to show a gain.
        let mut trade = Self { won, given };
        let needed = if won.iter().any(|(role, _)| role != Role::Pawn) { 2 } else { 1 };
        let spare = (trade.net() - needed).max(0) as u8;
        trade.won.0[Role::Pawn as usize] = won.0[Role::Pawn as usize].saturating_sub(spare);
        trade
    }

    /// In pawns' worth.
    pub(crate) fn net(self) -> i32 {
        self.won.worth() - self.given.worth()
    }

    /// Whether a sentence can list it.
    pub(super) fn is_simple(self) -> bool {
        let count = |pieces: Pieces| pieces.0.iter().sum::<u8>();
        count(self.won) <= 2 && count(self.given) <= 2
    }
}

/// Whether `side` has a piece in `after` that only a promotion can have brought.
pub(super) fn has_promoted(before: &Position, after: &Position, side: Color) -> bool {
    Pieces::gone(after, before, side) != Pieces::default()
}

/// A line that goes on until the side to move has nothing left to take.
pub(super) struct Playout {
    start: Position,
    pub(super) moves: Vec<Move, { PLIES + 6 }>,
}

/// A place in a [`Playout`] where neither side takes anything.
#[derive(Clone, Copy)]
pub(super) struct Lull {
    /// The plies up to the last capture or promotion before it.
    pub(super) plies: usize,
    /// That of the side which began, in pawns' worth.
    pub(super) lead: i32,
}

impl Playout {
    /// An illegal move ends the `line`.
    pub(super) fn new(start: &Position, line: &[Move]) -> Self {
        let mut end = *start;
        let legal = line.iter().copied().take(PLIES).take_while(|&mv| end.play(mv).is_ok());
        let mut moves: Vec<Move, _> = legal.collect();
        while let Some(mv) = best_capture(&end).filter(|&mv| moves.push(mv).is_ok()) {
            end.play_unchecked(mv);
        }
        Self { start: *start, moves }
    }

    pub(super) fn position(&self, plies: usize) -> Position {
        let mut position = self.start;
        self.moves[..plies].iter().for_each(|&mv| position.play_unchecked(mv));
        position
    }

    /// The first lull at which the lead is `least` or more, and never less again.
    pub(super) fn lasting(&self, least: i32) -> Option<Lull> {
        let lulls = self.lulls();
        let lasts = |&(at, lull): &(usize, &Lull)| {
            lull.lead >= least && lulls[at..].iter().all(|later| later.lead >= lull.lead)
        };
        let (_, &lull) = lulls.iter().enumerate().find(lasts)?;
        (lull.plies <= HORIZON).then_some(lull)
    }

    /// The lead of the side which began, at the end.
    pub(super) fn final_lead(&self) -> i32 {
        lead(&self.position(self.moves.len()), self.start.turn())
    }

    /// After two plies with no capture, promotion or check, and at the end.
    fn lulls(&self) -> Vec<Lull, { PLIES + 7 }> {
        let (mut position, mut lulls, mut plies, mut calm) = (self.start, Vec::new(), 0, 0);
        for (ply, &mv) in (1..).zip(&self.moves) {
            let takes = position.captured_by(mv).is_some() || mv.promotion().is_some();
            let was_check = position.in_check();
            position.play_unchecked(mv);
            plies = if takes { ply } else { plies };
            calm = if takes || was_check || position.in_check() { 0 } else { calm + 1 };
            if calm == 2 || ply == self.moves.len() {
                lulls.extend([Lull { plies, lead: lead(&position, self.start.turn()) }]);
            }
        }
        lulls
    }
}
