//! The status LED.

use embedded_hal::digital::OutputPin;

#[derive(Clone, Copy)]
pub(super) enum Activity {
    /// No game: a short flash every second.
    Waiting,
    /// Steady light.
    Playing,
    /// Four blinks a second.
    Thinking,
}

pub(super) struct Led<P>(P);

impl<P: OutputPin> Led<P> {
    pub(super) fn new(pin: P) -> Self {
        Self(pin)
    }

    pub(super) fn show(&mut self, activity: Activity, now_ms: u64) {
        let is_lit = match activity {
            Activity::Waiting => now_ms % 1024 < 128,
            Activity::Playing => true,
            Activity::Thinking => now_ms % 256 < 128,
        };
        // A light that fails is no reason to stop a game.
        let _ = self.0.set_state(is_lit.into());
    }
}
