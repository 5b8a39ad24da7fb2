//! Pawn structure, as a player counts it.

use crate::chess::{Color, Position, Role, Square};

/// By how many ranks `square` is ahead of `origin` for `color`, if it is within a file of it.
fn ranks_ahead(color: Color, origin: Square, square: Square) -> Option<i32> {
    let ahead = color.pick(1, -1) * (i32::from(square.rank()) - i32::from(origin.rank()));
    (origin.file().abs_diff(square.file()) <= 1).then_some(ahead)
}

/// Whether no pawn can stop one of `color` on `square`.
pub(super) fn is_passed(position: &Position, color: Color, square: Square) -> bool {
    let mut rivals = position.pieces(!color, Role::Pawn).into_iter();
    !rivals.any(|it| ranks_ahead(color, square, it) > Some(0))
}

pub(super) fn passed(position: &Position, color: Color) -> usize {
    let pawns = position.pieces(color, Role::Pawn).into_iter();
    pawns.filter(|&it| is_passed(position, color, it)).count()
}

/// The pawns that are not the first on their file.
pub(super) fn doubled(position: &Position, color: Color) -> u32 {
    let pawns = position.pieces(color, Role::Pawn);
    pawns.len() - pawns.into_iter().fold(0_u8, |files, it| files | 1 << it.file()).count_ones()
}

/// The pawns on the six squares before the king.
pub(crate) fn shelter(position: &Position, color: Color) -> usize {
    let Some(king) = position.king(color) else { return 0 };
    let pawns = position.pieces(color, Role::Pawn).into_iter();
    pawns.filter(|&it| matches!(ranks_ahead(color, king, it), Some(1..=2))).count()
}
