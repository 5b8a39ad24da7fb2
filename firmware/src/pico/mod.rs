//! Start-up, and the loop that runs the console.
//!
//! Interrupts only move bytes between the ports and their buffers. All else happens in the main
//! loop, which sleeps until an interrupt when it has nothing to do.

mod board;
mod buffers;
mod clock;
mod entropy;
mod fault;
mod flash;
mod led;
mod region;
mod saves;
mod sleep;
mod uart;
mod usb;

use defmt_rtt as _;
use parlour_core::chess::engine::{Engine, Entry, PICO_TABLE_ENTRIES};
use parlour_core::console::{Console, Platform};
use rp2040_hal::fugit::ExtU32;
use rp2040_hal::gpio::Pins;
use rp2040_hal::rosc::RingOscillator;
use rp2040_hal::usb::UsbBus;
use rp2040_hal::{Clock, Sio, Timer, Watchdog, clocks, pac};
use usb_device::bus::UsbBusAllocator;

use board::Board;
use entropy::Entropy;
use led::Led;
use saves::Saves;

const CRYSTAL_HZ: u32 = 12_000_000;

/// Longer than the longest job that cannot feed it: erasing a region of slow flash takes 6.4 s.
const WATCHDOG_SECONDS: u32 = 8;

/// The Battleship player thinks without a pause, so a long screen gets this long to go out first.
const DRAIN_MS: u64 = 250;

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` makes each of these a `&'static mut`, so nothing large passes through the stack.
    static mut CONSOLE: Console = Console::new();
    static mut ENGINE: Engine = Engine::new();
    static mut TABLE: [Entry; PICO_TABLE_ENTRIES] = [Entry::EMPTY; PICO_TABLE_ENTRIES];
    static mut SAVE_BUFFERS: saves::Buffers = saves::Buffers::new();
    static mut USB_BUS: Option<UsbBusAllocator<UsbBus>> = None;

    let mut board = start(SAVE_BUFFERS, USB_BUS);
    board.open_uarts(CONSOLE);

    let mut not_waiting_at = 0;
    loop {
        let traffic = board.pump(CONSOLE);
        let wants_to_think = CONSOLE.wants_to_think().is_some();
        if wants_to_think && (!traffic.backlog || board.now_ms() >= not_waiting_at + DRAIN_MS) {
            board.think(CONSOLE, ENGINE, TABLE);
            not_waiting_at = board.now_ms();
            continue;
        }
        if !wants_to_think {
            not_waiting_at = board.now_ms();
        }
        if !traffic.moved {
            sleep::until_woken();
        }
    }
}

/// Brings up the clocks at 125 MHz, and every peripheral.
#[inline(never)] // Its locals are large, and `main` never gives its stack back.
fn start(
    save_buffers: &'static mut saves::Buffers,
    usb_bus: &'static mut Option<UsbBusAllocator<UsbBus>>,
) -> Board {
    let mut chip = defmt::unwrap!(pac::Peripherals::take());
    let resets = &mut chip.RESETS;
    let by_watchdog = chip.WATCHDOG.reason().read().bits() != 0;
    let mut watchdog = Watchdog::new(chip.WATCHDOG);
    let clocks = clocks::init_clocks_and_plls(
        CRYSTAL_HZ,
        chip.XOSC,
        chip.CLOCKS,
        chip.PLL_SYS,
        chip.PLL_USB,
        resets,
        &mut watchdog,
    );
    let clocks = defmt::unwrap!(clocks.ok());
    watchdog.start(WATCHDOG_SECONDS.secs());
    let mut timer = Timer::new(chip.TIMER, resets, &clocks);
    clock::start(timer);
    defmt::info!("Parlour {=str}; watchdog reset: {}", env!("CARGO_PKG_VERSION"), by_watchdog);

    let pins = Pins::new(chip.IO_BANK0, chip.PADS_BANK0, Sio::new(chip.SIO).gpio_bank0, resets);
    let entropy = Entropy::gather(&RingOscillator::new(chip.ROSC).initialize(), &mut timer);
    // Before the ports listen, as mending flash after a power cut keeps interrupts off.
    let saves = Saves::mount(save_buffers);

    let uart_clock = clocks.peripheral_clock.freq();
    uart::start_first(chip.UART0, (pins.gpio0, pins.gpio1), uart_clock, resets);
    uart::start_second(chip.UART1, (pins.gpio4, pins.gpio5), uart_clock, resets);
    // The Pico does not wire VBUS to the controller, which must be told that it is there.
    let bus = UsbBus::new(chip.USBCTRL_REGS, chip.USBCTRL_DPRAM, clocks.usb_clock, true, resets);
    usb::start(usb_bus.insert(UsbBusAllocator::new(bus)));

    Board::new(watchdog, Led::new(pins.gpio25.into_push_pull_output()), entropy, saves)
}
