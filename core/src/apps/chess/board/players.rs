//! What a game's record says of its players: their ratings, and what their clocks showed.

use crate::chess::Color;
use crate::chess::tree::{Node, Tree};
use crate::console::table::Reading;

pub(crate) fn rating(tree: Tree<&[u8]>, side: Color) -> Option<u16> {
    tree.tag(side.pick("WhiteElo", "BlackElo"))?.trim_ascii().parse().ok().filter(|&it| it > 0)
}

/// The time that a side had after a node's move, which was its own or else its opponent's.
pub(crate) fn clock(tree: Tree<&[u8]>, node: Node, is_own: bool) -> Option<Reading> {
    let own = if is_own { node } else { tree.parent(node).unwrap_or(Node::ROOT) };
    let seconds = if own == Node::ROOT {
        // Without the moves' times, it would seem to be the last reading.
        tree.command(tree.next(Node::ROOT)?, "clk")?;
        tree.tag("TimeControl")?.split('+').next()?.parse().ok()?
    } else {
        let mut parts = tree.command(own, "clk")?.split('.').next()?.split(':');
        parts.try_fold(0_u32, |sum, part| sum.checked_mul(60)?.checked_add(part.parse().ok()?))?
    };
    Some(Reading::Seconds(seconds))
}
