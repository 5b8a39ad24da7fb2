// The USB device controller of both chips.

import { Fault, install, Registers } from "./hardware.js";

/** @import { Chip } from "./hardware.js" */

export const ADDRESS = 0x00;
export const SIE_CONTROL = 0x4c;
export const SIE_STATUS = 0x50;
export const BUFFER_STATUS = 0x58;
const INTERRUPTS_ENABLED = 0x90;
const INTERRUPTS = 0x98;

export const PULL_UP = 1 << 16;
export const SUSPENDED = 1 << 4;
export const SETUP_RECEIVED = 1 << 17;
export const BUS_RESET = 1 << 19;

const LENGTH = 0x3ff;
const AVAILABLE = 1 << 10;
const DATA1 = 1 << 13;
const FULL = 1 << 15;

/** In an endpoint's address, for packets to the host. */
export const IN = 0x80;

/** Its registers and buffers, as the chip and the bus each see them. */
export class Controller extends Registers {
  /** Called just after the processor has read which buffers are done. */
  onStatusRead = () => {};
  #chip;

  /** @param {Chip} chip */
  constructor(chip) {
    super("USB");
    this.#chip = chip;
    install(chip, 0x50110000, this);
  }

  /** @param {number} offset */
  readUint32(offset) {
    const value = offset === INTERRUPTS ? this.#interrupts : this.get(offset);
    if (offset === BUFFER_STATUS) this.onStatusRead();
    return value;
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  writeUint32(offset, value) {
    const clears = offset === SIE_STATUS || offset === BUFFER_STATUS;
    this.#change(offset, clears ? this.get(offset) & ~this.rawWriteValue : value);
    this.onWrite(offset);
  }

  /**
   * @param {number} offset
   * @param {number} bits
   */
  raise(offset, bits) {
    this.#change(offset, this.get(offset) | bits);
  }

  /**
   * The length of the buffer that an endpoint offers, or nothing if it would refuse a transaction.
   * @param {number} endpoint
   */
  offered(endpoint) {
    const control = this.#chip.usbDPRAMView.getUint32(0x80 + 4 * indexOf(endpoint), true);
    return control & AVAILABLE ? control & LENGTH : undefined;
  }

  /**
   * One transaction: the packet that was moved, or nothing if the device was not ready.
   * @param {number} endpoint
   * @param {number[]} data what to send to an OUT endpoint
   */
  transact(endpoint, data = []) {
    const { usbDPRAM: memory, usbDPRAMView: view, oscillators } = this.#chip;
    const offered = this.offered(endpoint);
    if (offered === undefined) return undefined;
    if (oscillators.usbHz !== 48e6) throw new Fault("USB: its clock is not at 48 MHz");
    const index = indexOf(endpoint);
    const control = view.getUint32(0x80 + 4 * index, true);
    const buffer = index < 2 ? 0x100 : view.getUint16(4 * index, true);
    const length = endpoint & IN ? offered : data.length;
    memory.set(data, buffer);
    const done = (control & ~(AVAILABLE | FULL | LENGTH)) | length | (endpoint & IN ? 0 : FULL);
    view.setUint32(0x80 + 4 * index, done, true);
    this.raise(BUFFER_STATUS, 1 << index);
    return { bytes: [...memory.subarray(buffer, buffer + length)], odd: (control & DATA1) !== 0 };
  }

  get #interrupts() {
    const status = this.get(SIE_STATUS);
    const raw =
      (this.get(BUFFER_STATUS) ? 1 << 4 : 0) |
      (status & BUS_RESET ? 1 << 12 : 0) |
      (status & SUSPENDED ? 1 << 14 : 0) |
      (status & SETUP_RECEIVED ? 1 << 16 : 0);
    return raw & this.get(INTERRUPTS_ENABLED);
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  #change(offset, value) {
    this.set(offset, value);
    this.#chip.setInterrupt(this.#chip.usbIrq, this.#interrupts !== 0);
  }
}

/** @param {number} endpoint */
function indexOf(endpoint) {
  return 2 * (endpoint & ~IN) + (endpoint & IN ? 0 : 1);
}
