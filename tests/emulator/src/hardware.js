// What every part of the emulator knows of a chip.

import { BasePeripheral } from "rp2040js";

/** @import { Rp2040 } from "./chips/rp2040.js" */
/** @import { Rp2350 } from "./chips/rp2350.js" */
/** @typedef {Rp2040 | Rp2350} Chip */

export const FLASH_START = 0x10000000;
export const RAM_START = 0x20000000;
/** A Pico 2's. A Pico has half as much, and its linker script keeps to that. */
export const FLASH_BYTES = 4 << 20;
export const NANOS_PER_MS = 1e6;

/** The program did something that a board would not survive. */
export class Fault extends Error {}

/** Stops the chip at a `bkpt` or `udf` instruction. */
export class Breakpoint extends Fault {}

/** Stops the chip when the watchdog resets it. */
export class WatchdogReset extends Error {}

/** Stops the instruction that wrote below the stack. The processor then takes a hard fault. */
export class StackOverflow extends Error {}

/** @param {number} address */
export function isFlash(address) {
  return address >= FLASH_START && address < FLASH_START + FLASH_BYTES;
}

/** A block of registers that keep what is written to them. It fits either chip. */
export class Registers extends BasePeripheral {
  /** @type {(offset: number) => void} */
  onWrite = () => {};
  #values;

  /**
   * @param {string} name
   * @param {Record<number, number>} atReset
   */
  constructor(name, atReset = {}) {
    // The base class needs a chip only to complain of registers that it lacks.
    super(/** @type {never} */ (undefined), name);
    this.#values = { ...atReset };
  }

  /** @param {number} offset */
  get(offset) {
    return this.#values[offset] ?? 0;
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  set(offset, value) {
    this.#values[offset] = value >>> 0;
  }

  /** @param {number} offset */
  readUint32(offset) {
    return this.get(offset & 0xfff);
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  writeUint32(offset, value) {
    this.set(offset, value);
    this.onWrite(offset);
  }

  /**
   * Makes a register's value come from `read`.
   * @param {number} at
   * @param {() => number} read
   */
  compute(at, read) {
    const others = this.readUint32.bind(this);
    this.readUint32 = (offset) => (offset === at ? read() >>> 0 : others(offset));
    return this;
  }
}

/**
 * Puts a block of registers at an address, in place of what the emulator's package has there.
 * @template {Registers} T
 * @param {Chip} chip
 * @param {number} address
 * @param {T} registers
 */
export function install(chip, address, registers) {
  Object.assign(chip.peripherals, { [address >>> 12]: registers });
  return registers;
}
