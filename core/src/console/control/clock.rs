//! The passing of time: the players' clock, and silences in the input.

use super::Controller;
use crate::player::Player;
use crate::session::Port;
use crate::terminal::Style;
use crate::terminal::output::Due;

const BELL: &str = "\x07";

impl Controller<'_> {
    pub(in crate::console) fn pass_time(&mut self) {
        self.run_clock();
        for port in Port::ALL {
            self.at(port, Self::notice_silence);
        }
    }

    /// Charges the time since the last reading. It stands still while a player is away.
    pub(in crate::console) fn run_clock(&mut self) {
        let now = self.platform.now_ms();
        let passed =
            now.saturating_sub(core::mem::replace(&mut self.parts.state.timers.clock_ms, now));
        let overview = self.overview();
        let Some(mode) = overview.mode.filter(|_| overview.session.clock.is_some()) else { return };
        let mut ports = overview.session.seats.iter().filter_map(|seat| seat.port());
        if !ports.all(|port| overview.client(port).is_seated) || mode.is_over() {
            return;
        }
        let player = mode.turn();
        let Some(clock) = &mut self.session().clock else { return };
        let (before, seconds) = (clock.fine_reading(player), clock.seconds_left(player));
        clock.spend(player, passed.try_into().unwrap_or(u32::MAX));
        let (after, is_short) = (clock.fine_reading(player), clock.ring(player));
        let warning = clock.passed_warning(player, seconds);
        if clock.seconds_left(player) == 0 {
            self.with_mode(|mode, cx| mode.flag(player, cx));
        } else if after != before {
            self.at_every_seat(|it| it.invalidate(Due::Redraw));
            warning.into_iter().for_each(|seconds| self.warn_of_time(player, seconds));
        }
        if is_short {
            self.ring(player);
        }
    }

    /// Tells a player whose screen reader shows no running clock.
    fn warn_of_time(&mut self, player: Player, seconds: u32) {
        let port = self.session().seat(player).port();
        if let Some(port) = port.filter(|&it| self.overview().scene(it).style == Style::Text) {
            self.at(port, |it| _ = it.with_mode(|mode, cx| mode.warn_of_time(player, seconds, cx)));
        }
    }

    fn ring(&mut self, player: Player) {
        let port = self.session().seat(player).port();
        if let Some(port) = port.filter(|&it| self.overview().client(it).config.link.is_raw()) {
            self.parts.terminals.output(port).interject(BELL);
        }
    }
}
