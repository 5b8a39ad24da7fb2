//! Names the tactics in a line of play, for puzzles, hints and reviews.
//!
//! Nothing here searches: the line is taken to be best play, and its captures and geometry are
//! looked at.
//!
//! ```
//! use parlour_core::chess::tactics::{Theme, Themes};
//! use parlour_core::chess::{Position, Rules};
//!
//! let position = Position::from_fen("r3k3/8/8/3N4/8/8/4P3/4K3 w - - 0 1", Rules::Fide)?;
//! let line = ["d5c7".parse()?, "e8d7".parse()?, "c7a8".parse()?];
//! assert!(Themes::of(&position, &line).contains(Theme::Fork));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cause;
mod material;
mod motif;
mod patterns;
mod pawns;
mod playout;
mod point;
mod sight;
mod step;
mod theme;
mod trade;

pub(crate) use cause::Means;
pub(crate) use material::{best_capture, exchange, is_en_prise, lead};
pub(crate) use motif::{Motif, Witness};
pub(crate) use pawns::shelter;
pub(crate) use playout::PLIES;
pub(crate) use point::{Point, Target};
pub(crate) use sight::{is_subtle, was_threatened};
pub use theme::{Theme, Themes};
pub(crate) use trade::Pieces;

use crate::chess::{Move, Position, Role};
use step::{Ply, steps};

/// An endgame has at most so many pieces other than kings and pawns.
const ENDGAME_PIECES: u32 = 6;
/// To be behind by so many pawns' worth in the middle of a winning line is a sacrifice.
const SACRIFICE: i32 = 2;

pub(crate) fn is_endgame(position: &Position) -> bool {
    (position.occupied() & !position.by_role(Role::Pawn)).len() <= ENDGAME_PIECES + 2
}

impl Themes {
    /// The themes of `line` for the side that moves first in it. An illegal move ends the line.
    pub fn of(position: &Position, line: &[Move]) -> Self {
        let (solver, length) = (position.turn(), steps(position, line).count());
        let mut themes = Self::NONE;
        themes.set(Theme::Endgame, is_endgame(position));

        let mut earlier: Option<Ply> = None;
        for (number, step) in (1..).zip(steps(position, line)) {
            let given_up = lead(position, solver) - lead(&step.after, solver);
            themes.set(Theme::Sacrifice, given_up >= SACRIFICE);
            themes.set(Theme::Promotion, step.mv.promotion().is_some());
            themes.set(Theme::Fork, number < length && patterns::forks(&step));
            themes.set(Theme::Pin, patterns::uses_pin(&step));
            themes.set(Theme::DiscoveredAttack, patterns::uncovers_check(&step));
            if let Some(first) = &earlier {
                themes.set(Theme::Skewer, patterns::skewered(first, &step));
                themes.set(Theme::DiscoveredAttack, patterns::uncovered(first, &step));
                themes.set(Theme::Deflection, patterns::deflected(first, &step));
                themes.set(Theme::Attraction, patterns::attracted(first, &step));
            }
            if step.mates() {
                themes.set(Theme::Mate, true);
                themes.set(Theme::MateInOne, number == 1);
                themes.set(Theme::MateInTwo, number == 2);
                themes.set(Theme::MateInThree, number == 3);
                themes.set(Theme::BackRank, patterns::is_back_rank_mate(&step.after));
            }
            earlier = Some(step);
        }
        themes.set(Theme::HangingPiece, patterns::takes_hanging_piece(steps(position, line)));
        themes
    }

    /// The themes of `line` as the answer to `provocation`, which is played in `before`.
    ///
    /// Unlike [`of`](Self::of), this can tell a recapture from the win of a hanging piece.
    pub fn after(before: &Position, provocation: Move, line: &[Move]) -> Self {
        let mut position = *before;
        if position.play(provocation).is_err() {
            return Self::NONE;
        }
        let worth = |role: Option<Role>| role.map_or(0, material::worth);
        let regained = worth(line.first().and_then(|&mv| position.captured_by(mv)));
        let themes = Self::of(&position, line);
        if worth(before.captured_by(provocation)) >= regained {
            themes.without(Theme::HangingPiece)
        } else {
            themes
        }
    }
}
