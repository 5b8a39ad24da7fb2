//! What a move does that can be seen on the board, where its line wins nothing that is sure.

use super::material::{
    attackers, best_capture, exchange, is_en_prise, lead, reach, worth, worth_at, would_gain,
};
use super::pawns::{doubled, is_passed, passed, shelter};
use super::step::{Ply, steps};
use crate::chess::board::attacks;
use crate::chess::{Bitboard, Move, Position, Role, Square};

/// After this move the opening is over, and development is no reason.
const OPENING_MOVES: u32 = 20;

/// A piece, as a sentence names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target(pub(crate) Role, pub(crate) Square);

impl Target {
    fn at(position: &Position, square: Square) -> Option<Self> {
        position.role_at(square).map(|role| Self(role, square))
    }
}

/// The point of a move. Of two that fit, the earlier says more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Point {
    /// The exchange on that square gains.
    Takes(Target),
    ThreatensMate,
    /// The first may be the king.
    AttacksBoth(Target, Target),
    /// The other king has a pawn fewer before it after the reply, and a queen to fear.
    OpensKing,
    /// A check that the king must walk out of.
    StopsCastling,
    PushesPassedPawn,
    MakesPassedPawn,
    Attacks(Target),
    /// To the king or the queen.
    Pins(Target),
    DoublesPawns,
    /// These are only to the credit of a move that was missed.
    Saves(Target),
    Castles,
    Develops,
}

impl Point {
    /// That of the first move of `line`. Material and pawns are counted from `base`.
    #[inline(never)] // Keeps the positions out of the callers' stack frames.
    pub(crate) fn of(base: &Position, position: &Position, line: &[Move]) -> Option<Self> {
        let step = steps(position, line).next()?;
        let (side, to, end) = (position.turn(), step.mv.to(), step.settled());
        let regains = lead(position, side) - lead(base, side);
        if step.victim().is_some() && exchange(position, step.mv) + regains > 0 {
            return Target::at(position, to).map(Self::Takes);
        }
        let prey = prey(&step);
        let greatest = |among: Bitboard| {
            let square = among.into_iter().max_by_key(|&it| worth_at(&step.after, it))?;
            Target::at(&step.after, square)
        };
        let first = greatest(prey);
        let second = first.and_then(|it| greatest(prey & !Bitboard::from(it.1)));
        let attacked = first.filter(|it| it.0 != Role::King);
        let has_queen = !end.pieces(side, Role::Queen).is_empty();
        let is_trade = step.victim().is_some() || step.reply.is_some_and(|it| it.to() == to);
        let is_opened = end.king(!side) == position.king(!side)
            && shelter(&end, !side) < shelter(base, !side).min(shelter(position, !side));
        let king_walks = step.reply.is_some_and(|it| Some(it.from()) == position.king(!side));
        let is_pawn = step.after.role_at(to) == Some(Role::Pawn);
        let is_doubled = doubled(&end, !side) > doubled(base, !side).max(doubled(position, !side));
        Some(match (first, second) {
            _ if threatens_mate(&step.after) => Self::ThreatensMate,
            (Some(first), Some(second)) => Self::AttacksBoth(first, second),
            _ if has_queen && is_trade && is_opened => Self::OpensKing,
            _ if step.after.in_check() && king_walks && may_castle(position) => Self::StopsCastling,
            _ if is_pawn && is_passed(position, side, step.mv.from()) => Self::PushesPassedPawn,
            _ if passed(&end, side) > passed(position, side) => Self::MakesPassedPawn,
            _ if let Some(piece) = attacked.filter(|it| it.0 != Role::Pawn) => Self::Attacks(piece),
            _ if let Some(piece) = pinned_by(&step.after, to) => Self::Pins(piece),
            _ if step.victim().is_some() && is_doubled => Self::DoublesPawns,
            _ => Self::Attacks(attacked?),
        })
    }

    /// What `best` does for its own side in `position`, and `played` leaves undone.
    #[inline(never)] // As above.
    pub(crate) fn neglected(position: &Position, best: Move, played: Move) -> Option<Self> {
        let [with_best, with_played] = [best, played].map(|mv| steps(position, &[mv]).next());
        let (with_best, with_played) = (with_best?.after, with_played?.after);
        let develops = |mv: Move| {
            matches!(position.role_at(mv.from()), Some(Role::Knight | Role::Bishop))
                && mv.from().rank() == position.turn().pick(0, 7)
                && position.fullmove_number() <= OPENING_MOVES
        };
        let hanging = best_capture(&with_played).map(Move::to).filter(|&it| {
            is_en_prise(position, it)
                && position.by_color(position.turn()).contains(it)
                && !with_best.in_check()
                && best_capture(&with_best).is_none()
        });
        match hanging {
            Some(square) => Target::at(position, square).map(Self::Saves),
            None if position.castling(played).is_some() => None,
            None if position.castling(best).is_some() => Some(Self::Castles),
            None => (develops(best) && !develops(played)).then_some(Self::Develops),
        }
    }

    /// Whether it is about no more than a pawn that is attacked or doubled.
    pub(crate) const fn is_slight(self) -> bool {
        matches!(self, Self::Attacks(Target(Role::Pawn, _)) | Self::DoublesPawns)
    }
}

/// Whether the side that is not to move has a right to castle.
fn may_castle(position: &Position) -> bool {
    position.castling_rights().has_any(!position.turn())
}

/// What the step's move has brought into danger: a king in check, and what could be taken at a gain.
fn prey(step: &Ply) -> Bitboard {
    let position = &step.after;
    let is_hunted = |&prey: &Square| {
        let is_safe = |hunter| hunter != step.mv.to() || !is_en_prise(position, hunter);
        let mut hunters = attackers(position, prey).into_iter();
        hunters.any(|it| is_safe(it) && would_gain(position, it, prey))
            && !is_en_prise(&step.before, prey)
    };
    let pieces = position.by_color(position.turn()).into_iter();
    pieces.filter(is_hunted).fold(Bitboard::EMPTY, |all, it| all | it.into())
}

/// Whether the side that has just moved would mate if it could move again.
fn threatens_mate(position: &Position) -> bool {
    let mut passed = *position;
    passed.replay(Move::NULL).is_ok()
        && passed.legal_moves().any(|mv| steps(&passed, &[mv]).any(|it| it.mates()))
}

/// The piece that the safe one on `square` pins to a king, or to a queen that is worth more.
fn pinned_by(position: &Position, square: Square) -> Option<Target> {
    let pinner = position.piece_at(square).filter(|_| !is_en_prise(position, square))?;
    let (seen, theirs) = (reach(position, square), position.by_color(!pinner.color));
    let shields = |&shield: &Square| {
        let occupied = position.occupied() & !Bitboard::from(shield);
        let behind = attacks::piece(pinner.color, pinner.role, square, occupied) & !seen & theirs;
        let least = worth_at(position, shield).max(worth_at(position, square));
        behind.into_iter().any(|it| worth_at(position, it) > least.max(worth(Role::Rook)))
    };
    let shield = (seen & theirs & !position.by_role(Role::Pawn)).into_iter().find(shields)?;
    Target::at(position, shield)
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::chess::Rules;

    fn read(fen: &str, moves: &str) -> (Position, Vec<Move>) {
        let moves = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
        (Position::from_fen(fen, Rules::Fide).unwrap(), moves)
    }

    fn on(role: Role, square: &str) -> Target {
        Target(role, square.parse().unwrap())
    }

    #[test]
    fn the_point_of_a_move_is_what_the_board_shows() {
        use Role::{King, Knight, Pawn, Queen, Rook};
        for (fen, moves, point) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w", "d1d5", Some(Point::Takes(on(Pawn, "d5")))),
            ("6k1/5ppp/8/8/8/8/8/3K3R w", "h1e1", Some(Point::ThreatensMate)),
            (
                "r3k3/8/8/3N4/8/8/8/4K3 w",
                "d5c7",
                Some(Point::AttacksBoth(on(King, "e8"), on(Rook, "a8"))),
            ),
            ("5rk1/5pp1/7p/6B1/8/8/8/K2Q4 w", "g5h6 g7h6", Some(Point::OpensKing)),
            ("5rk1/5ppp/5n2/6B1/8/8/8/K7 w", "g5f6 g7f6", Some(Point::DoublesPawns)),
            ("4k2r/8/8/8/8/8/8/4KB2 w k", "f1b5 e8e7", Some(Point::StopsCastling)),
            ("4k3/7p/8/8/P7/8/8/4K3 w", "a4a5", Some(Point::PushesPassedPawn)),
            ("4k3/8/1p6/P7/8/8/8/4K3 w", "a5a6", Some(Point::MakesPassedPawn)),
            ("4k3/8/8/3q4/8/8/8/1N2K3 w", "b1c3", Some(Point::Attacks(on(Queen, "d5")))),
            ("3qk3/4p3/5n2/8/8/8/8/K1B5 w", "c1g5", None),
            ("3qk3/6p1/5n2/8/8/8/8/K1B5 w", "c1g5", Some(Point::Pins(on(Knight, "f6")))),
            // A piece that can simply be taken attacks nothing.
            ("4k3/8/8/3q4/1p6/8/8/1N2K3 w", "b1c3", None),
        ] {
            let (position, line) = read(fen, moves);
            assert_eq!(Point::of(&position, &position, &line), point, "{fen}");
        }
    }

    #[test]
    fn a_move_neglects_only_what_it_leaves_undone() {
        let home = "4k3/p7/8/8/8/8/P7/1N2K2R w K";
        for (fen, best_and_played, point) in [
            ("3rk3/8/8/8/3N4/8/8/4K3 w", "d4f3 e1e2", Some(Point::Saves(on(Role::Knight, "d4")))),
            (home, "e1g1 a2a3", Some(Point::Castles)),
            (home, "b1c3 a2a3", Some(Point::Develops)),
            (home, "b1c3 b1d2", None),
        ] {
            let (position, moves) = read(fen, best_and_played);
            assert_eq!(Point::neglected(&position, moves[0], moves[1]), point, "{best_and_played}");
        }
    }
}
