//! What an analysis starts from, and the game that may be played on from it.

use super::commands::PLAY;
use super::text::Message;
use super::{Analysis, tree};
use crate::apps::chess::load::{self, Purpose};
use crate::apps::chess::{self, options};
use crate::chess::tree::{Node, Tree, TreeError};
use crate::chess::{Position, Record, Rules};
use crate::console::Difficulty;
use crate::console::app::{Context, GameKind, Launch, Plan, Refusal, Supplies};
use crate::console::table::Tier;
use crate::start::{Source, Start, Study};

/// Opens the analysis board on what another app has in memory.
pub(crate) fn open(study: Study, cx: &mut Context) {
    if cx.open(Launch::new(Start::Analysis(study))).is_err() {
        cx.say(Message::TooLong);
    }
}

/// Replaces this analysis, which keeps its save, by one of a position that the player has given.
pub(super) fn analyse_afresh(position: &Position, cx: &mut Context) {
    open(Study { is_edited: true, ..Study::of(Source::Position(*position)) }, cx);
}

impl Analysis {
    #[inline(never)] // Keeps the game out of the callers' stack frames.
    pub(super) fn take_up(&mut self, study: Study, supplies: &mut Supplies) -> Result<(), Refusal> {
        if let Source::Record(..) = study.source {
            self.opponent = supplies.last.cover.players.computer().map(|(_, level)| level);
        }
        let mut record = Record::new(Position::new(Rules::Fide));
        self.findings = load::open(&mut record, study.source, Purpose::Study, supplies)?;
        (self.own, self.is_edited) = (study.own, study.is_edited);
        if study.wants_review {
            let mut scene = *supplies.last;
            scene.workspace = supplies.workspace;
            self.begin_review(&scene);
        }
        let node = Tree::reopen(&*supplies.workspace).main_line().take(study.ply).last();
        self.sit_at(node.unwrap_or(Node::ROOT), supplies);
        Ok(())
    }

    /// Puts the board at a node of the tree that is in the workspace.
    pub(super) fn sit_at(&mut self, node: Node, supplies: &mut Supplies) {
        let tree = Tree::reopen(&*supplies.workspace);
        supplies.cover.players.name_people(load::names(&tree));
        (self.node, self.is_diagram) = (node, tree.diagram().is_some());
        self.summarize_players(tree);
    }

    pub(super) fn start_from_fen(&self, fen: &str, cx: &mut Context) {
        match Position::from_fen(fen, tree(&cx.scene()).start().rules()) {
            Ok(position) => analyse_afresh(&position, cx),
            Err(error) => cx.say(chess::text::Message::BadFen(error)),
        }
    }

    /// Without other words the player has the move, against the game's own computer.
    pub(super) fn play_on(&mut self, words: &str, cx: &mut Context) {
        let position = self.shown(&cx.scene());
        let level = self.opponent.unwrap_or(Difficulty::named(Tier::Medium));
        let usual = Plan::new(GameKind::SimpleChess).against(Some(level));
        let plan = usual.taking(Some(chess::player_of(position.turn()))).read(words, options::read);
        let Some(plan) = plan else { return cx.say(PLAY.usage()) };
        if position.outcome().is_some() {
            cx.say(Message::NothingToPlay);
        } else if cx
            .open(Launch { start: Start::Chess(Source::Line(self.node)), terms: plan.terms() })
            .is_err()
        {
            cx.say(Message::NotChanged(TreeError::Full));
        }
    }
}
