//! The Pico as the console sees it, and the pump that moves bytes and time between the two.

use parlour_core::chess::engine::{Engine, Entry};
use parlour_core::console::{Console, Link, Platform, Port, PortConfig, Storage};
use rand_core::RngCore;
use rp2040_hal::Watchdog;
use rp2040_hal::gpio::{FunctionSioOutput, Pin, PullDown, bank0::Gpio25};

use super::entropy::Entropy;
use super::led::{Activity, Led};
use super::saves::Saves;
use super::{buffers, clock, uart, usb};
use crate::inbox::Input;
use crate::presence::Presence;

pub(super) const UART0: Port = Port::First;
pub(super) const UART1: Port = Port::Second;
pub(super) const USB: Port = Port::Third;

/// What one pump moves each way on a port. A pump comes at least every 10 ms of a search, in
/// which a UART carries 115 bytes.
const CHUNK_BYTES: usize = 128;

/// A save waits for this much silence, so that an erase seldom meets a paste and overruns a UART.
const QUIET_MS: u64 = 300;
/// A port that is never silent holds a save back no longer than this.
const MAX_SAVE_DELAY_MS: u64 = 5000;

type LedPin = Pin<Gpio25, FunctionSioOutput, PullDown>;

/// What a pump found.
#[derive(Clone, Copy, Default)]
pub(super) struct Traffic {
    /// The console took or gave something, so it may do so again at once.
    pub(super) moved: bool,
    /// The console may have output that is not yet in a port's buffer.
    pub(super) backlog: bool,
}

pub(super) struct Board {
    watchdog: Watchdog,
    led: Led<LedPin>,
    entropy: Entropy,
    saves: Saves,
    thinking: bool,
}

impl Board {
    pub(super) fn new(
        watchdog: Watchdog,
        led: Led<LedPin>,
        entropy: Entropy,
        saves: Saves,
    ) -> Self {
        Self { watchdog, led, entropy, saves, thinking: false }
    }

    /// A UART cannot tell whether anyone listens, so both are open from the start.
    pub(super) fn open_uarts(&mut self, console: &mut Console) {
        for port in [UART0, UART1] {
            console.open(port, PortConfig::new(Link::Serial), self);
        }
    }

    /// Lets the computer player think, with the ports still served.
    pub(super) fn think(
        &mut self,
        console: &mut Console,
        engine: &mut Engine,
        table: &mut [Entry],
    ) {
        self.thinking = true;
        console.think(engine, table, self, |console, board| {
            board.pump(console);
        });
        self.thinking = false;
    }

    /// Gives every port a turn, and never waits for one.
    #[inline(never)] // Keeps this code out of the search, which takes up RAM.
    pub(super) fn pump(&mut self, console: &mut Console) -> Traffic {
        self.watchdog.feed();
        console.handle_time(self);

        let mut traffic = Traffic::default();
        self.exchange(console, UART0, &mut traffic);
        self.exchange(console, UART1, &mut traffic);
        uart::service();
        self.exchange_usb(console, &mut traffic);

        let now = self.now_ms();
        if let Some(since) = self.saves.unsaved_since() {
            let quiet_since = since.max(uart::last_input_ms());
            if now >= (quiet_since + QUIET_MS).min(since + MAX_SAVE_DELAY_MS) {
                self.saves.flush();
            }
        }

        let activity = match (self.thinking, console.is_playing()) {
            (true, _) => Activity::Thinking,
            (false, true) => Activity::Playing,
            (false, false) => Activity::Waiting,
        };
        self.led.show(activity, now);
        traffic
    }

    fn exchange_usb(&mut self, console: &mut Console, traffic: &mut Traffic) {
        let (presence, has_arrived) = usb::look_for_terminal();
        if has_arrived {
            defmt::info!("a terminal is on USB");
            console.open(USB, PortConfig::new(Link::Serial), self);
        }
        match presence {
            Presence::Present => self.exchange(console, USB, traffic),
            // What a newcomer types waits for its screen.
            Presence::Settling(_) | Presence::Probing(_) => {}
            // The port keeps its seat. Its output is dropped, so that nothing waits for it.
            Presence::Absent if console.is_open(USB) => {
                self.exchange(console, USB, traffic);
                buffers::with(USB, |buffers| buffers.outbox.clear());
            }
            Presence::Absent => {}
        }
        usb::service();
    }

    fn exchange(&mut self, console: &mut Console, port: Port, traffic: &mut Traffic) {
        let mut chunk = [0; CHUNK_BYTES];
        traffic.moved |= self.offer_input(console, port, &mut chunk);
        let length = fetch_output(console, port, &mut chunk);
        traffic.moved |= length.is_some_and(|length| length > 0);
        traffic.backlog |= length != Some(0);
    }

    /// Returns whether the console took any.
    #[inline(never)] // Input and output each have a large stack frame, and need not share one.
    fn offer_input(&mut self, console: &mut Console, port: Port, chunk: &mut [u8]) -> bool {
        match buffers::with(port, |buffers| buffers.inbox.read(chunk)) {
            Some(Input::Bytes(bytes)) => {
                self.entropy.stir(clock::now_us());
                let taken = console.handle_input(port, bytes, self);
                buffers::with(port, |buffers| buffers.inbox.consume(taken));
                taken > 0
            }
            Some(Input::Gap) => {
                defmt::warn!("input was lost on port {}", port as u8);
                console.handle_overrun(port);
                true
            }
            None => false,
        }
    }
}

/// Moves a chunk of output to the port's outbox and returns its length, or `None` if that is full.
#[inline(never)]
fn fetch_output(console: &mut Console, port: Port, chunk: &mut [u8]) -> Option<usize> {
    if buffers::with(port, |buffers| buffers.outbox_room()) < chunk.len() {
        return None;
    }
    let length = console.poll_output(port, chunk);
    buffers::with(port, |buffers| buffers.outbox.extend(&chunk[..length]));
    Some(length)
}

impl Platform for Board {
    fn now_ms(&self) -> u64 {
        clock::now_ms()
    }

    fn rng(&mut self) -> &mut dyn RngCore {
        self.entropy.rng()
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(&mut self.saves)
    }
}
