//! The names and ECO codes of openings, from Lichess's list.
//!
//! An opening is a position, so a line that transposes into it gets its name.
//!
//! ```
//! use parlour_core::chess::opening::Opening;
//! use parlour_core::chess::{Move, Position, Rules};
//!
//! let moves = "g1f3 b8c6 e2e4 e7e5 f1b5".split(' ').map(str::parse);
//! let moves: Vec<Move> = moves.collect::<Result<_, _>>()?;
//! let opening = Opening::reached(&Position::new(Rules::Fide), moves).ok_or("no name")?;
//! assert_eq!(opening.to_string(), "C60 Ruy Lopez");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod key;

use core::fmt;

use crate::chess::{Color, Move, Position, Role, Rules};

// The build script writes `KEYS`, which are sorted; `OPENINGS`, with the code and the name of each;
// `NAMES`, in which a name is an earlier name and one more word; and `WORDS`.
include!(concat!(env!("OUT_DIR"), "/openings.rs"));

/// A named position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Opening {
    /// A00 is 0, and E99 is 499.
    eco: u16,
    name: u16,
}

impl Opening {
    /// The opening that is exactly this position. Simple chess has none.
    pub fn of(position: &Position) -> Option<Self> {
        if position.rules() != Rules::Fide {
            return None;
        }
        let (eco, name) = OPENINGS[KEYS.binary_search(&position_key(position)).ok()?];
        Some(Self { eco, name })
    }

    /// As [`of`](Self::of), unless the game has long left its opening.
    pub(crate) fn of_early(position: &Position) -> Option<Self> {
        Some(position).filter(|it| it.fullmove_number() <= LAST_MOVE).and_then(Self::of)
    }

    /// The last named position of a game. It reads no further than an illegal move.
    pub fn reached(start: &Position, moves: impl IntoIterator<Item = Move>) -> Option<Self> {
        let mut position = *start;
        let later = moves.into_iter().map_while(|mv| {
            position.play(mv).ok()?;
            (position.fullmove_number() <= LAST_MOVE).then(|| Self::of(&position))
        });
        later.flatten().last().or_else(|| Self::of(start))
    }

    /// The code in the Encyclopaedia of Chess Openings, such as `B90`.
    pub fn eco(self) -> impl fmt::Display {
        let volume = char::from(b'A' + (self.eco / 100) as u8);
        fmt::from_fn(move |f| write!(f, "{volume}{:02}", self.eco % 100))
    }

    /// The English name, such as `Sicilian Defense: Najdorf Variation`.
    pub fn name(self) -> impl fmt::Display {
        fmt::from_fn(move |f| write_name(self.name, f))
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.eco(), self.name())
    }
}

/// No named line is near this long, even with some moves lost on the way.
const LAST_MOVE: u32 = 30;

/// Name 0 is empty.
fn write_name(name: u16, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (earlier, word) = NAMES[usize::from(name)];
    if earlier != 0 {
        write_name(earlier, f)?;
        f.write_str(" ")?;
    }
    f.write_str(WORDS[word.into()..].split(' ').next().unwrap_or_default())
}

fn position_key(position: &Position) -> u32 {
    let roles = Role::ALL.map(|role| position.by_role(role).0);
    let white = position.by_color(Color::White).0;
    key::key(roles, white, position.turn() == Color::White, position.en_passant().is_some())
}
