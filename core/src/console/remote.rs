//! What a front end does with a game whose other seat is remote.

use super::app::{AppList, Context, Game, Show};
use super::table::remote;
use super::{Attendance, Console, Platform, RemoteEvent, RemoteSeat, Unexpected};

impl<A: AppList, B: AsRef<[u8]> + AsMut<[u8]>, const PORTS: usize, const CANVAS: usize>
    Console<A, B, PORTS, CANVAS>
{
    /// The other seat, while a port sits at a game in which that is remote.
    pub fn remote_seat(&self) -> Option<RemoteSeat> {
        let table = self.overview().table().filter(|it| it.seats.remote().is_some())?;
        table.seats.ports().any(|it| self.clients[it as usize].is_seated).then_some(table.remote)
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
        self.at_remote_game(platform, |game, cx| remote::receive(event, game, cx))?
    }

    /// Notes whether the player in a remote seat is there, and says so if that is news.
    pub fn set_attendance(&mut self, attendance: Attendance, platform: &mut dyn Platform) {
        _ = self
            .at_remote_game(platform, |game, cx| remote::attend(attendance, game.table_mut(), cx));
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
