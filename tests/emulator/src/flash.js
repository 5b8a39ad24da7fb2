// The flash chip, and the boot ROM's functions that write to it. rp2040js has neither.
// This tests a driver against the documented rules; it says nothing about a real chip.

import { Fault, FLASH_BYTES, FLASH_START, isFlash, NANOS_PER_MS, RAM_START } from "./chip.js";

/** @import { Chip } from "./chip.js" */
/** @import { Elf } from "./elf.js" */

export const ROM_BYTES = 0x4000;
export const SECTOR_BYTES = 4096;
const PAGE_BYTES = 256;

// Typical times of the Pico's W25Q16JV.
const PROGRAM_MS = 0.4;
const ERASE_MS = 45;

const LOOKUP_POINTER = 0x18;
const LOOKUP = 0x100;
const FUNCTIONS = ["IF", "EX", "RE", "RP", "FC", "CX"];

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
 * Does what the boot ROM does with a UF2 file: erases the sectors that it names, and writes them.
 * @param {Uint8Array} flash
 * @param {Buffer} uf2
 */
export function loadUf2(flash, uf2) {
  const RP2040_FAMILY = 0xe48bff56;
  const erased = new Set();
  for (let at = 0; at < uf2.length; at += 512) {
    if (uf2.toString("latin1", at, at + 4) !== "UF2\n") throw new Error("not a UF2 block");
    if (uf2.readUInt32LE(at + 28) !== RP2040_FAMILY) throw new Error("not a UF2 for the RP2040");
    const offset = uf2.readUInt32LE(at + 12) - FLASH_START;
    const sector = offset - (offset % SECTOR_BYTES);
    if (!erased.has(sector)) apply(flash, { offset: sector });
    erased.add(sector);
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

export class BootRom {
  /** @type {"reading" | "connected" | "writing" | "flushed"} */
  #state = "reading";
  /** @type {Chip["onRead"]} */
  #onRead = null;
  #chip;
  #onOperation;

  /**
   * @param {Chip} chip
   * @param {(operation: Operation) => void} onOperation called as each one starts
   */
  constructor(chip, onOperation) {
    this.#chip = chip;
    this.#onOperation = onOperation;
    chip.bootrom[LOOKUP_POINTER / 4] = LOOKUP | 1;
  }

  /** Runs the function that the program counter points at, and returns from it. */
  call() {
    const { core } = this.#chip;
    const [first, second, third] = core.registers;
    if (core.PC === LOOKUP) {
      const name = String.fromCharCode(second & 0xff, second >> 8);
      check(FUNCTIONS.includes(name), `no function ${name}`);
      core.registers[0] = (LOOKUP + 4 * (1 + FUNCTIONS.indexOf(name))) | 1;
    } else {
      check(core.PM, "interrupts are on during a flash operation");
      this.#run(FUNCTIONS[(core.PC - LOOKUP) / 4 - 1], first, second, third);
    }
    core.PC = core.LR & ~1;
  }

  /**
   * @param {string} name
   * @param {number[]} values
   */
  #run(name, ...values) {
    const chip = this.#chip;
    const [offset] = values;
    switch (name) {
      case "IF":
        this.#step("reading", "connected");
        break;
      case "EX":
        this.#step("connected", "writing");
        this.#onRead = chip.onRead;
        chip.onRead = (address) => check(!isFlash(address), "flash is read while it is written");
        // Only the second-stage loader sets the fast clock divider again.
        chip.writeUint32(FLASH_CLOCK_DIVIDER, SLOW_DIVIDER);
        break;
      case "RE":
        this.#each(offset, values[1], SECTOR_BYTES, ERASE_MS, () => undefined);
        break;
      case "RP":
        check(values[1] >= RAM_START, "the data to program is not in RAM");
        this.#each(offset, values[2], PAGE_BYTES, PROGRAM_MS, (done) => {
          const start = values[1] - RAM_START + done;
          return chip.sram.slice(start, start + PAGE_BYTES);
        });
        break;
      case "FC":
        this.#step("writing", "flushed");
        break;
      case "CX":
        this.#step("flushed", "reading");
        chip.onRead = this.#onRead;
        break;
      default:
        throw new Fault(`jump to ${chip.core.PC.toString(16)}, in the boot ROM`);
    }
  }

  /**
   * @param {number} offset
   * @param {number} length
   * @param {number} unit
   * @param {number} milliseconds for each unit
   * @param {(done: number) => Uint8Array | undefined} data
   */
  #each(offset, length, unit, milliseconds, data) {
    this.#step("writing", "writing");
    check(offset % unit === 0 && length % unit === 0, `not aligned to ${unit} bytes`);
    check(offset + length <= FLASH_BYTES, "past the end of flash");
    for (let done = 0; done < length; done += unit) {
      const operation = { offset: offset + done, data: data(done) };
      this.#onOperation(operation);
      this.#chip.time.tick(milliseconds * NANOS_PER_MS);
      apply(this.#chip.flash, operation);
    }
  }

  /**
   * @param {string} from
   * @param {"reading" | "connected" | "writing" | "flushed"} to
   */
  #step(from, to) {
    check(this.#state === from, `flash is ${this.#state}, not ${from}`);
    this.#state = to;
  }
}

/** The register that sets how fast flash is read. */
export const FLASH_CLOCK_DIVIDER = 0x18000014;
const SLOW_DIVIDER = 6;

/**
 * @param {boolean} holds
 * @param {string} otherwise
 */
function check(holds, otherwise) {
  if (!holds) throw new Fault(`boot ROM: ${otherwise}`);
}
