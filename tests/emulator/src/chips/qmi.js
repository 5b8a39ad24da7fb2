// The RP2350's serial interface to its flash chip, as far as the boot ROM uses it.

import { install, Registers } from "../hardware.js";

/** @import { FlashChip } from "../flash.js" */
/** @import { Chip } from "../hardware.js" */

const [CONTROL, SEND, RECEIVE, TIMING, FORMAT] = [0x00, 0x04, 0x08, 0x0c, 0x10];
const [DIRECT, SELECTED] = [1 << 0, 1 << 2];
const [SEND_EMPTY, RECEIVE_EMPTY] = [1 << 11, 1 << 16];
const [TWO_BYTES, NO_ANSWER] = [1 << 18, 1 << 20];
const TRANSLATIONS = [0x34, 0x38, 0x3c, 0x40];

export class Qmi extends Registers {
  /** What it takes to fetch a cache line, or 0 while flash is not mapped. */
  missCycles = 0;
  /** @type {number[]} */
  #received = [];
  /** @type {number[]} What waits for direct mode to begin. */
  #toSend = [];
  #chip;
  #flash;

  /**
   * @param {Chip} chip
   * @param {FlashChip} flash
   */
  constructor(chip, flash) {
    super("QMI", { [CONTROL]: 0x01800000, [TIMING]: 0x40000004, [FORMAT]: 0x1000 });
    for (const [index, at] of TRANSLATIONS.entries()) this.set(at, 0x04000000 | (index << 10));
    this.#chip = chip;
    this.#flash = flash;
    install(chip, 0x400d0000, this);
    this.#timeReads();
  }

  /** @param {number} offset */
  readUint32(offset) {
    if (offset === RECEIVE) return this.#received.shift() ?? 0;
    if (offset !== CONTROL) return super.readUint32(offset);
    const waiting = Math.min(this.#received.length, 4);
    return (this.get(CONTROL) | SEND_EMPTY | (waiting ? waiting << 18 : RECEIVE_EMPTY)) >>> 0;
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  writeUint32(offset, value) {
    if (offset === SEND) {
      this.#toSend.push(value);
    } else {
      this.set(offset, offset === CONTROL ? value & 0xffc000cd : value);
      this.#timeReads();
    }
    for (const word of this.get(CONTROL) & DIRECT ? this.#toSend.splice(0) : []) {
      let answer = this.#flash.exchange(word & 0xff);
      if (word & TWO_BYTES) answer |= this.#flash.exchange((word >> 8) & 0xff) << 8;
      if (!(word & NO_ANSWER)) this.#received.push(answer);
    }
    if (!(this.get(CONTROL) & SELECTED)) this.#flash.deselect(this.#chip);
  }

  /** A board joins reads of neighbouring lines into one, so it is somewhat faster than this. */
  #timeReads() {
    const format = this.get(FORMAT);
    const bits = [
      8 * ((format >> 12) & 1),
      24,
      4 * ((format >> 14) & 3),
      4 * ((format >> 16) & 7),
      64,
    ];
    const clocks = bits.reduce(
      (sum, length, part) => sum + (length >> ((format >> (2 * part)) & 3)),
      0,
    );
    this.missCycles = this.get(CONTROL) & DIRECT ? 0 : clocks * (this.get(TIMING) & 0xff);
  }
}
