//! A game of chess at the table.

mod arbiter;
pub(super) mod coach;
mod commands;
mod computer;
mod drawing;
mod export;
mod form;
mod max;
mod menu;
mod moves;
mod notes;
mod offers;
mod panel;
mod premove;
mod rating;
pub(crate) mod save;
mod view;

use core::fmt::Display;

pub(crate) use export::COMPUTER;

use super::board::entry::CURSOR;
use super::board::{arrows, describe, notation, theme};
use super::load::{self, Findings, Purpose};
use super::text::Message;
use super::{color_of, is_untouched, player_of};
use crate::HAS_NETWORK;
use crate::chess::tree::Tree;
use crate::chess::{Ending, Outcome, Position, Record, Rules};
use crate::console::app::{
    Action, App, Command, Context, Direction, Document, Entry, Event, Expects, Game, HelpTopic,
    Job, Key, Launch, Listed, Offer, Player, Pointer, Prompt, Refusal, Reset, SaveFull, SaveReader,
    SaveWriter, Scene, Setting, Status, Supplies, Table, Terms,
};
use crate::console::text::Message as Shared;
use crate::console::widgets::{Form, Page, Surface};
use crate::console::{Deal, Port};
use crate::start::{Source, Start};
use coach::Warning;
use rating::Course;
use view::{View, ViewState};

#[derive(Debug)]
pub struct Chess {
    /// Its tree is in the workspace.
    record: Record,
    table: Table,
    findings: Option<Findings>,
    /// Whether a paste is filling it.
    is_arriving: bool,
    ports: [ViewState; 3],
    ponder: Option<max::Ponder>,
    course: Course,
    manners: computer::Manners,
}

impl Default for Chess {
    fn default() -> Self {
        Self {
            record: Record::new(Position::new(Rules::Fide)),
            table: Table::default(),
            findings: None,
            is_arriving: false,
            ports: Default::default(),
            ponder: None,
            course: Course::default(),
            manners: Default::default(),
        }
    }
}

impl Chess {
    const fn state(&mut self, cx: &Context) -> &mut ViewState {
        &mut self.ports[cx.port() as usize]
    }

    fn view<'a>(&'a self, scene: &Scene<'a>) -> View<'a> {
        View::new(&self.record, &self.table, &self.ports[scene.port as usize], scene)
    }

    fn is_over(&self) -> bool {
        self.record.game.outcome().is_some()
    }
}

impl Listed for Chess {
    type Start<'a> = Source<'a>;

    const ENTRIES: &[Entry] = menu::ENTRIES;
    const COMMANDS: &[Command<Self>] = commands::COMMANDS;
    const TOPICS: &[HelpTopic] = super::topics::TOPICS;
    const SETTINGS: &[Setting] = &[theme::SETTING, notation::SETTING, coach::SETTING];

    fn open(&mut self, mut source: Source, supplies: &mut Supplies) -> Result<(), Refusal> {
        if let Source::Paste(paste, _) = &mut source {
            // Another port may have opened a game of its own since the last piece.
            self.is_arriving |= !core::mem::replace(&mut paste.is_begun, true);
            self.is_arriving.then_some(()).ok_or(Refusal::UNSUPPORTED)?;
        }
        self.findings = load::open(&mut self.record, source, Purpose::Play, supplies)?;
        (self.is_arriving, self.course) = (false, Course::New);
        if self.findings.is_some() {
            self.table.seats.name_people(load::names(&Tree::reopen(&*supplies.workspace)));
        }
        Ok(())
    }
}

impl App for Chess {
    fn entry(&self) -> &'static Entry {
        &menu::ENTRIES[usize::from(self.record.game.start().rules() == Rules::Simple)]
    }

    fn prompt(&self, scene: &Scene, form: &mut Form) -> Prompt {
        let state = &self.ports[scene.port as usize];
        match state.dialog {
            Some(dialog) => dialog.ask(scene, form),
            None if state.demo.is_running() => state.demo.ask(form),
            None if state.warning.is_some() => Warning::ask(form),
            None if self.takes_premoves(scene) => self.ask_for_premove(scene, form),
            None if self.is_over() => {
                if self.status() == Status::Finished && !scene.is_script() {
                    form.notice(Message::OfferReview { has_key: scene.is_full_screen() });
                }
                Prompt::new(Expects::Move, commands::BUTTONS_AFTER)
            }
            None => {
                form.ask(Message::YourMove(self.turn()));
                Prompt::new(Expects::Move, self.buttons(scene)).on(CURSOR)
            }
        }
    }

    /// Once the game is over, the arrows step through it, and the space bar reviews it. A move in
    /// the list shows its position, and the wheel over the board steps through them.
    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        let (back, on) = (|ply: usize| ply.saturating_sub(1), |ply| ply + 1);
        match event {
            Event::Input(input) => self.enter_move(input, cx),
            Event::Key(Key::Enter) if self.has_reason_to_show(cx) => self.show_reason(cx),
            Event::Key(_) if !self.is_over() => return false,
            Event::Key(Key::Char(' ')) => self.analyse(true, cx),
            Event::Key(_) if cx.scene().is_on_buttons() => return false,
            Event::Key(Key::Arrow(Direction::Left))
            | Event::Pointer(Pointer::Wheel(Direction::Up)) => self.step(back, cx),
            Event::Key(Key::Arrow(Direction::Right)) | Event::Pointer(Pointer::Wheel(_)) => {
                self.step(on, cx)
            }
            Event::Pointer(Pointer::Link(ply)) => self.step(|_| ply, cx),
            Event::Pointer(Pointer::Secondary(..)) => return self.cancel_premove(cx),
            Event::Pointer(pointer) => {
                match arrows::drawn(pointer, self.view(&cx.scene()).facing) {
                    Some(arrow) => self.toggle_arrow(arrow, cx),
                    None => return false,
                }
            }
            Event::Seated => {
                self.describe_terms(cx);
                super::board::classic::say_legend(cx);
                self.findings.into_iter().for_each(|it| it.say(cx));
                self.offer_coach(cx);
                self.begin_course(cx);
            }
            Event::Step if self.has_due_premove(&cx.scene()) => self.play_premove(cx),
            Event::Step => self.play_held_move(cx),
            Event::Work(work) => self.work(work, cx),
            _ => return false,
        }
        true
    }

    fn reset(&mut self, port: Port, reset: Reset) {
        let state = &mut self.ports[port as usize];
        let premove = state.premove.filter(|_| reset == Reset::Position);
        state.reset(reset);
        if let Some(premove) = premove.filter(|_| self.record.game.outcome().is_none()) {
            (state.premove, state.dialog) = premove.carry_over(self.record.game.position());
        }
    }

    fn draw(&self, surface: &mut Surface) {
        let view = self.view(surface.scene);
        let beside = view.board().draw(surface);
        panel::draw(surface, beside, &view);
    }

    fn print(&self, page: &mut Page) {
        self.view(page.scene).board().print(page);
        if let Some(clock) = self.table.clock {
            page.paragraph(describe::times(page.scene.localizer, clock));
        }
    }

    fn list(&mut self, page: &mut Page) -> bool {
        self.list_pgn(page)
    }

    fn job(&self, scene: &Scene) -> Option<Job> {
        let state = &self.ports[scene.port as usize];
        let is_computers = self.table.is_computer(self.turn()) && !self.is_over();
        if is_computers && state.held_move.is_some() || self.has_due_premove(scene) {
            return Some(Job::Step);
        }
        let is_due = state.request.is_some() || is_computers;
        is_due.then_some(Job::Search).or(self.ponders().then_some(Job::Background))
    }
}

impl Document for Chess {
    fn status(&self) -> Status {
        match (self.is_over(), &self.record.game) {
            (true, game) if game.moves().is_empty() => Status::Discarded,
            (true, _) => Status::Finished,
            (false, game) if is_untouched(game) => Status::Blank,
            (false, _) => Status::Unfinished,
        }
    }

    fn save(&self, scene: &Scene, out: &mut SaveWriter) -> Result<(), SaveFull> {
        save::write(&self.record, scene.workspace, out)
    }

    fn load(&mut self, saved: SaveReader, supplies: &mut Supplies) -> Option<()> {
        save::read(saved, &mut self.record, supplies.workspace)
    }

    fn export(&self, scene: &Scene, write: &mut dyn FnMut(&dyn Display)) {
        write(&self.pgn(scene));
    }
}

impl Game for Chess {
    fn table(&self) -> &Table {
        &self.table
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    fn turn(&self) -> Player {
        player_of(self.record.game.position().turn())
    }

    fn winner(&self) -> Option<Player> {
        self.record.game.outcome()?.winner.map(player_of)
    }

    fn has_acted(&self, player: Player) -> bool {
        let game = &self.record.game;
        game.moves().len() > usize::from(game.start().turn() != color_of(player))
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(player, word) => return self.take_remote_move(player, word, cx),
            Action::Data(_) | Action::Invited | Action::Joined => return,
            Action::Resign(player) if self.is_over() => {
                if !HAS_NETWORK || !self.record.game.yield_to_resignation(color_of(player)) {
                    return;
                }
            }
            Action::Resign(player) => self.record.game.resign(color_of(player)),
            Action::Flag(player) => self.record.game.flag(color_of(player)),
            Action::Settle(Offer { from, deal: Deal::Undo }) => self.take_back(Some(from), cx),
            Action::Settle(_) => self.record.game.agree_draw(),
            Action::SayResult => {
                // An arbiter gives its own reason for a result that no law does.
                let is_told = |it: &Outcome| {
                    it.ending != Ending::Declared || self.table.seats.remote().is_none()
                };
                self.record
                    .game
                    .outcome()
                    .filter(is_told)
                    .into_iter()
                    .for_each(|it| cx.say(Message::Ended(it)));
                cx.say(self.winner().map_or(Shared::Drawn, Shared::Won));
                return self.end_course(cx);
            }
        }
        cx.next.changed();
    }

    /// Comments and variations are the player's own.
    fn share(&self, _: Player, out: &mut SaveWriter) -> Result<(), SaveFull> {
        save::write_plain(&self.record.game, out)
    }

    /// The players change colours, and begin from the same position.
    fn rematch(&self, terms: Terms) -> Launch<'static> {
        Launch {
            start: Start::Chess(Source::Position(*self.record.game.start())),
            terms: terms.swapped(),
        }
    }
}
