//! UART0 and UART1 at 115200 8N1, driven by their interrupts.
//!
//! The HAL sets them up. Their FIFOs are then read here, because the HAL's reader does not say
//! where in the stream an overrun was.

use parlour_core::console::Port;

use hal::fugit::{HertzU32, RateExtU32};
use hal::gpio::bank0::{Gpio0, Gpio1, Gpio4, Gpio5};
use hal::gpio::{FunctionNull, FunctionUart, Pin, PullDown, PullUp};
use hal::pac::uart0::RegisterBlock;
use hal::pac::{self, Interrupt, RESETS, interrupt};
use hal::uart::{DataBits, StopBits, UartConfig, UartDevice, UartPeripheral, ValidUartPinout};

use super::shared::{Shared, with_buffers};
use super::{clock, sleep};
use crate::boards::chip::hal;
use crate::serial::Buffers;

pub(super) const UART0: Port = Port::First;
pub(super) const UART1: Port = Port::Second;

const BAUD: u32 = 115_200;
const FIFO_BYTES: usize = 32;
/// A break this long after the last byte cut nothing short: an adapter was plugged in or out.
const IDLE_US: u64 = 50_000;

static FIRST: Shared<Uart<pac::UART0>> = Shared::new();
static SECOND: Shared<Uart<pac::UART1>> = Shared::new();

type Unused<Id> = Pin<Id, FunctionNull, PullDown>;

pub(super) fn start_first(
    device: pac::UART0,
    (tx, rx): (Unused<Gpio0>, Unused<Gpio1>),
    clock: HertzU32,
    resets: &mut RESETS,
) {
    // The pull-up holds an unwired pin at the idle level, where it would otherwise read noise.
    let pins = (tx.into_function::<FunctionUart>(), rx.reconfigure::<FunctionUart, PullUp>());
    FIRST.start(Uart::new(device, pins, UART0, clock, resets), Interrupt::UART0_IRQ);
}

pub(super) fn start_second(
    device: pac::UART1,
    (tx, rx): (Unused<Gpio4>, Unused<Gpio5>),
    clock: HertzU32,
    resets: &mut RESETS,
) {
    let pins = (tx.into_function::<FunctionUart>(), rx.reconfigure::<FunctionUart, PullUp>());
    SECOND.start(Uart::new(device, pins, UART1, clock, resets), Interrupt::UART1_IRQ);
}

/// Starts on new output. The transmit interrupt comes only from a FIFO that has been filled.
pub(super) fn service(port: Port) {
    if port == UART0 {
        FIRST.with(Uart::service)
    } else {
        SECOND.with(Uart::service)
    };
}

/// When either UART last received a byte.
pub(super) fn last_input_us() -> u64 {
    let (first, second) = (FIRST.with(|uart| uart.input_us), SECOND.with(|uart| uart.input_us));
    first.max(second).unwrap_or(0)
}

#[interrupt]
fn UART0_IRQ() {
    FIRST.with(Uart::service);
}

#[interrupt]
fn UART1_IRQ() {
    SECOND.with(Uart::service);
}

struct Uart<D> {
    device: D,
    port: Port,
    input_us: u64,
}

impl<D: UartDevice> Uart<D> {
    fn new(
        device: D,
        pins: impl ValidUartPinout<D>,
        port: Port,
        clock: HertzU32,
        resets: &mut RESETS,
    ) -> Self {
        let config = UartConfig::new(BAUD.Hz(), DataBits::Eight, None, StopBits::One);
        let uart = UartPeripheral::new(device, pins, resets).enable(config, clock);
        let mut uart = defmt::unwrap!(uart.ok());
        uart.enable_rx_interrupt();
        Self { device: uart.free().0, port, input_us: 0 }
    }

    fn service(&mut self) {
        with_buffers(self.port, |buffers| {
            if self.device.uartfr().read().rxfe().bit_is_clear() {
                receive(&self.device, buffers, &mut self.input_us);
                sleep::wake();
            }
            transmit(&self.device, buffers);
        });
    }
}

fn receive(uart: &RegisterBlock, buffers: &mut Buffers, input_us: &mut u64) {
    let now = clock::now_us();
    for _ in 0..FIFO_BYTES {
        if uart.uartfr().read().rxfe().bit_is_set() {
            break;
        }
        let word = uart.uartdr().read();
        if word.oe().bit_is_set() {
            buffers.inbox.push_gap();
        }
        if word.be().bit_is_set() && (*input_us == 0 || now >= *input_us + IDLE_US) {
            continue;
        }
        *input_us = now;
        // A break is a framing error too.
        if word.fe().bit_is_set() {
            buffers.inbox.push_gap();
        } else {
            buffers.receive(word.data().bits(), now);
        }
    }
    // Only a full FIFO overruns, and it keeps its bytes. So the gap follows the 32 just read.
    if uart.uartris().read().oeris().bit_is_set() {
        uart.uarticr().write(|clear| clear.oeic().clear_bit_by_one());
        buffers.inbox.push_gap();
    }
}

fn transmit(uart: &RegisterBlock, buffers: &mut Buffers) {
    let mut sent = 0;
    'parts: for part in buffers.output() {
        for &byte in part {
            if uart.uartfr().read().txff().bit_is_set() {
                break 'parts;
            }
            // SAFETY: the data field takes any byte.
            uart.uartdr().write(|word| unsafe { word.data().bits(byte) });
            sent += 1;
        }
    }
    if sent > 0 {
        buffers.sent(sent, clock::now_us());
    }
    uart.uartimsc().modify(|_, mask| mask.txim().bit(!buffers.output()[0].is_empty()));
}
