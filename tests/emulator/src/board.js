// A Pico on a bench: the chip, its flash, and a terminal on each of its three ports.

import { Rp2040 } from "./chips/rp2040.js";
import { Rp2350 } from "./chips/rp2350.js";
import { blankFlash, FlashChip, loadElf } from "./flash.js";
import { Fault, NANOS_PER_MS, RAM_START, StackOverflow, WatchdogReset } from "./hardware.js";
import { seededRandom } from "./random.js";
import { Terminal } from "./terminal.js";
import { Uart } from "./uart.js";
import { UsbHost } from "./usb.js";

/** @import { Elf } from "./elf.js" */
/** @import { Operation } from "./flash.js" */

export const CHIPS = { pico: Rp2040, pico2: Rp2350 };
/** @typedef {keyof CHIPS} Model */
/** @typedef {{ model?: Model, seed?: number, isWireless?: boolean }} Options */

const [LED, SUPPLY_CHANNEL] = [25, 3];
/** A third of 5 V, in 4096ths of 3.3 V. */
const SUPPLY_LEVEL = 2068;
/** The watchdog's registers that a reset leaves as they are. */
const SCRATCH = [0x0c, 0x10, 0x14, 0x18, 0x1c, 0x20, 0x24, 0x28];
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
  lowestStack = Number.POSITIVE_INFINITY;
  /** @type {(operation: Operation) => void} Called as each flash operation starts. */
  onFlash = () => {};
  /** @type {{ count(address: number, cycles: number): void } | undefined} Sees each instruction. */
  observer;

  #model;
  #isWireless;
  #flash;
  #random;
  #resetAt = 0;
  #parts;

  /**
   * Powers up a board whose flash starts as a copy of `flash`.
   * @param {Uint8Array} flash
   * @param {Options} options `seed` gives the board its number and its oscillator's noise
   */
  constructor(flash, { model = "pico", seed = 1, isWireless = false } = {}) {
    this.#model = model;
    this.#isWireless = isWireless;
    this.#random = seededRandom(seed);
    const id = Array.from({ length: 8 }, () => Math.floor(256 * this.#random()));
    this.#flash = new FlashChip(flash, id);
    this.#flash.onOperation = (operation) => this.onFlash(operation);
    this.#parts = this.#start();
  }

  /**
   * A new board with a program on it. One without a second-stage loader, as linked by `bare.x`,
   * starts at its entry point with its memory loaded, no cache misses, and UARTs ready.
   * @param {Elf} elf
   * @param {Model} [model] without it, the one whose drivers the program has
   */
  static running(elf, model) {
    model ??= elf.symbols.some(({ name }) => /rp235x_/.test(name)) ? "pico2" : "pico";
    const board = new Board(loadElf(blankFlash(), elf), { model });
    if (elf.symbols.some(({ name }) => name === "_start")) {
      const { sram, registers, flashBus } = board.chip;
      sram.fill(0);
      for (const { address, bytes } of elf.segments) {
        if (address >= RAM_START) sram.set(bytes, address - RAM_START);
      }
      registers[PC] = elf.entry;
      registers[SP] = RAM_START + sram.length;
      flashBus.missCycles = 1;
      board.chip.cache.misses = () => false;
      board.chip.cycleNanos = 5;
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
    return this.#flash.bytes;
  }

  /** Emulated milliseconds since power-up. */
  get now() {
    return this.#resetAt + this.chip.time.nanos / NANOS_PER_MS;
  }

  /** The cycles run since the last reset, waits for flash included. Sleep takes none. */
  get cycles() {
    return this.chip.processor.cycles;
  }

  get cyclesPerMs() {
    return NANOS_PER_MS / this.chip.cycleNanos;
  }

  /** Whether the chip sleeps and no byte is on its way. */
  get isIdle() {
    const isSending = this.host.isBusy || this.uarts.some((uart) => uart.isBusy);
    return this.chip.isAsleep && !isSending;
  }

  /** @param {number} milliseconds */
  run(milliseconds) {
    try {
      this.#execute(this.chip.time.nanos + milliseconds * NANOS_PER_MS);
    } catch (error) {
      if (error instanceof StackOverflow) {
        if (this.chip.isInHardFault) throw new Fault("lock-up: the fault handler has no stack");
        this.chip.hardFault();
      } else if (error instanceof WatchdogReset) {
        this.#reset();
      } else {
        throw error;
      }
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

  #reset() {
    const { sram, watchdogBase } = this.chip;
    const scratch = SCRATCH.map((at) => this.chip.readUint32(watchdogBase + at));
    const reason = this.chip.readUint32(watchdogBase + 8);
    this.resets++;
    this.#resetAt = this.now;
    this.#parts = this.#start();
    const { chip } = this;
    chip.sram.set(sram);
    for (const [index, at] of SCRATCH.entries())
      chip.writeUint32(watchdogBase + at, scratch[index]);
    Object.assign(chip.findPeripheral(watchdogBase), { reason });
  }

  #start() {
    const chip = new CHIPS[this.#model](this.#flash, this.#random);
    // RAM does not start as zeros.
    chip.sram.fill(0xa5);
    // A wireless board lets the supply through to its pin only while GP25 is high.
    Object.defineProperty(chip.adc.channelValues, SUPPLY_CHANNEL, {
      get: () => (this.#isWireless && !chip.gpio[LED].outputValue ? 20 : SUPPLY_LEVEL),
    });
    const now = () => this.now;
    return {
      chip,
      uarts: [this.uart0, this.uart1].map((end, index) => new Uart(chip, index, end, now)),
      host: new UsbHost(chip, this.usb, now),
    };
  }

  /** @param {number} endNanos */
  #execute(endNanos) {
    const { chip, observer } = this;
    const { registers, time } = chip;
    while (time.nanos < endNanos) {
      if (chip.isAsleep) {
        time.tick(Math.min(time.nanosToNextAlarm || 1000, endNanos - time.nanos));
        continue;
      }
      const address = registers[PC];
      const cycles = chip.step();
      time.tick(cycles * chip.cycleNanos);
      observer?.count(address, cycles);
      if (registers[SP] < this.lowestStack) {
        if (registers[SP] < chip.stackLimit) throw new StackOverflow();
        this.lowestStack = registers[SP];
      }
    }
  }
}
