// A Pico on a bench: the chip, its flash, and a terminal on each of its three ports.

import {
  Chip,
  CYCLES_PER_MS,
  FLASH_BYTES,
  NANOS_PER_MS,
  RAM_BYTES,
  RAM_START,
  WatchdogReset,
} from "./chip.js";
import { BootRom, blankFlash, loadElf, ROM_BYTES } from "./flash.js";
import { seededRandom } from "./random.js";
import { Terminal } from "./terminal.js";
import { Uart } from "./uart.js";
import { UsbHost } from "./usb.js";

/** @import { Elf } from "./elf.js" */
/** @import { Operation } from "./flash.js" */

const NANOS_PER_CYCLE = NANOS_PER_MS / CYCLES_PER_MS;
const RAM_END = RAM_START + RAM_BYTES;
const LOADER_BYTES = 256;
const SP = 13;
const PC = 15;

export class Board {
  /** @type {Terminal} */
  uart0 = new Terminal(this);
  /** @type {Terminal} */
  uart1 = new Terminal(this);
  /** @type {Terminal} */
  usb = new Terminal(this);
  /** How often the watchdog has reset the chip. */
  resets = 0;
  /** The lowest address that the stack has reached. */
  lowestStack = RAM_END;
  /** @type {(operation: Operation) => void} Called as each flash operation starts. */
  onFlash = () => {};
  /** @type {{ count(address: number, cycles: number): void } | undefined} Sees each instruction. */
  observer;

  #random;
  #resetAt = 0;
  #parts;

  /**
   * Powers up a board whose flash starts as a copy of `flash`.
   * @param {Uint8Array} flash
   * @param {number} seed for the noise of the ring oscillator
   */
  constructor(flash, seed = 1) {
    this.#random = seededRandom(seed);
    this.#parts = this.#start(flash);
  }

  /**
   * A new board with a program on it. One without a second-stage loader, as linked by `bare.x`,
   * starts at its entry point with its memory loaded and UARTs that need no set-up.
   * @param {Elf} elf
   * @param {number} [seed]
   */
  static running(elf, seed) {
    const board = new Board(loadElf(blankFlash(), elf), seed);
    if (elf.symbols.some(({ name }) => name === "_start")) {
      const { sram, core } = board.chip;
      sram.fill(0);
      for (const { address, bytes } of elf.segments) {
        if (address >= RAM_START) sram.set(bytes, address - RAM_START);
      }
      core.PC = elf.entry;
      core.SP = RAM_END;
      for (const uart of board.uarts) uart.ideal = true;
    }
    return board;
  }

  get chip() {
    return this.#parts.chip;
  }

  get uarts() {
    return this.#parts.uarts;
  }

  /** The computer at the other end of the USB cable, which starts unplugged. */
  get host() {
    return this.#parts.host;
  }

  get flash() {
    return this.chip.flash.subarray(0, FLASH_BYTES);
  }

  /** Emulated milliseconds since power-up. */
  get now() {
    return this.#resetAt + this.chip.time.nanos / NANOS_PER_MS;
  }

  /** The cycles run since the last reset. Sleep takes none. */
  get cycles() {
    return this.chip.core.cycles;
  }

  /** Whether the chip sleeps and no byte is on its way. */
  get isIdle() {
    return this.chip.core.waiting && !this.host.isBusy && !this.uarts.some((uart) => uart.isBusy);
  }

  /** @param {number} milliseconds */
  run(milliseconds) {
    try {
      this.#execute(this.chip.time.nanos + milliseconds * NANOS_PER_MS);
    } catch (error) {
      if (!(error instanceof WatchdogReset)) throw error;
      this.resets++;
      this.#resetAt = this.now;
      this.#parts = this.#start(this.flash);
    }
  }

  /**
   * Runs until `done`, which is asked every `stepMs`. False if that takes over `limitMs`.
   * @param {() => boolean} done
   * @param {number} limitMs
   */
  runUntil(done, limitMs, stepMs = 0.25) {
    const end = this.now + limitMs;
    while (!done()) {
      if (this.now >= end) return false;
      this.run(stepMs);
    }
    return true;
  }

  /** Runs until the board has answered all that was typed, and the computer has moved. */
  settle(limitMs = 20_000) {
    this.run(0.25);
    if (!this.runUntil(() => this.isIdle, limitMs)) {
      throw new Error(`the board is still busy after ${limitMs} ms`);
    }
  }

  /** @param {Uint8Array} flash */
  #start(flash) {
    const chip = new Chip(this.#random);
    chip.flash.set(flash);
    // RAM does not start as zeros. The boot ROM runs the loader from its last 256 bytes.
    chip.sram.fill(0xa5).set(flash.subarray(0, LOADER_BYTES), RAM_BYTES - LOADER_BYTES);
    chip.core.PC = RAM_END - LOADER_BYTES;
    chip.core.SP = RAM_END - LOADER_BYTES;
    chip.core.LR = 0;
    const now = () => this.now;
    return {
      chip,
      rom: new BootRom(chip, (operation) => this.onFlash(operation)),
      uarts: [this.uart0, this.uart1].map((end, index) => new Uart(chip, index, end, now)),
      host: new UsbHost(chip, this.usb, now),
    };
  }

  /** @param {number} endNanos */
  #execute(endNanos) {
    const { chip, rom } = this.#parts;
    const { core, time } = chip;
    const { registers } = core;
    const { observer } = this;
    while (time.nanos < endNanos) {
      const address = registers[PC];
      if (core.waiting) {
        const left = endNanos - time.nanos;
        time.tick(Math.min(time.nanosToNextAlarm || 1000, left));
      } else if (address < ROM_BYTES) {
        rom.call();
      } else {
        const cycles = core.executeInstruction();
        time.tick(cycles * NANOS_PER_CYCLE);
        if (registers[SP] < this.lowestStack) this.lowestStack = registers[SP];
        observer?.count(address, cycles);
      }
    }
  }
}
