//! The choices that a front end starts a game from.

use core::any::Any;

use super::{Analysis, Battleship, Chess, Games, Topic, battleship, chess, puzzle};
use crate::battleship::{Hunt, RuleSet};
use crate::chess::{Color, Game};
use crate::kind::GameKind;
use crate::mode::{Draft, FileFault, Mode, Plan};
use crate::player::Player;
use crate::session::{Difficulty, Invitation, StorageError, Terms, Tier, TimeControl};

/// A game to start. By default two people share one port.
///
/// A choice that the game has no use for, such as a clock in Battleship, is ignored.
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    plan: Plan,
    start: Start,
    terms: Terms,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move the move log to")]
enum Start {
    Usual,
    Chess(Game),
    Hunt(Hunt),
}

impl Setup {
    /// A game of this kind from its usual start.
    pub fn new(kind: GameKind) -> Self {
        Self { plan: Plan::new(kind), start: Start::Usual, terms: Terms::NEW }
    }

    /// Gives the other seat to the computer.
    pub fn against(mut self, difficulty: Difficulty) -> Self {
        self.terms.computer = Some(difficulty);
        self
    }

    /// The side of the player who starts the game, against the computer or a guest.
    pub fn side(mut self, side: Color) -> Self {
        self.terms.own = chess::player_of(side);
        self
    }

    /// Plays chess with a clock.
    pub fn clock(mut self, control: TimeControl) -> Self {
        self.terms.clock = Some(control);
        self
    }

    /// Plays Chess960 from the start with this number. If there is none such, one is drawn by lot.
    pub fn chess960(mut self, start: Option<u16>) -> Self {
        self.plan = chess::options::chess960(self.plan, start);
        self
    }

    /// Continues a game of chess under its own rules, or steps through a finished one. The
    /// analysis board shows it instead.
    pub fn game(mut self, game: &Game) -> Self {
        if self.kind() != GameKind::Analysis {
            self.plan.kind = chess::kind_of(game.start().rules());
        }
        self.start = Start::Chess(game.clone());
        self
    }

    /// Names player 1 and player 2. An empty name, or PGN's `?`, is no name.
    pub fn names(mut self, first: &str, second: &str) -> Self {
        self.terms = self.terms.names(first, second);
        self
    }

    /// Makes it a duel of Battleship under these rules.
    pub fn rules(mut self, rules: RuleSet) -> Self {
        self.plan = battleship::plan(&rules);
        self
    }

    /// Makes it one player's hunt on the 8×8 board.
    pub fn hunt(mut self, hunt: Hunt) -> Self {
        self.plan.kind = GameKind::Battleship8;
        self.start = Start::Hunt(hunt);
        self
    }

    /// Makes it training on `topic`, with puzzles near `rating` or else near the player's.
    #[doc(hidden)]
    pub fn puzzles(mut self, topic: Topic, rating: Option<u16>) -> Self {
        self.plan = puzzle::Options { topic, rating }.plan();
        self
    }

    /// Keeps the other seat for a guest on [`Port::Second`](crate::console::Port::Second).
    pub fn invite(mut self, invitation: Invitation) -> Self {
        self.terms.invitation = Some(invitation);
        self
    }

    pub(crate) const fn kind(&self) -> GameKind {
        self.plan.kind
    }

    /// As [`fill`](Self::fill), with a game of a PGN file for the start, or all of them to list.
    pub(crate) fn fill_from_pgn(
        &self,
        path: &str,
        number: Option<u32>,
        mode: &mut dyn Mode,
        draft: &mut Draft,
    ) -> Result<(), FileFault> {
        let load = |chess: &mut Chess, draft: &mut Draft| {
            chess.load_file(path, number, self.terms.clone(), draft)
        };
        let mode = mode as &mut dyn Any;
        if let Some(games) = mode.downcast_mut::<Games>() {
            return games.browse(Some(path), draft);
        }
        match mode.downcast_mut::<Analysis>() {
            Some(analysis) => analysis.start_from_pgn(draft, load),
            None => load(mode.downcast_mut().ok_or(StorageError::Unsupported)?, draft),
        }
    }

    /// Sets up the default value of the mode that plays its kind of game.
    pub(crate) fn fill(&self, mode: &mut dyn Mode, draft: &mut Draft) -> Option<()> {
        let (kind, mut terms) = (self.kind(), self.terms.clone());
        if !chess::is_chess(kind) {
            (terms.own, terms.clock) = (Player::One, None);
        }
        terms.computer = terms
            .computer
            .map(|it| if it.suits(kind) { it } else { Difficulty::named(Tier::Medium) });
        draft.session.seat_players(terms, draft.port);
        match &self.start {
            Start::Usual => mode.start(&self.plan, draft),
            Start::Chess(game) if kind == GameKind::Analysis => {
                let analysis = (mode as &mut dyn Any).downcast_mut::<Analysis>()?;
                analysis.start_from(game.start(), game.moves(), draft).ok()?;
            }
            Start::Chess(game) => {
                (mode as &mut dyn Any).downcast_mut::<Chess>()?.take_up(game, draft)
            }
            Start::Hunt(hunt) => {
                (mode as &mut dyn Any).downcast_mut::<Battleship>()?.hunt(*hunt, draft)
            }
        }
        Some(())
    }
}

impl Difficulty {
    /// Whether the game has this level: Battleship has no numbered ones.
    pub const fn suits(self, kind: GameKind) -> bool {
        chess::is_chess(kind) || self.tier().is_some()
    }
}
