//! What is remembered about each port, and what follows from it: the phase, and the view.

use heapless::Vec;

use super::editor::Hand;
use super::text::{Dialect, Message};
use super::view::{Phase, View};
use super::{Battleship, glyphs};
use crate::battleship::{Cell, Heat, Player, Rules};
use crate::console::Style;
use crate::console::app::{Context, Scene};

#[derive(Clone, Debug, Default)]
pub(super) struct ViewState {
    /// What a shared screen waits for, apart from the placing of fleets.
    pub(super) pause: Option<Pause>,
    pub(super) is_asked_to_forget: bool,
    pub(super) hand: Hand,
    /// The first refused ship of a pasted fleet, and the act that brought it.
    pub(super) refusal: Option<(Message, u32)>,
    /// The cells of the next salvo, in the order in which they were aimed.
    pub(super) aimed: Vec<Cell, { Rules::MAX_SHIPS }>,
    pub(super) heat: Option<Heat>,
    /// How many shots of a finished battle are shown, if not all.
    pub(super) step: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pause {
    /// `fleet` waits for the other player to look away.
    Peek,
    /// A resumed battle waits for the shooter to take the keys.
    Resume,
}

impl Battleship {
    pub(super) const fn state(&mut self, cx: &Context) -> &mut ViewState {
        &mut self.ports[cx.port() as usize]
    }

    pub(super) fn dialect(&self, scene: &Scene) -> Dialect {
        let mut dialect = Dialect::of(self.game.rules(), scene);
        dialect.is_alone = self.table.is_solo && !scene.is_script();
        dialect
    }

    pub(super) fn style(&self, scene: &Scene) -> Style {
        match scene.is_full_screen() {
            true => glyphs::on_screen(scene, &self.game.rules(), self.table.is_shared()),
            false => scene.style,
        }
    }

    pub(super) fn say(&self, message: Message, cx: &mut Context) {
        cx.say(message.under(self.dialect(&cx.scene())));
    }

    pub(super) fn announce(&self, message: Message, cx: &mut Context) {
        cx.at_every_seat(|cx| self.say(message, cx));
    }

    /// The player whose own ships the port's screen may show now. A script has no hand-overs.
    pub(super) fn viewer(&self, scene: &Scene) -> Option<Player> {
        if scene.is_script() && self.game.is_placing() {
            Some(self.table.seats.player_at(scene.port, self.game.turn()))
        } else {
            self.table.viewer(scene, self.game.turn())
        }
    }

    pub(super) fn phase(&self, scene: &Scene) -> Phase {
        let (turn, state) = (self.game.turn(), &self.ports[scene.port as usize]);
        match (state.pause, self.viewer(scene)) {
            _ if self.game.is_over() => Phase::Over,
            (Some(Pause::Peek), _) => Phase::HandOver(turn),
            (Some(Pause::Resume), _) => Phase::Resume(turn),
            (_, Some(player)) if !self.game.is_ready(player) => {
                let next = self.game.duel().and_then(|duel| state.hand.ship(duel.fleet(player)));
                next.map_or(Phase::Arranged(player), |ship| Phase::Place { player, ship })
            }
            (_, Some(player)) if self.table.is_shared() => Phase::Peek(player),
            (_, None) if self.game.is_placing() => Phase::HandOver(turn),
            _ if self.game.is_placing() => Phase::WaitForFleet(turn),
            _ if !state.aimed.is_empty() && state.aimed.len() == self.game.shots_due() => {
                Phase::Fire(turn)
            }
            _ => Phase::Shoot(turn),
        }
    }

    /// All that the port's screen is drawn from. It holds no live enemy ship.
    pub(super) fn view(&self, scene: &Scene) -> View<'_> {
        let state = &self.ports[scene.port as usize];
        let step = state.step.map(usize::from);
        View {
            dialect: self.dialect(scene),
            board: self.game.board(self.viewer(scene), step),
            is_over: self.game.is_over(),
            phase: scene.is_asked.then(|| self.phase(scene)),
            hand: state.hand,
            aimed: state.aimed.iter().copied().collect(),
            heat: state.heat,
            step: step.map(|step| (step, self.game.shots())),
            holds: Player::BOTH.map(|player| self.table.seats.holds(scene.port, player)),
            par: self.debrief.par,
        }
    }
}
