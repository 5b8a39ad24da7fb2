//! What the policy is told about a position and a move.
//!
//! Features come in groups, and exactly one of each group is on. Ranks count from the mover's side.
//! After any change here, fit the weights again with `train-human`.

use super::Rating;
use super::threats::{Threats, greatest};
use crate::chess::board::attacks;
use crate::chess::{Bitboard, Color, Move, Position, Role, Square};

/// The groups that describe the position, and the features in them.
pub const POSITION_GROUPS: usize = 8;
const POSITION_FEATURES: usize = 56;
/// The groups that describe a move.
pub const MOVE_GROUPS: usize = 22;
/// The features of all groups.
pub const FEATURES: usize = 1_181;

/// Numbers the features, group after group.
struct Groups<const N: usize> {
    active: [u16; N],
    filled: usize,
    base: usize,
}

impl<const N: usize> Groups<N> {
    const fn starting_at(base: usize) -> Self {
        Self { active: [0; N], filled: 0, base }
    }

    /// Adds a group with a feature for each pair of values. A value is held below its count.
    #[inline(never)]
    fn pair(&mut self, row: usize, rows: usize, column: usize, columns: usize) {
        let feature = self.base + row.min(rows - 1) * columns + column.min(columns - 1);
        self.active[self.filled] = feature as u16;
        self.filled += 1;
        self.base += rows * columns;
    }

    fn single(&mut self, value: usize, values: usize) {
        self.pair(0, 1, value, values);
    }

    fn finish(self, end: usize) -> [u16; N] {
        debug_assert_eq!((self.filled, self.base), (N, end));
        self.active
    }
}

/// A position as the side to move sees it.
#[derive(Clone, Debug)]
pub struct Glance<'a> {
    position: &'a Position,
    threats: Threats,
    /// The mover's last move, and the reply.
    recent: [Option<Move>; 2],
}

impl<'a> Glance<'a> {
    /// Looks at `position`, which the two `recent` moves led to.
    pub fn new(position: &'a Position, recent: [Option<Move>; 2]) -> Self {
        Self { position, threats: Threats::of(position, position.turn()), recent }
    }

    /// The features that are the same for every move.
    pub fn of_position(&self, rating: Rating) -> [u16; POSITION_GROUPS] {
        let (position, us) = (self.position, self.position.turn());
        let officers = position.occupied() & !position.by_role(Role::Pawn);
        let material = |color| -> u32 {
            let worth = |(role, worth)| position.pieces(color, role).len() * worth;
            Role::ALL.into_iter().zip([1, 3, 3, 5, 9]).map(worth).sum()
        };
        let lead = material(us) as i32 - material(!us) as i32;
        let zone = |color| {
            let king = position.king(color).unwrap_or(Square::from_index(0));
            steps(king.file(), [3, 5]) + 3 * usize::from(rank(king, color) > 1)
        };
        let last_mover = self.recent[1].and_then(|last| position.role_at(last.to()));

        let mut groups = Groups::starting_at(0);
        groups.single(steps(rating.get(), [950, 1150, 1350, 1550, 1750, 2000, 2250]), 8);
        groups.single(steps(officers.len(), [3, 5, 7, 9, 11, 13, 15]), 8);
        groups.single(steps(position.fullmove_number(), [4, 7, 10, 14, 20, 30]), 7);
        groups.single(steps(lead, [-6, -2, 0, 1, 3, 7]), 7);
        groups.pair(position.in_check().into(), 2, 0, 1);
        groups.single(zone(us), 6);
        groups.single(zone(!us), 6);
        groups.pair(self.after_capture().into(), 2, last_mover.map_or(0, |role| role as usize), 6);
        groups.finish(POSITION_FEATURES)
    }

    /// The features of a legal move.
    #[inline(never)]
    pub fn of_move(&self, mv: Move) -> [u16; MOVE_GROUPS] {
        let role = self.position.role_at(mv.from()).unwrap_or(Role::Pawn);
        let mut after = *self.position;
        after.play_unchecked(mv);
        let mut groups = Groups::starting_at(POSITION_FEATURES);
        self.placement(&mut groups, role, mv, &after);
        self.tactics(&mut groups, role, mv, &after);
        self.attention(&mut groups, mv);
        groups.finish(FEATURES)
    }

    /// Where the piece comes from and goes, on the board and beside the kings and pawns.
    fn placement(&self, groups: &mut Groups<MOVE_GROUPS>, role: Role, mv: Move, after: &Position) {
        let (position, us, kind) = (self.position, self.position.turn(), role as usize);
        let (from, to) = (mv.from(), mv.to());
        let wing_file = usize::from(from.file().min(7 - from.file()));
        groups.pair(kind, 6, 8 * rank(to, us) + usize::from(to.file()), 64);
        groups.pair(kind, 6, 4 * rank(from, us) + wing_file, 32);
        let heading = steps(rank(to, us), [rank(from, us), rank(from, us) + 1]);
        groups.pair(kind, 6, 3 * heading + distance(from, to).clamp(1, 3) - 1, 9);

        let to_king = |color, square| position.king(color).map_or(7, |it| distance(it, square));
        let approach = steps(to_king(!us, to), [to_king(!us, from), to_king(!us, from) + 1]);
        groups.pair(kind, 6, 3 * steps(to_king(!us, to), [3, 4, 5]) + approach, 12);
        groups.pair(kind, 6, to_king(us, from).saturating_sub(1), 4);

        let file = Bitboard::file(to.file());
        let has_pawn = |color| usize::from(position.pieces(color, Role::Pawn).intersects(file));
        groups.pair(kind, 6, 2 * has_pawn(us) + has_pawn(!us), 4);
        let rivals = position.pieces(!us, Role::Pawn) & (file | file.west() | file.east());
        let is_passed = rivals.into_iter().all(|pawn| rank(pawn, us) <= rank(to, us));
        let advance = match (role, mv.promotion()) {
            (_, Some(Role::Queen)) => 7,
            (_, Some(_)) => 1,
            (Role::Pawn, _) if is_passed => rank(to, us),
            _ => 0,
        };
        groups.single(advance, 8);

        let scope = |position: &Position, square| {
            let reach = attacks::piece(us, role, square, position.occupied());
            (reach & !position.by_color(us)).len() as i32
        };
        groups.pair(kind, 6, steps(scope(after, to) - scope(position, from), [-2, 0, 1, 4]), 5);
    }

    /// What the move takes, risks, saves and threatens.
    fn tactics(&self, groups: &mut Groups<MOVE_GROUPS>, role: Role, mv: Move, after: &Position) {
        let (position, us, kind) = (self.position, self.position.turn(), role as usize);
        let (before, now) = (&self.threats, &Threats::of(after, us));
        let victim = position.captured_by(mv).map_or(0, |victim| victim as usize + 1);
        let risk = danger(now, role, mv.to());
        groups.pair(kind, 6, victim, 6);
        groups.pair(kind, 6, danger(before, role, mv.from()), DANGERS);
        groups.pair(kind, 6, risk, DANGERS);
        groups.pair(victim, 6, risk, DANGERS);

        let (ours, theirs) = (after.by_color(us), after.by_color(!us));
        let at_stake = greatest(position, before.en_prise & position.by_color(us));
        groups.pair(
            at_stake,
            5,
            greatest(after, now.en_prise & ours & !Bitboard::from(mv.to())),
            5,
        );
        let on_offer = greatest(position, before.en_prise & position.by_color(!us));
        groups.pair(on_offer, 5, greatest(after, before.en_prise & theirs), 5);

        let reach = attacks::piece(us, role, mv.to(), after.occupied());
        let threatened = now.en_prise & !before.en_prise & theirs;
        let prongs = (threatened | after.pieces(!us, Role::King) & now.ours.once).len() as usize;
        groups.pair(greatest(after, threatened), 5, prongs, 3);
        let x_ray = attacks::piece(us, role, mv.to(), after.occupied() & !(reach & theirs));
        let royals = after.by_role(Role::King) | after.by_role(Role::Queen);
        let pins = usize::from((x_ray & !reach & theirs).intersects(royals));
        groups.pair(kind, 6, 5 * pins + greatest(after, reach & theirs), 10);

        let ring = after.king(!us).map_or(Bitboard::EMPTY, attacks::king);
        let check = match after.in_check() {
            false => 0,
            true if !after.has_moves() => 3,
            true => 1 + usize::from(!(ring & !theirs & !now.ours.once).is_empty()),
        };
        let pressure = usize::from((ring & reach).intersects(now.ours.twice));
        groups.pair(check, 4, usize::from(ring.intersects(reach)) + pressure, 3);
        let guards = (reach & ours & before.theirs.once).len() as usize;
        groups.pair(guards, 3, (now.en_prise & ours).len() as usize, 3);
    }

    /// How the move bears on the last two, which is where a player is looking.
    fn attention(&self, groups: &mut Groups<MOVE_GROUPS>, mv: Move) {
        let (position, [own, reply]) = (self.position, self.recent);
        let gap = |last: Option<Move>, square| last.map_or(7, |it| distance(it.to(), square));
        groups.pair(self.after_capture().into(), 2, gap(reply, mv.to()), 5);
        groups.pair(gap(own, mv.from()), 3, gap(own, mv.to()), 4);

        let hits = |from: Square, target: Square, piece: Square| {
            position.piece_at(piece).is_some_and(|it| {
                attacks::piece(it.color, it.role, from, position.occupied()).contains(target)
            })
        };
        let is_chased = reply.is_some_and(|it| hits(it.to(), mv.from(), it.to()));
        let chases = reply.is_some_and(|it| hits(mv.to(), it.to(), mv.from()));
        groups.pair(is_chased.into(), 2, chases.into(), 2);
        let returns = own.is_some_and(|it| it.from() == mv.to());
        let follows =
            own.is_some_and(|it| attacks::between(mv.from(), mv.to()).contains(it.from()));
        groups.single(usize::from(returns) + 2 * usize::from(follows), 3);
    }

    /// Whether the opponent has just taken something. A pawn takes by changing file.
    pub(super) fn after_capture(&self) -> bool {
        self.position.halfmove_clock() == 0
            && self.recent[1].is_some_and(|last| {
                last.from().file() != last.to().file()
                    || self.position.role_at(last.to()) != Some(Role::Pawn)
            })
    }
}

const DANGERS: usize = 7;

/// How safe one of our pieces is, from unattacked and guarded to attacked by a lesser piece.
fn danger(threats: &Threats, role: Role, square: Square) -> usize {
    let is_guarded = usize::from(threats.ours.once.contains(square));
    if threats.theirs.by_less_than(role).contains(square) {
        5 + is_guarded
    } else if threats.en_prise.contains(square) {
        3 + is_guarded
    } else if threats.theirs.once.contains(square) {
        2
    } else {
        is_guarded
    }
}

/// How many of the rising `thresholds` `value` has reached.
fn steps<T: PartialOrd, const N: usize>(value: T, thresholds: [T; N]) -> usize {
    thresholds.iter().filter(|&threshold| value >= *threshold).count()
}

fn rank(square: Square, color: Color) -> usize {
    color.pick(square.rank(), 7 - square.rank()).into()
}

/// In king's moves.
fn distance(a: Square, b: Square) -> usize {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())).into()
}
