//! What a front end does with a game whose other seat is remote.

use super::app::{AppList, Context, Game, Localize, Show};
use super::control::friend;
use super::store::autosave;
use super::table::remote;
use super::{
    Attendance, Console, Invitation, Peer, Platform, Port, RemoteEvent, RemoteSeat, Unexpected,
};

impl<A: AppList, B: AsRef<[u8]> + AsMut<[u8]>, const PORTS: usize, const CANVAS: usize>
    Console<A, B, PORTS, CANVAS>
{
    /// The other seat, while a port sits at a game in which that is remote.
    pub fn remote_seat(&self) -> Option<RemoteSeat> {
        let table = self.overview().table().filter(|it| it.seats.remote().is_some())?;
        table.seats.ports().any(|it| self.clients[it as usize].is_seated).then_some(table.remote)
    }

    /// Offers the other seat of the port's game to a friend, in place of any who had it. False if it
    /// is not a game of two people, or if the last friend's console holds a part of it.
    pub fn invite(&mut self, port: Port, platform: &mut dyn Platform) -> bool {
        friend::invite_now(&mut self.control(port, platform))
    }

    /// Sets what the player is to tell a friend who is not there.
    pub fn set_invitation(&mut self, invitation: Option<Invitation>, platform: &mut dyn Platform) {
        if self.overview().table().is_some_and(|it| it.invitation != invitation) {
            _ = self.at_remote_game(platform, |game, cx| {
                game.table_mut().invitation = invitation;
                cx.show(Show::Prompt);
            });
        }
    }

    /// Opens the game that a friend has sent as a [`RemoteEvent::Game`].
    ///
    /// # Errors
    ///
    /// It is no game with a seat for this console. Nothing changes then.
    pub fn join(
        &mut self,
        port: Port,
        peer: Peer,
        game: &[u8],
        platform: &mut dyn Platform,
    ) -> Result<(), Unexpected> {
        friend::join(&mut self.control(port, platform), peer, game)
    }

    /// Says that a link has failed, unless the platform has a better place for that.
    pub fn report(&mut self, port: Port, message: &dyn Localize, platform: &mut dyn Platform) {
        self.control(port, platform).with_context(|cx| cx.report(message));
    }

    /// Saves the game for the sake of its link, which has changed.
    pub fn save_link(&mut self, platform: &mut dyn Platform) {
        let port = self.overview().seats().ports().next().unwrap_or(Port::First);
        autosave::save(&mut self.control(port, platform));
    }

    /// Takes what the player in a remote seat has done.
    ///
    /// # Errors
    ///
    /// The rules do not allow it.
    pub fn handle_remote(
        &mut self,
        event: RemoteEvent,
        platform: &mut dyn Platform,
    ) -> Result<(), Unexpected> {
        let result = |game: &dyn Game| game.status().is_over().then(|| game.winner());
        let is_overturned = self.at_remote_game(platform, |game, cx| {
            let before = result(game);
            remote::receive(event, game, cx).map(|()| before.is_some() && before != result(game))
        })??;
        if is_overturned {
            let port = self.overview().seats().ports().next().unwrap_or(Port::First);
            autosave::amend(&mut self.control(port, platform));
        }
        Ok(())
    }

    /// The same, but a game that goes on is not saved until [`save_link`](Self::save_link). The event
    /// can then be shown without waiting for the storage, as the peer sends it again if it is lost.
    ///
    /// # Errors
    ///
    /// The rules do not allow it.
    pub fn handle_remote_unsaved(
        &mut self,
        event: RemoteEvent,
        platform: &mut dyn Platform,
    ) -> Result<(), Unexpected> {
        self.state.save.is_deferred = true;
        let outcome = self.handle_remote(event, platform);
        self.state.save.is_deferred = false;
        outcome
    }

    /// Notes whether the player in a remote seat is there, and says so if that is news.
    pub fn set_attendance(&mut self, attendance: Attendance, platform: &mut dyn Platform) {
        _ = self.at_remote_game(platform, |game, cx| remote::attend(attendance, game, cx));
    }

    /// Sets the time that player 1 and player 2 have left, where a server keeps the clock.
    pub fn set_clocks(&mut self, left_ms: [u32; 2], is_running: bool, platform: &mut dyn Platform) {
        _ = self.at_remote_game(platform, |game, cx| {
            let table = game.table_mut();
            table.clock.iter_mut().for_each(|clock| clock.left_ms = left_ms);
            table.remote.is_paused = !is_running;
            cx.show(Show::Detail);
        });
    }

    /// Acts for the port that plays the remote seat, once the clock has caught up.
    fn at_remote_game<R>(
        &mut self,
        platform: &mut dyn Platform,
        action: impl FnOnce(&mut dyn Game, &mut Context) -> R,
    ) -> Result<R, Unexpected> {
        let seats = self.overview().seats();
        let port = seats.remote().and(seats.ports().next()).ok_or(Unexpected)?;
        let control = &mut self.control(port, platform);
        control.run_clock();
        control.with_game(action).ok_or(Unexpected)
    }
}
