//! A position that is being set up, and need not be legal yet.

use core::fmt::{self, Display, Formatter};

use heapless::String;

use crate::chess::{Color, FenError, Piece, Position, Role, Rules, Square};

/// The letters of the castling rights, each with its side and its rook's file.
const RIGHTS: [(char, Color, u8); 4] = [
    ('K', Color::White, 7),
    ('Q', Color::White, 0),
    ('k', Color::Black, 7),
    ('q', Color::Black, 0),
];

#[derive(Clone, Debug)]
pub(crate) struct Diagram {
    rules: Rules,
    squares: [Option<Piece>; 64],
    pub(crate) turn: Color,
    /// Which of [`RIGHTS`] hold, if their king and rook are at home.
    rights: [bool; 4],
}

impl Diagram {
    pub(crate) fn of(position: &Position) -> Self {
        let squares = core::array::from_fn(|at| position.piece_at(Square::from_index(at as u8)));
        Self { rules: position.rules(), squares, turn: position.turn(), rights: [true; 4] }
    }

    pub(crate) const fn clear(&mut self) {
        self.squares = [None; 64];
    }

    pub(crate) const fn piece_at(&self, square: Square) -> Option<Piece> {
        self.squares[square.index()]
    }

    /// A side has one king, so placing it moves it.
    pub(crate) fn set(&mut self, square: Square, piece: Option<Piece>) {
        if piece.is_some_and(|piece| piece.role == Role::King) {
            self.squares.iter_mut().filter(|it| **it == piece).for_each(|it| *it = None);
        }
        self.squares[square.index()] = piece;
    }

    /// Takes the rights as FEN writes them. `None` if they are something else.
    pub(crate) fn set_castling(&mut self, letters: &str) -> Option<()> {
        let is_right = |letter| RIGHTS.iter().any(|right| right.0 == letter);
        (letters == "-" || !letters.is_empty() && letters.chars().all(is_right))
            .then(|| self.rights = RIGHTS.map(|right| letters.contains(right.0)))
    }

    /// The rights that the pieces back, as FEN writes them.
    pub(crate) fn castling(&self) -> String<4> {
        let held = RIGHTS.into_iter().zip(self.rights).filter(|&((_, color, file), is_claimed)| {
            let has = |role, file| {
                self.piece_at(Square::at(file, color.pick(0, 7))) == Some(Piece { color, role })
            };
            is_claimed && self.rules == Rules::Fide && has(Role::King, 4) && has(Role::Rook, file)
        });
        let letters = held.map(|(right, _)| right.0);
        if letters.clone().next().is_some() { letters.collect() } else { "-".chars().collect() }
    }

    /// The pieces alone, to be drawn and described. No move may be sought in it.
    pub(crate) fn sketch(&self) -> Position {
        let mut position = Position::empty(self.rules.into());
        for (index, piece) in (0..).zip(self.squares) {
            if let Some(Piece { color, role }) = piece {
                position.put(color, role, Square::from_index(index));
            }
        }
        position
    }

    /// The position, if a game could be played from it.
    pub(crate) fn position(&self) -> Result<Position, FenError> {
        let fen: String<96> = heapless::format!("{self}").map_err(|_| FenError::Board)?;
        Position::from_fen(&fen, self.rules)
    }
}

/// As FEN.
impl Display for Diagram {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let sketch: String<96> = heapless::format!("{}", self.sketch().fen())?;
        let board = sketch.split(' ').next().unwrap_or_default();
        write!(f, "{board} {} {} - 0 1", self.turn.pick('w', 'b'), self.castling())
    }
}
