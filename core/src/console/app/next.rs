//! What the console does once an app has returned.

use super::{Localize, Offer, Player};
use crate::console::table::Deal;
use crate::console::{Place, Port};

/// The console carries these out in the order of the fields.
#[derive(Clone, Copy, Default)]
#[expect(missing_debug_implementations, reason = "a message need not have one")]
pub struct Next {
    pub(in crate::console) is_changed: bool,
    pub(in crate::console) must_save: bool,
    pub(in crate::console) resume_at_ms: Option<u64>,
    pub(in crate::console) offer: Option<Deal>,
    pub(in crate::console) computers_offer: Option<Offer>,
    /// A command, by its English word, that the other seat has allowed this port.
    pub(in crate::console) allowed: Option<(Port, &'static str)>,
    pub(in crate::console) invites: bool,
    pub(in crate::console) is_refused: bool,
    /// Whether the spare stage was written over, and if so whether its app is ready.
    pub(in crate::console) opened: Option<bool>,
    pub(in crate::console) resumes: Option<Place>,
    pub(in crate::console) leaves: bool,
    /// With the prompt of the diverted port, or none for a protocol.
    pub(in crate::console) diversion: Option<Option<&'static dyn Localize>>,
    pub(in crate::console) quits: bool,
}

impl Next {
    /// The app has moved on. It is saved and shown at every seat, and a game's end is announced.
    pub const fn changed(&mut self) {
        self.is_changed = true;
    }

    /// Saves a change that the other seat must not hear of, or need not.
    pub const fn save(&mut self) {
        self.must_save = true;
    }

    /// Puts a deal to the other seat. Asking for what that seat has just offered accepts it.
    pub const fn offer(&mut self, deal: Deal) {
        self.offer = Some(deal);
    }

    /// Puts a deal to the port from the computer, which has this seat.
    pub const fn offer_from(&mut self, from: Player, deal: Deal) {
        self.computers_offer = Some(Offer { from, deal });
    }

    /// Offers the game's other seat to a friend, over the platform's network.
    pub const fn invite(&mut self) {
        self.invites = true;
    }

    /// Says that another port is in the way.
    pub const fn refuse(&mut self) {
        self.is_refused = true;
    }

    /// Loads a save of the [`Library`](crate::console::Library), in place of this app.
    pub const fn resume(&mut self, place: Place) {
        self.resumes = Some(place);
    }

    /// Goes to the menu.
    pub const fn leave(&mut self) {
        self.leaves = true;
    }

    /// Sends the port's bytes to the calling service. Without a prompt they are a protocol, whose
    /// other end gets no boards either.
    pub const fn divert(&mut self, prompt: Option<&'static dyn Localize>) {
        self.diversion = Some(prompt);
    }

    /// Closes the port, where it can be closed.
    pub const fn quit(&mut self) {
        self.quits = true;
    }
}
