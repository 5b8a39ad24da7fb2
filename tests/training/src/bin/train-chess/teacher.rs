//! The teacher: Stockfish 15.1's network (HalfKAv2), read from the file that Stockfish exports.
//!
//! Asking Stockfish over UCI takes a hundred times as long as working its network out here.

use std::array;
use std::io::Read;

use ::tests::contest::{Failure, UciEngine, stockfish};
use parlour_core::chess::{Bitboard, Color, Position, Role, Square};

const WIDTH: usize = 1024;
/// 32 places for the king, times 11 kinds of piece on 64 squares.
const INPUTS: usize = 32 * 11 * 64;
/// The later layers come in a set for each four pieces on the board.
const BUCKETS: usize = 8;
/// The file's length after its description.
const BYTES: usize = 47_001_412;

pub(crate) struct Teacher {
    bias: Row,
    rows: Vec<Row>,
    heads: Vec<Head>,
    /// The last ones for each side and square of its king, which the next are likely to be near.
    sums: Vec<Sums>,
}

/// What an input adds to the neurons, and to each bucket's score directly.
#[derive(Clone)]
#[repr(C, align(64))]
struct Row {
    neurons: [i16; WIDTH],
    direct: [i32; BUCKETS],
}

struct Head {
    first: Dense<WIDTH, 16>,
    second: Dense<32, 32>,
    last: Dense<32, 1>,
}

struct Dense<const IN: usize, const OUT: usize> {
    bias: [i32; OUT],
    weights: [[i16; IN]; OUT],
}

/// The sums of a position's inputs, as one side sees them.
#[derive(Clone)]
struct Sums {
    position: Option<Position>,
    total: Row,
}

impl Teacher {
    /// Has Stockfish export its network, and reads that.
    pub(crate) fn load() -> Result<Self, Failure> {
        let mut file = tempfile::NamedTempFile::new()?;
        let export = format!("export_net {}\nisready", file.path().display());
        UciEngine::start(&[&stockfish()], 0)?.ask(&export, "readyok")?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let description = bytes.len().checked_sub(BYTES + 12).map(|length| length as u32);
        if description.is_none_or(|length| bytes[8..12] != length.to_le_bytes()) {
            return Err("the teacher must be Stockfish 15.1".into());
        }
        // Each part of the file begins with a hash of four bytes.
        let mut bytes = Bytes(&bytes[bytes.len() - BYTES + 4..]);
        let mut row = || Row { neurons: bytes.numbers(i16::from_le_bytes), direct: [0; _] };
        let (bias, mut rows) = (row(), (0..INPUTS).map(|_| row()).collect::<Vec<_>>());
        rows.iter_mut().for_each(|row| row.direct = bytes.numbers(i32::from_le_bytes));
        let head = |_| {
            let [_hash] = bytes.numbers(u32::from_le_bytes);
            Head { first: bytes.dense(), second: bytes.dense(), last: bytes.dense() }
        };
        let sums = vec![Sums { position: None, total: bias.clone() }; 2 * 64];
        Ok(Self { bias, rows, sums, heads: (0..BUCKETS).map(head).collect() })
    }

    /// Brings the sums for `viewer`'s king's square up to date, and returns their place.
    fn follow(&mut self, position: &Position, viewer: Color) -> usize {
        let king = position.king(viewer).map_or(0, |square| square.index());
        let slot = 64 * viewer as usize + king;
        let Sums { position: last, total } = &mut self.sums[slot];
        let moved = |last: &Position| pieces(position, Some(last)).count();
        let last = last.replace(*position).filter(|last| moved(last) < 8);

        // Each side sees the board from its own end, mirrored so that its king is on the right.
        let flip = (56 * viewer as usize) | if king % 8 < 4 { 7 } else { 0 };
        let place = 4 * (7 - (king ^ flip) / 8) + 7 - (king ^ flip) % 8;
        let row = |(color, role, square): (Color, Role, Square)| {
            let kind = (2 * role as usize + usize::from(color != viewer)).min(10);
            &self.rows[64 * (11 * place + kind) + (square.index() ^ flip)]
        };
        match &last {
            Some(last) => pieces(last, Some(position)).for_each(|it| total.add::<-1>(row(it))),
            None => total.clone_from(&self.bias),
        }
        pieces(position, last.as_ref()).for_each(|it| total.add::<1>(row(it)));
        slot
    }

    /// What `position` is worth to its mover. Stockfish shows 361 of these as a pawn.
    pub(crate) fn evaluate(&mut self, position: &Position) -> i32 {
        let bucket = (pieces(position, None).count() - 1) / 4;
        let slots = [position.turn(), !position.turn()].map(|it| self.follow(position, it));
        let [ours, theirs] = slots.map(|slot| &self.sums[slot].total);
        let mut products = [0; WIDTH];
        for (products, side) in products.as_chunks_mut().0.iter_mut().zip([ours, theirs]) {
            side.multiply_halves(products);
        }
        let (head, clip) = (&self.heads[bucket], |sum: i32| (sum >> 6).clamp(0, 127) as i16);
        let (first, mut levels) = (head.first.forward(&products), [0; 32]);
        for i in 0..15 {
            levels[i] = (i64::from(first[i]).pow(2) >> 19).min(127) as i16;
            levels[15 + i] = clip(first[i]);
        }
        let [last] = head.last.forward(&head.second.forward(&levels).map(clip));
        let direct = (ours.direct[bucket] - theirs.direct[bucket]) / 2;
        (direct + last + first[15] * 150 / 127) / 16
    }
}

/// The pieces of `position`, less those that `other` has too.
fn pieces(
    position: &Position,
    other: Option<&Position>,
) -> impl Iterator<Item = (Color, Role, Square)> {
    Role::ALL.into_iter().flat_map(|role| Color::ALL.map(|it| (it, role))).flat_map(
        move |(color, role)| {
            let shared = other.map_or(Bitboard::EMPTY, |other| other.pieces(color, role));
            (position.pieces(color, role) & !shared).into_iter().map(move |it| (color, role, it))
        },
    )
}

impl Row {
    #[inline(never)]
    fn add<const SIGN: i16>(&mut self, row: &Self) {
        (0..WIDTH).for_each(|i| self.neurons[i] += SIGN * row.neurons[i]);
        (0..BUCKETS).for_each(|i| self.direct[i] += i32::from(SIGN) * row.direct[i]);
    }

    #[inline(never)]
    fn multiply_halves(&self, products: &mut [i16; WIDTH / 2]) {
        let level = |i: usize| self.neurons[i].clamp(0, 127);
        (0..WIDTH / 2).for_each(|i| products[i] = (level(i) * level(WIDTH / 2 + i)) >> 7);
    }
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    #[inline(never)]
    fn forward(&self, inputs: &[i16; IN]) -> [i32; OUT] {
        array::from_fn(|out| {
            let products = inputs.iter().zip(&self.weights[out]);
            self.bias[out] + products.map(|(&a, &b)| i32::from(a) * i32::from(b)).sum::<i32>()
        })
    }
}

/// What is still to be read, whose length has been checked.
struct Bytes<'a>(&'a [u8]);

impl Bytes<'_> {
    fn numbers<T, const N: usize, const SIZE: usize>(
        &mut self,
        read: fn([u8; SIZE]) -> T,
    ) -> [T; N] {
        let (numbers, rest) = self.0.split_at(N * SIZE);
        self.0 = rest;
        array::from_fn(|i| read(numbers.as_chunks().0[i]))
    }

    fn dense<const IN: usize, const OUT: usize>(&mut self) -> Dense<IN, OUT> {
        let bias = self.numbers(i32::from_le_bytes);
        Dense { bias, weights: array::from_fn(|_| self.numbers(|it| i8::from_le_bytes(it).into())) }
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::chess::Rules;

    use super::*;

    #[test]
    #[ignore = "needs Stockfish 15.1"]
    fn the_teacher_scores_as_stockfish_does() {
        let (mut teacher, mut position) = (Teacher::load().unwrap(), Position::new(Rules::Fide));
        let mut stockfish = UciEngine::start(&[&stockfish()], 0).unwrap();
        for ply in 0..120 {
            let moves: Vec<_> = position.legal_moves().collect();
            position.play(moves[ply * 7 % moves.len()]).unwrap();
            let question = format!("position fen {}\neval", position.fen());
            let lines = stockfish.ask(&question, "Final").unwrap();
            let Some(line) = lines.iter().find(|it| it.starts_with("NNUE evaluation")) else {
                assert!(position.in_check());
                continue;
            };
            let pawns: f32 = line.split_whitespace().nth(2).unwrap().parse().unwrap();
            let sign: f32 = if position.turn() == Color::White { 1.0 } else { -1.0 };
            assert!((sign * teacher.evaluate(&position) as f32 / 361.0 - pawns).abs() < 0.006);
        }
    }
}
