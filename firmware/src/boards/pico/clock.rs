//! The time since start-up, and a tick that wakes the main loop.

use hal::fugit::MicrosDurationU32;
use hal::pac::interrupt;
use hal::timer::Alarm as _;

use super::shared::Shared;
use super::sleep;
use crate::boards::chip::{ALARM_INTERRUPT, Alarm, Timer, hal};

/// Often enough to refill a UART's outbox before it runs dry, and for every time-out.
const TICK: MicrosDurationU32 = MicrosDurationU32::millis(25);

static CLOCK: Shared<(Timer, Alarm)> = Shared::new();

defmt::timestamp!("{=u64:us}", now_us());

pub(super) fn start(mut timer: Timer) {
    let mut alarm = defmt::unwrap!(timer.alarm_0());
    alarm.enable_interrupt();
    schedule_tick(&mut alarm);
    CLOCK.start((timer, alarm), ALARM_INTERRUPT);
}

pub(super) fn now_us() -> u64 {
    CLOCK.with(|(timer, _)| timer.get_counter().ticks()).unwrap_or(0)
}

fn schedule_tick(alarm: &mut Alarm) {
    alarm.clear_interrupt();
    // Only a time more than an hour ahead is refused.
    let _ = alarm.schedule(TICK);
}

fn tick() {
    CLOCK.with(|(_, alarm)| schedule_tick(alarm));
    sleep::wake();
}

#[cfg(feature = "rp2040")]
#[interrupt]
fn TIMER_IRQ_0() {
    tick();
}

#[cfg(feature = "rp2350")]
#[interrupt]
fn TIMER0_IRQ_0() {
    tick();
}
