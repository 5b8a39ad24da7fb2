//! Proving that a side can never mate, because it lacks the pieces.

use crate::chess::{Bitboard, Color, Position, Role};

/// Whether `color` has the material to mate against the worst defence.
pub(super) fn is_sufficient(position: &Position, color: Color) -> bool {
    let ours = position.by_color(color) & !position.by_role(Role::King);
    let (pawns, knights) = (position.by_role(Role::Pawn), position.by_role(Role::Knight));
    let bishops = position.by_role(Role::Bishop);
    if ours.intersects(pawns | position.straight_sliders()) {
        true
    } else if ours.intersects(knights) {
        // A lone knight mates only a king that its own piece hems in, and a queen so placed
        // could always take the knight.
        let hemming = !position.by_role(Role::King) & !position.by_role(Role::Queen);
        ours.has_many() || position.by_color(!color).intersects(hemming)
    } else {
        // Bishops of one colour need a piece on the other colour that cannot parry the check.
        let both_colors = bishops.intersects(Bitboard::DARK) && bishops.intersects(!Bitboard::DARK);
        !ours.is_empty() && (both_colors || !(pawns | knights).is_empty())
    }
}
