//! King and pawn against king (KPK), from a bitbase.

use crate::chess::board::attacks;
use crate::chess::{Bitboard, Color, Position, Role, Square};

/// For a white pawn from a2 to d7, and each square of its king: where the other king loses if White
/// is to move, as a little-endian bitboard. `kpk-bitbase` makes it.
static WINS: &[u8; 24 * 64 * 8] = include_bytes!("kpk.bin");

/// Whether `us`, who have the only pawn on a board without pieces, win by the FIDE laws.
pub(crate) fn wins(position: &Position, us: Color) -> Option<bool> {
    let pawn = position.pieces(us, Role::Pawn).first()?;
    let flip = us.pick(0, 56) | if pawn.file() >= 4 { 7 } else { 0 };
    let [pawn, king, prey] = [pawn, position.king(us)?, position.king(!us)?]
        .map(|square| Square::from_index(square.index() as u8 ^ flip));
    let place = usize::from(4 * pawn.rank().checked_sub(1)? + pawn.file());
    let lost = Bitboard(u64::from_le_bytes(*WINS.as_chunks().0.get(64 * place + king.index())?));
    if position.turn() == us {
        return Some(lost.contains(prey));
    }
    let steps = attacks::king(prey) & !attacks::king(king) & !attacks::pawn(Color::White, pawn);
    Some(!steps.is_empty() && !steps.intersects(!lost))
}

#[cfg(test)]
mod tests {
    use std::format;

    use super::*;
    use crate::chess::Rules;

    /// The totals are those of the published tablebases.
    #[test]
    fn as_many_positions_are_won_as_in_the_tablebases() {
        let mut counts = [[0; 2]; 2];
        for number in 8 << 12..56 << 12 {
            let mut board = [b'1'; 64];
            for (shift, letter) in [(12, b'P'), (6, b'K'), (0, b'k')] {
                board[number >> shift & 63] = letter;
            }
            let ranks = board.as_chunks::<8>().0.join(&b'/');
            for (turn, letter) in ["w", "b"].into_iter().enumerate() {
                let fen = format!("{} {letter} - - 0 1", str::from_utf8(&ranks).unwrap());
                let position = Position::from_fen(&fen, Rules::Fide).ok();
                if let Some(wins) = position.and_then(|it| wins(&it, Color::White)) {
                    counts[turn][usize::from(wins)] += 1;
                }
            }
        }
        assert_eq!(counts.map(|[_, won]| won), [124_960, 97_604]);
    }
}
