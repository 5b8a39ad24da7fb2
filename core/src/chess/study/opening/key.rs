//! The hash that names a position in the opening tables. The build script shares this file.

/// Hashes `words`. Unlike a Zobrist key it is part of file formats, and so never changes.
pub(crate) fn hash(words: impl IntoIterator<Item = u64>) -> u32 {
    let mix = |bits: u64, word: u64| {
        let bits = (bits ^ word).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 32).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 29
    };
    (words.into_iter().fold(1, mix) >> 32) as u32
}

/// The key of a position, from its pieces by role (pawns first, a1 in bit 0), the side to move, and
/// whether it can take en passant.
pub(super) fn key(roles: [u64; 6], white: u64, is_whites_turn: bool, en_passant: bool) -> u32 {
    hash(roles.into_iter().chain([white, u64::from(is_whites_turn) + 2 * u64::from(en_passant)]))
}
