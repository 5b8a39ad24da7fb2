//! The USB serial port, driven by its interrupt.

use rp2040_hal::pac::{Interrupt, USBCTRL_REGS, interrupt};
use rp2040_hal::usb::UsbBus;
use usb_device::bus::UsbBusAllocator;
use usb_device::class::{ControlOut, UsbClass};
use usb_device::control::RequestType;
use usb_device::device::{
    StringDescriptors, UsbDevice, UsbDeviceBuilder, UsbDeviceState, UsbVidPid,
};
use usb_device::endpoint::EndpointAddress;
use usbd_serial::CdcAcmClass;

use super::board::USB;
use super::buffers::{self, Buffers, Shared};
use super::{clock, sleep};
use crate::presence::Presence;

/// The identifier that V-USB shares out for serial devices, which need no driver of their own.
const IDENTIFIER: UsbVidPid = UsbVidPid(0x16c0, 0x27dd);
const PACKET_BYTES: u8 = 64;

static PORT: Shared<Usb> = Shared::new();

pub(super) fn start(bus: &'static UsbBusAllocator<UsbBus>) {
    let serial = CdcAcmClass::new(bus, PACKET_BYTES.into());
    let names = [StringDescriptors::default().manufacturer("Parlour").product("Parlour")];
    let device = UsbDeviceBuilder::new(bus, IDENTIFIER)
        .composite_with_iads()
        .strings(&names)
        // With a smaller size Windows may fail to enumerate an RP2040.
        .and_then(|builder| builder.max_packet_size_0(PACKET_BYTES));
    let device = defmt::unwrap!(device.ok()).build();
    let watcher = Watcher { presence: Presence::Absent, unread_since: None };
    PORT.start(Usb { device, serial, watcher }, Interrupt::USBCTRL_IRQ);
}

/// Whether a terminal is there, and whether it has just come and needs a screen.
pub(super) fn look_for_terminal() -> (Presence, bool) {
    PORT.with(Usb::look_for_terminal).unwrap_or((Presence::Absent, false))
}

/// Starts on new output, and takes input for which there was no room before.
pub(super) fn service() {
    PORT.with(Usb::service);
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
    watcher: Watcher,
}

impl Usb {
    fn handle_interrupt(&mut self) {
        self.device.poll(&mut [&mut self.watcher, &mut self.serial]);
        self.service();
    }

    fn look_for_terminal(&mut self) -> (Presence, bool) {
        let before = self.watcher.presence;
        let mut presence = Presence::Absent;
        if self.device.state() == UsbDeviceState::Configured {
            presence = before.advance(clock::now_ms(), self.watcher.unread_since);
            if presence.needs_probe() {
                self.send(&[]);
            }
        }
        self.watcher.presence = presence;

        let has_arrived = presence == Presence::Present && before != Presence::Present;
        if has_arrived {
            buffers::with(USB, |buffers| buffers.outbox.clear());
        }
        (presence, has_arrived)
    }

    fn service(&mut self) {
        buffers::with(USB, |buffers| {
            self.receive(buffers);
            if self.watcher.presence == Presence::Present {
                self.transmit(buffers);
            }
        });
    }

    /// A packet that is left in its endpoint makes the host wait, so USB loses no input.
    fn receive(&mut self, Buffers { inbox, .. }: &mut Buffers) {
        let mut packet = [0; PACKET_BYTES as usize];
        if inbox.room() < packet.len() {
            self.silence_waiting_packet();
        } else if let Ok(length) = self.serial.read_packet(&mut packet) {
            packet[..length].iter().for_each(|&byte| inbox.push(byte));
        }
    }

    /// The HAL keeps the interrupt raised until a packet is read, which would starve the console.
    fn silence_waiting_packet(&self) {
        let out_bit = 2 << (2 * self.serial.read_ep().address().index());
        // SAFETY: a write clears this one flag. The HAL finds a packet by the endpoint's own
        // control word, and cannot run meanwhile, as interrupts are off.
        unsafe { USBCTRL_REGS::steal().buff_status().write(|flags| flags.bits(out_bit)) };
    }

    fn transmit(&mut self, Buffers { outbox, .. }: &mut Buffers) {
        let (bytes, _) = outbox.as_slices();
        // A host holds a full packet back until more follows, so none is full.
        let length = bytes.len().min(usize::from(PACKET_BYTES) - 1);
        if length > 0 && self.send(&bytes[..length]) {
            for _ in 0..length {
                outbox.pop_front();
            }
        }
    }

    /// False while the packet before is still out.
    fn send(&mut self, packet: &[u8]) -> bool {
        let is_sent =
            self.watcher.unread_since.is_none() && self.serial.write_packet(packet).is_ok();
        if is_sent {
            self.watcher.unread_since = Some(clock::now_ms());
        }
        is_sent
    }
}

/// Sees what the host does before the serial class answers it.
struct Watcher {
    presence: Presence,
    /// When the packet that the host has yet to fetch was sent.
    unread_since: Option<u64>,
}

impl UsbClass<UsbBus> for Watcher {
    fn reset(&mut self) {
        *self = Self { presence: Presence::Absent, unread_since: None };
    }

    /// A program sets the speed or the control lines as it opens or closes the port.
    fn control_out(&mut self, transfer: ControlOut<UsbBus>) {
        if transfer.request().request_type == RequestType::Class {
            self.presence = Presence::Settling(clock::now_ms());
        }
    }

    /// The serial class sends no notifications, so this is always its data endpoint.
    fn endpoint_in_complete(&mut self, _: EndpointAddress) {
        self.unread_since = None;
    }
}
