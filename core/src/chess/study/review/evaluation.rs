//! What a position is worth, as the `[%eval]` command of a PGN comment holds it.

use core::fmt::{self, Display, Formatter};

use super::{WinChance, scale};
use crate::chess::engine::Score;
use crate::chess::tree::{Node, Tree, TreeError};
use crate::chess::{Color, Outcome};

const COMMAND: &str = "eval";

/// A score for White, on the scale of the review's formulas. It is shown as `-0.35` or `#3`, and
/// `{:+}` gives a lead of White's its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Evaluation {
    /// White's lead, in hundredths of a pawn.
    Lead(i32),
    /// This side mates in so many moves, or has mated.
    Mate(Color, u16),
}

impl Evaluation {
    /// A score of Parlour's engine for the side whose `turn` it is.
    pub fn of(score: Score, turn: Color) -> Self {
        match score {
            Score::Centipawns(lead) => Self::Lead(turn.pick(1, -1) * scale::scaled(lead)),
            Score::Mate(moves) => {
                Self::Mate(if moves > 0 { turn } else { !turn }, moves.unsigned_abs() as u16)
            }
        }
    }

    /// The one in a node's comment, whoever wrote it. A mate or a stalemate needs none.
    pub fn at(tree: &Tree<impl AsRef<[u8]>>, node: Node) -> Option<Self> {
        let tree = tree.view();
        match tree.command(node, COMMAND).and_then(Self::read) {
            None if tree.next(node).is_none() => {
                tree.position(node).final_outcome().map(Self::from)
            }
            written => written,
        }
    }

    /// The chance of `side`.
    pub fn chance(self, side: Color) -> WinChance {
        let white = WinChance::from_centipawns(match self {
            Self::Lead(lead) => lead,
            Self::Mate(winner, _) => winner.pick(i32::MAX, i32::MIN),
        });
        side.pick(white, !white)
    }

    pub(super) fn write(self, tree: &mut Tree<&mut [u8]>, node: Node) -> Result<(), TreeError> {
        match self {
            Self::Mate(_, 0) => Ok(()),
            _ => tree.set_command(node, COMMAND, self),
        }
    }

    /// A depth may follow a comma. `#0` does not say who has mated.
    fn read(text: &str) -> Option<Self> {
        let text = text.split(',').next()?;
        let (is_mate, text) = text.strip_prefix('#').map_or((false, text), |rest| (true, rest));
        let leader = if text.starts_with('-') { Color::Black } else { Color::White };
        let size = text.strip_prefix(['-', '+']).unwrap_or(text);
        if is_mate {
            return size.parse().ok().filter(|&moves| moves > 0).map(|it| Self::Mate(leader, it));
        }
        let (pawns, fraction) = size.split_once('.').unwrap_or((size, ""));
        let mut lead = i32::from(pawns.parse::<u16>().ok()?);
        for digit in fraction.chars().chain(['0'; 2]).take(2) {
            lead = 10 * lead + digit.to_digit(10)? as i32;
        }
        Some(Self::Lead(leader.pick(lead, -lead)))
    }
}

impl From<Outcome> for Evaluation {
    fn from(outcome: Outcome) -> Self {
        outcome.winner.map_or(Self::Lead(0), |winner| Self::Mate(winner, 0))
    }
}

impl Display for Evaluation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Lead(lead) => {
                let sign = match lead {
                    ..=-1 => "-",
                    1.. if f.sign_plus() => "+",
                    _ => "",
                };
                write!(f, "{sign}{}.{:02}", lead.unsigned_abs() / 100, lead.unsigned_abs() % 100)
            }
            Self::Mate(winner, 0) => f.write_str(winner.pick("1-0", "0-1")),
            Self::Mate(winner, moves) => write!(f, "#{}{moves}", winner.pick("", "-")),
        }
    }
}
