//! Shots, hints and the computer's turn.

use super::text::Message;
use super::view::Phase;
use super::{Battleship, Pause};
use crate::battleship::{self, Cell, Skill};
use crate::mode::{Context, Mode};
use crate::session::{Difficulty, Tier};
use crate::terminal::Style;
use crate::text;

/// Long enough to see where one shot of the computer fell before the next.
pub(super) const PAUSE_MS: u64 = 500;

impl Battleship {
    pub(super) fn shoot_typed(&mut self, text: &str, cx: &mut Context) {
        match battleship::read_cell(self.game.rules(), text) {
            Ok(cell) => self.shoot(cell, cx),
            Err(_) => self.complain(text, cx),
        }
    }

    pub(super) fn shoot(&mut self, cell: Cell, cx: &mut Context) {
        let shooter = self.turn();
        match self.game.shoot(cell) {
            Ok(shot) => {
                cx.changed();
                self.announce(Message::Fires(shooter, cell), cx);
                self.announce(Message::Shot(shot), cx);
                cx.pause_computer(PAUSE_MS);
            }
            Err(error) => self.say(Message::BadShot(cell, error), cx),
        }
    }

    /// The computer's placement or shot. It is given a chart, and so cannot see a fleet.
    pub(super) fn take_computers_turn(&mut self, cx: &mut Context) {
        let Some((player, difficulty)) = cx.session.computer() else { return };
        let skill = difficulty.skill().unwrap_or(Skill::Medium);
        match self.game.chart() {
            None => {
                let fleet = battleship::arrange(self.game.rules(), skill, cx.rng());
                self.set_fleet(player, fleet, cx);
            }
            Some(chart) => {
                if let Some(cell) = battleship::aim(&chart, skill, cx.rng()) {
                    self.shoot(cell, cx);
                }
            }
        }
    }

    pub(super) fn show_heat(&mut self, cx: &mut Context) {
        self.state(cx).pause.take_if(|it| *it == Pause::Ready);
        let may_shoot =
            matches!(self.phase(&cx.scene()), Phase::Shoot(it) if cx.session.holds(cx.port(), it));
        let Some(chart) = self.game.chart().filter(|_| may_shoot) else {
            return cx.say(text::Message::HintOnYourTurn);
        };
        let heat = battleship::heat(&chart, cx.rng());
        self.state(cx).heat = Some(heat);
        if let Some(cell) = heat.best() {
            self.say(Message::BestCell(cell), cx);
        }
        if cx.style() != Style::Text {
            self.say(Message::HeatLegend, cx);
        }
        cx.show_change();
    }
}

impl Difficulty {
    /// The Battleship player of this name.
    pub const fn skill(self) -> Option<Skill> {
        match self.tier() {
            Some(Tier::Easy) => Some(Skill::Easy),
            Some(Tier::Medium) => Some(Skill::Medium),
            Some(Tier::Hard) => Some(Skill::Hard),
            None => None,
        }
    }
}
