//! Singular extensions: a move that is much better than all the others is searched deeper.

use core::ops::ControlFlow::{self, Break, Continue};

use super::pruning::{Node, TtMove};
use super::pvs::Window;
use super::worker::SearchWorker;
use crate::chess::Position;
use crate::chess::engine::score::is_mate;

impl SearchWorker<'_> {
    /// The plies to add for the hash table's move, by a shallow search of the other moves. It breaks
    /// with the node's score if one of those refutes too (multi-cut).
    #[inline(always)]
    pub(super) fn singular_extension(
        &mut self,
        position: &Position,
        window: Window,
        node: &Node,
    ) -> ControlFlow<i32, i8> {
        let has_room = self.ply + 2 < self.max_ply;
        let Some((tt_score, bar)) = node.singular_beta().filter(|_| has_room) else {
            return Continue(0);
        };
        let (others, depth) = (Window::above(bar - 1), (node.depth - 1) / 2);
        // This search takes stack without taking a ply, so it gives one up.
        self.max_ply -= 1;
        let score = self.search_node(position, others, depth, node.cut_node, TtMove::Excluded);
        self.max_ply += 1;

        if score < bar {
            // Doubles stop at the iteration's depth, or they could feed on each other.
            let may_double = !node.is_pv && self.ply < self.report.depth.into();
            let misses_by = |margin| i8::from(may_double && score < bar - margin);
            Continue(
                1 + misses_by(node.margins.singular_double())
                    + misses_by(node.margins.singular_triple()),
            )
        } else if score >= window.beta && !node.is_pv && !is_mate(score) {
            Break(score)
        } else {
            Continue(if tt_score >= window.beta || node.cut_node { -2 } else { 0 })
        }
    }
}
