//! What pieces are worth, and which of them are in danger, as a player counts at the board.

use crate::chess::board::attacks;
use crate::chess::{Bitboard, Color, Move, Position, Role, Square};

/// In pawns. The king is worth more than all the rest.
pub(super) fn worth(role: Role) -> i32 {
    [1, 3, 3, 5, 9, 100][role as usize]
}

/// The worth of what stands on `square`, or 0.
pub(super) fn worth_at(position: &Position, square: Square) -> i32 {
    position.role_at(square).map_or(0, worth)
}

/// By how many pawns' worth `color` leads.
pub(crate) fn lead(position: &Position, color: Color) -> i32 {
    let count = |color, role| position.pieces(color, role).len() as i32;
    Role::ALL.into_iter().map(|role| worth(role) * (count(color, role) - count(!color, role))).sum()
}

/// The squares that the piece on `square` attacks, pinned or not.
pub(super) fn reach(position: &Position, square: Square) -> Bitboard {
    position.piece_at(square).map_or(Bitboard::EMPTY, |piece| {
        attacks::piece(piece.color, piece.role, square, position.occupied())
    })
}

/// The pieces of the other side that attack the one on `square`.
pub(super) fn attackers(position: &Position, square: Square) -> Bitboard {
    position
        .piece_at(square)
        .map_or(Bitboard::EMPTY, |piece| position.attackers(square, !piece.color))
}

/// Whether nothing could take back on `square`, not even from behind the piece that took.
pub(super) fn is_loose(position: &Position, square: Square) -> bool {
    let occupied = position.occupied() & !attackers(position, square);
    position.piece_at(square).is_some_and(|piece| {
        !position.attackers_to(square, occupied).intersects(position.by_color(piece.color))
    })
}

/// Whether the piece on `hunter` would gain by taking the one on `prey`.
pub(super) fn would_gain(position: &Position, hunter: Square, prey: Square) -> bool {
    worth_at(position, prey) > worth_at(position, hunter) || is_loose(position, prey)
}

/// Whether the piece on `square` can be taken at a gain.
pub(crate) fn is_en_prise(position: &Position, square: Square) -> bool {
    attackers(position, square).into_iter().any(|hunter| would_gain(position, hunter, square))
}

/// The capture that gains most if both sides then take on its square for as long as it pays.
pub(crate) fn best_capture(position: &Position) -> Option<Move> {
    let captures = position.legal_moves().filter(|&mv| position.captured_by(mv).is_some());
    let gains = captures.map(|mv| (exchange(position, mv), mv)).filter(|&(gain, _)| gain > 0);
    gains.max_by_key(|&(gain, _)| gain).map(|(_, mv)| mv)
}

/// Static exchange evaluation, by legal moves alone.
pub(crate) fn exchange(position: &Position, capture: Move) -> i32 {
    let mut after = *position;
    after.play_unchecked(capture);
    let retakes = after.legal_moves().filter(|mv| mv.to() == capture.to());
    let cheapest = retakes.min_by_key(|mv| worth_at(&after, mv.from()));
    let taken = lead(&after, position.turn()) - lead(position, position.turn());
    taken - cheapest.map_or(0, |mv| exchange(&after, mv).max(0))
}
