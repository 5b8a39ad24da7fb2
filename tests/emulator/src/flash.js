// The flash chip, a W25Q16JV, as its serial commands see it; and ways of putting a program in it.

import { Fault, FLASH_BYTES, FLASH_START, isFlash, NANOS_PER_MS } from "./hardware.js";

/** @import { Elf } from "./elf.js" */
/** @import { Chip } from "./hardware.js" */

export const SECTOR_BYTES = 4096;
const PAGE_BYTES = 256;

// Typical times.
const PROGRAM_MS = 0.4;
const ERASE_MS = 45;

const [PROGRAM, READ, WRITE_ENABLE, ERASE] = [0x02, 0x03, 0x06, 0x20];
const [READ_STATUS_2, READ_UNIQUE_ID] = [0x35, 0x4b];
const QUAD_ENABLED = 2;
/** Erases of a block, or of the whole chip. */
const LARGE_ERASES = [0x52, 0xd8, 0x60, 0xc7];

/**
 * One page programmed with `data`, or without `data` one sector erased.
 * @typedef {{ offset: number, data?: Uint8Array }} Operation
 */

/** A flash chip as it leaves the factory. */
export function blankFlash() {
  return new Uint8Array(FLASH_BYTES).fill(0xff);
}

/**
 * Writes the parts of `elf` that belong in flash.
 * @param {Uint8Array} flash
 * @param {Elf} elf
 */
export function loadElf(flash, elf) {
  for (const { address, bytes } of elf.segments) {
    if (isFlash(address)) flash.set(bytes, address - FLASH_START);
  }
  return flash;
}

/**
 * Does what the RP2040's boot ROM does with a UF2 file. It erases one sector for each 16 blocks,
 * wherever the other 15 belong (erratum E14).
 * @param {Uint8Array} flash
 * @param {Buffer} uf2
 * @param {number} family the chip's
 */
export function loadUf2(flash, uf2, family) {
  const erased = new Set();
  for (let at = 0; at < uf2.length; at += 512) {
    if (uf2.toString("latin1", at, at + 4) !== "UF2\n") throw new Error("not a UF2 block");
    if (uf2.readUInt32LE(at + 28) !== family) throw new Error("not a UF2 for this chip");
    const offset = uf2.readUInt32LE(at + 12) - FLASH_START;
    const group = uf2.readUInt32LE(at + 20) >> 4;
    if (!erased.has(group)) apply(flash, { offset: offset - (offset % SECTOR_BYTES) });
    erased.add(group);
    apply(flash, { offset, data: uf2.subarray(at + 32, at + 32 + PAGE_BYTES) });
  }
  return flash;
}

/**
 * Carries out an operation, or the part of it that a power cut left time for.
 * @param {Uint8Array} flash
 * @param {Operation} operation
 * @param {(index: number) => number} reached the bits of each byte that took their new value
 */
export function apply(flash, { offset, data }, reached = () => 0xff) {
  for (let index = 0; index < (data?.length ?? SECTOR_BYTES); index++) {
    const old = flash[offset + index];
    const wanted = data ? old & data[index] : 0xff;
    flash[offset + index] = old ^ ((old ^ wanted) & reached(index));
  }
}

export class FlashChip {
  /** @type {(operation: Operation) => void} Called as each one starts. */
  onOperation = () => {};
  /** @type {number[]} What was sent since the chip was selected. */
  #frame = [];
  #isWritable = false;

  /**
   * @param {Uint8Array} bytes its content, which is copied
   * @param {number[]} id its own eight bytes
   */
  constructor(bytes, id) {
    this.bytes = new Uint8Array(bytes);
    this.id = id;
  }

  /**
   * Takes a byte, and gives the one that the chip sends meanwhile.
   * @param {number} byte
   */
  exchange(byte) {
    const index = this.#frame.push(byte) - 1;
    const [command] = this.#frame;
    if (command === READ && index >= 4) return this.bytes[this.#address + index - 4];
    if (command === READ_UNIQUE_ID && index >= 5) return this.id[index - 5];
    return command === READ_STATUS_2 ? QUAD_ENABLED : 0;
  }

  /**
   * Ends a command, and carries it out. Its time passes at once, so the chip is never seen busy.
   * @param {Chip} chip
   */
  deselect(chip) {
    const [command, , , , ...data] = this.#frame;
    const offset = this.#address;
    this.#frame = [];
    if (command === WRITE_ENABLE) this.#isWritable = true;
    if (LARGE_ERASES.includes(command)) throw new Fault("flash: more than a sector is erased");
    if (command !== PROGRAM && command !== ERASE) return;

    if (!this.#isWritable) throw new Fault("flash: a write that was not enabled");
    if (!chip.isMasked) throw new Fault("flash: interrupts are on during a write");
    const unit = command === PROGRAM ? PAGE_BYTES : SECTOR_BYTES;
    if (offset % unit !== 0 || offset >= FLASH_BYTES)
      throw new Fault(`flash: a write at ${offset}`);
    this.#isWritable = false;
    const operation = { offset, data: command === PROGRAM ? Uint8Array.from(data) : undefined };
    this.onOperation(operation);
    chip.time.tick((command === PROGRAM ? PROGRAM_MS : ERASE_MS) * NANOS_PER_MS);
    apply(this.bytes, operation);
  }

  get #address() {
    return (this.#frame[1] << 16) | (this.#frame[2] << 8) | this.#frame[3];
  }
}
