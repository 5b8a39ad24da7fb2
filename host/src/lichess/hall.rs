//! The player's games and challenges, as the lobby lists them.

use super::terms::Wish;
use super::wire::{Account, Challenge, Id, Ongoing};
use crate::http::Error;

/// The lobby's own rows take the first numbers.
pub(crate) const FIXED_ROWS: usize = 3;

/// Far more than the site allows one player.
const MAX_ROWS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Standing {
    #[default]
    Connecting,
    SignedOut,
    Online,
    /// It is being tried again.
    Offline(Error),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Matter {
    Game(Ongoing),
    Incoming(Challenge),
    Outgoing(Challenge),
    Seek(Wish),
}

impl Matter {
    /// A seek has none.
    fn id(&self) -> Option<&Id> {
        match self {
            Self::Game(game) => Some(&game.game_id),
            Self::Incoming(it) | Self::Outgoing(it) => Some(&it.id),
            Self::Seek(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// It is never given to another row, so what is being typed cannot change its meaning.
    pub(crate) number: usize,
    pub(crate) matter: Matter,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hall {
    pub(crate) standing: Standing,
    pub(crate) account: Option<Account>,
    pub(crate) rows: Vec<Row>,
    numbers_given: usize,
}

impl Hall {
    pub(super) fn signed_out() -> Self {
        Self { standing: Standing::SignedOut, ..Self::default() }
    }

    /// Adds it, or brings its row up to date. True if it is news.
    pub(super) fn put(&mut self, matter: Matter) -> bool {
        if let Some(row) = self.rows.iter_mut().find(|it| it.matter.id() == matter.id()) {
            let was_game = matches!(row.matter, Matter::Game(_));
            let is_game = matches!(matter, Matter::Game(_));
            // The two streams that tell of a challenge may overtake one another.
            if is_game || !was_game {
                row.matter = matter;
            }
            return is_game && !was_game;
        }
        let has_room = self.rows.len() < MAX_ROWS || matches!(matter, Matter::Game(_));
        if has_room {
            self.numbers_given += 1;
            self.rows.push(Row { number: FIXED_ROWS + self.numbers_given, matter });
        }
        has_room
    }

    pub(super) fn remove(&mut self, id: &Id) -> Option<Matter> {
        let index = self.rows.iter().position(|it| it.matter.id() == Some(id))?;
        Some(self.rows.remove(index).matter)
    }

    pub(super) fn remove_seek(&mut self) {
        self.rows.retain(|it| it.matter.id().is_some());
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &Id> {
        self.rows.iter().filter_map(|it| it.matter.id())
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &Ongoing> {
        self.rows
            .iter()
            .filter_map(|it| if let Matter::Game(it) = &it.matter { Some(it) } else { None })
    }

    pub(super) fn game(&self, id: &Id) -> Option<&Ongoing> {
        self.games().find(|it| it.game_id == *id)
    }
}
