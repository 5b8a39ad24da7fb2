//! Chess at the console, by the FIDE laws and by the simple rules. Player 1 is White.

pub(super) mod coach;
pub(super) mod commands;
mod computer;
pub(super) mod describe;
pub(super) mod entry;
mod export;
pub(super) mod glyphs;
mod import;
mod lines;
pub(super) mod load;
mod max;
mod menu;
pub(super) mod motifs;
pub(super) mod notation;
mod offers;
pub(super) mod options;
mod paste;
mod play;
mod record;
pub(super) mod save;
pub(super) mod screen;
pub(super) mod text;
mod uci;
mod view;

use core::any::Any;
use core::fmt::{self, Formatter};

pub(super) use export::COMPUTER;
pub use import::Import;
pub(super) use import::names_pgn;
pub use uci::UciPort;

use crate::chess::{Color, Game, Position, Rules};
use crate::mode::{
    Command, Context, Draft, Expects, GameKind, GameSpec, Input, Job, Localize, Mode, Offer, Page,
    Plan, Player, Pointer, Prompt, Reset, SaveFull, SaveReader, SaveWriter, Scene, Searching,
    Session, Surface,
};
use crate::session::{Origin, Port, Storage, StorageError};
use crate::terminal::Focus;
use crate::terminal::input::{Direction, Key};
use coach::Warning;
use entry::CURSOR;
use load::Findings;
use record::Record;
use text::Message;
use view::{View, ViewState};

#[derive(Debug)]
pub struct Chess {
    game: Game,
    /// `None` while the game is only its moves, and the workspace holds nothing.
    record: Option<Record>,
    findings: Option<Findings>,
    /// Whether this is a draft that a paste is filling.
    is_arriving: bool,
    ports: [ViewState; 3],
    ponder: Option<max::Ponder>,
}

impl Default for Chess {
    fn default() -> Self {
        Self {
            game: Game::new(Position::new(Rules::Fide)),
            record: None,
            findings: None,
            is_arriving: false,
            ports: Default::default(),
            ponder: None,
        }
    }
}

impl Chess {
    /// Continues a game that began elsewhere.
    pub(super) fn take_up(&mut self, game: &Game, draft: &mut Draft) {
        self.game.clone_from(game);
        draft.session.date.take_if(|_| !game.moves().is_empty());
    }

    /// How many plies lead to the position on the port's screen.
    pub(super) fn shown_ply(&self, scene: &Scene) -> usize {
        self.view(scene).ply
    }

    const fn state(&mut self, cx: &Context) -> &mut ViewState {
        &mut self.ports[cx.port() as usize]
    }

    fn view<'a>(&'a self, scene: &Scene) -> View<'a> {
        View::new(&self.game, &self.ports[scene.port as usize], scene)
    }
}

impl Mode for Chess {
    fn games() -> &'static [GameSpec] {
        menu::GAMES
    }

    fn commands() -> &'static [Command<Self>] {
        commands::COMMANDS
    }

    fn summarize(saved: SaveReader) -> Option<(GameKind, u32)> {
        save::summarize(saved)
    }

    fn start(&mut self, plan: &Plan, draft: &mut Draft) {
        self.game.restart(options::start(plan, draft.platform.rng()));
    }

    fn load(&mut self, saved: SaveReader, draft: &mut Draft) -> Option<()> {
        self.record = save::read(saved, &mut self.game, draft.workspace)?;
        Some(())
    }

    fn save(&self, scene: &Scene, out: &mut SaveWriter) -> Result<(), SaveFull> {
        save::write(&self.game, self.record, scene.workspace, out)
    }

    fn turn(&self) -> Player {
        player_of(self.game.position().turn())
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn winner(&self) -> Option<Player> {
        self.game.outcome()?.winner.map(player_of)
    }

    fn has_acted(&self, player: Player) -> bool {
        self.game.moves().len() > usize::from(self.game.start().turn() != color_of(player))
    }

    fn has_begun(&self, _: &Session) -> bool {
        !is_untouched(&self.game)
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        let state = &self.ports[scene.port as usize];
        match state.dialog {
            Some(dialog) => dialog.prompt(),
            None if state.warning.is_some() => Warning::PROMPT,
            None if self.is_over() => Prompt::new(Expects::Move, commands::BUTTONS_AFTER),
            None => Prompt::new(Expects::Move, commands::BUTTONS).on(CURSOR),
        }
    }

    fn question(&self, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        let state = &self.ports[scene.port as usize];
        match state.dialog {
            Some(dialog) => dialog.ask(scene, f),
            None if state.warning.is_some() => Warning::ask(scene, f),
            None => Message::YourMove(self.turn()).write(scene.localizer, f),
        }
    }

    fn answer(&self, index: usize, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        match self.ports[scene.port as usize].dialog {
            Some(dialog) => dialog.label(index, scene, f),
            None => Warning::label(index, scene, f),
        }
    }

    fn notice(&self, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        let may_review =
            self.is_over() && !self.game.moves().is_empty() && !scene.client.config.is_guest;
        if may_review && !scene.client.is_script() {
            Message::OfferReview { has_key: scene.client.screen().is_some() }
                .write(scene.localizer, f)?;
        }
        Ok(())
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.enter_move(input, cx);
    }

    /// Once the game is over, the arrows step through it, and the space bar reviews it.
    fn press(&mut self, key: Key, cx: &mut Context) -> bool {
        let is_free = self.is_over() && !matches!(cx.client().focus, Some(Focus::Choice(_)));
        match key {
            Key::Arrow(Direction::Left) if is_free => self.step(|ply| ply.saturating_sub(1), cx),
            Key::Arrow(Direction::Right) if is_free => self.step(|ply| ply + 1, cx),
            Key::Char(' ') if self.is_over() && !cx.client().config.is_guest => {
                cx.hand_over(GameKind::Analysis, "review");
            }
            _ => return false,
        }
        true
    }

    /// A move in the list shows its position, and the wheel over the board steps through them.
    fn point(&mut self, pointer: Pointer, cx: &mut Context) -> bool {
        match pointer {
            Pointer::Link(ply) => self.step(|_| ply, cx),
            Pointer::Wheel(Direction::Up) => self.step(|ply| ply.saturating_sub(1), cx),
            Pointer::Wheel(_) => self.step(|ply| ply + 1, cx),
            _ => return false,
        }
        true
    }

    fn reset(&mut self, port: Port, reset: Reset) {
        self.ports[port as usize].reset(reset);
    }

    fn greet(&self, cx: &mut Context) {
        self.describe_terms(cx);
        self.say_findings(cx);
        self.offer_coach(cx);
    }

    fn warn_of_time(&self, player: Player, seconds: u32, cx: &mut Context) {
        cx.say(Message::LowOnTime(player, seconds));
    }

    fn resign(&mut self, player: Player, cx: &mut Context) {
        self.game.resign(color_of(player));
        cx.changed();
    }

    fn flag(&mut self, player: Player, cx: &mut Context) {
        self.game.flag(color_of(player));
        cx.changed();
    }

    fn accept(&mut self, offer: Offer, cx: &mut Context) {
        self.settle(offer, cx);
    }

    fn say_result(&mut self, cx: &mut Context) {
        if let Some(outcome) = self.game.outcome() {
            cx.say(Message::Ended(outcome));
            cx.say_verdict(self.winner());
        }
    }

    /// The players change colours, and begin from the same position.
    fn rematch(&self, next: &mut dyn Mode, draft: &mut Draft) {
        draft.session.seats.swap(0, 1);
        if let Some(next) = (next as &mut dyn Any).downcast_mut::<Self>() {
            next.game.restart(*self.game.start());
        }
    }

    fn print(&self, page: &mut Page) {
        lines::board(page, &self.view(page.scene));
    }

    fn draw(&self, surface: &mut Surface) {
        screen::draw(surface, &self.view(surface.scene));
    }

    fn list(&mut self, scene: &Scene, out: &mut dyn fmt::Write) -> bool {
        self.list_pgn(scene, out)
    }

    fn export(&self, path: &str, scene: &Scene, write: &mut dyn FnMut(&dyn fmt::Display)) {
        if import::names_pgn(path) {
            write(&self.pgn(scene));
        }
    }

    fn archive(
        &self,
        scene: &Scene,
        storage: &mut dyn Storage,
    ) -> Result<Option<Origin>, StorageError> {
        let is_empty = self.game.moves().is_empty();
        if is_empty { Ok(None) } else { storage.archive(&self.pgn(scene), &scene.session.origins) }
    }

    fn job(&self, scene: &Scene) -> Option<Job> {
        let state = &self.ports[scene.port as usize];
        if state.held_move.is_some() {
            return Some(Job::Quick);
        }
        let has_request = state.request.is_some();
        let is_due = has_request || scene.is_computer(self.turn()) && !self.is_over();
        is_due.then_some(Job::Search).or(self.ponders().then_some(Job::Background))
    }

    fn play_computer(&mut self, cx: &mut Context) {
        self.play_held_move(cx);
    }

    fn searching(&mut self) -> Option<&mut dyn Searching> {
        Some(self)
    }
}

pub(super) const fn is_chess(kind: GameKind) -> bool {
    matches!(kind, GameKind::Chess | GameKind::SimpleChess)
}

pub(super) const fn kind_of(rules: Rules) -> GameKind {
    match rules {
        Rules::Fide => GameKind::Chess,
        Rules::Simple => GameKind::SimpleChess,
    }
}

const fn rules_of(kind: GameKind) -> Rules {
    if matches!(kind, GameKind::SimpleChess) { Rules::Simple } else { Rules::Fide }
}

pub(super) const fn color_of(player: Player) -> Color {
    match player {
        Player::One => Color::White,
        Player::Two => Color::Black,
    }
}

pub(super) const fn player_of(color: Color) -> Player {
    match color {
        Color::White => Player::One,
        Color::Black => Player::Two,
    }
}

/// Whether a game stands at its usual start, with no move made.
fn is_untouched(game: &Game) -> bool {
    game.moves().is_empty() && *game.start() == Position::new(game.start().rules())
}
