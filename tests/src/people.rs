//! The games that people played on Lichess, from `lichess/games.tsv`.

use parlour_core::chess::tree::{Node, Tree};
use parlour_core::chess::{Game, Move, Position, Rules};

use crate::contest::{Failure, read_data};

/// How much time the players had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Blitz or slower.
    Slow,
    /// Bullet or faster.
    Bullet,
    /// The file does not say.
    Unknown,
}

/// One row of the file.
#[derive(Clone, Debug)]
pub struct Record {
    /// Which row it is, from 0.
    pub number: usize,
    /// White's and Black's.
    pub ratings: [u16; 2],
    pub pace: Pace,
    /// Whether somebody won.
    pub is_decisive: bool,
    pub moves: Vec<Move>,
}

impl Record {
    /// Every game in the file.
    ///
    /// # Errors
    /// The file is missing, or a row is malformed.
    pub fn all() -> Result<Vec<Self>, Failure> {
        let file = read_data("lichess/games.tsv")?;
        file.lines().skip(1).enumerate().map(|(number, row)| Self::read(number, row)).collect()
    }

    /// Games of 15 to 50 moves, not bullet, between players rated 1000 to 2000.
    ///
    /// # Errors
    /// As [`all`](Self::all).
    pub fn amateur(held_out: bool) -> Result<impl Iterator<Item = Self>, Failure> {
        Ok(Self::all()?.into_iter().filter(move |it| {
            it.is_held_out() == held_out
                && it.pace == Pace::Slow
                && it.ratings.iter().all(|rating| (1000..=2000).contains(rating))
                && (30..=100).contains(&it.moves.len())
        }))
    }

    fn read(number: usize, row: &str) -> Result<Self, Failure> {
        let [white, black, event, result, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("game {number} does not have five fields").into());
        };
        let pace = match event {
            "" => Pace::Unknown,
            _ if event.contains("Bullet") => Pace::Bullet,
            _ => Pace::Slow,
        };
        let moves = moves.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        Ok(Self {
            number,
            ratings: [white.parse()?, black.parse()?],
            pace,
            is_decisive: matches!(result, "1-0" | "0-1"),
            moves,
        })
    }

    /// Whether the game is kept from the model of people's moves, to measure it by.
    pub fn is_held_out(&self) -> bool {
        self.number.is_multiple_of(10)
    }

    /// The moves as PGN.
    ///
    /// # Errors
    /// A move is illegal.
    pub fn pgn(&self) -> Result<String, Failure> {
        let mut tree = Tree::reopen(vec![0; 1 << 15]);
        self.moves.iter().try_fold(Node::ROOT, |node, &mv| tree.add(node, mv))?;
        Ok(tree.pgn().to_string())
    }

    /// Shows `visit` the game before each move, the mover's rating, and the move.
    ///
    /// # Errors
    /// A move is illegal, or `visit` fails.
    pub fn replay(
        &self,
        mut visit: impl FnMut(&Game, u16, Move) -> Result<(), Failure>,
    ) -> Result<Game, Failure> {
        let mut game = Game::new(Position::new(Rules::Fide));
        for &mv in &self.moves {
            visit(&game, self.ratings[game.position().turn() as usize], mv)?;
            game.replay(mv)?;
        }
        Ok(game)
    }
}
