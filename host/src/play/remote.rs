//! The seat across the network: listening while the game has an invitation, and seating who comes.

use std::net::{SocketAddr, TcpListener};

use parlour_core::console::{Invitation, Language, Platform};

use super::Console;
use super::guest::{self, Guest};
use crate::failure::Failure;
use crate::message::Message;
use crate::net::{self, Address, Gate};
use crate::waker::Waker;

/// The gate and the guest, while there are any.
#[derive(Debug)]
pub(super) struct Remote {
    language: Language,
    waker: Waker,
    /// What `--listen` named in this run: the only address wider than loopback that may be used.
    named: Option<SocketAddr>,
    open: Option<(Invitation, Gate)>,
    guest: Option<Guest>,
}

impl Remote {
    pub(super) fn new(language: Language, waker: Waker) -> Self {
        Self { language, waker, named: None, open: None, guest: None }
    }

    /// Binds the address that the user named.
    pub(super) fn bind(&mut self, address: &Address) -> Result<TcpListener, Failure> {
        let listener = TcpListener::bind(address.resolve(self.language)?.as_slice())
            .map_err(|error| Failure::io(address, &error, self.language))?;
        self.named = listener.local_addr().ok();
        Ok(listener)
    }

    /// Listens for the guest of a game that is about to start.
    pub(super) fn listen(&mut self, address: &Address) -> Result<Invitation, Failure> {
        let listener = self.bind(address)?;
        self.open(listener, &net::new_code(self.language)?)
    }

    /// Listens for the guest of the game in play, who keeps the code if there was one.
    pub(super) fn invite(
        &mut self,
        listener: TcpListener,
        console: &mut Console,
        platform: &mut dyn Platform,
    ) -> Result<(), Failure> {
        let invitation = match console.invitation() {
            Some(saved) => self.open(listener, saved.code())?,
            None => self.open(listener, &net::new_code(self.language)?)?,
        };
        if console.invitation() == Some(&invitation) || console.invite(invitation, platform) {
            Ok(())
        } else {
            Err(Failure::about("--listen", Message::NoSeatForGuest.text(self.language)))
        }
    }

    /// One turn for the network. True if anything moved.
    pub(super) fn turn(
        &mut self,
        console: &mut Console,
        platform: &mut dyn Platform,
    ) -> Result<bool, Failure> {
        self.follow(console, platform)?;
        let mut is_busy = false;
        if let Some(arrival) = self.open.as_ref().and_then(|(_, gate)| gate.arrival()) {
            // A connection that died silently looks alive, so whoever has the code takes over.
            self.dismiss(console);
            let config = arrival.config;
            self.guest = Guest::attach(arrival, &self.waker).ok();
            if self.guest.is_some() {
                console.open(guest::PORT, config.guest(), platform);
            }
            is_busy = true;
        }
        if let Some(guest) = &mut self.guest {
            is_busy |= guest.feed(console, platform);
            is_busy |= guest.drain(console);
            if guest.is_done(console) {
                self.dismiss(console);
                is_busy = true;
            }
        }
        Ok(is_busy)
    }

    /// Keeps the gate in step with the game, which the player may have replaced or resumed.
    pub(super) fn follow(
        &mut self,
        console: &mut Console,
        platform: &mut dyn Platform,
    ) -> Result<(), Failure> {
        if console.invitation() == self.open.as_ref().map(|(invitation, _)| invitation) {
            return Ok(());
        }
        self.dismiss(console);
        self.open = None;
        let Some(saved) = console.invitation() else { return Ok(()) };
        let listener = TcpListener::bind(net::fallbacks(saved.address(), self.named).as_slice())
            .map_err(|error| Failure::io(saved.address(), &error, self.language))?;
        self.invite(listener, console, platform)
    }

    /// Sends the guest, if any, what is left to say, and hangs up.
    pub(super) fn dismiss(&mut self, console: &mut Console) {
        if let Some(mut guest) = self.guest.take() {
            guest.drain(console);
            console.close(guest::PORT);
            guest.hang_up();
        }
    }

    /// Opens the gate. The invitation names the port that was really bound.
    fn open(&mut self, listener: TcpListener, code: &str) -> Result<Invitation, Failure> {
        let gate = Gate::open(listener, code, self.language, self.waker.clone())
            .map_err(|error| Failure::io("--listen", &error, self.language))?;
        let address = gate.address().to_string();
        let invitation = Invitation::new(code, &address)
            .ok_or_else(|| Failure::about(&address, Message::AddressNotOurs.text(self.language)))?;
        self.open = Some((invitation.clone(), gate));
        Ok(invitation)
    }
}
