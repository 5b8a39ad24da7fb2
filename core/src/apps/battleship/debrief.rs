//! After the battle: stepping through it, and how many shots `hard` needs against the same fleets.

use super::Battleship;
use super::game::Battle;
use super::text::Message;
use crate::battleship::{Player, Skill, Target, aim};
use crate::console::app::{Context, Direction, Key, Show};
use crate::console::text::Message as Shared;

#[derive(Debug, Default)]
pub(super) struct Debrief {
    /// Whether anyone is to be told what `hard` needs.
    is_wanted: bool,
    /// For each player, the shots that `hard` needed in that player's place.
    pub(super) par: [Option<u8>; 2],
    /// The fleet that `hard` is sinking for that.
    target: Option<Target>,
    /// What is still to be said about the computer's learning.
    pub(super) lesson: Option<Message>,
}

impl Debrief {
    /// The player in whose place `hard` has yet to shoot.
    pub(super) fn next_shooter(&self, game: &Battle) -> Option<Player> {
        let is_due = |&it: &Player| self.par[it as usize].is_none() && game.target_of(it).is_some();
        Player::BOTH.into_iter().find(is_due).filter(|_| self.is_wanted && game.shots() > 0)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Seek {
    Start,
    Back,
    Next,
    End,
}

impl Battleship {
    /// The battle has ended. A script that plays one of the Russian games hears no more than the
    /// result, until it steps through the battle.
    pub(super) fn begin_debrief(&mut self, cx: &mut Context) {
        let rules = self.game.rules();
        self.debrief.is_wanted = !cx.scene().is_script() || rules != rules.notation().rules();
        self.debrief.lesson = self.learn(cx);
        // Where `hard` has sunk the fleet itself, a second try would only confuse.
        if let Some(duel) = self.game.duel().filter(|it| it.resigned().is_none())
            && let Some((player, level)) = self.table.seats.computer()
            && (duel.winner(), level.skill()) == (Some(player), Some(Skill::Hard))
        {
            self.debrief.par[player as usize] = Some(duel.chart(player).shots() as u8);
        }
    }

    /// Fires one of `hard`'s shots, so that the ports are served between them.
    pub(super) fn play_for_par(&mut self, cx: &mut Context) {
        let Self { game, debrief, .. } = self;
        let Some(shooter) = debrief.next_shooter(game) else { return };
        let Some(&fleet) = game.target_of(shooter) else { return };
        let target = debrief.target.get_or_insert_with(|| Target::new(fleet));
        let cell = aim(&target.chart(), Skill::Hard, cx.rng());
        if cell.is_none_or(|cell| target.shoot(cell).is_err()) || target.is_sunk() {
            debrief.par[shooter as usize] = Some(target.chart().shots() as u8);
            debrief.target = None;
        }
        if debrief.next_shooter(game).is_none() {
            cx.at_every_seat(|cx| cx.show(Show::Board));
        }
    }

    pub(super) fn step_by_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let step = match key {
            _ if cx.scene().is_on_buttons() => return false,
            Key::Home => Seek::Start,
            Key::Arrow(Direction::Left) => Seek::Back,
            Key::Arrow(Direction::Right) => Seek::Next,
            Key::End => Seek::End,
            _ => return false,
        };
        cx.clear_notes();
        self.step(step, cx);
        true
    }

    /// Shows another moment of a finished battle. A salvo is one step.
    pub(super) fn step(&mut self, step: Seek, cx: &mut Context) {
        if !self.game.is_over() {
            return cx.say(Shared::GameGoesOn);
        }
        self.debrief.is_wanted = true;
        let all = self.game.shots();
        let now = self.state(cx).step.map_or(all, usize::from);
        let shown = match step {
            Seek::Start => 0,
            Seek::Back => self.salvo_before(now),
            Seek::Next => self.salvo_starts().find(|&it| it > now).unwrap_or(all),
            Seek::End => all,
        };
        self.state(cx).step = (shown < all).then_some(shown as u8);
        self.say_last(shown, cx);
        cx.show(Show::Change);
    }

    /// Tells of the shot or salvo that ends after so many `shots`.
    pub(super) fn say_last(&self, shots: usize, cx: &mut Context) {
        match shots {
            0 => self.say(Message::NoShotsYet, cx),
            _ => self.say_shots(self.salvo_before(shots), shots, cx),
        }
    }

    fn salvo_before(&self, shots: usize) -> usize {
        self.salvo_starts().take_while(|&it| it < shots).last().unwrap_or(0)
    }

    fn salvo_starts(&self) -> impl Iterator<Item = usize> {
        self.game.log().reports().enumerate().filter(|(_, it)| it.opens_salvo).map(|(at, _)| at)
    }
}
