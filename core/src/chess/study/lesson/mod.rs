//! The tasks of a lesson: a position, a goal for White, and a solution.
//!
//! Most goals are judged by the rules, so every move that meets them is right, whether or not the
//! author thought of it.
//!
//! ```
//! use parlour_core::chess::lesson::{Attempt, Goal, Task, Verdict};
//!
//! let task = Task { fen: "7k/5K2/8/5Q2/8/8/8/8 w", goal: Goal::Mate, solution: "Qh5" };
//! let attempt = Attempt::new(&task).ok_or("no such position")?;
//! assert_eq!(attempt.judge("f5h3".parse()?), Verdict::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod judge;

use heapless::Vec;

use crate::chess::{Bitboard, Color, IllegalMove, Move, Position, Square};

/// The plies of the longest solution.
const PLIES: usize = 8;

type Line = Vec<Move, PLIES>;

/// Something for White to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// If Black is to move, the solution begins with the move that Black makes.
    pub fen: &'static str,
    /// What counts as done.
    pub goal: Goal,
    /// In SAN. It sets the number of moves. Commas part several.
    pub solution: &'static str,
}

/// What a [`Task`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Visit these squares in any order. Black only takes what it can, and gets out of check.
    Tour(&'static str),
    /// Give check.
    Check,
    /// Get out of check, which any legal move does.
    Escape,
    /// Mate, in one move or two.
    Mate,
    /// Stalemate Black.
    Stalemate,
    /// Castle on either side.
    Castle,
    /// Take en passant.
    EnPassant,
    /// Promote a pawn to anything.
    Promote,
    /// Gain the most that any capture does, once Black has taken back.
    Capture,
    /// Leave Black neither a mate nor a capture that gains.
    Safe,
    /// Safely put a pawn on one of the four middle squares.
    Centre,
    /// Safely bring a knight or a bishop off the first rank, and not to the edge.
    Develop,
    /// Win material. This goal and the next two need a search, so the task lists every solution.
    Gain,
    /// Keep a won ending won.
    Win,
    /// Keep a drawn ending drawn.
    Draw,
}

/// What a move has done for the goal, with Black's reply if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The task is done.
    Solved,
    /// It is on the way.
    Right(Option<Move>),
    /// It fails, as the reply shows.
    Wrong(Fault, Option<Move>),
}

/// Why a move fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is not the kind of move that was asked for.
    OffGoal,
    /// It was the last, and squares are left.
    OutOfMoves,
    /// It does not attack the king.
    NoCheck,
    /// The reply gets out of its check.
    Escapes,
    /// After the reply there is no mate.
    NoMate,
    /// It is stalemate.
    Stalemates,
    /// It is mate, and stalemate was asked for.
    Mates,
    /// The reply is a capture that gains.
    Loses,
    /// The reply is mate.
    Mated,
    /// Another capture gains more, which is so many pawns' worth.
    GainsLess(u8),
    /// It puts a piece on the edge.
    Edge,
    /// It is in none of the listed solutions. A search finds the reply.
    Unlisted,
}

/// A [`Task`] under way, with White to move.
#[derive(Clone, Debug)]
pub struct Attempt {
    task: Task,
    position: Position,
    /// A move that Black has let pass is [`Move::NULL`].
    played: Line,
    unvisited: Bitboard,
    moves_left: u8,
}

impl Attempt {
    /// `None` if the task cannot be read.
    pub fn new(task: &Task) -> Option<Self> {
        let (position, played) = (task.fen.parse().ok()?, Line::new());
        let mut it =
            Self { task: *task, position, played, unvisited: Bitboard::EMPTY, moves_left: 0 };
        if let Goal::Tour(squares) = task.goal {
            for name in squares.split(' ') {
                it.unvisited |= name.parse::<Square>().ok()?.into();
            }
        }
        let line = it.solutions().next()?;
        if position.turn() == Color::Black {
            it.push(*line.first()?);
        }
        it.moves_left = (line.len() - it.played.len()).div_ceil(2) as u8;
        Some(it)
    }

    /// What it asks for.
    pub const fn goal(&self) -> Goal {
        self.task.goal
    }

    /// Where White is to move.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The squares that a tour has still to visit.
    pub const fn unvisited(&self) -> Bitboard {
        self.unvisited
    }

    /// How many moves the solution has left.
    pub const fn moves_left(&self) -> u8 {
        self.moves_left
    }

    /// Black's move before White's first, and the position that it was made in.
    pub fn opening(&self) -> Option<(Position, Move)> {
        let start = self.task.fen.parse().ok().filter(|it: &Position| it.turn() == Color::Black);
        start.zip(self.played.first().copied())
    }

    /// Makes a move that was [right](Verdict::Right), and its reply.
    pub fn advance(&mut self, mv: Move, reply: Option<Move>) {
        self.push(mv);
        self.push(reply.unwrap_or(Move::NULL));
        self.unvisited &= !Bitboard::from(mv.to());
        self.moves_left = self.moves_left.saturating_sub(1);
    }

    /// A move that leads to the goal. A tour that has left its solution may have none.
    pub fn hint(&self) -> Option<Move> {
        let solving = || self.position.legal_moves().find(|&mv| self.judge(mv) == Verdict::Solved);
        self.listed().next().map(|(mv, _)| mv).or_else(solving)
    }

    fn push(&mut self, mv: Move) {
        if self.played.push(mv).is_ok() {
            self.position = after(&self.position, mv);
        }
    }

    /// The next move and its reply, from each solution that has been followed so far.
    fn listed(&self) -> impl Iterator<Item = (Move, Option<Move>)> {
        self.solutions().filter_map(|line| {
            let (&mv, rest) = line.strip_prefix(self.played.as_slice())?.split_first()?;
            Some((mv, rest.first().copied()))
        })
    }

    fn solutions(&self) -> impl Iterator<Item = Line> + use<> {
        let Task { fen, goal, solution } = self.task;
        solution.split(", ").filter_map(move |text| {
            let (mut position, mut line) = (fen.parse::<Position>().ok()?, Line::new());
            for san in text.split(' ') {
                if matches!(goal, Goal::Tour(_)) && !line.is_empty() {
                    position.null_move();
                    line.push(Move::NULL).ok()?;
                }
                let mv = position.read_move(san).ok()?;
                position.play_unchecked(mv);
                line.push(mv).ok()?;
            }
            Some(line)
        })
    }
}

/// The attack that makes a move illegal, if it would leave the king in check or castle across one.
pub(crate) fn attack_on_king(position: &Position, from: Square, to: Square) -> Option<Move> {
    let king = position.king(position.turn())?;
    let square = match position.check(Move::new(from, to, None)).err()? {
        IllegalMove::KingInCheck | IllegalMove::CastlingIntoCheck if from == king => to,
        IllegalMove::KingInCheck | IllegalMove::CastlingOutOfCheck => king,
        IllegalMove::CastlingThroughCheck => {
            Square::at(from.file().midpoint(to.file()), from.rank())
        }
        _ => return None,
    };
    let occupied = position.occupied() & !Bitboard::from(from) | to.into();
    let enemies = position.by_color(!position.turn()) & !Bitboard::from(to);
    let attacker = (position.attackers_to(square, occupied) & enemies).first()?;
    Some(Move::new(attacker, square, None))
}

fn after(position: &Position, mv: Move) -> Position {
    let mut after = *position;
    if mv == Move::NULL {
        after.null_move();
    } else {
        after.play_unchecked(mv);
    }
    after
}
