//! What each phase asks a port, and where the answer goes.

use core::fmt::{self, Formatter};

use super::text::{Message, RefusedLine};
use super::view::Phase;
use super::{Battleship, commands};
use crate::battleship::{Cell, Turns};
use crate::mode::{Context, Cursor, Expects, Input, Localize, Prompt, Scene};
use crate::text::Message as Shared;

impl Battleship {
    pub(super) fn prompt_at(&self, scene: &Scene) -> Prompt {
        let rules = self.game.rules();
        let cursor = |home| Cursor { size: rules.size(), home, previews: false };
        let editing =
            Cursor { previews: true, ..cursor(self.ports[scene.port as usize].hand.spot) };
        let aiming = || {
            let mut shots = self.game.log().reports().rev();
            let last = shots.find(|it| it.shooter == self.game.turn());
            cursor(last.map_or((0, 0), |it| (it.cell.x(), it.cell.y())))
        };
        // The full screen has a button with a better word on it than "Enter".
        let go_on = if scene.client.screen().is_some() { Expects::Line } else { Expects::Enter };
        match self.phase(scene) {
            _ if self.ports[scene.port as usize].is_asked_to_forget => {
                Prompt::dialog(Expects::Answer(2))
            }
            Phase::Resume(_) => Prompt::dialog(Expects::Enter),
            Phase::HandOver(_) | Phase::Peek(_) => Prompt::new(Expects::Enter, &[]),
            Phase::Place { .. } => Prompt::new(Expects::Line, commands::PLACING).on(editing),
            Phase::Arranged(_) => Prompt::new(go_on, commands::ARRANGED).on(editing),
            Phase::WaitForFleet(_) => Prompt::new(Expects::Line, commands::WAITING),
            Phase::Shoot(_) if rules.turns() == Turns::Salvo => {
                Prompt::new(Expects::Move, commands::AIMING).on(aiming())
            }
            Phase::Shoot(_) => Prompt::new(Expects::Move, commands::SHOOTING).on(aiming()),
            Phase::Fire(_) => Prompt::new(go_on, commands::AIMING).on(aiming()),
            Phase::Over => Prompt::new(Expects::Move, commands::STEPPING),
        }
    }

    pub(super) fn question_at(&self, scene: &Scene) -> Option<Message> {
        Some(match self.phase(scene) {
            _ if self.ports[scene.port as usize].is_asked_to_forget => Message::AskForget,
            Phase::Resume(player) => Message::Resume(player),
            Phase::HandOver(player) => Message::HandOver(player),
            Phase::Place { player, ship } => Message::Place { player, ship: ship as u8 },
            Phase::Arranged(player) if !scene.session.is_shared() => Message::Arranged(player),
            Phase::Arranged(player) | Phase::Peek(player) => Message::Hide(player),
            Phase::WaitForFleet(player) => Message::WaitForFleet(player),
            Phase::Shoot(player) => match self.game.shots_due() as u8 {
                1 => Message::Shoot(player),
                due => Message::Aim {
                    player,
                    aimed: self.ports[scene.port as usize].aimed.len() as u8,
                    due,
                },
            },
            Phase::Fire(player) => Message::Fire(player),
            Phase::Over => return None,
        })
    }

    pub(super) fn write(
        &self,
        message: Option<Message>,
        scene: &Scene,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        message.map_or(Ok(()), |it| it.under(self.dialect(scene)).write(scene.localizer, f))
    }

    /// On the full screen, the later lines of a pasted fleet push a refusal out of sight.
    pub(super) fn write_refusal(&self, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        let (client, state) = (scene.client, &self.ports[scene.port as usize]);
        match state.refusal {
            Some((reason, act))
                if (client.burst_start..client.acts).contains(&act)
                    && client.screen().is_some()
                    && scene.is_asked
                    && matches!(self.phase(scene), Phase::Place { .. }) =>
            {
                let (line, dialect) = (act - client.burst_start + 1, self.dialect(scene));
                RefusedLine { line, reason, dialect }.write(scene.localizer, f)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn take_answer(&mut self, input: Input, cx: &mut Context) {
        if self.state(cx).is_asked_to_forget {
            return self.answer_forget(input, cx);
        }
        let is_paused = self.state(cx).pause.is_some();
        // At a screen of one's own, a first shot says that the fleet is ready.
        let (may_go_on, rules) =
            (cx.client().is_script() || !cx.session.is_shared(), self.game.rules());
        match (self.phase(&cx.scene()), input) {
            (Phase::Resume(_), Input::Enter) => self.state(cx).pause = None,
            (Phase::HandOver(player), Input::Enter) => self.hand_over(player, cx),
            (Phase::Peek(_), Input::Enter) => self.hide_fleet(cx),
            (Phase::Arranged(_), Input::Enter) => self.declare_ready(cx),
            (Phase::Fire(_), Input::Enter) => self.fire_aimed(cx),

            (Phase::Place { .. }, Input::Line(text)) => self.place_typed(text, cx),
            (Phase::HandOver(_), Input::Line(text)) if !is_paused => self.place_typed(text, cx),
            (Phase::Arranged(_), Input::Line(text))
                if may_go_on && rules.read_cell(text).is_ok() =>
            {
                self.declare_ready(cx);
                if cx.session.holds(cx.port(), self.game.turn()) {
                    self.take_answer(input, cx);
                }
            }
            (Phase::HandOver(_) | Phase::Arranged(_) | Phase::Peek(_), Input::Line(text)) => {
                cx.complain(text, Shared::PressEnterFirst);
            }
            (Phase::WaitForFleet(_), Input::Line(text)) => cx.complain(text, Shared::NotYourTurn),
            (Phase::Shoot(_) | Phase::Fire(_) | Phase::Resume(_), Input::Line(text)) => {
                self.aim_typed(text, cx);
            }

            (Phase::Place { .. } | Phase::Arranged(_), Input::Cell(x, y)) => self.pick((x, y), cx),
            (Phase::Shoot(_) | Phase::Fire(_), Input::Cell(x, y)) => {
                self.aim(Cell::new(x, y).into_iter().collect(), cx);
            }
            _ => {}
        }
    }
}
