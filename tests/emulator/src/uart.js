// A PL011 with its timing, FIFO levels and error flags, which the packages' UARTs leave out.
// A driver that would stall or lose bytes on a board does so here too.

import { Fault, install, Registers } from "./hardware.js";

/** @import { Chip } from "./hardware.js" */
/** @import { Terminal } from "./terminal.js" */

const BAUD = 115_200;
const BIT_NANOS = 1e9 / BAUD;
const BYTE_NANOS = 10 * BIT_NANOS;
const TIMEOUT_NANOS = 32 * BIT_NANOS;
const FIFO_BYTES = 32;
const FIFO_LEVELS = [4, 8, 16, 24, 28];

const DATA = 0x00;
const FLAGS = 0x18;
const DIVISOR = 0x24;
const FRACTION = 0x28;
const LINE_CONTROL = 0x2c;
const CONTROL = 0x30;
const LEVELS = 0x34;
const MASK = 0x38;
const RAW_STATUS = 0x3c;
const MASKED_STATUS = 0x40;
const CLEAR = 0x44;

const RECEIVED = 1 << 4;
const TRANSMITTED = 1 << 5;
const TIMED_OUT = 1 << 6;
const OVERRAN = 1 << 10;

/** Added to a typed byte, it arrives without its stop bit. */
export const FRAMING_ERROR = 1 << 8;
/** Typed as a byte, the line is held low, as while an adapter is plugged in. */
export const BREAK = FRAMING_ERROR | (1 << 10);
const OVERRUN_ERROR = 1 << 11;

const ENABLED = 0x301;
const EIGHT_N_ONE_WITH_FIFOS = 0x70;
const UART_FUNCTION = 2;

export class Uart extends Registers {
  /** Bytes that found the receive FIFO full. */
  overruns = 0;
  /** Sends at once and without set-up, for programs that have no start-up code. */
  ideal = false;

  #status = 0;
  /** @type {number[]} */
  #received = [];
  /** @type {number[]} */
  #toSend = [];
  #overran = false;
  #sending = false;
  #receiving = false;
  #chip;
  #wiring;
  #terminal;
  #now;
  #sent;
  #arrival;
  #timeout;

  /**
   * @param {Chip} chip
   * @param {number} index
   * @param {Terminal} terminal
   * @param {() => number} now
   */
  constructor(chip, index, terminal, now) {
    super(`UART${index}`, { [LEVELS]: 0x12 });
    this.#chip = chip;
    this.#wiring = chip.uartWiring[index];
    this.#terminal = terminal;
    this.#now = now;
    this.#sent = chip.time.createAlarm(() => this.#sendNext());
    this.#arrival = chip.time.createAlarm(() => this.#arrive());
    this.#timeout = chip.time.createAlarm(() => {
      if (this.#received.length > 0) this.#change(TIMED_OUT, 0);
    });
    install(chip, this.#wiring.base, this);
    terminal.onTyped = () => this.#receiveNext();
    this.#receiveNext();
  }

  get isBusy() {
    return this.#sending || this.#receiving || this.#received.length > 0;
  }

  /** @param {number} offset */
  readUint32(offset) {
    switch (offset) {
      case DATA: {
        const word = this.#received.shift() ?? 0;
        const left = this.#received.length;
        this.#change(0, (left < this.#level(3) ? RECEIVED : 0) | (left === 0 ? TIMED_OUT : 0));
        return word;
      }
      case FLAGS:
        return (
          (Number(this.#sending) << 3) |
          (Number(this.#received.length === 0) << 4) |
          (Number(this.#toSend.length === FIFO_BYTES) << 5) |
          (Number(this.#received.length === FIFO_BYTES) << 6) |
          (Number(this.#toSend.length === 0) << 7)
        );
      case RAW_STATUS:
        return this.#status;
      case MASKED_STATUS:
        return this.#status & this.get(MASK);
      default:
        return this.get(offset);
    }
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  writeUint32(offset, value) {
    if (offset === DATA) {
      this.#send(value & 0xff);
    } else if (offset === CLEAR) {
      this.#change(0, this.rawWriteValue);
    } else {
      this.set(offset, value);
      this.#change(0, 0);
    }
  }

  /** Whether a terminal at 115200 8N1 on this UART's pins would be understood. */
  get #isSetUp() {
    const divisor = this.get(DIVISOR) + this.get(FRACTION) / 64;
    return (
      (this.get(CONTROL) & ENABLED) === ENABLED &&
      this.get(LINE_CONTROL) === EIGHT_N_ONE_WITH_FIFOS &&
      Math.abs(this.#chip.oscillators.peripheralHz / (16 * divisor) / BAUD - 1) < 0.02 &&
      this.#wiring.pins.every((pin) => this.#chip.gpio[pin].functionSelect === UART_FUNCTION)
    );
  }

  /** @param {number} byte */
  #send(byte) {
    if (this.ideal) return this.#terminal.onByte(byte);
    if (!this.#isSetUp) throw new Fault(`${this.name} sends, but not at 115200 8N1 on its pins`);
    if (this.#toSend.length === FIFO_BYTES) throw new Fault(`${this.name} is written while full`);
    this.#toSend.push(byte);
    if (this.#toSend.length > this.#level(0)) this.#change(0, TRANSMITTED);
    if (!this.#sending) this.#sendNext();
  }

  #sendNext() {
    const byte = this.#toSend.shift();
    this.#sending = byte !== undefined;
    if (byte === undefined) return;
    // The interrupt comes from passing the level, not from being below it.
    if (this.#toSend.length === this.#level(0)) this.#change(TRANSMITTED, 0);
    this.#terminal.show(byte, this.#now());
    this.#sent.schedule(BYTE_NANOS);
  }

  #receiveNext() {
    if (this.#receiving || this.#terminal.typed.length === 0) return;
    this.#receiving = true;
    this.#arrival.schedule(BYTE_NANOS);
  }

  #arrive() {
    const word = this.#terminal.typed.shift() ?? 0;
    this.#terminal.sentAt = this.#now();
    this.#receiving = false;
    this.#receiveNext();
    if (!this.#isSetUp) return;
    if (this.#received.length === FIFO_BYTES) {
      this.overruns++;
      this.#overran = true;
      this.#change(OVERRAN, 0);
      return;
    }
    this.#received.push(word | (this.#overran ? OVERRUN_ERROR : 0));
    this.#overran = false;
    this.#timeout.schedule(TIMEOUT_NANOS);
    if (this.#received.length >= this.#level(3)) this.#change(RECEIVED, 0);
  }

  /** @param {number} shift 0 for the transmit FIFO, 3 for the receive FIFO */
  #level(shift) {
    return FIFO_LEVELS[(this.get(LEVELS) >> shift) & 7];
  }

  /**
   * @param {number} raised
   * @param {number} cleared
   */
  #change(raised, cleared) {
    this.#status = (this.#status | raised) & ~cleared;
    this.#chip.setInterrupt(this.#wiring.irq, (this.#status & this.get(MASK)) !== 0);
  }
}
