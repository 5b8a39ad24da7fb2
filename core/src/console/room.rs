//! The state that prompts and screens derive from: the table, and who is around it.

use heapless::Vec;

use super::client::{Client, Diversion, Focus};
use super::input::Command;
use super::prompt::{Choices, Dialog, Offer, Prompt};
use super::text::Voice;
use super::{GameKind, Link, Port, Slot, Style};
use crate::battleship::Player;
use crate::chess::Square;
use crate::table::{Game, Table};

/// One unfinished game in the menu.
#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    pub(super) slot: Slot,
    pub(super) kind: GameKind,
    pub(super) progress: u32,
}

#[derive(Debug)]
pub(super) struct Room {
    pub(super) clients: [Client; 3],
    /// It stays when its players go to the menu, until another game replaces it.
    pub(super) table: Option<Table>,
    /// Counts changes to the game, so that an answer to an older position is dropped.
    pub(super) revision: u32,
    pub(super) offer: Option<Offer>,
    /// The last offer that was turned down, which cannot be repeated until the game moves on.
    pub(super) declined: Option<Offer>,
    /// With the four games, these fill the menu's one-digit numbers.
    pub(super) saved: Vec<Summary, 5>,
    /// How far the chess engine has come, in percent.
    pub(super) progress: Option<u8>,
}

impl Room {
    pub(super) const fn new() -> Self {
        Self {
            clients: [Client::CLOSED; 3],
            table: None,
            revision: 0,
            offer: None,
            declined: None,
            saved: Vec::new(),
            progress: None,
        }
    }

    pub(super) const fn client(&self, port: Port) -> &Client {
        &self.clients[port as usize]
    }

    pub(super) const fn client_mut(&mut self, port: Port) -> &mut Client {
        &mut self.clients[port as usize]
    }

    /// The table, if the port sits at it.
    pub(super) fn table_at(&self, port: Port) -> Option<&Table> {
        self.table.as_ref().filter(|_| self.client(port).is_seated)
    }

    pub(super) fn seated_ports(&self) -> Vec<Port, 3> {
        Port::ALL.into_iter().filter(|&port| self.client(port).is_seated).collect()
    }

    pub(super) fn is_playing(&self, port: Port) -> bool {
        self.table_at(port).is_some_and(|table| !table.is_over())
    }

    pub(super) fn is_at_chess(&self, port: Port) -> bool {
        self.table_at(port).is_some_and(|table| table.kind().is_chess())
    }

    /// The player who is typing: the one who has a shared screen alone, or else the port's own.
    pub(super) fn player_at_keys(&self, port: Port) -> Option<Player> {
        Some(self.client(port).private.unwrap_or(self.table_at(port)?.player_at(port)))
    }

    /// The player on another port who is not at the table now.
    pub(super) fn absent_player(&self, port: Port) -> Option<Player> {
        let table = self.table_at(port)?;
        let rival = table.rival_of(port)?;
        (!self.client(rival).is_seated).then(|| !table.player_at(port))
    }

    /// Whether `join` would seat the port: in its own seat, or as player 2 of a shared game. Once
    /// player 2 has begun on the shared screen, that seat and its fleet are taken.
    pub(super) fn has_free_seat(&self, port: Port) -> bool {
        let is_host = |other| other != port && self.is_playing(other);
        self.table.as_ref().filter(|_| Port::ALL.into_iter().any(is_host)).is_some_and(|table| {
            table.has_seat_for(port) || (table.is_shared() && !table.has_acted(Player::Two))
        })
    }

    /// Whether the port has a seat in a game that another port sits at.
    pub(super) fn is_awaited(&self, port: Port) -> bool {
        self.has_free_seat(port) && self.table.as_ref().is_some_and(|it| it.has_seat_for(port))
    }

    pub(super) fn style(&self, port: Port) -> Style {
        let config = self.client(port).config;
        let kind = self.table_at(port).map_or(GameKind::Chess, Table::kind);
        config.style.unwrap_or(Style::usual(kind, config.language))
    }

    pub(super) fn voice(&self, port: Port) -> Voice<'_> {
        let table = self.table_at(port);
        Voice {
            language: self.client(port).config.language,
            kind: table.map_or(GameKind::Battleship, Table::kind),
            seats: table.map(|table| &table.seats),
        }
    }

    /// The player whose own ships the port's screen may show now.
    pub(super) fn viewer(&self, port: Port) -> Option<Player> {
        let (client, table) = (self.client(port), self.table_at(port)?);
        let is_placing = table.duel().is_some_and(|duel| !duel.has_started());
        if !table.is_shared() || (client.is_script() && is_placing) {
            Some(table.player_at(port))
        } else {
            client.private
        }
    }

    pub(super) fn prompt(&self, port: Port) -> Prompt {
        let client = self.client(port);
        match (client.dialog, self.table_at(port)) {
            _ if client.diversion == Some(Diversion::Paste) => Prompt::Pasting,
            (Some(Dialog::Peek), Some(table)) => Prompt::HandOver(table.turn()),
            (Some(dialog), _) => Prompt::Ask(dialog),
            (None, Some(table)) => self.game_prompt(port, table),
            (None, None) => Prompt::Menu,
        }
    }

    fn game_prompt(&self, port: Port, table: &Table) -> Prompt {
        let turn = table.turn();
        if let Some(offer) = self.offer.filter(|offer| table.holds(port, !offer.from)) {
            return Prompt::Consent(offer);
        } else if table.is_over() {
            return Prompt::Over;
        } else if let Some(duel) = table.duel() {
            let length = |player| duel.fleet(player).next_length();
            match self.viewer(port).map(|player| (player, length(player))) {
                Some((player, Some(length))) => return Prompt::Place { player, length },
                Some((player, None)) if table.is_shared() => return Prompt::Hide(player),
                None if !duel.has_started() => return Prompt::HandOver(turn),
                _ => {}
            }
        }
        match &table.game {
            _ if self.waits_for_computer(port) => Prompt::Thinking,
            Game::Duel(duel) if !duel.has_started() => Prompt::WaitForFleet(turn),
            _ if !table.holds(port, turn) => Prompt::Wait(turn),
            Game::Chess(_) => Prompt::Move(turn),
            Game::Duel(_) | Game::Hunt { .. } => Prompt::Shoot(turn),
        }
    }

    pub(super) fn waits_for_computer(&self, port: Port) -> bool {
        self.table_at(port).is_some_and(|table| {
            self.client(port).request.is_some() || table.computer_to_play().is_some()
        })
    }

    /// The saved games that the port's menu lists. A script's output must not depend on them.
    pub(super) fn saved_for(&self, port: Port) -> &[Summary] {
        if self.client(port).is_script() { &[] } else { &self.saved }
    }

    pub(super) fn choices(&self, port: Port) -> Choices {
        let (config, table) = (self.client(port).config, self.table_at(port));
        let leave = if table.is_some() && !config.is_guest {
            Some(Command::Menu)
        } else {
            (config.link != Link::Serial).then_some(Command::Quit)
        };
        self.prompt(port).choices(self.is_at_chess(port), self.saved_for(port).len(), leave)
    }

    /// What Enter picks on the full screen. In a list that is at first the top choice.
    pub(super) fn focus(&self, port: Port) -> Option<Focus> {
        let prompt = self.prompt(port);
        match self.client(port).look.focus {
            None | Some(Focus::Cell(..)) if prompt.is_list() => Some(Focus::Choice(0)),
            Some(Focus::Cell(..)) if !prompt.takes_cell() => None,
            focus => focus,
        }
    }

    /// Which way up the chess board is drawn.
    pub(super) fn facing(&self, port: Port) -> Facing {
        let is_black = self.viewer(port) == Some(Player::Two);
        let is_flipped = self.client(port).look.is_flipped;
        match self.style(port) {
            Style::Classic => Facing { files_reversed: is_flipped, rank_one_on_top: !is_flipped },
            _ => {
                let is_turned = is_black != is_flipped;
                Facing { files_reversed: is_turned, rank_one_on_top: is_turned }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Facing {
    pub(super) files_reversed: bool,
    pub(super) rank_one_on_top: bool,
}

impl Facing {
    /// The square drawn in a column and a row, counted from the top left.
    pub(super) const fn square(self, column: u8, row: u8) -> Square {
        let (column, row) = (column % 8, row % 8);
        Square::at(
            if self.files_reversed { 7 - column } else { column },
            if self.rank_one_on_top { row } else { 7 - row },
        )
    }
}
