// The RP2040 of rp2040js, made strict: what would fault on a board throws here.

import { BasePeripheral, RP2040, Simulator } from "rp2040js";

export const FLASH_START = 0x10000000;
export const FLASH_BYTES = 2 << 20;
export const RAM_START = 0x20000000;
export const RAM_BYTES = 264 << 10;
export const CYCLES_PER_MS = 125_000;
export const NANOS_PER_MS = 1e6;

const RING_OSCILLATOR = 0x40060;
const RANDOM_BIT = 0x1c;

/** @typedef {Simulator["clock"]} Clock */

/** The program did something that a board would not survive. */
export class Fault extends Error {}

/** Stops the chip at a `bkpt` or `udf` instruction. */
export class Breakpoint extends Fault {}

/** Stops the chip when the watchdog resets it. */
export class WatchdogReset extends Error {}

// rp2040js exports its clock only as a part of its simulator.
const SimulationClock = /** @type {new () => Clock} */ (new Simulator().clock.constructor);

class RingOscillator extends BasePeripheral {
  random = () => 0;

  /** @param {number} offset */
  readUint32(offset) {
    return offset === RANDOM_BIT ? Number(this.random() < 0.5) : 0;
  }

  writeUint32() {}
}

export class Chip extends RP2040 {
  /** @type {((address: number) => void) | null} Sees every instruction fetch and data read. */
  onRead = null;

  /** @param {() => number} random the ring oscillator's noise */
  constructor(random) {
    const clock = new SimulationClock();
    super(clock);
    this.time = clock;

    const oscillator = new RingOscillator(this, "ROSC");
    oscillator.random = random;
    this.peripherals[RING_OSCILLATOR] = oscillator;

    /** @type {(part: string, message: string) => void} */
    const fail = (part, message) => {
      throw new Fault(`${part}: ${message} (pc ${this.core.PC.toString(16)})`);
    };
    /** @type {typeof fail} Other parts warn of every register that they leave out. */
    const failIfFatal = (part, message) => {
      if (part === "RP2040" || part === "CortexM0Core") fail(part, message);
    };
    this.logger = {
      debug() {},
      info() {},
      warn: failIfFatal,
      error: fail,
    };
    // rp2040js keeps a vector's Thumb bit in the program counter, which shifts jump tables.
    const enter = this.core.exceptionEntry.bind(this.core);
    this.core.exceptionEntry = (exception) => {
      enter(exception);
      this.core.PC &= ~1;
    };
    this.onBreak = () => {
      throw new Breakpoint(`breakpoint at ${this.core.PC.toString(16)}`);
    };
    Object.assign(this.peripherals[0x40058], {
      onWatchdogTrigger() {
        throw new WatchdogReset();
      },
    });
  }

  /** @param {number} address */
  readUint32(address) {
    this.onRead?.(address);
    return super.readUint32(address);
  }

  /** @param {number} address */
  readUint16(address) {
    this.onRead?.(address);
    return super.readUint16(address);
  }

  /** @param {number} address */
  readUint8(address) {
    this.onRead?.(address);
    return super.readUint8(address);
  }

  /**
   * @param {number} address
   * @param {number} value
   */
  writeUint32(address, value) {
    if (address >= RAM_START && address < RAM_START + RAM_BYTES && (address & 3) === 0) {
      this.sramView.setInt32(address - RAM_START, value, true);
    } else if (address >>> 0 < FLASH_START + FLASH_BYTES || address & 3) {
      throw new Fault(`bad write to ${address.toString(16)} (pc ${this.core.PC.toString(16)})`);
    } else {
      super.writeUint32(address, value);
    }
  }
}

/** @param {number} address */
export function isFlash(address) {
  return address >= FLASH_START && address < FLASH_START + FLASH_BYTES;
}
