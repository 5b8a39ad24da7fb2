//! Endings, made from middlegames by taking pieces off. Level games seldom last long enough.

use parlour_core::chess::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
use parlour_core::chess::{Color, Position, Role, Rules, Square};
use rand_core::RngCore;

/// How long the middlegame lasts.
pub(crate) const PLIES: usize = 56;

/// The pieces that each side keeps one of, if it has one.
const KEPT: [&[Role]; 8] = [
    &[],
    &[Rook],
    &[Knight],
    &[Bishop],
    &[Knight, Bishop],
    &[Rook, Knight],
    &[Rook, Bishop],
    &[Queen],
];

/// `None` if what is left is no legal position.
pub(crate) fn of(position: &Position, rng: &mut impl RngCore) -> Option<Position> {
    let kept = KEPT[rng.next_u32() as usize % KEPT.len()];
    let letter = |square: Square| {
        let piece = position.piece_at(square)?;
        let is_first = position.pieces(piece.color, piece.role).into_iter().next() == Some(square);
        let stays = matches!(piece.role, Pawn | King) || (is_first && kept.contains(&piece.role));
        let letters = if piece.color == Color::White { b"PNBRQK" } else { b"pnbrqk" };
        stays.then(|| char::from(letters[piece.role as usize]))
    };
    let rank =
        |rank| (0..8).map(|file| Square::new(file, rank).and_then(letter).unwrap_or('.')).collect();
    let mut placement = (0..8).rev().map(rank).collect::<Vec<String>>().join("/");
    for gap in (1..=8).rev() {
        placement = placement.replace(&".".repeat(gap), &gap.to_string());
    }
    // An even number of plies leaves White to move.
    Position::from_fen(&format!("{placement} w - - 0 {}", PLIES / 2), Rules::Fide).ok()
}
