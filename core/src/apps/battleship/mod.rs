//! Battleship at the console: a duel under any rules, or one player's hunt.

mod commands;
mod debrief;
mod describe;
mod diagram;
mod editor;
mod game;
mod glyphs;
mod history;
mod lines;
mod map;
mod memory;
mod menu;
mod placing;
mod privacy;
mod prompt;
mod remote;
pub(super) mod save;
mod screen;
mod shooting;
mod state;
pub(super) mod text;
mod view;

use crate::HAS_NETWORK;
use crate::battleship::{Cells, Hunt, Rules};
use crate::console::app::{
    Action, App, Command, Context, Direction, Document, Entry, Event, Game, Job, Key, Launch,
    Listed, Localize, Player, Pointer, Prompt, Refusal, Reset, SaveFull, SaveReader, SaveWriter,
    Scene, Setting, Show, Status, Supplies, Table, Terms,
};
use crate::console::text::Message as Shared;
use crate::console::widgets::{Form, Page, Surface};
use crate::console::{HAS_FULL_SCREEN, Port};
use crate::random;
use crate::start::{Start, Waters};
pub use commands::Anywhere as BattleshipCommands;
use debrief::{Debrief, Seek};
pub(super) use diagram::Diagram;
use game::Battle;
pub use history::{History, HistoryCommand};
use state::{Pause, ViewState};
use text::Message;
use view::Phase;

#[derive(Debug)]
pub struct Battleship {
    game: Battle,
    table: Table,
    ports: [ViewState; 3],
    /// The computer aims a salvo shot by shot, so that the ports are served in between.
    computers_aim: Cells,
    debrief: Debrief,
}

impl Default for Battleship {
    fn default() -> Self {
        Self {
            game: Battle::new(Rules::Classic, Player::One),
            table: Table::default(),
            ports: Default::default(),
            computers_aim: Cells::EMPTY,
            debrief: Debrief::default(),
        }
    }
}

impl Battleship {
    /// Whether the table has only what Battleship has a use for.
    fn suits_table(&self) -> bool {
        let Table { seats, clock, .. } = &self.table;
        let has_level = seats.computer().is_none_or(|(_, level)| level.skill().is_some());
        let unseen = self.game.duel().and_then(|it| it.unseen());
        has_level && clock.is_none() && unseen.is_none_or(|it| seats.remote() == Some(it))
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> bool {
        match self.phase(&cx.scene()) {
            Phase::Place { .. } | Phase::Arranged(_) => self.edit_by_key(key, cx),
            Phase::Fire(_) if key == Key::Enter && !cx.scene().has_focus() => {
                self.fire_aimed(cx);
                true
            }
            Phase::Over => self.step_by_key(key, cx),
            _ => false,
        }
    }

    fn say_result(&mut self, cx: &mut Context) {
        match &self.game {
            Battle::Duel { duel, .. } => {
                let has_cheated = self.say_verdict(cx);
                if let Some(player) = duel.resigned().filter(|_| !has_cheated) {
                    cx.say(Shared::Resigned(player));
                }
                cx.say(duel.winner().map_or(Shared::Drawn, Shared::Won));
            }
            Battle::Hunt { given_up: true, .. } => self.say(Message::HuntGivenUp, cx),
            Battle::Hunt { .. } => {
                self.say(Message::HuntWon { shots: self.game.shots() as u32 }, cx)
            }
        }
        if let Some(lesson) = self.debrief.lesson.take() {
            self.say(lesson, cx);
        }
        // Even a screen reader is told where the ships were.
        cx.show(Show::Board);
    }
}

impl Listed for Battleship {
    type Start<'a> = Waters;

    const ENTRIES: &[Entry] = menu::ENTRIES;
    const COMMANDS: &[Command<Self>] = commands::COMMANDS;
    const SETTINGS: &[Setting] = text::preferences::SETTINGS;

    /// A coin decides who shoots first.
    fn open(&mut self, waters: Waters, supplies: &mut Supplies) -> Result<(), Refusal> {
        let rng = supplies.platform.rng();
        self.game = match waters {
            Waters::Duel(rules) => Battle::new(rules, Player::BOTH[random::below(rng, 2) as usize]),
            Waters::Hunt(map) => {
                self.table.play_solo();
                Battle::Hunt {
                    hunt: map.map_or_else(|| Hunt::random(rng), Hunt::new),
                    is_given: map.is_some(),
                    given_up: false,
                }
            }
        };
        self.table.seats.remote().into_iter().for_each(|rival| self.game.seal(rival));
        self.suits_table().then_some(()).ok_or(Refusal::UNSUPPORTED)
    }
}

impl App for Battleship {
    fn entry(&self) -> &'static Entry {
        menu::entry_of(&self.game.rules())
    }

    fn prompt(&self, scene: &Scene, form: &mut Form) -> Prompt {
        self.ask(scene, form)
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        let is_editing =
            matches!(self.phase(&cx.scene()), Phase::Place { .. } | Phase::Arranged(_));
        match event {
            Event::Input(input) => self.take_answer(input, cx),
            Event::Key(_) | Event::Pointer(_) if self.state(cx).is_asked_to_forget => return false,
            Event::Key(key) => return self.press(key, cx),
            Event::Pointer(pointer) if is_editing => self.edit_by_mouse(pointer, cx),
            Event::Pointer(Pointer::Wheel(direction)) if self.game.is_over() => {
                cx.clear_notes();
                self.step(if direction == Direction::Up { Seek::Back } else { Seek::Next }, cx);
            }
            Event::Resumed if self.table.is_shared() && !cx.scene().is_script() => {
                let is_in_battle = matches!(self.phase(&cx.scene()), Phase::Shoot(_));
                self.state(cx).pause = is_in_battle.then_some(Pause::Resume);
            }
            Event::Step if self.game.is_over() => self.play_for_par(cx),
            Event::Step => self.take_computers_turn(cx),
            _ => return false,
        }
        true
    }

    fn explain(&self, scene: &Scene, show: &mut dyn FnMut([&dyn Localize; 2])) {
        let dialect = self.dialect(scene);
        show([&Message::Rules.under(dialect), &Message::Notation.under(dialect)]);
    }

    fn reset(&mut self, port: Port, reset: Reset) {
        let state = &mut self.ports[port as usize];
        match reset {
            Reset::Dialog => (state.pause, state.is_asked_to_forget) = (None, false),
            Reset::Position => *state = ViewState { hand: state.hand, ..ViewState::default() },
            Reset::All => *state = ViewState::default(),
        }
    }

    fn draw(&self, surface: &mut Surface) {
        if HAS_FULL_SCREEN {
            screen::draw(surface, &self.view(surface.scene), self.style(surface.scene));
        }
    }

    fn print(&self, page: &mut Page) {
        lines::board(page, &self.view(page.scene));
    }

    fn list(&mut self, page: &mut Page) -> bool {
        self.print_map(page);
        false
    }

    fn job(&self, _: &Scene) -> Option<Job> {
        let has_work = match self.game.is_over() {
            true => self.debrief.next_shooter(&self.game).is_some(),
            false => self.table.is_computer(self.turn()),
        };
        has_work.then_some(Job::Step)
    }
}

impl Document for Battleship {
    fn status(&self) -> Status {
        let has_begun = |it| self.table.seats[it].port().is_some() && self.has_acted(it);
        match Player::BOTH.into_iter().any(has_begun) {
            _ if self.game.is_over() && self.game.shots() > 0 => Status::Finished,
            _ if self.game.is_over() => Status::Discarded,
            true => Status::Unfinished,
            false => Status::Blank,
        }
    }

    fn save(&self, _: &Scene, out: &mut SaveWriter) -> Result<(), SaveFull> {
        save::write(&self.game, out)
    }

    fn load(&mut self, saved: SaveReader, _: &mut Supplies) -> Option<()> {
        self.game = save::read(saved)?;
        if let Battle::Hunt { .. } = self.game {
            self.table.is_shared().then(|| self.table.play_solo())?;
        }
        self.suits_table().then_some(())
    }
}

impl Game for Battleship {
    fn table(&self) -> &Table {
        &self.table
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    fn turn(&self) -> Player {
        self.game.turn()
    }

    fn winner(&self) -> Option<Player> {
        match &self.game {
            Battle::Hunt { hunt, .. } => hunt.is_won().then_some(Player::One),
            game => game.duel().filter(|_| game.is_over())?.winner(),
        }
    }

    fn has_acted(&self, player: Player) -> bool {
        self.game.duel().is_none_or(|duel| !duel.fleet(player).ships().is_empty())
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Resign(_) if self.game.is_over() => {}
            Action::Resign(player) => self.resign(player, cx),
            Action::Data(bytes) if HAS_NETWORK => self.take_call(bytes, cx),
            Action::Invited | Action::Joined => self.link_up(action == Action::Joined, cx),
            Action::SayResult => self.say_result(cx),
            Action::Data(_) | Action::Move(..) | Action::Flag(_) | Action::Settle(_) => {}
        }
    }

    /// A fleet that a friend has pledged, or has answered for, is only on that friend's machine.
    fn share(&self, rival: Player, out: &mut SaveWriter) -> Result<(), SaveFull> {
        let duel = self.game.duel().filter(|_| HAS_NETWORK).ok_or(SaveFull)?;
        if self.game.sealed().is_some_and(|it| it.has_rivals_pledge() || !duel.shots().is_empty()) {
            return Err(SaveFull);
        }
        let mut theirs = self.game.clone();
        theirs.seal(!rival);
        save::write(&theirs, out)
    }

    fn rematch(&self, terms: Terms) -> Launch<'static> {
        let duel = self.game.duel().map(|duel| Waters::Duel(*duel.rules()));
        Launch { start: Start::Battleship(duel.unwrap_or(Waters::Hunt(None))), terms }
    }
}
