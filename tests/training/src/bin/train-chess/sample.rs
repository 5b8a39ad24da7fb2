//! A position as the evaluation sees it, with the score to be learned.

use parlour_core::chess::Position;
use parlour_core::chess::engine::Network;

/// Every kind of man, of either side, on every square.
pub(crate) const MEN: usize = Network::KINDS * 128;
/// Set in the number of a man of the other side.
pub(crate) const THEIRS: usize = 64;
/// The bits to flip in a man's number to see it from the other end of the board.
pub(crate) const OPPOSITE: usize = THEIRS + 56;

#[derive(Clone, Copy)]
pub(crate) struct Sample {
    /// In the mover's view, with the mover's own first.
    men: [u16; 32],
    count: u8,
    /// The bits to flip in a man's number for the other side's view.
    turn: u8,
    pub(crate) stage: u8,
    /// The share of a point that the mover can expect.
    pub(crate) target: f32,
}

impl Sample {
    pub(crate) fn new(position: &Position, target: f32) -> Self {
        let (mut men, mut count, mut last) = ([0; 32], 0, 0);
        Network::features(position, position.turn(), |man| {
            men[count] = man as u16;
            count += 1;
        });
        Network::features(position, !position.turn(), |man| last = man as u16);
        let turn = (last ^ men[count - 1]) as u8;
        men[..count].sort_unstable_by_key(|&man| usize::from(man) & THEIRS);
        Self { men, count: count as u8, turn, stage: Network::stage(position) as u8, target }
    }

    /// The men's numbers in the view of the mover, who is `side` 0, or of the other side.
    pub(crate) fn men(&self, side: usize) -> impl Iterator<Item = usize> {
        let turn = usize::from(self.turn) * side;
        self.men[..self.count.into()].iter().map(move |&man| usize::from(man) ^ turn)
    }

    /// Lists the rows of the linear table that count for the mover, and those that count against.
    pub(crate) fn terms(&self, terms: &mut [Vec<u16>; 2]) {
        let ours = self.men(0).filter(|man| man & THEIRS == 0).count();
        let all = &self.men[..self.count.into()];
        // A pair of one man from each side is counted once, from the mover's.
        for (side, (terms, men)) in terms.iter_mut().zip([all, &all[ours..]]).enumerate() {
            terms.clear();
            let turn = OPPOSITE * side;
            for (i, &man) in men.iter().enumerate().take([ours, men.len()][side]) {
                let man = usize::from(man) ^ turn;
                let (kind, bearings) = (man / 128, &BEARINGS[man % 64]);
                terms.push(alone(kind, man % 64) as u16);
                terms.extend(men[i + 1..].iter().map(|&other| {
                    let other = usize::from(other) ^ turn;
                    paired(kind, other / 64, bearings[other % 64].into()) as u16
                }));
            }
        }
        terms[0].push(TEMPO as u16);
    }
}

/// The linear table's first row. The others follow in the order that [`Network`] stores them.
pub(crate) const TEMPO: usize = 0;

pub(crate) const fn alone(kind: usize, square: usize) -> usize {
    TEMPO + 1 + 64 * kind + square
}

/// `plane` is twice the other man's kind, and one more if it is the other side's.
pub(crate) const fn paired(kind: usize, plane: usize, bearing: usize) -> usize {
    alone(Network::KINDS, 0) + MEN * kind + 64 * plane + bearing
}

/// From each square to each other.
static BEARINGS: [[u8; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut i = 0;
    while i < 64 * 64 {
        let (from, to) = (i / 64, i % 64);
        table[from as usize][to as usize] =
            Network::bearing(to % 8 - from % 8, to / 8 - from / 8) as u8;
        i += 1;
    }
    table
};
