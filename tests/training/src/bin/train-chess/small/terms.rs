//! The rows of the linear table, and which of them a position's pieces call on.

use parlour_core::chess::engine::Network;

use crate::sample::FEATURES;

/// The bits to flip in a feature's number to see it from the other end of the board.
const OPPOSITE: usize = 64 + 56;

/// The first row. The others follow in the order that [`Network`] stores them.
pub(crate) const TEMPO: usize = 0;

pub(crate) const fn alone(kind: usize, square: usize) -> usize {
    TEMPO + 1 + 64 * kind + square
}

/// `plane` is twice the other piece's kind, and one more if it is the other side's.
pub(crate) const fn paired(kind: usize, plane: usize, bearing: usize) -> usize {
    alone(Network::KINDS, 0) + FEATURES * kind + 64 * plane + bearing
}

/// The rows that count for White, and those that count against.
#[derive(Default)]
pub(crate) struct Terms {
    pub(crate) rows: [Vec<u16>; 2],
    pieces: Vec<u16>,
}

impl Terms {
    /// Lists what changes when the `removed` leave the `pieces` and the `added` join them.
    pub(crate) fn list(&mut self, pieces: &[u16], removed: &[u16], added: &[u16]) {
        self.rows.iter_mut().for_each(Vec::clear);
        self.pieces.clear();
        self.pieces.extend_from_slice(pieces);
        for &piece in removed {
            if let Some(place) = self.pieces.iter().position(|&other| other == piece) {
                self.pieces.swap_remove(place);
            }
            self.pair(piece.into(), true);
        }
        for &piece in added {
            self.pair(piece.into(), false);
            self.pieces.push(piece);
        }
    }

    fn pair(&mut self, piece: usize, is_leaving: bool) {
        let side = piece / 64 % 2;
        let (rows, flip) = (&mut self.rows[side ^ usize::from(is_leaving)], OPPOSITE * side);
        let (kind, square) = (piece / 128, (piece ^ flip) % 64);
        rows.push(alone(kind, square) as u16);
        rows.extend(self.pieces.iter().map(|&other| {
            let other = usize::from(other) ^ flip;
            paired(kind, other / 64, BEARINGS[square][other % 64].into()) as u16
        }));
    }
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
