//! What a network this small does not learn: which endings cannot be won, and how to mate.

use super::kpk;
use crate::chess::board::attacks;
use crate::chess::{Bitboard, Color, Position, Role, Rules, Square};

/// More than the network gives for any material that still has a fight on its hands.
const WINNING: i32 = 5_000;
/// Less than the network gives for a win with more to spare, so that nothing is given away for it.
const WON_PAWN_ENDING: i32 = 350;

/// The score for the side to move, if one side has a lone king and the result is known.
#[inline]
pub(crate) fn known(position: &Position) -> Option<i32> {
    let prey = Color::ALL.into_iter().find(|&color| !position.by_color(color).has_many())?;
    let score = against_lone_king(position, !prey)?;
    Some(if prey == position.turn() { -score } else { score })
}

/// Corrects `score`, the network's view for the side to move, if the leader has no pawns or the
/// other side no pieces.
#[inline]
pub(crate) fn scale(position: &Position, score: i32) -> i32 {
    let leader = if score > 0 { position.turn() } else { !position.turn() };
    let pawns = position.by_role(Role::Pawn);
    let usual = pawns.intersects(position.by_color(leader))
        && (position.by_color(!leader) & !pawns).has_many();
    if usual { score } else { lopsided(position, leader, score) }
}

#[inline(never)]
fn lopsided(position: &Position, leader: Color, score: i32) -> i32 {
    let (attack, defence) = (force(position, leader), force(position, !leader));
    let pawnless = position.pieces(leader, Role::Pawn).is_empty();
    if pawnless && !can_mate(position, leader, attack) || holds_the_corner(position, leader) {
        score / 32
    } else if pawnless && attack - defence < 4 {
        score / 4
    } else if defence == 0 && attack >= 5 {
        // Few training games get this far, so the network underrates such a lead.
        let spare = attack - 2 * position.pieces(!leader, Role::Pawn).len() as i32;
        score + score.signum() * 70 * spare.max(0)
    } else {
        score
    }
}

/// Whether the `leader` has only pawns on one rook's file, and no bishop of the colour of their
/// corner to drive the other king from it: the wrong bishop.
fn holds_the_corner(position: &Position, leader: Color) -> bool {
    let pawns = position.pieces(leader, Role::Pawn);
    let Some(file) = [0, 7].into_iter().find(|&file| pawns == pawns & Bitboard::file(file)) else {
        return false;
    };
    let corner = Square::at(file, leader.pick(7, 0));
    let wrong_shade =
        if Bitboard::DARK.contains(corner) { !Bitboard::DARK } else { Bitboard::DARK };
    let useless = position.by_role(Role::Bishop) & wrong_shade | position.by_role(Role::King);
    let near = attacks::king(corner) | Bitboard::from(corner);
    position.rules() == Rules::Fide
        && (position.by_color(leader) & !useless) == pawns
        && position.pieces(!leader, Role::King).intersects(near)
}

#[inline(never)]
fn against_lone_king(position: &Position, us: Color) -> Option<i32> {
    let pawn = position.pieces(us, Role::Pawn).first();
    match pawn.filter(|_| position.by_color(us).len() == 2 && position.rules() == Rules::Fide) {
        Some(_) if !kpk::wins(position, us)? => Some(0),
        Some(pawn) => {
            let (rank, goal) =
                (pawn.rank() ^ us.pick(0, 7), Square::at(pawn.file(), us.pick(7, 0)));
            Some(WON_PAWN_ENDING + 50 * i32::from(rank) - 4 * steps(position.king(us)?, goal))
        }
        None => mop_up(position, us),
    }
}

/// Whether pieces worth `force` mate a lone king with no help from pawns.
fn can_mate(position: &Position, color: Color, force: i32) -> bool {
    let bishops = position.pieces(color, Role::Bishop);
    let shades = u8::from(bishops.intersects(Bitboard::DARK))
        + u8::from(bishops.intersects(!Bitboard::DARK));
    let knight = !position.pieces(color, Role::Knight).is_empty();
    force == 5 || force > 6 || shades + u8::from(knight) >= 2
}

/// The worth of a side's pieces, in pawns.
fn force(position: &Position, color: Color) -> i32 {
    [(Role::Knight, 3), (Role::Bishop, 3), (Role::Rook, 5), (Role::Queen, 9)]
        .into_iter()
        .map(|(role, worth)| worth * position.pieces(color, role).into_iter().count() as i32)
        .sum()
}

/// The lone king is driven to a corner, and the other king comes close.
fn mop_up(position: &Position, us: Color) -> Option<i32> {
    let (hunter, prey, force) = (position.king(us)?, position.king(!us)?, force(position, us));
    if !can_mate(position, us, force) {
        let is_drawn = position.rules() == Rules::Fide && position.by_role(Role::Pawn).is_empty();
        return is_drawn.then_some(0);
    }
    let (file, rank) = (i32::from(prey.file()), i32::from(prey.rank()));
    let progress = match position.pieces(us, Role::Knight).first().filter(|_| force == 6) {
        // Bishop and knight mate only in a corner of the bishop's colour. The other corners must
        // count for nothing, since the way out of them lets the king off the edge.
        Some(knight) => {
            let dark = position.pieces(us, Role::Bishop).intersects(Bitboard::DARK);
            100 * if dark { file + rank - 7 } else { file - rank }.abs() - 4 * steps(knight, prey)
        }
        None => 10 * ((2 * file - 7).abs() + (2 * rank - 7).abs()) - 6 * room(position, us, prey),
    };
    let material = force + position.pieces(us, Role::Pawn).len() as i32;
    Some(WINNING + 100 * material + progress - 12 * steps(hunter, prey))
}

/// How many squares the lone king could walk to if the other side stood still.
fn room(position: &Position, us: Color, prey: Square) -> i32 {
    let mut barred = Bitboard::EMPTY;
    for from in position.by_color(us) {
        let role = position.role_at(from).unwrap_or(Role::Pawn);
        barred |= attacks::piece(us, role, from, position.by_color(us));
    }
    let mut room = Bitboard::from(prey);
    loop {
        let row = room | room.west() | room.east();
        let wider = room | (row | row.forward(us) | row.forward(!us)) & !barred;
        if wider == room {
            return room.len() as i32;
        }
        room = wider;
    }
}

fn steps(from: Square, to: Square) -> i32 {
    i32::from(from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank()))
}
