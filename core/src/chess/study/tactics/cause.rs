//! The tactic that wins a piece. A pattern elsewhere in the line does not count.

use super::Theme;
use super::material::{attackers, exchange, is_en_prise, is_loose, reach, worth_at, would_gain};
use super::patterns::{deflected, skewered, uncovers_check};
use super::step::{Ply, steps};
use super::trade::Trade;
use crate::chess::board::attacks::between;
use crate::chess::{Move, Position, Role, Square};

/// How a piece is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Means {
    Tactic(Theme),
    /// It is attacked, and has no safe square.
    Trap,
}

/// What brings about the capture of the greatest piece that `line` wins in its `trade`.
pub(super) fn cause(position: &Position, line: &[Move], trade: Trade) -> Option<Means> {
    let (prize, _) = trade.won.iter().next()?;
    let mut takings =
        steps(position, line).enumerate().filter(|(_, it)| it.victim() == Some(prize));
    // Of two such captures, one may be a mere exchange.
    let (number, taking) = takings.next().filter(|_| takings.next().is_none())?;
    let Some(first) = number.checked_sub(1).and_then(|it| steps(position, line).nth(it)) else {
        let is_all = trade.won.iter().eq([(prize, 1)]) && trade.given.iter().next().is_none();
        let hangs = is_all && prize != Role::Pawn && is_loose(position, taking.mv.to());
        let is_pin = is_all && has_only_pinned_guards(&taking);
        return hangs
            .then_some(Theme::HangingPiece)
            .or(is_pin.then_some(Theme::Pin))
            .map(Means::Tactic);
    };
    let reply = first.reply?;
    // Where the prize stood when the blow fell. It may have moved since, and still been lost.
    let has_moved = reply.to() == taking.mv.to();
    let prey = if has_moved { reply.from() } else { taking.mv.to() };
    let follows_up = !has_moved && first.mv.to() == taking.mv.from();
    let pinned = first.after.pinned() & reach(&first.after, first.mv.to());
    let causes = [
        (Theme::DiscoveredAttack, follows_up && uncovers_check(&first)),
        (Theme::DiscoveredAttack, uncovers(&first, prey) && (!has_moved || first.after.in_check())),
        (Theme::Fork, follows_up && forks(&first, prey)),
        (Theme::Skewer, follows_up && skewered(&first, &taking)),
        (Theme::Pin, pinned.contains(prey)),
        (Theme::Deflection, deflected(&first, &taking)),
    ];
    let tactic = causes.into_iter().find_map(|(theme, applies)| applies.then_some(theme));
    let is_trap = || number == 1 && prize != Role::Pawn && is_trapped(&first.after, prey);
    tactic.map(Means::Tactic).or_else(|| is_trap().then_some(Means::Trap))
}

/// The piece on `square` is free to move and must, but is lost wherever it goes.
fn is_trapped(position: &Position, square: Square) -> bool {
    let is_lost = |flight: Move| {
        let mut after = *position;
        after.play_unchecked(flight);
        let mut captures = after.legal_moves().filter(|it| it.to() == flight.to());
        captures.any(|it| exchange(&after, it) > worth_at(position, flight.to()))
    };
    !position.in_check()
        && !position.pinned().contains(square)
        && is_en_prise(position, square)
        && position.legal_moves().filter(|it| it.from() == square).all(is_lost)
}

/// The move opens a line on `prey` for another piece.
fn uncovers(step: &Ply, prey: Square) -> bool {
    let is_behind = |it| it != step.mv.to() && between(it, prey).contains(step.mv.from());
    attackers(&step.after, prey).into_iter().any(is_behind)
}

/// The piece that moved attacks `prey`, and another piece that had to be saved.
fn forks(step: &Ply, prey: Square) -> bool {
    let (position, fork) = (&step.after, step.mv.to());
    let targets = reach(position, fork) & position.by_color(position.turn());
    let others = targets & !position.by_role(Role::Pawn);
    targets.contains(prey)
        && others.into_iter().any(|it| it != prey && would_gain(position, fork, it))
}

/// Something guards the square of the capture, and all that does shields its king.
fn has_only_pinned_guards(taking: &Ply) -> bool {
    let (position, square) = (&taking.after, taking.mv.to());
    let guards = position.attackers_to(square, position.occupied());
    let guards = guards & position.by_color(position.turn());
    !guards.is_empty()
        && (guards & !position.pinned()).is_empty()
        && position.legal_moves().all(|mv| mv.to() != square)
}
