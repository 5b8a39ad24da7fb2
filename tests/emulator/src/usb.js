// The USB device controller, and a computer with a serial driver on the other end of the cable.
// rp2040js has both, but its host takes every packet at once and cannot be unplugged.

import { BasePeripheral } from "rp2040js";
import { Fault } from "./chip.js";

/** @import { Chip } from "./chip.js" */
/** @import { Terminal } from "./terminal.js" */
/** @typedef {Generator<undefined, void, void>} Task A host's job; it yields while it must wait. */

const BASE = 0x50110;
const IRQ = 5;
const PACKET_BYTES = 64;
/** About what a full packet takes at 12 Mbit/s. */
const PACKET_NANOS = 50_000;

const ADDRESS = 0x00;
const SIE_CONTROL = 0x4c;
const SIE_STATUS = 0x50;
const BUFFER_STATUS = 0x58;
const INTERRUPTS_ENABLED = 0x90;
const INTERRUPTS = 0x98;

const PULL_UP = 1 << 16;
const SUSPENDED = 1 << 4;
const SETUP_RECEIVED = 1 << 17;
const BUS_RESET = 1 << 19;

const LENGTH = 0x3ff;
const AVAILABLE = 1 << 10;
const DATA1 = 1 << 13;
const FULL = 1 << 15;

const IN = 0x80;
const CLASS_TO_INTERFACE = 0x21;
const SET_ADDRESS = 5;
const GET_DESCRIPTOR = 6;
const SET_CONFIGURATION = 9;
const SET_LINE_CODING = 0x20;
const SET_CONTROL_LINE_STATE = 0x22;
const LINE_CODING = [0x00, 0xc2, 0x01, 0x00, 0, 0, 8];

/** The controller's registers and buffers, as the chip and the bus each see them. */
class Controller extends BasePeripheral {
  onChange = () => {};
  /** @type {Map<number, number>} */
  #registers = new Map();

  /** @param {number} offset @returns {number} */
  readUint32(offset) {
    if (offset !== INTERRUPTS) return this.#registers.get(offset) ?? 0;
    const status = this.readUint32(SIE_STATUS);
    const raw =
      (this.readUint32(BUFFER_STATUS) ? 1 << 4 : 0) |
      (status & BUS_RESET ? 1 << 12 : 0) |
      (status & SUSPENDED ? 1 << 14 : 0) |
      (status & SETUP_RECEIVED ? 1 << 16 : 0);
    return raw & this.readUint32(INTERRUPTS_ENABLED);
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  writeUint32(offset, value) {
    const clears = offset === SIE_STATUS || offset === BUFFER_STATUS;
    this.#set(offset, clears ? this.readUint32(offset) & ~this.rawWriteValue : value);
    this.onChange();
  }

  /**
   * @param {number} offset
   * @param {number} bits
   */
  raise(offset, bits) {
    this.#set(offset, this.readUint32(offset) | bits);
  }

  /**
   * One transaction: the packet that was moved, or nothing if the device was not ready.
   * @param {number} endpoint its address, with `IN` for packets to the host
   * @param {number[]} data what to send to an OUT endpoint
   */
  transact(endpoint, data = []) {
    const { usbDPRAM: memory, usbDPRAMView: view } = this.rp2040;
    const index = 2 * (endpoint & ~IN) + (endpoint & IN ? 0 : 1);
    const control = view.getUint32(0x80 + 4 * index, true);
    if (!(control & AVAILABLE)) return undefined;
    const buffer = index < 2 ? 0x100 : view.getUint16(4 * index, true);
    const length = endpoint & IN ? control & LENGTH : data.length;
    memory.set(data, buffer);
    const done = (control & ~(AVAILABLE | FULL | LENGTH)) | length | (endpoint & IN ? 0 : FULL);
    view.setUint32(0x80 + 4 * index, done, true);
    this.raise(BUFFER_STATUS, 1 << index);
    return { bytes: [...memory.subarray(buffer, buffer + length)], odd: (control & DATA1) !== 0 };
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  #set(offset, value) {
    this.#registers.set(offset, value);
    this.rp2040.setInterrupt(IRQ, this.readUint32(INTERRUPTS) !== 0);
  }
}

export class UsbHost {
  /** Whether the host fetches output. A driver does so while a program has the port open. */
  #reading = false;
  /** @type {Task[]} */
  #tasks = [];
  /** @type {{ in: number, out: number } | undefined} The data endpoints, once configured. */
  #endpoints;
  /** @type {Map<number, boolean>} Whether each endpoint's last packet was DATA1. */
  #toggles = new Map();
  #scheduled = false;
  #address = 0;
  #chip;
  #controller;
  #terminal;
  #now;
  #alarm;

  /**
   * @param {Chip} chip
   * @param {Terminal} terminal
   * @param {() => number} now
   */
  constructor(chip, terminal, now) {
    this.#chip = chip;
    this.#terminal = terminal;
    this.#now = now;
    this.#alarm = chip.time.createAlarm(() => this.#step());
    this.#controller = new Controller(chip, "USB");
    chip.peripherals[BASE] = this.#controller;
    const wake = () => this.#wake();
    this.#controller.onChange = wake;
    chip.usbCtrl.DPRAMUpdated = wake;
    terminal.onTyped = wake;
  }

  get isBusy() {
    return this.#scheduled;
  }

  /** Connects the cable. The host configures the device, but no program has the port open. */
  plug() {
    this.#start(this.#enumerate());
  }

  /** Pulls the cable from a board that has power of its own. */
  unplug() {
    this.#tasks = [];
    this.#endpoints = undefined;
    this.#reading = false;
    this.#controller.raise(SIE_STATUS, SUSPENDED);
  }

  /** Opens the port as a terminal program does. */
  open({ dtr = true } = {}) {
    this.#start(this.#control(CLASS_TO_INTERFACE, SET_LINE_CODING, 0, LINE_CODING));
    if (dtr) this.#start(this.#control(CLASS_TO_INTERFACE, SET_CONTROL_LINE_STATE, 3));
    this.setReading(true);
  }

  close({ dtr = true } = {}) {
    if (dtr) this.#start(this.#control(CLASS_TO_INTERFACE, SET_CONTROL_LINE_STATE, 0));
    this.setReading(false);
  }

  /**
   * Stalls the port or lets it flow, with no word to the device.
   * @param {boolean} reading
   */
  setReading(reading) {
    this.#reading = reading;
    this.#wake();
  }

  /** @param {Task} task */
  #start(task) {
    this.#tasks.push(task);
    this.#wake();
  }

  #wake() {
    if (!this.#scheduled) this.#alarm.schedule(PACKET_NANOS);
    this.#scheduled = true;
  }

  #step() {
    this.#scheduled = false;
    if (this.#tasks.length > 0) {
      if (this.#tasks[0].next().done) {
        this.#tasks.shift();
        this.#wake();
      }
    } else if (this.#endpoints) {
      this.#moveData(this.#endpoints);
    }
  }

  /** @param {{ in: number, out: number }} endpoints */
  #moveData(endpoints) {
    const terminal = this.#terminal;
    const packet = terminal.typed.slice(0, PACKET_BYTES);
    if (packet.length > 0 && this.#bulk(endpoints.out, packet)) {
      terminal.typed.splice(0, packet.length);
      terminal.sentAt = this.#now();
    }
    for (const byte of (this.#reading && this.#bulk(endpoints.in)) || []) {
      terminal.shownAt = this.#now();
      terminal.onByte(byte);
    }
  }

  /**
   * @param {number} endpoint
   * @param {number[]} [data]
   */
  #bulk(endpoint, data) {
    const packet = this.#controller.transact(endpoint, data);
    if (!packet) return undefined;
    if (packet.odd === (this.#toggles.get(endpoint) ?? true)) throw new Fault("USB: wrong toggle");
    this.#toggles.set(endpoint, packet.odd);
    return packet.bytes;
  }

  /** @returns {Task} */
  *#enumerate() {
    const controller = this.#controller;
    while (!(controller.readUint32(SIE_CONTROL) & PULL_UP)) yield;
    controller.raise(SIE_STATUS, BUS_RESET);
    while (controller.readUint32(SIE_STATUS) & BUS_RESET) yield;
    this.#address = 0;
    this.#toggles.clear();
    yield* this.#describe(1);
    yield* this.#control(0, SET_ADDRESS, 7);
    this.#address = 7;
    const descriptors = yield* this.#describe(2);
    const endpoints = { in: 0, out: 0 };
    for (let at = 0; at < descriptors.length; at += descriptors[at]) {
      const [, kind, address, type] = descriptors.slice(at);
      const isBulkEndpoint = kind === 5 && type === 2;
      if (isBulkEndpoint) endpoints[address & IN ? "in" : "out"] = address;
    }
    yield* this.#control(0, SET_CONFIGURATION, 1);
    // Linux sets the line of every serial device that it finds, with no program behind it.
    yield* this.#control(CLASS_TO_INTERFACE, SET_LINE_CODING, 0, LINE_CODING);
    this.#endpoints = endpoints;
  }

  /** @param {number} kind */
  *#describe(kind) {
    yield* this.#setup([IN, GET_DESCRIPTOR, 0, kind, 0, 0, 255, 0]);
    const bytes = [];
    for (let length = PACKET_BYTES; length === PACKET_BYTES; ) {
      const packet = yield* this.#await(IN);
      bytes.push(...packet);
      length = packet.length;
    }
    yield* this.#await(0);
    return bytes;
  }

  /**
   * @param {number} type
   * @param {number} request
   * @param {number} value
   * @param {number[]} data
   * @returns {Task}
   */
  *#control(type, request, value, data = []) {
    yield* this.#setup([type, request, value, 0, 0, 0, data.length, 0]);
    if (data.length > 0) yield* this.#await(0, data);
    yield* this.#await(IN);
  }

  /**
   * @param {number[]} packet
   * @returns {Task}
   */
  *#setup(packet) {
    const controller = this.#controller;
    const lastTransferIsHandled = () => (controller.readUint32(BUFFER_STATUS) & 3) === 0;
    while (!lastTransferIsHandled() || controller.readUint32(ADDRESS) !== this.#address) yield;
    this.#chip.usbDPRAM.set(packet);
    controller.raise(SIE_STATUS, SETUP_RECEIVED);
    while (controller.readUint32(SIE_STATUS) & SETUP_RECEIVED) yield;
  }

  /**
   * @param {number} endpoint
   * @param {number[]} [data]
   */
  *#await(endpoint, data) {
    for (;;) {
      const packet = this.#controller.transact(endpoint, data);
      if (packet) return packet.bytes;
      yield;
    }
  }
}
