//! How one port looks at a game of chess.

use super::coach::{Hint, Warning};
use super::computer::Request;
use super::premove::Premove;
use crate::apps::chess::board::entry::Dialog;
use crate::apps::chess::board::facing::Facing;
use crate::apps::chess::board::{Board, Marks};
use crate::apps::chess::demo::Demo;
use crate::apps::chess::player_of;
use crate::chess::tree::{Node, Tree};
use crate::chess::{Game, Move, Position, Record, pgn};
use crate::console::app::{Player, Reset, Scene, Table};

/// What is remembered about a port.
#[derive(Debug, Default)]
pub(super) struct ViewState {
    pub(super) dialog: Option<Dialog>,
    pub(super) request: Option<Request>,
    /// A hint of which the coach has given some steps.
    pub(super) hint: Option<Hint>,
    pub(super) warning: Option<Warning>,
    /// The line behind the last warning or threat.
    pub(super) demo: Demo,
    /// The move that the computer has chosen, while it takes the time that a person would.
    pub(super) held_move: Option<Move>,
    pub(super) premove: Option<Premove>,
    pub(super) is_flipped: bool,
    /// The earlier ply being shown instead of the present position.
    pub(super) earlier: Option<usize>,
    /// What was pointed out to this port alone.
    pub(super) marks: Marks,
    /// A PGN on its way out. One whose game has moved on is broken off.
    pub(super) listing: Option<pgn::TreeWriter>,
}

impl ViewState {
    pub(super) fn reset(&mut self, reset: Reset) {
        match reset {
            Reset::Dialog => self.dialog = None,
            Reset::Position => {
                *self = Self {
                    is_flipped: self.is_flipped,
                    held_move: self.held_move,
                    ..Self::default()
                }
            }
            Reset::All => *self = Self::default(),
        }
    }
}

/// Everything that a board is drawn from.
pub(super) struct View<'a> {
    pub(super) game: &'a Game,
    pub(super) table: &'a Table,
    /// The position on the port's screen, and the number of plies that led to it.
    pub(super) position: Position,
    pub(super) ply: usize,
    pub(super) facing: Facing,
    /// What is written about the game, and the position's place in that.
    pub(super) tree: Option<Tree<&'a [u8]>>,
    pub(super) node: Option<Node>,
    state: &'a ViewState,
}

impl<'a> View<'a> {
    pub(super) fn new(
        record: &'a Record,
        table: &'a Table,
        state: &'a ViewState,
        scene: &Scene<'a>,
    ) -> Self {
        let (game, tree) = (&record.game, Tree::reopen(scene.workspace));
        let earlier = state.earlier.and_then(|ply| Some((game.position_at(ply)?, ply)));
        let (position, ply) =
            earlier.unwrap_or((state.demo.position(game.position()), game.moves().len()));
        let is_black = table.viewer(scene, player_of(game.position().turn())) == Some(Player::Two);
        let facing = Facing::new(scene.style, is_black, state.is_flipped);
        let (tree, node) = (record.has_tree().then_some(tree), record.node_at(ply, tree));
        Self { game, table, position, ply, facing, tree, node, state }
    }

    pub(super) fn board(&self) -> Board<'_> {
        if let last @ Some(_) = self.state.demo.last() {
            return Board { last, ..Board::new(&self.position, self.facing) };
        }
        let last = self.ply.checked_sub(1).and_then(|ply| self.game.moves().get(ply).copied());
        let board = Board { last, ..Board::new(&self.position, self.facing) }
            .with_arrows(self.tree.iter().zip(self.node).flat_map(|(tree, node)| tree.arrows(node)))
            .marked(self.state.marks)
            .during(self.state.dialog);
        self.state.premove.into_iter().fold(board, |board, premove| premove.show(board))
    }
}
