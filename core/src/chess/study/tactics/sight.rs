//! What a player could have seen at a glance, and what not.

use super::Motif;
use super::material::{best_capture, exchange, lead};
use super::step::steps;
use crate::chess::engine::Score;
use crate::chess::{Move, Position};

/// Whether `reply` to `played` would also have mated, or taken the same piece at a gain, if the
/// side to move in `before` had passed.
#[inline(never)] // Keeps the positions out of the callers' stack frames.
pub(crate) fn was_threatened(before: &Position, played: Move, reply: Move) -> bool {
    let mut passed = *before;
    let threat = passed.replay(Move::NULL).ok().and_then(|()| steps(&passed, &[reply]).next());
    threat.is_some_and(|it| {
        it.mates()
            || it.victim().is_some() && reply.to() != played.to() && exchange(&passed, reply) > 0
    })
}

/// Whether the first move of `line` gives up material, or begins a combination without taking any.
#[inline(never)] // As above.
pub(crate) fn is_subtle(position: &Position, line: &[Move], score: Score) -> bool {
    let Some(step) = steps(position, line).next().filter(|it| !it.mates()) else { return false };
    let taken = lead(&step.after, position.turn()) - lead(position, position.turn());
    let offered = best_capture(&step.after).map_or(0, |mv| exchange(&step.after, mv));
    let is_sacrifice = offered - taken >= super::SACRIFICE;
    !position.in_check()
        && (is_sacrifice || taken == 0)
        && Motif::of(position, line, score)
            .map_or(is_sacrifice && step.reply.is_some_and(|it| it.to() == step.mv.to()), |it| {
                is_sacrifice || it.is_serious()
            })
}
