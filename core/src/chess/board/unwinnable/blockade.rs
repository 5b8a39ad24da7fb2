//! Proving that a side can never mate, because the pawns are locked for good.
//!
//! The proof supposes that no piece ever moves or is taken, and then gives up that belief piece by
//! piece: it floods the squares that each kind of piece can reach round those that still stand,
//! until nothing changes. Whose turn it is, pins and most checks are ignored, so every flood is too
//! large if anything. If no pawn can then capture or promote, and no square of a king's flood can
//! be both attacked and closed in, that king is never mated.

use crate::chess::board::attacks;
use crate::chess::{Bitboard, Color, Position, Role};

/// A quick test that nearly every position of a real game fails: nobody may castle or take en
/// passant, and no pawn could capture or promote if the pieces stood still.
pub(super) fn is_plausible(position: &Position) -> bool {
    let pawns = position.by_role(Role::Pawn);
    position.castling_rights().is_empty()
        && position.en_passant().is_none()
        && !pawns.is_empty()
        && pawn_floods(position, position.occupied(), pawns).is_some()
}

/// What holds in every position that can follow from one.
pub(super) struct Blockade<'a> {
    position: &'a Position,
    /// The pieces and pawns that never move and are never taken.
    walls: Bitboard,
    /// The pawns that are never taken. No enemy pawn gets past one.
    lasting: Bitboard,
    /// Every square where a piece may come to stand, by colour and role.
    floods: [[Bitboard; 6]; 2],
}

impl<'a> Blockade<'a> {
    /// `None` if a pawn may yet capture or promote, after which anything can happen.
    /// The position must be [plausible](is_plausible).
    pub(super) fn of(position: &'a Position) -> Option<Self> {
        let (mut walls, mut lasting) = (position.occupied(), position.by_role(Role::Pawn));
        let mut pawns = pawn_floods(position, walls, lasting)?;
        let mut floods = Color::ALL.map(|color| Role::ALL.map(|role| position.pieces(color, role)));
        loop {
            for color in Color::ALL {
                floods[color as usize][Role::Pawn as usize] = pawns[color as usize];
            }
            let mut blockade = Self { position, walls, lasting, floods };
            for color in Color::ALL {
                blockade.loosen(color)?;
            }
            // White's flood depends on where Black's king can go, which is found after it.
            let black_king = floods[Color::Black as usize][Role::King as usize];
            let is_settled = blockade.flood(Color::Black, Role::King) == black_king;
            if is_settled && (blockade.walls, blockade.lasting) == (walls, lasting) {
                return Some(blockade);
            }
            Self { walls, lasting, floods, .. } = blockade;
            pawns = pawn_floods(position, walls, lasting)?;
        }
    }

    /// Floods the pieces of `us`, and strikes from the walls whatever moves or is taken.
    fn loosen(&mut self, us: Color) -> Option<()> {
        let position = self.position;
        let their_pawns = self.flood(!us, Role::Pawn);
        let blockers = pawn_blockers(position, us, self.walls, self.lasting);
        self.walls &= !(position.pieces(us, Role::Pawn) & (!blockers).forward(!us));

        let mut reached = Bitboard::EMPTY;
        for role in Role::ALL.into_iter().skip(1) {
            let pieces = position.pieces(us, role);
            if pieces.is_empty() {
                continue;
            }
            let mut open = !(self.walls & (position.by_color(us) | position.by_role(Role::King)));
            if role == Role::King {
                open &= !self.guarded_by(!us);
            }
            self.walls &= !(pieces & step(role, open));
            if role == Role::King {
                open &= !self.stalemating_squares(us);
            }
            let flood = fill(self.flood(us, role), |squares| step(role, squares) & open);
            if role != Role::King && flood.intersects(attacks::pawns(!us, their_pawns)) {
                return None;
            }
            self.floods[us as usize][role as usize] = flood;
            reached |= flood;
        }

        // A pawn can be taken on any square that it can go to.
        let free = !pawn_blockers(position, !us, self.walls, self.lasting);
        let exposed =
            fill(reached & their_pawns, |squares| (squares & free).forward(us) & their_pawns);
        let taken = position.by_color(!us) & (reached | exposed);
        self.walls &= !taken;
        self.lasting &= !taken;
        Some(())
    }

    /// Where the king of `us` ends the game by stalemate, wherever the other king stands then.
    fn stalemating_squares(&self, us: Color) -> Bitboard {
        let position = self.position;
        let others = position.by_color(!us) & !position.by_role(Role::King);
        // With a slider of ours about, the king's move could uncover a mate instead.
        let sliders = position.diagonal_sliders() | position.straight_sliders();
        if (others | sliders).intersects(!self.walls) {
            return Bitboard::EMPTY;
        }
        let open = !(others | self.guarded_by(us));
        let mut squares = Bitboard::FULL;
        for king in self.flood(!us, Role::King) {
            let flights = (attacks::king(king) & open).into_iter();
            let closing = flights.fold(Bitboard::FULL, |all, flight| all & attacks::king(flight));
            squares &= closing | attacks::king(king) | king.into();
            if squares.is_empty() {
                break;
            }
        }
        squares
    }

    /// Whether some square could see the king of `!winner` mated. The position itself is no mate.
    pub(super) fn allows_mate_by(&self, winner: Color) -> bool {
        let loser = !winner;
        let attacked = Role::ALL[..5].iter().fold(Bitboard::EMPTY, |attacked, &role| {
            attacked | attacks_of(winner, role, self.flood(winner, role))
        });
        let guarded = self.guarded_by(winner);
        let closed = attacked | guarded | self.walls & self.position.by_color(loser);
        let kings = self.flood(winner, Role::King);
        let blockers = Blockers::of(self, loser);
        let closable = closed | step(Role::King, kings) | blockers.reach;
        let squares = self.flood(loser, Role::King) & attacked & !guarded;
        (squares & !step(Role::King, !closable)).into_iter().any(|king| {
            let (around, flights) = (attacks::king(king), attacks::king(king) & !closed);
            let near = kings & step(Role::King, flights) & !around & !Bitboard::from(king);
            blockers.can_fill(flights)
                || near.into_iter().any(|it| blockers.can_fill(flights & !attacks::king(it)))
        })
    }

    /// The squares that the walls of `color` attack for ever.
    fn guarded_by(&self, color: Color) -> Bitboard {
        Role::ALL.into_iter().fold(Bitboard::EMPTY, |guarded, role| {
            guarded | attacks_of(color, role, self.position.pieces(color, role) & self.walls)
        })
    }

    fn flood(&self, color: Color, role: Role) -> Bitboard {
        self.floods[color as usize][role as usize]
    }
}

/// The pawns and pieces of one side that can move, and so get in their own king's way.
struct Blockers {
    /// How many there are of a kind, and where they can go. Bishops are a kind for each colour.
    kinds: heapless::Vec<(u32, Bitboard), 6>,
    reach: Bitboard,
}

impl Blockers {
    fn of(blockade: &Blockade<'_>, color: Color) -> Self {
        let mut blockers = Self { kinds: heapless::Vec::new(), reach: Bitboard::EMPTY };
        let others =
            [Role::Pawn, Role::Knight, Role::Rook, Role::Queen].map(|it| (it, Bitboard::FULL));
        let bishops = [(Role::Bishop, Bitboard::DARK), (Role::Bishop, !Bitboard::DARK)];
        for (role, squares) in others.into_iter().chain(bishops) {
            let pieces = blockade.position.pieces(color, role) & !blockade.walls & squares;
            if !pieces.is_empty() {
                let reach = blockade.flood(color, role) & squares;
                blockers.kinds.extend([(pieces.len(), reach)]);
                blockers.reach |= reach;
            }
        }
        blockers
    }

    /// Whether there are enough to stand on all of `squares` at once.
    fn can_fill(&self, squares: Bitboard) -> bool {
        let supply = self.kinds.iter().map(|&(count, reach)| count.min((reach & squares).len()));
        !squares.intersects(!self.reach) && supply.sum::<u32>() >= squares.len()
    }
}

/// Where each side's pawns can go, unless one of them can promote or take another.
fn pawn_floods(position: &Position, walls: Bitboard, lasting: Bitboard) -> Option<[Bitboard; 2]> {
    let white = pawn_flood(position, Color::White, walls, lasting)?;
    let black = pawn_flood(position, Color::Black, walls, lasting)?;
    (!attacks::pawns(Color::White, white).intersects(black)).then_some([white, black])
}

#[inline(always)]
fn pawn_flood(
    position: &Position,
    us: Color,
    walls: Bitboard,
    lasting: Bitboard,
) -> Option<Bitboard> {
    let free = !pawn_blockers(position, us, walls, lasting);
    let flood = fill(position.pieces(us, Role::Pawn), |pawns| pawns.forward(us) & free);
    let victims = position.by_color(!us) & !position.by_role(Role::King);
    let is_confined =
        !flood.intersects(Bitboard::BACK_RANKS) && !attacks::pawns(us, flood).intersects(victims);
    is_confined.then_some(flood)
}

#[inline(always)]
fn pawn_blockers(position: &Position, us: Color, walls: Bitboard, lasting: Bitboard) -> Bitboard {
    walls | lasting & position.by_color(!us)
}

/// Adds the `next` squares to `squares` until there are no new ones.
#[inline(always)]
fn fill(mut squares: Bitboard, next: impl Fn(Bitboard) -> Bitboard) -> Bitboard {
    loop {
        let grown = squares | next(squares);
        if grown == squares {
            return squares;
        }
        squares = grown;
    }
}

/// What pieces on `squares` attack with nothing in between.
fn attacks_of(color: Color, role: Role, squares: Bitboard) -> Bitboard {
    match role {
        _ if squares.is_empty() => Bitboard::EMPTY,
        Role::Pawn => attacks::pawns(color, squares),
        _ => step(role, squares),
    }
}

/// The shortest moves of pieces on `squares`. A slider's longer moves are several of these.
fn step(role: Role, squares: Bitboard) -> Bitboard {
    let up_and_down = |set: Bitboard| set.forward(Color::White) | set.forward(Color::Black);
    let (west, east) = (squares.west(), squares.east());
    let beside = west | east;
    match role {
        Role::Knight => {
            Bitboard(beside.0 << 16 | beside.0 >> 16) | up_and_down(west.west() | east.east())
        }
        Role::Bishop => up_and_down(beside),
        Role::Rook => beside | up_and_down(squares),
        _ => beside | up_and_down(beside | squares),
    }
}
