//! A seat at another console. Each console plays the whole game by its own rules, and only what
//! its player does crosses the link.

use heapless::String;

use super::{Deal, Offer, offers};
use crate::console::app::{Action, Context, Game};

/// What a player has done, for the console of the other. A link must deliver these in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RemoteEvent {
    /// A move, or a claim.
    Move {
        /// In the game's own notation, such as `e7e8q`.
        word: String<8>,
        /// What the mover's clock showed, before any increment.
        left_ms: Option<u32>,
    },
    /// Asks for consent.
    Offer(Deal),
    /// Gives or refuses it.
    Answer(bool),
    /// Gives the game up.
    Resign,
    /// The player's own time has run out. No console judges the other's clock.
    Flag,
}

/// The rules do not allow that now, or no seat is remote. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the remote player cannot do that now")]
pub struct Unexpected;

pub(in crate::console) fn receive(
    event: &RemoteEvent,
    game: &mut dyn Game,
    cx: &mut Context,
) -> Result<(), Unexpected> {
    let (table, is_over) = (game.table(), game.status().is_over());
    let (player, open) = (table.seats.remote().ok_or(Unexpected)?, table.offer);
    match *event {
        RemoteEvent::Offer(deal) if is_over != (deal == Deal::Rematch) => return Err(Unexpected),
        // Two offers have crossed, and each console declines the other's.
        RemoteEvent::Offer(_) if open.is_some() => {
            game.table_mut().tell(RemoteEvent::Answer(false))
        }
        RemoteEvent::Offer(deal) => offers::put(Offer { from: player, deal }, game, cx),
        RemoteEvent::Answer(agrees) => {
            offers::settle(
                open.filter(|it| it.from != player).ok_or(Unexpected)?,
                agrees,
                game,
                cx,
            );
        }
        _ if is_over => return Err(Unexpected),
        RemoteEvent::Resign => game.act(Action::Resign(player), cx),
        RemoteEvent::Flag => game.act(Action::Flag(player), cx),
        RemoteEvent::Move { ref word, left_ms } => {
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
