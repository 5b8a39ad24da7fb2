//! A game's main line, in two bytes a move.

use std::sync::LazyLock;

use parlour_core::chess::{Move, Position, Rules};

use super::facts::Score;

static USUAL_START: LazyLock<Position> = LazyLock::new(|| Position::new(Rules::Fide));

/// How a line's start is to be read.
const FIDE: u8 = 0;
const SIMPLE: u8 = 1;
const CHESS960: u8 = 2;

/// Stands for a position: its pieces, turn, castling rights, legal en passant capture and rules.
pub(crate) fn key(position: &Position) -> u64 {
    if position.rules() == Rules::Fide { position.zobrist_hash() } else { !position.zobrist_hash() }
}

/// The score, the rules, the length of a FEN, that FEN unless the start is the usual one, and moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub(super) score: Score,
    rules: u8,
    fen: &'a [u8],
    pub(super) moves: &'a [[u8; 2]],
}

/// Where a game first came to a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub(super) ply: usize,
    /// The code of the move that it played there, unless it ended there.
    pub(super) code: Option<u16>,
    pub(super) score: Score,
}

impl<'a> Line<'a> {
    pub(super) fn pack(score: Score, start: &Position, moves: &[Move]) -> Vec<u8> {
        let rules = match start.rules() {
            Rules::Fide if start.is_chess960() => CHESS960,
            Rules::Fide => FIDE,
            Rules::Simple => SIMPLE,
        };
        let fen = if *start == *USUAL_START { String::new() } else { start.fen().to_string() };
        let mut bytes = Vec::with_capacity(3 + fen.len() + 2 * moves.len());
        bytes.extend([score as u8, rules, fen.len() as u8]);
        bytes.extend(fen.as_bytes());
        bytes.extend(moves.iter().flat_map(|mv| mv.to_saved().to_le_bytes()));
        bytes
    }

    pub(super) fn unpack(bytes: &'a [u8]) -> Option<Self> {
        let (&[score, rules, length], rest) = bytes.split_first_chunk()?;
        let (fen, moves) = rest.split_at_checked(length.into())?;
        let score = *Score::ALL.get(usize::from(score))?;
        Some(Self { score, rules, fen, moves: moves.as_chunks().0 })
    }

    pub(super) fn start(&self) -> Option<Position> {
        match (str::from_utf8(self.fen).ok()?, self.rules) {
            ("", _) => Some(*USUAL_START),
            (fen, CHESS960) => Position::from_chess960_fen(fen).ok(),
            (fen, SIMPLE) => Position::from_fen(fen, Rules::Simple).ok(),
            (fen, _) => Position::from_fen(fen, Rules::Fide).ok(),
        }
    }

    /// What was played after so many plies.
    pub(super) fn at(&self, ply: usize) -> Arrival {
        let code = self.moves.get(ply).map(|&it| u16::from_le_bytes(it));
        Arrival { ply, code, score: self.score }
    }

    /// Plays it through as far as the position with this key.
    pub(super) fn find(&self, wanted: u64) -> Option<Arrival> {
        let (mut position, mut ply) = (self.start()?, 0);
        while key(&position) != wanted {
            position.replay(Move::from_saved(self.at(ply).code?)?).ok()?;
            ply += 1;
        }
        Some(self.at(ply))
    }
}
