//! Draws and takebacks. The site has a flag for each, and the table one open offer.

use parlour_core::chess::Color;
use parlour_core::console::{Deal, RemoteEvent};

use super::call::Act;
use super::wire::State;

#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Negotiation {
    #[default]
    None,
    /// The player's offer, before the site has shown it and after.
    Sent(Deal),
    Standing(Deal),
    /// The opponent's, before the player has answered and after.
    Asked(Deal),
    Answered(Deal),
    /// The site has not taken an offer or an answer.
    Failed,
}

/// What the table must do to catch up.
#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    Withdraw,
    Tell(RemoteEvent<'static>),
}

fn is_open(deal: Deal, by: Color, state: &State) -> bool {
    if deal == Deal::Draw { state.offers_draw(by) } else { state.asks_takeback(by) }
}

fn act(deal: Deal, agrees: bool) -> Act {
    if deal == Deal::Draw { Act::Draw(agrees) } else { Act::Takeback(agrees) }
}

impl Negotiation {
    pub(super) fn offer(&mut self, deal: Deal) -> Act {
        *self = Self::Sent(deal);
        act(deal, true)
    }

    pub(super) fn answer(&mut self, agrees: bool) -> Option<Act> {
        let Self::Asked(deal) = *self else { return None };
        *self = Self::Answered(deal);
        Some(act(deal, agrees))
    }

    /// Ends the offer of a rematch, if there is one and it has lapsed.
    pub(super) fn take_rematch_if(&mut self, has_lapsed: bool) -> bool {
        let is_due = has_lapsed && matches!(self, Self::Sent(Deal::Rematch));
        if is_due {
            *self = Self::None;
        }
        is_due
    }

    /// The next change that `state` calls for.
    pub(super) fn step(&mut self, state: &State, own: Color) -> Option<Change> {
        let theirs = [Deal::Draw, Deal::Undo].into_iter().find(|&it| is_open(it, !own, state));
        let (next, change) = match (*self, theirs) {
            (Self::Failed, _) => (Self::None, Change::Withdraw),
            (Self::None, Some(deal)) => (Self::Asked(deal), Change::Tell(RemoteEvent::Offer(deal))),
            (Self::Asked(deal) | Self::Answered(deal), _) if theirs != Some(deal) => {
                (Self::None, Change::Withdraw)
            }
            (Self::Sent(_) | Self::Standing(_), Some(_)) => (Self::None, Change::Withdraw),
            (Self::Standing(deal), _) if !is_open(deal, own, state) => {
                (Self::None, Change::Tell(RemoteEvent::Answer(false)))
            }
            (Self::Sent(deal), _) if is_open(deal, own, state) => {
                *self = Self::Standing(deal);
                return None;
            }
            _ => return None,
        };
        *self = next;
        Some(change)
    }
}
