//! The random numbers whose exclusive-or is a position's hash.

use crate::chess::{CastlingRights, Color, Role, Square};

/// The `index`th output of SplitMix64.
const fn random(index: usize) -> u64 {
    let mut z = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

static PIECES: [[[u64; 64]; 2]; 6] = {
    let mut table = [[[0; 64]; 2]; 6];
    let mut i = 0;
    while i < 6 * 2 * 64 {
        table[i / 128][i / 64 % 2][i % 64] = random(i);
        i += 1;
    }
    table
};

pub(super) const BLACK_TO_MOVE: u64 = random(6 * 2 * 64);

#[inline(always)]
pub(crate) fn piece(color: Color, role: Role, square: Square) -> u64 {
    PIECES[role as usize][color as usize][square.index()]
}

// No pawn stands on rank 1 or 8, so the pawns' numbers for those ranks are free for other uses.

#[inline(always)]
pub(in crate::chess) fn castling(rights: CastlingRights) -> u64 {
    let bits = rights.bits();
    piece(Color::White, Role::Pawn, Square::at(bits & 7, if bits < 8 { 0 } else { 7 }))
}

#[inline(always)]
pub(in crate::chess) fn en_passant(square: Square) -> u64 {
    piece(Color::Black, Role::Pawn, Square::at(square.file(), 0))
}
