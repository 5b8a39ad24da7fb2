//! Battleship at the console: a duel under any rules, or one player's hunt.

mod commands;
mod debrief;
mod describe;
mod editor;
mod game;
mod glyphs;
mod lines;
mod memory;
mod menu;
mod placing;
mod privacy;
mod prompt;
pub(super) mod save;
mod screen;
mod shooting;
mod state;
pub(super) mod text;
mod view;

use core::fmt::{self, Display, Formatter};

use crate::battleship::{Cells, Hunt, RuleSet};
use crate::mode::{
    Command, Context, Draft, GameKind, GameSpec, Input, Job, Mode, Page, Plan, Player, Pointer,
    Prompt, Reset, SaveFull, SaveReader, SaveWriter, Scene, Session, Surface,
};
use crate::random;
use crate::session::Port;
use crate::terminal::input::{Direction, Key};
use crate::terminal::output::Due;
use crate::text::Message as Shared;
pub use commands::Anywhere as BattleshipCommands;
use debrief::{Debrief, Step};
use game::Game;
use menu::Options;
pub(super) use menu::plan;
use state::{Pause, ViewState};
use text::Message;
use view::Phase;

#[derive(Debug)]
pub struct Battleship {
    game: Game,
    ports: [ViewState; 3],
    /// The computer aims a salvo shot by shot, so that the ports are served in between.
    computers_aim: Cells,
    debrief: Debrief,
}

impl Default for Battleship {
    fn default() -> Self {
        Self {
            game: Game::new(RuleSet::RUSSIAN, Player::One),
            ports: Default::default(),
            computers_aim: Cells::EMPTY,
            debrief: Debrief::default(),
        }
    }
}

impl Battleship {
    pub(super) fn hunt(&mut self, hunt: Hunt, draft: &mut Draft) {
        self.game = Game::Hunt { hunt, given_up: false };
        draft.session.play_solo();
    }
}

impl Mode for Battleship {
    fn games() -> &'static [GameSpec] {
        menu::GAMES
    }

    fn commands() -> &'static [Command<Self>] {
        commands::COMMANDS
    }

    fn summarize(saved: SaveReader) -> Option<(GameKind, u32)> {
        save::summarize(saved)
            .map(|(rules, shots)| (menu::game_of(&rules.into()).kind, shots as u32))
    }

    /// A coin decides who shoots first.
    fn start(&mut self, plan: &Plan, draft: &mut Draft) {
        let (rng, options) = (draft.platform.rng(), plan.options::<Options>());
        if options.is_solo {
            self.hunt(Hunt::random(rng), draft);
        } else {
            let first = Player::BOTH[random::below(rng, 2) as usize];
            self.game = Game::new(menu::rules_of(plan), first);
        }
    }

    fn load(&mut self, saved: SaveReader, draft: &mut Draft) -> Option<()> {
        let session = &mut *draft.session;
        self.game = save::read(saved)?;
        if let Game::Hunt { .. } = self.game {
            session.is_shared().then(|| session.play_solo())?;
        }
        let has_level = session.computer().is_none_or(|(_, level)| level.skill().is_some());
        (has_level && session.clock.is_none()).then_some(())
    }

    fn save(&self, _: &Scene, out: &mut SaveWriter) -> Result<(), SaveFull> {
        save::write(&self.game, out)
    }

    fn turn(&self) -> Player {
        self.game.turn()
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    fn winner(&self) -> Option<Player> {
        self.game.duel()?.winner()
    }

    fn has_acted(&self, player: Player) -> bool {
        self.game.duel().is_none_or(|duel| !duel.fleet(player).ships().is_empty())
    }

    fn has_begun(&self, session: &Session) -> bool {
        Player::BOTH.into_iter().any(|it| session.seat(it).port().is_some() && self.has_acted(it))
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        self.prompt_at(scene)
    }

    fn question(&self, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        self.write(self.question_at(scene), scene, f)
    }

    fn answer(&self, index: usize, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        scene.localizer.say(if index == 0 { Shared::Yes } else { Shared::No }).fmt(f)
    }

    fn notice(&self, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_refusal(scene, f)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.take_answer(input, cx);
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> bool {
        match self.phase(&cx.scene()) {
            _ if self.state(cx).is_asked_to_forget => false,
            Phase::Place { .. } | Phase::Arranged(_) => self.edit_by_key(key, cx),
            Phase::Fire(_) if key == Key::Enter && cx.client().focus.is_none() => {
                self.fire_aimed(cx);
                true
            }
            Phase::Over => self.step_by_key(key, cx),
            _ => false,
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context) -> bool {
        let is_editing =
            matches!(self.phase(&cx.scene()), Phase::Place { .. } | Phase::Arranged(_));
        match pointer {
            _ if self.state(cx).is_asked_to_forget => return false,
            _ if is_editing => self.edit_by_mouse(pointer, cx),
            Pointer::Wheel(direction) if self.is_over() => {
                cx.output().clear_notes();
                self.step(if direction == Direction::Up { Step::Back } else { Step::Next }, cx);
            }
            _ => return false,
        }
        true
    }

    fn reset(&mut self, port: Port, reset: Reset) {
        let state = &mut self.ports[port as usize];
        match reset {
            Reset::Dialog => (state.pause, state.is_asked_to_forget) = (None, false),
            Reset::Position => *state = ViewState { hand: state.hand, ..ViewState::default() },
            Reset::All => *state = ViewState::default(),
        }
    }

    fn resumed(&mut self, cx: &mut Context) {
        let is_shared = cx.session.is_shared() && !cx.client().is_script();
        if is_shared && let Phase::Shoot(_) = self.phase(&cx.scene()) {
            self.state(cx).pause = Some(Pause::Resume);
        }
    }

    fn resign(&mut self, player: Player, cx: &mut Context) {
        self.game.resign(player);
        self.moved_on(cx);
    }

    fn say_rules(&mut self, cx: &mut Context) -> bool {
        self.say(Message::Rules, cx);
        self.say(Message::Notation, cx);
        true
    }

    fn say_result(&mut self, cx: &mut Context) {
        match &self.game {
            Game::Duel { duel, .. } => {
                if let Some(player) = duel.resigned() {
                    cx.say(Shared::Resigned(player));
                }
                cx.say_verdict(duel.winner());
            }
            Game::Hunt { given_up: true, .. } => self.say(Message::HuntGivenUp, cx),
            Game::Hunt { .. } => self.say(Message::HuntWon { shots: self.game.shots() as u32 }, cx),
        }
        if let Some(lesson) = self.debrief.lesson.take() {
            self.say(lesson, cx);
        }
        // Even a screen reader is told where the ships were.
        cx.invalidate(Due::Board);
    }

    fn rematch(&self, next: &mut dyn Mode, draft: &mut Draft) {
        let plan = plan(&self.game.rules());
        next.start(&if self.game.duel().is_some() { plan } else { menu::solo(plan) }, draft);
    }

    fn print(&self, page: &mut Page) {
        lines::board(page, &self.view(page.scene));
    }

    fn draw(&self, surface: &mut Surface) {
        screen::draw(surface, &self.view(surface.scene));
    }

    fn job(&self, scene: &Scene) -> Option<Job> {
        let has_work = match self.is_over() {
            true => self.debrief.next_shooter(&self.game).is_some(),
            false => scene.is_computer(self.turn()),
        };
        has_work.then_some(Job::Quick)
    }

    fn play_computer(&mut self, cx: &mut Context) {
        if self.is_over() { self.play_for_par(cx) } else { self.take_computers_turn(cx) }
    }
}
