//! A Raspberry Pi Pico of either generation.
//!
//! Interrupts only move bytes between the ports and their buffers. All else happens in the main
//! loop, which sleeps until an interrupt when it has nothing to do.

mod checks;
mod clock;
mod fault;
mod flash;
mod identity;
mod oscillators;
mod shared;
mod sleep;
mod uart;
mod usb;

use core::fmt;

use defmt_rtt as _;
use embedded_hal::digital::OutputPin;
use hal::adc::{Adc, AdcPin};
use hal::fugit::ExtU32;
use hal::gpio::bank0::{Gpio25, Gpio29};
use hal::gpio::{FunctionNull, FunctionSioOutput, Pin, Pins, PullDown};
use hal::rosc::{Enabled, RingOscillator};
use hal::usb::UsbBus;
use hal::{Clock, Sio, Watchdog, pac};
use parlour_core::console::Port;

use super::chip::{self, hal};
use crate::board::{Board, Report};
use crate::serial::{Buffers, Terminal};

/// Longer than the longest job that cannot feed it: erasing a region of slow flash takes 6.4 s.
const WATCHDOG_SECONDS: u32 = 8;

/// Several of the ring oscillator's periods.
const NOISE_GAP_CYCLES: u32 = 200;
const NOISE_SAMPLES: usize = 256;

pub(crate) struct Pico {
    watchdog: Watchdog,
    oscillator: RingOscillator<Enabled>,
    /// `None` on a wireless board.
    led: Option<Pin<Gpio25, FunctionSioOutput, PullDown>>,
    /// Which of the UARTs have had their first screen.
    greeted: [bool; 2],
    serial_number: &'static str,
    /// Whether it was last started by the watchdog, as it is after a fault or a new image.
    by_watchdog: bool,
}

/// Brings up the clocks and every peripheral.
#[inline(never)] // Its locals are large, and `main` never gives its stack back.
pub(crate) fn start() -> Pico {
    let mut all = defmt::unwrap!(pac::Peripherals::take());
    #[cfg(feature = "rp2040")]
    let (timer, usb) = (all.TIMER, (all.USBCTRL_REGS, all.USBCTRL_DPRAM));
    #[cfg(feature = "rp2350")]
    let (timer, usb) = (all.TIMER0, (all.USB, all.USB_DPRAM));
    let resets = &mut all.RESETS;

    let by_watchdog = all.WATCHDOG.reason().read().bits() != 0;
    let mut watchdog = Watchdog::new(all.WATCHDOG);
    let clocks =
        oscillators::start(all.XOSC, all.CLOCKS, all.PLL_SYS, all.PLL_USB, resets, &mut watchdog);
    watchdog.start(WATCHDOG_SECONDS.secs());
    clock::start(chip::start_timer(timer, resets, &clocks));
    defmt::info!("Parlour {=str}; watchdog reset: {}", env!("CARGO_PKG_VERSION"), by_watchdog);

    let sio = Sio::new(all.SIO);
    #[cfg(feature = "rp2350")]
    chip::second_core::start(&mut all.PSM, &mut all.PPB, &mut { sio.fifo });
    let pins = Pins::new(all.IO_BANK0, all.PADS_BANK0, sio.gpio_bank0, resets);
    let is_wireless = is_wireless(Adc::new(all.ADC, resets), pins.gpio29);
    let serial_number = identity::serial_number();

    let uart_clock = clocks.peripheral_clock.freq();
    uart::start_first(all.UART0, (pins.gpio0, pins.gpio1), uart_clock, resets);
    uart::start_second(all.UART1, (pins.gpio4, pins.gpio5), uart_clock, resets);
    // A Pico does not wire VBUS to the controller, which must be told that it is there.
    usb::start(UsbBus::new(usb.0, usb.1, clocks.usb_clock, true, resets), serial_number);

    Pico {
        watchdog,
        oscillator: RingOscillator::new(all.ROSC).initialize(),
        led: (!is_wireless).then(|| pins.gpio25.into_push_pull_output()),
        greeted: [false; 2],
        serial_number,
        by_watchdog,
    }
}

/// Whether GP25 is a radio's chip select, and not an LED.
///
/// GP29 carries a third of the supply, at least 0.6 V. A wireless board cuts that off while GP25
/// is low, as it is from reset.
fn is_wireless(mut adc: Adc, gp29: Pin<Gpio29, FunctionNull, PullDown>) -> bool {
    /// 0.2 V, in 4096ths of 3.3 V.
    const NEAR_ZERO: u16 = 248;
    let level = AdcPin::new(gp29.into_floating_input()).map(|mut pin| adc.read(&mut pin));
    !matches!(level, Ok(Ok(NEAR_ZERO..)))
}

impl Board for Pico {
    type Flash = flash::SecondMegabyte;

    const PORTS: [&str; 3] = ["UART0", "UART1", "USB"];

    fn identify(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        let radio = if self.led.is_some() { "" } else { " W" };
        write!(out, "{}{radio} {}", chip::NAME, self.serial_number)
    }

    fn self_test(&mut self, report: &mut dyn Report) {
        let cause =
            if self.by_watchdog { "the watchdog or the boot loader" } else { "power or RUN" };
        let seconds = (self.now_us() / 1_000_000) as u32;
        report.check("start", true, format_args!("{seconds} s ago, by {cause}"));
        checks::clocks(report);
        let ones = (0..NOISE_SAMPLES).filter(|_| self.noise()).count();
        let is_running = ones != 0 && ones != NOISE_SAMPLES;
        report.check("ring oscillator", is_running, format_args!("{ones} ones in {NOISE_SAMPLES}"));
        checks::image(report);
    }

    fn now_us(&self) -> u64 {
        clock::now_us()
    }

    fn noise(&mut self) -> bool {
        cortex_m::asm::delay(NOISE_GAP_CYCLES);
        self.oscillator.get_random_bit()
    }

    fn terminal(&mut self, port: Port) -> Terminal {
        if port == usb::USB {
            return usb::look_for_terminal();
        }
        // A UART cannot tell whether anyone listens, so it has a terminal from the start.
        let was_greeted = core::mem::replace(&mut self.greeted[port as usize], true);
        if was_greeted { Terminal::Present } else { Terminal::Arrived }
    }

    fn with_buffers<R>(&mut self, port: Port, action: impl FnOnce(&mut Buffers) -> R) -> R {
        shared::with_buffers(port, action)
    }

    fn service(&mut self, port: Port) {
        if port == usb::USB { usb::service() } else { uart::service(port) }
    }

    fn last_unpaced_input_us(&self) -> u64 {
        uart::last_input_us()
    }

    fn set_led(&mut self, is_lit: bool) {
        if let Some(led) = &mut self.led {
            let Ok(()) = led.set_state(is_lit.into());
        }
    }

    fn feed_watchdog(&mut self) {
        self.watchdog.feed();
    }

    fn sleep(&mut self) {
        sleep::until_woken();
    }

    fn is_bootloader_wanted(&self) -> bool {
        usb::is_bootloader_wanted()
    }

    fn enter_bootloader(&mut self) -> ! {
        chip::enter_bootloader()
    }
}
