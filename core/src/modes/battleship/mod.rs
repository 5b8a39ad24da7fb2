//! Battleship at the console: a duel on either board, or one player's hunt.

mod commands;
mod describe;
mod game;
mod glyphs;
mod lines;
mod menu;
mod placing;
mod save;
mod screen;
mod shooting;
pub(super) mod text;
mod view;

use core::fmt::{self, Formatter};

use crate::battleship::{Cell, Duel, Heat, Hunt, PlacementError, Rules};
use crate::mode::{
    Command, Context, Cursor, Draft, Expects, GameKind, GameSpec, Input, Localize, Mode, Page,
    Plan, Player, Pointer, Prompt, Reset, SaveFull, SaveReader, SaveWriter, Scene, Session,
    Surface,
};
use crate::random;
use crate::session::Port;
use crate::terminal::input::Key;
use crate::terminal::output::Due;
use crate::text::Message as Shared;
use game::Game;
use text::Message;
use view::{Phase, View};

#[derive(Debug)]
pub struct Battleship {
    game: Game,
    ports: [ViewState; 3],
}

/// What is remembered about a port.
#[derive(Clone, Copy, Debug, Default)]
struct ViewState {
    /// What a shared screen waits for, apart from the placing of fleets.
    pause: Option<Pause>,
    /// Whether the ship being placed points down.
    is_vertical: bool,
    heat: Option<Heat>,
    /// The first refused ship of a pasted fleet, and the number of its line.
    refusal: Option<(PlacementError, u32)>,
    /// Whether the fleet on a shared screen is only being looked at, after the battle has begun.
    is_peek: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pause {
    /// `fleet` waits for the other player to look away.
    Peek,
    /// A resumed battle waits for the shooter to take the keys.
    Ready,
}

impl Default for Battleship {
    fn default() -> Self {
        Self { game: Game::Duel(Duel::new(Rules::Classic, Player::One)), ports: Default::default() }
    }
}

impl Battleship {
    pub(super) fn hunt(&mut self, hunt: Hunt, draft: &mut Draft) {
        self.game = Game::Hunt { hunt, given_up: false };
        draft.session.play_solo();
    }

    const fn state(&mut self, cx: &Context) -> &mut ViewState {
        &mut self.ports[cx.port() as usize]
    }

    fn say(&self, message: Message, cx: &mut Context) {
        cx.say(message.under(self.game.rules()));
    }

    fn announce(&self, message: Message, cx: &mut Context) {
        cx.announce(message.under(self.game.rules()));
    }

    /// The player whose own ships the port's screen may show now. A script has no hand-overs.
    fn viewer(&self, scene: &Scene) -> Option<Player> {
        if scene.client.is_script() && self.game.is_placing() {
            Some(scene.session.player_at(scene.port, self.turn()))
        } else {
            scene.viewer(self.turn())
        }
    }

    fn phase(&self, scene: &Scene) -> Phase {
        let turn = self.turn();
        let own = self.game.duel().zip(self.viewer(scene));
        let own = own.map(|(duel, player)| (player, duel.fleet(player).next_length()));
        match (self.ports[scene.port as usize].pause, own) {
            _ if self.is_over() => Phase::Over,
            (Some(Pause::Peek), _) => Phase::HandOver(turn),
            (Some(Pause::Ready), _) => Phase::Ready(turn),
            (_, Some((player, Some(length)))) => Phase::Place { player, length },
            (_, Some((player, None))) if scene.session.is_shared() => Phase::Hide(player),
            (_, None) if self.game.is_placing() => Phase::HandOver(turn),
            _ if self.game.is_placing() => Phase::WaitForFleet(turn),
            _ => Phase::Shoot(turn),
        }
    }

    /// All that the port's screen is drawn from. It holds no live enemy ship.
    fn view(&self, scene: &Scene) -> View {
        let state = &self.ports[scene.port as usize];
        View {
            rules: self.game.rules(),
            board: self.game.board(self.viewer(scene)),
            is_over: self.is_over(),
            phase: scene.is_asked.then(|| self.phase(scene)),
            is_vertical: state.is_vertical,
            heat: state.heat,
        }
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
        save::read(saved).map(|game| (menu::kind_of(game.rules()), game.shots().len() as u32))
    }

    /// A coin decides who shoots first.
    fn start(&mut self, plan: &Plan, draft: &mut Draft) {
        let rng = draft.platform.rng();
        if plan.options::<menu::Options>().is_solo {
            self.hunt(Hunt::random(rng), draft);
        } else {
            let first = Player::BOTH[random::below(rng, 2) as usize];
            self.game = Game::Duel(Duel::new(menu::rules_of(plan.kind), first));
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
        let cursor = |previews| Cursor { size: self.game.rules().size(), home: (0, 0), previews };
        match self.phase(scene) {
            Phase::Ready(_) => Prompt::dialog(Expects::Enter),
            Phase::HandOver(_) | Phase::Hide(_) => Prompt::new(Expects::Enter, &[]),
            Phase::Place { .. } => {
                Prompt::new(Expects::Line, commands::PLACING_BUTTONS).on(cursor(true))
            }
            Phase::WaitForFleet(_) => Prompt::new(Expects::Line, commands::WAITING_BUTTONS),
            Phase::Shoot(_) => Prompt::new(Expects::Move, commands::BUTTONS).on(cursor(false)),
            Phase::Over => Prompt::new(Expects::Move, &[]),
        }
    }

    fn question(&self, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        let message = match self.phase(scene) {
            Phase::Ready(player) => Message::Ready(player),
            Phase::HandOver(player) => Message::HandOver(player),
            Phase::Hide(player) => Message::Hide(player),
            Phase::Place { player, length } => Message::Place { player, length },
            Phase::WaitForFleet(player) => Message::WaitForFleet(player),
            Phase::Shoot(player) => Message::Shoot(player),
            Phase::Over => return Ok(()),
        };
        message.under(self.game.rules()).write(scene.localizer, f)
    }

    /// On the full screen, the later lines of a pasted fleet push a refusal out of sight.
    fn notice(&self, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        let client = scene.client;
        match self.ports[scene.port as usize].refusal {
            Some((error, line))
                if (client.burst_start..client.acts).contains(&line)
                    && client.screen().is_some()
                    && matches!(self.view(scene).phase, Some(Phase::Place { .. })) =>
            {
                Message::RefusedEarlier(error).under(self.game.rules()).write(scene.localizer, f)
            }
            _ => Ok(()),
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let is_paused = self.state(cx).pause.is_some();
        match (self.phase(&cx.scene()), input) {
            (Phase::Ready(_), Input::Enter) => self.state(cx).pause = None,
            (Phase::HandOver(player), Input::Enter) => self.hand_over(player, cx),
            (Phase::Hide(_), Input::Enter) => self.hide_fleet(cx),
            (Phase::Place { .. }, Input::Line(text)) => self.place_typed(text, cx),
            (Phase::Place { length, .. }, Input::Cell(x, y)) => self.place_at(x, y, length, cx),
            (Phase::HandOver(_), Input::Line(text)) if !is_paused => self.place_typed(text, cx),
            (Phase::HandOver(_) | Phase::Hide(_), Input::Line(text)) => {
                cx.complain(text, Shared::PressEnterFirst);
            }
            (Phase::WaitForFleet(_), Input::Line(text)) => cx.complain(text, Shared::NotYourTurn),
            (Phase::Shoot(_) | Phase::Ready(_), Input::Line(text)) => self.shoot_typed(text, cx),
            (Phase::Shoot(_), Input::Cell(x, y)) => {
                if let Some(cell) = Cell::new(x, y) {
                    self.shoot(cell, cx);
                }
            }
            _ => {}
        }
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> bool {
        let turns_ship =
            key == Key::Char(' ') && matches!(self.phase(&cx.scene()), Phase::Place { .. });
        if turns_ship {
            self.rotate(cx);
        }
        turns_ship
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context) -> bool {
        matches!(pointer, Pointer::Secondary(..)) && self.press(Key::Char(' '), cx)
    }

    fn reset(&mut self, port: Port, reset: Reset) {
        let state = &mut self.ports[port as usize];
        match reset {
            Reset::Dialog => state.pause = None,
            Reset::Position => (state.pause, state.heat) = (None, None),
            Reset::All => *state = ViewState::default(),
        }
    }

    fn resumed(&mut self, cx: &mut Context) {
        let is_shared = cx.session.is_shared() && !cx.client().is_script();
        if is_shared && let Phase::Shoot(_) = self.phase(&cx.scene()) {
            self.state(cx).pause = Some(Pause::Ready);
        }
    }

    fn resign(&mut self, player: Player, cx: &mut Context) {
        self.game.resign(player);
        cx.changed();
    }

    fn say_result(&mut self, cx: &mut Context) {
        match &self.game {
            Game::Duel(duel) => {
                if let Some(player) = duel.resigned() {
                    cx.say(Shared::Resigned(player));
                }
                cx.say_verdict(duel.winner());
            }
            Game::Hunt { given_up: true, .. } => self.say(Message::HuntGivenUp, cx),
            Game::Hunt { hunt, .. } => {
                self.say(Message::HuntWon { shots: hunt.shots().len() as u32 }, cx)
            }
        }
        // Even a screen reader is told where the ships were.
        cx.invalidate(Due::Board);
    }

    fn rematch(&self, next: &mut dyn Mode, draft: &mut Draft) {
        let options = menu::Options { is_solo: self.game.duel().is_none() };
        next.start(&Plan::new(draft.session.kind).with_options(&options), draft);
    }

    fn print(&self, page: &mut Page) {
        lines::board(page, &self.view(page.scene));
    }

    fn draw(&self, surface: &mut Surface) {
        screen::draw(surface, &self.view(surface.scene));
    }

    fn play_computer(&mut self, cx: &mut Context) {
        self.take_computers_turn(cx);
    }
}
