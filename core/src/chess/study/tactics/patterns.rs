//! The geometry of each theme. Some show in one step; others in two, of which the `first` prepares
//! and the `second` collects.

use super::material::{attackers, is_en_prise, is_loose, lead, reach, worth, worth_at, would_gain};
use super::step::Ply;
use crate::chess::board::attacks;
use crate::chess::{Bitboard, Position, Role, Square};

/// The first move takes an undefended piece, and the second does not have to give it back.
pub(super) fn takes_hanging_piece(mut steps: impl Iterator<Item = Ply>) -> bool {
    let Some(first) = steps.next() else { return false };
    let solver = first.before.turn();
    first.victim().is_some_and(|victim| victim != Role::Pawn)
        && is_loose(&first.before, first.mv.to())
        && steps.next().is_none_or(|next| lead(&next.after, solver) >= lead(&first.after, solver))
}

/// The piece that moved stands safely, and would gain by taking either of two pieces.
pub(super) fn forks(step: &Ply) -> bool {
    let (position, fork) = (&step.after, step.mv.to());
    let pieces = position.by_color(position.turn()) & !position.by_role(Role::Pawn);
    let is_prey = |&prey: &Square| {
        worth_at(position, prey) > worth_at(position, fork)
            || is_loose(position, prey) && !reach(position, prey).contains(fork)
    };
    position.role_at(fork) != Some(Role::King)
        && !is_en_prise(position, fork)
        && (reach(position, fork) & pieces).into_iter().filter(is_prey).count() >= 2
}

/// A piece that is pinned to its king cannot take what it would gain by, or cannot get away.
pub(super) fn uses_pin(step: &Ply) -> bool {
    let position = &step.after;
    let Some(king) = position.king(position.turn()) else { return false };
    position.pinned().into_iter().any(|pinned| {
        let off_line = reach(position, pinned) & !attacks::line(king, pinned);
        let spared = off_line & position.by_color(!position.turn());
        let is_stuck = |hunter| {
            worth_at(position, hunter) < worth_at(position, pinned)
                || is_loose(position, pinned) && !reach(position, pinned).contains(hunter)
        };
        let hunters = attackers(position, pinned);
        spared.into_iter().any(|prey| would_gain(position, pinned, prey))
            || position.role_at(pinned) != Some(Role::Pawn) && hunters.into_iter().any(is_stuck)
    })
}

/// A piece other than the one that moved gives check.
pub(super) fn uncovers_check(step: &Ply) -> bool {
    (step.after.checkers() & step.before.by_color(step.before.turn()))
        .into_iter()
        .any(|checker| checker != step.mv.to())
}

/// The second move takes along the line that the first opened.
pub(super) fn uncovered(first: &Ply, second: &Ply) -> bool {
    let (from, to) = (second.mv.from(), second.mv.to());
    second.victim().is_some()
        && passes(second, first.mv.from())
        && first.mv.to() != from
        && first.mv.to() != to
        && first.reply.is_some_and(|reply| reply.to() != to)
}

/// The second move takes through the square that a greater piece had to leave.
pub(super) fn skewered(first: &Ply, second: &Ply) -> bool {
    let (Some(flight), Some(victim)) = (first.reply, second.victim()) else { return false };
    passes(second, flight.from())
        && flight.to() != second.mv.to()
        && worth_at(&first.after, flight.from()) > worth(victim)
        && is_en_prise(&first.after, flight.from())
}

/// The first move forces a guard to leave, and the second takes or promotes where it stood watch.
pub(super) fn deflected(first: &Ply, second: &Ply) -> bool {
    let Some(reply) = first.reply else { return false };
    let target = second.mv.to();
    let forced = reply.to() == first.mv.to() || first.after.in_check();
    let is_trade = first.victim().map_or(0, worth) >= worth_at(&first.after, first.mv.to());
    let promotes = second.mv.promotion().is_some();
    let watch = reach(&first.after, reply.from());
    forced
        && !(is_trade && reply.to() == first.mv.to())
        && (second.victim().is_some() || promotes)
        && target != reply.to()
        && target != first.mv.to()
        && (watch.contains(target) || promotes && watch.contains(second.mv.from()))
        && !reach(&second.before, reply.to()).contains(target)
}

/// The king or the queen takes the piece that moved first, and the second attacks it there.
pub(super) fn attracted(first: &Ply, second: &Ply) -> bool {
    let bait = first.mv.to();
    first.reply.is_some_and(|reply| reply.to() == bait)
        && reach(&second.after, second.mv.to()).contains(bait)
        && match second.after.role_at(bait) {
            Some(Role::King) => true,
            Some(Role::Queen) => second.reply.is_some_and(|reply| reply.from() != bait),
            _ => false,
        }
}

/// `position` is mate along the king's first rank, and its own pieces fill the squares before it.
pub(super) fn is_back_rank_mate(position: &Position) -> bool {
    let mated = position.turn();
    let Some(king) = position.king(mated) else { return false };
    let home = Bitboard::rank(mated.pick(0, 7));
    let exits = attacks::king(king) & !home;
    home.contains(king)
        && position.checkers().intersects(home)
        && (exits & !position.by_color(mated)).is_empty()
}

/// Whether the step's move slides over `square`.
fn passes(step: &Ply, square: Square) -> bool {
    let (from, to) = (step.mv.from(), step.mv.to());
    let slides = matches!(step.before.role_at(from), Some(Role::Bishop | Role::Rook | Role::Queen));
    slides && attacks::between(from, to).contains(square)
}
