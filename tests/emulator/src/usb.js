// A computer with a serial driver, on the other end of the USB cable.
//
// It keeps the bus's time. A packet takes as long as its bits do at 12 Mbit/s, and the computer
// begins a transfer of its own only at the start of a frame, once a millisecond.

import { Fault, NANOS_PER_MS } from "./hardware.js";
import {
  ADDRESS,
  BUFFER_STATUS,
  BUS_RESET,
  Controller,
  IN,
  PULL_UP,
  SETUP_RECEIVED,
  SIE_CONTROL,
  SIE_STATUS,
  SUSPENDED,
} from "./usb-controller.js";

/** @import { Chip } from "./hardware.js" */
/** @import { Terminal } from "./terminal.js" */
/** @typedef {Generator<undefined, void, void>} Task A host's job; it yields while it must wait. */

const PACKET_BYTES = 64;
const BYTE_NANOS = 8e9 / 12e6;
/** The token, the checksum, the handshake and the gaps between them. */
const OVERHEAD_BYTES = 13;
const FRAME_NANOS = NANOS_PER_MS;

const CLASS_TO_INTERFACE = 0x21;
const SET_ADDRESS = 5;
const GET_DESCRIPTOR = 6;
const SET_CONFIGURATION = 9;
const SET_LINE_CODING = 0x20;
const SET_CONTROL_LINE_STATE = 0x22;
const [DEVICE, CONFIGURATION, STRING] = [1, 2, 3];

export class UsbHost {
  /** What the device said of itself when it was plugged in. */
  device = { vendor: 0, product: 0, serialNumber: "" };
  /** The longest packet of output so far. */
  longestPacket = 0;
  /** Whether the host fetches output. A driver does so while a program has the port open. */
  #reading = false;
  /** @type {Task[]} */
  #tasks = [];
  /** @type {{ in: number, out: number } | undefined} The data endpoints, once configured. */
  #endpoints;
  /** @type {Map<number, boolean>} Whether each endpoint's last packet was DATA1. */
  #toggles = new Map();
  #scheduled = false;
  /** @type {(() => void) | undefined} Completes the transaction that is on the wire. */
  #transaction;
  /** When the host may begin to send what was typed. */
  #sendAt = 0;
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
    this.#controller = new Controller(chip);
    const wake = () => this.#wake();
    this.#controller.onWrite = wake;
    chip.usbCtrl.DPRAMUpdated = wake;
    terminal.onTyped = () => {
      if (this.#sendAt < chip.time.nanos) this.#sendAt = chip.time.nanos + this.#toNextFrame;
      wake();
    };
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
    this.#transaction = undefined;
    this.#reading = false;
    this.#controller.raise(SIE_STATUS, SUSPENDED);
  }

  /** Opens the port as a terminal program does. */
  open({ dtr = true } = {}) {
    this.setSpeed(115_200);
    if (dtr) this.setLines(true);
    this.setReading(true);
  }

  close({ dtr = true } = {}) {
    if (dtr) this.setLines(false);
    this.setReading(false);
  }

  /** @param {number} baud */
  setSpeed(baud) {
    this.#start(this.#setSpeed(baud));
  }

  /** @param {boolean} isHigh for DTR and RTS */
  setLines(isHigh) {
    this.#start(this.#control(CLASS_TO_INTERFACE, SET_CONTROL_LINE_STATE, isHigh ? 3 : 0));
  }

  /** Fetches the waiting packet just after the processor next reads which buffers are done. */
  fetchBehindStatusRead() {
    this.#controller.onStatusRead = () => {
      this.#controller.onStatusRead = () => {};
      if (this.#endpoints) this.#fetch(this.#endpoints.in);
      this.setReading(true);
    };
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

  get #toNextFrame() {
    return FRAME_NANOS - (this.#chip.time.nanos % FRAME_NANOS) + 1;
  }

  /** Looks at the device again once a packet of this length would have passed. */
  #wake(bytes = 0) {
    if (!this.#scheduled) this.#alarm.schedule((OVERHEAD_BYTES + bytes) * BYTE_NANOS);
    this.#scheduled = true;
  }

  #step() {
    this.#transaction?.();
    this.#transaction = undefined;
    this.#scheduled = false;
    if (this.#tasks.length > 0) {
      if (this.#tasks[0].next().done) {
        this.#tasks.shift();
        this.#wake();
      }
    } else if (this.#endpoints) {
      this.#beginTransaction(this.#endpoints);
    }
  }

  /** @param {{ in: number, out: number }} endpoints */
  #beginTransaction(endpoints) {
    const terminal = this.#terminal;
    const packet = terminal.typed.slice(0, PACKET_BYTES);
    const offered = this.#reading ? this.#controller.offered(endpoints.in) : undefined;
    const canSend = packet.length > 0 && this.#controller.offered(endpoints.out) !== undefined;
    if (canSend && this.#chip.time.nanos >= this.#sendAt) {
      this.#transaction = () => {
        this.#bulk(endpoints.out, packet);
        terminal.typed.splice(0, packet.length);
        terminal.sentAt = this.#now();
      };
      this.#wake(packet.length);
    } else if (offered !== undefined) {
      this.#transaction = () => this.#fetch(endpoints.in);
      this.#wake(offered);
    } else if (canSend) {
      this.#wake();
    }
  }

  /** @param {number} endpoint */
  #fetch(endpoint) {
    const bytes = this.#bulk(endpoint) ?? [];
    this.longestPacket = Math.max(this.longestPacket, bytes.length);
    for (const byte of bytes) this.#terminal.show(byte, this.#now());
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
    while (!(controller.get(SIE_CONTROL) & PULL_UP)) yield;
    controller.raise(SIE_STATUS, BUS_RESET);
    while (controller.get(SIE_STATUS) & BUS_RESET) yield;
    this.#address = 0;
    this.#toggles.clear();
    const device = Buffer.from(yield* this.#describe(DEVICE));
    yield* this.#control(0, SET_ADDRESS, 7);
    this.#address = 7;
    const serial = device[16] ? yield* this.#describe(STRING, device[16]) : [];
    this.device = {
      vendor: device.readUInt16LE(8),
      product: device.readUInt16LE(10),
      serialNumber: Buffer.from(serial).toString("utf16le", 2),
    };
    const descriptors = yield* this.#describe(CONFIGURATION);
    const endpoints = { in: 0, out: 0 };
    for (let at = 0; at < descriptors.length; at += descriptors[at]) {
      const [, kind, address, type] = descriptors.slice(at);
      const isBulkEndpoint = kind === 5 && type === 2;
      if (isBulkEndpoint) endpoints[address & IN ? "in" : "out"] = address;
    }
    yield* this.#control(0, SET_CONFIGURATION, 1);
    // Linux sets the line of every serial device that it finds, with no program behind it.
    yield* this.#setSpeed(9600);
    this.#endpoints = endpoints;
  }

  /** @param {number} baud */
  #setSpeed(baud) {
    const coding = [baud & 0xff, (baud >> 8) & 0xff, baud >> 16, 0, 0, 0, 8];
    return this.#control(CLASS_TO_INTERFACE, SET_LINE_CODING, 0, coding);
  }

  /** @param {number} kind */
  *#describe(kind, index = 0) {
    const english = index ? [0x09, 0x04] : [0, 0];
    yield* this.#setup([IN, GET_DESCRIPTOR, index, kind, ...english, 255, 0]);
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
    const lastTransferIsHandled = () => (controller.get(BUFFER_STATUS) & 3) === 0;
    while (!lastTransferIsHandled() || controller.get(ADDRESS) !== this.#address) yield;
    for (const at = this.#chip.time.nanos + this.#toNextFrame; this.#chip.time.nanos < at; ) {
      this.#wake();
      yield;
    }
    this.#chip.usbDPRAM.set(packet);
    controller.raise(SIE_STATUS, SETUP_RECEIVED);
    while (controller.get(SIE_STATUS) & SETUP_RECEIVED) yield;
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
