// The RP2040's serial interface to its flash chip, as far as the boot ROM and the loader use it.

import { install, Registers } from "../hardware.js";

/** @import { FlashChip } from "../flash.js" */
/** @import { Chip } from "../hardware.js" */

const [CONTROL, ENABLE, DIVIDER, RECEIVED, STATUS, DATA] = [0x00, 0x08, 0x14, 0x24, 0x28, 0x60];
const CHIP_SELECT = 0x0c;
const FORCED_LOW = 2;
const READ_ONLY_MODE = 3;
const QUAD = 2;
/** Not busy, with nothing left to send. */
const IDLE = 0b110;

export class Ssi extends Registers {
  /** What it takes to fetch a cache line, or 0 while flash is not mapped. */
  missCycles = 0;
  /** @type {number[]} */
  #received = [];
  #isForced = false;
  #chip;
  #flash;

  /**
   * @param {Chip} chip
   * @param {FlashChip} flash
   */
  constructor(chip, flash) {
    super("SSI");
    this.#chip = chip;
    this.#flash = flash;
    install(chip, 0x18000000, this);
    const pins = install(chip, 0x40018000, new Registers("IO_QSPI"));
    pins.onWrite = () => {
      const override = (pins.get(CHIP_SELECT) >> 8) & 3;
      this.#isForced = override !== 0;
      if (override !== FORCED_LOW) flash.deselect(chip);
    };
  }

  /** @param {number} offset */
  readUint32(offset) {
    if (offset === DATA) return this.#received.shift() ?? 0;
    if (offset === RECEIVED) return this.#received.length;
    if (offset !== STATUS) return super.readUint32(offset);
    // Left to itself, the chip select rises when there is nothing more to send.
    if (!this.#isForced) this.#flash.deselect(this.#chip);
    return IDLE | (this.#received.length > 0 ? 1 << 3 : 0);
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  writeUint32(offset, value) {
    if (offset !== DATA) this.set(offset, value);
    const control = this.get(CONTROL);
    const isMapped = ((control >> 8) & 3) === READ_ONLY_MODE;
    if (offset === DATA && !isMapped) this.#received.push(this.#flash.exchange(value & 0xff));
    if (!this.get(ENABLE)) this.#received = [];
    // Address, wait and data on four wires; or command, address and data on one.
    const clocks = ((control >> 21) & 3) === QUAD ? 8 + 4 + 16 : 8 + 24 + 64;
    this.missCycles = this.get(ENABLE) && isMapped ? clocks * this.get(DIVIDER) : 0;
  }
}
