//! Arrows and rings on the board, which a comment holds as `[%cal Ge2e4,Rd8h4]` and `[%csl Gd5]`.

use core::fmt::{self, Display};

use heapless::String;

use super::{Node, Tree, TreeError};
use crate::chess::{Move, Square};

/// Room for the 64 rings that a board can have, or for 42 arrows.
const COMMAND_BYTES: usize = 256;

/// The colours that PGN has letters for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum ArrowColor {
    /// A good move, and the colour that is drawn unless another is asked for.
    Green,
    /// A threat.
    Red,
    /// A hint, or a move that is still to be made.
    Blue,
    /// A doubtful move.
    Yellow,
}

impl ArrowColor {
    /// Every colour, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];

    const fn letter(self) -> char {
        ['G', 'R', 'B', 'Y'][self as usize]
    }
}

/// An arrow between two squares, or a ring round one if they are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Arrow {
    /// The square of its tail.
    pub from: Square,
    /// The square of its head.
    pub to: Square,
    /// Its colour.
    pub color: ArrowColor,
}

impl Arrow {
    /// The arrow that shows a move.
    pub const fn of(mv: Move, color: ArrowColor) -> Self {
        Self { from: mv.from(), to: mv.to(), color }
    }

    /// Whether it begins and ends on one square.
    pub fn is_ring(self) -> bool {
        self.from == self.to
    }

    /// Whether it lies where `other` does, in any colour.
    pub(crate) fn covers(self, other: Self) -> bool {
        (self.from, self.to) == (other.from, other.to)
    }

    fn read(text: &str) -> Option<Self> {
        let (letter, squares) = text.trim_ascii().split_at_checked(1)?;
        let color = ArrowColor::ALL.into_iter().find(|it| letter.starts_with(it.letter()))?;
        let (from, to) = squares.split_at_checked(2)?;
        let to = if to.is_empty() { from } else { to };
        Some(Self { from: from.parse().ok()?, to: to.parse().ok()?, color })
    }
}

/// As PGN has it: `Ge2e4`, or `Gd5` for a ring.
impl Display for Arrow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.color.letter(), self.from)?;
        if self.is_ring() { Ok(()) } else { self.to.fmt(f) }
    }
}

impl<B: AsRef<[u8]>> Tree<B> {
    /// The rings and arrows of the position after a move. What cannot be read is passed over.
    pub fn arrows(&self, node: Node) -> impl Iterator<Item = Arrow> + use<'_, B> {
        let lists = ["csl", "cal"].into_iter().filter_map(move |name| self.command(node, name));
        lists.flat_map(|list| list.split(',')).filter_map(Arrow::read)
    }
}

impl<B: AsRef<[u8]> + AsMut<[u8]>> Tree<B> {
    /// Draws an arrow in place of any other between its squares, or rubs it out if it is there.
    ///
    /// # Errors
    ///
    /// It is refused if there is no room for it or no such node, and then changes nothing.
    pub fn toggle_arrow(&mut self, node: Node, arrow: Arrow) -> Result<(), TreeError> {
        self.view_mut().rewrite_arrows(node, arrow)
    }
}

impl Tree<&mut [u8]> {
    #[inline(never)] // Keeps the text out of the callers' stack frames.
    fn rewrite_arrows(&mut self, node: Node, arrow: Arrow) -> Result<(), TreeError> {
        let name = if arrow.is_ring() { "csl" } else { "cal" };
        let old = self.command(node, name).unwrap_or_default().split(',');
        let is_new = old.clone().all(|it| Arrow::read(it) != Some(arrow));
        let drawn: String<5> = heapless::format!("{arrow}").unwrap_or_default();
        // What another program wrote stays, even if it cannot be read here.
        let kept = old.filter(|it| Arrow::read(it).is_none_or(|it| !it.covers(arrow)));
        let mut list = String::<COMMAND_BYTES>::new();
        for entry in kept.chain(is_new.then_some(&*drawn)).filter(|it| !it.is_empty()) {
            let pushed = list.push_str(entry).and_then(|()| list.push(','));
            pushed.map_err(|_| TreeError::Full)?;
        }
        match list.strip_suffix(',') {
            Some(list) => self.set_command(node, name, list)?,
            None => self.remove_command(node, name),
        }
        Ok(())
    }
}
