//! The slow, plain walks from which the attack tables are built at compile time.

/// A step across the board, in files and ranks.
pub(super) type Offset = (i8, i8);

pub(super) const RANK: [Offset; 2] = [(1, 0), (-1, 0)];
pub(super) const FILE: [Offset; 2] = [(0, 1), (0, -1)];
/// The direction of a1 to h8.
pub(super) const DIAGONAL: [Offset; 2] = [(1, 1), (-1, -1)];
/// The direction of h1 to a8.
pub(super) const ANTIDIAGONAL: [Offset; 2] = [(-1, 1), (1, -1)];
pub(super) const KNIGHT: [Offset; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
pub(super) const KING: [Offset; 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
pub(super) const WHITE_PAWN: [Offset; 2] = [(-1, 1), (1, 1)];
pub(super) const BLACK_PAWN: [Offset; 2] = [(-1, -1), (1, -1)];

/// The squares reached by repeating each step up to the edge or the first occupied square.
pub(super) const fn slide(square: usize, steps: &[Offset], occupied: u64) -> u64 {
    let mut reached = 0;
    let mut i = 0;
    while i < steps.len() {
        let (across, up) = steps[i];
        let (mut file, mut rank) = ((square % 8) as i8 + across, (square / 8) as i8 + up);
        while 0 <= file && file < 8 && 0 <= rank && rank < 8 {
            let bit = 1 << (rank * 8 + file);
            reached |= bit;
            if occupied & bit != 0 {
                break;
            }
            file += across;
            rank += up;
        }
        i += 1;
    }
    reached
}

/// [`slide`] from each square. On a full board that is one step, as knights, kings and pawns take.
pub(super) const fn table(steps: &[Offset], occupied: u64) -> [u64; 64] {
    let mut table = [0; 64];
    let mut square = 0;
    while square < 64 {
        table[square] = slide(square, steps, occupied);
        square += 1;
    }
    table
}

/// For each square, the `reach` of all the squares that a king goes to from there, castling too.
pub(super) const fn king_zone_attackers(reach: &[u64; 64]) -> [u64; 64] {
    let mut table = [0; 64];
    let mut king = 0;
    while king < 64 {
        let mut targets = slide(king, &KING, !0);
        if king % 56 == 4 {
            targets |= 1 << (king - 2) | 1 << (king + 2);
        }
        while targets != 0 {
            table[king] |= reach[targets.trailing_zeros() as usize];
            targets &= targets - 1;
        }
        king += 1;
    }
    table
}

/// Where a slider reaches along a line of eight, by its place and the six inner squares' occupancy.
///
/// The two end squares are left out of the index because nothing lies behind them.
pub(super) const fn line_reach() -> [[u8; 64]; 8] {
    let mut table = [[0; 64]; 8];
    let mut i = 0;
    while i < 8 * 64 {
        let (place, inner) = (i / 64, i % 64);
        table[place][inner] = slide(place, &RANK, (inner as u64) << 1) as u8;
        i += 1;
    }
    table
}
