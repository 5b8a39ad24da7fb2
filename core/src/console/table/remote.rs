//! A seat at another console. Each console plays the whole game by its own rules, and only what
//! its player does crosses the link.

use serde::{Deserialize, Serialize};

use super::{Deal, Name, Offer, Table, conduct, offers};
use crate::console::app::{Action, Context, Game, Player, Show};
use crate::console::text::Message;

/// The front end's end of its links to other consoles.
pub trait Network {
    /// Takes what the player here has done, before the game is saved and shown.
    fn send(&mut self, event: RemoteEvent<'_>);
}

/// What a player has done, for the console of the other. A link must deliver these in order.
///
/// Friends exchange them in postcard's encoding, so the order of the variants is the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RemoteEvent<'a> {
    /// A move, or a claim.
    Move {
        /// In the game's own notation, such as `e7e8q`.
        word: &'a str,
        /// What the mover's clock showed, before any increment.
        left_ms: Option<u32>,
    },
    /// Asks for consent.
    Offer(#[serde(borrow)] Deal<&'a str>),
    /// Gives or refuses it.
    Answer(bool),
    /// Gives the game up.
    Resign,
    /// The player's own time has run out. No console judges the other's clock.
    Flag,
    /// A line of chat.
    Chat(&'a str),
    /// What the player is called from now on.
    Name(&'a str),
}

/// The rules do not allow that now, or no seat is remote. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the remote player cannot do that now")]
pub struct Unexpected;

/// Whether the player in a remote seat is at the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    /// There.
    Present,
    /// Out of reach, and expected back.
    Away,
    /// Has quit.
    Gone,
}

/// What is known of a remote seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RemoteSeat {
    /// Whether its player is there.
    pub attendance: Attendance,
    /// Whether the front end has stopped the clock.
    pub(in crate::console) is_paused: bool,
}

impl RemoteSeat {
    pub(super) const NEW: Self = Self { attendance: Attendance::Present, is_paused: false };
}

impl Table {
    /// Tells a remote seat of the other's move, in a word that the game there takes as an
    /// [`Action::Move`]. Call it before the increment is added.
    pub fn tell_move(&mut self, mover: Player, word: &dyn core::fmt::Display, cx: &mut Context) {
        if self.seats.remote() == Some(!mover) {
            let left_ms = self.clock.map(|clock| clock.left_ms[mover as usize]);
            let word: heapless::String<8> = heapless::format!("{word}").unwrap_or_default();
            self.tell(RemoteEvent::Move { word: &word, left_ms }, cx);
        }
    }

    /// Tells the remote seat, if there is one.
    pub(crate) fn tell(&mut self, event: RemoteEvent, cx: &mut Context) {
        if let Some(network) = cx.platform.network().filter(|_| self.seats.remote().is_some()) {
            network.send(event);
        }
    }
}

pub(in crate::console) fn receive(
    event: RemoteEvent,
    game: &mut dyn Game,
    cx: &mut Context,
) -> Result<(), Unexpected> {
    let (table, is_over) = (game.table(), game.status().is_over());
    let (player, open) = (table.seats.remote().ok_or(Unexpected)?, table.offer);
    match event {
        RemoteEvent::Chat(text) => conduct::announce_chat(player, text, cx),
        RemoteEvent::Name(name) => {
            game.table_mut().seats[player].name = Name::new(name);
            conduct::show_names(game.table(), cx);
        }
        RemoteEvent::Offer(deal) if is_over != (deal == Deal::Rematch) => return Err(Unexpected),
        // Two offers have crossed, and each console declines the other's.
        RemoteEvent::Offer(_) if open.is_some() => {
            game.table_mut().tell(RemoteEvent::Answer(false), cx)
        }
        RemoteEvent::Offer(deal) => {
            let deal = deal.known(cx).ok_or(Unexpected)?;
            offers::put(Offer { from: player, deal }, game, cx)
        }
        RemoteEvent::Answer(agrees) => {
            let own = open.filter(|it| it.from != player).ok_or(Unexpected)?;
            offers::settle(own, agrees, game, cx);
        }
        _ if is_over => return Err(Unexpected),
        RemoteEvent::Resign => game.act(Action::Resign(player), cx),
        RemoteEvent::Flag => game.act(Action::Flag(player), cx),
        RemoteEvent::Move { word, left_ms } => {
            let before = table.clock;
            if let Some((clock, left_ms)) = game.table_mut().clock.as_mut().zip(left_ms) {
                clock.left_ms[player as usize] = left_ms;
            }
            game.act(Action::Move(player, word), cx);
            if !cx.next.is_changed {
                game.table_mut().clock = before;
                return Err(Unexpected);
            }
        }
    }
    Ok(())
}

pub(in crate::console) fn attend(attendance: Attendance, table: &mut Table, cx: &mut Context) {
    let Some(player) = table.seats.remote() else { return };
    if core::mem::replace(&mut table.remote.attendance, attendance) != attendance {
        cx.say(match attendance {
            Attendance::Present => Message::Joined(player),
            Attendance::Away => Message::OutOfReach(player),
            Attendance::Gone => Message::HasQuit(player),
        });
        cx.show(Show::Prompt);
    }
}
