//! The time since start-up, and a tick that wakes the main loop.

use rp2040_hal::Timer;
use rp2040_hal::fugit::MicrosDurationU32;
use rp2040_hal::pac::{Interrupt, interrupt};
use rp2040_hal::timer::{Alarm, Alarm0};

use super::buffers::Shared;
use super::sleep;

/// Often enough to refill a UART's outbox before it runs dry, and for every time-out.
const TICK: MicrosDurationU32 = MicrosDurationU32::millis(25);

static CLOCK: Shared<(Timer, Alarm0)> = Shared::new();

defmt::timestamp!("{=u64:us}", now_us());

pub(super) fn start(mut timer: Timer) {
    let mut alarm = defmt::unwrap!(timer.alarm_0());
    alarm.enable_interrupt();
    schedule_tick(&mut alarm);
    CLOCK.start((timer, alarm), Interrupt::TIMER_IRQ_0);
}

pub(super) fn now_us() -> u64 {
    CLOCK.with(|(timer, _)| timer.get_counter().ticks()).unwrap_or(0)
}

pub(super) fn now_ms() -> u64 {
    now_us() / 1000
}

fn schedule_tick(alarm: &mut Alarm0) {
    alarm.clear_interrupt();
    // Only a time more than an hour ahead is refused.
    let _ = alarm.schedule(TICK);
}

#[interrupt]
fn TIMER_IRQ_0() {
    CLOCK.with(|(_, alarm)| schedule_tick(alarm));
    sleep::wake();
}
