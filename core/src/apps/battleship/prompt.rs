//! What each phase asks a port, and where the answer goes.

use super::text::{Message, RefusedLine};
use super::view::Phase;
use super::{Battleship, commands};
use crate::battleship::read_cell;
use crate::battleship::{Cell, Turns};
use crate::console::app::{Context, Cursor, Expects, Input, Prompt, Scene};
use crate::console::text::Message as Shared;
use crate::console::widgets::Form;

impl Battleship {
    pub(super) fn ask(&self, scene: &Scene, form: &mut Form) -> Prompt {
        let (rules, state, dialect) =
            (self.game.rules(), &self.ports[scene.port as usize], self.dialect(scene));
        let cursor = |home| Cursor { size: rules.size(), home, previews: false };
        let editing = Cursor { previews: true, ..cursor(state.hand.spot) };
        let aiming = || {
            let mut shots = self.game.log().reports().rev();
            let last = shots.find(|it| it.shooter == self.game.turn());
            cursor(last.map_or((0, 0), |it| (it.cell.x(), it.cell.y())))
        };
        // The full screen has a button with a better word on it than "Enter".
        let go_on = if scene.is_full_screen() { Expects::Line } else { Expects::Enter };
        let (question, prompt) = match self.phase(scene) {
            _ if state.is_asked_to_forget => (Message::AskForget, form.yes_or_no()),
            Phase::Resume(player) => (Message::Resume(player), Prompt::dialog(Expects::Enter)),
            Phase::HandOver(player) => {
                (Message::HandOver(player), Prompt::new(Expects::Enter, commands::HANDING_OVER))
            }
            Phase::Peek(player) => (Message::Hide(player), Prompt::new(Expects::Enter, &[])),
            Phase::Place { player, ship } => {
                // On the full screen, the later lines of a pasted fleet push a refusal out of sight.
                let earlier = state.refusal.filter(|(_, act)| scene.burst().contains(act));
                if let Some((reason, act)) =
                    earlier.filter(|_| scene.is_full_screen() && scene.is_asked)
                {
                    form.notice(RefusedLine {
                        line: act - scene.burst().start + 1,
                        reason,
                        dialect,
                    });
                }
                let prompt = Prompt::new(Expects::Line, commands::PLACING).on(editing);
                (Message::Place { player, ship: ship as u8 }, prompt)
            }
            Phase::Arranged(player) => {
                let question =
                    if self.table.is_shared() { Message::Hide } else { Message::Arranged };
                (question(player), Prompt::new(go_on, commands::ARRANGED).on(editing))
            }
            Phase::WaitForFleet(player) => {
                let buttons = if self.game.sealed().is_some() { &[] } else { commands::WAITING };
                (Message::WaitForFleet(player), Prompt::new(Expects::Line, buttons))
            }
            Phase::Shoot(player) => {
                let (aimed, due) = (state.aimed.len() as u8, self.game.shots_due() as u8);
                let question = if due == 1 {
                    Message::Shoot(player)
                } else {
                    Message::Aim { player, aimed, due }
                };
                let buttons = if rules.turns() == Turns::Salvo {
                    commands::AIMING
                } else if self.game.duel().is_none() {
                    commands::HUNTING
                } else {
                    commands::SHOOTING
                };
                (question, Prompt::new(Expects::Move, buttons).on(aiming()))
            }
            Phase::Fire(player) => {
                (Message::Fire(player), Prompt::new(go_on, commands::AIMING).on(aiming()))
            }
            Phase::Over => return Prompt::new(Expects::Move, commands::STEPPING),
        };
        form.ask(question.under(dialect));
        prompt
    }

    pub(super) fn take_answer(&mut self, input: Input, cx: &mut Context) {
        if self.state(cx).is_asked_to_forget {
            return self.answer_forget(input, cx);
        }
        let is_paused = self.state(cx).pause.is_some();
        // At a screen of one's own, a first shot says that the fleet is ready.
        let (may_go_on, rules) =
            (cx.scene().is_script() || !self.table.is_shared(), self.game.rules());
        match (self.phase(&cx.scene()), input) {
            (Phase::Resume(_), Input::Enter) => self.state(cx).pause = None,
            (Phase::HandOver(player), Input::Enter) => self.hand_over(player, cx),
            (Phase::Peek(_), Input::Enter) => self.hide_fleet(cx),
            (Phase::Arranged(_), Input::Enter) => self.declare_ready(cx),
            (Phase::Fire(_), Input::Enter) => self.fire_aimed(cx),

            (Phase::Place { .. }, Input::Line(text)) => self.place_typed(text, cx),
            (Phase::HandOver(_), Input::Line(text)) if !is_paused => self.place_typed(text, cx),
            (Phase::Arranged(_), Input::Line(text))
                if may_go_on && read_cell(rules, text).is_ok() =>
            {
                self.declare_ready(cx);
                if self.table.seats.holds(cx.port(), self.game.turn()) {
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
