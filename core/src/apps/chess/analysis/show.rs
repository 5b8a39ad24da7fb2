//! Playing out the reason for a bad move. The tree does not change.

use core::iter::successors;

use super::{Analysis, tree};
use crate::apps::chess::demo::{Demo, NOTHING_TO_SHOW};
use crate::chess::review;
use crate::chess::tree::Node;
use crate::console::app::{Context, Input, Scene};

impl Analysis {
    /// The line that is on the board in place of the node's position, and where it began.
    pub(super) fn running_demo(&self) -> Option<(Node, &Demo)> {
        self.demo.as_ref().filter(|it| it.1.is_running()).map(|(start, demo)| (*start, demo))
    }

    pub(super) fn has_reason_to_show(&self, scene: &Scene) -> bool {
        self.demo.is_some() || self.demo_of_fault(scene).is_some()
    }

    /// What the move on the board allows, or else the line that it misses.
    fn demo_of_fault(&self, scene: &Scene) -> Option<(Node, Demo)> {
        if !self.is_reviewed() || self.attempt.is_some() || self.editor.is_some() {
            return None;
        }
        let (tree, node) = (tree(scene), self.node);
        let position = tree.position(node);
        review::verdict(tree, node, !position.turn())?;
        let (parent, better) = (tree.parent(node)?, review::better(tree, node)?);
        let answer = Demo::new(&position, review::refutation(&tree, better));
        if !answer.is_empty() {
            return Some((node, answer));
        }
        let line = successors(Some(better), |&it| tree.next(it)).filter_map(|it| tree.mv(it));
        Some((parent, Demo::new(&tree.position(parent), line)))
    }

    /// Shows the next move, and after the last says the reason again.
    pub(super) fn show_reason(&mut self, cx: &mut Context) {
        (self.dialog, self.pending) = (None, None);
        self.demo = self.demo.take().or_else(|| self.demo_of_fault(&cx.scene()));
        let Some((start, demo)) = &mut self.demo else { return cx.say(NOTHING_TO_SHOW) };
        if !demo.step(&tree(&cx.scene()).position(*start), cx) && self.attempt.is_none() {
            self.say_fault(cx);
        }
    }

    /// Enter goes on with a demo, and a move only ends it: it was meant for another position.
    pub(super) fn take_during_demo(&mut self, input: Input, cx: &mut Context) -> bool {
        let is_running = self.running_demo().is_some();
        match input {
            Input::Enter if is_running => self.show_reason(cx),
            _ => self.end_demo(cx),
        }
        is_running
    }

    pub(super) fn end_demo(&mut self, cx: &mut Context) {
        self.demo.iter_mut().for_each(|(_, demo)| _ = demo.take_back(cx));
    }
}
