//! What an analysis starts from, and the game that may be played on from it.

use core::any::Any;

use super::commands::PLAY;
use super::text::Message;
use super::{Analysis, tree};
use crate::chess::tree::{Node, Tree, TreeError};
use crate::chess::{Color, Move, Position};
use crate::mode::{
    Context, Draft, FileFault, GameKind, Localize, Mode, Plan, Player, Scene, read_tier,
};
use crate::modes::chess::commands::REVIEW;
use crate::modes::chess::{self, Chess, options};
use crate::modes::puzzle::Puzzles;
use crate::session::{Difficulty, Terms, Tier};
use crate::text;

impl Analysis {
    /// Stands at the end of a line of `moves`.
    pub(in crate::modes) fn start_from(
        &mut self,
        start: &Position,
        moves: &[Move],
        draft: &mut Draft,
    ) -> Result<(), TreeError> {
        let mut tree = Tree::new(&mut *draft.workspace, start)?;
        let end = moves.iter().try_fold(Node::ROOT, |node, &mv| tree.add(node, mv))?;
        self.sit_at(end, draft);
        Ok(())
    }

    /// Stands at the start of the game that `load` reads, as it would for the table of chess.
    #[inline(never)] // Keeps the game out of the callers' stack frames.
    pub(in crate::modes) fn start_from_pgn(
        &mut self,
        draft: &mut Draft,
        load: impl FnOnce(&mut Chess, &mut Draft) -> Result<(), FileFault>,
    ) -> Result<(), FileFault> {
        let mut game = Chess::default();
        load(&mut game, draft)?;
        self.findings = Some(game.leave_tree(draft.workspace)?);
        draft.session.kind = GameKind::Analysis;
        self.sit_at(Node::ROOT, draft);
        Ok(())
    }

    /// Seats the player at the tree that is in the workspace.
    pub(in crate::modes) fn sit_at(&mut self, node: Node, draft: &mut Draft) {
        let tree = Tree::reopen(&*draft.workspace);
        let [white, black] = ["White", "Black"].map(|name| tree.tag(name).unwrap_or_default());
        draft.session.seat_players(Terms::NEW.names(white, black), draft.port);
        draft.session.play_solo();
        (self.node, self.is_diagram) = (node, tree.diagram().is_some());
        self.summarize_players(tree);
    }

    /// Takes a copy of the game that `last` plays, at the position that the port is looking at.
    pub(super) fn follow(
        &mut self,
        word: &str,
        last: &dyn Mode,
        scene: &Scene,
        draft: &mut Draft,
    ) -> Result<(), &'static dyn Localize> {
        if let Some((game, solver)) = (last as &dyn Any).downcast_ref().map(Puzzles::game) {
            self.own = Some(solver);
            return self.start_from(game.start(), game.moves(), draft).or(Err(&Message::TooLong));
        }
        let Some(game) = (last as &dyn Any).downcast_ref::<Chess>() else {
            return Err(&text::Message::NotInThisGame);
        };
        game.copy_tree(scene, draft.workspace).map_err(|_| &Message::TooLong as &dyn Localize)?;
        let tree = Tree::reopen(&*draft.workspace);
        let node = tree.main_line().take(game.shown_ply(scene)).last().unwrap_or(Node::ROOT);
        if REVIEW.words.english == word {
            tree.next(Node::ROOT).ok_or(&Message::NothingToReview as &dyn Localize)?;
            self.begin_review(&Scene { workspace: draft.workspace, ..*scene });
        }
        let own = Player::BOTH.into_iter().find(|&player| scene.session.holds(scene.port, player));
        self.own = own.filter(|_| !scene.session.is_shared()).map(chess::color_of);
        draft.session.origins = scene.session.origins;
        self.opponent = scene.session.computer().map(|(_, level)| level);
        self.sit_at(node, draft);
        Ok(())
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
        let usual = usual.taking(Some(chess::player_of(position.turn())));
        let plan = words.split_whitespace().try_fold(usual, |plan, word| match read_tier(word) {
            Some(level) => Some(plan.against(Some(level))),
            None => options::read(plan, word),
        });
        let Some(plan) = plan else { return cx.say(PLAY.usage()) };
        if position.outcome().is_some() {
            return cx.say(Message::NothingToPlay);
        }
        let own = plan
            .own
            .unwrap_or_else(|| chess::player_of(Color::ALL[cx.rng().next_u32() as usize % 2]));
        let (node, mut played) = (self.node, Ok(()));
        cx.propose(chess::kind_of(position.rules()), |game: &mut Chess, draft, scene| {
            let terms = Terms { computer: plan.computer, own, clock: plan.clock, ..Terms::NEW };
            draft.session.seat_players(terms, draft.port);
            played = game.take_up_tree(tree(scene), node, draft);
            played.is_ok()
        });
        played.err().into_iter().for_each(|error| cx.say(Message::NotChanged(error)));
    }
}

/// Replaces this analysis, which keeps its save, by one of a position that the player has given.
pub(super) fn analyse_afresh(position: &Position, cx: &mut Context) {
    cx.propose(GameKind::Analysis, |next: &mut Analysis, draft, _| {
        next.is_edited = true;
        next.start_from(position, &[], draft).is_ok()
    });
}
