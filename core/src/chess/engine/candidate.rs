//! A move together with the pieces it concerns, which are slow to look up on bitboards.

use crate::chess::{Bitboard, Color, Move, Position, Role, Square, attacks};

/// Rough worths in centipawns, for ordering and pruning only.
static WORTH: [i16; 6] = [100, 330, 330, 520, 1000, 5000];

pub(super) fn worth(role: Role) -> i32 {
    WORTH[role as usize].into()
}

/// A legal move. It fits one register.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub(super) struct Candidate {
    pub(super) mv: Move,
    pub(super) role: Role,
    pub(super) victim: Option<Role>,
}

impl Candidate {
    /// No move at all, but all zero bits.
    pub(super) const NONE: Self =
        Self { mv: Move::NONE, role: Role::Pawn, victim: Some(Role::Pawn) };

    #[inline(never)]
    pub(super) fn new(position: &Position, mv: Move) -> Self {
        let role = position.role_at(mv.from()).unwrap_or(Role::Pawn);
        Self { mv, role, victim: position.captured_by(mv) }
    }

    pub(super) fn is_quiet(self) -> bool {
        self.victim.is_none() && self.mv.promotion().is_none()
    }

    /// The worth of what the move takes.
    pub(super) fn loot(self) -> i32 {
        self.victim.map_or(0, worth)
    }

    /// Whether a capture or promotion loses nothing, and makes nothing less than a queen.
    #[inline(always)]
    pub(super) fn is_sound(self, position: &Position) -> bool {
        self.mv.promotion().is_none_or(|role| role == Role::Queen) && self.wins(position, 0)
    }

    /// Whether the move wins at least `threshold` centipawns if both sides then keep taking on its
    /// square, cheapest piece first, for as long as it pays. Pins are not seen.
    #[inline(never)]
    pub(super) fn wins(self, position: &Position, threshold: i32) -> bool {
        // `spare` is what the side that moved last can lose and still have its way.
        let (mut spare, mut exposed) = (self.loot() - threshold, worth(self.role));
        if spare < 0 {
            return false;
        }
        let mut occupied = position.occupied() ^ Bitboard::from(self.mv.from());
        let mut side = position.turn();
        while spare < exposed {
            let Some(role) = lift_cheapest(position, self.mv.to(), !side, &mut occupied) else {
                break;
            };
            (spare, exposed, side) = (exposed - spare - 1, worth(role), !side);
        }
        side == position.turn()
    }
}

/// Whether any piece of `color` attacks `square`.
#[inline(always)]
pub(super) fn is_attacked(position: &Position, square: Square, color: Color) -> bool {
    lift_cheapest(position, square, color, &mut position.occupied()).is_some()
}

/// Finds the cheapest piece of `color` among the `occupied` squares that attacks `square`, and takes
/// it out of them. Most squares have no slider in line, which is cheaper to see than a slider's reach.
#[inline(never)]
fn lift_cheapest(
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
            let mv = Candidate::new(&position, mv.parse().unwrap());
            assert!(mv.wins(&position, gain) && !mv.wins(&position, gain + 1), "{fen}");
        }
    }
}
