//! Solves king and pawn against king by retrograde analysis, and writes the engine's bitbase.

use clap::Parser;

/// By the squares of White's pawn and king: where Black's king loses, if White is to move.
type Wins = [[u64; 64]; 64];

#[derive(Parser)]
struct Arguments {
    /// core/src/chess/engine/eval/kpk.bin is the built-in one.
    path: std::path::PathBuf,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Arguments { path } = Arguments::parse();
    let mut wins: Wins = [[0; 64]; 64];
    let pawns = (8..56).filter(|pawn| pawn % 8 < 4);
    for pawn in pawns.clone().rev() {
        loop {
            let found = std::array::from_fn(|king| winning_moves(&wins, pawn, king));
            if std::mem::replace(&mut wins[pawn], found) == found {
                break;
            }
        }
    }
    let bytes: Vec<u8> = pawns.flat_map(|pawn| wins[pawn]).flat_map(u64::to_le_bytes).collect();
    Ok(std::fs::write(path, bytes)?)
}

/// Where Black's king may stand for White to have a move that is known to win.
fn winning_moves(wins: &Wins, pawn: usize, king: usize) -> u64 {
    let mut won = 0;
    for to in squares(around(king) & !(1 << pawn)) {
        won |= lost(wins, pawn, to);
    }
    let ahead = pawn + 8;
    if ahead >= 56 && ahead != king {
        // A new queen, or a rook where a queen would stalemate, wins unless it is taken.
        won |= !(1 << ahead) & if around(king) >> ahead & 1 == 1 { !0 } else { !around(ahead) };
    } else if ahead != king {
        won |= lost(wins, ahead, king);
        if pawn < 16 && ahead + 8 != king {
            won |= lost(wins, ahead + 8, king) & !(1 << ahead);
        }
    }
    if pawn == king { 0 } else { won & !(guarded(pawn, king) | 1 << pawn | 1 << king) }
}

/// Where Black's king, if it is to move, has moves and is known to lose by each.
fn lost(wins: &Wins, pawn: usize, king: usize) -> u64 {
    let is_lost = |&prey: &usize| {
        let steps = around(prey) & !guarded(pawn, king);
        steps != 0 && steps & !wins[pawn][king] == 0
    };
    squares(!(around(king) | 1 << king | 1 << pawn)).filter(is_lost).map(|prey| 1 << prey).sum()
}

fn guarded(pawn: usize, king: usize) -> u64 {
    around(king) | (around(pawn) & 0xff << (pawn / 8 * 8 + 8) & !(1 << (pawn + 8)))
}

fn around(square: usize) -> u64 {
    let (king, file_a) = (1_u64 << square, 0x0101_0101_0101_0101);
    let row = king | (king & !file_a) >> 1 | (king << 1 & !file_a);
    (row | row << 8 | row >> 8) ^ king
}

fn squares(set: u64) -> impl Iterator<Item = usize> {
    (0..64).filter(move |square| set >> square & 1 == 1)
}
