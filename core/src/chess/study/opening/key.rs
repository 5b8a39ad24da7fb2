//! The hash that names a position in the opening tables. The build script shares this file.

/// The key of a position, from its pieces by role (pawns first, a1 in bit 0), the side to move, and
/// whether it can take en passant. A board works one out for every ply, so it keeps to 32 bits.
pub(super) fn key(roles: [u64; 6], white: u64, is_whites_turn: bool, en_passant: bool) -> u32 {
    let mix = |bits: u32, word: u32| {
        let bits = (bits ^ word).wrapping_mul(0x9e37_79b1);
        let bits = (bits ^ bits >> 15).wrapping_mul(0x85eb_ca6b);
        bits ^ bits >> 13
    };
    let mut bits = mix(1, u32::from(is_whites_turn) + 2 * u32::from(en_passant));
    for squares in roles.iter().chain([&white]) {
        bits = mix(mix(bits, *squares as u32), (squares >> 32) as u32);
    }
    bits
}
