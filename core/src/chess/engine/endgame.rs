//! What a network this small does not learn: which endings cannot be won, and how to mate.

use crate::chess::{Bitboard, Color, Position, Role, Square};

/// More than the network gives for any material that still has a fight on its hands.
const WINNING: i32 = 2_000;

/// Corrects `score`, the network's view for the side to move, where a side has no pawns.
#[inline]
pub(super) fn correct(position: &Position, score: i32) -> i32 {
    let pawns = position.by_role(Role::Pawn);
    let has_pawns = |color| !(pawns & position.by_color(color)).is_empty();
    if has_pawns(Color::White) && has_pawns(Color::Black) {
        return score;
    }
    let leader = if score > 0 { position.turn() } else { !position.turn() };
    let lead = without_pawns(position, leader, score.abs());
    if score > 0 { lead } else { -lead }
}

#[inline(never)]
fn without_pawns(position: &Position, leader: Color, lead: i32) -> i32 {
    let pawns = position.pieces(leader, Role::Pawn);
    let (force, defence) = (force(position, leader), force(position, !leader));
    if pawns.is_empty() {
        let knights = position.pieces(leader, Role::Knight).len() as i32;
        if force < 5 || (force == 6 && knights == 2) {
            return lead / 32;
        }
        if force - defence < 4 {
            return lead / 4;
        }
    }
    if force >= 5 && defence == 0 && position.pieces(!leader, Role::Pawn).is_empty() {
        return WINNING + 100 * (force + pawns.len() as i32) + hunt(position, leader, force);
    }
    lead
}

/// The worth of a side's pieces, in pawns.
fn force(position: &Position, color: Color) -> i32 {
    [(Role::Knight, 3), (Role::Bishop, 3), (Role::Rook, 5), (Role::Queen, 9)]
        .into_iter()
        .map(|(role, worth)| worth * position.pieces(color, role).into_iter().count() as i32)
        .sum()
}

/// Progress against a lone king: it is driven to a corner, and the other king comes close.
fn hunt(position: &Position, leader: Color, force: i32) -> i32 {
    let (Some(hunter), Some(prey)) = (position.king(leader), position.king(!leader)) else {
        return 0;
    };
    let (file, rank) = (i32::from(prey.file()), i32::from(prey.rank()));
    let cornered = if force == 6 && !position.pieces(leader, Role::Knight).is_empty() {
        // Bishop and knight mate only in a corner of the bishop's colour.
        let light = !position.pieces(leader, Role::Bishop).intersects(Bitboard::DARK);
        5 * if light { file - rank } else { file + rank - 7 }.abs()
    } else {
        (2 * file - 7).abs() + (2 * rank - 7).abs()
    };
    10 * cornered - 12 * steps(hunter, prey)
}

fn steps(from: Square, to: Square) -> i32 {
    i32::from(from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank()))
}
