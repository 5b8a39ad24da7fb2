//! The saved form: where the board stands, and the tree. `docs/saves.md` gives the layout.

use serde::{Deserialize, Serialize};

use super::Analysis;
use crate::chess::Color;
use crate::chess::tree::{Node, Tree};
use crate::console::app::{GameKind, SaveFull, SaveReader, SaveTag, SaveWriter, Supplies};

const TAG: u8 = SaveTag::Analysis as u8;

/// A byte for each of the `plies` follows: which of the moves from there leads towards the board.
#[derive(Serialize, Deserialize)]
struct Header {
    tag: u8,
    move_number: u32,
    is_black: Option<bool>,
    plies: u32,
}

pub(super) fn summarize(mut saved: SaveReader) -> Option<(GameKind, u32)> {
    saved.take::<Header>().filter(|it| it.tag == TAG).map(|it| (GameKind::Analysis, it.move_number))
}

impl Analysis {
    pub(super) fn write_save(
        &self,
        tree: Tree<&[u8]>,
        out: &mut SaveWriter,
    ) -> Result<(), SaveFull> {
        out.put(&Header {
            tag: TAG,
            move_number: tree.position(self.node).fullmove_number(),
            is_black: self.own.map(|side| side == Color::Black),
            plies: tree.path(self.node).count() as u32,
        })?;
        let mut parent = Node::ROOT;
        for node in tree.path(self.node) {
            out.put(&(tree.children(parent).take_while(|&it| it != node).count() as u8))?;
            parent = node;
        }
        out.put_with(|room| tree.save(room).ok())
    }

    pub(super) fn read_save(
        &mut self,
        mut saved: SaveReader,
        supplies: &mut Supplies,
    ) -> Option<()> {
        let header: Header = saved.take()?;
        let (turns, bytes) = saved.rest().split_at_checked(header.plies.try_into().ok()?)?;
        let tree = Tree::load(&mut *supplies.workspace, bytes).ok()?;
        let node = turns
            .iter()
            .try_fold(Node::ROOT, |node, &turn| tree.children(node).nth(turn.into()))?;
        self.own =
            header.is_black.map(|is_black| if is_black { Color::Black } else { Color::White });
        self.is_edited = true;
        self.sit_at(node, supplies);
        Some(())
    }
}
