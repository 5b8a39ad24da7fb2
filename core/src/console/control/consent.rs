//! What one seat may ask and the other must agree to.

use super::Controller;
use crate::mode::Reset;
use crate::session::{Deal, Offer};
use crate::terminal::output::Due;
use crate::text::Message;

impl Controller<'_> {
    /// Puts a deal to the other seat. Asking for what that seat has just offered accepts it.
    pub(super) fn offer(&mut self, deal: Deal) {
        let (port, overview) = (self.port, self.overview());
        let Some(from) = overview.player_at(port) else { return };
        let (offer, session) = (Offer { from, deal }, overview.session);
        let asked = session.seat(!from).port();
        let is_mutual = !matches!(deal, Deal::Leave(_));
        match session.offer {
            Some(open) if open.deal == deal && is_mutual && session.holds(port, !open.from) => {
                self.answer_offer(open, true);
            }
            _ if overview.absent_player(port).is_some() => self.say(Message::Left(!from)),
            _ if session.declined == Some(offer) => self.say(Message::Declined(!from)),
            Some(_) => self.say(Message::OfferIsOpen),
            None => {
                self.session().offer = Some(offer);
                if asked != Some(port) {
                    self.say(Message::OfferSent(!from));
                }
                if let Some(asked) = asked {
                    self.parts.reset(asked, Reset::Dialog, None);
                    self.parts.terminals.client_mut(asked).focus = None;
                    self.parts.terminals.output(asked).invalidate(Due::Prompt);
                }
            }
        }
    }

    pub(super) fn answer_offer(&mut self, offer: Offer, is_accepted: bool) {
        self.session().offer = None;
        match offer.deal {
            _ if !is_accepted => {
                self.session().declined = Some(offer);
                self.at_every_seat(|it| it.say(Message::Declined(!offer.from)));
            }
            Deal::Rematch => self.rematch(),
            Deal::Leave(word) => {
                let Some(asker) = self.session().seat(offer.from).port() else { return };
                self.at(asker, |it| it.run_with_leave(word));
            }
            _ => _ = self.with_mode(|mode, cx| mode.accept(offer, cx)),
        }
    }

    pub(super) fn offer_rematch(&mut self) {
        let (port, overview) = (self.port, self.overview());
        if overview.is_playing(port) {
            self.say(Message::GameGoesOn);
        } else if overview.session.rival_of(port).is_some() {
            self.offer(Deal::Rematch);
        } else {
            self.rematch();
        }
    }

    fn rematch(&mut self) {
        self.withdraw_question();
        let (last, draft) = (&self.parts.game, &mut self.parts.draft);
        let is_drafted = draft.fill(last.session.kind, self.port, self.platform, |next, draft| {
            let Some(mode) = last.slot.mode() else { return false };
            draft.session.follow(last.session);
            draft.session.set_score(last.session.score_after(mode.winner()));
            mode.rematch(next, draft);
            true
        });
        if is_drafted {
            self.propose_draft();
        }
    }
}
