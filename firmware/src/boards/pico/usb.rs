//! The USB serial port, driven by its interrupt.

use hal::pac::{Interrupt, interrupt};
use hal::usb::UsbBus;
use parlour_core::console::Port;
use usb_device::bus::UsbBusAllocator;
use usb_device::class::{ControlOut, UsbClass};
use usb_device::control::RequestType;
use usb_device::device::{
    StringDescriptors, UsbDevice, UsbDeviceBuilder, UsbDeviceState, UsbVidPid,
};
use usbd_serial::CdcAcmClass;

use super::shared::{Shared, with_buffers};
use super::{clock, sleep};
use crate::boards::chip::{USB_PRODUCT_ID, UsbMemory, UsbRegisters, hal};
use crate::serial::presence::Presence;
use crate::serial::{Buffers, Terminal};

pub(super) const USB: Port = Port::Third;

/// Raspberry Pi's identifier for a plain serial port on its chip. The strings tell whose it is.
const IDENTIFIER: UsbVidPid = UsbVidPid(0x2e8a, USB_PRODUCT_ID);
const PACKET_BYTES: u8 = 64;
/// Erratum RP2040-E15: behind a Raspberry Pi 4, a packet of over 50 bytes can hang the controller.
/// A host also holds a full packet back until more follows.
const SENT_BYTES: usize = 48;
/// Setting this speed asks for the boot loader, as with Arduino and the Pico SDK.
const BOOTLOADER_BAUD: u32 = 1200;

static PORT: Shared<Usb> = Shared::new();

pub(super) fn start(bus: UsbBus, serial_number: &'static str) {
    let bus = cortex_m::singleton!(: UsbBusAllocator<UsbBus> = UsbBusAllocator::new(bus));
    let bus = &*defmt::unwrap!(bus);
    let serial = CdcAcmClass::new(bus, PACKET_BYTES.into());
    let names = StringDescriptors::default().manufacturer("Parlour").product("Parlour");
    let device = UsbDeviceBuilder::new(bus, IDENTIFIER)
        .composite_with_iads()
        .strings(&[names.serial_number(serial_number)])
        // With a smaller size Windows may fail to enumerate an RP2040.
        .and_then(|builder| builder.max_packet_size_0(PACKET_BYTES));
    let device = defmt::unwrap!(device.ok()).build();
    let usb = Usb { device, serial, presence: Presence::Absent, sent_ms: 0 };
    PORT.start(usb, Interrupt::USBCTRL_IRQ);
}

pub(super) fn look_for_terminal() -> Terminal {
    PORT.with(Usb::look_for_terminal).unwrap_or(Terminal::Absent)
}

/// Starts on new output, and takes input for which there was no room before.
pub(super) fn service() {
    PORT.with(Usb::service);
}

pub(super) fn is_bootloader_wanted() -> bool {
    PORT.with(|usb| usb.serial.line_coding().data_rate()) == Some(BOOTLOADER_BAUD)
}

#[interrupt]
fn USBCTRL_IRQ() {
    // Called through a pointer for the sake of emulators built on rp2040js, which enters a handler
    // with an odd program counter and misreads jump tables until such a call.
    PORT.with(core::hint::black_box(Usb::handle_interrupt as fn(&mut Usb)));
    sleep::wake();
}

struct Usb {
    device: UsbDevice<'static, UsbBus>,
    serial: CdcAcmClass<'static, UsbBus>,
    presence: Presence,
    /// When the last packet was sent.
    sent_ms: u64,
}

/// The HAL copies by words, and the controller's memory takes none that are misaligned.
#[repr(align(4))]
struct Packet([u8; PACKET_BYTES as usize]);

impl Usb {
    fn handle_interrupt(&mut self) {
        let (mut events, had_dtr) = (Events::default(), self.serial.dtr());
        self.device.poll(&mut [&mut events, &mut self.serial]);
        if events.was_reset {
            self.presence = Presence::Absent;
        } else if events.had_request {
            let hung_up = had_dtr && !self.serial.dtr();
            self.presence = self.presence.after_request(now_ms(), self.unread_since(), hung_up);
        }
        self.service();
    }

    fn look_for_terminal(&mut self) -> Terminal {
        let before = core::mem::replace(&mut self.presence, Presence::Absent);
        if self.device.state() == UsbDeviceState::Configured {
            let now = now_ms();
            self.presence = before.advance(now, self.unread_since());
            if self.presence.needs_probe(now - self.sent_ms) {
                self.send(&[]);
            }
        }
        match self.presence {
            Presence::Absent => Terminal::Absent,
            Presence::Settling(_) | Presence::Probing(_) => Terminal::Coming,
            Presence::Present if before == Presence::Present => Terminal::Present,
            Presence::Present => {
                // Before the interrupt can send what was meant for another terminal.
                with_buffers(USB, Buffers::drop_output);
                Terminal::Arrived
            }
        }
    }

    fn service(&mut self) {
        with_buffers(USB, |buffers| {
            self.receive(buffers);
            if self.presence == Presence::Present && !self.is_packet_out() {
                self.transmit(buffers);
            }
        });
    }

    /// A packet that is left in its endpoint makes the host wait, so USB loses no input.
    fn receive(&mut self, buffers: &mut Buffers) {
        let Packet(packet) = &mut Packet([0; _]);
        if buffers.inbox.room() < packet.len() {
            self.silence_waiting_packet();
        } else if let Ok(length) = self.serial.read_packet(packet) {
            let now = clock::now_us();
            packet[..length].iter().for_each(|&byte| buffers.receive(byte, now));
        }
    }

    /// The HAL keeps the interrupt raised until a packet is read, which would starve the console.
    fn silence_waiting_packet(&self) {
        let out_bit = 2 << (2 * self.serial.read_ep().address().index());
        // SAFETY: a write clears this one flag. The HAL finds a packet by the endpoint's own
        // control word, and cannot run meanwhile, as interrupts are off.
        unsafe { UsbRegisters::steal().buff_status().write(|flags| flags.bits(out_bit)) };
    }

    fn transmit(&mut self, buffers: &mut Buffers) {
        let Packet(packet) = &mut Packet([0; _]);
        let slots = packet[..SENT_BYTES].iter_mut();
        let waiting = buffers.output().into_iter().flatten();
        let length = slots.zip(waiting).map(|(slot, &byte)| *slot = byte).count();
        if length > 0 && self.send(&packet[..length]) {
            buffers.sent(length, clock::now_us());
        }
    }

    /// False while the packet before is still out.
    fn send(&mut self, packet: &[u8]) -> bool {
        let is_sent = self.serial.write_packet(packet).is_ok();
        if is_sent {
            self.sent_ms = now_ms();
        }
        is_sent
    }

    /// When the packet that the host has yet to fetch was sent.
    fn unread_since(&self) -> Option<u64> {
        self.is_packet_out().then_some(self.sent_ms)
    }

    /// Asks the endpoint itself. The HAL's word of a fetched packet is lost if the host fetches it
    /// while the HAL looks at another event.
    fn is_packet_out(&self) -> bool {
        let index = 2 * self.serial.write_ep().address().index();
        // SAFETY: reading a control word changes nothing.
        unsafe { UsbMemory::steal() }.ep_buffer_control(index).read().available_0().bit_is_set()
    }
}

fn now_ms() -> u64 {
    clock::now_us() / 1000
}

/// What the host did during one poll, as seen before the serial class answers it.
#[derive(Default)]
struct Events {
    was_reset: bool,
    /// It set the speed or the control lines.
    had_request: bool,
}

impl UsbClass<UsbBus> for Events {
    fn reset(&mut self) {
        self.was_reset = true;
    }

    fn control_out(&mut self, transfer: ControlOut<UsbBus>) {
        self.had_request |= transfer.request().request_type == RequestType::Class;
    }
}
