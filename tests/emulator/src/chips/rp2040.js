// The RP2040 of rp2040js with its real boot ROM, made strict: what would fault on a board throws.

import { RP2040, Simulator } from "rp2040js";
import { bootromB1 } from "rp2350js/bootroms";
import { FlashCache } from "../cache.js";
import { Clocks } from "../clocks.js";
import {
  Breakpoint,
  Fault,
  FLASH_START,
  install,
  NANOS_PER_MS,
  RAM_START,
  Registers,
  StackOverflow,
  WatchdogReset,
} from "../hardware.js";
import { Ssi } from "./ssi.js";

/** @import { FlashChip } from "../flash.js" */

const RAM_BYTES = 264 << 10;
const MAPPED_END = FLASH_START + (16 << 20);
const HARD_FAULT = 3;

const CLOCKS = {
  base: {
    clocks: 0x40008000,
    crystal: 0x40024000,
    systemPll: 0x40028000,
    usbPll: 0x4002c000,
    ring: 0x40060000,
  },
  ring: { hz: 6.5e6, divider: 0x10, atReset: 0xab0, randomBit: 0x1c },
  one: 1 << 8,
  usb: 0x54,
  counter: 0x80,
};

/** Above this the core needs 1.15 V, and the regulator a millisecond to get there. */
const USUAL_LIMIT_HZ = 133e6;
const VOLTS_1_15 = 0xc;

// rp2040js exports its clock only as a part of its simulator.
const SimulationClock = /** @type {new () => Simulator["clock"]} */ (
  new Simulator().clock.constructor
);

export class Rp2040 extends RP2040 {
  static ramBytes = RAM_BYTES;
  static uf2Family = 0xe48bff56;

  uartWiring = [
    { base: 0x40034000, irq: 20, pins: [0, 1] },
    { base: 0x40038000, irq: 21, pins: [4, 5] },
  ];
  usbIrq = 5;
  watchdogBase = 0x40058000;

  /** @type {((address: number) => void) | null} Sees every instruction fetch and data read. */
  onRead = null;
  cycleNanos = 0;
  /** Cycles that the present instruction has waited for flash. */
  #stall = 0;
  cache = new FlashCache();

  /**
   * @param {FlashChip} flashChip
   * @param {() => number} random the ring oscillator's noise
   */
  constructor(flashChip, random) {
    const clock = new SimulationClock();
    super(clock);
    this.time = clock;
    this.processor = this.core;
    this.registers = this.core.registers;
    this.loadBootrom(bootromB1);
    // BOOTSEL is not pressed.
    this.qspi[1].padValue |= 1 << 6;
    this.qspi[1].setInputValue(true);

    this.mapped = new DataView(flashChip.bytes.buffer);
    this.flashBus = new Ssi(this, flashChip);
    install(this, 0x14000000, new Registers("XIP", { 8: 1 })).onWrite = (offset) => {
      if (offset === 4) this.cache.flush();
    };

    this.oscillators = new Clocks(this, CLOCKS, random);
    this.#watchVoltage();
    this.#beStrict();
  }

  get isAsleep() {
    return this.processor.waiting;
  }

  /** Whether interrupts are off. */
  get isMasked() {
    return this.core.PM;
  }

  /** Runs one instruction, and returns its cycles. */
  step() {
    const cycles = this.core.executeInstruction() + this.#stall;
    this.core.cycles += this.#stall;
    this.#stall = 0;
    return cycles;
  }

  /** Takes a hard fault. With no stack left, nothing is pushed, and the handler runs all the same. */
  hardFault() {
    const { core } = this;
    const stack = core.SP;
    const hasRoom = stack >= RAM_START + 32;
    if (!hasRoom) core.SP = RAM_START + 32;
    core.exceptionEntry(HARD_FAULT);
    if (!hasRoom) core.SP = stack - 32;
  }

  get isInHardFault() {
    return this.core.IPSR === HARD_FAULT;
  }

  /** Only a write shows that an RP2040's stack has overflowed. */
  get stackLimit() {
    return 0;
  }

  /**
   * @param {number} address
   * @param {number} value
   */
  writeUint32(address, value) {
    const at = address >>> 0;
    if (at >= RAM_START && at < RAM_START + RAM_BYTES && (at & 3) === 0) {
      this.sramView.setInt32(at - RAM_START, value, true);
    } else if (at < RAM_START && at >= RAM_START - RAM_BYTES) {
      throw new StackOverflow();
    } else if (at < MAPPED_END || at & 3) {
      throw new Fault(`bad write to ${at.toString(16)} (pc ${this.core.PC.toString(16)})`);
    } else {
      super.writeUint32(address, value);
    }
  }

  /** @param {number} address */
  readUint32(address) {
    if (this.isMapped(address) && (address & 3) === 0) {
      return this.mapped.getUint32(address - FLASH_START, true);
    }
    return super.readUint32(address);
  }

  /** @param {number} address */
  readUint16(address) {
    if (this.isMapped(address)) return this.mapped.getUint16(address - FLASH_START, true);
    return super.readUint16(address);
  }

  /** @param {number} address */
  readUint8(address) {
    if (this.isMapped(address)) return this.mapped.getUint8(address - FLASH_START);
    return super.readUint8(address);
  }

  /**
   * Accounts for a read, and says whether it is from flash.
   * @param {number} address
   */
  isMapped(address) {
    this.onRead?.(address);
    if (address >= MAPPED_END || address < FLASH_START) return false;
    const { missCycles } = this.flashBus;
    if (missCycles === 0) throw new Fault("flash is read while it is not mapped");
    if (this.cache.misses(address)) this.#stall += missCycles;
    return true;
  }

  #watchVoltage() {
    const regulator = install(this, 0x40064000, new Registers("VREG", { 0: 0xb1 }));
    let raisedAt = Number.POSITIVE_INFINITY;
    regulator.onWrite = () => {
      if (!(regulator.get(0) & 1)) throw new Fault("the regulator is switched off");
      const isRaised = ((regulator.get(0) >> 4) & 15) >= VOLTS_1_15;
      raisedAt = isRaised ? this.time.nanos : Number.POSITIVE_INFINITY;
    };
    this.oscillators.onChange = (hz) => {
      if (hz > USUAL_LIMIT_HZ && this.time.nanos < raisedAt + NANOS_PER_MS) {
        throw new Fault(`${hz} Hz needs a settled 1.15 V`);
      }
      this.cycleNanos = 1e9 / hz;
    };
    this.oscillators.onChange(this.oscillators.systemHz);
  }

  #beStrict() {
    /** @type {(part: string, message: string) => void} */
    const fail = (part, message) => {
      throw new Fault(`${part}: ${message} (pc ${this.core.PC.toString(16)})`);
    };
    /** @type {typeof fail} Other parts warn of every register that they leave out. */
    const failIfFatal = (part, message) => {
      if (part === "RP2040" || part === "CortexM0Core") fail(part, message);
    };
    this.logger = { debug() {}, info() {}, warn: failIfFatal, error: fail };
    // rp2040js keeps a vector's Thumb bit in the program counter, which shifts jump tables.
    const enter = this.core.exceptionEntry.bind(this.core);
    this.core.exceptionEntry = (exception) => {
      enter(exception);
      this.core.PC &= ~1;
    };
    this.onBreak = () => {
      throw new Breakpoint(`breakpoint at ${this.core.PC.toString(16)}`);
    };
    Object.assign(this.peripherals[this.watchdogBase >>> 12], {
      onWatchdogTrigger() {
        throw new WatchdogReset();
      },
    });
  }
}
