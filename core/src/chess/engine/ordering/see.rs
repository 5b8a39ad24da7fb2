//! Static exchange evaluation (SEE): what a move wins if both sides then keep taking on its square,
//! the least valuable piece first, for as long as it pays. Pins and promotions are not seen.

use super::candidate::{Candidate, piece_value};
use crate::chess::board::attacks;
use crate::chess::{Bitboard, Color, Position, Role, Square};

impl Candidate {
    /// Whether a capture or promotion loses nothing, and makes nothing less than a queen.
    #[inline(always)]
    pub(crate) fn is_good_capture(self, position: &Position) -> bool {
        self.mv.promotion().is_none_or(|role| role == Role::Queen) && self.see_ge(position, 0)
    }

    /// Whether the exchange wins at least `threshold` centipawns.
    #[inline(never)]
    pub(crate) fn see_ge(self, position: &Position, threshold: i32) -> bool {
        // `spare` is what the side that moved last can lose and still have its way.
        let (mut spare, mut exposed) = (self.victim_value() - threshold, piece_value(self.role));
        if spare < 0 {
            return false;
        }
        let mut occupied = position.occupied() ^ Bitboard::from(self.mv.from());
        let mut side = position.turn();
        while spare < exposed {
            let Some(role) =
                pop_least_valuable_attacker(position, self.mv.to(), !side, &mut occupied)
            else {
                break;
            };
            (spare, exposed, side) = (exposed - spare - 1, piece_value(role), !side);
        }
        side == position.turn()
    }
}

/// Whether any piece of `color` attacks `square`.
#[inline(always)]
pub(crate) fn is_attacked(position: &Position, square: Square, color: Color) -> bool {
    pop_least_valuable_attacker(position, square, color, &mut position.occupied()).is_some()
}

/// Finds the cheapest piece of `color` among the `occupied` squares that attacks `square`, and takes
/// it out of them. Most squares have no slider in line, which is cheaper to see than a slider's reach.
#[inline(never)]
fn pop_least_valuable_attacker(
    position: &Position,
    square: Square,
    color: Color,
    occupied: &mut Bitboard,
) -> Option<Role> {
    let (all, pieces) = (*occupied, position.by_color(color) & *occupied);
    let mut lift = |role, reach: Bitboard| {
        let Bitboard(takers) = reach & pieces & position.by_role(role);
        (takers != 0).then(|| {
            *occupied ^= Bitboard(takers & takers.wrapping_neg());
            role
        })
    };
    let leaper = lift(Role::Pawn, attacks::pawn(!color, square))
        .or_else(|| lift(Role::Knight, attacks::knight(square)));
    if leaper.is_some() {
        return leaper;
    }
    let mut lines = Bitboard::EMPTY;
    if attacks::bishop_rays(square).intersects(pieces & position.diagonal_sliders()) {
        lines = attacks::bishop(square, all);
        if let Some(bishop) = lift(Role::Bishop, lines) {
            return Some(bishop);
        }
    }
    if attacks::rook_rays(square).intersects(pieces & position.straight_sliders()) {
        let straight = attacks::rook(square, all);
        if let Some(rook) = lift(Role::Rook, straight) {
            return Some(rook);
        }
        lines |= straight;
    }
    lift(Role::Queen, lines).or_else(|| lift(Role::King, attacks::king(square)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Rules;

    #[test]
    fn an_exchange_is_worth_what_is_left_when_the_taking_stops() {
        for (fen, mv, gain) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w - -", "d1d5", 100),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w - -", "d1d5", 100 - 520),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", 100),
            ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", 100 - 520),
            ("8/8/4k3/3p4/8/8/3R4/3RK3 w - -", "d2d5", 100),
            ("4k3/8/4p3/8/8/2N5/8/3RK3 w - -", "c3d5", 100 - 330),
        ] {
            let position = Position::from_fen(fen, Rules::Fide).unwrap();
            let is_worth =
                |it| Candidate::new(&position, mv.parse().unwrap()).see_ge(&position, it);
            assert!(is_worth(gain) && !is_worth(gain + 1), "{fen}");
        }
    }
}
