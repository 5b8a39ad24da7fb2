//! What one seat may ask and the other must agree to.

use serde::{Deserialize, Serialize};

use super::{RemoteEvent, Terms, conduct};
use crate::HAS_NETWORK;
use crate::console::app::{Action, Context, Game, Reset};
use crate::console::terminal::output::Due;
use crate::console::text::Message;
use crate::player::Player;

/// A deal that waits for the other seat's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub(crate) from: Player,
    pub(crate) deal: Deal,
}

/// Something that needs the other seat's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deal<Word = &'static str> {
    /// To take a move back.
    Undo,
    /// To end the game as a draw.
    Draw,
    /// To play again.
    Rematch,
    /// To use a command, named by its English word.
    Leave(Word),
}

impl<Word> Deal<Word> {
    /// `None` for one that has a word.
    pub(in crate::console) fn without_word<Other>(self) -> Option<Deal<Other>> {
        match self {
            Self::Undo => Some(Deal::Undo),
            Self::Draw => Some(Deal::Draw),
            Self::Rematch => Some(Deal::Rematch),
            Self::Leave(_) => None,
        }
    }
}

impl Deal<&str> {
    /// Whether it changes the game, and so must not cross a move.
    const fn alters_game(self) -> bool {
        matches!(self, Self::Undo | Self::Draw)
    }

    /// `None` if it names no command that needs leave.
    pub(super) fn known(self, cx: &Context) -> Option<Deal> {
        let Self::Leave(word) = self else { return self.without_word() };
        let (_, command) = cx.commands.find(word).filter(|it| it.1.needs_leave)?;
        Some(Deal::Leave(command.words.english))
    }
}

/// Puts a deal to the other seat. Asking for what that seat has just offered accepts it.
pub(in crate::console) fn offer(deal: Deal, game: &mut dyn Game, cx: &mut Context) {
    let (table, port) = (game.table(), cx.port());
    let from = table.seats.player_at(port, game.turn());
    let (offer, is_mutual) = (Offer { from, deal }, !matches!(deal, Deal::Leave(_)));
    match table.offer {
        Some(_) if table.remote.has_agreed => cx.say(Message::OfferIsOpen),
        Some(open) if open.deal == deal && is_mutual && table.seats.holds(port, !open.from) => {
            answer(open, true, game, cx);
        }
        _ if conduct::is_rival_away(table, cx) => cx.say(Message::Left(!from)),
        _ if table.declined == Some(offer) => cx.say(Message::Declined(!from)),
        Some(_) => cx.say(Message::OfferIsOpen),
        None => {
            if !table.seats.holds(port, !from) {
                cx.say(Message::OfferSent(!from));
            }
            game.table_mut().tell(RemoteEvent::Offer(deal), cx);
            put(offer, game, cx);
        }
    }
}

/// Makes the offer the question of the seat that must answer it.
pub(in crate::console) fn put(offer: Offer, game: &mut dyn Game, cx: &mut Context) {
    game.table_mut().offer = Some(offer);
    if let Some(asked) = game.table().seats[!offer.from].port() {
        game.reset(asked, Reset::Dialog);
        (cx.dialogs[asked as usize], cx.terminals.client_mut(asked).focus) = (None, None);
        cx.terminals.output(asked).invalidate(Due::Prompt);
    }
}

/// The context's port has answered.
pub(in crate::console) fn answer(
    offer: Offer,
    agrees: bool,
    game: &mut dyn Game,
    cx: &mut Context,
) {
    let is_between_friends = agrees && needs_turn(offer, game);
    if is_between_friends && has_turn(game) {
        return carry_out(offer, game, cx);
    }
    game.table_mut().tell(RemoteEvent::Answer(agrees), cx);
    if is_between_friends {
        game.table_mut().remote.has_agreed = true;
    } else {
        settle(offer, agrees, game, cx);
    }
}

fn needs_turn(offer: Offer, game: &dyn Game) -> bool {
    HAS_NETWORK && offer.deal.alters_game() && game.table().remote.peer.is_some()
}

fn has_turn(game: &dyn Game) -> bool {
    game.table().seats.remote() != Some(game.turn())
}

fn carry_out(offer: Offer, game: &mut dyn Game, cx: &mut Context) {
    game.table_mut().tell(RemoteEvent::Settled, cx);
    settle(offer, true, game, cx);
}

/// The remote seat has made an offer, which may have crossed one from here.
pub(super) fn hear_offer(offer: Offer, game: &mut dyn Game, cx: &mut Context) {
    let is_friend = game.table().remote.peer.is_some();
    match game.table().offer.filter(|open| open.from != offer.from).map(|open| open.deal) {
        None => {
            game.table_mut().remote.has_agreed = false;
            put(offer, game, cx);
        }
        Some(own @ (Deal::Draw | Deal::Rematch)) if own == offer.deal && is_friend => {
            hear_answer(true, game, cx);
        }
        // The other console declines ours in the same way.
        Some(_) => game.table_mut().tell(RemoteEvent::Answer(false), cx),
    }
}

/// `None` if nothing was asked. A friend may answer a request that a restart has dropped.
pub(super) fn hear_answer(agrees: bool, game: &mut dyn Game, cx: &mut Context) -> Option<()> {
    let table = game.table();
    match table.offer.filter(|it| Some(it.from) != table.seats.remote()) {
        None => return table.remote.peer.map(drop),
        Some(own) if !agrees || !needs_turn(own, game) => settle(own, agrees, game, cx),
        Some(own) if has_turn(game) => carry_out(own, game, cx),
        Some(_) => {}
    }
    Some(())
}

/// `None` unless the player here has made the open offer, or has accepted it.
pub(super) fn hear_settled(game: &mut dyn Game, cx: &mut Context) -> Option<()> {
    let (table, offer) = (game.table(), game.table().offer?);
    let has_consent = table.remote.has_agreed || Some(offer.from) != table.seats.remote();
    (has_consent && needs_turn(offer, game) && !has_turn(game))
        .then(|| settle(offer, true, game, cx))
}

fn settle(offer: Offer, is_accepted: bool, game: &mut dyn Game, cx: &mut Context) {
    game.table_mut().offer = None;
    match offer.deal {
        _ if !is_accepted => {
            game.table_mut().declined = Some(offer);
            cx.announce(Message::Declined(!offer.from));
        }
        Deal::Rematch => rematch(game, cx),
        Deal::Leave(word) => {
            cx.next.allowed = game.table().seats[offer.from].port().zip(Some(word))
        }
        Deal::Undo | Deal::Draw => game.act(Action::Settle(offer), cx),
    }
}

pub(in crate::console) fn offer_rematch(game: &mut dyn Game, cx: &mut Context) {
    if !game.status().is_over() {
        cx.say(Message::GameGoesOn);
    } else if game.table().seats.has_rival(cx.port()) {
        offer(Deal::Rematch, game, cx);
    } else {
        rematch(game, cx);
    }
}

#[inline(never)] // Keeps the terms out of the callers' stack frames.
fn rematch(game: &dyn Game, cx: &mut Context) {
    let table = game.table();
    let terms = Terms { score: table.score_after(game.winner()), ..table.terms(cx.port()) };
    let opened = cx.open(game.rematch(terms));
    debug_assert!(opened.is_ok(), "a game can always be played again");
}
