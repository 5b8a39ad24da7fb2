//! The main loop, and the pump that moves bytes and time between a board and the console.

use core::fmt;

use parlour_core::apps::DeviceApps;
use parlour_core::chess::engine::Searcher;
use parlour_core::console::{self, Device, Link, Platform, Port, PortConfig, Storage};
use rand_core::RngCore;

use crate::board::Board;
use crate::entropy::Entropy;
use crate::led::Activity;
use crate::selftest::{self, Tally};
use crate::serial::{Input, Terminal};
use crate::storage::{self, Saves};

/// Its memory holds the longest save that flash takes, and two workspaces of the same size.
pub(crate) type Console = console::Console<DeviceApps, [u8; 3 * storage::SAVE_BYTES]>;

/// What one pump moves each way on a port. A pump comes at least every 10 ms of a search, in
/// which a UART carries 115 bytes.
const CHUNK_BYTES: usize = 128;

/// The Battleship player thinks without a pause, so a long screen gets this long to go out first.
const DRAIN_US: u64 = 250_000;

/// A save waits for this much silence, so that an erase seldom meets a paste and overruns a UART.
const QUIET_US: u64 = 300_000;
/// A port that is never silent holds a save back no longer than this.
const MAX_SAVE_DELAY_US: u64 = 5_000_000;

/// Time for the last words to leave a port, and for a USB request to be answered.
const FAREWELL_US: u64 = 100_000;

/// What a pump found.
#[derive(Clone, Copy, Default)]
struct Traffic {
    /// The console took or gave something, so it may do so again at once.
    moved: bool,
    /// The console may have output that is not yet in a port's buffer.
    backlog: bool,
}

/// A board as the console sees it.
pub(crate) struct FrontEnd<B: Board> {
    board: B,
    entropy: Entropy,
    saves: Saves<B::Flash>,
    /// When to leave for the boot loader.
    leave_at: Option<u64>,
    is_thinking: bool,
    tallies: [Tally; Port::ALL.len()],
}

impl<B: Board> FrontEnd<B> {
    #[inline(never)] // Its locals are large, and `main` never gives its stack back.
    pub(crate) fn new(mut board: B, unsaved: &'static mut storage::Unsaved) -> Self {
        Self {
            entropy: Entropy::gather(|| board.noise()),
            saves: Saves::mount(unsaved),
            board,
            leave_at: None,
            is_thinking: false,
            tallies: Default::default(),
        }
    }

    pub(crate) fn run(&mut self, console: &mut Console, searcher: &mut dyn Searcher) -> ! {
        let mut not_waiting_at = 0;
        loop {
            let traffic = self.pump(console);
            let is_draining = traffic.backlog && self.board.now_us() < not_waiting_at + DRAIN_US;
            if is_draining && traffic.moved {
                continue;
            } else if !console.has_job() {
                not_waiting_at = self.board.now_us();
            } else if !is_draining {
                self.is_thinking = true;
                console.think(searcher, self, |console, front_end| {
                    front_end.pump(console);
                });
                self.is_thinking = false;
                not_waiting_at = self.board.now_us();
                continue;
            }
            if !traffic.moved {
                self.board.sleep();
            }
        }
    }

    /// Gives every port a turn, and never waits for one.
    #[inline(never)] // Keeps this code out of the search, which takes up RAM.
    fn pump(&mut self, console: &mut Console) -> Traffic {
        self.board.feed_watchdog();
        console.handle_time(self);

        let mut traffic = Traffic::default();
        for port in Port::ALL {
            self.serve(console, port, &mut traffic);
        }

        let now = self.board.now_us();
        self.save_if_quiet(now);
        self.leave_if_asked(now);
        let activity = match (self.is_thinking, console.is_playing()) {
            (true, _) => Activity::Thinking,
            (false, true) => Activity::Playing,
            (false, false) => Activity::Waiting,
        };
        self.board.set_led(activity.is_lit(now));
        traffic
    }

    fn serve(&mut self, console: &mut Console, port: Port, traffic: &mut Traffic) {
        match self.board.terminal(port) {
            Terminal::Arrived => {
                defmt::info!("a terminal is on port {}", port as u8);
                self.board.with_buffers(port, |buffers| buffers.welcome());
                console.open(port, PortConfig::new(Link::Serial), self);
                self.exchange(console, port, traffic);
            }
            Terminal::Present => self.exchange(console, port, traffic),
            // The port keeps its seat. Its output is dropped, so that nothing waits for it.
            Terminal::Absent if console.is_open(port) => {
                self.exchange(console, port, traffic);
                self.board.with_buffers(port, |buffers| buffers.drop_output());
            }
            // What a newcomer types waits for its screen.
            Terminal::Absent | Terminal::Coming => {}
        }
        self.board.service(port);
    }

    fn exchange(&mut self, console: &mut Console, port: Port, traffic: &mut Traffic) {
        let mut chunk = [0; CHUNK_BYTES];
        traffic.moved |= self.offer_input(console, port, &mut chunk);
        let length = self.fetch_output(console, port, &mut chunk);
        traffic.moved |= length.is_some_and(|length| length > 0);
        traffic.backlog |= length != Some(0);
    }

    /// Returns whether the console took any.
    #[inline(never)] // Input and output each have a large stack frame, and need not share one.
    fn offer_input(&mut self, console: &mut Console, port: Port, chunk: &mut [u8]) -> bool {
        match self.board.with_buffers(port, |buffers| buffers.input(chunk)) {
            Some(Input::Bytes(bytes)) => {
                self.entropy.stir(self.board.now_us());
                let taken = console.handle_input(port, bytes, self);
                self.board.with_buffers(port, |buffers| buffers.inbox.consume(taken));
                let tally = &mut self.tallies[port as usize];
                tally.received = tally.received.wrapping_add(taken);
                taken > 0
            }
            Some(Input::Gap) => {
                defmt::warn!("input was lost on port {}", port as u8);
                console.handle_overrun(port);
                self.tallies[port as usize].gaps += 1;
                true
            }
            None => false,
        }
    }

    /// Moves a chunk of output to the port and returns its length, or `None` if the port is full.
    #[inline(never)]
    fn fetch_output(
        &mut self,
        console: &mut Console,
        port: Port,
        chunk: &mut [u8],
    ) -> Option<usize> {
        if self.board.with_buffers(port, |buffers| buffers.output_room()) < chunk.len() {
            return None;
        }
        let mut length = 0;
        // The console gives a piece at a time, and a whole pump for each would cost more than it.
        while length < chunk.len()
            && let more @ 1.. = console.poll_output(port, &mut chunk[length..])
        {
            length += more;
        }
        self.board.with_buffers(port, |buffers| buffers.queue_output(&chunk[..length]));
        let tally = &mut self.tallies[port as usize];
        tally.sent = tally.sent.wrapping_add(length);
        Some(length)
    }

    fn save_if_quiet(&mut self, now: u64) {
        let Some(since) = self.saves.unsaved_since(now) else { return };
        let quiet_since = since.max(self.board.last_unpaced_input_us());
        if now >= (quiet_since + QUIET_US).min(since + MAX_SAVE_DELAY_US) {
            self.saves.flush();
        }
    }

    fn leave_if_asked(&mut self, now: u64) {
        if self.board.is_bootloader_wanted() {
            self.request_bootloader();
        }
        if self.leave_at.is_some_and(|time| now >= time) {
            self.saves.flush();
            self.board.enter_bootloader();
        }
    }
}

impl<B: Board> Platform for FrontEnd<B> {
    fn now_ms(&self) -> u64 {
        self.board.now_us() / 1000
    }

    fn rng(&mut self) -> &mut dyn RngCore {
        self.entropy.rng()
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(&mut self.saves)
    }

    fn device(&mut self) -> Option<&mut dyn Device> {
        Some(self)
    }
}

impl<B: Board> Device for FrontEnd<B> {
    fn identify(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        out.write_str(concat!("Parlour ", env!("CARGO_PKG_VERSION"), ", "))?;
        self.board.identify(out)
    }

    fn self_test(&mut self, out: &mut dyn fmt::Write) -> bool {
        let mut report = selftest::Lines { out, is_sound: true };
        self.board.self_test(&mut report);
        selftest::check_flash(&self.board, &mut report);
        for (tally, port) in self.tallies.into_iter().zip(B::PORTS) {
            tally.check(port, &mut report);
        }
        report.is_sound
    }

    fn request_bootloader(&mut self) {
        self.leave_at.get_or_insert(self.board.now_us() + FAREWELL_US);
    }
}
