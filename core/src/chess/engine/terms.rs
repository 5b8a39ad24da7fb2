//! What the network cannot see in where pieces stand: their reach, their threats, and pawn shapes.
//!
//! This file only counts. What each thing is worth is learned together with the network. Its
//! functions are small and not inlined, because a Cortex-M0+ holds only four bitboards at a time.

use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};

/// The index of a weight, or of the first in a table of them.
type Term = usize;

/// A queen reaches from 0 to 27 squares.
const REACHES: usize = 28;
const SIEGES: usize = 16;

/// For each role from knight to queen, by the squares that it can go to and no enemy pawn guards.
const MOBILITY: Term = 0;
/// With a queen on the board: by the squares from which one would see the other king.
const EXPOSURE: Term = MOBILITY + 4 * REACHES;
/// With a queen on the board: by the attackers and attacks on the squares round the other king.
const SIEGE: Term = EXPOSURE + REACHES;
/// By rank: a pawn beside another or guarded by one.
const CONNECTED: Term = SIEGE + SIEGES;
/// By rank: a passed pawn that can safely step forward.
const FREE_PASSER: Term = CONNECTED + 8;
/// By rank: for each step from its own king, or from the other, to a passed pawn's next square.
const ESCORT: Term = FREE_PASSER + 8;
const PURSUIT: Term = ESCORT + 8;
/// By role from knight to queen: a piece that attacks a square round the other king.
const KING_ATTACKER: Term = PURSUIT + 8;
/// For the side to move, then for the other: the offsets below.
const THREATS: Term = KING_ATTACKER + 4;
const BISHOP_PAIR: Term = THREATS + 2 * (SAFE_CHECK + 4);
/// For each pawn on the colour of one's only bishop.
const BAD_BISHOP: Term = BISHOP_PAIR + 1;
const HALF_OPEN_FILE: Term = BAD_BISHOP + 1;
const OPEN_FILE: Term = HALF_OPEN_FILE + 1;
const ISOLATED: Term = OPEN_FILE + 1;
const DOUBLED: Term = ISOLATED + 1;
/// The king's file has none of its pawns.
const BARE_KING: Term = DOUBLED + 1;
pub(super) const TERMS: usize = BARE_KING + 1;

const BY_PAWN: usize = 0;
const BY_LESSER_PIECE: usize = 1;
const LOOSE_PIECE: usize = 2;
const LOOSE_PAWN: usize = 3;
/// By role from knight to queen.
const SAFE_CHECK: usize = 4;

/// The length of each table, in order, and its usual entry if it has one.
///
/// Training holds the usual entry near zero. Otherwise a table would take over part of its piece's
/// worth, and a score without the terms would be far off.
#[cfg(feature = "tuning")]
pub(super) const TABLES: [(usize, Option<usize>); 10] = [
    (REACHES, Some(5)),
    (REACHES, Some(6)),
    (REACHES, Some(8)),
    (REACHES, Some(13)),
    (REACHES, Some(8)),
    (SIEGES, Some(2)),
    (8, None),
    (8, None),
    (8, None),
    (8, None),
];

/// Receives one side's terms.
pub(super) trait Tally: Copy {
    fn add(&mut self, term: Term, times: u32);
}

/// What one side's pawns amount to. It changes only when a pawn moves or is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub(super) struct Pawns {
    /// Those that no pawn can block or take on their way.
    pub(super) passed: Bitboard,
    guarded: Bitboard,
}

impl Pawns {
    pub(super) const NONE: Self = Self { passed: Bitboard::EMPTY, guarded: Bitboard::EMPTY };

    /// Also counts the terms that depend on pawns alone.
    #[inline(never)]
    pub(super) fn of(position: &Position, us: Color, tally: &mut impl Tally) -> Self {
        let pawns = position.pieces(us, Role::Pawn);
        let beside = pawns.west() | pawns.east();
        let guarded = beside.forward(us);
        for pawn in pawns & (beside | guarded) & !Bitboard::rank(us.pick(1, 6)) {
            tally.add(CONNECTED + rank(us, pawn), 1);
        }
        let files = files(pawns);
        tally.add(ISOLATED, (files & !(files << 1 | files >> 1)).count_ones());
        tally.add(DOUBLED, pawns.len() - files.count_ones());
        Self { passed: passed(position, us), guarded }
    }
}

/// The pawns of `us` that no pawn can block or take on their way.
#[inline(never)]
pub(super) fn passed(position: &Position, us: Color) -> Bitboard {
    let enemies = position.pieces(!us, Role::Pawn);
    let mut barred = (enemies | enemies.west() | enemies.east()).0;
    match us {
        Color::White => {
            barred = barred >> 8 | barred >> 16;
            barred |= barred >> 16;
            barred |= barred >> 32;
        }
        Color::Black => {
            barred = barred << 8 | barred << 16;
            barred |= barred << 16;
            barred |= barred << 32;
        }
    }
    position.pieces(us, Role::Pawn) & Bitboard(!barred)
}

/// Counts the terms that [`Pawns::of`] does not. Each array has White's first.
#[inline(always)]
pub(super) fn count<T: Tally>(position: &Position, pawns: &[Pawns; 2], tally: T) -> [T; 2] {
    let (Some(king), Some(other)) = (position.king(Color::White), position.king(Color::Black))
    else {
        return [tally; 2];
    };
    let mut white = Survey::new(position, Color::White, [king, other], pawns, tally);
    let mut black = Survey::new(position, Color::Black, [other, king], pawns, tally);
    white.pieces(position);
    black.pieces(position);
    white.threats(position, &black.all);
    black.threats(position, &white.all);
    white.passers(position, &black.all, pawns[0].passed);
    black.passers(position, &white.all, pawns[1].passed);
    [white.tally, black.tally]
}

/// One side's view of the board, as it is built up.
#[repr(C)]
struct Survey<T> {
    us: Color,
    king: Square,
    prey: Square,
    siege: u32,
    /// Where a piece can usefully go.
    open: Bitboard,
    /// The squares round the other king.
    zone: Bitboard,
    /// The squares attacked by each role but the king, and by any.
    reach: [Bitboard; 5],
    all: Bitboard,
    tally: T,
}

impl<T: Tally> Survey<T> {
    #[inline(always)]
    fn new(
        position: &Position,
        us: Color,
        [king, prey]: [Square; 2],
        pawns: &[Pawns; 2],
        tally: T,
    ) -> Self {
        let (guarded, none) = (pawns[us as usize].guarded, Bitboard::EMPTY);
        let open = !(position.pieces(us, Role::Pawn) | pawns[!us as usize].guarded);
        let (zone, all) = (attacks::king(prey), attacks::king(king) | guarded);
        Self {
            us,
            king,
            prey,
            siege: 0,
            open,
            zone,
            reach: [guarded, none, none, none, none],
            all,
            tally,
        }
    }

    #[inline(never)]
    fn pieces(&mut self, position: &Position) {
        let (us, occupied) = (self.us, position.occupied());
        for from in position.pieces(us, Role::Knight) {
            self.piece(Role::Knight as usize, attacks::knight(from));
        }
        let bishops = position.pieces(us, Role::Bishop);
        for from in bishops {
            self.piece(Role::Bishop as usize, attacks::bishop(from, occupied));
        }
        for from in position.pieces(us, Role::Queen) {
            self.piece(Role::Queen as usize, attacks::queen(from, occupied));
        }
        let pawns = position.pieces(us, Role::Pawn);
        let (our_files, any_files) = (files(pawns), files(position.by_role(Role::Pawn)));
        for from in position.pieces(us, Role::Rook) {
            self.piece(Role::Rook as usize, attacks::rook(from, occupied));
            if our_files >> from.file() & 1 == 0 {
                self.tally.add(
                    if any_files >> from.file() & 1 == 0 { OPEN_FILE } else { HALF_OPEN_FILE },
                    1,
                );
            }
        }
        if our_files >> self.king.file() & 1 == 0 {
            self.tally.add(BARE_KING, 1);
        }
        if bishops.has_many() {
            self.tally.add(BISHOP_PAIR, 1);
        } else if !bishops.is_empty() {
            let shade =
                if bishops.intersects(Bitboard::DARK) { Bitboard::DARK } else { !Bitboard::DARK };
            self.tally.add(BAD_BISHOP, (pawns & shade).len());
        }
    }

    #[inline(never)]
    fn piece(&mut self, role: usize, targets: Bitboard) {
        self.reach[role] |= targets;
        self.all |= targets;
        let near = targets & self.zone;
        self.tally.add(MOBILITY + (role - 1) * REACHES + (targets & self.open).len() as usize, 1);
        if !near.is_empty() {
            self.tally.add(KING_ATTACKER + role - 1, 1);
            self.siege += 2 + u32::from(near.has_many());
        }
    }

    #[inline(never)]
    fn threats(&mut self, position: &Position, defended: &Bitboard) {
        let threats = if self.us == position.turn() { THREATS } else { THREATS + SAFE_CHECK + 4 };
        let [pawn, knight, bishop, rook, queen] = &self.reach;
        let attacked = position.by_color(!self.us) & self.all;
        let pieces = attacked & !position.by_role(Role::Pawn);
        each(&mut self.tally, threats + LOOSE_PAWN, (attacked ^ pieces) & !*defended);
        if !pieces.is_empty() {
            each(&mut self.tally, threats + LOOSE_PIECE, pieces & !*defended);
            each(&mut self.tally, threats + BY_PAWN, pieces & *pawn);
            let outranked = (*knight | *bishop) & position.straight_sliders()
                | *rook & position.by_role(Role::Queen);
            each(&mut self.tally, threats + BY_LESSER_PIECE, pieces & outranked);
        }
        if !queen.is_empty() {
            self.assault(position, defended, threats + SAFE_CHECK);
        }
    }

    #[inline(never)]
    fn assault(&mut self, position: &Position, defended: &Bitboard, checks: Term) {
        self.tally.add(SIEGE + (self.siege as usize).min(SIEGES - 1), 1);
        let slanted = attacks::bishop(self.prey, position.occupied());
        let straight = attacks::rook(self.prey, position.occupied());
        let (lines, leaps) = (slanted | straight, attacks::knight(self.prey));
        self.tally.add(EXPOSURE + (lines & !position.by_color(!self.us)).len() as usize, 1);
        let safe = (lines | leaps) & self.all & !(*defended | position.by_color(self.us));
        if !safe.is_empty() {
            for (role, squares) in [leaps, slanted, straight, lines].iter().enumerate() {
                if safe.intersects(*squares & self.reach[role + 1]) {
                    self.tally.add(checks + role, 1);
                }
            }
        }
    }

    #[inline(always)]
    fn passers(&mut self, position: &Position, defended: &Bitboard, passed: Bitboard) {
        for pawn in passed {
            self.passer(position, defended, pawn);
        }
    }

    #[inline(never)]
    fn passer(&mut self, position: &Position, defended: &Bitboard, pawn: Square) {
        let (rank, next) = (rank(self.us, pawn), pawn.offset(self.us.pick(8, -8)));
        self.tally.add(ESCORT + rank, distance(self.king, next));
        self.tally.add(PURSUIT + rank, distance(self.prey, next));
        if !(position.occupied() | *defended).contains(next) {
            self.tally.add(FREE_PASSER + rank, 1);
        }
    }
}

/// For sets that are nearly always empty or tiny, where a loop beats counting bits.
#[inline(always)]
fn each(tally: &mut impl Tally, term: Term, Bitboard(mut set): Bitboard) {
    while set != 0 {
        tally.add(term, 1);
        set &= set - 1;
    }
}

/// A bit for each file that has one of `squares`.
fn files(Bitboard(squares): Bitboard) -> u8 {
    let half = squares as u32 | (squares >> 32) as u32;
    let quarter = half | half >> 16;
    (quarter | quarter >> 8) as u8
}

/// Counted from `us`'s own side.
fn rank(us: Color, square: Square) -> usize {
    usize::from(square.rank() ^ us.pick(0, 7))
}

/// In king's moves.
fn distance(from: Square, to: Square) -> u32 {
    from.file().abs_diff(to.file()).max(from.rank().abs_diff(to.rank())).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Rules;

    #[test]
    fn a_rook_ending_is_counted_as_a_player_would_describe_it() {
        let position =
            Position::from_fen("6k1/r5pp/8/3P4/3P4/8/7P/R5K1 w - - 0 1", Rules::Fide).unwrap();
        let [white, black] = crate::chess::engine::network::Network::terms(&position);
        assert_eq!(
            [white[DOUBLED], white[ISOLATED], black[DOUBLED], black[ISOLATED]],
            [1, 2, 0, 0]
        );
        assert_eq!([white[OPEN_FILE], white[BARE_KING], black[BARE_KING]], [1, 1, 0]);
        assert_eq!([white[FREE_PASSER + 4], white[FREE_PASSER + 3]], [1, 0]);
        assert_eq!([white[ESCORT + 4], white[PURSUIT + 4]], [5, 3]);
        // The rooks attack each other, and neither is defended.
        assert_eq!(
            [white[THREATS + LOOSE_PIECE], black[THREATS + SAFE_CHECK + 4 + LOOSE_PIECE]],
            [1, 1]
        );
        assert_eq!(white[MOBILITY + 2 * REACHES + 12], 1);
    }
}
