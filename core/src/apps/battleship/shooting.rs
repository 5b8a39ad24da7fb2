//! Shots and salvos, hints, and the computer's turn.

use super::Battleship;
use super::state::Pause;
use super::text::Message;
use super::view::Phase;
use crate::battleship::read_cell;
use crate::battleship::{Cells, Computer, Report, SalvoError, Skill};
use crate::console::app::{Context, Show};
use crate::console::table::Tier;
use crate::console::text::Message as Shared;
use crate::console::{Difficulty, Style};

/// Long enough to see where one shot of the computer fell before the next.
pub(super) const PAUSE_MS: u64 = 500;

impl Battleship {
    /// Whether the port is the one to aim now.
    fn may_aim(&mut self, cx: &Context) -> bool {
        self.state(cx).pause.take_if(|it| *it == Pause::Resume);
        let phase = self.phase(&cx.scene());
        matches!(phase, Phase::Shoot(it) | Phase::Fire(it) if self.table.seats.holds(cx.port(), it))
    }

    /// Returns whether the text was cells.
    pub(super) fn aim_typed(&mut self, text: &str, cx: &mut Context) -> bool {
        let rules = self.game.rules();
        let cells = match self.game.shots_due() {
            1 => read_cell(rules, text).map(Cells::from),
            _ => rules.read_cells(text).collect(),
        };
        match cells {
            Ok(cells) if !cells.is_empty() => self.aim(cells, cx),
            _ => self.complain(text, cx),
        }
        cells.is_ok()
    }

    /// Fires a single shot at once. In a salvo, a lone cell that is aimed already is taken off, a
    /// whole salvo replaces what was aimed, and other cells are added.
    pub(super) fn aim(&mut self, cells: Cells, cx: &mut Context) {
        let (Some(chart), due) = (self.game.chart(), self.game.shots_due()) else { return };
        if let Some((cell, error)) =
            cells.into_iter().find_map(|it| Some((it, chart.check(it).err()?)))
        {
            return self.say(Message::BadShot(cell, error), cx);
        } else if due == 1 {
            return self.fire(cells, cx);
        }
        let aimed = &mut self.state(cx).aimed;
        let before: Cells = aimed.iter().copied().collect();
        let after = match cells.len() as usize {
            1 if before.meets(cells) => before - cells,
            count if count == due => cells,
            _ => before | cells,
        };
        if after.len() as usize > due {
            return self.say(Message::SalvoHas(due as u8), cx);
        }
        aimed.retain(|&cell| after.contains(cell));
        aimed.extend(after - before);
        (self.state(cx).heat, self.state(cx).pause) = (None, None);
        if after.len() as usize == due {
            if cx.scene().is_script() {
                return self.fire(after, cx);
            }
            cx.point_at(None);
        }
        self.say(Message::Aimed(after), cx);
        cx.show(Show::Change);
    }

    /// The `fire` command: aims at any cells that follow it, and fires the salvo if it is whole.
    pub(super) fn fire_typed(&mut self, text: &str, cx: &mut Context) {
        let shots = self.game.shots();
        if !self.may_aim(cx) {
            cx.say(Shared::NotYourTurn);
        } else if text.is_empty() {
            self.fire_aimed(cx);
        } else if self.game.rules().read_cells(text).count() != self.game.shots_due() {
            self.say(Message::SalvoHas(self.game.shots_due() as u8), cx);
        } else if self.aim_typed(text, cx)
            && shots == self.game.shots()
            && self
                .game
                .rules()
                .read_cells(text)
                .flatten()
                .all(|it| self.state(cx).aimed.contains(&it))
        {
            self.fire_aimed(cx);
        }
    }

    pub(super) fn fire_aimed(&mut self, cx: &mut Context) {
        let salvo = self.state(cx).aimed.iter().copied().collect();
        cx.clear_notes();
        self.fire(salvo, cx);
    }

    fn fire(&mut self, salvo: Cells, cx: &mut Context) {
        let before = self.game.shots();
        let sent = self.send_shots(salvo, cx);
        match sent.unwrap_or_else(|| self.game.fire(salvo)) {
            Ok(()) if sent.is_some() => {}
            Ok(()) => {
                cx.at_every_seat(|cx| self.say_shots(before, self.game.shots(), cx));
                self.moved_on(cx);
            }
            Err(SalvoError::Shot(cell, error)) => self.say(Message::BadShot(cell, error), cx),
            Err(SalvoError::WrongCount { expected }) => self.say(Message::SalvoHas(expected), cx),
        }
    }

    /// Tells the port of one shot or one salvo: the shots of the log from `start` to before `end`.
    pub(super) fn say_shots(&self, start: usize, end: usize, cx: &mut Context) {
        let is_salvo = end - start > 1;
        for Report { shooter, cell, shot, ship, opens_salvo } in
            self.game.log().reports().take(end).skip(start)
        {
            match (is_salvo, opens_salvo) {
                (false, _) => self.say(Message::Fires(shooter, cell), cx),
                (true, true) => self.say(Message::FiresSalvo(shooter), cx),
                (true, false) => {}
            }
            let (at, ship) = (is_salvo.then_some(cell), ship.map(|it| it as u8));
            let is_own = !self.table.seats.holds(cx.port(), shooter);
            self.say(Message::Answer { at, shot, ship, is_own }, cx);
        }
    }

    /// A shot has fallen, or a player has resigned.
    pub(super) fn moved_on(&mut self, cx: &mut Context) {
        cx.next.changed();
        cx.hold_job(if self.game.is_over() { 0 } else { cx.scene().pause(PAUSE_MS) });
        if self.game.is_over() {
            self.begin_debrief(cx);
        }
    }

    /// The computer's placement, or one shot. It is given a chart, and so cannot see a fleet.
    pub(super) fn take_computers_turn(&mut self, cx: &mut Context) {
        let Some((player, difficulty)) = self.table.seats.computer() else { return };
        let (habits, plain) =
            (self.habits(cx), Computer::new(difficulty.skill().unwrap_or(Skill::Medium)));
        let computer = habits.as_ref().map_or(plain, |habits| plain.knowing(habits));
        let Some(chart) = self.game.chart() else {
            self.game.set_fleet(player, computer.arrange(self.game.rules(), cx.rng()));
            self.game.make_ready(player);
            return self.begin_if_ready(cx);
        };
        let next = computer.aim_beside(&chart, self.computers_aim, cx.rng());
        self.computers_aim |= next.into_iter().collect();
        if self.computers_aim.len() as usize == self.game.shots_due() {
            let salvo = core::mem::take(&mut self.computers_aim);
            self.fire(salvo, cx);
        }
    }

    /// The hint knows nothing of the computer's own habits, nor of the player's.
    pub(super) fn show_heat(&mut self, cx: &mut Context) {
        let may_aim = self.may_aim(cx);
        let Some(chart) = self.game.chart().filter(|_| may_aim) else {
            return cx.say(Shared::HintOnYourTurn);
        };
        let aimed = self.state(cx).aimed.iter().copied().collect();
        let heat = Computer::new(Skill::Hard).heat(&chart, aimed, cx.rng());
        self.state(cx).heat = Some(heat);
        if let Some(cell) = heat.best() {
            self.say(Message::BestCell(cell), cx);
        }
        if cx.scene().style != Style::Text {
            self.say(Message::HeatLegend, cx);
        }
        cx.show(Show::Change);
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
