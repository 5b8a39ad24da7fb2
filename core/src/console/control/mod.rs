//! What input does. Each file adds one kind of action to [`Control`].

mod assist;
mod battleship;
mod chess;
mod commands;
mod consent;
mod describe;
mod keyboard;
mod menu;
mod paste;
mod pointer;
mod preferences;
mod resume;
mod saves;
mod seating;
mod uci;

pub(super) use paste::Paste;
pub(super) use saves::Shelf;
pub(super) use uci::UciPort;

use super::client::Client;
use super::input::Line;
use super::output::{Due, Output};
use super::prompt::Dialog;
use super::room::Room;
use super::text::Message;
use super::{Console, Platform, Port, Slot, Style};
use crate::table::{Game, Table, player_of};

/// What a "yes" will put into effect.
#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move the path to")]
pub(super) enum Staged {
    /// The draft is laid, and saved in this slot.
    Draft(Option<Slot>),
    File(Line),
}

/// The console, acting for one port.
pub(super) struct Control<'a> {
    console: &'a mut Console,
    port: Port,
    platform: &'a mut dyn Platform,
}

impl<'a> Control<'a> {
    pub(super) fn new(
        console: &'a mut Console,
        port: Port,
        platform: &'a mut dyn Platform,
    ) -> Self {
        Self { console, port, platform }
    }

    /// Acts for another port.
    fn at(&mut self, port: Port) -> Control<'_> {
        Control::new(self.console, port, self.platform)
    }

    fn room(&self) -> &Room {
        &self.console.room
    }

    fn client(&mut self) -> &mut Client {
        self.console.room.client_mut(self.port)
    }

    fn output(&mut self) -> &mut Output {
        &mut self.console.outputs[self.port as usize]
    }

    fn table(&self) -> Option<&Table> {
        self.console.room.table_at(self.port)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        let is_seated = self.client().is_seated;
        self.console.room.table.as_mut().filter(|_| is_seated)
    }

    fn repaint(&mut self) {
        self.console.outputs[self.port as usize].repaint(self.console.room.client(self.port));
    }

    fn wipe(&mut self) {
        self.console.outputs[self.port as usize].wipe(self.console.room.client(self.port));
    }

    fn say(&mut self, message: Message) {
        self.console.say(self.port, message);
    }

    /// Says it at every seat.
    fn announce(&mut self, message: Message) {
        for port in self.room().seated_ports() {
            self.console.say(port, message);
        }
    }

    /// Something that only the full screen shows has changed, at every seat.
    fn redraw_seats(&mut self) {
        for port in self.room().seated_ports() {
            self.console.outputs[port as usize].invalidate(Due::Redraw);
        }
    }

    fn ask(&mut self, dialog: Dialog) {
        self.client().dialog = Some(dialog);
        self.output().invalidate(Due::Prompt);
    }

    /// Asks before `staged` takes effect. The room holds one such thing at a time.
    fn confirm(&mut self, dialog: Dialog, staged: Staged) {
        self.withdraw_question();
        self.console.staged = Some((self.port, staged));
        self.ask(dialog);
    }

    fn withdraw_question(&mut self) {
        if let Some((other, _)) = self.console.staged.take() {
            let client = self.console.room.client_mut(other);
            client.dialog.take_if(|it| matches!(it, Dialog::Replace | Dialog::Overwrite));
            self.console.outputs[other as usize].invalidate(Due::Prompt);
        }
    }

    /// Shows the board after a change. A screen reader has heard the change, and needs no more.
    fn show_change(&mut self) {
        let is_spoken = self.room().style(self.port) == Style::Text;
        self.output().invalidate(if is_spoken { Due::Prompt } else { Due::Board });
    }

    /// The game has moved on: saves it, drops what was about the old position, and shows it.
    fn changed(&mut self) {
        let room = &mut self.console.room;
        room.revision = room.revision.wrapping_add(1);
        (room.offer, room.declined) = (None, None);
        self.save();
        for port in self.room().seated_ports() {
            let mut seat = self.at(port);
            let client = seat.client();
            client.dialog.take_if(|it| !matches!(it, Dialog::Language | Dialog::Style));
            client.request = None;
            client.look.forget_position();
            seat.show_change();
        }
    }

    /// Tells every seat how the game ended, if it has.
    fn announce_end(&mut self) {
        for port in self.room().seated_ports() {
            self.at(port).say_result();
        }
    }

    fn say_result(&mut self) {
        let Some(table) = self.table().filter(|table| table.is_over()) else { return };
        let (reason, verdict) = match &table.game {
            Game::Chess(game) => {
                let Some(outcome) = game.outcome() else { return };
                let winner = outcome.winner.map(player_of);
                (Some(Message::Ended(outcome)), winner.map_or(Message::Drawn, Message::Won))
            }
            Game::Duel(duel) => {
                let Some(winner) = duel.winner() else { return };
                (duel.resigned().map(Message::Resigned), Message::Won(winner))
            }
            Game::Hunt { given_up: true, .. } => (None, Message::HuntGivenUp),
            Game::Hunt { hunt, .. } => {
                (None, Message::HuntWon { shots: hunt.shots().len() as u32 })
            }
        };
        let reveals_ships = !table.kind().is_chess();
        self.end_privacy();
        for message in reason.into_iter().chain([verdict]) {
            self.say(message);
        }
        self.client().look.focus = None;
        if reveals_ships {
            self.output().invalidate(Due::Board);
        }
    }
}

impl Console {
    #[inline(never)] // Keeps the text out of the callers' stack frames.
    fn say(&mut self, port: Port, message: Message) {
        let text = self.room.voice(port).render(message);
        if self.outputs[port as usize].needs_page(&text) {
            self.room.client_mut(port).is_reading = true;
            self.adapt(port);
        }
        self.outputs[port as usize].say(&text, message.runs_on());
    }

    /// Brings the port's output into the mode that its state calls for.
    fn adapt(&mut self, port: Port) {
        self.outputs[port as usize].adapt(self.room.client(port));
    }
}
