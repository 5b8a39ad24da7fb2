//! The answer to a bad move, as a `[%why]` command holds it. That stands with the reason, at the
//! first move of the better line.
//!
//! As a variation it would tangle with the game, which often goes the same way for a while.

use core::fmt;

use crate::chess::Move;
use crate::chess::tree::{Node, Tree, TreeError};

const COMMAND: &str = "why";

/// The moves that answer the bad one which `better` stands in for. Anybody may have written them, so they need not be legal.
pub(crate) fn refutation<'a>(
    tree: &'a Tree<&[u8]>,
    better: Node,
) -> impl Iterator<Item = Move> + 'a {
    let words = tree.command(better, COMMAND).into_iter().flat_map(|it| it.split(','));
    words.map_while(|word| word.trim().parse().ok())
}

pub(super) fn write(
    tree: &mut Tree<&mut [u8]>,
    node: Node,
    line: &[Move],
) -> Result<(), TreeError> {
    let [first, rest @ ..] = line else { return Ok(()) };
    let rest = fmt::from_fn(|f| rest.iter().try_for_each(|mv| write!(f, ",{mv}")));
    tree.set_command(node, COMMAND, format_args!("{first}{rest}"))
}
