//! A seat at another console. Each console plays the whole game by its own rules, and only what
//! its player does crosses the link.

use super::{Deal, Name, Offer, Peer, RemoteEvent, Table, conduct, offers};
use crate::HAS_NETWORK;
use crate::console::app::{Action, Context, Game, Player, Show};
use crate::console::text::Message;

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
    /// The friend who has it. Without one, a server runs the game.
    pub peer: Option<Peer>,
    /// Whether its player is there.
    pub attendance: Attendance,
    /// Whether a friend is to be invited as the game is taken up.
    pub(in crate::console) is_vacant: bool,
    /// Whether the front end has stopped the clock.
    pub(in crate::console) is_paused: bool,
    /// What the friend's clock showed as the turn began, which no move can add to.
    pub(in crate::console) credit_ms: u32,
    /// Whether the player here has accepted the open offer, which the friend's console will settle.
    pub(in crate::console) has_agreed: bool,
}

impl RemoteSeat {
    pub(in crate::console) const NEW: Self = Self {
        peer: None,
        attendance: Attendance::Present,
        is_vacant: false,
        is_paused: false,
        credit_ms: 0,
        has_agreed: false,
    };

    pub(in crate::console) const VACANT: Self = Self { is_vacant: true, ..Self::NEW };

    /// The remote seat of `table`, for a friend who is not connected yet.
    pub(in crate::console) fn of_friend(peer: Peer, table: &Table) -> Self {
        let credit_ms = table.remote_time();
        Self { peer: Some(peer), attendance: Attendance::Away, credit_ms, ..Self::NEW }
    }

    /// The clock waits for a friend who is away.
    pub(in crate::console) fn stops_clock(&self) -> bool {
        self.is_paused || self.peer.is_some() && self.attendance != Attendance::Present
    }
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
        if HAS_NETWORK
            && self.seats.remote().is_some()
            && let Some(network) = cx.platform.network()
        {
            network.send(self.remote.peer, event);
            cx.next.must_save |= self.remote.peer.is_some();
            if event.moves_on() {
                self.drop_offers();
            }
        }
    }

    pub(super) fn remote_time(&self) -> u32 {
        self.clock.zip(self.seats.remote()).map_or(0, |(clock, it)| clock.left_ms[it as usize])
    }
}

pub(in crate::console) fn receive(
    event: RemoteEvent,
    game: &mut dyn Game,
    cx: &mut Context,
) -> Result<(), Unexpected> {
    let (table, is_over) = (game.table(), game.status().is_over());
    let player = table.seats.remote().ok_or(Unexpected)?;
    match event {
        RemoteEvent::Chat(text) => conduct::announce_chat(player, text, cx),
        RemoteEvent::Name(name) => {
            game.table_mut().seats[player].name = Name::new(name);
            conduct::show_names(game.table(), cx);
        }
        RemoteEvent::Offer(deal) if is_over != (deal == Deal::Rematch) => return Err(Unexpected),
        RemoteEvent::Offer(deal) => {
            let deal = deal.known(cx).ok_or(Unexpected)?;
            offers::hear_offer(Offer { from: player, deal }, game, cx);
        }
        RemoteEvent::Answer(agrees) => offers::hear_answer(agrees, game, cx).ok_or(Unexpected)?,
        // A friend's console may have acted before it heard of the end. If it resigned, it has
        // kept that as the result, so the game here may have to follow.
        RemoteEvent::Resign if is_over && table.remote.peer.is_some() => {
            game.act(Action::Resign(player), cx);
        }
        _ if is_over => return table.remote.peer.map(drop).ok_or(Unexpected),
        RemoteEvent::Settled => offers::hear_settled(game, cx).ok_or(Unexpected)?,
        RemoteEvent::Resign => game.act(Action::Resign(player), cx),
        RemoteEvent::Flag if table.clock.is_some() => game.act(Action::Flag(player), cx),
        RemoteEvent::Move { word, left_ms } => take_move(player, word, left_ms, game, cx)?,
        RemoteEvent::Data(bytes) => {
            game.act(Action::Data(bytes), cx);
            (cx.next.is_changed || cx.next.must_save).then_some(()).ok_or(Unexpected)?;
            game.table_mut().drop_offers();
        }
        RemoteEvent::Flag | RemoteEvent::Game(_) => return Err(Unexpected),
    }
    cx.next.must_save |= game.table().remote.peer.is_some();
    Ok(())
}

fn take_move(
    player: Player,
    word: &str,
    left_ms: Option<u32>,
    game: &mut dyn Game,
    cx: &mut Context,
) -> Result<(), Unexpected> {
    let table = game.table_mut();
    let (before, most_ms) = (table.clock, table.remote.peer.map(|_| table.remote.credit_ms));
    if let Some((clock, left_ms)) = table.clock.as_mut().zip(left_ms) {
        clock.left_ms[player as usize] = left_ms.min(most_ms.unwrap_or(left_ms));
    }
    game.act(Action::Move(player, word), cx);
    let table = game.table_mut();
    if !cx.next.is_changed {
        table.clock = before;
        return Err(Unexpected);
    }
    table.remote.credit_ms = table.remote_time();
    Ok(())
}

pub(in crate::console) fn attend(attendance: Attendance, game: &mut dyn Game, cx: &mut Context) {
    let (is_over, table) = (game.status().is_over(), game.table_mut());
    let Some(player) = table.seats.remote() else { return };
    if core::mem::replace(&mut table.remote.attendance, attendance) != attendance {
        match attendance {
            Attendance::Present => cx.say(Message::Joined(player)),
            Attendance::Away => cx.say(Message::OutOfReach(player)),
            // While a friend's game goes on, the notice above the prompt says so.
            Attendance::Gone if table.remote.peer.is_some() && !is_over => {}
            Attendance::Gone => cx.say(Message::HasQuit(player)),
        }
        cx.show(Show::Prompt);
    }
}
