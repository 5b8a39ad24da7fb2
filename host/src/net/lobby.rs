//! The strangers who have connected but not yet given the code.

use std::net::{IpAddr, Shutdown, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Each stranger costs a thread and a descriptor, of which some systems allow only 256.
const PLACES: usize = 128;
/// One machine cannot push out the guests of another.
const PLACES_PER_MACHINE: usize = 32;
/// Codes are checked one at a time, this far apart, however many connections offer them.
const CHECK_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Debug)]
struct Stranger {
    stream: Arc<TcpStream>,
    machine: IpAddr,
    has_guessed: bool,
}

/// A bounded waiting room, oldest first.
#[derive(Debug)]
pub(super) struct Lobby {
    strangers: Vec<Stranger>,
    next_check: Instant,
}

impl Lobby {
    pub(super) fn new() -> Self {
        Self { strangers: Vec::new(), next_check: Instant::now() }
    }

    /// Finds a newcomer a place, if need be that of the stranger who has been idle longest.
    pub(super) fn enter(&mut self, stream: &Arc<TcpStream>, machine: IpAddr) -> bool {
        let neighbours = self.strangers.iter().filter(|other| other.machine == machine).count();
        let has_its_share = neighbours >= PLACES_PER_MACHINE;
        if has_its_share || self.strangers.len() >= PLACES {
            let must_yield = |other: &Stranger| {
                !other.has_guessed && (other.machine == machine || !has_its_share)
            };
            let Some(oldest) = self.strangers.iter().position(must_yield) else { return false };
            let _ = self.strangers.remove(oldest).stream.shutdown(Shutdown::Both);
        }
        self.strangers.push(Stranger { stream: Arc::clone(stream), machine, has_guessed: false });
        true
    }

    /// When this stranger's guess will be checked, or `None` if they have lost their place.
    ///
    /// Right guesses queue too. Otherwise silence would tell of a wrong one at once.
    pub(super) fn book_check(&mut self, stream: &Arc<TcpStream>) -> Option<Instant> {
        self.find(stream)?.has_guessed = true;
        let turn = self.next_check.max(Instant::now());
        self.next_check = turn + CHECK_INTERVAL;
        Some(turn)
    }

    /// Counts the stranger as idle again, after a wrong guess.
    pub(super) fn mark_idle(&mut self, stream: &Arc<TcpStream>) {
        if let Some(stranger) = self.find(stream) {
            stranger.has_guessed = false;
        }
    }

    pub(super) fn leave(&mut self, stream: &Arc<TcpStream>) {
        self.strangers.retain(|stranger| !Arc::ptr_eq(&stranger.stream, stream));
    }

    /// Hangs up on everyone.
    pub(super) fn clear(&mut self) {
        for stranger in self.strangers.drain(..) {
            let _ = stranger.stream.shutdown(Shutdown::Both);
        }
    }

    fn find(&mut self, stream: &Arc<TcpStream>) -> Option<&mut Stranger> {
        self.strangers.iter_mut().find(|stranger| Arc::ptr_eq(&stranger.stream, stream))
    }
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    /// Lets in `count` strangers who claim to come from one machine.
    fn crowd(lobby: &mut Lobby, machine: u8, count: usize) -> Vec<Arc<TcpStream>> {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let connect = |_| Arc::new(TcpStream::connect(listener.local_addr().unwrap()).unwrap());
        let streams = (0..count).map(connect);
        streams.filter(|stream| lobby.enter(stream, [127, 0, 0, machine].into())).collect()
    }

    #[test]
    fn a_crowd_from_one_machine_pushes_out_only_its_own() {
        let mut lobby = Lobby::new();
        let guest = crowd(&mut lobby, 1, 1);
        let strangers = crowd(&mut lobby, 2, PLACES_PER_MACHINE + 1);
        assert!(lobby.book_check(&guest[0]).is_some());
        assert!(lobby.book_check(&strangers[0]).is_none());
    }

    #[test]
    fn a_guest_whose_code_awaits_its_check_keeps_the_place() {
        let mut lobby = Lobby::new();
        let guest = crowd(&mut lobby, 1, 1);
        lobby.book_check(&guest[0]);
        for machine in 1..=5 {
            crowd(&mut lobby, machine, PLACES_PER_MACHINE);
        }
        assert!(lobby.find(&guest[0]).is_some());
        assert_eq!(lobby.strangers.len(), PLACES);
    }

    #[test]
    fn parallel_guesses_are_checked_no_faster() {
        let mut lobby = Lobby::new();
        let strangers = crowd(&mut lobby, 1, 5);
        let turns: Vec<_> = strangers.iter().filter_map(|one| lobby.book_check(one)).collect();
        assert!(turns[4] - turns[0] >= 4 * CHECK_INTERVAL);
    }
}
